"""Discord's documented limits that its OpenAPI description lets through."""

import re
from collections import Counter

COMPONENTS_V2 = 1 << 15
EPHEMERAL = 1 << 6
ROW, BUTTON = 1, 2
SELECTS = {3, 5, 6, 7, 8}
LINK_STYLES = {5, 6}
SUBCOMMANDS = {1, 2}

LOCALES = frozenset(
    re.findall(
        r"\S+",
        "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro "
        "ru sv-SE th tr uk vi zh-CN zh-TW",
    )
)


def _keys(words):
    return frozenset(words.split())


MESSAGE_KEYS = _keys(
    "content embeds allowed_mentions sticker_ids components flags attachments poll tts "
    "message_reference nonce enforce_nonce"
)
MENTION_KEYS = _keys("parse users roles replied_user")
ATTACHMENT_KEYS = _keys("id filename description duration_secs waveform title is_spoiler")
EMBED_KEYS = _keys(
    "type url title color timestamp description author image thumbnail footer fields flags"
)
BUTTON_KEYS = _keys("type id custom_id style label disabled url sku_id emoji")
SELECT_KEYS = _keys(
    "type id custom_id placeholder min_values max_values disabled required options "
    "default_values channel_types"
)
NAMED_KEYS = _keys("type name name_localizations description description_localizations options")
COMMAND_KEYS = NAMED_KEYS | _keys(
    "id default_member_permissions dm_permission contexts integration_types nsfw"
)
OPTION_KEYS = NAMED_KEYS | _keys(
    "required choices autocomplete channel_types min_value max_value min_length max_length"
)


def check(method: str, path: str, body: object) -> list[str]:
    """What Discord would refuse in this request. The path has no /api/v10 before it."""
    route = f"{method.upper()} {path.partition('?')[0]}"
    if re.fullmatch(r"POST /interactions/[^/]+/[^/]+/callback", route):
        return list(_callback(body))
    if re.fullmatch(r"POST /(channels/[^/]+/messages|webhooks/[^/]+/[^/]+)", route):
        return list(_message(body, new=True))
    if re.fullmatch(r"PATCH /(channels/[^/]+|webhooks/[^/]+/[^/]+)/messages/[^/]+", route):
        return list(_message(body, new=False))
    if re.fullmatch(r"PUT /applications/[^/]+(/guilds/[^/]+)?/commands", route):
        return [fault for command in body or () for fault in _command(command)]
    return []


def _unknown_keys(what, given, known):
    for key in sorted(given.keys() - known):
        yield f"{what} has the unknown key {key!r}"


def _callback(body):
    yield from _unknown_keys("the callback", body, {"type", "data"})
    kind, data = body.get("type"), body.get("data")
    if kind in (4, 8, 9) and data is None:
        yield f"a callback of type {kind} has no data"
    elif kind in (4, 7) and data is not None:
        yield from _message(data, new=kind == 4)
    elif kind == 5 and (data or {}).get("flags", 0) & ~EPHEMERAL:
        yield "a deferred reply may only be flagged ephemeral"
    elif kind == 8 and len(data.get("choices", ())) > 25:
        yield "there are more than 25 suggestions"


def _message(body, *, new):
    if not isinstance(body, dict):
        yield "the message is not an object"
        return
    yield from _unknown_keys("the message", body, MESSAGE_KEYS)
    parts = ("content", "embeds", "components", "attachments", "sticker_ids", "poll")
    content = body.get("content") or ""
    if new and not content.strip() and not any(body.get(part) for part in parts[1:]):
        yield "the message is empty"
    if len(content) > 2000:
        yield f"the content has {len(content)} characters, over 2000"
    yield from _attachments(body.get("attachments") or ())
    yield from _embeds(body.get("embeds") or ())
    yield from _mentions(body.get("allowed_mentions") or {})
    yield from _layout(body)


def _attachments(attachments):
    if len(attachments) > 10:
        yield "there are more than 10 attachments"
    for attachment in attachments:
        # An attachment that an edit keeps is sent back whole, as Discord described it.
        if "url" not in attachment:
            yield from _unknown_keys("an attachment", attachment, ATTACHMENT_KEYS)
        if len(attachment.get("description") or "") > 1024:
            yield "an alt text is over 1024 characters"


