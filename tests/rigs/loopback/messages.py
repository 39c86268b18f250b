"""The bot's messages, and what posting, editing and deleting do to them."""

import time
from dataclasses import dataclass, field

from tests.rigs.loopback.world import BOT, LONG_AGO, ApiError, Channel, User, snowflake

EPHEMERAL, LOADING = 1 << 6, 1 << 7


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    viewer: User | None = None
    """The one person who sees it, if it is ephemeral."""
    id: int = 0
    content: str = ""
    embeds: list = field(default_factory=list, repr=False)
    components: list = field(default_factory=list, repr=False)
    attachments: list = field(default_factory=list, repr=False)
    loading: bool = False
    deleted: bool = False
    changed_at: float = field(default=0.0, repr=False)

    @classmethod
    def post(cls, channel, body, files=(), *, viewer=None, loading=False):
        message = cls(channel, viewer, snowflake(channel.backdated), loading=loading)
        if viewer is None:
            channel.archived = False
        channel.messages[message.id] = message
        message._write(body, files)
        return message

    def edit(self, body, files=()):
        self._require_changeable()
        self.loading = False
        self._write(body, files)
        return self

    def delete(self):
        self._require_changeable()
        self.deleted = True
        del self.channel.messages[self.id]
        self.channel.announce(self)

    def controls(self, prefix=""):
        """The ids of the controls that can be used."""
        return [
            control["custom_id"]
            for row in self.components
            for control in row.get("components", ())
            if "custom_id" in control
            and control["custom_id"].startswith(prefix)
            and not control.get("disabled")
        ]

    @property
    def alt_text(self):
        return "\n".join(attachment.get("description") or "" for attachment in self.attachments)

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": BOT.payload(),
            "timestamp": LONG_AGO,
            "edited_timestamp": None,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.attachments,
            "mentions": [],
            "mention_roles": [],
            "flags": EPHEMERAL * bool(self.viewer) | LOADING * self.loading,
        }

    def _require_changeable(self):
        if self.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        if self.channel.archived and not self.viewer:
            raise ApiError(400, 50083, "Thread is archived")

    def _write(self, body, files):
        if "content" in body:
            self.content = body["content"] or ""
        if "embeds" in body:
            self.embeds = body["embeds"] or []
        if "components" in body:
            self.components = body["components"] or []
        if "attachments" in body:
            old = {attachment["id"]: attachment for attachment in self.attachments}
            self.attachments = [
                old.get(str(wanted["id"])) or _uploaded(wanted, files)
                for wanted in body["attachments"] or ()
            ]
        self.changed_at = time.monotonic()
        self.channel.announce(self)


def _uploaded(wanted, files):
    if int(wanted["id"]) >= len(files):
        raise ApiError(400, 50035, "Invalid Form Body")
    url = f"http://127.0.0.1/attachments/{wanted['filename']}"
    size = len(files[int(wanted["id"])])
    return {**wanted, "id": str(snowflake()), "size": size, "url": url, "proxy_url": url}
