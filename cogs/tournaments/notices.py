"""The lines that ping people before a start: its announcement, a new time, and check-in."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

import discord
from discord import ButtonStyle

from bot.messages.api import public
from bot.messages.controls import Button, controls_on
from bot.messages.kinds import Instead, Kind, Wanted
from bot.messages.posts import Post, digest
from bot.store.messages import Kept
from bot.text.language import language
from bot.tournaments import schedule
from bot.tournaments.model import Entrant, Stage, Tournament
from bot.tournaments.refusals import TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.services import Services
from cogs.tournaments import wording
from cogs.tournaments.sign_up import CHECK_IN_ACTION, check_in_button, start_details

SIGN_UP_ACTION, CANNOT_COME_ACTION = "signup", "cannotcome"
A_LINE = 70
"""Mentions, which must fit in a message. An entrant's number says which line has theirs."""
GAP_SECONDS = 2
"""So that the card goes first, and a crowd's taps make few edits."""


class Notice(Kind):
    """Posted at most once. Its row stays for as long as it could be posted again."""

    action: str
    """That of its button, whose numbers are the tournament and the part."""

    def __init__(self, services: Services, tournaments: TournamentService) -> None:
        self._keeper = services.keeper
        self._clock = services.clock
        self._tournaments = tournaments

    @abstractmethod
    def parts(self, tournament: Tournament) -> Iterable[int]:
        """Those that should exist now."""

    @abstractmethod
    def line(self, tournament: Tournament, kept: Kept) -> Post | Instead: ...

    async def shown(self, tournament: Tournament) -> None:
        pass

    def on_change(self, tournament: Tournament) -> None:
        place, rows = tournament.place, self._keeper.rows
        for part in self.parts(tournament):
            rows.add(Kept(self.key(tournament.id, part), place.guild_id, place.channel_id))
        for kept in rows.in_server(place.guild_id):
            if kept.key[:2] == (self.name, tournament.id) and not self._keeper.is_failing(kept):
                waits = kept.newest_id or not kept.owed  # A crowd must not keep putting it off.
                self._keeper.review(kept, GAP_SECONDS if waits else 0)

    async def wanted(self, kept: Kept) -> Wanted[Post] | Instead:
        try:
            tournament = await self._tournaments.get(kept.key.subject)
        except TournamentRefusedError:
            return Instead.FORGET
        if isinstance(post := self.line(tournament, kept), Instead):
            return post
        return Wanted(
            public(tournament.place.channel_id),
            digest(post.text),
            post,
            may_post=not kept.newest_id,
            once_shown=lambda: self.shown(tournament),
        )

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return (self.action, [*kept.key[1:]]) in controls_on(message)

    def _join_button(self, tournament: Tournament, kept: Kept) -> Button:
        label = language(tournament.language)("tournament-join-button")
        return Button(label, self.action, kept.key[1:], "🙋", ButtonStyle.success)


class Announcement(Notice):
    name, action = "announcement", SIGN_UP_ACTION

    def parts(self, tournament: Tournament) -> Iterable[int]:
        scheduled = tournament.stage is Stage.SIGNING_UP and tournament.starts_at
        return [0] if scheduled and tournament.role_id else []

    def line(self, tournament: Tournament, kept: Kept) -> Post | Instead:
        if not (tournament.role_id and self.parts(tournament)):
            return Instead.DELETE
        say = language(tournament.language)
        sentence = say("schedule-announcement", **_details(tournament))
        return Post(
            f"<@&{tournament.role_id}> 📣 {sentence}",
            rows=[[self._join_button(tournament, kept)]],
            role_pings=[tournament.role_id],
        )


class NewTime(Notice):
    """Its part is made of the change's number and the line's."""

    name, action = "new time", CANNOT_COME_ACTION
    _LINES = 1_000_000

    def parts(self, tournament: Tournament) -> Iterable[int]:
        first = tournament.reschedules * self._LINES
        if not self._is_news(tournament, first) or self._keeper.rows.get(
            self.key(tournament.id, first)
        ):
            return []
        return [first + line for line in {0} | _lines(tournament.players)]

    def line(self, tournament: Tournament, kept: Kept) -> Post | Instead:
        if not self._is_news(tournament, kept.key.part):
            return Instead.DELETE
        told = _on_line(tournament.players, kept.key.part % self._LINES)
        if kept.newest_id or kept.edition or not told:
            kept.edition = "done"  # Whoever joins later knows the new time.
            return Instead.NOTHING
        say = language(tournament.language)
        leave = Button(say("schedule-cannot-come-button"), self.action, kept.key[1:])
        sentence = say("schedule-moved", **_details(tournament))
        return Post(f"🕗 {sentence}\n{_mentions(told)}", rows=[[leave]], pings=told)

    def _is_news(self, tournament: Tournament, part: int) -> bool:
        scheduled = tournament.stage is Stage.SIGNING_UP and tournament.starts_at is not None
        return scheduled and 0 < tournament.reschedules == part // self._LINES


class CheckInCall(Notice):
    """It names whoever is still missing, and afterwards tells them what they can do."""

    name, action = "check-in", CHECK_IN_ACTION

    def parts(self, tournament: Tournament) -> Iterable[int]:
        return _lines(schedule.missing(tournament))

    def line(self, tournament: Tournament, kept: Kept) -> Post | Instead:
        say = language(tournament.language)
        all_here = Post(f"✋ {say('schedule-check-in-done')}")
        if tournament.stage is Stage.PLAYING and max(tournament.round, 1) < tournament.rounds:
            closed = Post(
                say("schedule-check-in-closed"), rows=[[self._join_button(tournament, kept)]]
            )
            needed = kept.message_id and kept.says != digest(all_here.text)
            return closed if needed else Instead.DELETE
        if not schedule.is_checking_in(tournament):
            return Instead.DELETE
        if not (called := _on_line(schedule.missing(tournament), kept.key.part)):
            return all_here if kept.message_id else Instead.NOTHING
        sentence = say("schedule-check-in-call", **_details(tournament))
        button = check_in_button(say, kept.key[1:])
        return Post(f"✋ {sentence}\n{_mentions(called)}", rows=[[button]], pings=called)

    async def shown(self, tournament: Tournament) -> None:
        lines = [self._keeper.rows.get(self.key(tournament.id, n)) for n in self.parts(tournament)]
        if all(kept and kept.newest_id for kept in lines):
            now = self._clock.wall()
            await self._tournaments.amend(tournament.id, lambda it: schedule.called(it, now))


def _details(tournament: Tournament) -> dict[str, str]:
    say = language(tournament.language)
    return {"tournament": wording.title(tournament, say), **start_details(tournament)}


def _lines(entrants: Sequence[Entrant]) -> set[int]:
    return {each.number // A_LINE for each in entrants}


def _on_line(entrants: Sequence[Entrant], line: int) -> list[int]:
    return [each.user_id for each in entrants if each.user_id and each.number // A_LINE == line]


def _mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
