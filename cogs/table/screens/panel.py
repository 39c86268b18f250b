"""What a player's private panel says. On a phone it must fit one screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.drawing.picture import Picture
from bot.messages.controls import Button, Link, Rows
from bot.messages.emoji import Emoji
from bot.messages.posts import SecretPost, small
from bot.tables.model import Pace
from bot.tables.view import AnyTableView
from bot.text.language import Language
from cogs.common.game_ui import AnyGameUi
from cogs.common.seat_names import plates
from cogs.table.screens.bank import is_last_turn, own_departure
from cogs.table.screens.ending import verdict
from cogs.table.screens.in_words import panel_text


@dataclass(frozen=True, slots=True)
class Showing:
    """What a panel has been asked to show."""

    told: Sequence[str] = field(default=(), repr=False)
    """What has just happened to its owner."""
    note: str | None = field(default=None, repr=False)
    """A hint or a refusal, which holds only until the next move."""
    choosing: bool = False
    opened: int | None = None
    suggestion: Button | None = field(default=None, repr=False)
    looking: bool = False
    """Its owner asked to see their secret."""
    in_words: bool = False
    """Its owner has text tables on."""
    onward: Link | None = None
    """To another table that waits for its owner."""


def panel_post(
    own: AnyTableView, ui: AnyGameUi, showing: Showing, ends: float, emoji: Emoji, say: Language
) -> SecretPost:
    """`ends` is when the turn ends. Between turns there is no picture, unless it is asked for."""
    table, presentation = own.table, ui.presentation
    lines = [*showing.told, *filter(None, [showing.note])]
    news = len(lines)
    pictures: list[Picture] = []
    rows: Rows = ()
    if not table.is_open:
        lines.append(verdict(table, say))
    elif table.seats[own.seat or 0].departure:
        lines = lines or [own_departure(table, own.seat or 0, say)]
    elif showing.choosing:
        question, rows = ui.choices(own, showing.opened, emoji, say)
        if showing.looking and not showing.in_words:
            lines.append(small(presentation.secret(own.game, say)))
        if showing.suggestion:
            rows = [[showing.suggestion], *rows]
        else:
            lines.append(question)
        if table.pace is not Pace.NONE:
            key = "panel-bank-ends" if is_last_turn(own) else "panel-turn-ends"
            lines.append(small(say(key, ends=f"<t:{ends:.0f}:R>")))
        if showing.in_words:
            lines = [panel_text(own, ui, lines[:news], lines[news:], say)]
            rows = [*rows, *ui.asking_rows(own, showing.opened, say)]
        else:
            pictures = [presentation.draw_turn(own.game, plates(table, say), showing.opened, say)]
    elif showing.looking and showing.in_words:
        lines, rows = [panel_text(own, ui, lines, (), say)], ui.asking_rows(own, None, say)
    elif showing.looking:
        lines.append(presentation.secret(own.game, say))
        pictures = [presentation.draw_secret(own.game, say)]
    if showing.onward:
        rows = [*rows, [showing.onward]]
    text = presentation.spoken("\n".join(lines)) if showing.in_words else "\n".join(lines)
    return SecretPost(text, pictures, rows, owner_id=own.owner_id)
