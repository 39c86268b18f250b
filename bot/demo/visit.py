"""One open page. Its actions are done in order, and it is sent whatever changes."""

import asyncio
from contextlib import suppress
from dataclasses import asdict

from aiohttp import WSMsgType, web
from simcord import BackendError, SetupError
from simcord.backend.models import Message

from bot.demo import shortcuts
from bot.demo.guild import Json
from bot.demo.screen import screen
from bot.demo.skipping import LONGEST_SKIP
from bot.demo.typing_box import TypingBox
from bot.demo.user import NotDoneError, User
from bot.demo.world import FRAME_SECONDS, World

SKIPPING_FRAME_SECONDS = 0.25


class Visit:
    def __init__(self, world: World, socket: web.WebSocketResponse) -> None:
        self._world = world
        self._socket = socket
        self._user = User(world.guild, world.guild.members[0], world.guild.channels[0].id)
        self._box = TypingBox()
        self._sent: Json = {}

    async def serve(self) -> None:
        following = asyncio.create_task(self._follow())
        try:
            with suppress(ConnectionError):
                async for frame in self._socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._answer(frame.json())
        finally:
            following.cancel()

    async def _answer(self, action: Json) -> None:
        try:
            answer = await self._do(action) or {}
        except (NotDoneError, BackendError, SetupError) as error:
            answer = {"problem": str(error)}
        await self._show()
        await self._socket.send_json({"answer": answer})

    async def _do(self, action: Json) -> Json | None:
        user, players = self._user, self._world.players
        match action:
            case {"do": "go", "member": str(name), "channel": str(channel)}:
                self._go(name, channel)
            case {"do": "suggest", "text": str(text)}:
                return asdict(await self._box.suggest(user, text))
            case {"do": "enter", "text": str(text)} if text.strip():
                return {"draft": await self._box.enter(user, text.strip())}
            case {"do": "tap", "message": str(key), "id": str(custom_id), "values": list(values)}:
                await user.choose(self._message(key), custom_id, action["type"], values)
            case {"do": "tap", "message": str(key), "id": str(custom_id)}:
                await user.tap(self._message(key), custom_id)
            case {"do": "remove", "message": str(key)}:
                user.remove(self._message(key))
            case {"do": "language", "locale": str(locale)}:
                user.guild.backend.locales[user.member.id] = locale
            case {"do": "automatic", "on": bool(on)}:
                (players.automatic.add if on else players.automatic.discard)(user.member.id)
                players.due.clear()
            case {"do": "quick", "on": bool(on)}:
                players.quick = on
                players.due.clear()
            case {"do": "deal", "game": str(game)}:
                self._go(user.member.name, str(await shortcuts.deal(user, game)))
            case {"do": "play"}:
                await shortcuts.find_table(user, players)
            case {"do": "tournament"}:
                self._go(user.member.name, str(await shortcuts.hold_tournament(user, players)))
            case {"do": "fill", "message": str(key)}:
                await shortcuts.fill(players, self._message(key))
            case {"do": "chatter"}:
                shortcuts.chatter(user, players)
            case {"do": "skip", "seconds": int(seconds)} if 0 < seconds <= LONGEST_SKIP:
                self._world.skipping.by(seconds)
            case {"do": "skip-to-ping"}:
                unread = self._world.unread
                last = unread.last_ping(user.member)
                self._world.skipping.to(lambda: unread.last_ping(user.member, last) > last)
            case {"do": "stop-skipping"}:
                self._world.skipping.stop()
            case _:
                raise NotDoneError("The demo cannot do that.")
        self._world.version += 1
        return None

    def _go(self, name: str, channel_id: str) -> None:
        guild, was = self._world.guild, self._user.member
        member = next((member for member in guild.members if member.name == name), was)
        if member is not was:
            self._world.players.automatic.discard(member.id)
            self._world.players.due.clear()
        channels = {str(channel.id): channel.id for channel in guild.channels_of(member)}
        channels["dm"] = member.user.dm_channel.id
        self._user = User(guild, member, channels.get(channel_id, guild.channels[0].id))

    def _message(self, key: str) -> Message:
        """One that the bot has just deleted too, for a tap that was already on its way."""
        arrival = self._world.guild.backend.arrivals.get(int(key)) if key.isdecimal() else None
        if arrival is None or not arrival.message.visible_to(self._user.member.id):
            raise NotDoneError("That message is gone.")
        return arrival.message

    async def _follow(self) -> None:
        version = None
        with suppress(ConnectionError):
            while True:
                await asyncio.sleep(FRAME_SECONDS)
                latest = self._world.version, self._world.guild.backend.clock.elapsed
                # The page's first action says who and where it is.
                if self._sent and (version != latest or self._sent["skipping"]):
                    version = latest
                    await self._show()
                if self._sent.get("skipping"):
                    await asyncio.sleep(SKIPPING_FRAME_SECONDS)

    async def _show(self) -> None:
        world, user = self._world, self._user
        world.catch_up()
        world.unread.mark_read(user.member, user.channel_id)
        now = screen(world, user)
        changes = {key: value for key, value in now.items() if self._sent.get(key) != value}
        self._sent = now
        if changes:
            await self._socket.send_json({"screen": changes})
