"""Two games with the same public events and different secrets must look the same in public."""

import json
import logging
import re

import pytest

from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS
from tests.games.positions import bag, deck
from tests.rigs.club import Club

# The first card of each hand and the bank's second card are the same in both deals.
DECKS = (
    "red red blue pink  red green green brown  yellow yellow purple orange  brown green pink blue",
    "red red brown brown  red green pink blue  yellow purple purple blue  orange green brown pink",
)
ASKS = [
    ("ann", "Ben", "red"),
    ("ann", "Cleo", "red"),
    ("ben", "Ann", "green"),
    ("ben", "Cleo", "green"),
    ("cleo", "Ann", "yellow"),
]


async def quartets(club):
    await club.begin("quartets", club.people[:3], open_log=True)
    for asker, player, color in ASKS:
        person = getattr(club, asker)
        await person.taps("My hand")
        await person.taps(f"Ask {player}")
        await person.types("quartets ask", player=player, color="teal")
        await person.types("quartets ask", player=player, color=color)
        await club.dev.taps("Log")
    assert len(await club.moves()) == len(ASKS)
    await club.ben.types("quartets leave")


async def befour(club):
    await club.begin("befour", club.people[:3], tiebreak=True)
    for square in ["a1", "b1", "c1", "d1", "d4", "e5", "h8"]:
        await club.on_turn().taps("My color")
        await club.on_turn().taps(square[0])
        await club.on_turn().types("befour place", square=square)
    assert len(await club.moves()) == 7
    await club.ann.types("befour leave")


async def traffic(path, computers, play, game):
    """Every request and picture but those addressed to a player alone, and what those were."""
    club = Club(path, computers)
    await club.open()
    try:
        await play(club)
        for command in (f"{game.key} rules", "standings", "profile", "history", "replay"):
            await club.dev.types(command)
        await club.dev.types("replay", number=1)
        await club.dev.taps("Rules")
    finally:
        await club.close()
    backend = club.env.backend
    seated = {person.id for person in club.people[:3]}
    private_tokens = {i.token for i in backend.interactions.values() if i.user_id in seated}
    public, private = [], []
    for request in club.env.http_requests:
        body = request.json or {}
        ephemeral = (body.get("data") or body).get("flags", 0) & 64 if isinstance(body, dict) else 0
        dm = any(str(channel) in request.path for channel in backend.dm_channels.values())
        alone = dm or (ephemeral and any(token in request.path for token in private_tokens))
        sent = f"{request.method} {re.sub(r'[^/]{16,}', '_', request.path)} {json.dumps(body)}"
        (private if alone else public).append(sent)
    secret_files = ("hand", "secret")
    pictures = [
        (url.rsplit("/", 1)[1], data)
        for url, data in backend.cdn._blobs.items()
        if not url.rsplit("/", 1)[1].startswith(secret_files)
    ]
    return sorted(public), pictures, private


@pytest.mark.parametrize(
    ("game", "play", "deals"),
    [
        (QUARTETS, quartets, [{"deck": deck(cards)} for cards in DECKS]),
        (
            BEFOUR,
            befour,
            [
                {"colors": ["red", "green", "yellow"], "bag": bag("bbwbrgyrggg")},
                {"colors": ["green", "yellow", "red"], "bag": bag("bbwbrgyrwyb")},
            ],
        ),
    ],
    ids=["quartets", "befour"],
)
async def test_mishap_13_public_traffic_and_logs_do_not_depend_on_secrets(
    tmp_path, computers, stack, caplog, game, play, deals
):
    caplog.set_level(logging.INFO)
    runs, logs = [], []
    for number, deal in enumerate(deals):
        stack(game, **deal)
        caplog.clear()
        runs.append(await traffic(tmp_path / f"{number}.db", computers, play, game))
        logs.append(caplog.messages)
    (public, pictures, private), (other_public, other_pictures, other_private) = runs

    assert len(pictures) > 7
    assert public == other_public
    assert pictures == other_pictures
    assert logs[0] == logs[1]
    assert private != other_private
