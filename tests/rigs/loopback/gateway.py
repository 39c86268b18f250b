"""The gateway: a session for each shard, which can be dropped and resumed."""

import json
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.rigs.loopback.world import BOT, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004


class Session:
    def __init__(self, socket, shard):
        self.id = str(snowflake())
        self.socket = socket
        self.shard_id, self.shard_count = shard
        self.opened_at = time.monotonic()
        self._sequence = 0
        self._sent = deque(maxlen=500)

    def serves(self, guild):
        return guild.shard(self.shard_count) == self.shard_id

    async def dispatch(self, event, data):
        """Whether it went out now. If not, a resume will bring it."""
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._sent.append((self._sequence, frame))
        if self.socket:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)
                return True
        return False

    async def resume(self, socket, seen):
        for sequence, frame in tuple(self._sent):
            if sequence > seen:
                await socket.send_str(frame)
        self.socket = socket
        await self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self.sessions = []
        """Newest first."""
        self.identifies = 0
        self.resumes = 0

    @property
    def connected(self):
        return [session for session in self.sessions if session.socket]

    async def dispatch(self, guild, event, data):
        for session in self.sessions:
            if session.serves(guild):
                return await session.dispatch(event, data)
        return False

    async def drop(self, *, resumable=True):
        sessions = self.connected
        if not resumable:
            self.sessions = []
        for session in sessions:
            socket, session.socket = session.socket, None
            if socket:
                await socket.close(code=UNKNOWN_ERROR)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        try:
            with suppress(ConnectionError):
                await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._receive(socket, **json.loads(frame.data))
        finally:
            for session in self.sessions:
                if session.socket is socket:
                    session.socket = None
        return socket

    async def _receive(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and d["token"] != self._discord.token:
            await socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            await self._identify(socket, d.get("shard", (0, 1)))
        elif op == RESUME:
            await self._resume(socket, d["session_id"], d["seq"])

    async def _identify(self, socket, shard):
        self.identifies += 1
        self._discord.logins_left -= 1
        session = Session(socket, shard)
        guilds = [guild for guild in self._discord.guilds if session.serves(guild)]
        ready = {
            "v": 10,
            "user": BOT.payload(),
            "application": {"id": str(BOT.id), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": shard,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        await session.dispatch("READY", ready)
        self.sessions = [session, *self.connected]
        for guild in guilds:
            await session.dispatch("GUILD_CREATE", guild.payload())

    async def _resume(self, socket, session_id, seen):
        for session in self.sessions:
            if session.id == session_id:
                await session.resume(socket, seen)
                self.resumes += 1
                return
        await socket.send_json({"op": INVALID_SESSION, "d": False})
