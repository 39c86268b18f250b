"""Choosing the server's time zone. Any screen that needs one can offer `button` to a manager."""

import asyncio
from collections.abc import Sequence
from zoneinfo import ZoneInfo

import discord
from discord.app_commands import Choice

from bot.messages.controls import Button, Menu, Option
from bot.messages.posts import Post, small
from bot.messages.replies import Reply
from bot.store import servers
from bot.store.servers import ServerSettings
from bot.text import time_zones
from bot.text.language import Language
from bot.text.names import escape, tidy
from cogs.common.declined import DeclinedError
from cogs.common.services import Services

SHOW_ACTION, PICK_ACTION = "timezone", "pickzone"
MOST_CHOICES = 25


def button(say: Language) -> Button:
    return Button(say("zone-button"), SHOW_ACTION, emoji="🕗")


def menu(say: Language, now: float, action: str = PICK_ACTION, numbers: Sequence[int] = ()) -> Menu:
    """Of the best known zones. Its handler calls `take_chosen`."""
    return _menu([ZoneInfo(key) for key in time_zones.COMMON], say, now, action, numbers)


def terms(server: ServerSettings, say: Language, now: float) -> list[str]:
    return [say("zone-is", **_told(server.time_zone, say, now))] if server.time_zone else []


async def show(reply: Reply, services: Services) -> None:
    say, now = reply.say, services.clock.wall()
    lines = terms(await services.readers.server(reply.guild_id), say, now) or [say("zone-none")]
    text = "\n".join((*lines, say("zone-how"), small(say("zone-about"))))
    back = Button(say("zone-back-button"), "settings")
    await reply.replace(Post(text, rows=[[menu(say, now)], [back]]))


async def take_typed(reply: Reply, typed: str, services: Services) -> None:
    """For a manager. Anything but the whole name of one zone gets a question."""
    say, now = reply.say, services.clock.wall()
    zones, whole = await asyncio.to_thread(time_zones.find, typed, say.locale, now)
    if whole and len(zones) == 1:
        await _set(reply, zones[0], services)
        await show(reply, services)
        return
    text = say("zone-which" if zones else "zone-unknown", typed=escape(tidy(typed) or "…"))
    choices = _menu(zones, say, now, PICK_ACTION, ()) if zones else menu(say, now)
    await reply.private(Post(text, rows=[[choices]]))


async def take_chosen(reply: Reply, services: Services) -> None:
    """For a manager."""
    if not time_zones.is_known(reply.chosen):
        raise DeclinedError(reply.say("error-unknown-control"))
    await _set(reply, ZoneInfo(reply.chosen), services)


async def suggestions(
    interaction: discord.Interaction, typed: str, services: Services
) -> list[Choice[str]]:
    if not interaction.permissions.manage_guild:
        return []
    say, now = await services.readers.language_for(interaction), services.clock.wall()
    zones, _ = await asyncio.to_thread(time_zones.find, typed, say.locale, now)
    return [
        Choice(name=say("zone-choice", **_told(zone, say, now)), value=zone.key)
        for zone in zones[:MOST_CHOICES]
    ]


async def _set(reply: Reply, zone: ZoneInfo, services: Services) -> None:
    await servers.set_time_zone(services.database, reply.guild_id, zone)
    services.readers.server_changed(reply.guild_id)


def _menu(
    zones: Sequence[ZoneInfo], say: Language, now: float, action: str, numbers: Sequence[int]
) -> Menu:
    options = [
        Option(say("zone-choice", **_told(zone, say, now)), zone.key)
        for zone in zones[:MOST_CHOICES]
    ]
    return Menu(say("zone-menu"), action, numbers, options)


def _told(zone: ZoneInfo, say: Language, now: float) -> dict[str, str]:
    return {
        "zone": time_zones.name_of(zone, say.locale),
        "time": time_zones.clock_at(now, zone, say.locale),
    }
