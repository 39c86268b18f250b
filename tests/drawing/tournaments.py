"""A tournament's pictures, from the plainest to the most crowded."""

from bot.drawing.tournament import ScoreLine, draw_podium, draw_scoreboard
from tests.drawing.positions import AWKWARD_NAMES, PLAIN_NAMES


def lines(names, ranks, count, going_on=False):
    return [
        ScoreLine(
            ranks[i] if i < len(ranks) else i + 1,
            names[i % len(names)],
            f"{max(0, 9.67 - i / 3):.2f}",
            f"{55.83 - i:.2f}",
            playing=going_on and i % 3 == 1,
        )
        for i in range(count)
    ]


def scoreboard(names, count):
    return lambda say: draw_scoreboard(
        say("befour-title"),
        say("tournament-name-and-round", number=128, round=10, rounds=10),
        lines(names, (1, 2, 2), count, going_on=True),
        (9, 10),
        say,
    )


def podium(names, ranks, count):
    return lambda say: draw_podium(
        say("quartets-title"), say("tournament-name", number=3), lines(names, ranks, count), say
    )


TOURNAMENT_SAMPLES = {
    "scoreboard": scoreboard(PLAIN_NAMES, 24),
    "awkward scoreboard": scoreboard(AWKWARD_NAMES, 200),
    "podium": podium(PLAIN_NAMES, (), 24),
    "shared podium": podium(AWKWARD_NAMES, (1, 1, 3), 3),
    "podium of two": podium(PLAIN_NAMES, (), 2),
}
