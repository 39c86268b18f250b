"""The one silent line in each table's thread that keeps its players told of what comes next."""

from dataclasses import replace

import discord

from bot.messages.api import public
from bot.messages.budget import Priority
from bot.messages.controls import controls_on
from bot.messages.kinds import Instead, Kind, Wanted, is_too_old_to_edit
from bot.messages.posts import Post, digest
from bot.store.database import StoreError
from bot.store.messages import Kept, Key
from bot.tournaments.model import Pairing, Tournament
from bot.tournaments.refusals import TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.services import Services
from cogs.table.archiving import Archiving
from cogs.tournaments.outlook import SCORES_ACTION, Occasion, Outlook

GAP_SECONDS, OPENING_GAP_SECONDS = 1, 10
"""Changes are gathered for this long. A round that opens quickly is then told of only once."""


class NextLines(Kind):
    """Its subject is the tournament, and its part the thread. Its edition is the news's gist.

    A row is there from the deal on, so one that is missing is never owed.
    """

    name = "next"

    def __init__(
        self, services: Services, tournaments: TournamentService, archiving: Archiving
    ) -> None:
        self._keeper = services.keeper
        self._clock = services.clock
        self._tournaments = tournaments
        self._archiving = archiving
        self._jobs = services.scheduler.jobs(self._review_outdated)

    def on_change(self, tournament: Tournament) -> None:
        rows, unfinished = self._keeper.rows, tournament.unfinished
        for pairing in unfinished if tournament.is_open else ():
            if pairing.table_id and pairing.thread_id:
                key = self.key(tournament.id, pairing.thread_id)
                rows.add(rows.get(key) or Kept(key, tournament.place.guild_id, pairing.thread_id))
        if tournament.round and not self._jobs.will_run_again(tournament.id):
            opening = any(pairing.is_waiting for pairing in unfinished)
            self._jobs.request_in(tournament.id, OPENING_GAP_SECONDS if opening else GAP_SECONDS)

    async def wanted(self, kept: Kept) -> Wanted[Post] | Instead:
        try:
            tournament = await self._tournaments.get(kept.key.subject)
        except TournamentRefusedError:
            return Instead.FORGET
        pairing = _by_thread(tournament).get(kept.key.part)
        wanted = self._wanted(Outlook(tournament, self._clock.wall()), pairing, kept)
        if isinstance(wanted, Wanted) and pairing and self._awaits_ending(pairing):
            self._keeper.review(kept, GAP_SECONDS)
            return Instead.WAIT
        return wanted

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return (SCORES_ACTION, [kept.key.subject]) in controls_on(message)

    async def _review_outdated(self, tournament_id: int) -> bool:
        try:
            tournament = await self._tournaments.get(tournament_id)
        except TournamentRefusedError:
            return True
        except StoreError:
            return False
        outlook, pairings = Outlook(tournament, self._clock.wall()), _by_thread(tournament)
        for kept in self._keeper.rows.in_server(tournament.place.guild_id):
            if kept.key[:2] != (self.name, tournament.id):
                continue
            wanted = self._wanted(outlook, pairings.get(kept.key.part), kept)
            if isinstance(wanted, Wanted):
                is_due = wanted.last or wanted.says != kept.says or not kept.message_id
            else:
                is_due = wanted is not Instead.NOTHING
            if is_due and not self._keeper.is_failing(kept):
                self._keeper.review(kept)
        return True

    def _wanted(
        self, outlook: Outlook, pairing: Pairing | None, kept: Kept
    ) -> Wanted[Post] | Instead:
        if pairing is None:
            return Instead.DELETE  # After a restore, its game is dealt again elsewhere.
        if (news := outlook.news(pairing)) is None:
            return Instead.TAKE_DOWN if kept.message_id else Instead.NOTHING
        edition = f"{news.occasion}:{news.gist}"
        wanted = Wanted(
            public(kept.key.part),
            digest(news.post.text),
            news.post,
            Priority.TIDYING,
            edition=edition,
            last=news.last,
        )

        async def archive_again() -> None:
            await self._archiving.schedule(outlook.tournament.place.thread(kept.key.part))

        posted = replace(wanted, afresh=True, once_shown=archive_again if pairing.is_over else None)
        if not kept.message_id:
            return posted
        is_old = is_too_old_to_edit(kept, self._clock.wall())
        if kept.edition.startswith(news.occasion) and not is_old:
            return replace(wanted, priority=Priority.BACKGROUND)
        if kept.edition == edition:
            # Posting it again would reopen the thread, for what they have been told to expect.
            return Instead.FORGET if news.last else Instead.NOTHING
        return posted

    def _awaits_ending(self, pairing: Pairing) -> bool:
        """The line belongs under the game's result, which may yet be posted afresh."""
        table = self._keeper.rows.get(Key("table", pairing.table_id or 0, 0))
        if table is None or not pairing.is_over or table.old_ids or table.doubled_below:
            return False
        return not self._keeper.is_failing(table)


def correct_endings(tournament: Tournament, services: Services) -> None:
    """For a ruling after the end. The keeper has let go of those lines, so it looks for them."""
    outlook = Outlook(tournament, services.clock.wall())
    for thread_id, pairing in _by_thread(tournament).items():
        news = outlook.news(pairing) if pairing.table_id else None
        if news and news.occasion is Occasion.ALL_OVER:
            key = Key(NextLines.name, tournament.id, thread_id)
            services.keeper.review(Kept(key, tournament.place.guild_id, thread_id, in_doubt=""))


def _by_thread(tournament: Tournament) -> dict[int, Pairing]:
    return {each.thread_id: each for each in tournament.pairings if each.thread_id}
