"""The routes that take an interaction's token."""

from tests.rigs.loopback.routes.table import route
from tests.rigs.loopback.world import ApiError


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
    return _webhook(request).follow_up(request.body, request.files).payload()


@route("DELETE", "/webhooks/{application}/{token}/messages/{message}")
def delete_reply(discord, request):
    _webhook(request).message(request.names["message"]).delete()


@route("PATCH", "/webhooks/{application}/{token}/messages/{message}")
def edit_reply(discord, request):
    interaction = _webhook(request)
    return interaction.edit(request.names["message"], request.body, request.files).payload()


@route("GET", "/webhooks/{application}/{token}/messages/{message}")
def get_reply(discord, request):
    return _webhook(request).message(request.names["message"]).payload()


def _webhook(request):
    if request.interaction is None:
        raise ApiError(404, 10015, "Unknown Webhook")
    if request.channel.deleted:
        raise ApiError(404, 10003, "Unknown Channel")
    return request.interaction
