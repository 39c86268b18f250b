"""Holds a sitting against its script, and against the clean run of its scene."""

import json
import re
from collections import Counter

from tests.failing.cases import ERROR_AFTER
from tests.failing.deals import secrets_of
from tests.rigs.loopback.messages import THREAD_CREATED

NUMBER = re.compile(r"[ #(·]*\d+\)?")


def faults_of(sitting, clean_ending):
    yield from (f"SECRET: {request.leak}" for _, request in sitting.requests if request.leak)
    yield from _secrets_of_others(sitting)
    sql = "SELECT moves FROM games WHERE guild_id = ? ORDER BY id"
    rows = sitting.stage.rows(sql, sitting.channel.guild.id)
    stored = [move for (moves,) in rows for move in json.loads(moves)]
    if sitting.stuck:
        yield f"stuck: waited in vain for {sitting.stuck}"
    if stored != sitting.moves[: len(stored) if sitting.stuck else None]:
        yield f"moves: {stored} are stored, and {sitting.moves} were made"
    if not sitting.stuck:
        ending = ending_of(sitting)
        yield from (f"extra: {line}" for line in (ending - clean_ending).elements())
        yield from (f"missing: {line}" for line in (clean_ending - ending).elements())


def ending_of(sitting):
    """What its channel, threads and DMs show. In no order, which a retry may rightly change."""
    channel, lines = sitting.channel, []
    for place in channel.guild.channels:
        where = _thread(place.name) + " (archived)" * place.archived
        if not place.parent or place.seen_by():
            lines += [
                f"{where if place.parent else 'channel'}: {_told(m)}" for m in place.seen_by()
            ]
        elif not place.archived:  # The bot may not delete a thread, so this is the best it can do.
            lines.append(f"{where}: empty")
    lines += [
        f"DM of {dm.channel.recipient.name}: {_told(dm)}" for dm in sitting.dms if not dm.deleted
    ]
    lines += [f"Event {it['name']!r}: {it['status']}" for it in channel.guild.events.values()]
    return Counter(_plain(line, sitting) for line in lines) - _repeated_thread(sitting)


def _repeated_thread(sitting):
    """discord.py repeats a request after a 5xx, and a new thread has no nonce to stop that."""
    case, channel = sitting.case, sitting.channel
    if case.fault != ERROR_AFTER or not case.request.startswith("start_thread."):
        return Counter()
    notices = [message for message in channel.seen_by() if message.kind == THREAD_CREATED]
    names = [notice.content for notice in notices]
    notices = [it for it in notices if names.count(it.content) > 1][:1] or notices[1:2]
    lines = [f"channel: {_told(notice)}" for notice in notices]
    lines += [f"{_thread(notice.content)}: empty" for notice in notices]
    return Counter(_plain(line, sitting) for line in lines)


def _secrets_of_others(sitting):
    if sitting.game is None:
        return
    seats = range(len(sitting.people))
    secrets = {
        sitting.people[seat]: secrets_of(sitting.game, seat, sitting.moves) for seat in seats
    }
    for reader, text in sitting.told:
        for owner, own in secrets.items():
            if reader not in (None, owner) and any(secret in text for secret in own):
                yield f"SECRET: {reader.name} was sent that of {owner.name}"


def _thread(name):
    """Without its numbers, which may count other servers' tables, or a thread that was given up."""
    return f"thread {re.sub(NUMBER, '', name)!r}"


def _told(message):
    actions = [control.split(":")[1] for control in message.controls()]
    files = [attachment["filename"] for attachment in message.attachments]
    loading = " (loading)" * message.loading
    return f"{message.content!r} {actions} {files} {message.alt_text!r}{loading}"


def _plain(line, sitting):
    """Without what differs from one server to the next: people, ids and times."""
    roles = {person: f"Seat{seat}" for seat, person in enumerate(sitting.people, 1)}
    for person, role in (roles | {sitting.moderator: "Moderator"}).items():
        line = line.replace(person.name, role).replace(person.mention, f"@{role}")
    return re.sub(r"\d{9,}|(?<=stopped game )\d+", "#", line)
