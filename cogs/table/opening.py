"""Opening a table where the bot can keep it going: in the channel, or else in a new thread."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import discord

from bot.games.base import Level
from bot.games.registry import GAMES
from bot.messages.budget import Priority
from bot.messages.controls import Link
from bot.messages.failures import (
    NO_ACCESS,
    SEND_FAILURES,
    TOO_MANY_THREADS,
    describe,
    error_code,
)
from bot.messages.places import invite_link, missing_permissions, place_of
from bot.messages.posts import Post, link_to
from bot.messages.replies import Reply
from bot.tables.commands import Join
from bot.tables.model import NO_SERVER, Pace, Place, Seat, Table
from bot.tables.refusals import Refusal, RefusedError
from cogs.common.declined import DeclinedError
from cogs.common.errors import worded
from cogs.common.services import Services
from cogs.table.messages.role_pings import RolePings
from cogs.table.messages.thread_lines import ThreadLines
from cogs.table.threads import Home, ask_for_threads, home_of, make_thread
from cogs.table.visits import Visits
from cogs.table.waiting_elsewhere import waiting_elsewhere

log = logging.getLogger(__name__)


class _NoThreadError(Exception):
    def __init__(self, advice: str) -> None:
        self.advice = advice


class Opener:
    def __init__(
        self, services: Services, visits: Visits, lines: ThreadLines, role_pings: RolePings
    ) -> None:
        self._services = services
        self._tables = services.tables
        self._visits = visits
        self._lines = lines
        self._role_pings = role_pings
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def open(self, reply: Reply, wanted: Table, computers: int = 0) -> None:
        """`wanted` has the place that `playable_place` gave."""
        table = await self.create(reply, wanted, computers)
        await self._show(reply, table)
        await self.announce(reply, table)

    async def create(self, reply: Reply, wanted: Table, computers: int = 0) -> Table:
        """Opens it, and leaves the answer to the caller."""
        # One at a time, so that a double tap can neither pass a limit nor make a spare thread.
        async with self._locks.setdefault(("person", reply.user_id), asyncio.Lock()):
            return await self._open_somewhere(reply, wanted, computers)

    async def announce(self, reply: Reply, table: Table) -> None:
        if home := home_of(reply.interaction):
            await self._role_pings.announce(table, home.channel, home.granted)

    async def practice(self, reply: Reply, game: str) -> None:
        table = Table(
            place=await playable_place(reply, self._services),
            game=game,
            seats=(Seat(reply.user_id, reply.user_name, host=True),),
            pace=Pace.RELAXED,
            level=Level.EASY,
            language=reply.say.tag,
            practice=True,
        )
        await self.open(reply, table, GAMES[game].min_seats - 1)

    async def rematch(self, reply: Reply, finished: Table) -> None:
        """Opens a game's rematch, or joins it wherever it is waiting."""
        place = await playable_place(reply, self._services)
        wanted = replace(self._tables.plan_rematch(finished, reply.user_id), place=place)
        async with self._locks.setdefault(("rematch", finished.id), asyncio.Lock()):
            if (waiting := await self._tables.open_rematch_of(finished)) is None:
                table = await self._open_somewhere(reply, wanted, 0)
            else:
                table = await self._join(reply, waiting, wanted.terms)
        await self._show(reply, table)

    async def _join(self, reply: Reply, table_id: int, terms: int) -> Table:
        try:
            return await self._tables.run(table_id, Join(reply.user_id, reply.user_name, terms))
        except RefusedError as refusal:
            seated = refusal.why in (Refusal.ALREADY_SEATED, Refusal.ALREADY_PLAYING)
            if seated and refusal.table and refusal.table.place.channel_id != reply.channel_id:
                return refusal.table
            raise

    async def _open_somewhere(self, reply: Reply, wanted: Table, computers: int) -> Table:
        server = await self._services.readers.server(reply.guild_id)
        no_thread = None
        if server.always_threads and wanted.place.parent_id is None:
            try:
                return await self._open_in_thread(reply, wanted, computers)
            except _NoThreadError as error:
                no_thread = error
        try:
            table = await self._tables.open(wanted, computers)
        except RefusedError as refusal:
            if refusal.why is not Refusal.CHANNEL_BUSY:
                raise
            busy = worded(refusal, reply.say, self._services)
        else:
            await self._lines.follow(table, reply.interaction.channel)
            return table
        if no_thread is None:
            try:
                return await self._open_in_thread(reply, wanted, computers)
            except _NoThreadError as error:
                no_thread = error
        raise DeclinedError(f"{busy}\n{no_thread.advice}")

    async def _open_in_thread(self, reply: Reply, wanted: Table, computers: int) -> Table:
        say, home = reply.say, home_of(reply.interaction)
        if home is None or not home.has_threads:
            in_dm = wanted.place.guild_id == NO_SERVER
            raise _NoThreadError(say("threads-none-in-dm" if in_dm else "threads-none-here"))
        if home.lacking:
            raise _NoThreadError(ask_for_threads(home.lacking, say))
        if wanted.practice and (running := await self._practice_in(home, reply, wanted.game)):
            return running
        await self._tables.check_room(wanted, computers)
        channel_id = home.channel.id
        try:
            async with self._lines.opening(reply.interaction.id, channel_id, wanted) as thread_id:
                await make_thread(self._services.api, home, thread_id, wanted, reply.user_id)
                place = replace(wanted.place, channel_id=thread_id, parent_id=channel_id)
                return await self._tables.open(replace(wanted, place=place), computers)
        except SEND_FAILURES as error:
            log.warning("Could not make a thread (%s)", describe(error))
            capped = error_code(error) == TOO_MANY_THREADS
            raise _NoThreadError(say("threads-capped" if capped else "threads-failed")) from None

    async def _practice_in(self, home: Home, reply: Reply, game: str) -> Table | None:
        """Another tap on Practice leads to the one that is running."""
        for view in await self._tables.tables_of(reply.user_id, reply.guild_id):
            table, place = view.table, view.table.place
            here = (place.parent_id or place.channel_id) == home.channel.id
            if here and table.practice and table.game == game:
                if place.channel_id == reply.channel_id:
                    raise RefusedError(Refusal.CHANNEL_BUSY, table)
                return table
        return None

    async def _show(self, reply: Reply, table: Table) -> None:
        place, say = table.place, reply.say
        if place.channel_id != reply.channel_id:
            link = Link(say("threads-go-button"), link_to(place.guild_id, place.channel_id))
            text = say("threads-your-table", channel=f"<#{place.channel_id}>")
            if note := await waiting_elsewhere(table, reply, self._services):
                await reply.private(Post(f"{text}\n{note.text}", rows=[[link], *note.rows]))
            else:
                await reply.private(Post(text, rows=[[link]]))
        elif reply.tapped_id is None:
            await self._visits.answer_with(table, reply)
            if note := await waiting_elsewhere(table, reply, self._services):
                with suppress(*SEND_FAILURES):
                    await reply.private(note)
        else:
            # As the answer to a tap, the table would be headed as a reply to the tapped message.
            await self._visits.acknowledge(reply, table)


async def playable_place(reply: Reply, services: Services) -> Place:
    interaction, say = reply.interaction, reply.say
    # Answers work wherever commands do, so neither they nor the permissions show these faults.
    in_others_dm = interaction.context.private_channel
    if in_others_dm or (reply.guild_id and not services.reach.has_bot(reply.guild_id)):
        raise DeclinedError(say("place-not-invited", link=invite_link(interaction.application_id)))
    if sentence := missing_permissions(interaction, say):
        raise DeclinedError(sentence)
    if isinstance(thread := interaction.channel, discord.Thread):
        if thread.locked:
            raise DeclinedError(say("place-locked-thread"))
        if thread.is_private():
            await _require_membership(reply, services)
    return place_of(interaction)


async def _require_membership(reply: Reply, services: Services) -> None:
    try:
        await services.api.channel(reply.channel_id, Priority.TABLE)
    except discord.Forbidden as error:
        if error.code != NO_ACCESS:
            raise
        assert services.client.user is not None
        sentence = reply.say("place-private-thread", bot=services.client.user.mention)
        raise DeclinedError(sentence) from None
