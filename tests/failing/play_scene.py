"""The scene of `/play`, from two people who do not know of each other to their game's end."""

from tests.failing.players import Players
from tests.rigs.loopback.sights import LOBBY, PLAYING, answers


async def play(sitting):
    sitting.people.sort(key=lambda person: person.id)  # The oldest account goes first.
    players, (first, second) = Players(sitting, "befour"), sitting.people
    discord, party = sitting.discord, players.party
    elsewhere = discord.add_channel(sitting.channel.guild)

    async def find_table(person, channel, **options):
        """Typed again until it is answered, which must never give a second seat."""
        typed = []

        def is_told():
            return any(reply.controls() for each in typed for reply in answers(each))

        async def ask():
            typed.append(await discord.command(person, channel, "play", **options))

        await sitting.step("a seat", is_told, ask)
        await sitting.step("the seat on show", lambda: party.table and is_shown(person))

    def is_shown(person):
        return person.name in party.table.message.content

    def is_dealt():
        sql = "SELECT 1 FROM games WHERE guild_id = ? AND phase = 'playing'"
        return sitting.stage.rows(sql, sitting.channel.guild.id)

    await find_table(first, sitting.channel)
    await sitting.pause()
    # So that the next /play, and then `begin`, are typed while the table has no message.
    party.shows(LOBBY).message.delete()
    await find_table(second, elsewhere, game="befour")
    await sitting.step("the ping", lambda: [ping.pinged for ping in party.pings] == [(first.id,)])
    await sitting.pause()
    party.shows(LOBBY).message.delete()
    await sitting.step("the deal", is_dealt, lambda: party.command(first, "begin"))
    await sitting.step("the table", lambda: party.shows(PLAYING))
    await players.read_dms()
    await players.end(sitting.moderator, "stop")
