"""The loopback Discord as a test meets it: make a world, act in it, and break it."""

from aiohttp import web

from tests.rigs.loopback.buckets import Buckets
from tests.rigs.loopback.channels import Channel
from tests.rigs.loopback.faults import Fault, dropped, server_error
from tests.rigs.loopback.gateway import Gateway
from tests.rigs.loopback.guilds import Guild
from tests.rigs.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, Interaction
from tests.rigs.loopback.messages import Message
from tests.rigs.loopback.rest import PREFIX, Rest
from tests.rigs.loopback.world import Application, User

BUTTON, SELECT, USER_OPTION, BOT_DM = 2, 3, 6, 1
FIRST_GUILD_MS = 720_720 << 17  # Divisible by every small shard count.
FIRST_APPLICATION = 1_000_000_000_000_000_001


class Discord:
    """`checked` holds each request against the limits and the schema; `limited` enforces 50/s.

    `channel_limit`, such as (5, 5), allows so many sends, edits or deletions in so many seconds.
    """

    def __init__(self, *, checked=True, limited=True, channel_limit=None):
        self.rest = Rest(self, checked=checked, limited=limited, channel_limit=channel_limit)
        self.gateway = Gateway(self)
        self.guilds = []
        self.channels = {}
        self.users = {}
        self.interactions = {}
        self.applications = {}
        self.application = self.add_application()
        """The one whose commands people type, and whose token a new process gets."""
        self.logins_left = 1000
        self.logins_reset_after = 24 * 3600
        # Discord gives no figure for any of these.
        self.nonce_seconds = 180
        self.old_edits = Buckets(3, 3600)
        self.dm_limit = 25, 10
        """So many new DM channels in so many seconds, or None. `dm_of` does not count."""

    @property
    def token(self):
        return self.application.token

    @property
    def commands(self):
        return self.application.commands

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._serve), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_):
        self.mend()
        self.gateway.admitting.set()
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

    def add_application(self):
        """It is in no guild until it is invited."""
        number = len(self.applications)
        token = f"loopback.bot-token-{number}.never-to-be-logged"
        self.applications[token] = Application("Fourfold", FIRST_APPLICATION + number, token=token)
        return self.applications[token]

    def add_user(self, name=None, **details):
        user = User(name or f"Player {len(self.users) + 1:05}", **details)
        self.users[user.id] = user
        return user

    def add_guild(self, *, bot_user=True):
        """Guilds fall on the shards in turn."""
        guild = Guild(self, (FIRST_GUILD_MS + len(self.guilds)) << 22)
        self.guilds.append(guild)
        guild.invite(bot_user=bot_user)
        return guild

    def add_channel(self, guild, **details):
        """With a `parent`, a thread."""
        channel = Channel(guild, **details)
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        channel.tell("CREATE", newly_created=True)
        return channel

    def dm_of(self, user, application=None):
        application = application or self.application
        if application not in user.dms:
            user.dms[application] = Channel(recipient=user, owner=application)
            self.channels[user.dm.id] = user.dm
        return user.dms[application]

    def chat(self, user, channel, text="Hello"):
        return self.post(user, channel, {"content": text})

    def post(self, author, channel, body, files=()):
        """In a thread, its author and whoever it mentions become members."""
        message = Message.post(channel, author, body, files)
        if channel.parent:
            bots = [bot for bot in channel.guild.bots if bot.id in message.pinged]
            for user in (author, *bots, *filter(None, map(self.users.get, message.pinged))):
                channel.add_member(user)
        return message

    def expire_tokens(self):
        for interaction in self.interactions.values():
            interaction.expired = True

    def fail(self, when, error, **details):
        self.rest.faults.append(Fault(when, error, **details))
        return self.rest.faults[-1]

    def drop(self, when, **details):
        """Drops the connection before Discord acts, or with `after_effect` once it has."""
        return self.fail(when, dropped(), **details)

    def swallow(self, when, **details):
        """Leaves requests unanswered, and fails them once the fault is ended."""
        return self.fail(when, server_error(), hangs=True, **details)

    def hold(self, when, **details):
        """Leaves requests unanswered, and lets them through once the fault is ended."""
        return self.fail(when, None, hangs=True, **details)

    def mend(self):
        while self.rest.faults:
            self.rest.faults.pop().end()

    async def command(self, user, channel, name, /, *, focused=None, **options):
        """Types a command, such as "befour place". With `focused`, asks for suggestions."""
        top, _, subcommand = name.partition(" ")
        command = node = _named(self.commands, top)
        if subcommand:
            node = _named(command["options"], subcommand)
        if channel.guild is None and BOT_DM not in (command.get("contexts") or [BOT_DM]):
            raise LookupError(f"{name!r} is not offered in a DM")
        given, resolved = [], {"users": {}, "members": {}}
        for key, value in options.items():
            kind = _named(node["options"], key)["type"]
            if kind == USER_OPTION:
                resolved["users"][str(value.id)] = value.payload()
                resolved["members"][str(value.id)] = value.member() | {"permissions": "0"}
                value = str(value.id)
            given.append({"name": key, "type": kind, "value": value, "focused": key == focused})
        if subcommand:
            given = [{"name": subcommand, "type": 1, "options": given}]
        data = {"id": command["id"], "name": top, "type": 1, "options": given, "resolved": resolved}
        kind = AUTOCOMPLETE if focused else COMMAND
        return self._send(Interaction(self.application, kind, user, channel, data))

    async def click(self, user, message, custom_id, *values):
        """Uses a control, even one that has since gone, as a phone that lags can."""
        data = {"custom_id": custom_id, "component_type": SELECT if values else BUTTON}
        if values:
            data["values"] = list(values)
        channel = message.channel
        return self._send(Interaction(message.author, COMPONENT, user, channel, data, message))

    def _send(self, interaction):
        """One that nobody could send, as in a locked thread, is simply never delivered."""
        self.interactions[interaction.token] = interaction
        if guild := interaction.channel.guild:
            interaction.user.guilds.add(guild)
        interaction.delivered = interaction.is_possible and self.gateway.dispatch(
            interaction.application, guild, "INTERACTION_CREATE", interaction.payload()
        )
        return interaction


def _named(nodes, name):
    for node in nodes:
        if node["name"] == name:
            return node
    raise LookupError(f"the bot has registered no {name!r}")
