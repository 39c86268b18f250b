"""Sees to it that a player has one private panel at a table, true for as long as it stays."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.messages.failures import SEND_FAILURES, is_refusal
from bot.messages.handles import PrivateHandle
from bot.messages.posts import SecretPost
from bot.runtime.workload import Work
from bot.tables.events import Event
from bot.tables.model import Table
from bot.tables.refusals import RefusedError
from bot.tables.view import AnyTableView
from bot.text.language import Language
from cogs.common.services import Services
from cogs.table.messages.table import SLACK_SECONDS, TableMessage
from cogs.table.screens.dm_text import is_playing
from cogs.table.screens.panel import Showing, panel_post

AFTER_THE_END_SECONDS = 30

Owner = tuple[int, int]
"""A channel and a person."""


class Facts(NamedTuple):
    """What a panel rests on. It is shown again when these change."""

    is_open: bool
    playing: bool
    turn: tuple[int, bool] | None
    """The move's number, and whether it is the owner's. Only for a choice or a note."""
    secret: str
    ends: float = 0
    told_up_to: int = 0
    """The move's number, for a table in words."""


@dataclass(frozen=True, slots=True)
class Panel:
    table_id: int
    seat: int
    handle: PrivateHandle
    say: Language
    showing: Showing
    facts: Facts = field(repr=False)
    played: tuple[int, int] | None = None
    """The table and the number of the move that it tells of."""


