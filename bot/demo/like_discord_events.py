"""Corrections to simcord's scheduled events, which ask for Manage Events and refuse nothing."""

from typing import Any

from simcord.backend import errors, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import ScheduledEvent
from simcord.http.router import Handler, RequestContext

from bot.demo import event_rules
from bot.demo.like_discord import World
from bot.demo.like_discord_routes import corrects

_EVENTS = "/guilds/{guild_id}/scheduled-events"
_EVENT = _EVENTS + "/{event_id}"


def listed_events(world: World, guild_id: int) -> list[ScheduledEvent]:
    """Those that are not over."""
    world.activate_due_scheduled_events()
    events = world.get_guild(guild_id).scheduled_events.values()
    return [event for event in events if event.status <= event_rules.ACTIVE]


@corrects("GET", _EVENTS)
def list_events(world: World, _: Handler, request: RequestContext) -> Any:
    events = listed_events(world, request.int_arg("guild_id"))
    return [serializers.scheduled_event_payload(world, event) for event in events]


@corrects("POST", _EVENTS)
def create_event(world: World, _: Handler, request: RequestContext) -> Any:
    guild_id, body = request.int_arg("guild_id"), request.body()
    request.require_guild_permissions(guild_id, "create_events")
    listed = len(listed_events(world, guild_id))
    if refusal := event_rules.refusal_to_create(body, listed, world.clock.now().timestamp()):
        raise BackendError(400, *refusal)
    details = {name: value for name, value in body.items() if name != "privacy_level"}
    event = world.create_scheduled_event(guild_id, **details)
    return serializers.scheduled_event_payload(world, event)


@corrects("PATCH", _EVENT)
def edit_event(world: World, _: Handler, request: RequestContext) -> Any:
    event, changes = _changeable(world, request), request.body()
    stands = serializers.scheduled_event_payload(world, event)
    if refusal := event_rules.refusal_to_edit(stands, changes, world.clock.now().timestamp()):
        raise BackendError(400, *refusal)
    world.edit_scheduled_event(event.guild_id, event.id, changes)
    return serializers.scheduled_event_payload(world, event)


@corrects("DELETE", _EVENT)
def delete_event(world: World, _: Handler, request: RequestContext) -> None:
    event = _changeable(world, request)
    world.delete_scheduled_event(event.guild_id, event.id)


def _changeable(world: World, request: RequestContext) -> ScheduledEvent:
    """Create Events is enough for one's own."""
    world.activate_due_scheduled_events()
    event = world.get_scheduled_event(request.int_arg("guild_id"), request.int_arg("event_id"))
    if event.creator_id != world.bot_user.id:
        raise errors.missing_permissions()
    request.require_guild_permissions(event.guild_id, "create_events")
    return event
