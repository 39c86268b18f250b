"""A league in the simulated server."""

import re

from tests.cogs.test_tournament import Night
from tests.rigs.club import answer


class League(Night):
    async def create(self, game="befour", games=3, players=4, days=28, **options):
        club = self.club
        club.people += [club.person(f"Player {n}") for n in range(len(club.people), players)]
        created = await self.organizer.types(
            "tournament league", game=game, games=games, days=days, **options
        )
        for person in club.people[:players]:
            await person.presses("enter", self.card)
        await club.wait(2)
        return answer(created)

    async def own_tables(self, person):
        return answer(await person.presses("mytable", self.card))

    async def choose_summary(self, person):
        return answer(await person.presses("summary", await self.own_tables(person)))

    async def turns_of(self, person):
        return [it.thread for it in await self.tables() if self.club.on_turn(it.thread) is person]

    def pings_of(self, person):
        posts = (post for it in self.threads for post in self.club.env.backend.public_posts(it.id))
        return [post for post in posts if person.id in post.pinged]


def summaries(person):
    return [message for message in person.dms() if message.content.startswith("📬")]


def linked_channels(message):
    rows = getattr(message, "message", message).components
    return [int(it.url.rpartition("/")[2]) for row in rows for it in row.children if it.url]


def mentioned_channels(message):
    return [int(found) for found in re.findall(r"<#(\d+)>", message.content)]
