from urllib.parse import parse_qs, urlsplit

import discord

from bot.check.permissions import lacking
from bot.messages.places import invite_link
from tests.rigs.loopback.permissions import CREATE_EVENTS


def test_the_link_asks_for_create_events_and_the_check_does_not_miss_it():
    asked = int(parse_qs(urlsplit(invite_link(1)).query)["permissions"][0])
    assert asked & CREATE_EVENTS
    assert lacking(discord.Permissions(asked & ~CREATE_EVENTS)) is None
