"""People at one table, who play at random from what they see."""

import re
from dataclasses import dataclass

from tests.rigs.loopback.interactions import Interaction
from tests.rigs.loopback.messages import Message
from tests.rigs.loopback.waiting import PATIENCE
from tests.rigs.loopback.world import User

LOBBY, PLAYING, OVER = "ff:join:", "ff:secret:", "ff:rematch:"


class ThwartedError(Exception):
    """The bot refused, or did not answer."""


@dataclass(frozen=True)
class Sight:
    """A table message, as it stood at one moment."""

    message: Message
    phase: str
    table_id: int
    move_number: int

    @classmethod
    def of(cls, message):
        if message.viewer is None:
            for control in message.controls():
                if found := re.fullmatch(rf"({LOBBY}|{PLAYING}|{OVER})(\d+):(\d+)", control):
                    return cls(message, found[1], int(found[2]), int(found[3]))
        return None


@dataclass
class Choice:
    """A move that is ready to be sent: a button on a picker, or else a command."""

    person: User
    table: Sight
    written: object
    """As it would stand in the game's record."""
    picker: Message | None = None
    control: str | None = None
    options: dict | None = None


class Party:
    def __init__(self, discord, channel, game, people, rng):
        self.discord = discord
        self.channel = channel
        self.game = game
        self.people = people
        self.rng = rng
        self.patience = PATIENCE

    @property
    def tables(self):
        return [sight for sight in map(Sight.of, self.channel.messages.values()) if sight]

    @property
    def table(self):
        return next(filter(None, map(Sight.of, reversed(self.channel.messages.values()))), None)

    @property
    def on_turn(self):
        table = self.table
        if table is None or not table.message.controls("ff:open:"):
            return None
        return next(person for person in self.people if person.mention in table.message.content)

    def shows(self, phase):
        table = self.table
        return table if table and table.phase == phase else None

    async def until(self, condition):
        return await self.channel.until(condition, self.patience)

    async def command(self, person, subcommand, **options):
        name = f"{self.game} {subcommand}"
        return await self.discord.command(person, self.channel, name, **options)

    async def tap(self, person, action, message=None):
        message = message or self.table.message
        control = self.rng.choice(message.controls(f"ff:{action}:"))
        return await self.discord.click(person, message, control)

    async def open(self, **options):
        await self.command(self.people[0], "start", **options)
        await self.until(lambda: self.shows(LOBBY))
        return self

    async def join(self, person):
        await self.tap(person, "join")
        await self.until(lambda: person.name in self.table.message.content)

    async def begin(self):
        await self.tap(self.people[0], "begin")
        await self.until(lambda: self.shows(PLAYING))

    async def start(self, **options):
        await self.open(**options)
        for person in self.people[1:]:
            await self.join(person)
        await self.begin()
        return self

    async def next_turn(self):
        """The person who must move, once the computers have. None at the end."""
        await self.until(lambda: self.on_turn or self.shows(OVER))
        return self.on_turn

    async def choose_by_taps(self):
        person, table = self.on_turn, self.table
        opening = await _answered(self.tap(person, "open"))
        await self.until(lambda: any("Hold on" not in reply.content for reply in opening.replies))
        picker = opening.replies[-1]
        buttons = [button for row in picker.components for button in row["components"]]
        if not buttons:
            raise ThwartedError(picker.content)
        button = self.rng.choice(buttons)
        written = button["label"].split()[0].lower()
        if self.game == "quartets":
            written = {"ask": int(button["custom_id"].split(":")[4]), "color": written}
        return Choice(person, table, written, picker, button["custom_id"])

    async def choose_by_typing(self):
        person, table = self.on_turn, self.table
        if self.game == "befour":
            square = await self._suggested(person, "place", "square")
            return Choice(person, table, square, options={"square": square})
        player = await self._suggested(person, "ask", "player")
        color = await self._suggested(person, "ask", "color")
        written = {"ask": int(player.split()[-1]) - 1, "color": color}
        return Choice(person, table, written, options={"player": player, "color": color})

    async def send(self, choice) -> Interaction:
        if choice.picker:
            return await self.discord.click(choice.person, choice.picker, choice.control)
        subcommand = "place" if self.game == "befour" else "ask"
        return await self.command(choice.person, subcommand, **choice.options)

    async def shown(self, choice):
        """The first table that tells of this move."""

        def moved_on():
            table = self.table
            if table and (table.phase == OVER or table.move_number > choice.table.move_number):
                return table
            return None

        return await self.until(moved_on)

    async def move(self, *, typed=False):
        await self.next_turn()
        choice = await (self.choose_by_typing() if typed else self.choose_by_taps())
        await self.send(choice)
        await self.shown(choice)
        return choice

    async def play_out(self):
        while await self.next_turn():
            await self.move(typed=self.rng.random() < 0.5)

    async def _suggested(self, person, subcommand, option):
        asking = await _answered(self.command(person, subcommand, focused=option, **{option: ""}))
        if not asking.choices:
            raise ThwartedError(f"no suggestion for {option}")
        return self.rng.choice(asking.choices)["value"]


async def _answered(sending):
    interaction = await sending
    if not await interaction.answered():
        raise ThwartedError("no answer within 3 s")
    return interaction
