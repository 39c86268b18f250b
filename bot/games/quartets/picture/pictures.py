"""Every picture of Color Quartets. Each depends on its arguments alone."""

from collections.abc import Sequence
from functools import cache, partial

from bot.drawing.animation import Frame, animate
from bot.drawing.icons import emoji_png
from bot.drawing.picture import Nameplate, Picture
from bot.drawing.png import still
from bot.games.quartets.picture import alt
from bot.games.quartets.picture.card_art import MOTIFS
from bot.games.quartets.picture.hand import draw_hand
from bot.games.quartets.picture.posters import draw_banner, draw_rules
from bot.games.quartets.picture.table import draw_table, latest
from bot.games.quartets.view import QuartetsView

_ASK_MS = 1400


def table(
    view: QuartetsView, plates: Sequence[Nameplate], winners: Sequence[int] | None = None
) -> Picture:
    """`winners` is None while the game runs, and empty if it ended with no winner."""
    words = alt.table(view, plates, winners, latest(view).ask)
    return still("table", draw_table(view, plates, winners), words)


def hand(view: QuartetsView) -> Picture:
    return still("hand", draw_hand(view.hand), alt.hand(view.hand))


@cache
def rules() -> Picture:
    return still("quartets-rules", draw_rules(), alt.RULES)


@cache
def banner() -> Picture:
    return still("quartets", draw_banner(), alt.BANNER)


def replay(
    views: Sequence[QuartetsView], plates: Sequence[Nameplate], winners: Sequence[int]
) -> Picture:
    """From revealed views: one for the start, and one after each move."""
    frames = [Frame(partial(draw_table, view, plates, None), _ASK_MS) for view in views]
    frames.append(Frame(partial(draw_table, views[-1], plates, winners), _ASK_MS))
    return Picture("replay.gif", animate(frames), alt.replay(len(views) - 1, plates, winners))


def emoji() -> dict[str, bytes]:
    return {color.word: emoji_png(motif.drawing) for color, motif in MOTIFS.items()}
