"""The one short message that calls a player to their turn, or people to a lobby."""

import re
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.games.registry import GAMES
from bot.messages.api import public
from bot.messages.budget import Priority
from bot.messages.failures import SEND_FAILURES, UNKNOWN_MESSAGE, error_code
from bot.messages.kinds import Instead, Wanted
from bot.messages.posts import CONTENT_LIMIT, Post, digest, length
from bot.runtime.workload import Work
from bot.store.database import StoreError
from bot.store.messages import Kept, Key
from bot.tables.clocks import TURN_SECONDS
from bot.tables.events import Event
from bot.tables.model import Pace, Phase, Seat, Table
from bot.tables.refusals import RefusedError
from bot.tables.view import AnyTableView
from bot.text.language import language
from cogs.common.game_ui import AnyGameUi
from cogs.common.seat_names import names
from cogs.common.services import Services
from cogs.table.activity import Activities
from cogs.table.league_turns import is_spared_ping
from cogs.table.messages.base import TableKind
from cogs.table.screens.latest_round import round_within
from cogs.table.screens.lobby import changes

MARK = "🔔"
LIVE_DELAY_SECONDS = 10
LAST_CALL_SECONDS = 30
"""Someone who has tapped during their turn is pinged only when this much is left, or a third."""
SECOND_LOOK_SECONDS = 40
"""When a live game's ping has gone unanswered this long, its table may have been deleted."""


class Pings(TableKind):
    """A channel has one at most. Its edition is the table, call and step that it was for."""

    name = "ping"
    uses_tokens = True

    def __init__(self, services: Services, activity: Activities) -> None:
        super().__init__(services)
        self._activity = activity
        self._second_looks = services.scheduler.jobs(self._look_again)

    async def on_events(self, table: Table, events: Sequence[Event]) -> None:
        kept = self.kept(table.place.channel_id)
        if kept and (kept.message_id or kept.in_doubt or not table.is_open):
            self._keeper.review(kept)

    def schedule(self, view: AnyTableView) -> None:
        """Once the table shows whom it waits for."""
        guild_id, channel_id = view.table.place.guild_id, view.table.place.channel_id
        kept = self.kept(channel_id) or Kept(self.key(channel_id), guild_id, channel_id)
        if _called(view) and not kept.edition.startswith(_call(view.table)):
            self._keeper.review(kept, 0 if kept.message_id else self._wait(view) or 0)

    async def view(self, kept: Kept) -> AnyTableView | None:
        table_id = self._tables.table_in(kept.key.subject)
        return await self._tables.view(table_id) if table_id else None

    async def wanted_at(self, view: AnyTableView, kept: Kept) -> Wanted[Post] | Instead:
        table = view.table
        edition = f"{_call(table)}{0 if table.phase is Phase.LOBBY else table.step}"
        is_new = not kept.edition.startswith(_call(table))
        if not _called(view) or not (is_new or (kept.message_id and kept.edition == edition)):
            return Instead.TAKE_DOWN
        if is_new:
            if table.in_league and await is_spared_ping(view, self._services):
                return Instead.TAKE_DOWN
            if (wait := self._wait(view)) is None:
                return Instead.TAKE_DOWN if kept.message_id else Instead.WAIT
            if wait > 0 or not await self._is_checked(view):
                self._keeper.review(kept, wait)
                return Instead.TAKE_DOWN
        ui = self._services.games[table.game]
        post, above = _line(view, ui), self._keeper.rows.get(Key("table", table.id, 0))

        async def once_shown() -> None:
            if self._tables.table_in(kept.key.subject) == table.id:
                self._activity[table.id].note_own_line(kept.newest_id)
                if table.pace.is_live and view.turn is not None:
                    self._second_looks.request_in(table.place.channel_id, SECOND_LOOK_SECONDS)

        return Wanted(
            public(table.place.channel_id),
            digest(post.text),
            post,
            edition=edition,
            afresh=is_new,
            may_post=is_new,
            under=above.message_id if above else None,
            once_shown=once_shown,
        )

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return bool(re.match(rf"(<@\d+> )+{MARK}", message.content))

    def _wait(self, view: AnyTableView) -> float | None:
        """How long until a ping is due. None while the table is paused, or yet to be shown."""
        table = view.table
        if (left := self._services.clocks.left(table.id, table.step)) is None:
            return None
        if waiting := _kept_waiting(table):
            # Someone who has only just sat down may be about to begin.
            since = self._services.clock.wall() - min(seat.touched_at for seat in waiting)
            return LIVE_DELAY_SECONDS - max(since, 0)
        if table.phase is Phase.LOBBY or table.reminded:
            return 0
        if not table.pace.is_live and not table.practice:
            return 0
        if self._activity[table.id].attended_call == table.calls:
            return left - min(LAST_CALL_SECONDS, TURN_SECONDS[table.pace] / 3)
        return LIVE_DELAY_SECONDS - (self._services.clocks.allowed(view) - left)

    async def _is_checked(self, view: AnyTableView) -> bool:
        """The first time, waits behind any tap that makes the ping needless, and looks for chat."""
        table, activity = view.table, self._activity[view.table.id]
        if activity.checked_call == table.calls:
            return True
        activity.checked_call = table.calls
        await self._services.workload.admit(Work.NEW)
        # Once the ping is the last message, no interaction can tell of the chat above it.
        if table.pace.is_live and view.turn is not None and self._services.budget.has_plenty:
            with suppress(*SEND_FAILURES):
                channel = await self._services.api.channel(table.place.channel_id, Priority.TIDYING)
                if last := getattr(channel, "last_message_id", None):
                    activity.note_last_message(last)
        # Any other ping comes just after the table was shown.
        is_late = table.pace.is_live or table.practice or table.reminded
        if is_late and view.turn is not None and self._services.budget.has_plenty:
            with suppress(*SEND_FAILURES, StoreError):
                await self._bring_back(table)
        return False

    async def _look_again(self, channel_id: int) -> bool:
        kept = self.kept(channel_id)
        if kept and kept.message_id and self._services.budget.has_plenty:
            with suppress(*SEND_FAILURES, StoreError, RefusedError):
                if view := await self.view(kept):
                    await self._bring_back(view.table)
        return True

    async def _bring_back(self, table: Table) -> None:
        """A ping must lead to a table, and only a request can tell that one was deleted."""
        if (kept := self._keeper.rows.get(Key("table", table.id, 0))) and kept.message_id:
            try:
                await self._services.api.touch(kept.channel_id, kept.message_id, Priority.TIDYING)
            except discord.HTTPException as error:
                if error_code(error) == UNKNOWN_MESSAGE:
                    kept.says = ""
                    await self._keeper.show_now(kept)


