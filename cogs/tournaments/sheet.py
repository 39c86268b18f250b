"""A tournament's scores as a spreadsheet."""

from collections import Counter

from bot.drawing.picture import Picture
from bot.games.records import FORGOTTEN_NAME
from bot.messages.posts import Post
from bot.text.language import Language
from bot.text.spreadsheets import id_cell, lines, name_cell
from bot.tournaments.model import Tournament
from bot.tournaments.scores import POINT, scores


def scores_file(tournament: Tournament, say: Language) -> Post:
    """A league has a column for each player's first game, and so on, in the order of its tables."""
    rounds, word = (
        range(1, tournament.round * tournament.games + 1),
        "game" if tournament.is_league else "round",
    )
    gained, seated = {}, Counter[int]()
    for pairing in tournament.pairings:
        seated.update(pairing.players)
        for player, points in zip(pairing.players, pairing.points or (), strict=False):
            gained[player, seated[player] if tournament.is_league else pairing.round] = _points(
                points
            )
    header = ("rank", "id", "name", "points", "rivals", *(f"{word}_{n}" for n in rounds))
    rows = [
        (
            score.rank,
            id_cell(score.entrant.user_id),
            name_cell(score.entrant.name if score.entrant.user_id else FORGOTTEN_NAME),
            _points(score.points),
            _points(score.rivals),
            *(gained.get((score.entrant.number, n)) for n in rounds),
        )
        for score in scores(tournament)
    ]
    about = say("tournament-file", number=tournament.number)
    name = f"fourfold-tournament-{tournament.number}.csv"
    return Post(about, [Picture(name, b"".join(lines(header, rows)), about)])


def _points(parts: int) -> str:
    """Four places tell any two scores apart."""
    return f"{parts / POINT:.4f}".rstrip("0").rstrip(".")
