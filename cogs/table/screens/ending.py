"""The table's message once its game has ended: the result first, then why, then every secret."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ButtonStyle

from bot.games.presentation import SEAT_BADGES, Telling
from bot.messages.controls import Button, Rows
from bot.messages.posts import CONTENT_LIMIT, length, small
from bot.store.standings import RatingChange
from bot.tables.model import CountsAs, Ending, Phase, Table
from bot.tables.view import AnyTableView
from bot.text.language import Language
from cogs.common.game_ui import AnyGameUi
from cogs.common.seat_names import names, telling

FULL_STOPS = ".。"
NEXT_ACTION = "whatsnext"


def verdict(table: Table, say: Language) -> str:
    """How an ended game came out, in one line."""
    named = names(table, say)
    if table.phase is Phase.VOID:
        if table.ending is Ending.IDLE and table.practice:
            return say("void-practice-idle")
        if table.ending is Ending.VOTED and len(table.people) == 1:
            return say("void-stopped-alone", name=named[table.seats.index(table.people[0])])
        return say(f"void-{table.ending}")
    winners = [named[seat] for seat in table.winners]
    if not winners:
        return say("verdict-draw")
    if len(winners) > 1:
        return say("verdict-shared", names=say.all_of(winners))
    return say(
        "verdict-forfeit" if table.ending is Ending.FORFEIT else "verdict-win", name=winners[0]
    )


def why_unrated(table: Table, say: Language) -> str:
    if table.booking and table.counts_as is CountsAs.TOO_SHORT:
        return say("tournament-game-too-short")
    return say(f"unrated-{table.counts_as}")


def text(
    view: AnyTableView, ui: AnyGameUi, changes: Mapping[int, RatingChange], say: Language
) -> str:
    table, named = view.table, telling(view.table, say)
    foot = [say(f"{table.game}-title")]
    if any(change.provisional for change in changes.values()):
        foot.append(say("ending-provisional"))
    if table.phase is Phase.FINISHED and table.counts_as is not CountsAs.RATED:
        foot.append(why_unrated(table, say))
    if table.booking and table.ending is not Ending.CALLED_OFF:
        worth = "tournament-game-void" if table.phase is Phase.VOID else "tournament-game-counts"
        foot.append(say(worth, channel=f"<#{table.place.parent_id}>"))
    for each in (named, replace(named, names=SEAT_BADGES)):
        body = _body(view, ui, changes, each)
        whole = "\n".join((verdict(table, say), *body, "", small(" · ".join(foot))))
        if length(whole) <= CONTENT_LIMIT:
            break
    return whole


def rows(table: Table, ui: AnyGameUi, say: Language, *, more_to_play: bool) -> Rows:
    """A rematch would run into the next game of a tournament that has `more_to_play`."""
    here = (table.ref, 0)
    row = [Button(say("ending-rematch-button"), "rematch", here, "🔁", ButtonStyle.success)]
    if more_to_play:
        row = [Button(say("next-button"), NEXT_ACTION, here, "🏆", ButtonStyle.primary)]
    if table.phase is Phase.FINISHED:
        row.append(Button(say("ending-review-button"), "review", here, "🔍"))
        row.append(Button(say("ending-replay-button"), "replay", here, "🎞️"))
    log = Button(say("table-log-button"), "log", (*here, 0), "📜")
    return [row, [log]] if ui.keeps_log(table) else [row]


def _body(
    view: AnyTableView, ui: AnyGameUi, changes: Mapping[int, RatingChange], named: Telling
) -> list[str]:
    table, say, presentation = view.table, named.say, ui.presentation
    why = [
        say(f"departure-{table.seats[seat].departure}", name=named.names[seat])
        for seat in sorted(table.given_up)
    ]
    if table.ending is Ending.PLAYED_OUT:
        why = presentation.last_move(view.game, table.winners, named) + why
    rated = table.phase is Phase.FINISHED and table.counts_as is CountsAs.RATED
    lines = [f"> {line}" for line in why] + [""] * bool(why)
    for seat in sorted(range(len(table.seats)), key=lambda index: table.seats[index].place or 0):
        line = f"- {presentation.showdown(view.game, seat, named.names[seat], say)}"
        if change := changes.get(seat):
            rating = f"{change.after}{'?' * change.provisional}"
            gain = f"{change.after - change.before:+}"
            line = f"{line.rstrip(FULL_STOPS)} · {say('ending-rating', rating=rating, gain=gain)}"
        elif rated and not table.seats[seat].moved:
            line = f"{line.rstrip(FULL_STOPS)} · {say('ending-seat-unrated')}"
        lines.append(line)
    return lines
