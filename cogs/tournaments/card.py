"""What a tournament's one public message shows."""

from discord import ButtonStyle

from bot.drawing.inks import FELTS
from bot.drawing.tournament import LINES, Board, draw_podium, draw_scoreboard
from bot.games.registry import GAMES
from bot.messages.controls import Button, Rows
from bot.messages.posts import Post, small
from bot.store.tournaments import Win
from bot.text.language import Language, language
from bot.text.names import escape
from bot.tournaments import schedule
from bot.tournaments.league import most_players
from bot.tournaments.model import MOST_ROUNDS, Stage, Tournament
from bot.tournaments.scores import scores
from cogs.tournaments import between_rounds, league_words, sign_up, wording

SCORES_ACTION = "scores"
"""Every card has this control, and no other message in its channel does."""
MOST_NAMES = 24
MOST_LINKS = 6
MOST_SCORES = 3
"""The alt text has all those in the picture, and the pages have everyone."""


def card(tournament: Tournament, trouble: str | None) -> Post:
    """`trouble` says why a table cannot be opened. This draws, so call it off the event loop."""
    say = language(tournament.language)
    heading, rows = wording.heading(tournament, say), _rows(tournament, say)
    ending = wording.ending(tournament, say) + sign_up.series_lines(tournament, say)
    if tournament.stage is Stage.CALLED_OFF:
        return Post("\n".join((heading, *ending)), rows=rows)
    if not tournament.round:
        return Post("\n".join((heading, *_sign_up(tournament, say))), rows=rows)
    board = _board(tournament, say)
    if tournament.is_open:
        over = tournament.round - bool(tournament.unfinished)
        steps = tournament.rounds
        if tournament.is_league:
            steps, done = MOST_ROUNDS, sum(pairing.is_over for pairing in tournament.pairings)
            over = steps * done // len(tournament.pairings)
        picture = draw_scoreboard(board, over, steps, say)
        news, best = _round(tournament, trouble, say), board.lines[:MOST_SCORES]
    else:
        picture = draw_podium(board, say)
        won = Win(
            tournament.number, [each for each in tournament.entrants if each.won], tournament.name
        )
        news = [wording.win(won, say), *ending]
        best = [line for line in board.lines if line.rank <= MOST_SCORES]  # A tie shares a medal.
    told = [line.told(escape(line.name), say) for line in best]
    if told:
        told.append(say("tournament-ties"))
    return Post("\n".join((heading, *news, *map(small, told))), [picture], rows)


def _board(tournament: Tournament, say: Language) -> Board:
    scored = {player for each in tournament.pairings if each.points for player in each.players}
    best = [score for score in scores(tournament) if score.entrant.number in scored][:LINES]
    return Board(
        say(f"{tournament.game}-title"),
        wording.progress(tournament, say),
        FELTS[list(GAMES).index(tournament.game) % len(FELTS)],
        wording.score_lines(tournament, best, say),
        len(tournament.field),
        tournament.name,
    )


def _sign_up(tournament: Tournament, say: Language) -> list[str]:
    players, pace = tournament.players, say(f"pace-{tournament.pace}")
    lines = [say("tournament-format", count=tournament.rounds, pace=pace)]
    if tournament.is_league:
        lines = league_words.terms(tournament, say)
    lines += sign_up.start_lines(tournament, say)
    lines += ["", say("tournament-players", count=len(players), limit=most_players(tournament))]
    if players:
        latest = [escape(name) for name in wording.names(players, say)[-MOST_NAMES:]]
        lines.append(say.series(["…"] * (len(players) > MOST_NAMES) + latest))
    if players and schedule.is_checking_in(tournament):
        present = len(players) - len(schedule.missing(tournament))
        lines.append(say("schedule-check-in-count", count=present, players=len(players)))
    brings = (
        ["league-join-brings"]
        if tournament.is_league
        else ["tournament-banks", "tournament-join-brings"]
    )
    return [*lines, *(small(say(key)) for key in ("tournament-scoring", *brings))]


def _round(tournament: Tournament, trouble: str | None, say: Language) -> list[str]:
    if not (going := tournament.unfinished):
        return [between_rounds.next_round(tournament, say)]
    lines = [say("tournament-tables-left", count=len(going))]
    if len(going) <= MOST_LINKS:
        lines += [f"<#{each.thread_id}>" for each in going if each.table_id]
    if tournament.ends_by:
        lines.append(league_words.latest_end(tournament, say))
    if tournament.break_seconds:
        lines.append(between_rounds.next_round(tournament, say))
    if trouble:
        lines.append(f"⚠️ {say('tournament-trouble')} {trouble}")
    return lines


def _rows(tournament: Tournament, say: Language) -> Rows:
    here = (tournament.id,)
    looking = [Button(say("tournament-scores-button"), SCORES_ACTION, here, "📊")]
    if not tournament.is_open:
        return [looking]
    taking_part = [
        Button(say("tournament-join-button"), "enter", here, "🙋", ButtonStyle.success),
        Button(say("tournament-leave-button"), "withdraw", here),
    ]
    cancel = Button(say("tournament-cancel-button"), "calloff", here)
    if not tournament.round:
        begin = Button(say("tournament-begin-button"), "startrounds", here, "▶️")
        present = [sign_up.check_in_button(say, here)] * schedule.is_checking_in(tournament)
        return [present, [*taking_part, *looking], [begin, cancel]]
    label = say("league-tables-button" if tournament.is_league else "tournament-table-button")
    own = Button(label, "mytable", here, "🪑", ButtonStyle.primary)
    if tournament.is_league:
        return [[own, *looking], [taking_part[1], cancel]]
    joining = taking_part * (tournament.round < tournament.rounds)
    return [[own, *looking], [*joining, cancel], between_rounds.buttons(tournament, say)]
