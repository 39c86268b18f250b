"""Members who play by themselves, from what they can see and through the real controls."""

import random
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from simcord import MemberActor
from simcord.backend.models import Message

from bot.demo.guild import Guild, control_ids
from bot.demo.user import NotDoneError, User, wait_for
from bot.runtime.tasks import Tasks

PAUSE_SECONDS = 1.5
QUICK_PAUSE_SECONDS = 0.1
LEAGUE_SHARE = 0.03, 0.12
"""Of a turn's time, which they take in a league where no real person is kept waiting."""
WEEKLY_MARK = "🔁"

Errand = Callable[[], Awaitable[None]]


class Players:
    def __init__(self, guild: Guild) -> None:
        self.automatic = {member.id for member in guild.members[1:]}
        self.quick = False
        self.filled: set[str] = set()
        """The Join buttons that all of them have tapped."""
        self.due: dict[int, float] = {}
        """By channel: when one of them will act there, on the server's clock."""
        self.tasks = Tasks()
        self._busy: set[int] = set()
        self._regular_in: set[int] = set()
        """The channels whose weekly nights they come to."""
        self._guild = guild
        self._accepted: set[tuple[int, int]] = set()
        """Each ping that has been answered, with its member."""

    def automatic_members(self) -> list[MemberActor]:
        return [member for member in self._guild.members if member.id in self.automatic]

    async def fill(self, message: Message, join: str) -> None:
        """Has each of them tap Join. The bot turns away those who do not fit."""
        self.filled.add(join)
        if WEEKLY_MARK in message.content:
            self._regular_in.add(message.channel_id)
        for member in self.automatic_members():
            await User(self._guild, member, message.channel_id).tap(message, join)

    def look_around(self) -> None:
        """Sets one going in each channel where one of them is on turn, or called."""
        now = self._guild.env.now().timestamp()
        for channel_id in self._guild.backend.messages.keys() - self._busy:
            if channel_id not in self.due:
                if self._errand(channel_id):
                    self.due[channel_id] = now + self._pause(channel_id, now)
            elif self.due[channel_id] <= now:
                del self.due[channel_id]
                self._busy.add(channel_id)
                self.tasks.spawn(self._attend(channel_id))

    def _pause(self, channel_id: int, now: float) -> float:
        if self.quick:
            return QUICK_PAUSE_SECONDS
        messages = self._guild.backend.messages[channel_id].values()
        call = next(iter(messages))
        if control_ids(call, "mytable") and set() < set(call.mention_user_ids) <= self.automatic:
            table = next((it for it in reversed(messages) if control_ids(it, "secret")), None)
            if ends := table and re.search(r"<t:(\d+):R>", table.content):
                return (int(ends[1]) - now) * random.uniform(*LEAGUE_SHARE)
        return PAUSE_SECONDS

    def _sign_up_errand(self, channel_id: int) -> Errand | None:
        """Checking in, or joining the next night of a series. Any game may have buried either."""
        if all(channel.id != channel_id for channel in self._guild.channels):
            return None
        for message in self._guild.backend.messages.get(channel_id, {}).values():
            if message.is_ephemeral:
                continue
            for button in control_ids(message, "checkin"):
                for member in self.automatic_members():
                    called = member.id in message.mention_user_ids
                    if called and (message.id, member.id) not in self._accepted:
                        return partial(self._accept, member, message, button, message.id)
            if channel_id in self._regular_in and WEEKLY_MARK in message.content:
                for join in set(control_ids(message, "enter")) - self.filled:
                    return partial(self.fill, message, join)
        return None

    def _errand(self, channel_id: int) -> Errand | None:
        return self._table_errand(channel_id) or self._sign_up_errand(channel_id)

    def _table_errand(self, channel_id: int) -> Errand | None:
        backend = self._guild.backend
        members = {member.id: member for member in self.automatic_members()}
        pinged: list[tuple[int, int]] = []
        for message in reversed(backend.messages.get(channel_id, {}).values()):
            if message.is_ephemeral:
                continue
            if control_ids(message, "open"):
                if on_turn := members.get(next(iter(message.mention_user_ids), 0)):
                    return partial(_move, User(self._guild, on_turn, channel_id), message)
                break
            if joins := control_ids(message, "join"):
                for ping_id, called in pinged:
                    if called in members and (ping_id, called) not in self._accepted:
                        return partial(self._accept, members[called], message, joins[0], ping_id)
                break
            if control_ids(message, "rematch") or control_ids(message, "whatsnext"):
                break
            pinged += [(message.id, each) for each in backend.arrivals[message.id].pinged]
        return None

    async def _attend(self, channel_id: int) -> None:
        try:
            if errand := self._errand(channel_id):
                # A move that the clock or a pause got ahead of is tried again.
                with suppress(NotDoneError):
                    await errand()
        finally:
            self._busy.discard(channel_id)

    async def _accept(self, member: MemberActor, shown: Message, button: str, ping_id: int) -> None:
        self._accepted.add((ping_id, member.id))
        await User(self._guild, member, shown.channel_id).tap(shown, button)


async def _move(user: User, table: Message) -> None:
    opener = random.choice(control_ids(table, "open"))
    position = opener.split(":")[2:4]

    def panel() -> tuple[Message, list[str]] | None:
        for message in reversed(user.messages()):
            if moves := [i for i in control_ids(message, "play") if i.split(":")[2:4] == position]:
                return message, moves
        return None

    await user.tap(table, opener)
    message, moves = await wait_for(panel)
    await user.tap(message, random.choice(moves))
    await wait_for(lambda: opener not in control_ids(table, "open") or not user.sees(table))
