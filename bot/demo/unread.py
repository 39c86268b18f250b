"""What each member has yet to read, and which of it pinged them."""

from simcord import MemberActor
from simcord.backend.access import channel_accessible
from simcord.backend.models import Message

from bot.demo.guild import Guild


class Unread:
    def __init__(self, guild: Guild) -> None:
        self._guild = guild
        self._read_to: dict[tuple[int, int], int] = {}

    def messages(self, member: MemberActor, channel_id: int) -> list[Message]:
        read_to = self._read_to.get((member.id, channel_id), 0)
        return [
            message
            for message in self._guild.messages(member, channel_id)
            if message.id > read_to and not message.is_ephemeral and message.author_id != member.id
        ]

    def pings(self, member: MemberActor, channel_id: int) -> list[Message]:
        unread = self.messages(member, channel_id)
        return [message for message in unread if self._pings(member, message)]

    def last_ping(self, member: MemberActor, after: int = 0) -> int:
        """The id of the newest message that made their phone buzz, read or not, or else `after`."""
        backend = self._guild.backend
        for message_id, arrival in reversed(backend.arrivals.items()):
            if message_id <= after:
                break
            public = not (arrival.silent or arrival.message.is_ephemeral)
            there = channel_accessible(backend, arrival.message.channel_id, member.id)
            if public and there and self._pings(member, arrival.message):
                return message_id
        return after

    def mark_read(self, member: MemberActor, channel_id: int) -> None:
        if unread := self.messages(member, channel_id):
            self._read_to[member.id, channel_id] = unread[-1].id

    def _pings(self, member: MemberActor, message: Message) -> bool:
        # Only a new message pings. An edit that adds a mention merely highlights.
        backend = self._guild.backend
        arrival = backend.arrivals[message.id]
        by_role = any(f"<@&{role}>" in arrival.content for role in self._guild.role_ids(member))
        in_dm = backend.get_channel(message.channel_id).guild_id is None
        return member.id in arrival.pinged or by_role or in_dm
