"""The evening's script. A scene is short, since each of its requests replays it five times."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.puzzles.days import day_at
from tests.failing.league import league
from tests.failing.play_scene import play
from tests.failing.players import CONFIRM, PACE, Players
from tests.failing.sitting import StuckError
from tests.failing.weekly import weekly_night
from tests.puzzles.samples import written
from tests.rigs.loopback.nights import CARD, STAY, calls_in, next_lines_in
from tests.rigs.loopback.sights import Sight

TRIES_FOR_A_FIRST_DM = 40


@dataclass(frozen=True)
class Scene:
    play: Callable
    people: int
    strangers: bool = False
    """The bot has never met them. Other people are used again, since it opens DMs slowly."""
    requests: str = ""
    """Only requests whose names begin so are failed."""


async def quartets_by_taps(sitting):
    players = Players(sitting, "quartets")
    await players.start()
    await players.gather()
    await players.look_at_secret(1)
    await players.tap_move(0, {"ask": 1, "color": "red"})
    await players.tap_move(0, {"ask": 2, "color": "red"})
    await players.read_dms()
    await players.end(sitting.moderator, "stop")


async def quartets_typed(sitting):
    players = Players(sitting, "quartets")
    await players.start()
    await players.gather(typed=True)
    await players.ask_for_suggestions(0, "ask", "color")
    await players.type_move(0, {"ask": 2, "color": "red"})
    await players.chat()
    await players.type_move(1, {"ask": 0, "color": "green"})
    await players.read_dms()
    await players.end(sitting.moderator, "stop")


async def befour_by_taps(sitting):
    players = Players(sitting, "befour")
    await players.start()
    await players.gather()
    await players.tap_move(0, "a1")
    await players.chat()
    await players.tap_move(1, "c3")
    await players.read_dms()
    await players.end(sitting.people[1], "leave")


async def befour_typed(sitting):
    players = Players(sitting, "befour")
    await players.start()
    await players.gather(typed=True)
    for number, square in enumerate(("a1", "b1", "c1")):
        await players.type_move(number % 2, square)
    await players.read_dms()
    await players.type_move(1, "d1")


async def thread(sitting):
    """A table is opened in a thread when its channel has one already."""
    players = Players(sitting, "befour")
    sitting.armed = False
    await players.start(sitting.moderator)
    await sitting.pause()
    sitting.armed = True
    await players.start(tables=2)
    await players.gather()
    await players.tap_move(0, "a1")
    await players.read_dms()
    await players.end(sitting.people[1], "leave")


async def tournament(sitting):
    players = await _first_round(sitting, "befour")
    await players.tap_move(0, "a1")
    await players.tap_move(1, "c3")
    await players.read_dms()
    await players.end(sitting.people[1], "leave")

    def is_over():
        cards = calls_in(sitting.channel)
        return cards and cards[-1].controls() == cards[-1].controls(CARD)

    await sitting.step("the podium", is_over)
    await sitting.step("the final places", lambda: _next_line(players))


async def between_rounds(sitting):
    """A player leaves their seat and stays in, during a long break that ends in a cancelling."""
    discord, channel, organizer = sitting.discord, sitting.channel, sitting.moderator
    sitting.armed = False
    players = await _first_round(sitting, "befour", rounds=2)
    await players.read_dms()
    await discord.command(organizer, channel, "tournament break", minutes=15)
    await sitting.step("the break", lambda: "15 minutes" in calls_in(channel)[-1].content)
    await sitting.pause()
    sitting.armed = True
    await players.end(leaver := sitting.people[1], "leave")

    def stay_button():
        return (line := _next_line(players)) and line.controls(STAY)

    async def stay():
        if buttons := stay_button():
            await discord.click(leaver, _next_line(players), buttons[0])

    def question():
        return next((it for it in channel.seen_by(organizer)[::-1] if it.controls(CONFIRM)), None)

    async def cancel():
        if asked := question():
            await discord.click(organizer, asked, asked.controls(CONFIRM)[0])
        else:
            await discord.command(organizer, channel, "tournament cancel")

    await sitting.step("the offer to stay in", stay_button)
    await sitting.step("staying in", lambda: not stay_button(), stay)
    await sitting.step("the question", question, cancel)
    await sitting.step("the last word", lambda: "canceled" in _next_line(players).content, cancel)


def _next_line(players):
    return next(reversed(next_lines_in(players.party.channel)), None)


async def untapped_table(sitting):
    """As after a restart, the bot holds no token for a table that nobody has tapped yet."""
    sitting.armed = False
    players = await _first_round(sitting, "quartets")
    await sitting.pause()
    sitting.armed = True
    with suppress(StuckError):  # Play goes on, and they ask again later.
        await players.look_at_secret(1, tries=1)
    await players.tap_move(0, {"ask": 1, "color": "red"})
    await players.look_at_secret(1)
    await players.read_dms()
    sitting.armed = False
    await players.stop_tournament_table(sitting.moderator)


async def _first_round(sitting, game, rounds=1):
    discord, channel, rows = sitting.discord, sitting.channel, sitting.stage.rows

    def card():
        return next(reversed(calls_in(channel)), None)

    def dealt():
        threads = (each for each in channel.guild.channels if each.parent and calls_in(each))
        return next((each for each in threads if any(map(Sight.of, each.seen_by()))), None)

    async def create():
        if not rows("SELECT 1 FROM tournaments WHERE channel_id = ?", channel.id):
            options = {"game": game, "rounds": rounds, "pace": PACE}
            await discord.command(sitting.moderator, channel, "tournament create", **options)

    async def tap(person, action):
        if card() and (controls := card().controls(f"ff:{action}:")):
            await discord.click(person, card(), controls[0])

    await sitting.step("the card", card, create)
    for person in sitting.people:
        await sitting.step(
            "an entry",
            lambda p=person: card() and p.name in card().content,
            lambda p=person: tap(p, "enter"),
        )
    await sitting.step("the round's table", dealt, lambda: tap(sitting.moderator, "startrounds"))
    await sitting.step("the round's card", lambda: card() and f"<#{dealt().id}>" in card().content)
    seats = (
        "SELECT user_id FROM seats JOIN games ON id = game_id WHERE channel_id = ? ORDER BY seat"
    )
    sitting.people = [discord.users[user_id] for (user_id,) in rows(seats, dealt().id)]
    return Players(sitting, game, dealt())


async def puzzle(sitting):
    """Takes the first move on offer until the puzzle is over, shares it, and tries Another."""
    discord, channel, (person,) = sitting.discord, sitting.channel, sitting.people

    # Stocked, since a puzzle is made only when the machine has nothing else to do.
    rows, record = sitting.stage.rows, written("quartets", 0)
    rows("INSERT OR IGNORE INTO puzzles VALUES (?, 'quartets', ?)", day_at(time.time()), record)
    rows("INSERT INTO puzzle_stock VALUES (NULL, 'quartets', 0, ?)", record)

    async def go_through(what, done, *prefixes):
        def next_tap():
            for screen in reversed(channel.seen_by(person)):
                for prefix in prefixes:
                    if controls := screen.controls(prefix):
                        return screen, controls[0]
            return None

        async def go_on():
            tap = next_tap()
            await (
                discord.click(person, *tap) if tap else discord.command(person, channel, "daily")
            )

        for _ in range(20):
            if done():
                return
            before = next_tap()
            await sitting.step("the next screen", lambda b=before: next_tap() != b or done(), go_on)
        await sitting.step(what, done)

    def tried_another():
        return rows("SELECT 1 FROM extra_puzzles WHERE user_id = ? AND step", person.id)

    moving = ("ff:try:", "ff:narrow:")
    await go_through("the shared result", channel.seen_by, "ff:share:", *moving, "ff:puzzle:")
    await go_through("a try at another", tried_another, *moving, "ff:another:", "ff:extras")


async def first_dms(sitting):
    players = Players(sitting, "befour" if len(sitting.people) == 2 else "quartets")
    await players.start()
    await players.gather()
    await players.read_dms(TRIES_FOR_A_FIRST_DM)
    await players.end(sitting.moderator, "stop")


SCENES = {
    "quartets-taps": Scene(quartets_by_taps, 3),
    "quartets-typed": Scene(quartets_typed, 3),
    "befour-taps": Scene(befour_by_taps, 2),
    "befour-typed": Scene(befour_typed, 2),
    "play": Scene(play, 2),
    "thread": Scene(thread, 2),
    "tournament": Scene(tournament, 2),
    "between-rounds": Scene(between_rounds, 2),
    "league": Scene(league, 2),
    "weekly-night": Scene(weekly_night, 2),
    "untapped-table": Scene(untapped_table, 3),
    "puzzle": Scene(puzzle, 1, strangers=True),
    "first-dms": Scene(first_dms, 2, strangers=True, requests="open_dm"),
}
