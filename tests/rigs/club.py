"""A simulated server with the real bot in it, and people who use it as they would Discord."""

import re
from dataclasses import dataclass
from random import Random

import discord
from simcord import ChannelHandle
from simcord.backend.models import Overwrite

import tests.rigs.simcord_secrecy  # noqa: F401
from bot.config import Settings
from bot.demo.simulation import Simulation
from bot.store import games
from tests.rigs import limits, schema

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eli", "Fay")
HOUR, DAY = 3600, 86_400
DEAL = "red red blue pink  red green green brown  yellow yellow purple orange  brown purple"
"""Three hands of Quartets, and the top of the bank."""
TABLE_ACTIONS = ("ff:begin:", "ff:secret:", "ff:rematch:", "ff:whatsnext:")


def controls(message, action=""):
    prefix = f"ff:{action}:" if action else "ff:"
    return [
        control
        for row in getattr(message, "message", message).components
        for control in row.children
        if f"{control.custom_id}:".startswith(prefix)
    ]


def labels(message, action=""):
    return [control.label for control in controls(message, action) if hasattr(control, "label")]


def alt_text(message):
    return " ".join(attachment.description for attachment in message.attachments)


def answer(result):
    """The last thing that the bot said to an interaction."""
    assert result.acknowledged
    return result.followups[-1] if result.followups else result.response


def refusal(result):
    said = answer(result)
    assert said.ephemeral
    return said.content


@dataclass
class Person:
    club: "Club"
    actor: object

    @property
    def id(self):
        return self.actor.id

    @property
    def name(self):
        return self.actor.name

    async def types(self, command, channel=None, **options):
        options = {k: v.actor if isinstance(v, Person) else v for k, v in options.items()}
        result = await self.actor.slash(channel or self.club.channel, command, **options)
        assert result.acknowledged
        return result

    async def taps(self, label, message=None):
        result = await self.actor.click(message or self.club.table(), label=label)
        assert result.acknowledged
        return result

    async def picks(self, value, message=None):
        return await self.actor.select(message or self.club.table(), [value])

    async def opens_server_settings(self):
        return answer(await self.presses("serversettings", answer(await self.types("settings"))))

    async def is_offered(self, command, option, typed="", channel=None):
        return await self.actor.autocomplete(channel or self.club.channel, command, option, typed)

    def dms(self):
        return self.actor.user.dm_channel.history()

    def sees_privately(self, channel=None):
        history = (channel or self.club.channel).history(viewer=self.actor)
        return [message for message in history if message.flags.ephemeral]

    def panel(self, channel=None):
        """The newest private message."""
        return self.sees_privately(channel)[-1]

    def speaks(self, locale):
        self.club.env.backend.locales[self.id] = locale

    def chats(self, text="Nice weather!", channel=None):
        self.club.env.app(self.actor).chat((channel or self.club.channel).id, text)

    async def presses(self, action, message=None, index=0):
        """Taps a control by its action, whatever language its label is in."""
        message = message or self.club.table()
        result = await self.actor.click(
            message, custom_id=controls(message, action)[index].custom_id
        )
        assert result.acknowledged
        return result


