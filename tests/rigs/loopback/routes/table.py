"""The table of routes, and the look-ups that several of them share."""

import re

from tests.rigs.loopback.world import ApiError

ROUTES = []


def route(method, template):
    def register(handler):
        pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))
        ROUTES.append((method, pattern, handler))
        return handler

    return register


def channel_of(request, needed=0):
    channel = request.channel
    if channel is None or channel.deleted:
        raise ApiError(404, 10003, "Unknown Channel")
    if not channel.is_open_to(request.application):
        raise ApiError(403, 50001, "Missing Access")
    if channel.guild and needed & ~channel.permissions_of(request.application):
        raise ApiError(403, 50013, "Missing Permissions")
    return channel


def message_of(request, needed=0):
    message = channel_of(request, needed).messages.get(int(request.names["message"]))
    if message is None or message.viewer:
        raise ApiError(404, 10008, "Unknown Message")
    return message
