"""Commands that messages name are tappable."""

import re
from dataclasses import replace

import discord
import pytest

from bot.messages.command_mentions import tappable
from bot.messages.posts import CONTENT_LIMIT
from cogs.upkeep.maintenance import Maintenance
from tests.rigs.club import answer, refusal


async def ids(club):
    with club.env._bot_scope():
        return {command.name: command.id for command in await club.bot.tree.fetch_commands()}


async def test_a_command_in_a_message_is_a_mention_with_its_id(club):
    known = await ids(club)
    said = refusal(await club.ann.types("befour join"))
    assert f"</befour start:{known['befour']}> opens one, and </games:{known['games']}>" in said
    commands = await club.ann.taps("Commands", answer(await club.ann.types("help")))
    assert f"</forget-me:{known['forget-me']}>" in refusal(commands)


async def test_a_table_with_a_mention_is_not_edited_for_it(club):
    await club.ann.types("befour start", invite=club.ben)
    await club.ben.presses("join")
    await club.ann.presses("begin")
    await club.ann.types("befour leave")
    edits = len(club.requests("PATCH"))
    await club.ann.presses("rematch")
    await club.wait(5)
    assert "</settings:" in club.table().content
    assert len(club.requests("PATCH")) == edits


@pytest.mark.parametrize("text", ["`/befour`", "`/befour fly`", "/help", "https://a.b/help"])
async def test_only_a_whole_command_that_can_be_run_is_a_mention(club, text):
    assert tappable(text, club.bot) == text


@pytest.mark.parametrize("name", ["/help", "`/help`", "\\`/help`", "</help:1>", "｀／help｀"])  # noqa: RUF001
async def test_a_name_never_becomes_a_command(club, name):
    lobby = answer(await club.person(name).types("befour start")).content
    assert "help" in lobby
    assert re.findall(r"</([a-z]+)", lobby) == ["settings"]


async def test_mentions_never_make_a_message_too_long(club):
    room = CONTENT_LIMIT - len(tappable("`/help`", club.bot))
    assert tappable(f"{'x' * room}`/help`", club.bot).endswith(">")
    assert tappable(full := f"{'x' * room} `/help`", club.bot) == full


def test_a_command_is_plain_until_its_id_is_known():
    assert tappable("`/help`", discord.Client(intents=discord.Intents.none())) == "`/help`"


async def test_a_process_that_does_not_lead_reads_the_ids_and_registers_nothing(club):
    router, other = club.bot.router, discord.Client(intents=discord.Intents.none())
    settings = router.services.settings.model_copy(update={"shard_count": 2, "shard_ids": [1]})
    router.services = replace(router.services, settings=settings, client=other)
    with club.env._bot_scope():
        await Maintenance(router, club.bot.tree).maintain()
    assert tappable("`/help`", other) == f"</help:{(await ids(club))['help']}>"
    assert len(club.requests("PUT", "/commands")) == 1
