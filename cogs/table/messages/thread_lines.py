"""The one line in a channel that leads to a table's thread, and in the end shows its result.

The thread hangs on the line, since one that hangs on nothing gets a second line from Discord.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord

from bot.messages.api import public
from bot.messages.budget import Priority
from bot.messages.kinds import Instead, Wanted
from bot.messages.posts import Post, digest, small
from bot.store import threads
from bot.store.database import StoreError
from bot.store.messages import Kept, Key
from bot.store.tournaments import has_thread
from bot.tables.events import Event, Happened
from bot.tables.model import Ending, Phase, Place, Table
from bot.tables.refusals import RefusedError
from bot.tables.view import AnyTableView
from bot.text.language import language
from cogs.common.seat_names import names
from cogs.common.services import Services
from cogs.table.archiving import Archiving
from cogs.table.messages.base import TableKind
from cogs.table.screens.ending import verdict

MARK = "🧵"
OPENING_MARK = f"{MARK} ⏳"


class ThreadLines(TableKind):
    """Its subject is the interaction that opened the thread, and its edition the table's id."""

    name = "line"

    def __init__(self, services: Services, archiving: Archiving) -> None:
        super().__init__(services)
        self._archiving = archiving
        self._opening: dict[Key, Table] = {}

    @asynccontextmanager
    async def opening(self, line_id: int, channel_id: int, table: Table) -> AsyncIterator[int]:
        """Around opening a table in a thread. Gives the line's id, and deletes it if none opens."""
        kept = Kept(self.key(line_id), table.place.guild_id, channel_id)
        self._opening[kept.key] = table
        try:
            await self._keeper.show_now(kept)
            self._keeper.review(kept)  # So that a kill leaves it owed, with its id known.
            await self._keeper.rows.save(kept)
            yield kept.newest_id
        finally:
            del self._opening[kept.key]
            self._keeper.review(kept)

    async def follow(self, table: Table, channel: object) -> None:
        """For a table just opened in `channel`, if that is a thread whose line was done with."""
        place, me = table.place, self._services.client.user
        if not (isinstance(channel, discord.Thread) and me and channel.owner_id == me.id):
            return
        with suppress(StoreError):  # The table is open, and only its line is at stake.
            if not await has_thread(self._services.database, place):
                line = Kept(self.key(channel.id), place.guild_id, channel.parent_id, channel.id)
                kept = self._line_to(place) or line
                kept.edition = str(table.id)
                self._keeper.review(kept)

    def _line_to(self, place: Place) -> Kept | None:
        rows = self._keeper.rows.in_server(place.guild_id)
        return next((kept for kept in rows if kept.message_id == place.channel_id), None)

    async def on_events(self, table: Table, events: Sequence[Event]) -> None:
        if table.place.parent_id and any(each.what is not Happened.MOVED for each in events):
            self._keeper.review(self._line_to(table.place))

    async def wanted(self, kept: Kept) -> Wanted[Any] | Instead:
        if (table := self._opening.get(kept.key)) is None:
            return await super().wanted(kept)
        if kept.newest_id:
            return Instead.WAIT
        say = language(table.language)
        title, host = say(f"{table.game}-title"), names(table, say)[table.host]
        post = Post(f"{OPENING_MARK} {say('threads-line-opening', name=host, title=title)}")
        return Wanted(public(kept.channel_id), "opening", post)

    async def view(self, kept: Kept) -> AnyTableView | None:
        if kept.message_id and not kept.edition:
            place = Place(kept.guild_id, kept.message_id, kept.channel_id)
            kept.edition = str(await threads.first_table_in(self._services.database, place) or "")
            if not kept.edition:
                # Deleting the thread would take Manage Threads.
                await self._archiving.schedule(place, unused=True)
        if not kept.edition:
            return None
        latest = self._tables.table_in(kept.message_id or 0) or int(kept.edition)
        view = await self._tables.view(latest)
        table = view.table
        if table.rematch_of and not (table.is_open or view.dealt):
            # It came to nothing, so the result before it is the news, if it was played here.
            with suppress(RefusedError):
                if (before := await self._tables.view(table.rematch_of)).table.place == table.place:
                    return before
        return view

    async def wanted_at(self, view: AnyTableView, kept: Kept) -> Wanted[Post] | Instead:
        if view.table.ending is Ending.NO_CHANNEL or kept.message_id is None:
            return Instead.DELETE
        post = Post(f"{MARK} {_text(view)}")
        return Wanted(
            public(kept.channel_id),
            digest(post.text),
            post,
            Priority.TIDYING,
            edition=str(view.table.id),
            may_post=False,
            last=not view.table.is_open,
        )

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return message.content.startswith(OPENING_MARK)


def _text(view: AnyTableView) -> str:
    table, say = view.table, language(view.table.language)
    named = names(table, say)
    where = {"title": say(f"{table.game}-title"), "channel": f"<#{table.place.channel_id}>"}
    if table.phase is Phase.LOBBY:
        key = "threads-line-lobby" if table.rematch_of is None else "threads-line-rematch"
        return say(key, name=named[table.host], **where)
    if table.phase is Phase.PLAYING and table.practice:
        return say("threads-line-practice", name=named[table.host], **where)
    if table.phase is Phase.PLAYING:
        return say("threads-line-playing", names=say.all_of(named), **where)
    if view.dealt is None:
        return say("threads-line-closed", **where)
    # A verdict names only winners.
    foot = [say("threads-game-in", **where), *[say.all_of(named)] * (not table.winners)]
    return f"{verdict(table, say)}\n{small(' · '.join(foot))}"
