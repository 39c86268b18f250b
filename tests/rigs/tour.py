"""Plays both games and opens every screen, in one language and with the longest names.

`python -m tests.rigs.tour de` prints all that it reads on the way, for a translator to check.
"""

import asyncio
import re
import sys
import tempfile
from pathlib import Path

from bot.tables.computers import Computers
from tests.rigs.club import Club, answer, controls

NAMES = [f"{letter * 16}_{'Щ' * 15}" for letter in "ЖЮФЦДЯ"]
ONE_WAY = (
    "calledoff",
    "forget",
    "newseason",
    "quit",
    "leave",
    "begin",
    "unseat",
    "practice",
    "findtable",
    "rematch",
)
"""Actions that would spoil the rest of the tour."""


async def tour(club, locale):
    permissions = {"manage_guild": True, "manage_messages": True, "manage_events": True}
    people = [club.person(name, **permissions) for name in NAMES]
    for person in people:
        person.speaks(locale)
    host, opened = people[0], set()
    await _open_every_command(club, host, opened)
    for game, seats, rule in (("quartets", 6, "open_log"), ("befour", 4, "tiebreak")):
        await host.types(f"{game} start", invite=people[1], first=host, **{rule: True})
        await _press_everything(club, host, club.table(), opened)
        for person in people[1:seats]:
            await person.presses("join")
        await host.presses("begin")
        await _press_everything(club, host, club.table(), opened)
        await people[1].presses("open")
        await people[1].types(f"{game} stop")
        await club.wait(11)
        await club.wait(110)
        await club.wait(3)
        await club.everyone_moves(people[1:seats])
        await people[seats - 1].types(f"{game} leave")
        while not club.on_turn() and not club.is_over():
            await club.wait(3)
        if not club.is_over():
            await club.move_by_command()
        await _press_everything(club, host, await club.play_out(), opened)
        opened -= {"review", "secret", "open", "play", "rules", "replay", "read", "options"}
    await _open_every_command(club, host, opened)
    await host.types("help")
    await host.presses("practice", host.panel())
    await _press_everything(club, host, club.table(), opened)
    await host.types("befour start", invite=people[1])
    for person in people[1:3]:
        await person.types("games")
    await host.presses("quit")
    await _hold_a_tournament(club, people, opened)
    await _find_a_table(club, people)
    await _hold_a_weekly_night(club, people)
    await _hold_a_league(club, people)


async def _find_a_table(club, people):
    channel = club.guild.create_text_channel("2")
    await people[3].types("play", channel, game="quartets")
    await people[4].types("quartets start", channel, pace="slow")
    await people[4].presses("switch", people[4].panel(channel))
    await people[5].types("play", channel, game="quartets")
    await club.wait(11)


async def _hold_a_tournament(club, people, opened):
    host, channel = people[0], club.channel
    await host.types("tournament create", game="befour", rounds=1)
    await _sign_up(club, people, channel)
    await host.presses("startrounds", _card(channel))
    await club.wait(2)
    await _press_everything(club, host, _card(channel), opened)
    await _resign_every_game(club, channel)
    await host.presses("scores", _card(channel))
    await host.types("history")


async def _hold_a_weekly_night(club, people):
    host, channel = people[0], club.guild.create_text_channel("3")
    await host.types("settings", channel, timezone="UTC")
    night = {"game": "befour", "rounds": 2, "name": "Щ 1", "repeat": True}
    await host.types("tournament create", channel, start="2030", **night)
    await host.types("tournament create", channel, start="30m", **night)
    await _sign_up(club, people[1:], channel)
    await host.presses(
        "pickstart", answer(await host.types("tournament edit", channel, start="20m"))
    )
    await club.wait(5 * 60)
    await club.wait(5)
    for person in people[2:]:
        await person.presses("checkin", _card(channel))
    await people[1].types("games", channel)
    await club.wait(15 * 60)
    await club.wait(5)
    await _resign_every_game(club, channel)
    for minutes in (5, 1, 30):
        await host.types("tournament break", channel, minutes=minutes)
    await host.types("tournament begin", channel)
    await club.wait(6 * 60)
    await club.wait(5)
    await _resign_every_game(club, channel)
    await host.types("tournament edit", channel, repeat=False)


