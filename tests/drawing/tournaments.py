"""A tournament's pictures, from the plainest to the most crowded."""

from bot.drawing.inks import PLUM, TEAL
from bot.drawing.tournament import Board, ScoreLine, draw_podium, draw_scoreboard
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
    def draw(say):
        subtitle = say("tournament-name-and-round", number=128, round=10, rounds=10)
        scored = lines(names, (1, 2, 2), count, going_on=True)
        board = Board(say("befour-title"), subtitle, PLUM, scored, max(count, 24))
        return draw_scoreboard(board, 9, 10, say)

    return draw


def podium(names, ranks, count):
    def draw(say):
        title, subtitle = say("quartets-title"), say("tournament-name", number=3)
        return draw_podium(Board(title, subtitle, TEAL, lines(names, ranks, count), count), say)

    return draw


TOURNAMENT_SAMPLES = {
    "scoreboard": scoreboard(PLAIN_NAMES, 24),
    "awkward scoreboard": scoreboard(AWKWARD_NAMES, 200),
    "empty scoreboard": scoreboard(PLAIN_NAMES, 0),
    "podium": podium(PLAIN_NAMES, (), 24),
    "shared podium": podium(AWKWARD_NAMES, (1, 1, 3, 4, 4, 4), 9),
    "podium of two": podium(PLAIN_NAMES, (), 2),
}
