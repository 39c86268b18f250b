"""Members who play by themselves, from what they can see and through the real controls."""

import asyncio
import random
from contextlib import suppress

from simcord import MemberActor
from simcord.backend.models import Message

from bot.demo.guild import Guild, control_ids
from bot.demo.user import NotDoneError, User, wait_for
from bot.tasks import Tasks

PAUSE_SECONDS = 1.5
QUICK_PAUSE_SECONDS = 0.1


class Players:
    def __init__(self, guild: Guild, tasks: Tasks) -> None:
        self.automatic = {member.id for member in guild.members[1:]}
        self.quick = False
        self._guild = guild
        self._tasks = tasks
        self._busy: set[int] = set()

    def automatic_members(self) -> list[MemberActor]:
        return [member for member in self._guild.members if member.id in self.automatic]

    def look_around(self) -> None:
        """Starts a move in each channel where one of them is on turn."""
        for channel_id in self._guild.backend.messages.keys() - self._busy:
            if self._turn(channel_id):
                self._busy.add(channel_id)
                self._tasks.spawn(self._play(channel_id))

    def _turn(self, channel_id: int) -> tuple[User, Message] | None:
        messages = self._guild.backend.messages.get(channel_id, {}).values()
        tables = (m for m in reversed(messages) if not m.is_ephemeral and control_ids(m, "open"))
        if table := next(tables, None):
            for member in self.automatic_members():
                if table.mention_user_ids[:1] == [member.id]:
                    return User(self._guild, member, channel_id), table
        return None

    async def _play(self, channel_id: int) -> None:
        try:
            await asyncio.sleep(QUICK_PAUSE_SECONDS if self.quick else PAUSE_SECONDS)
            if turn := self._turn(channel_id):
                # A move that the clock or a pause got ahead of is tried again.
                with suppress(NotDoneError):
                    await _move(*turn)
        finally:
            self._busy.discard(channel_id)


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