def _embeds(embeds):
    texts = []
    for embed in embeds:
        yield from _unknown_keys("an embed", embed, EMBED_KEYS)
        texts += [embed.get("title"), embed.get("description")]
        texts += [(embed.get("footer") or {}).get("text"), (embed.get("author") or {}).get("name")]
        texts += [
            field.get(key) for field in embed.get("fields") or () for key in ("name", "value")
        ]
    if (total := sum(len(text or "") for text in texts)) > 6000:
        yield f"the embeds have {total} characters, over 6000"


def _mentions(allowed):
    yield from _unknown_keys("allowed_mentions", allowed, MENTION_KEYS)
    for kind in ("users", "roles"):
        if kind in (allowed.get("parse") or ()) and allowed.get(kind):
            yield f"allowed_mentions both parses and lists {kind}"


def _nested(components):
    for component in components:
        yield component
        yield from _nested(component.get("components") or ())
        if accessory := component.get("accessory"):
            yield accessory


def _layout(body):
    top = body.get("components") or ()
    components = list(_nested(top))
    if (body.get("flags") or 0) & COMPONENTS_V2:
        if len(components) > 40:
            yield f"there are {len(components)} components, over 40"
        if sum(len(component.get("content", "")) for component in components) > 4000:
            yield "the text displays have over 4000 characters"
        for part in ("content", "embeds", "poll", "sticker_ids"):
            if body.get(part):
                yield f"a Components V2 message has {part}"
    elif len(top) > 5:
        yield f"there are {len(top)} rows, over 5"
    elif any(component.get("type") != ROW for component in top):
        yield "a legacy message has a component outside a row"
    for component in components:
        yield from _component(component)
    ids = Counter(component.get("custom_id") for component in components)
    for custom_id, count in ids.items():
        if custom_id and count > 1:
            yield f"the custom_id {custom_id!r} is repeated"


def _component(component):
    kind = component.get("type")
    if kind == ROW:
        inside = [child.get("type") for child in component.get("components") or ()]
        if not 1 <= len(inside) <= 5:
            yield f"a row has {len(inside)} components"
        if len(inside) > 1 and SELECTS.intersection(inside):
            yield "a select shares its row"
    elif kind == BUTTON or kind in SELECTS:
        yield from _unknown_keys(
            "a control", component, BUTTON_KEYS if kind == BUTTON else SELECT_KEYS
        )
        is_link = kind == BUTTON and component.get("style") in LINK_STYLES
        if not is_link and not 1 <= len(component.get("custom_id") or "") <= 100:
            yield "a control's custom_id is missing or over 100 characters"
        values = [option.get("value") for option in component.get("options") or ()]
        if len(set(values)) < len(values):
            yield "a select repeats a value"


def _command(command):
    if command.get("type", 1) != 1:
        return
    yield from _named(command, COMMAND_KEYS)
    if (size := _characters(command)) > 8000:
        yield f"the command {command.get('name')!r} has {size} characters, over 8000"


def _characters(node):
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    inner = [*(node.get("options") or ()), *(node.get("choices") or ())]
    return own + sum(map(_characters, inner))


def _named(node, known):
    name = node.get("name", "")
    yield from _unknown_keys(repr(name), node, known)
    for spelling in (name, *(node.get("name_localizations") or {}).values()):
        if not re.fullmatch(r"[-_'\w]{1,32}", spelling) or spelling != spelling.lower():
            yield f"{spelling!r} is not a valid name"
    if not node.get("description"):
        yield f"{name!r} has no description"
    for part in (node, *(node.get("choices") or ())):
        for key in ("name_localizations", "description_localizations"):
            for locale in sorted((part.get(key) or {}).keys() - LOCALES):
                yield f"{name!r} has the unknown locale {locale!r}"
    if node.get("autocomplete") and node.get("choices"):
        yield f"{name!r} has both autocomplete and fixed choices"
    options = node.get("options") or ()
    required = [bool(each.get("required")) for each in options if each["type"] not in SUBCOMMANDS]
    if required != sorted(required, reverse=True):
        yield f"{name!r} has a required option after an optional one"
    for option in options:
        yield from _named(option, OPTION_KEYS)
