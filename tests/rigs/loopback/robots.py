"""People at one table, who play at random from what they see, in any language."""

from dataclasses import dataclass

from tests.rigs.loopback.interactions import Interaction
from tests.rigs.loopback.messages import Message
from tests.rigs.loopback.sights import (
    LOBBY,
    OVER,
    PLAYING,
    Sight,
    answers,
    is_ping,
    is_summary,
    written_move,
)
from tests.rigs.loopback.waiting import PATIENCE
from tests.rigs.loopback.world import User


class ThwartedError(Exception):
    """The bot refused, or did not answer."""


@dataclass
class Choice:
    """A move that is ready to be sent: a button on a panel, or else a command."""

    person: User
    table: Sight
    written: object
    """As it would stand in the game's record."""
    panel: Message | None = None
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
    def pings(self):
        return [message for message in self.channel.seen_by() if is_ping(message)]

    def panels(self, person):
        """Their private messages that show a secret or offer a move."""
        own = [message for message in self.channel.messages.values() if message.viewer is person]
        return [message for message in own if message.attachments or message.controls("ff:play:")]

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
        await _answered(self.command(self.people[0], "start", **options))
        await self.until(lambda: self.shows(LOBBY))
        return self

    async def join(self, person):
        await self.tap(person, "join")
        await self.until(lambda: self.table and person.name in self.table.message.content)

    async def begin(self):
        await self.tap(self.people[0], "begin")
        while True:
            await self.until(lambda: self.shows(PLAYING) or self._asked())
            if self.shows(PLAYING):
                return
            for person in self._asked()[:1]:
                await self.tap(person, "join")
                await self.until(lambda person=person: person not in self._asked())

    def _asked(self):
        """Those of whom the lobby asks whether they are still there."""
        lobby = self.shows(LOBBY)
        return [person for person in self.people if lobby and lobby.asks_after(person)]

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
        """An extra turn goes on in the panel, and any other begins at the table."""
        person, table = self.on_turn, self.table
        plays = f"ff:play:{table.ref}:{table.move_number}:"
        opens = f"ff:open:{table.ref}:{table.move_number}:"
        panels = [each for each in self.panels(person) if each.author is table.message.author]
        panel = next((each for each in panels if each.controls(opens)), None)
        if panel is None or not panel.controls(plays):
            opening = await _answered(self.tap(person, "open", panel))
            panel = (await self.until(lambda: answers(opening)))[-1]
        if not panel.controls(plays):
            raise ThwartedError(panel.content)
        control = self.rng.choice(panel.controls(plays))
        return Choice(person, table, written_move(self.game, panel, control), panel, control)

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
        if choice.panel:
            return await self.discord.click(choice.person, choice.panel, choice.control)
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
        sent = await self.send(choice)
        await self.shown(choice)
        await sent.answered()
        return choice

    async def secret_of(self, person):
        """Its alt text, as they are shown it on asking."""
        subcommand = "hand" if self.game == "quartets" else "color"
        asking = await _answered(self.command(person, subcommand))
        reply = (await self.until(lambda: answers(asking)))[-1]
        if not reply.attachments:
            raise ThwartedError(reply.content)
        return reply.alt_text

    def dms_of(self, person):
        """Those that lead to this channel."""
        seen = person.dm.seen_by() if person.dm else []
        return [dm for dm in seen if f"<#{self.channel.id}>" in dm.content and not is_summary(dm)]

    def dm_shows(self, person, secret):
        """On their own turn, the picture that begins with their secret goes on to the table."""
        shown = [dm.alt_text for dm in self.dms_of(person)]
        return len(shown) == 1 and bool(shown[0]) and secret.startswith(shown[0])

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