async def _hold_a_league(club, people):
    host, channel = people[0], club.guild.create_text_channel("4")
    await host.types("tournament league", channel, game="befour", games=2, days=3)
    await _sign_up(club, people[1:4], channel)
    await people[1].presses("summary", people[1].panel(channel))
    await host.presses("startrounds", _card(channel))
    await club.wait(5)
    await club.move_by_taps(_threads(club, channel)[0])
    for person in people[1:4]:
        await person.presses("mytable", _card(channel))
    await people[1].types("games", channel)
    await people[1].types("tournament leave", channel)
    await club.wait(24 * 3600)
    await _resign_every_game(club, channel)


def _card(channel):
    return [message for message in channel.history() if controls(message, "scores")][-1]


def _threads(club, channel):
    return [club.channel_by_id(int(it)) for it in re.findall(r"<#(\d+)>", _card(channel).content)]


async def _sign_up(club, people, channel):
    await club.wait(2)
    for person in people:
        await person.presses("enter", _card(channel))
    await club.wait(2)


async def _resign_every_game(club, channel):
    for thread in _threads(club, channel):
        await club.on_turn(thread).types("befour leave", thread)
        await club.wait(2)


def texts_sent(club):
    """Each message as its list of texts: what it says, its controls' words, and its alt text."""
    for request in club.env.http_requests:
        if isinstance(request.json, dict) and (texts := list(_texts(request.json))):
            yield texts


def _texts(node):
    if isinstance(node, list):
        for each in node:
            yield from _texts(each)
    elif isinstance(node, dict):
        for key, value in node.items():
            shown = key in ("content", "label", "placeholder", "description")
            if (shown or (key == "name" and "value" in node)) and value:
                yield value
            else:
                yield from _texts(value)


async def _open_every_command(club, person, opened):
    for command in club.bot.tree.walk_commands():
        simple = hasattr(command, "parameters") and not any(p.required for p in command.parameters)
        if simple and command.name not in ("start", "play"):
            result = await person.types(command.qualified_name)
            if result.response:
                await _press_everything(club, person, result.response.message, opened)
    opened -= {"standings", "history", "profile", "watch"}


async def _press_everything(club, person, message, opened):
    """Uses one control of each action that is new, and goes on from whatever that shows."""
    app = club.env.app(person.actor)
    for control in controls(message):
        action = control.custom_id.split(":")[1]
        if action in opened or action in ONE_WAY or action in ("add", "friendly", "alwaysthreads"):
            continue
        options = getattr(control, "options", None)
        if options == []:
            continue
        opened.add(action)
        before = {each.id: each.content for each in person.sees_privately()}
        chosen = options and [next((it for it in options if it.default), options[0]).value]
        app.click(message.id, control.custom_id, chosen)
        await club.env.settle()
        for shown in person.sees_privately():
            if before.get(shown.id) != shown.content:
                await _press_everything(club, person, shown, opened)


async def _print_tour(locale):
    computers, seen = Computers(), set()
    with tempfile.TemporaryDirectory() as folder:
        club = Club(Path(folder, "tour.db"), computers)
        await club.open()
        await tour(club, locale)
        await club.close()
    computers.close()
    for texts in texts_sent(club):
        told = "\n".join((texts[0], *(f"  [{text}]" for text in texts[1:])))
        for name, short in zip(NAMES, ("Ann", "Ben", "Cleo", "Dev", "Eli", "Fay"), strict=True):
            told = re.sub(rf"{name[:16]}\\?_Щ*…?", short, told)
        # Most screens differ from an earlier one only in names, colors and numbers.
        new = set(re.findall(r"[^\W\d]{2,}", told)) - seen
        if new:
            seen |= new
            print(told, end="\n\n")


if __name__ == "__main__":
    asyncio.run(_print_tour(sys.argv[1]))
