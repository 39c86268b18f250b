"""An organizer and a crowd at a tournament, who go by its card and its threads, in any language."""

from random import Random

from tests.rigs.loopback.permissions import FOR_EVERYONE, MANAGE_EVENTS
from tests.rigs.loopback.robots import Party
from tests.rigs.loopback.sights import Sight, is_summary
from tests.rigs.loopback.waiting import until

CARD, NEXT_LINE, STAY = "ff:scores:", "ff:myscore:", "ff:stayin:"


def calls_in(thread):
    return [message for message in thread.seen_by() if message.controls(CARD)]


def next_lines_in(thread):
    return [message for message in thread.seen_by() if message.controls(NEXT_LINE)]


def summaries_of(person, channel):
    """Those of that channel's league."""
    seen = person.dm.seen_by() if person.dm else []
    return [dm for dm in seen if is_summary(dm) and f"<#{channel.id}>" in dm.content]


class Night:
    def __init__(self, discord, guild, game, people):
        """`people` is how many, or who."""
        self.discord = discord
        self.channel = discord.add_channel(guild)
        self.game = game
        self.people = (
            people if isinstance(people, list) else [discord.add_user() for _ in range(people)]
        )
        self.organizer = discord.add_user(permissions=FOR_EVERYONE | MANAGE_EVENTS)

    @property
    def cards(self):
        return calls_in(self.channel)

    @property
    def card(self):
        return next(reversed(self.cards), None)

    @property
    def threads(self):
        return [each for each in self.channel.guild.channels if each.parent is self.channel]

    @property
    def dealt(self):
        """The threads in which players have been called, and a table shown."""
        return [
            thread
            for thread in self.threads
            if calls_in(thread) and any(map(Sight.of, thread.messages.values()))
        ]

    @property
    def is_over(self):
        return self.card is not None and len(self.card.controls()) == 1

    def party_in(self, thread):
        called = [each for each in self.people if each.mention in calls_in(thread)[0].content]
        return Party(self.discord, thread, self.game, called, Random(thread.name))

    async def command(self, person, subcommand, **options):
        return await self.discord.command(
            person, self.channel, f"tournament {subcommand}", **options
        )

    async def tap(self, person, action):
        card = self.card
        return await self.discord.click(person, card, card.controls(f"ff:{action}:")[0])

    async def open(self, rounds, **options):
        await self.command(self.organizer, "create", game=self.game, rounds=rounds, **options)
        await until(lambda: self.card)
        for person in self.people:
            assert await (await self.tap(person, "enter")).answered()
        return self

    async def begin(self):
        return await self.tap(self.organizer, "startrounds")

    async def parties(self, count):
        """Once there have been so many tables in all."""
        await until(lambda: len(self.dealt) >= count, every=0.05)
        return [self.party_in(thread) for thread in self.dealt]
