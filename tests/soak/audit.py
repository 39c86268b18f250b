"""Holds what players saw and sent against what was stored. Each check yields its faults."""

import json
import re
from itertools import pairwise

from bot.games.registry import GAMES
from tests.rigs.loopback.interactions import DEADLINE
from tests.rigs.loopback.robots import LOBBY, OVER, PLAYING


def game(stage, session):
    channel = session.party.channel
    rows = stage.rows(
        "SELECT id, phase, deal, moves, covered FROM games WHERE channel_id = ?", channel.id
    )
    if session.stuck or len(rows) != 1 or rows[0][1] not in ("finished", "void"):
        yield f"stuck: {[row[:2] for row in rows]} shows {session.stuck or session.party.table}"
        return
    table_id, _, *script = rows[0]
    deal, moves, covered = map(json.loads, script)
    seats = stage.rows("SELECT user_id FROM seats WHERE game_id = ? ORDER BY seat", table_id)
    for fault in (*_lost(session, moves), *_doubled(session, seats, deal, moves, covered)):
        yield f"table {table_id}: {fault}"


def _lost(session, moves):
    order = [
        ((LOBBY, PLAYING, OVER).index(sight.phase), sight.move_number) for sight, _ in session.shown
    ]
    for before, after in pairwise(order):
        if after < before:
            yield f"went back from {before} to {after}"
    for sight, alt_text in session.shown:
        number = sight.move_number
        if sight.phase == PLAYING and number and moves[number - 1 : number] != [_last(alt_text)]:
            yield f"move {number} was shown as {_last(alt_text)}, and is lost"


def _last(alt_text):
    if placed := re.search(r"Last move: .*? on (\w\d)", alt_text):
        return placed[1]
    asked = re.search(r"asked seat (\d) for (\w+)", alt_text)
    return {"ask": int(asked[1]) - 1, "color": asked[2]}


def _doubled(session, seats, deal, moves, covered):
    """Each stored move of a person's must use up one that they sent."""
    rules = GAMES[session.party.game]
    state = rules.start(len(seats), deal, frozenset())
    unused = list(session.sent)
    for number, written in enumerate(moves):
        (user_id,) = seats[rules.turn(state)]
        if user_id and number not in covered:
            fitting = [each for each in unused if _may_make(each, user_id, number, written)]
            if not fitting:
                yield f"move {number + 1}, {written}, was not asked for, or is doubled"
            else:
                unused.remove(max(fitting, key=lambda choice: choice.picker is not None))
        state = rules.play(state, rules.read_move(written))


def _may_make(choice, user_id, number, written):
    # A button names its move. A command does not, so a delayed one may rightly make a later move.
    seen = choice.table.move_number
    in_time = seen == number if choice.picker else seen <= number
    return in_time and (choice.person.id, choice.written) == (user_id, written)


def results(stage):
    ((due, recorded, summed),) = stage.rows(
        """SELECT (SELECT count(*) FROM seats JOIN games ON id = game_id
                   WHERE phase = 'finished' AND user_id IS NOT NULL),
                  (SELECT count(*) FROM results),
                  (SELECT coalesce(sum(played), 0) FROM standings)"""
    )
    if not due == recorded == summed:
        yield f"{due} results are due, {recorded} recorded and {summed} in the standings"
    if (verdict := stage.rows("PRAGMA integrity_check")) != [("ok",)]:
        yield f"the database is damaged: {verdict}"


def doubled_dms(stage):
    for person in stage.discord.users.values():
        places = [dm.content.splitlines()[0] for dm in person.dm.seen_by()] if person.dm else []
        if len(set(places)) < len(places):
            yield f"{person.name} has two DMs for one game"


def outdated_dms(stage, sessions):
    """DMs that still show a secret after the end: those that the bot knows of, and the rest.

    A kill between sending a DM and noting its id leaves one that the bot cannot find again,
    if the game ends before that DM is next due.
    """
    noted = {message_id for (message_id,) in stage.rows("SELECT message_id FROM dms")}
    outdated = [
        dm
        for session in sessions
        for person in session.party.people
        for dm in (person.dm.seen_by() if person.dm and not session.stuck else ())
        if f"<#{session.party.channel.id}>" in dm.content and dm.attachments
    ]
    return [dm for dm in outdated if dm.id in noted], [dm for dm in outdated if dm.id not in noted]


def unanswered(stage, lives):
    """Those that the bot had a whole 3 s to answer, and those that a kill cut short."""
    ignored, cut_short = [], []
    for interaction in stage.discord.interactions.values():
        if interaction.answer is None:
            sent = interaction.sent_at
            had_time = any(life.began <= sent and sent + DEADLINE <= life.ended for life in lives)
            (ignored if had_time and interaction.delivered else cut_short).append(interaction)
    return ignored, cut_short
