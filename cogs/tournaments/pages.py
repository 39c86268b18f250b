"""The private pages: every score and every table, under the reader's own."""

from collections.abc import Sequence

from bot.text.language import Language
from bot.text.names import escape, tidy
from bot.tournaments.model import Pairing, Tournament
from bot.tournaments.scores import Score, scores
from cogs.tournaments import wording
from cogs.ui.controls import Button, Control, Link
from cogs.ui.posts import Post, link_to, small

SCORES_A_PAGE = 10
TABLES_A_PAGE = 6
SHORT_NAME = 14


def scores_page(tournament: Tournament, user_id: int, page: int | None, say: Language) -> Post:
    """With no `page`, the one that the reader is on."""
    ranked = scores(tournament)
    own = next((i for i, score in enumerate(ranked) if score.entrant.user_id == user_id), None)
    lines = [
        line.told(say("standings-you", name=name) if index == own else name, say)
        for index, line in enumerate(wording.score_lines(tournament, ranked, say))
        for name in [escape(line.name)]
    ]
    page = (own or 0) // SCORES_A_PAGE if page is None else page
    shown, turning = _page(tournament, lines, SCORES_A_PAGE, page, "scorepage", say)
    foot = [small(say("tournament-scoring"))]
    return _post(tournament, ranked, user_id, [*shown, *foot], turning, say)


def tables_page(tournament: Tournament, user_id: int, page: int, say: Language) -> Post:
    """Those still playing come first."""
    entrants = tournament.entrants
    names = dict(zip((each.number for each in entrants), wording.names(entrants, say), strict=True))
    lines = [
        say(
            "tournament-table-over" if pairing.is_over else "tournament-table-playing",
            table=f"<#{pairing.thread_id}>",
            players=say.series(escape(tidy(names[p], SHORT_NAME)) for p in pairing.players),
        )
        for pairing in sorted(tournament.current, key=lambda pairing: pairing.is_over)
        if pairing.table_id
    ]
    shown, turning = _page(tournament, lines, TABLES_A_PAGE, page, "tablepage", say)
    return _post(tournament, scores(tournament), user_id, list(map(small, shown)), turning, say)


def _post(
    tournament: Tournament,
    ranked: Sequence[Score],
    user_id: int,
    body: Sequence[str],
    turning: Sequence[Control],
    say: Language,
) -> Post:
    lines, links = [wording.heading(tournament, say)], []
    if own := next((score for score in ranked if score.entrant.user_id == user_id), None):
        pairing = tournament.pairing_of(own.entrant)
        if tournament.round:
            points = wording.number(own.points, say)
            lines.append(say("tournament-own", rank=own.rank, count=len(ranked), points=points))
        if tournament.is_open:
            lines.append(_whereabouts(tournament, own, pairing, say))
        if pairing and pairing.thread_id and pairing.table_id and not pairing.is_over:
            url = link_to(tournament.place.guild_id, pairing.thread_id)
            links.append(Link(say("tournament-go-button"), url))
    elif tournament.is_open:
        lines.append(say("tournament-refusal-not_in"))
    return Post("\n".join((*lines, "", *body)).strip(), rows=[links, turning])


def _whereabouts(tournament: Tournament, own: Score, pairing: Pairing | None, say: Language) -> str:
    if pairing and pairing.is_waiting:
        return say("tournament-own-opening")
    if pairing and not pairing.is_over:
        return say("tournament-own-table", table=f"<#{pairing.thread_id}>")
    if tournament.round == tournament.rounds:
        return say("tournament-own-done")
    return say("tournament-joined" if own.entrant.playing else "tournament-own-out")


def _page(
    tournament: Tournament, lines: Sequence[str], size: int, page: int, action: str, say: Language
) -> tuple[Sequence[str], list[Control]]:
    last = max(0, len(lines) - 1) // size
    page = min(page, last)
    turning: list[Control] = [
        Button(label, action, (tournament.id, to))
        for label, to in ((say("standings-previous"), page - 1), (say("standings-next"), page + 1))
        if 0 <= to <= last
    ]
    return lines[page * size : (page + 1) * size], turning
