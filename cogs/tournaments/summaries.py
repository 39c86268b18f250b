"""A league player's quiet DM, once a day at most, of the tables where it is their turn."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.messages.api import dm
from bot.messages.budget import Priority
from bot.messages.failures import DMS_CLOSED, NO_ACCESS, UNKNOWN_CHANNEL, error_code
from bot.messages.kinds import Instead, Kind, Wanted
from bot.messages.posts import AnyPost, Post, small
from bot.store import dms
from bot.store.messages import Kept, Key
from bot.tables.clocks import DAY, MINUTE
from bot.text.language import Language, language
from bot.tournaments.model import Entrant, Tournament
from bot.tournaments.refusals import TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.services import Services
from cogs.table.league_turns import Turn, link_to_next, turns_of
from cogs.table.messages.dms import Dms

MARK = "📬"
MOST_LINES = 10
LOOK_SECONDS = 30 * MINUTE
"""Between looks for a turn, while a summary is due and has nothing to tell."""


class Summaries(Kind):
    """Its subject is the league, and its part the entrant. Each takes the last one's place."""

    name = "summary"
    in_dms = True

    def __init__(self, services: Services, tournaments: TournamentService, hands: Dms) -> None:
        self._services = services
        self._keeper = services.keeper
        self._tournaments = tournaments
        self._hands = hands
        self._homes: dict[int, int] = {}
        """Each league's channel, by which its summaries are known in a DM."""

    def on_change(self, league: Tournament) -> None:
        if not (league.is_league and league.round):
            return
        self._homes[league.id] = league.place.channel_id
        for each in league.entrants:
            kept = self._keeper.rows.get(key := self.key(league.id, each.number))
            if not _is_wanted(league, each):
                self._keeper.review(kept)
            elif not (kept and kept.owed):
                self._keeper.review(kept or Kept(key, league.place.guild_id))

    async def wanted(self, kept: Kept) -> Wanted[AnyPost] | Instead:
        services = self._services
        if (found := await self._find(kept)) is None:
            return Instead.DELETE
        league, entrant, user_id = found
        if entrant.wants_summary and not await services.readers.wants_dms(user_id):
            await self._ping_instead(league, user_id)
            return Instead.TAKE_DOWN
        if not _is_wanted(league, entrant):
            return Instead.TAKE_DOWN  # The row stays, so that asking again brings no second one.
        now, own = services.clock.wall(), league.pairings_of(entrant)
        wait = discord.utils.snowflake_time(kept.newest_id).timestamp() + DAY - now
        is_opening = not kept.newest_id and any(pairing.is_waiting for pairing in own)
        if wait > 0 or is_opening or services.reach.stay_in(kept.guild_id) is None:
            return self._again_in(kept, wait if wait > 0 else MINUTE)
        ids = {pairing.table_id for pairing in own}
        turns = [
            it for it in await turns_of(user_id, kept.guild_id, services) if it.table.id in ids
        ]
        if not turns:
            self._keeper.review(kept, LOOK_SECONDS)
            return Instead.TAKE_DOWN
        channel_id = kept.channel_id or await dms.channel(services.database, user_id)
        if (wait := self._hands.queue.wait_for(user_id, is_first=not channel_id)) > 0:
            return self._again_in(kept, wait)
        say = await services.readers.language_of(user_id, league.language)

        async def once_shown() -> None:
            self._keeper.review(kept, DAY)

        return Wanted(
            dm(channel_id or await self._hands.open_channel(user_id), user_id),
            "summary",
            _summary(league, turns, now, say),
            Priority.DM,
            afresh=True,
            once_shown=once_shown,
        )

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        home = f"<#{self._homes.get(kept.key.subject)}>"
        return message.content.startswith(MARK) and home in message.content

    async def failed(self, kept: Kept, error: Exception) -> Instead | None:
        self._hands.queue.note_refusal(code := error_code(error))
        if not (found := await self._find(kept)):
            return Instead.FORGET
        league, _, user_id = found
        if code in (UNKNOWN_CHANNEL, NO_ACCESS):
            kept.message_id, kept.channel_id, kept.in_doubt = None, 0, None
            await dms.note_channel(self._services.database, user_id, None)
        elif code in DMS_CLOSED or self._hands.queue.quarantined:
            await self._ping_instead(league, user_id)
            return Instead.TAKE_DOWN
        return None

    async def _find(self, kept: Kept) -> tuple[Tournament, Entrant, int] | None:
        """None once the league is over, or the player is forgotten."""
        with suppress(TournamentRefusedError):
            league = await self._tournaments.get(kept.key.subject)
            for each in league.entrants:
                if league.is_open and each.number == kept.key.part and each.user_id:
                    return league, each, each.user_id
        return None

    async def _ping_instead(self, league: Tournament, user_id: int) -> None:
        """Also for the turns that are waiting now."""
        with suppress(TournamentRefusedError):
            await self._tournaments.choose_summary(league.id, user_id, wanted=False)
        for turn in await turns_of(user_id, league.place.guild_id, self._services):
            self._keeper.review(self._keeper.rows.get(Key("ping", turn.table.place.channel_id, 0)))

    def _again_in(self, kept: Kept, seconds: float) -> Instead:
        self._keeper.review(kept, seconds)
        return Instead.WAIT


def _is_wanted(league: Tournament, entrant: Entrant) -> bool:
    if not (league.is_open and entrant.wants_summary) or entrant.out:
        return False
    return not all(pairing.is_over for pairing in league.pairings_of(entrant))


def _summary(league: Tournament, turns: Sequence[Turn], now: float, say: Language) -> Post:
    where = {"title": say(f"{league.game}-title"), "channel": f"<#{league.place.channel_id}>"}
    lines = [f"{MARK} {say('league-summary', count=len(turns), time=f'<t:{now:.0f}:f>', **where)}"]
    for table, ends, bank_ends in turns[:MOST_LINES]:
        times = {"ends": f"<t:{ends:.0f}:R>", "bank": f"<t:{bank_ends:.0f}:R>"}
        lines.append(
            f"- {say('league-summary-line', table=f'<#{table.place.channel_id}>', **times)}"
        )
    lines += ["- …"] * (len(turns) > MOST_LINES)
    button = language(league.language)("league-tables-button")
    lines.append(small(say("league-summary-foot", button=button)))
    return Post("\n".join(lines), rows=[[link_to_next(turns, say)]])
