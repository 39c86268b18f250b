"""Names a request by what it is for, since requests come in no fixed order."""

from tests.rigs.loopback.nights import NEXT_LINE
from tests.rigs.loopback.sights import GOES_ON, LOBBY, OVER, PLAYING, is_ping

TABLES = {
    LOBBY: "lobby",
    PLAYING: "table",
    OVER: "ending",
    GOES_ON: "ending",
    NEXT_LINE: "next",
}


def name_of(request):
    """Such as "edit_reply.open.table3", or "send.dm". Several may share a name."""
    parts = request.route, _cause(request), _subject(request)
    return ".".join(filter(None, parts))


def target_of(request):
    """The message that it would change, if that is still there."""
    name = request.names.get("message", "")
    if name == "@original":
        return request.interaction and request.interaction.original
    return request.channel.messages.get(int(name)) if request.channel and name else None


def body_of(request):
    body = request.body if isinstance(request.body, dict) else {}
    return body.get("data") or body


def _cause(request):
    if request.is_dm:
        return "dm"
    if request.channel is None:
        return "server"
    if request.interaction is None:
        return "thread" if request.channel.parent else "channel"
    # Which token carries a later request is the bot's choice, and may vary.
    if request.route != "callback":
        return None
    data = request.interaction.data
    if "custom_id" in data:
        return data["custom_id"].split(":")[1]
    return next((each["name"] for each in data["options"] if each["type"] == 1), data["name"])


def _subject(request):
    body, target = body_of(request), target_of(request)
    rows = body.get("components") or ()
    ids = [control.get("custom_id", "") for row in rows for control in row["components"]]
    for prefix, kind in TABLES.items():
        for custom_id in ids:
            if custom_id.startswith(prefix):
                return kind + custom_id.split(":")[3] if prefix == PLAYING else kind
    if "choices" in body:
        return "suggestions"
    if (body.get("content") or "").startswith("<@") or (target and is_ping(target)):
        return "mention"
    return "private" if target and target.viewer else None
