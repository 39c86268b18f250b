"""What each REST route does. A request is known by the name of its function here."""

import re

from tests.rigs.loopback.messages import Message
from tests.rigs.loopback.world import (
    ATTACH_FILES,
    BOT,
    SEND_IN_THREADS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
    ApiError,
    Channel,
    snowflake,
)

ROUTES = []


def route(method, template):
    def register(handler):
        pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))
        ROUTES.append((method, pattern, handler))
        return handler

    return register


@route("POST", "/interactions/{id}/{token}/callback")
def callback(discord, request):
    interaction = request.interaction
    if interaction is None:
        raise ApiError(404, 10062, "Unknown interaction")
    interaction.respond(request.body, request.files)
    summary = {"id": str(interaction.id), "type": interaction.kind}
    resource = {"type": interaction.answer}
    for message in interaction.replies:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = message.loading
        summary["response_message_ephemeral"] = bool(message.viewer)
        if not message.loading:
            resource["message"] = message.payload()
    return {"interaction": summary, "resource": resource}


@route("POST", "/webhooks/{application}/{token}")
def follow_up(discord, request):
    return _webhook(discord, request).follow_up(request.body, request.files).payload()


@route("DELETE", "/webhooks/{application}/{token}/messages/{message}")
def delete_reply(discord, request):
    _webhook(discord, request).message(request.names["message"]).delete()


@route("PATCH", "/webhooks/{application}/{token}/messages/{message}")
def edit_reply(discord, request):
    interaction = _webhook(discord, request)
    return interaction.edit(request.names["message"], request.body, request.files).payload()


@route("GET", "/webhooks/{application}/{token}/messages/{message}")
def get_reply(discord, request):
    return _webhook(discord, request).message(request.names["message"]).payload()


@route("POST", "/channels/{channel}/messages")
def send(discord, request):
    channel = _channel(request)
    if channel.recipient and channel.recipient.dms_closed:
        raise ApiError(403, 50007, "Cannot send messages to this user")
    needed = (SEND_IN_THREADS if channel.parent else SEND_MESSAGES) | (
        ATTACH_FILES if request.files else 0
    )
    if needed & ~channel.bot_permissions:
        raise ApiError(403, 50013, "Missing Permissions")
    nonce = request.body.get("nonce")
    if request.body.get("enforce_nonce") and nonce in discord.nonces:
        return discord.nonces[nonce].payload()
    message = Message.post(channel, request.body, request.files)
    if nonce is not None:
        discord.nonces[nonce] = message
    return message.payload()


@route("PATCH", "/channels/{channel}/messages/{message}")
def edit(discord, request):
    return _message(request).edit(request.body, request.files).payload()


@route("DELETE", "/channels/{channel}/messages/{message}")
def delete(discord, request):
    _message(request).delete()


@route("GET", "/channels/{channel}/messages/{message}")
def get_message(discord, request):
    return _message(request).payload()


@route("GET", "/channels/{channel}")
def get_channel(discord, request):
    return _channel(request).payload()


@route("POST", "/users/@me/channels")
def open_dm(discord, request):
    user = discord.users.get(int(request.body["recipient_id"]))
    if user is None:
        raise ApiError(400, 50033, "Invalid Recipient(s)")
    if user.dm is None:
        user.dm = Channel(recipient=user)
        discord.channels[user.dm.id] = user.dm
    return user.dm.payload()


@route("GET", "/users/@me")
def log_in(discord, request):
    return BOT.payload()


@route("GET", "/oauth2/applications/@me")
def get_application(discord, request):
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": BOT.payload(),
        "verify_key": "",
    }


@route("GET", "/gateway/bot")
def get_gateway(discord, request):
    limit = {
        "total": 1000,
        "remaining": discord.logins_left,
        "reset_after": int(discord.logins_reset_after * 1000),
        "max_concurrency": 1,
    }
    return {"url": discord.gateway_url, "shards": 1, "session_start_limit": limit}


@route("PUT", "/applications/{application}/commands")
def set_commands(discord, request):
    own = {"application_id": str(BOT.id), "version": "1"}
    discord.commands = [{**command, **own, "id": str(snowflake())} for command in request.body]
    return discord.commands


@route("GET", "/applications/{application}/commands")
def get_commands(discord, request):
    return discord.commands


@route("GET", "/applications/{application}/emojis")
def get_emojis(discord, request):
    return {"items": discord.emojis}


@route("POST", "/applications/{application}/emojis")
def add_emoji(discord, request):
    name = request.body["name"]
    if any(emoji["name"] == name for emoji in discord.emojis):
        raise ApiError(400, 50035, "An emoji with this name already exists")
    discord.emojis.append({"id": str(snowflake()), "name": name, "user": BOT.payload()})
    return discord.emojis[-1]


@route("DELETE", "/applications/{application}/emojis/{emoji}")
def delete_emoji(discord, request):
    discord.emojis = [emoji for emoji in discord.emojis if emoji["id"] != request.names["emoji"]]


def _webhook(discord, request):
    if request.interaction is None:
        raise ApiError(404, 10015, "Unknown Webhook")
    if request.channel.id not in discord.channels:
        raise ApiError(404, 10003, "Unknown Channel")
    return request.interaction


def _channel(request):
    if request.channel is None:
        raise ApiError(404, 10003, "Unknown Channel")
    if not request.channel.bot_permissions & VIEW_CHANNEL:
        raise ApiError(403, 50001, "Missing Access")
    return request.channel


def _message(request):
    message = _channel(request).messages.get(int(request.names["message"]))
    if message is None or message.viewer:
        raise ApiError(404, 10008, "Unknown Message")
    return message
