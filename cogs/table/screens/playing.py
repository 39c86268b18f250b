"""The table's message while its game is played."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.presentation import SEAT_BADGES, Telling
from bot.messages.controls import Button, Rows
from bot.messages.fitting import fits
from bot.messages.posts import CONTENT_LIMIT, length, small
from bot.tables.model import Pace
from bot.tables.view import AnyTableView
from bot.text.language import Language
from cogs.common.game_ui import AnyGameUi
from cogs.common.seat_names import telling
from cogs.table.screens.lobby import terms

LAST_PAGE = 99


def text(
    view: AnyTableView,
    ui: AnyGameUi,
    say: Language,
    deadline: float,
    *,
    busy: bool,
    no_dm_seats: Sequence[int],
    bank: Sequence[str] = (),
) -> str:
    named = telling(view.table, say)
    # In a long round between long names, seat numbers keep every move on the table.
    numbered = replace(named, names=SEAT_BADGES)
    turn = _turn_lines(view, ui, named, deadline, bank)
    head = f"**{say(f'{view.table.game}-title')}**"
    for in_round, in_notes in ((named, named), (numbered, named), (numbered, numbered)):
        told = [f"> {line}" for line in ui.presentation.latest_round(view.game, in_round)]
        # The turn comes last, next to the picture, where a phone still shows it.
        foot = _notes(view, ui, in_notes, no_dm_seats) + [small(say("table-busy"))] * busy + turn
        if length(whole := _joined(head, told, foot)) <= CONTENT_LIMIT:
            return whole
    while told and length(_joined(head, told, foot)) > CONTENT_LIMIT:
        del told[0]
    return _joined(head, told, foot)


def rows(view: AnyTableView, ui: AnyGameUi, say: Language) -> Rows:
    table, here = view.table, (view.table.ref, view.move_number)
    extras = [Button(say(f"{table.game}-secret-button"), "secret", here, ui.secret_emoji)]
    if table.allows_hints and not view.computer_to_move:
        extras.append(Button(say("table-hint-button"), "hint", here, "💡"))
    if ui.keeps_log(table):
        extras.append(Button(say("table-log-button"), "log", (*here, LAST_PAGE), "📜"))
    extras.append(Button(say("table-rules-button"), "rules", here))
    if table.practice:
        extras.append(Button(say("table-quit-button"), "quit", here))
    elif any(seat.can_be_taken_back for seat in table.seats):
        extras.append(Button(say("table-return-button"), "return", here))
    if not fits(extras):
        extras = [replace(button, emoji=None) for button in extras]
    return [*(() if view.computer_to_move else ui.openers(view, say)), extras]


def _joined(head: str, told: Sequence[str], foot: Sequence[str]) -> str:
    # A note in small print sets the turn apart as well as a blank line, and a phone is short.
    gap = bool(told) and not foot[0].startswith(small(""))
    return "\n".join((head, *told, *[""] * gap, *foot))


def _turn_lines(
    view: AnyTableView, ui: AnyGameUi, named: Telling, deadline: float, bank: Sequence[str]
) -> list[str]:
    table, say = view.table, named.say
    assert view.turn is not None
    seat, name = table.seats[view.turn], named.names[view.turn]
    if table.covering:
        return [say("table-covered", name=name)]
    if view.computer_to_move:
        return [say("table-thinking" if seat.is_computer else "table-thinking-for", name=name)]
    if table.pace is Pace.NONE:
        whose = say("table-turn-no-clock", name=name)
    else:
        key = "table-turn-still" if table.reminded else "table-turn"
        whose = say(key, name=name, ends=f"<t:{deadline:.0f}:R>")
    lines = [f"💡 {say(f'{table.game}-coaching')}", whose] if table.practice else [whose]
    if seat.next_timeout_loses:
        lines.append(small(say("table-missed-last" if seat.missed else "table-missed-before")))
    return [*lines, *bank, ui.prompt(view, f"<@{seat.user_id}>", say)]


def _notes(
    view: AnyTableView, ui: AnyGameUi, named: Telling, no_dm_seats: Sequence[int]
) -> list[str]:
    table, say = view.table, named.say
    notes = []
    if gone := sorted(table.given_up):
        notes += [say(f"departure-{table.seats[i].departure}", name=named.names[i]) for i in gone]
        notes.append(say("table-played-on", count=len(gone)))
    if votes := sum(person.wants_stop for person in table.people):
        notes.append(say("table-votes", votes=votes, needed=len(table.people), game=table.game))
    if table.first_user_id:
        notes.append(say("table-first-absent"))
    if table.restored:
        notes.append(say("table-restored"))
    if closed := [
        named.names[seat] for seat in sorted(no_dm_seats) if table.seats[seat].has_person
    ]:
        button, command = say(f"{table.game}-secret-button"), f"/{table.game} {ui.secret_command}"
        who, count = say.all_of(closed), len(closed)
        notes.append(say("table-no-dm", names=who, count=count, button=button, command=command))
    return [*map(small, notes), *terms(table, say)]
