"""Keeps each player's one DM in step with their secret."""

import asyncio
import logging
from contextlib import suppress
from hashlib import blake2s

import discord

from bot.budget import Priority
from bot.store import dms
from bot.store.database import StoreError
from bot.store.dms import Recipient
from bot.tables.names import escape, tidy
from bot.tables.refusals import RefusedError
from bot.tables.scene import Scene
from cogs.kit.controls import Link
from cogs.kit.posts import (
    EDITS_RATIONED,
    SEND_FAILURES,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    Post,
    describe,
    error_code,
)
from cogs.services import Services
from cogs.table.rounds import Rounds

log = logging.getLogger(__name__)

TRY_LATER = (40003, 40004)  # Opening DMs too fast, and sending briefly disabled.
OVER = "This game is over."
LEFT = "You are no longer playing this game."
CLOSED_DMS = (
    "{name}, I can't send you a DM, and that's fine. Tap **{label}** on the table, or type "
    "`/{game} {command}`: only you will see it."
)


class Courier:
    def __init__(self, services: Services) -> None:
        self.rounds = Rounds(self._deliver, services.tasks, services.now)
        self._services = services
        self._sent: dict[int, list[str]] = {}
        self._unsaved: dict[int, tuple[int, list[str]]] = {}

    def distrust(self, table_id: int) -> None:
        """After a crash, a DM may say anything that it was about to."""
        self._sent[table_id] = []

    async def save_progress(self) -> None:
        if saving := dict(self._unsaved):
            await dms.note_current(self._services.database, saving)
            self._unsaved = {
                table_id: progress
                for table_id, progress in self._unsaved.items()
                if saving.get(table_id) is not progress
            }

    async def _deliver(self, table_id: int) -> bool:
        try:
            scene = await self._services.host.scene(table_id)
            sent = [] if scene.view is None else await self._bring_up_to_date(table_id)
        except RefusedError:
            self._sent.pop(table_id, None)
            return True
        except StoreError as error:
            log.warning("The database refused the DMs of table %d: %s", table_id, error)
            return False
        if sent is None:
            return False
        self._unsaved[table_id] = (scene.table.version, list(sent))
        self._services.bulletin.note_dms_sent(table_id, scene.table.version)
        if not scene.table.is_open:
            self._sent.pop(table_id, None)
        return True

    async def _bring_up_to_date(self, table_id: int) -> list[str] | None:
        """Gives a key to what each seat's DM now says, or None if one must be tried again."""
        database = self._services.database
        if table_id not in self._sent:
            self._sent[table_id] = await dms.contents(database, table_id)
        scenes = await self._services.host.seat_scenes(table_id)
        wanted = [self._key(scene, seat) for seat, scene in enumerate(scenes)]
        sent = self._sent[table_id]
        sent += [""] * (len(wanted) - len(sent))
        stale = [seat for seat, key in enumerate(wanted) if key and key != sent[seat]]
        if not stale:
            return sent
        recipients = {person.seat: person for person in await dms.recipients(database, table_id)}
        complete = True
        for seat in stale:
            person = recipients.get(seat)
            # A DM that exists is kept true even with DMs off, since an edit disturbs nobody.
            if person is None or not (person.message_id or _may_post(scenes[seat], person)):
                continue
            # A request that fails may still have arrived.
            sent[seat] = ""
            try:
                sent[seat] = await self._send(table_id, person)
            except SEND_FAILURES as error:
                complete &= await self._cope(scenes[seat], person, error)
        return sent if complete else None

    async def _send(self, table_id: int, person: Recipient) -> str:
        services = self._services
        channel_id = person.channel_id
        if channel_id is None:
            await services.budget.take(Priority.DM)
            channel_id = (await services.client.create_dm(discord.Object(person.user_id))).id
            await dms.note_channel(services.database, person.user_id, channel_id)
        channel = services.client.get_partial_messageable(channel_id)
        await services.budget.take(Priority.DM)
        # Read only now, so that a DM which had to wait carries the newest secret.
        scene = (await services.host.seat_scenes(table_id))[person.seat]
        post = await self._compose(scene, person.seat)
        if person.message_id is None:
            await self._post(channel, post, table_id, person)
        elif not await _edited(channel, post, person.message_id) and _may_post(scene, person):
            await services.budget.take(Priority.DM)
            await self._post(channel, post, table_id, person)
            await services.budget.take(Priority.DM)
            with suppress(*SEND_FAILURES):
                await channel.get_partial_message(person.message_id).delete()
        return self._key(scene, person.seat)

    async def _post(
        self, channel: discord.PartialMessageable, post: Post, table_id: int, person: Recipient
    ) -> None:
        nonce = f"dm{table_id:x}-{person.seat}-{(person.message_id or 0) % 999_983:x}"
        message = await channel.send(**post.to_send(), nonce=nonce)
        await dms.note_message(self._services.database, table_id, person.seat, message.id)
        if message.content != post.text:
            # The nonce matched a DM from just before a restart, which is out of date.
            await self._services.budget.take(Priority.DM)
            await channel.get_partial_message(message.id).edit(**post.to_edit())

    async def _cope(self, scene: Scene, person: Recipient, error: Exception) -> bool:
        """False if the DM is worth trying again."""
        database = self._services.database
        if error_code(error) == UNKNOWN_CHANNEL:
            await dms.note_channel(database, person.user_id, None)
            return False
        refused = isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)
        if not refused or error_code(error) in TRY_LATER:
            log.warning("Could not send a DM for table %d (%s)", scene.table.id, describe(error))
            return False
        await dms.note_message(database, scene.table.id, person.seat, None)
        if _may_post(scene, person) and not person.told_dms_closed:
            await dms.note_told(database, person.user_id)
            await self._explain_closed_dms(scene, person.seat)
        return True

    async def _explain_closed_dms(self, scene: Scene, seat: int) -> None:
        face = self._services.faces[scene.table.game]
        text = CLOSED_DMS.format(
            name=scene.names[seat],
            label=face.secret_label,
            game=scene.table.game,
            command=face.secret_command,
        )
        channel = self._services.client.get_partial_messageable(scene.table.place.channel_id)
        await self._services.budget.take(Priority.TIDYING)
        with suppress(*SEND_FAILURES):
            await channel.send(**Post(text).to_send())

    async def _compose(self, scene: Scene, seat: int) -> Post:
        place = scene.table.place
        guild = self._services.client.get_guild(place.guild_id)
        server = f"**{escape(tidy(guild.name, 100))}**" if guild and guild.name else "your server"
        text = (
            f"**{scene.game.title}** in {server}, <#{place.channel_id}>\n{self._news(scene, seat)}"
        )
        if not _is_playing(scene, seat):
            return Post(text)
        face = self._services.faces[scene.table.game]
        url = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}"
        picture = await asyncio.to_thread(face.draw_secret, scene.view)
        return Post(text, [picture], [[Link("Back to the table", url)]])

    def _news(self, scene: Scene, seat: int) -> str:
        if scene.table.seats[seat].given_up:
            return LEFT
        return self._services.faces[scene.table.game].secret(scene) if scene.table.is_open else OVER

    def _key(self, scene: Scene, seat: int) -> str:
        if scene.table.seats[seat].user_id is None:
            return ""
        return blake2s(self._news(scene, seat).encode(), digest_size=6).hexdigest()


def _is_playing(scene: Scene, seat: int) -> bool:
    return scene.table.is_open and scene.table.seats[seat].has_person


def _may_post(scene: Scene, person: Recipient) -> bool:
    return person.wants_dms and _is_playing(scene, person.seat)


async def _edited(channel: discord.PartialMessageable, post: Post, message_id: int) -> bool:
    """False if the DM was deleted, or is so old that Discord rations edits to it."""
    try:
        await channel.get_partial_message(message_id).edit(**post.to_edit())
    except (discord.HTTPException, discord.RateLimited) as error:
        if isinstance(error, discord.RateLimited) or error.code in (
            UNKNOWN_MESSAGE,
            EDITS_RATIONED,
        ):
            return False
        raise
    return True
