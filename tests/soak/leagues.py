"""A league through the soak's troubles."""

from tests.rigs.loopback.nights import summaries_of
from tests.soak.tournaments import Event


class League(Event):
    """Its players are at all their tables at once, and turn the summary on and off."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._games = self._rng.randint(2, 3)
        self._summaries = {person: set() for person in self.night.people}

    async def _create(self):
        night = self.night
        await night.command(night.organizer, "league", game=night.game, games=self._games, days=28)

    async def _prod(self):
        await super()._prod()
        night, person = self.night, self._rng.choice(self.night.people)
        for each, seen in self._summaries.items():
            seen |= {message.id for message in summaries_of(each, night.channel)}
        pages = [it for it in night.channel.seen_by(person) if it.controls("ff:summary:")]
        if pages and not self._rng.randrange(3):
            self._gremlin.counts["summaries turned on or off"] += 1
            await night.discord.click(person, pages[-1], pages[-1].controls("ff:summary:")[0])
        elif night.card and night.card.controls("ff:mytable:"):
            await night.tap(person, "mytable")

    def _faults(self):
        yield from super()._faults()
        for person, seen in self._summaries.items():
            if len(seen) > 1:
                yield f"{person.name} had {len(seen)} summaries in a day"
