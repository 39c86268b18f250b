"""A review in words: one move that mattered, and how easy each color was to guess."""

from statistics import fmean

from bot.games.befour import in_words
from bot.games.befour.board import COLORS, square_name
from bot.games.befour.computer.moments import Moment
from bot.games.befour.computer.review import Guessability
from bot.games.befour.text import token
from bot.games.befour.view import BefourView
from bot.games.presentation import Telling
from bot.text.language import Language


def moment(found: Moment, view: BefourView, say: Language, *, pictured: bool = True) -> str:
    """`view` is the player's own, from just before the move."""
    assert view.token is not None
    assert view.color is not None
    why, made, better = found.lesson, square_name(found.made), square_name(found.better)
    details = {"made": made, "better": better, "color": token(why.color, say)}
    reason = [say(f"befour-lesson-{why.point}", **details)]
    if why.color is not view.color and view.seats < len(COLORS):
        reason.append(say("befour-lesson-maybe-rival"))
    told = say("befour-moment", number=found.number + 1, token=token(view.token, say), **details)
    lines = [told, " ".join(reason)]
    if not pictured:
        lines.append(say("befour-moment-board", color=token(view.color, say)))
        lines += in_words.rows(view.board, say)
    return "\n".join((*lines, f"-# {say('befour-moment-note')}"))


def guessability(
    found: Guessability, view: BefourView, telling: Telling, *, pictured: bool = True
) -> str:
    assert view.all_colors is not None
    say = telling.say
    lines = [f"**{say('befour-review-heading')}**"]
    if not pictured:
        for seat, color in enumerate(view.all_colors):
            whose = {"name": telling.names[seat], "color": token(color, say)}
            percent = round(100 * fmean(found.curves[seat]))
            lines.append(say("befour-review-seat", percent=percent, **whose))
    if found.best_bluffer is not None:
        lines.append(say("befour-review-bluffer", name=telling.names[found.best_bluffer]))
    lines.append(f"-# {say('befour-review-note')}")
    if telling.covered:
        lines.append(f"-# {say('befour-review-covered')}")
    return "\n".join(lines)
