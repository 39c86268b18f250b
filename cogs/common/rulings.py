"""How any cog logs a ruling, and has it announced where the game was played."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

import discord

from bot.messages.api import public
from bot.messages.controls import Button, controls_on
from bot.messages.kinds import Instead, Kind, Wanted
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.store import rulings
from bot.store.database import Database, StoreError
from bot.store.messages import Kept, Key
from bot.store.rulings import Act, Person, Ruling
from bot.text.language import Language, language
from bot.text.names import escape, tidy
from cogs.common.services import Services

LONGEST_REASON = 200
LOG_ACTION = "rulings"
ANSWER_SECONDS = 15 * 60

AskedT = TypeVar("AskedT")


class OpenQuestions(Generic[AskedT]):
    """The rulings that await a yes. They are kept in memory, since a reason fits no button's id."""

    def __init__(self, services: Services) -> None:
        self._tables = services.tables
        self._asked: dict[int, tuple[AskedT, int]] = {}
        self._lapsing = services.scheduler.jobs(self._lapse)

    def add(self, key: int, asked: AskedT) -> None:
        self._asked[key] = asked, self._tables.forgettings
        self._lapsing.request_in(key, ANSWER_SECONDS)

    @contextmanager
    def answering(self, key: int) -> Iterator[AskedT | None]:
        """Gives it only once, unless the database then refuses. None if it has lapsed."""
        entry = self._asked.pop(key, None)
        # Someone who has been forgotten since the question must not be written down again.
        try:
            yield entry[0] if entry and entry[1] == self._tables.forgettings else None
        except StoreError:
            if entry:
                self._asked[key] = entry
            raise

    def take(self, key: int) -> AskedT | None:
        with self.answering(key) as asked:
            return asked

    async def _lapse(self, key: int) -> bool:
        self._asked.pop(key, None)
        return True


async def rule(
    services: Services,
    reply: Reply,
    act: Act,
    *,
    reason: str | None = None,
    player: Person | None = None,
    game_id: int = 0,
    tournament: int = 0,
    channel_id: int | None = None,
) -> None:
    """Logs what `reply`'s person has just done, and announces it, by default in their channel.

    `tournament` is its number in the server.
    """
    ruling = draft(
        services, reply, act, reason=reason, player=player, game_id=game_id, tournament=tournament
    )
    channels = [channel_id or reply.channel_id]
    await rulings.store(services.database, ruling, channels)
    announce(services, ruling, channels)


def draft(
    services: Services,
    reply: Reply,
    act: Act,
    *,
    reason: str | None = None,
    player: Person | None = None,
    game_id: int = 0,
    tournament: int = 0,
) -> Ruling:
    made = reply.interaction.id, reply.guild_id, act, services.clock.wall(), reply.public_say.tag
    referee, why = Person(reply.user_id, reply.user_name), tidy(reason or "", LONGEST_REASON)
    return Ruling(*made, referee, player, why, game_id, tournament)


def announce(services: Services, ruling: Ruling, channels: Collection[int]) -> None:
    for channel_id in channels:
        key = Key(rulings.KIND, ruling.id, channel_id)
        services.keeper.review(Kept(key, ruling.guild_id, channel_id))


def named(person: Person, say: Language) -> str:
    return escape(tidy(person.name) or "?") if person.user_id else say("former-player")


def told(ruling: Ruling, say: Language) -> str:
    sentence = say(
        f"ruling-{ruling.act}",
        referee=named(ruling.referee, say),
        name=named(ruling.player, say) if ruling.player else "",
        number=ruling.game_id,
        tournament=ruling.tournament,
        count=ruling.games,
    )
    if not ruling.reason:
        return sentence
    return f"{sentence}\n> {say('ruling-reason', reason=escape(ruling.reason))}"


class Announcements(Kind):
    """Its subject is the ruling, and its part the channel."""

    name = rulings.KIND

    def __init__(self, database: Database) -> None:
        self._database = database

    async def wanted(self, kept: Kept) -> Wanted[Post] | Instead:
        if kept.message_id or not (ruling := await rulings.get(self._database, kept.key.subject)):
            return Instead.FORGET
        say = language(ruling.language)
        log = Button(say("ruling-log-button"), LOG_ACTION, (0, ruling.id), "📜")
        post = Post(f"⚖️ {told(ruling, say)}", rows=[[log]])
        return Wanted(public(kept.key.part), "announced", post, last=True)

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return (LOG_ACTION, [0, kept.key.subject]) in controls_on(message)
