"""Why something cannot be done, and what would work instead."""

from enum import StrEnum

from bot.games.catalog import GAMES
from bot.store.model import Table


class Refusal(StrEnum):
    """`{game}` is a command, and `{table}` its subcommand that shows the table."""

    NO_TABLE = "There is no game in this channel. `/{game} start` opens one."
    OTHER_GAME = "This channel is playing {title}, so its commands begin with `/{game}`."
    CHANNEL_BUSY = (
        "This channel already has a game of {title}. `/{game} {table}` brings it down here, "
        "or you can start another in a thread or a different channel."
    )
    SERVER_FULL = "This server has {limit} open tables, which is the limit. Wait for one to end."
    TOO_FAST = "You have opened {limit} tables in the last minute. Try again in a minute."
    OVER = "That game is over. `/{game} start` opens a new one."
    GONE = "That game is no longer here. `/help` shows how to start one."
    UNREADABLE = "I can't read that game any more, so I have set it aside. You can start a new one."
    BEGUN = "This game has already begun, so its seats are settled. Anyone can watch."
    NOT_BEGUN = "This game has not begun yet. Tap **Begin** when everyone has joined."
    NOT_OVER = "That game has not finished, so its secrets are still secret."
    ALREADY_SEATED = "You already have a seat. Tap **Begin** when everyone has joined."
    TABLE_FULL = "All {limit} seats are taken. You can watch, and join the next game."
    TOO_FEW = "{title} needs at least {limit} players. Wait for a friend, or tap **Add computer**."
    NO_COMPUTER = "There is no computer at this table to remove."
    JOIN_FIRST = "You don't have a seat here. Tap **Join** first."
    WATCHING = "You are not playing in this game. You can watch, and join the next one."
    GAVE_UP = "You no longer have your seat in this game. You can join the next one."
    NOT_SEATED = "That person has no seat at this table."
    NOT_YOUR_TURN = "It is {name}'s turn. I will ping you when it is yours."
    COVERED = "Your time ran out, so a computer is playing this turn. The next one is yours again."
    STALE = "The table has moved on since that button appeared. Use the newest one."
    HOST_ONLY = "Only the host, {name}, or a moderator can close this lobby. You can **Leave** it."
    MODERATORS_ONLY = "Only someone with the Manage Messages permission can remove a player."
    OWN_GAME = (
        "That would end a game that you are in, so it is for another moderator. You can vote "
        "with `/{game} stop`, and a player who is away loses their seat after two turns."
    )
    ALREADY_VOTED = "You have already voted to stop. It takes {limit} of the people playing."
    NO_HINTS = "Hints are for games with no other person at the table. Try Practice in `/help`."
    NOT_IN_THAT_GAME = "That is for the players of that game. `/{game} start` opens a new one."


class RefusedError(Exception):
    """An expected no, as opposed to a fault. Its details must already be safe to show."""

    def __init__(self, sentence: str, **details: object) -> None:
        super().__init__(getattr(sentence, "name", "refused"))
        self.sentence = sentence
        self.details = details


def refused(table: Table, refusal: Refusal, **details: object) -> RefusedError:
    return RefusedError(refusal, game=table.game, title=GAMES[table.game].title, **details)
