"""Every picture of Color Quartets. Each depends on its arguments alone."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from bot.drawing.animation import Frame, animate
from bot.drawing.icons import emoji_png
from bot.drawing.picture import Nameplate, Picture
from bot.drawing.png import Unencoded, still
from bot.games.quartets.picture import alt
from bot.games.quartets.picture.card_art import MOTIFS
from bot.games.quartets.picture.hand import draw_hand
from bot.games.quartets.picture.posters import draw_banner, draw_rules
from bot.games.quartets.picture.table import draw_table, latest
from bot.games.quartets.picture.turn import draw_turn
from bot.games.quartets.rules import Hand
from bot.games.quartets.view import QuartetsView
from bot.text.language import Language

_ASK_MS = 1400


def table(
    view: QuartetsView, plates: Sequence[Nameplate], winners: Sequence[int] | None, say: Language
) -> Unencoded:
    """`winners` is None while the game runs, and empty if it ended with no winner."""
    words = alt.table(view, plates, winners, latest(view).ask, say)
    return Unencoded("table", draw_table(view, plates, winners, say), words)


def turn(
    view: QuartetsView, plates: Sequence[Nameplate], opened: int | None, say: Language
) -> Picture:
    return still("turn", draw_turn(view, plates, opened, say), alt.turn(view, plates, opened, say))


def hand(view: QuartetsView, say: Language) -> Picture:
    return _hand(view.hand, say)


# A hand is shown in the panel and in the DM, and often again unchanged.
@lru_cache(maxsize=512)
def _hand(held: Hand, say: Language) -> Picture:
    return still("hand", draw_hand(held, say), alt.hand(held, say))


@cache
def rules(say: Language) -> Picture:
    return still("quartets-rules", draw_rules(say), say("alt-quartets-rules"))


@cache
def banner(say: Language) -> Picture:
    return still("quartets", draw_banner(say), say("alt-quartets-banner"))


def replay(
    views: Sequence[QuartetsView],
    plates: Sequence[Nameplate],
    winners: Sequence[int],
    say: Language,
) -> Picture:
    """From revealed views: one for the start, and one after each move."""
    frames = [Frame(partial(draw_table, view, plates, None, say), _ASK_MS) for view in views]
    frames.append(Frame(partial(draw_table, views[-1], plates, winners, say), _ASK_MS))
    return Picture("replay.gif", animate(frames), alt.replay(len(views) - 1, plates, winners, say))


@cache
def emoji() -> dict[str, bytes]:
    return {color.word: emoji_png(motif.drawing) for color, motif in MOTIFS.items()}
