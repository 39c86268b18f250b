"""Asking for the token in a terminal, when the bot has none."""

import asyncio
import os
import re
import sys
import tempfile
import unicodedata
from pathlib import Path

import discord
import typer
from pydantic import SecretStr

from bot.check.portal import check_portal
from bot.config import ENV_FILE, Settings, env_encoding
from bot.messages.places import invite_link
from bot.runtime.login import BAD_TOKEN, CannotRunError, logged_in, why_foreign
from bot.store import application
from bot.text.names import tidy

WELCOME = """Fourfold needs your bot's token. To get one:

  1. Open https://discord.com/developers/applications and choose New Application, or your own.
  2. On its Bot page, choose Reset Token, and then Copy.

Paste it here and press Enter. Nothing shows as you paste. Ctrl-C stops.
"""
NOT_A_TOKEN = (
    "That is not a bot's token, which is about 70 characters with two dots among them. It is on "
    "the Bot page, and is not the Application ID, the Public Key or the Client Secret."
)
REJECTED = "Discord rejected that token. Choose Reset Token on the Bot page, and copy the new one."
NOT_PASTED = "Nothing was pasted. In this window, paste with a right click or with Ctrl-Shift-V."

_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_PASTE_MARK = re.compile(r"\x1b\[20[01]~")
_EMPTY_SETTING = re.compile(
    r"""^([ \t]*(?:export[ \t]+)?DISCORD_TOKEN[ \t]*=)[ \t]*(?:"[ ]*"|'[ ]*')?[ \t]*(?=\r?$)""",
    re.IGNORECASE | re.MULTILINE,
)


def with_token(settings: Settings) -> Settings:
    given = settings.token and settings.token.get_secret_value().strip()
    if given or not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return settings
    owner = application.owner(settings.database) if settings.database.exists() else None
    typer.echo(WELCOME)
    token, app = _ask(owner)
    typer.echo(f'\nThat is the token of "{tidy(app.name)}".')
    try:
        save(token)
        typer.echo(f"It is saved in {ENV_FILE.absolute()}, which only you can read.")
    except OSError as error:
        typer.echo(
            f"It cannot be saved in {ENV_FILE.absolute()} ({error.strerror or error}), so you "
            "will be asked again next time."
        )
    typer.echo(f"\nTo add the bot to your server, open this link:\n\n  {invite_link(app.id)}\n")
    if left := [finding.text for finding in check_portal(app) if finding.failed]:
        typer.echo(f"Left to do, at https://discord.com/developers/applications/{app.id}\n")
        for text in left:
            typer.echo(f"  - {text}")
    else:
        typer.echo("Nothing is left to do in the portal.")
    typer.echo("\nThe bot is starting. It runs for as long as this window is open.\n")
    return settings.model_copy(update={"token": SecretStr(token)})


def token_in(pasted: str) -> str | None:
    """Whatever came along with it. As nothing shows, people also paste twice."""
    text = unicodedata.normalize("NFKC", _PASTE_MARK.sub("", pasted))
    for word in re.findall(r"[\w.-]+", "".join(filter(str.isprintable, text)), re.ASCII):
        word = word.strip(".")
        once = word[: (word + word).index(word, 1)] if word else ""
        if _TOKEN.fullmatch(once):
            return once
    return None


def save(token: str) -> None:
    """Every other line of the file stays as it is, and so does its encoding."""
    path, encoding = ENV_FILE.resolve(), env_encoding()
    if path.exists() and not path.is_file():
        raise OSError("it is not an ordinary file")
    text = path.read_bytes().decode(encoding) if path.exists() else ""
    if empty := list(_EMPTY_SETTING.finditer(text)):
        text = f"{text[: empty[-1].end(1)]}{token}{text[empty[-1].end() :]}"
    else:
        ending = "\r\n" if "\r\n" in text else "\n"
        if text and not text.endswith("\n"):
            text += ending
        text += f"DISCORD_TOKEN={token}{ending}"
    # Written aside, so that a full disk cannot cut the host's file short.
    handle, aside = tempfile.mkstemp(prefix=f"{path.name}.", dir=path.parent)
    try:
        with open(handle, "wb") as file:
            file.write(text.encode(encoding))
            file.flush()
            os.fsync(handle)
        os.replace(aside, path)
    finally:
        Path(aside).unlink(missing_ok=True)


def _ask(owner: int | None) -> tuple[str, discord.AppInfo]:
    while True:
        pasted = typer.prompt("Token", hide_input=True)
        if not (token := token_in(pasted)):
            typer.echo(NOT_A_TOKEN if any(map(str.isprintable, pasted.strip())) else NOT_PASTED)
            continue
        try:
            app = asyncio.run(_application_of(token))
        except CannotRunError as error:
            typer.echo(REJECTED if str(error) == BAD_TOKEN else f"{error} Paste it again to retry.")
            continue
        if not (why := why_foreign(app.id, owner)):
            return token, app
        typer.echo(why)


async def _application_of(token: str) -> discord.AppInfo:
    async with logged_in(token) as (_, app):
        return app
