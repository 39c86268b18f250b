"""A league of two people with two games each. One takes the summary, and later leaves."""

from tests.failing.players import Players
from tests.rigs.loopback.nights import CARD, calls_in, summaries_of
from tests.rigs.loopback.sights import Sight


async def league(sitting):
    discord, channel, rows = sitting.discord, sitting.channel, sitting.stage.rows

    def card():
        return next(reversed(calls_in(channel)), None)

    def dealt():
        threads = (each for each in channel.guild.channels if each.parent and calls_in(each))
        return [each for each in threads if any(map(Sight.of, each.seen_by()))]

    def offer(person, prefix):
        """The newest such control that they can see in the channel."""
        seen = reversed(channel.seen_by(person))
        return next(((it, control) for it in seen for control in it.controls(prefix)), None)

    async def tap(person, *prefixes):
        """The first of these that is on offer."""
        if found := next(filter(None, (offer(person, it) for it in prefixes)), None):
            await discord.click(person, *found)

    async def create():
        if not rows("SELECT 1 FROM tournaments WHERE channel_id = ?", channel.id):
            options = {"game": "befour", "games": 2, "days": 28}
            await discord.command(sitting.moderator, channel, "tournament league", **options)

    await sitting.step("the card", card, create)
    for person in sitting.people:
        await sitting.step(
            "an entry",
            lambda p=person: card() and p.name in card().content,
            lambda p=person: tap(p, "ff:enter:"),
        )
    await sitting.step(
        "both tables", lambda: len(dealt()) == 2, lambda: tap(sitting.moderator, "ff:startrounds:")
    )
    await sitting.step(
        "the league's card",
        lambda: card() and all(f"<#{it.id}>" in card().content for it in dealt()),
    )
    ((league_id,),) = rows("SELECT id FROM tournaments WHERE channel_id = ?", channel.id)
    seats = "SELECT user_id, channel_id FROM seats JOIN games ON id = game_id WHERE booking = ?"
    seated = rows(f"{seats} ORDER BY seat", f"{league_id}:1:1")
    sitting.people = [discord.users[user_id] for user_id, _ in seated]
    players, second = Players(sitting, "befour", discord.channels[seated[0][1]]), sitting.people[1]

    await sitting.step(
        "their tables", lambda: offer(second, "ff:tablepage:"), lambda: tap(second, "ff:mytable:")
    )
    await sitting.step(
        "one summary",
        lambda: len(summaries_of(second, channel)) == 1,
        lambda: tap(second, f"ff:summary:{league_id}:1"),
    )
    await players.tap_move(0, "a1")
    await players.tap_move(1, "c3")
    await players.read_dms()
    confirm = f"ff:leaveleague:{league_id}:1"
    await sitting.step(
        "the question", lambda: offer(second, confirm), lambda: tap(second, "ff:withdraw:")
    )
    await sitting.step(
        "the podium",
        lambda: card() and card().controls() == card().controls(CARD),
        lambda: tap(second, confirm),
    )
