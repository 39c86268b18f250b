"""The routes of a server's scheduled events."""

import time

from bot.demo import event_rules
from tests.rigs.loopback.permissions import CREATE_EVENTS
from tests.rigs.loopback.routes.guilds import guild_of
from tests.rigs.loopback.routes.table import route
from tests.rigs.loopback.world import ApiError, snowflake

EVENTS = "/guilds/{guild}/scheduled-events"


def listed_events(guild):
    """Those that are not over."""
    for event in guild.events.values():
        event["status"] = event_rules.status_at(event, time.time())
    return [event for event in guild.events.values() if event["status"] <= event_rules.ACTIVE]


@route("GET", EVENTS)
def list_events(discord, request):
    return listed_events(guild_of(discord, request))


@route("POST", EVENTS)
def create_event(discord, request):
    guild, event_id = permitting(discord, request), snowflake()
    listed = len(listed_events(guild))
    if refusal := event_rules.refusal_to_create(request.body, listed, time.time()):
        raise ApiError(400, *refusal)
    guild.events[event_id] = request.body | {
        "id": str(event_id),
        "guild_id": str(guild.id),
        "channel_id": None,
        "creator_id": str(request.application.id),
        "status": event_rules.SCHEDULED,
    }
    return guild.events[event_id]


@route("PATCH", EVENTS + "/{event}")
def edit_event(discord, request):
    event = own_event(discord, request)
    if refusal := event_rules.refusal_to_edit(event, request.body, time.time()):
        raise ApiError(400, *refusal)
    event |= request.body
    return event


@route("DELETE", EVENTS + "/{event}")
def delete_event(discord, request):
    del guild_of(discord, request).events[int(own_event(discord, request)["id"])]


def permitting(discord, request):
    guild = guild_of(discord, request)
    if not guild.bot_permissions & CREATE_EVENTS:
        raise ApiError(403, 50013, "Missing Permissions")
    return guild


def own_event(discord, request):
    listed_events(guild := permitting(discord, request))
    if (event := guild.events.get(int(request.names["event"]))) is None:
        raise ApiError(404, 10070, "Unknown Guild Scheduled Event")
    if event["creator_id"] != str(request.application.id):
        raise ApiError(403, 50013, "Missing Permissions")
    return event
