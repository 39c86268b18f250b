"""Running the bot as a process: logging in, and stopping when told to."""

import asyncio
import gc
import logging
import sys
from contextlib import AsyncExitStack
from random import Random

import discord

from bot.check.portal import check_portal
from bot.cli.daily_backups import DailyBackups
from bot.cli.metrics import serve_metrics
from bot.client import GAME_UIS, Fourfold
from bot.config import Settings
from bot.drawing.picture import Nameplate
from bot.messages.places import invite_link
from bot.runtime.login import (
    BAD_TOKEN,
    CannotRunError,
    logged_in,
    plain_failures,
    token_of,
    why_foreign,
)
from bot.runtime.tasks import stop_signal
from bot.store import application
from bot.store.claims import claim
from bot.tables.computers import Computers
from bot.text.language import language

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

LOGINS_TO_SPARE = 800
LOGINS_IN_RESERVE = 100


def run(settings: Settings) -> None:
    token = token_of(settings)
    with claim(settings.shards, settings.database, settings.copies):
        run_loop(_until_stopped(settings, token))


def login_delay(remaining: int, reset_seconds: float, shard_count: int) -> float:
    """Spreads a crash loop's logins over the day, as Discord resets a token that uses up 1,000."""
    if remaining - shard_count >= LOGINS_TO_SPARE:
        return 0
    return reset_seconds / max(1.0, (remaining - LOGINS_IN_RESERVE) / shard_count)


async def _until_stopped(settings: Settings, token: str) -> None:
    stopping = stop_signal()
    async with AsyncExitStack() as stack:
        computers = Computers()
        stack.callback(computers.close)
        computers.start()
        client = await stack.enter_async_context(Fourfold(settings, computers=computers))
        playing = asyncio.create_task(_play(client, token, stack))
        stop = asyncio.create_task(stopping.wait())
        await asyncio.wait((playing, stop), return_when=asyncio.FIRST_COMPLETED)
        stop.cancel()
        if playing.done():
            playing.result()
        else:
            log.info("Stopping")
            await client.put_away()
            playing.cancel()
            await asyncio.wait((playing,))


async def _play(client: Fourfold, token: str, stack: AsyncExitStack) -> None:
    settings = client.settings
    await _admit(settings, token)
    async with plain_failures():
        await client.login(token)
        logins = await client.fetch_session_start_limits()
    backups = DailyBackups(settings.copies, client.services.clock)
    await stack.enter_async_context(backups.running())
    if settings.metrics_port:
        try:
            await stack.enter_async_context(serve_metrics(client, backups))
        except OSError as error:
            raise CannotRunError(f"Cannot use FOURFOLD_METRICS_PORT ({error.strerror}).") from None
    log.info("Invite the bot with %s", invite_link(client.application_id or 0))
    shard_count = len(settings.shard_ids or ()) or settings.shard_count or 1
    if delay := login_delay(logins.remaining, logins.reset_after / 1000, shard_count):
        log.warning("Only %d logins are left today; waiting %.0f s", logins.remaining, delay)
        await asyncio.sleep(delay)
    await asyncio.to_thread(warm_up)
    _tune_interpreter()
    try:
        await client.connect()
    except discord.ConnectionClosed as error:
        raise CannotRunError(_CLOSED.get(error.code, f"Discord hung up ({error.code}).")) from None


async def _admit(settings: Settings, token: str) -> None:
    """Refuses another application's token, before the bot has registered or shown anything."""
    async with logged_in(token) as (_, app):
        if why := why_foreign(app.id, application.adopt(settings.database, app.id)):
            raise CannotRunError(why)
    for finding in check_portal(app):
        if finding.failed:
            log.warning("%s: %s", finding.subject, finding.text)


_CLOSED = {
    4004: BAD_TOKEN,
    4011: "This bot is in too many servers for its shards. Raise FOURFOLD_SHARD_COUNT.",
}


def _tune_interpreter() -> None:
    # A move leaves few cycles, so frequent collections would only cost time. But each interaction
    # is one, and is kept for minutes, so only a full collection frees it.
    gc.freeze()
    gc.set_threshold(20_000, 1, 1)
    # The database's threads wait this long for a busy loop, at each step of a commit.
    sys.setswitchinterval(0.001)


def warm_up() -> None:
    """Draws each kind of picture once, so that the first move does not wait for the art."""
    say = language()
    for ui in GAME_UIS.values():
        presentation, game = ui.presentation, ui.presentation.game
        state = game.start(game.min_seats, game.deal(game.min_seats, Random(0)), frozenset())
        presentation.draw_table(game.view(state, None), [Nameplate("")] * game.min_seats, None, say)
        presentation.draw_secret(game.view(state, 0), say)
        presentation.draw_banner(say)
