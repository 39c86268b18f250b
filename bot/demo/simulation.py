"""The bot inside simcord. All use of simcord's private names is here, for its pinned version."""

from collections.abc import Mapping
from importlib import resources
from typing import Any

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import EPHEMERAL_FLAG
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.client import FACES, Fourfold
from bot.config import Settings
from bot.store import files
from bot.tables.thinker import Thinker

UNLIMITED_REQUESTS = 1e6
DM_HEADING = "-# 📩 Your DM from Fourfold, shown here because this demo has one channel\n"


class _Env(simcord.Env):
    async def _settle_internal(self, **options: Any) -> None:
        # The default looks only every 50 ms whether the bot is done.
        options["idle"] = 0.002
        await super()._settle_internal(**options)


class _PageServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/app.js":
            response.text += (resources.files("bot.demo") / "like_discord.js").read_text("utf-8")
        return response


class Simulation:
    def __init__(self, settings: Settings, thinker: Thinker) -> None:
        self._settings = settings.model_copy(update={"shard_count": 1, "shard_ids": None})
        self._thinker = thinker
        self._mirrors: dict[int, int] = {}
        self.bot = self._new_bot()
        self.env = _Env(self.bot, check_errors=False, settle_timeout=120)

    async def start(self) -> None:
        files.prepare(self._settings.database)
        await self.env.start()
        await self._take_over_clock()

    async def restart(self, downtime: float = 0) -> None:
        await self._put_away()
        self.env.backend.advance_clock(downtime)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)
        await self._take_over_clock()

    async def stop(self) -> None:
        await self._put_away()
        await self.env.shutdown()

    def pass_time(self, seconds: float) -> None:
        """Moves the clock and lets the bot notice, without waiting for what it does."""
        self.env.backend.advance_clock(seconds)
        with self.env._bot_scope():
            self.bot.caretaker.tick()

    async def do_chores(self) -> None:
        with self.env._bot_scope():
            await self.bot.chores.do_chores()

    def page(
        self, channel: simcord.ChannelHandle, viewers: list[simcord.MemberActor], port: int
    ) -> Preview:
        page = self.env.preview(
            channel, viewers=viewers, layout="channel", assets=self._emoji_files(), port=port
        )
        page._server = _PageServer(page, port)
        return page

    def _emoji_files(self) -> Mapping[str, tuple[str, bytes]]:
        """simcord throws an emoji's picture away, so its page needs them again."""
        found = {}
        for game, face in FACES.items():
            for word, image in face.draw_emoji().items():
                emoji = discord.PartialEmoji.from_str(self.bot.services.emoji.get(game, word, "?"))
                found[f"{CDN_BASE}/emojis/{emoji.id}.png"] = (f"{word}.png", image)
        return found

    def mirror_dms(self, channel_id: int) -> None:
        """Copies each DM into the channel, where only its owner sees it."""
        backend = self.env.backend
        for user_id, dm_channel_id in backend.dm_channels.items():
            for dm in backend.messages.get(dm_channel_id, {}).values():
                if dm.id not in self._mirrors:
                    self._mirrors[dm.id] = backend.create_message(
                        channel_id,
                        dm.author_id,
                        DM_HEADING,
                        flags=EPHEMERAL_FLAG,
                        interaction_metadata={"user": {"id": str(user_id)}},
                        broadcast=False,
                    ).id
                mirror = backend.get_message(channel_id, self._mirrors[dm.id])
                mirror.content, mirror.attachments = DM_HEADING + dm.content, dm.attachments

    def look(self, channel_id: int) -> object:
        """Something that changes whenever the channel's messages do."""
        messages = self.env.backend.messages.get(channel_id, {}).values()
        return [(m.id, m.content, repr(m.components), repr(m.attachments)) for m in messages]

    def republish(self, preview: Preview) -> bool:
        """Unlike `refresh`, this does not shut out clicks while a computer thinks."""
        if self.env._operation_task is not None:
            return False
        preview._advance_presentation_time()
        for page in tuple(preview._pages.values()):
            if page.id in preview._pages:
                page.window_end_id = None  # Follow the newest message, as Discord does.
                preview._publish(page, reason="refresh")
        return True

    def _new_bot(self) -> Fourfold:
        return Fourfold(
            self._settings,
            lambda: self.env.now().timestamp(),
            thinker=self._thinker,
            request_share=UNLIMITED_REQUESTS,
        )

    async def _take_over_clock(self) -> None:
        # Left running, these loops would work through every quarter second of a skipped day.
        self.bot.caretaker.keep_time.cancel()
        self.bot.chores.do_chores.cancel()
        with self.env._bot_scope():
            await self.bot.caretaker.save()
        await self.env.settle()

    async def _put_away(self) -> None:
        with self.env._bot_scope():
            await self.bot.put_away()
