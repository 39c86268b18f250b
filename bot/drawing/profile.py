"""A player's profile as a picture: a card for each game's season, and cards for all time."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.drawing import icons, inks
from bot.drawing.alt_text import fitted, quoted
from bot.drawing.canvas import Align, Canvas
from bot.drawing.chart import Plot
from bot.drawing.fonts import Style
from bot.drawing.inks import FELTS, TEAL, Felt
from bot.drawing.panels import felt_table, paper, slab
from bot.drawing.picture import Picture
from bot.drawing.png import still
from bot.drawing.profile_facts import Note, Profile, Rivalry, SeasonCard
from bot.drawing.standings import count_headings
from bot.games.base import Level
from bot.text.language import Language
from bot.text.names import tidy

_WIDTH, _MARGIN, _HEADING, _GAP = 820, 34, 146, 14
_LEFT, _RIGHT = _MARGIN + 22, _WIDTH - _MARGIN - 22
_UNPLAYED, _RECORD, _RIVAL = 170, 330, 42
_LEVELS, _LINE, _PADDING = 112, 50, 14
_LEVELS_X = (418, 556, 694)


def draw_profile(profile: Profile, say: Language) -> Picture:
    cards = [
        (_height(game), partial(_season, game=game, felt=FELTS[index % len(FELTS)]))
        for index, game in enumerate(profile.games)
    ]
    if scores := profile.against_computers:
        cards.append((_LEVELS + _LINE * len(scores) + _PADDING, partial(_computers, scores=scores)))
    if notes := profile.notes:
        cards.append((_LINE * len(notes) + 2 * _PADDING, partial(_notes, notes=notes)))
    canvas = felt_table(_WIDTH, _HEADING + sum(height + _GAP for height, _ in cards) + 20, TEAL)
    name, subtitle = tidy(profile.name), profile.subtitle
    y = 66 if subtitle else 84
    canvas.write(name, _WIDTH / 2, y, 52, inks.CREAM, room=620, style=Style.NAME)
    canvas.write(subtitle, _WIDTH / 2, 116, 28, TEAL.text, room=620, say=say)
    for x in (66, _WIDTH - 66):
        canvas.stamp(icons.icon(icons.rosette, 50), x, 84)
    top = _HEADING
    for height, draw in cards:
        paper(canvas, _MARGIN, top, _WIDTH - 2 * _MARGIN, height)
        draw(canvas, top, say)
        top += height + _GAP
    return still("profile", canvas, _alt(profile, say))


def _height(game: SeasonCard) -> int:
    if not game.standing.played:
        return _UNPLAYED
    return _RECORD + (_RIVAL * len(game.rivals) + 16 if game.rivals else 0)


def _season(canvas: Canvas, top: int, say: Language, game: SeasonCard, felt: Felt) -> None:
    write = partial(canvas.write, say=say)
    canvas.write(game.title, _LEFT, top + 38, 36, felt.base, Align.LEFT, room=330)
    if unrated := game.unrated_told(say):
        write(unrated, _RIGHT, top + 38, 27, inks.PENCIL, Align.RIGHT, room=370)
    if not game.standing.played:
        slab(canvas, _LEFT, top + 72, _RIGHT - _LEFT, 74, inks.SAND, 16)
        canvas.stamp(icons.icon(icons.trophy, 58), _LEFT + 44, top + 109)
        told = game.told(say)
        write(told, _LEFT + 90, top + 109, 31, inks.OUTLINE, Align.LEFT, room=600, height=70)
        return
    _rating(canvas, top + 72, say, game, felt)
    _record(canvas, top + 256, say, game)
    for row, rival in enumerate(game.rivals):
        _rival(canvas, top + _RECORD + 12 + row * _RIVAL, say, rival, felt)


def _rating(canvas: Canvas, top: int, say: Language, game: SeasonCard, felt: Felt) -> None:
    slab(canvas, _LEFT, top, 196, 144, felt.base, 16)
    canvas.write(game.rating, _LEFT + 98, top + 56, 62, inks.CREAM, room=180)
    settling = game.standing.provisional
    word = say("profile-picture-provisional") if settling else say("standings-picture-rating")
    canvas.write(word, _LEFT + 98, top + 110, 27, felt.text, room=184, say=say)
    left, width = _LEFT + 284, _RIGHT - _LEFT - 292
    low, high = (min(game.ratings) - 10) // 50 * 50, (max(game.ratings) + 59) // 50 * 50
    plot = Plot(canvas, (left, top + 10, width, 124), low, high)
    for value in (low, high):
        plot.rule(value, inks.TAN, dashed=value == high)
        canvas.write(str(value), left - 10, plot.y(value), 24, inks.PENCIL, Align.RIGHT, room=72)
    plot.curve(game.ratings, felt.base, felt.text)


def _record(canvas: Canvas, y: int, say: Language, game: SeasonCard) -> None:
    own = game.standing
    figures = (own.played, own.won, own.shared, own.drawn, own.streak, own.best_streak)
    words = (*count_headings(say), say("standings-picture-streak"), say("standings-picture-best"))
    for column, (figure, word) in enumerate(zip(figures, words, strict=True)):
        x = _LEFT + 54 + column * 120
        width = canvas.write(str(figure), x, y, 42, inks.OUTLINE, room=104)
        canvas.write(word, x, y + 38, 25, inks.PENCIL, room=114, say=say)
        if column == len(count_headings(say)) and own.streak > 1:
            canvas.stamp(icons.icon(icons.flame, 34), x + width / 2 + 18, y - 1)


def _rival(canvas: Canvas, y: int, say: Language, rival: Rivalry, felt: Felt) -> None:
    canvas.fill(_LEFT, y - 21, _RIGHT - _LEFT, 2, inks.SAND)
    name = tidy(rival.name)
    canvas.write(name, _LEFT, y, 27, inks.OUTLINE, Align.LEFT, room=226, style=Style.NAME)
    left, width = _LEFT + 236, 110
    games = max(rival.ahead + rival.level + rival.behind, 1)
    shares = ((games, inks.SAND), (rival.ahead + rival.level, inks.TAN), (rival.ahead, felt.base))
    for count, ink in shares:
        if count:
            slab(canvas, left, y - 8, max(16, width * count // games), 16, ink, 8)
    score = say("profile-picture-rivalry", **rival.counts)
    canvas.write(score, _RIGHT, y, 25, inks.OUTLINE, Align.RIGHT, room=352, say=say)


def _computers(
    canvas: Canvas, top: int, say: Language, scores: Mapping[str, Mapping[Level, str]]
) -> None:
    write = partial(canvas.write, say=say)
    canvas.stamp(icons.icon(icons.robot, 44), _LEFT + 22, top + 38)
    write(say("profile-computers"), _LEFT + 56, top + 40, 34, TEAL.base, Align.LEFT, room=650)
    for level, x in zip(Level, _LEVELS_X, strict=True):
        write(say(f"level-{level}-choice"), x, top + 90, 25, inks.PENCIL, room=130)
    for row, (title, by_level) in enumerate(scores.items()):
        y = top + _LEVELS + row * _LINE + _LINE // 2
        canvas.fill(_LEFT, y - _LINE // 2, _RIGHT - _LEFT, 2, inks.SAND)
        canvas.write(title, _LEFT, y, 29, inks.OUTLINE, Align.LEFT, room=280)
        for level, x in zip(Level, _LEVELS_X, strict=True):
            ink = inks.OUTLINE if level in by_level else inks.PENCIL
            write(by_level.get(level, "-"), x, y, 29, ink, room=120)


def _notes(canvas: Canvas, top: int, say: Language, notes: Sequence[Note]) -> None:
    for row, note in enumerate(notes):
        y = top + _PADDING + row * _LINE + _LINE // 2 - 2
        canvas.stamp(icons.icon(note.icon, 40), _LEFT + 22, y)
        canvas.write(note.text, _LEFT + 56, y, 29, inks.OUTLINE, Align.LEFT, room=650, say=say)


def _alt(profile: Profile, say: Language) -> str:
    sentences = [say("profile-of", name=quoted(profile.name))]
    sentences.append(profile.subtitle and f"{profile.subtitle}.")
    spare = []
    for game in profile.games:
        chart = game.chart_told(say)
        rivals = [rival.told(quoted(rival.name), say) for rival in game.rivals]
        heading = say("profile-head-to-head") if rivals else ""
        sentences += [f"{game.title} · {game.told(say)}", chart, game.unrated_told(say)]
        sentences += [heading, *rivals]
        spare += [chart, *reversed(rivals), heading]
    # The message's text repeats whatever has to give way.
    return fitted([*sentences, *profile.all_time_told(say)], spare)
