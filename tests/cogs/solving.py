"""Solving the daily puzzles as a person would, from what the screen shows."""

from bot.puzzles import days
from bot.puzzles.puzzle import PUZZLES
from bot.store import puzzles
from tests.puzzles.brute_force import forcing_squares, sure_asks
from tests.puzzles.samples import written
from tests.rigs.club import alt_text, controls, labels

DAY = 86_400
QUARTETS, BEFOUR = "Color Quartets", "BeFOUR You Know"


def today(club):
    return days.day_at(club.bot.services.clock.wall())


async def stock(club):
    """Stores the puzzles of the days around today, so that no test waits for one to be made."""
    for ahead in range(-3, 7):
        for game, grade in zip(PUZZLES, (ahead % 4, 5), strict=True):
            await puzzles.add(club.database, today(club) + ahead, game, written(game, grade))


async def until_midnight(club, plus=0):
    await club.wait(days.start_of(today(club) + 1) - club.bot.services.clock.wall() + plus)


async def open_puzzle(person, title, channel=None):
    await person.types("daily", channel)
    await person.taps(title, person.panel(channel))
    return person.panel(channel)


def right_taps(screen):
    if "Which ask" in alt_text(screen):
        return [(f"Seat {ask['ask'] + 1}", ask["color"]) for ask in sure_asks(alt_text(screen))[0]]
    return [(square[0], square) for square in forcing_squares(alt_text(screen))]


async def move_rightly(person, channel=None):
    for label in right_taps(person.panel(channel))[0]:
        await person.taps(label, person.panel(channel))
    return person.panel(channel)


async def wrong_button(person):
    """Makes a wrong move's first tap, and gives the id of its second."""
    right = {first for first, _ in right_taps(person.panel())}
    first = next(label for label in labels(person.panel(), "narrow") if label not in right)
    await person.taps(first, person.panel())
    return controls(person.panel(), "try")[0].custom_id


async def move_wrongly(person):
    button = await wrong_button(person)
    await person.actor.click(person.panel(), custom_id=button)
    return person.panel()


async def lose(person):
    """The puzzle that is on screen."""
    while "Not solved" not in (screen := await move_wrongly(person)).content:
        if "Try again" in labels(screen):
            await person.taps("Try again", screen)
    return screen


async def solve(person, title=QUARTETS, channel=None):
    await open_puzzle(person, title, channel)
    return await finish(person, channel)


async def solve_in_dm(person):
    user = person.actor.user

    def screen():
        return user.dm_channel.history(viewer=user)[-1]

    await user.slash("daily")
    await user.click(screen(), label=QUARTETS)
    for label in right_taps(screen())[0]:
        await user.click(screen(), label=label)
    return screen()


async def tap_ids(person, message, *ids):
    """All at once, whether or not the message still has them."""
    for custom_id in ids:
        person.club.env.app(person.actor).click(message.id, custom_id)
    await person.club.env.settle()


async def finish(person, channel=None):
    """Solves the puzzle that is on screen."""
    screen = person.panel(channel)
    while controls(screen, "narrow"):
        screen = await move_rightly(person, channel)
    assert "Solved!" in screen.content
    return screen
