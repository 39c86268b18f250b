"""The private pages: every score and every table, under the reader's own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from bot.messages.controls import Button, Control, Link
from bot.messages.posts import Post, link_to, small
from bot.text.language import Language
from bot.text.names import escape, tidy
from bot.tournaments.model import Pairing, Stage, Tournament
from bot.tournaments.scores import Score, scores
from cogs.tournaments import wording
from cogs.tournaments.between_rounds import next_round
from cogs.tournaments.league_words import games_over, own_games, own_tables_button
from cogs.tournaments.sign_up import own_check_in

SCORES_A_PAGE = 10
TABLES_A_PAGE = 6
SHORT_NAME = 14

T = TypeVar("T")


def scores_page(tournament: Tournament, user_id: int, page: int | None, say: Language) -> Post:
    """With no `page`, the one that the reader is on."""
    ranked = scores(tournament)
    own = next((i for i, score in enumerate(ranked) if score.entrant.user_id == user_id), None)
    page = (own or 0) // SCORES_A_PAGE if page is None else page
    shown, turning = page_of(tournament, ranked, SCORES_A_PAGE, page, "scorepage", say)
    lines = []
    for score, line in zip(shown, wording.score_lines(tournament, shown, say), strict=True):
        name, you = escape(line.name), score.entrant.user_id == user_id
        name = say("standings-you", name=name) if you else name
        name = say("tournament-name-kept-out", name=name) if score.entrant.is_kept_out else name
        if tournament.is_league and tournament.unfinished:
            over = say("league-games-over", **games_over(tournament, score.entrant))
            lines.append(f"{replace(line, playing=False).told(name, say)} {over}")
        else:
            lines.append(line.told(name, say) if tournament.round else f"- {name}")
    lines += [small(say("tournament-scoring")), small(say("tournament-ties"))]
    if tournament.round:
        turning.append(Button(say("tournament-file-button"), "scorefile", (tournament.id,), "💾"))
    return _post(tournament, ranked, user_id, lines, turning, say)


def tables_page(tournament: Tournament, user_id: int, page: int, say: Language) -> Post:
    """Those still playing come first."""
    opened = sorted((p for p in tournament.current if p.table_id), key=lambda p: p.is_over)
    shown, turning = page_of(tournament, opened, TABLES_A_PAGE, page, "tablepage", say)
    names = wording.names_by_number(tournament, say)
    lines = [
        say(
            "tournament-table-over" if pairing.is_over else "tournament-table-playing",
            table=f"<#{pairing.thread_id}>",
            players=say.series(escape(tidy(names[p], SHORT_NAME)) for p in pairing.players),
        )
        for pairing in shown
    ]
    return _post(tournament, scores(tournament), user_id, list(map(small, lines)), turning, say)


def _post(
    tournament: Tournament,
    ranked: Sequence[Score],
    user_id: int,
    body: Sequence[str],
    turning: Sequence[Control],
    say: Language,
) -> Post:
    lines = [wording.heading(tournament, say), *wording.ending(tournament, say)]
    links: list[Control] = []
    if (off := tournament.stage is Stage.CALLED_OFF) and tournament.round:
        lines.append(say("tournament-scores-as-they-stood"))
    if own := next((score for score in ranked if score.entrant.user_id == user_id), None):
        pairing = tournament.pairing_of(own.entrant)
        if not off and any(each.is_over for each in tournament.pairings):
            points = wording.number(own.points, say)
            lines.append(say("tournament-own", rank=own.rank, count=len(ranked), points=points))
        if tournament.is_open:
            lines.append(_whereabouts(tournament, own, pairing, say))
        if tournament.is_league:
            links += own_tables_button(tournament, say)
        elif pairing and pairing.thread_id and pairing.table_id and not pairing.is_over:
            url = link_to(tournament.place.guild_id, pairing.thread_id)
            links.append(Link(say("tournament-go-button"), url))
    elif tournament.is_open:
        lines.append(say("tournament-refusal-not_in"))
    return Post("\n".join((*lines, "", *body)).strip(), rows=[links, turning])


def _whereabouts(tournament: Tournament, own: Score, pairing: Pairing | None, say: Language) -> str:
    if own.entrant.is_kept_out:
        return say("tournament-own-kept-out")
    if tournament.is_league:
        return own_games(tournament, own.entrant, say)
    if pairing and pairing.is_waiting:
        return say("tournament-own-opening")
    if pairing and not pairing.is_over:
        return say("tournament-own-table", table=f"<#{pairing.thread_id}>")
    if tournament.round == tournament.rounds:
        return say("tournament-own-done")
    if not own.entrant.playing:
        return say("tournament-own-out")
    if check_in := own_check_in(tournament, own.entrant.user_id, say):
        return check_in
    when = [next_round(tournament, say)] if tournament.round else []
    return "\n".join((say("tournament-joined"), *when))


def page_of(
    tournament: Tournament, items: Sequence[T], size: int, page: int, action: str, say: Language
) -> tuple[Sequence[T], list[Control]]:
    last = max(0, len(items) - 1) // size
    page = min(page, last)
    turning: list[Control] = [
        Button(label, action, (tournament.id, to))
        for label, to in ((say("standings-previous"), page - 1), (say("standings-next"), page + 1))
        if 0 <= to <= last
    ]
    return items[page * size : (page + 1) * size], turning
