"""Keeps each table's one live message in step with the table."""

import asyncio
import logging
from dataclasses import dataclass, field, replace

import discord

from bot.store import standings
from bot.store.database import StoreError
from bot.store.model import Ending, Phase, Showing
from bot.tables.refusals import RefusedError
from bot.tables.scene import Scene
from cogs.kit.places import missing_permissions
from cogs.kit.posts import (
    EDITS_RATIONED,
    SEND_FAILURES,
    UNKNOWN_CHANNEL,
    UNKNOWN_GUILD,
    Post,
    describe,
    error_code,
)
from cogs.kit.replies import Reply
from cogs.services import Services
from cogs.table import layout
from cogs.table.live_message import LiveMessage
from cogs.table.rounds import Rounds

log = logging.getLogger(__name__)

EDITABLE_SECONDS = 55 * 60  # Discord rations edits to messages over an hour old.
UNSHOWN_SECONDS = 7 * 24 * 3600
ARCHIVED_THREAD = 50083
NOT_POSTED = "That is saved, but I could not post the table. {cause} The clock waits until I can."


@dataclass(slots=True)
class _Wishes:
    replies: list[Reply] = field(default_factory=list)
    at_bottom: bool = False


class Presenter:
    def __init__(self, services: Services) -> None:
        self.rounds = Rounds(self._show, services.tasks, services.now)
        self._services = services
        self._host = services.host
        self._bulletin = services.bulletin
        self._wishes: dict[int, _Wishes] = {}
        self._messages: dict[int, LiveMessage] = {}

    def show(self, table_id: int, reply: Reply, *, at_bottom: bool = False) -> None:
        """Shows the table as the answer to an interaction, which this then concludes."""
        wishes = self._wishes.setdefault(table_id, _Wishes())
        wishes.replies.append(reply)
        wishes.at_bottom |= at_bottom
        self.rounds.request(table_id)

    def drop_expired_tokens(self) -> None:
        self._messages = {key: kept for key, kept in self._messages.items() if kept.has_token}

    def is_superseded(self, table_id: int, reply: Reply) -> bool:
        """Whether a click came from a table message that should already have been deleted."""
        shown = self._bulletin.showing(table_id)
        if shown is None or reply.clicked_id is None or reply.clicked_privately:
            return False
        return reply.clicked_id < (shown.message_id or 0)

    async def still_shown(self, table_id: int) -> bool:
        """Without the messages intent, only a request can tell that a table was deleted."""
        scene = await self._host.scene(table_id)
        shown = self._bulletin.showing(table_id)
        if shown is None or shown.message_id is None:
            return False
        # An edit that changes nothing, as reading a message would need another permission.
        nothing = {"allowed_mentions": discord.AllowedMentions.none()}
        try:
            await self._message(scene).edit(shown.message_id, lambda: nothing)
        except discord.RateLimited:
            return True
        except SEND_FAILURES as error:
            return error_code(error) in (ARCHIVED_THREAD, EDITS_RATIONED)
        return True

    async def _show(self, table_id: int) -> bool:
        wishes = self._wishes.pop(table_id, _Wishes())
        trouble: Exception | None = None
        try:
            await self._publish(await self._host.scene(table_id), wishes)
        except RefusedError:
            self._messages.pop(table_id, None)
        except Exception as error:
            trouble = error
        for reply in wishes.replies:
            self._services.tasks.spawn(self._conclude(reply, posted=trouble is None))
        if trouble:
            await self._recover(table_id, trouble)
        return trouble is None

    async def _publish(self, scene: Scene, wishes: _Wishes) -> None:
        table = scene.table
        shown = self._bulletin.showing(table.id)
        if shown is None or (shown.version >= table.version and not wishes.at_bottom):
            return
        showing = self._bulletin.showing_after(scene, shown)
        if table.ending is not Ending.NO_CHANNEL:
            showing = await self._send(scene, shown, showing, wishes)
        if showing.step != shown.step:  # However long that took, it comes off nobody's time.
            showing = replace(showing, clock_started=self._services.now())
        if not table.is_open:
            self._messages.pop(table.id, None)
        await self._bulletin.note_shown(table.id, showing)

    async def _send(
        self, scene: Scene, shown: Showing, showing: Showing, wishes: _Wishes
    ) -> Showing:
        ping = scene.person_on_turn if shown.calls != scene.table.calls else None
        post = await self._compose(scene, showing.deadline, ping)
        reply = wishes.replies[-1] if wishes.replies else None
        if not wishes.at_bottom and await self._edited(scene, shown, post, reply):
            return showing
        return await self._posted(scene, showing, post, reply)

    async def _edited(self, scene: Scene, shown: Showing, post: Post, reply: Reply | None) -> bool:
        """An edit notifies nobody and stays where it is, so it serves only quiet changes."""
        if shown.message_id is None or post.ping:
            return False
        if scene.view is None:
            quiet = reply is None or reply.clicked_id == shown.message_id
        else:
            quiet = reply is None and scene.table.is_open
        if not quiet or (reply is None and self._is_old(shown.message_id)):
            return False
        try:
            await self._message(scene).rewrite(shown.message_id, post, reply)
        except (discord.HTTPException, discord.RateLimited) as error:
            if isinstance(error, discord.DiscordServerError):
                raise
            return False
        return True

    async def _posted(
        self, scene: Scene, showing: Showing, post: Post, reply: Reply | None
    ) -> Showing:
        message, old_id = self._message(scene), showing.message_id
        # The same after a quick restart, so that Discord drops a repeat.
        nonce = f"{scene.table.id:x}-{showing.version:x}-{(old_id or 0) % 999_983:x}"
        new_id, token = await message.post(post, reply, nonce)
        if old_id not in (None, new_id):
            self._services.tasks.spawn(message.delete(old_id or 0, token))
        return replace(showing, message_id=new_id)

    async def _compose(self, scene: Scene, deadline: float, ping: int | None) -> Post:
        face = self._services.faces[scene.table.game]
        if scene.view is None:
            banner = [await asyncio.to_thread(face.draw_banner)] if scene.table.is_open else []
            return Post(layout.lobby_text(scene, face, deadline), banner, layout.lobby_rows(scene))
        picture = await asyncio.to_thread(face.draw_table, scene.view, scene.plates, scene.winners)
        if scene.table.phase is Phase.PLAYING:
            text = layout.playing_text(scene, face, deadline, busy=self._services.is_busy)
            return Post(text, [picture], layout.playing_rows(scene, face), ping)
        changes = await standings.rating_changes(self._services.database, scene.table.id)
        return Post(layout.ending_text(scene, face, changes), [picture], layout.ending_rows(scene))

    async def _conclude(self, reply: Reply, *, posted: bool) -> None:
        if posted:
            await reply.conclude()
        else:
            cause = missing_permissions(reply.interaction) or "I will keep trying."
            await reply.conclude(NOT_POSTED.format(cause=cause), insist=True)

    async def _recover(self, table_id: int, error: Exception) -> None:
        if isinstance(error, (*SEND_FAILURES, StoreError)):
            log.warning("Could not show table %d (%s)", table_id, describe(error))
        else:
            log.error("Could not show table %d", table_id, exc_info=error)
        scene = await self._host.scene(table_id)
        shown = self._bulletin.showing(table_id) or Showing()
        # From stored times, so that a restart does not begin the week again.
        unshown = self._services.now() - max(scene.table.changed_at, shown.deadline)
        barred = isinstance(error, discord.Forbidden) and self.rounds.is_failing(table_id)
        gone = error_code(error) in (UNKNOWN_CHANNEL, UNKNOWN_GUILD)
        hopeless = gone or (barred and unshown > UNSHOWN_SECONDS)
        if hopeless and scene.table.is_open:
            await self._host.abandon(table_id)
        elif hopeless:
            self._messages.pop(table_id, None)
            await self._bulletin.note_shown(table_id, Showing(version=scene.table.version))

    def _message(self, scene: Scene) -> LiveMessage:
        if scene.table.id not in self._messages:
            place = scene.table.place
            channel = self._services.client.get_partial_messageable(
                place.channel_id, guild_id=place.guild_id
            )
            self._messages[scene.table.id] = LiveMessage(
                channel, self._services.budget, self._services.now
            )
        return self._messages[scene.table.id]

    def _is_old(self, message_id: int) -> bool:
        age = discord.utils.utcnow() - discord.utils.snowflake_time(message_id)
        return age.total_seconds() > EDITABLE_SECONDS
