"""A message, described apart from the several ways of sending it."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import discord

from bot.drawing.picture import Picture
from cogs.kit.controls import Rows, as_view

CONTENT_LIMIT = 2000

UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MESSAGE = 10003, 10004, 10008
EDITS_RATIONED = 30046
SEND_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


def error_code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def describe(error: BaseException) -> str:
    """For logs. An error's own text can quote a URL with a token, or what was sent."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def length(text: str) -> int:
    """In UTF-16 units, which is never less than Discord's own count."""
    return len(text.encode("utf-16-le")) // 2


@dataclass(frozen=True, slots=True)
class Post:
    text: str = field(repr=False)
    pictures: Sequence[Picture] = ()
    rows: Rows = ()
    ping: int | None = None

    def to_send(self) -> dict[str, Any]:
        return self._common() | {"files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        return self._common() | {"attachments": self._files()}

    def _common(self) -> dict[str, Any]:
        pinged = [discord.Object(self.ping)] if self.ping else []
        return {
            "content": self.text,
            "view": as_view(self.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=pinged
            ),
        }

    def _files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(picture.data), picture.filename, description=picture.alt)
            for picture in self.pictures
        ]
