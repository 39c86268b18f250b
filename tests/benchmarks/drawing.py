"""What a picture costs, beside a peer's and a plain Pillow baseline from the same run.

Run it with `python -m tests.benchmarks.drawing`. The peer needs the `bench` extra.
"""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib.util import find_spec
from inspect import unwrap
from io import BytesIO
from statistics import fmean, median
from time import thread_time

from PIL import Image, ImageDraw

from bot.drawing.picture import Nameplate, Picture
from bot.games.befour import view as befour_view
from bot.games.befour.board import SIDE, Board
from bot.games.befour.picture.token_art import LOOKS
from bot.games.quartets import view as quartets_view
from bot.games.quartets.picture import pictures as quartets
from tests.drawing import positions
from tests.drawing.positions import ENGLISH, board_picture, table_picture

_GAMES, _SAMPLES, _SLOW_SAMPLES = 24, 300, 40
_NAMES = (*positions.PLAIN_NAMES * 4, *positions.AWKWARD_NAMES)


def measure() -> dict[str, float]:
    """Mean milliseconds of CPU for drawing, encoding and alt text, and median kilobytes.

    `cold` means that every name is new to the caches. `peer_ms` and the speed-ups are
    missing if `discord-games` is not installed.
    """
    rng = random.Random(0)
    deals = [s for n in range(_GAMES) for s in positions.quartets_game(3 + n % 4, n)[:-1]]
    plays = [s for n in range(_GAMES) for s in positions.befour_game(2 + n % 3, n)[:-1]]
    deals, plays = rng.sample(deals, _SAMPLES), rng.sample(plays, _SAMPLES)

    tables = [
        partial(
            table_picture,
            quartets_view.view_of(deal, None),
            _plates(len(deal.hands), rng),
            None,
            ENGLISH,
        )
        for deal in deals
    ]
    boards = [
        partial(
            board_picture,
            befour_view.view_of(play, None),
            _plates(len(play.colors), rng),
            None,
            ENGLISH,
        )
        for play in plays
    ]
    # Each hand is drawn, and none comes from the cache.
    hands = [partial(unwrap(quartets._hand), deal.hands[deal.turn], ENGLISH) for deal in deals]
    figures: dict[str, float] = {}
    for kind, calls in (("table", tables), ("board", boards), ("hand", hands)):
        figures[f"{kind}_kb"] = median(len(call().data) for call in calls) / 1000
        figures[f"{kind}_ms"] = _mean_ms(calls)
    figures["table_cold_ms"] = _mean_ms(map(_with_new_names, tables))
    figures["board_cold_ms"] = _mean_ms(map(_with_new_names, boards))
    figures["baseline_ms"] = _mean_ms(
        partial(_plain_board, play.board) for play in plays[:_SLOW_SAMPLES]
    )
    if find_spec("discord_games"):
        figures["peer_ms"] = _mean_ms(_battleship(rng) for _ in range(_SLOW_SAMPLES))
        for kind in ("table", "board", "hand"):
            figures[f"{kind}_speedup"] = figures["peer_ms"] / figures[f"{kind}_ms"]
    return figures


def _mean_ms(calls: Iterable[Callable[[], object]]) -> float:
    seconds = []
    for call in calls:
        start = thread_time()
        call()
        seconds.append(thread_time() - start)
    return 1000 * fmean(seconds)


def _plates(seats: int, rng: random.Random) -> Sequence[Nameplate]:
    return positions.plates(rng.sample(_NAMES, seats))


def _with_new_names(call: partial[Picture]) -> partial[Picture]:
    view, plates, *rest = call.args
    names = [f"{plate.name[:26]} {random.randrange(10**5)}" for plate in plates]
    return partial(call.func, view, positions.plates(names), *rest)


def _plain_board(board: Board) -> None:
    """An 800 by 900 board of flat discs, with no smoothing, saved with Pillow's defaults."""
    image = Image.new("RGB", (800, 900), "teal")
    draw = ImageDraw.Draw(image)
    for square, token in enumerate(board):
        x, y = 48 + square % SIDE * 88, 148 + square // SIDE * 88
        draw.rounded_rectangle((x, y, x + 82, y + 82), 12, "wheat")
        if token is not None:
            draw.ellipse((x + 5, y + 5, x + 77, y + 77), LOOKS[token].hue.base, "black", 3)
    image.save(BytesIO(), "PNG")


def _battleship(rng: random.Random) -> Callable[[], object]:
    from discord_games.battleship import Board as Sea

    sea = Sea(None)
    for shot in rng.sample([(x, y) for x in range(1, 11) for y in range(1, 11)], 30):
        (sea.op_hits if sea.get_ship(shot) else sea.op_misses).append(shot)
    # Unwrapped, it runs in this thread and not in an executor.
    return partial(unwrap(Sea.to_image), sea)


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:16}{figure:8.2f}")
