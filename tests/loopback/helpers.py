"""What several of these tests wait for."""

from tests.rigs.loopback.waiting import until


def in_channel(party, *routes):
    return lambda request: request.channel is party.channel and request.route in routes


def dms(person):
    return person.dm.seen_by() if person.dm else []


async def dms_are_current(party):
    """Waits until each person's one DM shows what they are told on asking."""
    for person in party.people:
        asking = await party.command(person, "hand" if party.game == "quartets" else "color")
        reply = await until(lambda asking=asking: [r for r in asking.replies if r.attachments])
        secret = [reply[0].alt_text]
        await until(lambda p=person, secret=secret: [dm.alt_text for dm in dms(p)] == secret)


async def refusal(interaction):
    """The private answer, once it is more than a request to hold on."""

    def said():
        return [r.content for r in interaction.private_replies if "Hold on" not in r.content]

    return (await interaction.channel.until(said))[0]


async def only_refusal(*interactions):
    """Of some interactions that raced, the one that lost, and what it was told."""
    for interaction in interactions:
        assert await interaction.answered()

    def losers():
        return [
            (interaction, reply.content)
            for interaction in interactions
            for reply in interaction.private_replies
            if "Hold on" not in reply.content
        ]

    (loser,) = await until(losers)
    return loser
