"""The files that the bot has uploaded, kept for as long as a page may ask for them."""

import io
from dataclasses import dataclass
from typing import Any

from PIL import Image
from simcord.backend import Backend
from simcord.backend.cdn import CdnStore

SPARE_FILES = 200


@dataclass(frozen=True, slots=True)
class File:
    data: bytes
    content_type: str
    size: tuple[int, int] | None
    """A picture's, so that the page can keep its room before it loads."""


class Uploads(CdnStore):
    """Takes the place of simcord's store, which keeps every picture of every move."""

    def __init__(self, backend: Backend) -> None:
        super().__init__()
        self.files: dict[str, File] = {}
        self._backend = backend
        self._limit = 2 * SPARE_FILES
        backend.cdn = self

    def store_attachment(
        self,
        attachment_id: int,
        channel_id: int,
        filename: str,
        data: bytes,
        description: str | None,
    ) -> dict[str, Any]:
        stored = CdnStore().store_attachment(attachment_id, channel_id, filename, data, description)
        kind = stored["content_type"]
        size = Image.open(io.BytesIO(data)).size if kind.startswith("image/") else None
        self.files[stored["id"]] = File(data, kind, size)
        if len(self.files) > self._limit:
            self._drop_unused()
        return stored

    def _drop_unused(self) -> None:
        messages = (m for channel in self._backend.messages.values() for m in channel.values())
        kept = {attachment["id"] for message in messages for attachment in message.attachments}
        kept.update(list(self.files)[-SPARE_FILES:])
        self.files = {key: file for key, file in self.files.items() if key in kept}
        self._limit = len(self.files) + SPARE_FILES
