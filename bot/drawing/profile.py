"""A player's profile as a picture: for each game, a rating chart, the record and rivals."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.drawing import icons, inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.chart import Plot
from bot.drawing.fonts import Style
from bot.drawing.furniture import felt_table, paper, slab
from bot.drawing.inks import FELTS, TEAL, Felt
from bot.drawing.names import counted, display_name, quoted, tidy
from bot.drawing.picture import ALT_LIMIT, Picture
from bot.drawing.png import still

_WIDTH, _MARGIN, _HEADING, _GAP = 820, 34, 146, 14
_LEFT, _RIGHT = _MARGIN + 22, _WIDTH - _MARGIN - 22
_UNPLAYED, _RECORD, _RIVAL = 170, 330, 42


@dataclass(frozen=True, slots=True)
class Rivalry:
    name: str
    ahead: int
    behind: int
    level: int


@dataclass(frozen=True, slots=True)
class GameProfile:
    title: str
    rating: int | None
    provisional: bool
    ratings: Sequence[int]
    """Oldest first."""
    played: int
    won: int
    shared: int
    drawn: int
    streak: int
    best_streak: int
    computer_played: int
    computer_won: int
    rivals: Sequence[Rivalry]


def profile(name: str, subtitle: str, games: Sequence[GameProfile]) -> Picture:
    subtitle = tidy(subtitle, 80)
    height = _HEADING + sum(_height(game) + _GAP for game in games) + 20
    canvas = felt_table(_WIDTH, height, TEAL)
    canvas.write(display_name(name), _WIDTH / 2, 66, 52, inks.CREAM, room=620, style=Style.NAME)
    canvas.write(subtitle, _WIDTH / 2, 116, 28, TEAL.text, room=620, style=Style.NAME)
    for x in (66, _WIDTH - 66):
        canvas.stamp(icons.icon(icons.rosette, 50), x, 84)
    top = _HEADING
    for index, game in enumerate(games):
        _card(canvas, game, top, FELTS[index % len(FELTS)])
        top += _height(game) + _GAP
    opening = f"Profile of {quoted(name)}. {subtitle}".rstrip(". ") + "."
    return still("profile", canvas, " ".join([opening, *map(_alt, games)])[:ALT_LIMIT])


def _height(game: GameProfile) -> int:
    if not game.played:
        return _UNPLAYED
    return _RECORD + (_RIVAL * len(game.rivals) + 16 if game.rivals else 0)


def _card(canvas: Canvas, game: GameProfile, top: int, felt: Felt) -> None:
    paper(canvas, _MARGIN, top, _WIDTH - 2 * _MARGIN, _height(game))
    canvas.write(game.title, _LEFT, top + 38, 36, felt.base, Align.LEFT, room=330)
    if game.computer_played:
        record = f"won {game.computer_won} of {game.computer_played}"
        width = canvas.write(record, _RIGHT, top + 38, 27, inks.PENCIL, Align.RIGHT, room=300)
        canvas.stamp(icons.icon(icons.robot, 36), _RIGHT - width - 26, top + 36)
    if not game.played:
        slab(canvas, _LEFT, top + 72, _RIGHT - _LEFT, 74, inks.SAND, 16)
        canvas.stamp(icons.icon(icons.trophy, 58), _LEFT + 44, top + 109)
        invitation = (
            "Play with friends to earn a rating."
            if game.computer_played
            else ("No games yet. The first one awaits!")
        )
        canvas.write(invitation, _LEFT + 90, top + 109, 31, inks.OUTLINE, Align.LEFT)
        return
    _rating(canvas, game, top + 72, felt)
    _record(canvas, game, top + 256)
    for row, rival in enumerate(game.rivals):
        _rival(canvas, rival, top + _RECORD + 12 + row * _RIVAL, felt)


def _rating(canvas: Canvas, game: GameProfile, top: int, felt: Felt) -> None:
    slab(canvas, _LEFT, top, 196, 144, felt.base, 16)
    number = "-" if game.rating is None else f"{game.rating}{'?' * game.provisional}"
    canvas.write(number, _LEFT + 98, top + 56, 62, inks.CREAM, room=180)
    word = "unrated" if game.rating is None else "provisional" if game.provisional else "rating"
    canvas.write(word, _LEFT + 98, top + 110, 27, felt.text)
    left, width = _LEFT + 284, _RIGHT - _LEFT - 292
    if not game.ratings:
        canvas.write("The chart starts with a rated game.", left + 176, top + 72, 27, inks.PENCIL)
        return
    low, high = (min(game.ratings) - 10) // 50 * 50, (max(game.ratings) + 59) // 50 * 50
    plot = Plot(canvas, (left, top + 10, width, 124), low, high)
    for value in (low, high):
        plot.rule(value, inks.TAN, dashed=value == high)
        canvas.write(str(value), left - 10, plot.y(value), 24, inks.PENCIL, Align.RIGHT, room=72)
    plot.curve(game.ratings, felt.base, felt.text)


def _record(canvas: Canvas, game: GameProfile, y: int) -> None:
    figures = {
        "played": game.played,
        "won": game.won,
        "shared": game.shared,
        "drawn": game.drawn,
        "streak": game.streak,
        "best": game.best_streak,
    }
    for column, (word, figure) in enumerate(figures.items()):
        x = _LEFT + 54 + column * 120
        width = canvas.write(str(figure), x, y, 42, inks.OUTLINE, room=104)
        canvas.write(word, x, y + 38, 25, inks.PENCIL)
        if word == "streak" and figure > 1:
            canvas.stamp(icons.icon(icons.flame, 34), x + width / 2 + 18, y - 1)


def _rival(canvas: Canvas, rival: Rivalry, y: int, felt: Felt) -> None:
    canvas.fill(_LEFT, y - 21, _RIGHT - _LEFT, 2, inks.SAND)
    canvas.write("vs", _LEFT, y, 25, inks.PENCIL, Align.LEFT)
    name = display_name(rival.name)
    canvas.write(name, _LEFT + 36, y, 27, inks.OUTLINE, Align.LEFT, room=216, style=Style.NAME)
    left, width = _LEFT + 262, 110
    games = max(rival.ahead + rival.level + rival.behind, 1)
    shares = ((games, inks.SAND), (rival.ahead + rival.level, inks.TAN), (rival.ahead, felt.base))
    for count, ink in shares:
        if count:
            slab(canvas, left, y - 8, max(16, width * count // games), 16, ink, 8)
    score = f"{rival.ahead} ahead · {rival.level} level · {rival.behind} behind"
    canvas.write(score, _RIGHT, y, 25, inks.OUTLINE, Align.RIGHT, room=326)


def _alt(game: GameProfile) -> str:
    facts = []
    if game.rating is not None:
        facts.append(f"rating {game.rating}{' (provisional)' * game.provisional}")
    if len(game.ratings) > 1:
        facts.append(f"charted from {game.ratings[0]} to {game.ratings[-1]}")
    if game.played:
        facts.append(
            f"played {game.played}, won {game.won}, shared {game.shared}, drawn {game.drawn}; "
            f"streak {game.streak}, best {game.best_streak}"
        )
    if game.computer_played:
        facts.append(f"won {game.computer_won} of {counted(game.computer_played, 'computer game')}")
    facts += [
        f"vs {quoted(rival.name)} {rival.ahead} ahead, {rival.level} level, {rival.behind} behind"
        for rival in game.rivals
    ]
    return f"{game.title}: {'; '.join(facts) or 'no games yet'}."
