"""A weekly night is announced, moved, checked in for and cancelled, and the next takes over."""

from contextlib import suppress

from tests.failing.players import CONFIRM
from tests.failing.sitting import PATIENCE_SECONDS, POLL_SECONDS, StuckError
from tests.rigs.loopback import weeks
from tests.rigs.loopback.nights import calls_in
from tests.rigs.loopback.routes.events import listed_events
from tests.rigs.loopback.waiting import until

PICK = "ff:pickstart:"


async def weekly_night(sitting):
    discord, channel, organizer = sitting.discord, sitting.channel, sitting.moderator
    weeks.prepare(sitting.stage, channel.guild)

    def stored():
        sql = "SELECT name, stage FROM tournaments WHERE channel_id = ? ORDER BY number"
        return sitting.stage.rows(sql, channel.id)

    def card_says(text):
        return lambda: any(text in card.content for card in calls_in(channel)[-1:])

    def is_announced(name):
        line, events = weeks.line_with(channel, "signup"), listed_events(channel.guild)
        listed = [event["name"].startswith(name) for event in events] == [True]
        return listed and line and name in line.content and card_says(name)()

    async def tap(person, action):
        if line := weeks.line_with(channel, action):
            await discord.click(person, line, line.controls()[0])

    async def create():
        if not stored():
            options = {"game": "befour", "rounds": 2, "start": "2d", "name": "Cup", "repeat": True}
            await discord.command(organizer, channel, "tournament create", **options)

    async def move():
        def questions():
            return [it for it in channel.seen_by(organizer) if it.controls(PICK) and it.id > last]

        if stored()[0][0] == "Cup":
            last = max(it.id for it in channel.seen_by(organizer))
            await discord.command(organizer, channel, "tournament edit", name="Final", start="14")
            with suppress(TimeoutError):
                await until(questions, PATIENCE_SECONDS, POLL_SECONDS)
            for asked in questions()[-1:]:
                await discord.click(organizer, asked, asked.controls(PICK)[0])

    async def cancel():
        if stored()[0][1] != "signing_up":
            return
        if asked := [it for it in channel.seen_by(organizer) if it.controls(CONFIRM)]:
            await discord.click(organizer, asked[-1], asked[-1].controls(CONFIRM)[0])
        else:
            await discord.command(organizer, channel, "tournament cancel")

    await sitting.step("the announcement", lambda: is_announced("Cup"), create)
    for person in sitting.people:
        await sitting.step("an entry", card_says(person.name), lambda p=person: tap(p, "signup"))
    await sitting.step("the new time", lambda: is_announced("Final"), move)
    for action in ("cannotcome", "checkin"):
        await sitting.step(f"the line with {action}", lambda a=action: weeks.line_with(channel, a))
    first = sitting.people[0]
    await sitting.step("a check-in", card_says("1 of 2"), lambda: tap(first, "checkin"))
    await sitting.step(
        "a shorter call", lambda: first.mention not in weeks.line_with(channel, "checkin").content
    )
    weeks.hasten_next_night(sitting.stage, channel)
    await sitting.step("the question", lambda: _is_asked(channel, organizer), cancel)
    await sitting.step("the cancelling", lambda: stored()[0][1] == "called_off", cancel)
    await sitting.step("the next ping", lambda: len(weeks.pings_of(channel, weeks.ANNOUNCED)) > 1)
    await sitting.step(
        "the next night", lambda: card_says("Tournament 2")() and is_announced("Final")
    )
    marks = (weeks.ANNOUNCED, weeks.MOVED, weeks.CHECK_IN)
    if (pings := [len(weeks.pings_of(channel, mark)) for mark in marks]) != [2, 1, 1]:
        raise StuckError(f"one ping for each piece of news, not {pings}")


def _is_asked(channel, person):
    return any(it.controls(CONFIRM) for it in channel.seen_by(person))