class Club:
    def __init__(self, database, computers, seed=0):
        self.path = database
        self.simulation = Simulation(Settings.model_construct(database=database), computers)
        self.env = self.simulation.env
        self.rng = Random(seed)
        self._seed = seed
        self._everyone = {}

    @property
    def bot(self):
        return self.simulation.bot

    @property
    def database(self):
        return self.bot.services.database

    async def open(self):
        await self.simulation.start()
        self._seed_bot()
        self.guild = self.env.create_guild("Game Night")
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.person(name) for name in NAMES]
        self.ann, self.ben, self.cleo, self.dev, self.eli, self.fay = self.people
        self.moderator = self.person("Mo", manage_messages=True)
        self.manager = self.person("Max", manage_guild=True)
        await self.env.settle()

    async def close(self):
        await self.simulation.stop()

    async def restart(self, downtime=0):
        await self.simulation.restart(downtime)
        self._seed_bot()

    async def wait(self, seconds):
        self.simulation.pass_time(seconds)
        await self.env.settle()

    def person(self, name, guild=None, **permissions):
        guild = guild or self.guild
        roles = [guild.create_role(name, permissions=discord.Permissions(**permissions))]
        user = self.env.create_user(name)
        person = Person(self, guild.add_member(user, roles=roles if permissions else []))
        return self._everyone.setdefault(person.id, person)

    def thread(self, private=False):
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        thread = self.env.backend.create_thread(
            self.channel.id, "side", self.ann.id, type=kind.value
        )
        for person in self.people:
            self.env.backend.add_thread_member(thread.id, person.id)
        return ChannelHandle(self.env, self.guild, thread)

    def channel_by_id(self, channel_id):
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    def hide(self, channel):
        """From everyone but the bot and the six players."""
        view = discord.Permissions(view_channel=True).value
        self.env.backend.set_overwrite(channel.id, Overwrite(self.guild.id, 0, deny=view))
        for member_id in (self.bot.user.id, *(person.id for person in self.people)):
            self.env.backend.set_overwrite(channel.id, Overwrite(member_id, 1, allow=view))

    def deny_bot(self, **permissions):
        denied = discord.Permissions(**permissions).value
        self.env.backend.set_overwrite(self.channel.id, Overwrite(self.bot.user.id, 1, deny=denied))

    def left_behind(self, message):
        """A copy of a message, like one still on a slow phone's screen."""
        components = [row.to_dict() for row in getattr(message, "message", message).components]
        copy = self.env.backend.create_message(self.channel.id, self.bot.user.id, "old")
        # Not sent with the message, which the rig would take for the bot's leak of a panel.
        copy.components = components
        return next(m for m in self.channel.history() if m.id == copy.id)

    def tables(self, channel=None):
        return [
            message
            for message in (channel or self.channel).history()
            if not message.flags.ephemeral
            and message.content != "old"
            and any(control.custom_id.startswith(TABLE_ACTIONS) for control in controls(message))
        ]

    def table(self, channel=None):
        return self.tables(channel)[-1]

    def pinged(self, message):
        return self.env.backend.get_message(message.channel.id, message.id).ping_user_ids

    def pings(self, channel=None):
        return [m for m in (channel or self.channel).history() if "🔔" in m.content]

    def posts(self, channel=None):
        """Every public message that the bot has made there, as it arrived, deleted or not."""
        return self.env.backend.public_posts((channel or self.channel).id)

    def file_of(self, message, index=0):
        return self.env.backend.cdn.get(message.attachments[index].url)

    def is_over(self, channel=None):
        return any(controls(self.table(channel), action) for action in ("rematch", "whatsnext"))

    def on_turn(self, channel=None):
        found = re.search(r"<@(\d+)>", self.table(channel).content)
        return found and self._everyone[int(found[1])]

    def requests(self, method, path_part=""):
        return [r for r in self.env.http_requests if r.method == method and path_part in r.path]

    def broken_limits(self):
        return [
            f"{request.method} {request.path}: {problem}"
            for request in self.env.http_requests
            for check in (limits.check, schema.check)
            for problem in check(request.method, request.path, request.json)
        ]

    async def stored(self, table_id=1):
        """The table, its deal and its moves."""
        store = await games.GameStore.open(self.database)
        try:
            return await store.load(table_id)
        finally:
            await store.close()

    async def phase(self, table_id=1):
        return (await self.stored(table_id))[0].phase

    async def moves(self, table_id=1):
        return (await self.stored(table_id))[2]

    async def begin(self, game, people, channel=None, **options):
        host, *others = people
        await host.types(f"{game} start", channel, **{"first": host} | options)
        for person in others:
            await person.presses("join", self.table(channel))
        await host.presses("begin", self.table(channel))

    async def open_panel(self, channel=None):
        table, person = self.table(channel), self.on_turn(channel)
        await person.presses("open", table, self.rng.randrange(len(controls(table, "open"))))
        return person.panel(channel)

    async def move_by_taps(self, channel=None):
        person, panel = self.on_turn(channel), await self.open_panel(channel)
        return await person.presses("play", panel, self.rng.randrange(len(controls(panel, "play"))))

    async def move_by_command(self, channel=None):
        person = self.on_turn(channel)
        quartets = self.table(channel).attachments[0].filename == "table.png"
        command, options = (
            ("quartets ask", ("player", "color")) if quartets else ("befour place", ("square",))
        )
        typed = {
            option: self.rng.choice(await person.is_offered(command, option, "", channel))["value"]
            for option in options
        }
        return await person.types(command, channel, **typed)

    async def step(self, move=None, channel=None):
        if self.on_turn(channel):
            await (move or self.move_by_taps)(channel)
        else:
            await self.wait(3)

    async def play_out(self, move=None, channel=None):
        for _ in range(600):
            if self.is_over(channel):
                return self.table(channel)
            await self.step(move, channel)
        raise AssertionError("the game did not end")

    async def until_turn_of(self, person):
        for _ in range(100):
            if self.on_turn() is person:
                return
            await self.step()
        raise AssertionError("the turn never came")

    async def everyone_moves(self, people, channel=None):
        waiting = {person.id for person in people}
        while waiting:
            if person := self.on_turn(channel):
                waiting.discard(person.id)
            await self.step(channel=channel)

    async def forfeit(self, game, winner, *losers, channel=None, **options):
        """The quickest way to a finished game that counts."""
        await self.begin(game, [winner, *losers], channel, **options)
        await self.everyone_moves([winner, *losers], channel)
        for loser in losers:
            await loser.types(f"{game} leave", channel)

    def _seed_bot(self):
        self.bot.services.tables.dealer = Random(self._seed)
        self.bot.timers.rng = Random(self._seed)
        self.bot.get_cog("Tournaments").tournaments.rng = Random(self._seed)
