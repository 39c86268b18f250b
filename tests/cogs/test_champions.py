import discord
import pytest
from simcord.backend.models import Overwrite

from bot.store import champions, people
from tests.cogs.test_referee import rule
from tests.cogs.test_standings import managing, new_season, take_off
from tests.cogs.test_tournament import Night
from tests.rigs.club import answer, refusal
from tests.store.finishing import finish_at

MANAGE_ROLES = discord.Permissions(manage_roles=True).value


@pytest.fixture
async def role(club):
    club.owner = club.person("Una", manage_guild=True, manage_roles=True)
    role = club.guild.create_role("Champion")
    await let_bot(club, MANAGE_ROLES)
    return role


async def let_bot(club, permissions):
    own = club.bot.get_guild(club.guild.id).me.top_role
    others = own.permissions.value & ~MANAGE_ROLES
    await edit(club, own, permissions=others | permissions)


async def edit(club, role, **changes):
    club.env.backend.edit_role(club.guild.id, role.id, changes)
    await club.env.settle()


async def screen(person):
    return answer(await person.presses("champion", await person.opens_server_settings()))


async def pick(person, role):
    return await person.picks(role, await screen(person))


def holders(club, role):
    members = club.env.backend.guilds[club.guild.id].members
    return [person.name for person in club.people if role.id in members[person.id].role_ids]


async def season_won_by(club, person):
    await finish_at(club, person, club.fay)
    await new_season(club)


async def test_a_new_season_names_each_games_champions(club):
    await finish_at(club, club.person("*Zed*"), club.ben)
    await finish_at(club, club.cleo, club.dev, game="quartets")
    await finish_at(club, club.eli, club.fay, game="quartets")
    await new_season(club)
    assert club.posts()[-1].content.splitlines()[1:] == [
        "👑 **Cleo** and **Eli** are the Color Quartets champions of season 1.",
        "👑 **\\*Zed\\*** is the BeFOUR You Know champion of season 1.",
    ]


async def test_nobody_off_the_board_or_forgotten_is_champion(club):
    for winner in (club.ann, club.ann, club.ben):
        await finish_at(club, winner, club.fay)
    await finish_at(club, club.cleo, club.dev, game="quartets")
    await take_off(club.manager, "Ann", await managing(club))
    await people.forget(club.database, club.cleo.id)
    await new_season(club)
    (title,) = club.posts()[-1].content.splitlines()[1:]
    assert "**Ben**" in title


async def test_the_role_passes_to_each_new_champion_and_outlasts_an_empty_season(club, role):
    await season_won_by(club, club.ann)
    await pick(club.owner, role)
    assert holders(club, role) == ["Ann"]
    await season_won_by(club, club.ben)
    await new_season(club)
    assert holders(club, role) == ["Ben"]
    await club.owner.presses("nochampion", await screen(club.owner))
    assert holders(club, role) == []


async def test_a_tournaments_winner_holds_the_role_until_the_season_ends(club, role):
    await season_won_by(club, club.eli)
    await pick(club.owner, role)
    night = Night(club)
    await night.begin(rounds=1, players=2)
    await night.play_round()
    await night.next_round()
    assert holders(club, role) == [it.name for it in (await night.stored()).entrants if it.won]
    await finish_at(club, club.dev, club.fay)
    await season_won_by(club, club.dev)
    assert holders(club, role) == ["Dev"]


async def test_a_manager_picks_only_a_harmless_role_that_they_could_give(club, role):
    assert "yourself" in refusal(await pick(club.manager, role))
    junior = club.person("Jo", manage_guild=True, manage_roles=True)
    await club.env.settle()
    assert "yourself" in refusal(await pick(junior, role))
    mods = club.guild.create_role("Mods", permissions=discord.Permissions(kick_members=True))
    await club.env.settle()
    assert "has permissions" in refusal(await pick(club.owner, mods))
    assert await champions.servers_with_role(club.database) == []


@pytest.mark.parametrize("effect", ["allow", "deny"])
async def test_a_role_that_has_since_gained_an_overwrite_is_not_given(club, role, effect):
    await pick(club.owner, role)
    staff = club.guild.create_text_channel("staff")
    club.env.backend.set_overwrite(staff.id, Overwrite(role.id, 0, **{effect: 1 << 10}))
    await season_won_by(club, club.ann)
    assert holders(club, role) == []
    assert "a channel has permissions" in (await screen(club.owner)).content


async def test_the_bot_says_what_it_lacks_and_gives_the_role_once_it_can(club, role):
    await let_bot(club, 0)
    assert "**Manage Roles**" in refusal(await pick(club.owner, role))
    await season_won_by(club, club.ann)
    await let_bot(club, MANAGE_ROLES)
    await edit(club, role, position=99)
    assert "my own role is above it" in answer(await club.manager.types("settings")).content
    await club.wait(300)
    assert club.requests("PUT", "/roles/") == []
    await edit(club, role, position=1)
    await club.wait(300)
    assert holders(club, role) == ["Ann"]


async def test_a_handover_that_fails_is_finished_after_a_restart(club, role):
    await pick(club.owner, role)
    await season_won_by(club, club.ann)
    club.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=403, code=50013)
    await season_won_by(club, club.ben)
    assert holders(club, role) == ["Ann"]
    await club.restart()
    await club.wait(10)
    assert holders(club, role) == ["Ben"]


async def test_forget_me_takes_the_role_and_erases_its_holder(club, role):
    await pick(club.owner, role)
    await season_won_by(club, club.ann)
    assert holders(club, role) == ["Ann"]
    await club.ann.presses("forget", answer(await club.ann.types("forget-me")))
    await club.wait(300)
    assert holders(club, role) == []
    assert await champions.holders(club.database, club.guild.id) == {}


async def test_a_barred_champion_loses_the_role_to_the_next_on_the_board(club, role):
    await pick(club.owner, role)
    for winner in (club.ann, club.ann, club.ben):
        await finish_at(club, winner, club.fay)
    await new_season(club)
    assert holders(club, role) == ["Ann"]
    await rule(club.moderator, "bar", player=club.ann)
    await club.wait(300)
    assert holders(club, role) == ["Ben"]
