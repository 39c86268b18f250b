"""The page's own buttons. Each does what members could do by hand."""

import asyncio
import random

from simcord.backend.models import Message

from bot.demo.guild import control_ids
from bot.demo.players import Players
from bot.demo.user import NotDoneError, User, wait_for
from bot.games.registry import GAMES

CHAT = (
    "Anyone up for another after this one?",
    "brb, kettle",
    "I never remember who asked for what",
    "Good luck, everyone 🍀",
    "Who brought the snacks?",
    "That was close!",
    "My cat is sitting on my phone",
    "Same time next week?",
)
CHAT_LINES = 6
COMPANY_SECONDS = 9
TOURNAMENT_ROUNDS = 3
_JOINS = ("join", "enter")


async def deal(user: User, game: str) -> int:
    """Starts a game against computers, with this member first. Returns its channel."""
    computers = max(1, GAMES[game].min_seats - 1)
    before = user.guild.backend.snowflake()
    await user.run(f"{game} start", computers=computers, first=user.member)
    lobby = await _new_message(user, "begin", before)
    await user.tap(lobby, control_ids(lobby, "begin")[0])
    return (await _new_message(user, "open", before)).channel_id


async def find_table(user: User, players: Players) -> None:
    """Types `/play`. A little later, another member types it in another channel."""
    await user.run("play")
    others = [member for member in players.automatic_members() if member is not user.member]

    async def come() -> None:
        await asyncio.sleep(COMPANY_SECONDS)
        await User(user.guild, others[0], user.guild.channels[-1].id).run("play")

    if others and user.channel_id != user.member.user.dm_channel.id:
        players.tasks.spawn(come())


async def hold_tournament(user: User, players: Players) -> int:
    """Begins one for the whole server, in which all others play by themselves."""
    guild = user.guild
    manager = User(guild, guild.members[0], guild.channels[-1].id)
    if not any(control_ids(message, "enter") for message in manager.messages()):
        before = guild.backend.snowflake()
        await manager.run("tournament create", game="quartets", rounds=TOURNAMENT_ROUNDS)
        card = await _new_message(manager, "enter", before)
        players.automatic |= {member.id for member in guild.members if member is not user.member}
        await user.tap(card, control_ids(card, "enter")[0])
        await fill(players, card)
        await manager.run("tournament begin")
    return manager.channel_id


def join_id(message: Message) -> str | None:
    return next((found for action in _JOINS for found in control_ids(message, action)), None)


async def fill(players: Players, message: Message) -> None:
    if join := join_id(message):
        await players.fill(message, join)


def chatter(user: User, players: Players) -> None:
    if not (members := players.automatic_members()):
        raise NotDoneError("No member plays by themselves.")
    for line in random.sample(CHAT, CHAT_LINES):
        User(user.guild, random.choice(members), user.channel_id).chat(line)


async def _new_message(user: User, action: str, after: int) -> Message:
    """Waits for a control, which may come in a new thread."""

    def find() -> Message | None:
        for channel in user.guild.channels_of(user.member):
            for message in user.guild.messages(user.member, channel.id):
                if message.id > after and control_ids(message, action):
                    return message
        return None

    return await wait_for(find)
