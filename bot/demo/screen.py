"""What one member sees, as data for the page."""

from babel import Locale
from discord import MessageFlags
from simcord.backend.models import Channel, Message, ScheduledEvent

from bot.demo.event_rules import ACTIVE
from bot.demo.guild import Json, control_ids
from bot.demo.like_discord_events import listed_events
from bot.demo.shortcuts import join_id
from bot.demo.user import User, menu_kind
from bot.demo.world import World
from bot.text.language import tags

SHOWN_PUBLIC = 80
SHOWN_PRIVATE = 10
_TABLE_ACTIONS = ("secret", "rematch", "whatsnext")
_EMBED_PICTURES = ("thumbnail", "image")


def screen(world: World, user: User) -> Json:
    """Ids are strings, since JavaScript's numbers cannot hold them."""
    guild, member = world.guild, user.member
    people = {str(user.id): user.name for user in guild.backend.users.values()}
    return {
        "member": member.name,
        "members": [other.name for other in guild.members],
        "automatic": member.id in world.players.automatic,
        "quick": world.players.quick,
        "skipped": guild.backend.clock.elapsed,
        "skipping": world.skipping.until is not None,
        "moderator": guild.roles[0].id in guild.role_ids(member),
        "locale": user.locale,
        "languages": [[tag, Locale.parse(tag, sep="-").get_language_name()] for tag in tags()],
        "names": people | {str(role.id): role.name for role in guild.roles},
        "channel": str(user.channel_id),
        "channels": [_channel(world, user, channel) for channel in guild.channels_of(member)],
        "events": [_event(event) for event in listed_events(guild.backend, guild.id)],
        "messages": [_message(world, user, m) for m in _latest(user.messages())],
    }


def _latest(messages: list[Message]) -> list[Message]:
    """Counted apart, so that no run of private answers pushes a table out."""
    public = [message for message in messages if not message.is_ephemeral][-SHOWN_PUBLIC:]
    private = [message for message in messages if message.is_ephemeral][-SHOWN_PRIVATE:]
    return sorted(public + private, key=lambda message: message.id)


def _channel(world: World, user: User, channel: Channel) -> Json:
    pings = world.unread.pings(user.member, channel.id)
    loud = [ping for ping in pings if not _has(ping, MessageFlags.suppress_notifications.flag)]
    return {
        "id": str(channel.id),
        "name": channel.name or world.guild.backend.bot_user.name,
        "kind": "thread" if channel.is_thread else "text" if channel.guild_id else "dm",
        "parent": channel.parent_id and str(channel.parent_id),
        "archived": bool(channel.thread_metadata and channel.thread_metadata.archived),
        "unread": bool(world.unread.messages(user.member, channel.id)),
        "pings": len(pings),
        "notification": {"id": str(loud[-1].id), "text": loud[-1].content} if loud else None,
    }


def _event(event: ScheduledEvent) -> Json:
    return {
        "id": str(event.id),
        "name": event.name,
        "starts": None if event.status == ACTIVE else event.scheduled_start_time,
        "location": (event.entity_metadata or {}).get("location"),
    }


def _message(world: World, user: User, message: Message) -> Json:
    backend = world.guild.backend
    author = backend.get_user(message.author_id)
    files = {file["filename"]: _file(world, file) for file in message.attachments}
    embeds = [_embed(embed, files) for embed in message.embeds]
    embedded = [embed[part] for embed in embeds for part in _EMBED_PICTURES]
    thread = message.system_metadata and message.system_metadata.channel_id
    return {
        "id": str(message.id),
        "author": author.name,
        "app": author.bot,
        "time": message.timestamp,
        "text": message.content,
        "thread": thread and str(thread),
        "header": _header(user, message),
        "private": message.is_ephemeral,
        "silent": _has(message, MessageFlags.suppress_notifications.flag),
        "loading": _has(message, MessageFlags.loading.flag),
        "highlighted": _mentions(user, message),
        "table": not message.is_ephemeral and any(control_ids(message, a) for a in _TABLE_ACTIONS),
        "joinable": join_id(message) not in (None, *world.players.filled),
        "files": [file for file in files.values() if file not in embedded],
        "embeds": embeds,
        "rows": [[_control(user, c) for c in row["components"]] for row in message.components],
    }


def _mentions(user: User, message: Message) -> bool:
    by_role = not set(message.ping_role_ids).isdisjoint(user.guild.role_ids(user.member))
    return user.member.id in message.ping_user_ids or by_role


def _has(message: Message, flag: int) -> bool:
    return bool(message.flags & flag)


def _header(user: User, message: Message) -> Json | None:
    if source := user.guild.backend.arrivals[message.id].replies_to:
        if not user.sees(source):
            return {"deleted": True}
        author = user.guild.backend.get_user(source.author_id).name
        return {"author": author, "reply": str(source.id), "text": source.content}
    used = message.interaction_metadata or {}
    return {"author": used["user"]["username"], "command": used["name"]} if "name" in used else None


def _file(world: World, attachment: Json) -> Json:
    return {
        "url": f"/files/{attachment['id']}",
        "name": attachment["filename"],
        "alt": attachment["description"] or "",
        "size": world.uploads.files[attachment["id"]].size,
    }


def _embed(embed: Json, files: dict[str, Json]) -> Json:
    """Only the message's own files are shown, since the page asks no other host for anything."""
    pictures = {
        part: files.get(embed.get(part, {}).get("url", "").rpartition("/")[2])
        for part in _EMBED_PICTURES
    }
    text = embed.get("description", "")
    return {"title": embed.get("title"), "text": text, "color": embed.get("color"), **pictures}


def _control(user: User, control: Json) -> Json:
    chosen = [str(default["id"]) for default in control.get("default_values") or []]
    options = [
        {"label": entity.name, "value": str(entity.id), "default": str(entity.id) in chosen}
        for entity in user.guild.choices(menu_kind(control["type"]))
    ]
    emoji = control.get("emoji") and {key: v and str(v) for key, v in control["emoji"].items()}
    return {"options": options} | control | {"emoji": emoji}
