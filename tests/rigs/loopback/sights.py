"""What the bot's messages are, told from their controls and mentions and not from their words."""

import re
from dataclasses import dataclass

from bot.games.befour.board import square_name
from bot.games.quartets.rules import Color
from bot.games.quartets.text import SYMBOLS
from bot.tables.model import id_in
from bot.text.language import language, tags
from tests.rigs.loopback.messages import Message

LOBBY, PLAYING, OVER = "ff:begin:", "ff:secret:", "ff:rematch:"
GOES_ON = "ff:whatsnext:"
"""In place of a rematch, where a tournament has more games."""
_TABLE = re.compile(rf"({LOBBY}|{PLAYING}|{OVER}|{GOES_ON})(\d+):(\d+)")
_COLORS = {SYMBOLS[color]: color.word for color in Color}


@dataclass(frozen=True)
class Sight:
    """A table message, as it stood at one moment."""

    message: Message
    phase: str
    ref: int
    move_number: int

    @classmethod
    def of(cls, message):
        if message.viewer is None:
            for control in message.controls():
                if found := _TABLE.fullmatch(control):
                    phase = OVER if found[1] == GOES_ON else found[1]
                    return cls(message, phase, int(found[2]), int(found[3]))
        return None

    @property
    def table_id(self):
        return id_in(self.ref)

    def asks_after(self, person):
        """Whether this lobby asks if they are still there. Only its words can tell."""
        marked = (language(tag)("lobby-seat-asked", name=person.name) for tag in tags())
        return any(each in self.message.content for each in marked)


def is_summary(message):
    return message.content.startswith("📬")


def is_ping(message):
    return bool(message.pinged) and message.content.startswith("<@") and not message.components


def is_holding(reply):
    """Whether it only asks for patience."""
    return reply.content == language(reply.viewer.locale)("reply-hold-on")


def answers(interaction):
    return [reply for reply in interaction.private_replies if not is_holding(reply)]


def written_move(game, panel, control):
    """The move that a button makes, as it would stand in the game's record."""
    first_number = int(control.split(":")[4])
    if game == "befour":
        return square_name(first_number)
    buttons = (button for row in panel.components for button in row["components"])
    drawing = next(button for button in buttons if button["custom_id"] == control)["emoji"]["name"]
    return {"ask": first_number, "color": _COLORS.get(drawing) or drawing.partition("_")[0]}
