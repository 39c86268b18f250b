"""The table message: a lobby, a game in play, or its ending."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.games.base import Level
from bot.store.model import Ending, Pace, Phase, Seat
from bot.store.standings import RatingChange
from bot.tables.referee import votes_to_stop
from bot.tables.scene import Scene
from cogs.kit.controls import Button, Control, Menu, Option, Rows
from cogs.kit.posts import CONTENT_LIMIT, length
from cogs.table.face import SEAT_BADGES, Face

PACES = {
    Pace.LIVE: "2 minutes a turn",
    Pace.RELAXED: "15 minutes a turn",
    Pace.SLOW: "a day a turn",
}
LEVELS = {
    Level.EASY: "Plays like a small child",
    Level.MEDIUM: "Careful, and forgets nothing",
    Level.HARD: "Works out your secrets",
}
VOIDED = {
    Ending.STOPPED: "A moderator stopped this game, so it counts for nobody.",
    Ending.VOTED: "The players agreed to stop, so this game counts for nobody.",
    Ending.DESERTED: "Nobody is left playing, so this game counts for nobody.",
}
LOBBY_CLOSED = {
    Ending.IDLE: "This lobby closed because nobody began the game.",
    Ending.DESERTED: "This lobby closed because everyone left.",
}
LAST_PAGE = 99
BUSY = (
    "-# I am very busy, so tables and DMs may be slow. Your clock starts when your table appears."
)


def lobby_text(scene: Scene, face: Face, deadline: float) -> str:
    table, game = scene.table, scene.game
    if not table.is_open:
        why = LOBBY_CLOSED.get(table.ending or Ending.STOPPED, "This lobby was closed.")
        return f"**{game.title}**\n{why} `/{game.key} start` opens a new one."
    if (short := game.min_seats - len(table.seats)) > 0:
        players = "player" if short == 1 else "players"
        invitation = f"Needs {short} more {players}: tap **Join**, or **Add computer**."
    elif not all(seat.ready for seat in table.seats):
        invitation = "It begins when everyone taps **Join**. **Begin** starts without the rest."
    elif len(table.seats) < game.max_seats:
        invitation = "Tap **Join** to take a seat, and **Begin** when everyone is in."
    else:
        invitation = "The table is full. Tap **Begin**!"
    return "\n".join(
        (
            f"**{game.title}**{': rematch!' if table.rematch else ''}",
            face.pitch,
            *_quoted(list(map(_lobby_seat, table.seats, scene.names))),
            invitation,
            *_house_rules(scene, face),
            f"-# {game.min_seats} to {game.max_seats} players · {PACES[table.pace]} · "
            f"closes <t:{deadline:.0f}:R> if idle",
        )
    )


def lobby_rows(scene: Scene) -> Rows:
    table = scene.table
    if not table.is_open:
        return ()
    here, seen = (table.id, 0), (table.id, 0, table.computers)
    computers = [Button("Add computer", "add", seen, "🤖")]
    levels: list[Control] = []
    if table.computers:
        computers.append(Button("Remove computer", "drop", seen))
        options = [
            Option(f"{level.title()} computers", level, about, level == table.level)
            for level, about in LEVELS.items()
        ]
        levels.append(Menu("How well the computers play", "level", here, options))
    seating = [
        Button("Join", "join", here, style=ButtonStyle.primary),
        Button("Leave", "leave", here),
        Button("Begin", "begin", here, style=ButtonStyle.success),
    ]
    return [seating, computers, levels]


def playing_text(scene: Scene, face: Face, deadline: float, *, busy: bool) -> str:
    table = scene.table
    assert scene.turn is not None
    seat, name = table.seats[scene.turn], scene.names[scene.turn]
    if table.covering:
        foot = [f"⏰ **{name}** ran out of time, so a computer plays this turn."]
    elif scene.computer_to_move:
        foot = [f"🤖 **{name}** is thinking…"]
    else:
        foot = [
            f"{'⏰ Still ' if table.reminded else ''}**{name}'s turn**, "
            f"which ends <t:{deadline:.0f}:R>.",
            f"<@{seat.user_id}>, {face.prompt(scene)}",
        ]
        if seat.missed:
            foot.append("-# You missed your last turn. Miss this one too and you lose your seat.")
        if table.practice:
            foot.append(f"💡 {face.coaching}")
    if gone := [scene.names[index] for index in sorted(table.given_up)]:
        foot.append(f"-# A computer plays on for {_listed(gone)}, who left the game.")
    if votes := sum(person.wants_stop for person in table.people):
        foot.append(
            f"-# Votes to stop: {votes} of the {votes_to_stop(table)} needed. "
            f"`/{table.game} stop` adds yours."
        )
    foot += _house_rules(scene, face) + [BUSY] * busy
    return _with_latest_round(scene, face, foot)


def playing_rows(scene: Scene, face: Face) -> Rows:
    here = (scene.table.id, scene.move_number)
    extras = [Button(face.secret_label, "secret", here, face.secret_emoji)]
    if scene.allows_hints and not scene.computer_to_move:
        extras.append(Button("Hint", "hint", here, "💡"))
    if face.keeps_log(scene):
        extras.append(Button("Log", "log", (*here, LAST_PAGE), "📜"))
    extras.append(Button("Rules", "rules", here))
    if scene.table.practice:
        extras.append(Button("End practice", "quit", here))
    return [*(() if scene.computer_to_move else face.openers(scene)), extras]


def ending_text(scene: Scene, face: Face, changes: Mapping[int, RatingChange]) -> str:
    table = scene.table
    foot = [verdict(scene)]
    for index in sorted(range(len(table.seats)), key=lambda i: table.seats[i].place or 0):
        left = ", left" * table.seats[index].given_up
        line = f"- {scene.names[index]} (seat {index + 1}{left}): {face.showdown(scene, index)}"
        if change := changes.get(index):
            line += (
                f" · rating {change.after}{'?' * change.provisional}"
                f" ({change.after - change.before:+})"
            )
        foot.append(line)
    foot.append("")
    if any(change.provisional for change in changes.values()):
        foot.append("-# A ? marks a new player's provisional rating.")
    if table.phase is Phase.FINISHED and table.computers:
        foot.append("-# Games with computers are counted apart, and move no rating.")
    return _with_latest_round(scene, face, foot)


def ending_rows(scene: Scene) -> Rows:
    here = (scene.table.id, 0)
    row = [Button("Rematch", "rematch", here, "🔁", ButtonStyle.success)]
    if scene.table.phase is Phase.FINISHED:
        row += [Button("Review", "review", here, "🔍"), Button("Replay", "replay", here, "🎞️")]
    return [row]


def verdict(scene: Scene) -> str:
    table = scene.table
    if table.phase is Phase.VOID:
        return f"**{VOIDED.get(table.ending or Ending.STOPPED, VOIDED[Ending.STOPPED])}**"
    winners = [scene.names[seat] for seat in table.winners]
    if not winners:
        return "🤝 **It's a draw.**"
    if table.ending is Ending.FORFEIT:
        return f"🏆 **{winners[0]} wins**, as the last one at the table."
    return f"🏆 **{_listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}!**"


def _with_latest_round(scene: Scene, face: Face, foot: Sequence[str]) -> str:
    def joined(told: Sequence[str]) -> str:
        return "\n".join((f"**{scene.game.title}**", *_quoted(told), *foot)).rstrip()

    text = joined(face.latest_round(scene, scene.names))
    if length(text) <= CONTENT_LIMIT:
        return text
    # A long round between long names: seat numbers keep every move on the table.
    told = face.latest_round(scene, SEAT_BADGES)
    while told and length(joined(told)) > CONTENT_LIMIT:
        del told[0]
    return joined(told)


def _lobby_seat(seat: Seat, name: str) -> str:
    if seat.is_computer:
        return f"🤖 {name} ({seat.level} computer)"
    return f"🙂 {name}" if seat.ready else f"⏳ {name} (invited)"


def _quoted(lines: Sequence[str]) -> list[str]:
    return [*(f"> {line}" for line in lines), ""] if lines else []


def _house_rules(scene: Scene, face: Face) -> list[str]:
    return [f"-# House rule: {face.house_rules[rule]}" for rule in sorted(scene.table.house_rules)]


def _listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