def _call(table: Table) -> str:
    return f"{table.id}:{table.calls}:"


def _kept_waiting(table: Table) -> list[Seat]:
    """Those whom the latest call tells that the game can begin, for as long as it can."""
    if table.phase is not Phase.LOBBY:
        return []
    enough = len(table.seats) - len(table.invited) >= GAMES[table.game].min_seats
    return [seat for seat in table.people if enough and 0 < seat.ready_call == table.calls]


def _called(view: AnyTableView) -> list[int]:
    if view.table.phase is Phase.LOBBY:
        table = view.table
        awaited = [seat for seat in (*table.invited, *table.asked) if seat.call == table.calls]
        return [seat.user_id for seat in awaited or _kept_waiting(table) if seat.user_id]
    return [view.person_on_turn] if view.person_on_turn else []


def _line(view: AnyTableView, ui: AnyGameUi) -> Post:
    table, called = view.table, _called(view)
    say = language(table.language)
    title = say(f"{table.game}-title")
    if any(seat.call == table.calls for seat in table.asked):
        sentence = say("ping-still-there", title=title, count=len(called))
    elif _kept_waiting(table):
        sentence = say("ping-can-begin", title=title, count=len(called))
    elif table.phase is Phase.LOBBY and (changed := changes(table, say, with_rules=True)):
        again = say("lobby-changed-join-again", title=title, count=len(called))
        sentence = " ".join((*changed, again))
    elif table.phase is Phase.LOBBY:
        key = "ping-invited" if table.rematch_of is None else "ping-rematch"
        sentence = say(key, name=names(table, say)[table.host], title=title, count=len(called))
    else:
        sentence = say("ping-reminder" if table.reminded else "ping-turn", title=title)
    mentions = " ".join(f"<@{user_id}>" for user_id in called)
    text = f"{mentions} {MARK} {sentence}"
    if table.phase is Phase.PLAYING and table.pace in (Pace.SLOW, Pace.NONE):
        # Hours have passed, so the notification itself says what they missed.
        text = "\n".join((text, *round_within(view, ui, say, CONTENT_LIMIT - length(text))))
    return Post(text, pings=called)
