"""The way of every REST request: parsing, checks, the token, the rate limits, faults."""

import json
import time
from collections import Counter, deque
from dataclasses import dataclass, field

from aiohttp import web

from tests.rigs import limits, schema
from tests.rigs.loopback.buckets import Buckets
from tests.rigs.loopback.channels import Channel
from tests.rigs.loopback.faults import NO_ANSWER, rate_limited, server_error
from tests.rigs.loopback.interactions import Interaction
from tests.rigs.loopback.messages import LeakError
from tests.rigs.loopback.routes import ROUTES
from tests.rigs.loopback.world import ApiError, Application

PREFIX = "/api/v10"
GLOBAL_LIMIT = 50

# discord.py wants no charset, and takes a 429 without Via for a ban.
HEADERS = {"Content-Type": "application/json", "Via": "1.1 loopback"}
# Discord publishes no figures for its route buckets, so by default these never run out.
BUCKET = {"X-RateLimit-Limit": "5", "X-RateLimit-Remaining": "4", "X-RateLimit-Reset-After": "1"}
LIMITED_BY_CHANNEL = {"send", "edit", "delete"}


@dataclass(slots=True)
class Request:
    route: str
    names: dict
    body: object = field(repr=False)
    files: list = field(repr=False)
    interaction: Interaction | None = field(repr=False)
    channel: Channel | None
    query: object = field(repr=False)
    application: Application | None = field(default=None, repr=False)
    bucket: dict | None = field(default=None, repr=False)
    at: float = field(default_factory=time.monotonic)
    status: int | None = None
    code: int | None = None
    leak: str | None = None
    """The secret for which it was refused."""

    @property
    def counted(self):
        """Whether it counts against the token's global limit."""
        return "token" not in self.names

    @property
    def is_dm(self):
        return self.route == "open_dm" or bool(self.channel and self.channel.recipient)


class Rest:
    def __init__(self, discord, *, checked, limited, channel_limit):
        self._discord = discord
        self._checked = checked
        self._limited = limited
        self._last_second = deque()
        self._by_channel = channel_limit and Buckets(*channel_limit)
        self.thread_limit = None
        """`Buckets` for each channel's new threads. Discord's window is minutes long."""
        self.faults = []
        self.greeters = []
        """Each is called with every request that is let in, before any fault is chosen."""
        self.watchers = []
        """Each is called with every request, once it has its status."""
        self.violations = []
        self.statuses = Counter()
        self.counted = 0
        self.busiest_second = 0
        self.over_the_limit = 0
        self.over_a_channels_limit = 0

    async def serve(self, http):
        path = http.path.removeprefix(PREFIX)
        body, files = _parse(http.headers.get("Content-Type", ""), await http.content.read())
        if self._checked:
            faults = limits.check(http.method, path, body) + schema.check(http.method, path, body)
            self.violations += [f"{http.method} {path}: {fault}" for fault in faults]
        for method, pattern, handler in ROUTES:
            if method == http.method and (match := pattern.fullmatch(path)):
                request = self._request(handler.__name__, match.groupdict(), body, files, http)
                answer = await self._answer(handler, request, http.headers.get("Authorization"))
                if request.status == NO_ANSWER and http.transport:
                    http.transport.abort()
                return answer
        self.violations.append(f"{http.method} {path}: the rig has no such route")
        return web.Response(status=404)

    def start_new_second(self):
        self._last_second.clear()

    def _request(self, route, names, body, files, http):
        interaction = self._discord.interactions.get(names.get("token"))
        channel = self._discord.channels.get(int(names.get("channel", 0)))
        channel = interaction.channel if interaction else channel
        return Request(route, names, body, files, interaction, channel, http.query)

    async def _answer(self, handler, request, authorization):
        try:
            if request.counted:
                self._admit(request, authorization)
            if (guild := request.channel and request.channel.guild) and not guild.available:
                raise server_error(503)
            for greeter in self.greeters:
                greeter(request)
            fault = next((fault for fault in self.faults if fault.strikes(request)), None)
            if fault and not fault.after_effect:
                await fault.strike()
            try:
                answer = handler(self._discord, request)
            except ApiError as error:
                if fault and fault.even_refused and not isinstance(error, LeakError):
                    await fault.strike()
                raise
            if fault and fault.after_effect:
                await fault.strike()
            request.status = 204 if answer is None else 200
        except ApiError as error:
            request.status, request.code, answer = error.status, error.body["code"], error.body
            if isinstance(error, LeakError):
                request.leak = error.leak
                self.violations.append(f"{request.route}: {error.leak}")
        self.statuses[request.status] += 1
        for watcher in self.watchers:
            watcher(request)
        if request.status == NO_ANSWER:
            return web.Response(status=500)  # It is never sent.
        headers = HEADERS | (request.bucket or BUCKET) | {"X-RateLimit-Bucket": request.route}
        if answer is None:
            del headers["Content-Type"]
            return web.Response(status=204, headers=headers)
        return web.Response(
            status=request.status, body=json.dumps(answer).encode(), headers=headers
        )

    def _admit(self, request, authorization):
        """A sliding second, which is the strictest reading of Discord's limit."""
        token = (authorization or "").removeprefix("Bot ")
        request.application = self._discord.applications.get(token)
        if request.application is None:
            raise ApiError(401, 0, "401: Unauthorized")
        self.counted += 1
        recent = self._last_second
        while recent and recent[0] <= request.at - 1:
            recent.popleft()
        self.busiest_second = max(self.busiest_second, len(recent) + 1)
        if self._limited and len(recent) >= GLOBAL_LIMIT:
            self.over_the_limit += 1
            raise rate_limited(recent[0] + 1 - request.at, everywhere=True)
        recent.append(request.at)
        buckets = self._by_channel if request.route in LIMITED_BY_CHANNEL else None
        if request.route.startswith("start_thread"):
            buckets = self.thread_limit
        if buckets:
            left, wait = buckets.take((request.route, request.names["channel"]))
            request.bucket = {
                "X-RateLimit-Limit": str(buckets.size),
                "X-RateLimit-Remaining": str(max(left, 0)),
                "X-RateLimit-Reset-After": f"{wait:.3f}",
            }
            if left < 0:
                self.over_a_channels_limit += 1
                raise rate_limited(wait)


def _parse(content_type, raw):
    """The JSON and the files. Splitting by hand leaves more of the machine to the bot."""
    if not content_type.startswith("multipart/"):
        return json.loads(raw) if raw else None, []
    boundary = content_type.partition("boundary=")[2].strip('"').encode()
    body, files = None, []
    for part in raw.split(b"--" + boundary)[1:-1]:
        headers, _, content = part[:-2].partition(b"\r\n\r\n")
        if b'name="payload_json"' in headers:
            body = json.loads(content)
        else:
            files.append(content)
    return body, files