class Panels:
    """A panel from before a restart is known again when it is tapped."""

    def __init__(self, services: Services, message: TableMessage) -> None:
        self._services = services
        self._message = message
        self._panels: dict[int, dict[int, Panel]] = {}
        self._answering: Counter[Owner] = Counter()
        self._expiries = services.scheduler.jobs(self._expire)
        self._refreshes = services.scheduler.jobs(self._refresh)
        self._deletions = services.scheduler.jobs(self._delete)

    def get(self, owner: Owner) -> Panel | None:
        return self._panels.get(owner[0], {}).get(owner[1])

    def put(self, owner: Owner, panel: Panel) -> None:
        """Deletes the owner's other panel."""
        if (old := self.get(owner)) and old.handle.message_id != panel.handle.message_id:
            self._deletions.request(old.handle)
        self._panels.setdefault(owner[0], {})[owner[1]] = panel
        # Nothing can delete a private message once its token has expired.
        lasts = panel.handle.expires - self._services.clock.steady()
        playing = panel.table_id in self._services.tables.places
        self._expiries.request_in(owner, lasts if playing else min(lasts, AFTER_THE_END_SECONDS))

    @contextmanager
    def answering(self, owner: Owner) -> Iterator[None]:
        """Leaves the panel to its owner's own tap, and then sees to what has happened meanwhile."""
        self._answering[owner] += 1
        try:
            yield
        finally:
            self._answering[owner] -= 1
            if not self._answering[owner]:
                del self._answering[owner]
                self._refreshes.request(owner)

    def compose(
        self, own: AnyTableView, showing: Showing, say: Language
    ) -> tuple[SecretPost, Facts]:
        services, table = self._services, own.table
        left = services.clocks.left(table.id, table.step) or services.clocks.on_starting(own)
        ends = services.clock.wall() + left
        post = panel_post(own, services.games[table.game], showing, ends, services.emoji, say)
        return post, self._facts(own, showing, say, ends)

    async def on_events(self, table: Table, events: Sequence[Event]) -> None:
        for owner, panel in self._at(table):
            if table.seats[panel.seat].user_id != owner[1]:
                self._expiries.request(owner)  # They have been forgotten.
                continue
            if not table.is_open:
                self.put(owner, panel)
            facts = panel.facts
            standing = table.is_open, is_playing(table, panel.seat)
            if facts.turn or facts.secret or standing != (facts.is_open, facts.playing):
                self._refreshes.request(owner)

    def on_table_shown(self, table: Table) -> None:
        for owner, panel in self._at(table):
            if self._is_above_table(panel) or self._has_new_deadline(panel, table):
                self._refreshes.request(owner)

    def _at(self, table: Table) -> list[tuple[Owner, Panel]]:
        channel_id = table.place.channel_id
        here = self._panels.get(channel_id, {}).items()
        return [((channel_id, user_id), it) for user_id, it in here if it.table_id == table.id]

    async def _refresh(self, owner: Owner) -> bool:
        with suppress(RefusedError, *SEND_FAILURES):  # It was dismissed, or will soon go.
            if await self._outdated(owner):
                await self._services.workload.admit(Work.SHOWING)
                if found := await self._outdated(owner):
                    await self._show_again(owner, *found)
        return True

    async def _outdated(self, owner: Owner) -> tuple[Panel, AnyTableView] | None:
        if (panel := self.get(owner)) is None or owner in self._answering:
            return None
        own = await self._services.tables.seat_view(panel.table_id, panel.seat)
        if self.get(owner) is not panel or owner in self._answering or own.owner_id != owner[1]:
            return None
        changed = self._facts(own, panel.showing, panel.say, panel.facts.ends) != panel.facts
        moved = own.table.is_open and self._is_above_table(panel)
        return (
            (panel, own) if changed or moved or self._has_new_deadline(panel, own.table) else None
        )

    async def _show_again(self, owner: Owner, panel: Panel, own: AnyTableView) -> None:
        showing = replace(_carried_over(panel, own), in_words=panel.showing.in_words)
        post, facts = self.compose(own, showing, panel.say)
        moved = own.table.is_open and self._is_above_table(panel)
        just_played = panel.played == (own.table.id, own.move_number - 1)
        is_news = showing.choosing or just_played or facts.playing != panel.facts.playing
        if not post.text or (moved and not is_news):
            await self._expire(owner)
            return
        panel = self._panels[owner[0]][owner[1]] = replace(panel, showing=showing, facts=facts)
        if not moved:
            await panel.handle.edit(post)
            return
        handle = await panel.handle.send_below(post)
        if self.get(owner) is panel and owner not in self._answering:
            self.put(owner, replace(panel, handle=handle))
        else:
            self._deletions.request(handle)

    def _facts(self, own: AnyTableView, showing: Showing, say: Language, ends: float) -> Facts:
        table, playing = own.table, is_playing(own.table, own.seat or 0)
        presentation = self._services.games[table.game].presentation
        turn = (own.move_number, own.is_own_turn) if showing.choosing or showing.note else None
        secret = presentation.secret(own.game, say) if playing and showing.looking else ""
        told_up_to = own.move_number if secret and showing.in_words else 0
        return Facts(table.is_open, playing, turn, secret, ends, told_up_to)

    def _is_above_table(self, panel: Panel) -> bool:
        kept = self._message.kept(panel.table_id)
        return kept is not None and (kept.message_id or 0) > panel.handle.message_id

    def _has_new_deadline(self, panel: Panel, table: Table) -> bool:
        left = panel.showing.choosing and self._services.clocks.left(table.id, table.step)
        now = self._services.clock.wall()
        return bool(left and abs(now + left - panel.facts.ends) > SLACK_SECONDS)

    async def _expire(self, owner: Owner) -> bool:
        channel_id, user_id = owner
        if self.get(owner):
            self._deletions.request(self._panels[channel_id].pop(user_id).handle)
            if not self._panels[channel_id]:
                del self._panels[channel_id]
        return True

    async def _delete(self, handle: PrivateHandle) -> bool:
        try:
            if self._services.clock.steady() < handle.expires + 60:
                await handle.delete()
        except SEND_FAILURES as error:
            return is_refusal(error)
        return True


def _carried_over(panel: Panel, own: AnyTableView) -> Showing:
    """What is still worth showing, now that the table has changed."""
    showing, table, turn = panel.showing, own.table, panel.facts.turn
    if not is_playing(table, panel.seat):
        return Showing(onward=showing.onward)
    if not panel.facts.playing:
        return Showing([panel.say("panel-seat-back")], looking=True)
    if turn is None or turn == (own.move_number, own.is_own_turn):
        return showing
    if showing.choosing and (table.covering or turn[0] in table.covered):
        return Showing([panel.say("panel-turn-missed")])
    return Showing(showing.told)
