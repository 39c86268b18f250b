"""The gateway: a session for each shard, which can be dropped and resumed."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.rigs.loopback.world import snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004


class Session:
    def __init__(self, application, socket, shard):
        self.id = str(snowflake())
        self.application = application
        self.socket = socket
        self.shard_id, self.shard_count = shard
        self.opened_at = time.monotonic()
        self._sequence = 0
        self._sent = deque(maxlen=500)
        self._unsent = deque()
        self._sender = None

    def serves(self, guild):
        """Events with no guild go to shard 0."""
        return (guild.shard(self.shard_count) if guild else 0) == self.shard_id

    def dispatch(self, event, data):
        """Whether it goes out now. If not, a resume will bring it."""
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._sent.append((self._sequence, frame))
        if self.socket:
            self._unsent.append(frame)
            if self._sender is None or self._sender.done():
                self._sender = asyncio.create_task(self._send())
        return self.socket is not None

    def resume(self, socket, seen):
        """Whether it still has every event since `seen`."""
        if self._sent[0][0] > seen + 1:
            return False
        self.socket = socket
        self._unsent = deque(frame for sequence, frame in self._sent if sequence > seen)
        return self.dispatch("RESUMED", {})

    async def _send(self):
        with suppress(ConnectionError):
            while self._unsent and self.socket:
                await self.socket.send_str(self._unsent.popleft())


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self.sessions = []
        """Newest first."""
        self.identifies = 0
        self.resumes = 0
        self.admitting = asyncio.Event()
        """While it is cleared, whoever identifies or resumes is kept waiting."""
        self.admitting.set()

    @property
    def connected(self):
        return [session for session in self.sessions if session.socket]

    def dispatch(self, application, guild, event, data):
        for session in self.sessions:
            if session.application is application and session.serves(guild):
                return session.dispatch(event, data)
        return False

    def break_silence(self):
        """With an event that no client knows. One that hears nothing for a minute reconnects."""
        for session in self.connected:
            session.dispatch("TIME_PASSES", {})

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
        elif op in (IDENTIFY, RESUME):
            await self.admitting.wait()
            if (application := self._discord.applications.get(d["token"])) is None:
                await socket.close(code=AUTHENTICATION_FAILED)
            elif op == IDENTIFY:
                self._identify(Session(application, socket, d.get("shard", (0, 1))))
            elif any(s.id == d["session_id"] and s.resume(socket, d["seq"]) for s in self.sessions):
                self.resumes += 1
            else:
                await socket.send_json({"op": INVALID_SESSION, "d": False})

    def _identify(self, session):
        self.identifies += 1
        self._discord.logins_left -= 1
        bot = session.application
        guilds = [
            each for each in self._discord.guilds if session.serves(each) and bot in each.bots
        ]
        ready = {
            "v": 10,
            "user": bot.payload(),
            "application": {"id": str(bot.id), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [session.shard_id, session.shard_count],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        self.sessions = [session, *self.connected]
        for guild in guilds:
            if guild.available:
                session.dispatch("GUILD_CREATE", guild.payload(bot) | {"unavailable": False})
