"""The loopback Discord as a test meets it: make a world, act in it, and break it."""

from aiohttp import web

from tests.rigs.loopback.faults import Fault, server_error
from tests.rigs.loopback.gateway import Gateway
from tests.rigs.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, Interaction
from tests.rigs.loopback.rest import PREFIX, Rest
from tests.rigs.loopback.world import Channel, Guild, User

BUTTON, SELECT, USER_OPTION = 2, 3, 6
FIRST_GUILD_MS = 720_720 << 17  # Divisible by every small shard count.


class Discord:
    """`checked` holds each request against the limits and the schema; `limited` enforces 50/s."""

    token = "loopback.bot-token.never-to-be-logged"

    def __init__(self, *, checked=True, limited=True):
        self.rest = Rest(self, checked=checked, limited=limited)
        self.gateway = Gateway(self)
        self.guilds = []
        self.channels = {}
        self.users = {}
        self.interactions = {}
        self.nonces = {}
        self.commands = []
        self.emojis = []
        self.logins_left = 1000
        self.logins_reset_after = 24 * 3600

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._serve), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_):
        self.mend()
        await self._runner.cleanup()

    async def _serve(self, request):
        part = self.rest if request.path.startswith(PREFIX) else self.gateway
        try:
            return await part.serve(request)
        except ConnectionError:
            return web.Response(status=400)  # The bot was killed in mid-request.
        except Exception as error:
            self.rest.violations.append(f"the rig itself failed: {error!r}")
            raise

    def add_user(self, name=None, **details):
        user = User(name or f"Player {len(self.users) + 1:05}", **details)
        self.users[user.id] = user
        return user

    def add_guild(self):
        """Guilds fall on the shards in turn. The bot learns of them when it connects."""
        self.guilds.append(Guild((FIRST_GUILD_MS + len(self.guilds)) << 22))
        return self.guilds[-1]

    def add_channel(self, guild, **details):
        channel = Channel(guild, **details)
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        return channel

    async def archive(self, thread):
        thread.archived = True
        await self.gateway.dispatch(thread.guild, "THREAD_UPDATE", thread.payload())

    def expire_tokens(self):
        for interaction in self.interactions.values():
            interaction.expired = True

    def fail(self, when, error, **details):
        self.rest.faults.append(Fault(when, error, **details))
        return self.rest.faults[-1]

    def swallow(self, when, **details):
        """Leaves requests unanswered, and fails them once the fault is ended."""
        return self.fail(when, server_error(), hangs=True, **details)

    def hold(self, when, **details):
        """Leaves requests unanswered, and lets them through once the fault is ended."""
        return self.fail(when, None, hangs=True, **details)

    def mend(self):
        while self.rest.faults:
            self.rest.faults.pop().end()

    async def command(self, user, channel, name, *, focused=None, **options):
        """Types a command, such as "befour place". With `focused`, asks for suggestions."""
        top, _, subcommand = name.partition(" ")
        command = node = _named(self.commands, top)
        if subcommand:
            node = _named(command["options"], subcommand)
        given, resolved = [], {"users": {}, "members": {}}
        for key, value in options.items():
            kind = _named(node["options"], key)["type"]
            if kind == USER_OPTION:
                resolved["users"][str(value.id)] = value.payload()
                resolved["members"][str(value.id)] = value.member()
                value = str(value.id)
            given.append({"name": key, "type": kind, "value": value, "focused": key == focused})
        if subcommand:
            given = [{"name": subcommand, "type": 1, "options": given}]
        data = {"id": command["id"], "name": top, "type": 1, "options": given, "resolved": resolved}
        return await self._send(
            Interaction(AUTOCOMPLETE if focused else COMMAND, user, channel, data)
        )

    async def click(self, user, message, custom_id, *values):
        """Uses a control, even one that has since gone, as a phone that lags can."""
        data = {"custom_id": custom_id, "component_type": SELECT if values else BUTTON}
        if values:
            data["values"] = list(values)
        return await self._send(Interaction(COMPONENT, user, message.channel, data, message))

    async def _send(self, interaction):
        self.interactions[interaction.token] = interaction
        interaction.delivered = await self.gateway.dispatch(
            interaction.channel.guild, "INTERACTION_CREATE", interaction.payload()
        )
        return interaction


def _named(nodes, name):
    for node in nodes:
        if node["name"] == name:
            return node
    raise LookupError(f"the bot has registered no {name!r}")
