"""The table's message before the deal."""

from discord import ButtonStyle

from bot.games.base import Level
from bot.messages.controls import Button, Control, Menu, Option, Rows
from bot.messages.posts import small
from bot.tables.clocks import TURN_SECONDS
from bot.tables.model import NO_SERVER, CountsAs, Ending, Seat, Table
from bot.text.language import Language
from cogs.common.game_ui import AnyGameUi
from cogs.common.seat_names import names

_CLOSED = {
    Ending.IDLE: "lobby-closed-idle",
    Ending.DESERTED: "lobby-closed-deserted",
    Ending.UNREACHABLE: "lobby-closed-unreachable",
}


def closed_text(table: Table, say: Language) -> str:
    why = say(_CLOSED.get(table.ending or Ending.STOPPED, "lobby-closed"), game=table.game)
    return f"**{say(f'{table.game}-title')}**\n{why}"


def text(table: Table, ui: AnyGameUi, deadline: float, say: Language) -> str:
    game, title = ui.presentation.game, say(f"{table.game}-title")
    seats = zip(table.seats, names(table, say), strict=True)
    host = table.seats[table.host]
    lines = [
        f"**{title}**" if table.rematch_of is None else say("lobby-rematch-heading", title=title),
        say(f"{table.game}-pitch"),
        *(f"> {_seat_line(seat, name, say, hosts=seat is host)}" for seat, name in seats),
        "",
        _what_next(table, ui, say),
    ]
    if rule := ui.offered_rule(table):
        lines.append(small(say(f"{table.game}-offer-{rule}")))
    if table.first_user_id:
        lines.append(small(_who_is_first(table, say)))
    lines += terms(table, say)
    summary = say(
        "lobby-summary",
        fewest=game.min_seats,
        most=game.max_seats,
        pace=say(f"pace-{table.pace}"),
        closes=f"<t:{deadline:.0f}:R>",
    )
    lines.append(small(summary))
    if table.place.guild_id != NO_SERVER:
        lines.append(small(say("lobby-brings-dm")))
    return "\n".join(lines)


def terms(table: Table, say: Language) -> list[str]:
    """What sets this game apart from the usual."""
    return [
        small(line) for line in (*_rules(table, say), *[say("table-friendly")] * table.friendly)
    ]


def changes(table: Table, say: Language, *, with_rules: bool = False) -> list[str]:
    """What those who are asked to join again would be agreeing to. A lobby lists its own rules."""
    told = [say("lobby-changed-pace", pace=say(f"pace-{table.pace}"))] * table.new_pace
    if table.new_rules and table.house_rules:
        told += [say("lobby-changed-rules"), *_rules(table, say) * with_rules]
    elif table.new_rules:
        told.append(say("lobby-changed-to-no-rules"))
    if table.new_stakes and table.counts_as is CountsAs.RATED:
        told.append(say("lobby-changed-to-rated"))
    elif table.new_stakes:
        told.append(
            say("lobby-changed-to-friendly" if table.friendly else "lobby-changed-to-unrated")
        )
    return told


def rows(table: Table, ui: AnyGameUi, say: Language) -> Rows:
    here, seen = (table.ref, 0), (table.ref, 0, table.computers)
    seating = [
        Button(say("lobby-join-button"), "join", (*here, table.terms), style=ButtonStyle.primary),
        Button(say("lobby-leave-button"), "leave", here),
        Button(say("lobby-begin-button"), "begin", here, style=ButtonStyle.success),
    ]
    hosting = [Button(say("lobby-add-button"), "add", seen, "🤖")]
    levels: list[Control] = []
    if table.computers:
        hosting.append(Button(say("lobby-drop-button"), "drop", seen))
        options = [
            Option(say(f"level-{it}-option"), it, say(f"level-{it}-about"), it == table.level)
            for it in Level
        ]
        levels.append(Menu(say("lobby-level-menu"), "level", here, options))
    hosting.append(Button(say("lobby-options-button"), "options", here, "⚙️"))
    if rule := ui.offered_rule(table):
        hosting.append(rule_button(table, ui, rule, say))
    return [seating[1:] if table.place.guild_id == NO_SERVER else seating, hosting, levels]


def rule_button(table: Table, ui: AnyGameUi, rule: str, say: Language) -> Button:
    index, is_on = sorted(ui.presentation.game.house_rules).index(rule), rule in table.house_rules
    label = say(f"{table.game}-drop-{rule}" if is_on else f"{table.game}-use-{rule}")
    return Button(label, "houserule", (table.ref, 0, index, not is_on))


def _rules(table: Table, say: Language) -> list[str]:
    return [say(f"{table.game}-rule-{rule}") for rule in sorted(table.house_rules)]


def _seat_line(seat: Seat, name: str, say: Language, *, hosts: bool) -> str:
    if seat.is_computer:
        return f"🤖 {say(f'level-{seat.level}-seat', name=name)}"
    if not seat.ready:
        return f"⏳ {say('lobby-seat-invited' if seat.call else 'lobby-seat-unpinged', name=name)}"
    if seat.asked_at is not None:
        return f"⏳ {say('lobby-seat-asked', name=name)}"
    return f"🙂 {say('lobby-seat-host', name=name) if hosts else name}"


def _what_next(table: Table, ui: AnyGameUi, say: Language) -> str:
    game = ui.presentation.game
    if (short := game.min_seats - len(table.seats)) > 0:
        changed = changes(table, say) if table.invited else []
        return "\n".join((*changed, say("lobby-needs-players", count=short)))
    if asked := table.asked:
        waits = say("lobby-awaits-answers")
        if len(table.seats) - len(table.invited) - len(asked) < game.min_seats:
            return waits
        due = max(seat.asked_at or 0 for seat in asked) + TURN_SECONDS[table.pace]
        return f"{waits}\n{say('lobby-begin-without-from', time=f'<t:{due:.0f}:T>')}"
    if table.invited:
        waits = say("lobby-seats-held" if table.rematch_of is None else "lobby-awaits-rematch")
        waits = "\n".join((*changes(table, say), waits))
        enough = len(table.seats) - len(table.invited) >= game.min_seats
        return f"{waits}\n{say('lobby-begin-without')}" if enough else waits
    if table.place.guild_id == NO_SERVER:
        return say("lobby-ready")
    return say("lobby-open" if len(table.seats) < game.max_seats else "lobby-full")


def _who_is_first(table: Table, say: Language) -> str:
    seat = table.seat_of(table.first_user_id or 0)
    if seat is None:
        return say("lobby-first-if-joins", name=f"<@{table.first_user_id}>")
    key = "lobby-first" if table.seats[seat].ready else "lobby-first-if-joins"
    return say(key, name=names(table, say)[seat])
