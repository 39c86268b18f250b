"""`/games`."""

import re

from bot.messages.posts import CONTENT_LIMIT, length
from bot.tables import service
from tests.cogs.test_tournament import Night
from tests.rigs.club import answer, labels, refusal


async def listed(person, channel=None):
    """The channels under each heading."""
    sections = re.split(
        r"^\S+ \*\*([\w ]+)\*\*$", refusal(await person.types("games", channel)), flags=re.M
    )
    return {
        heading: [int(each) for each in re.findall(r"<#(\d+)>", body)]
        for heading, body in zip(sections[1::2], sections[2::2], strict=True)
    }


async def test_with_nothing_to_list_it_says_how_to_start(club):
    assert "</play:" in refusal(await club.ann.types("games"))


async def test_it_lists_turns_invitations_other_tables_and_open_seats(club):
    mine, theirs, invited, free, full, left = (
        club.guild.create_text_channel(it) for it in "abcdef"
    )
    await club.begin("befour", [club.ann, club.ben], mine)
    await club.begin("befour", [club.ben, club.ann], theirs)
    await club.cleo.types("quartets start", invited, invite=club.ann)
    await club.dev.types("befour start", free)
    await club.eli.types("befour start", full, computers=3)
    await club.begin("befour", [club.ben, club.ann, club.fay], left)
    await club.ann.types("befour leave", left)
    assert await listed(club.ann) == {
        "Your turn": [mine.id],
        "Invitations": [invited.id],
        "Your tables": [theirs.id],
        "Open seats": [free.id],
        "Games to watch": [left.id],
    }
    assert "Dev · 3 seats free\n" in refusal(await club.ann.types("games"))


async def test_it_shows_no_seat_where_the_member_cannot_look(club):
    hidden, private = club.guild.create_text_channel("staff"), club.thread(private=True)
    club.hide(hidden)
    club.env.backend.add_thread_member(private.id, club.bot.user.id)
    await club.ann.types("befour start", private)
    await club.ann.types("befour start", hidden, invite=club.moderator)
    await club.ann.types("befour start", hidden)
    assert await listed(club.moderator) == {}
    beside, itself = (await listed(club.ben))["Open seats"]
    assert (itself, club.env.backend.get_channel(beside).parent_id) == (hidden.id, hidden.id)
    assert private.id in (await listed(club.ben, private))["Open seats"]


async def test_an_invitation_to_a_private_place_does_not_tell_who_is_there(club):
    hidden, private = club.guild.create_text_channel("staff"), club.thread(private=True)
    club.hide(hidden)
    club.env.backend.add_thread_member(private.id, club.bot.user.id)
    for channel in (hidden, private):
        await club.ann.types("befour start", channel, invite=club.moderator)
    in_dm = refusal(await club.moderator.actor.user.slash("games"))
    for said in (in_dm, refusal(await club.moderator.types("games"))):
        assert str(private.id) in said
        assert "Ann" not in said


async def test_it_lists_games_to_watch_only_where_the_member_can_look(club):
    hidden, private = club.guild.create_text_channel("staff"), club.thread(private=True)
    club.hide(hidden)
    club.env.backend.add_thread_member(private.id, club.bot.user.id)
    for channel in (club.channel, hidden, private):
        await club.begin("befour", [club.ann, club.ben], channel)
    await club.cleo.presses("practice", answer(await club.cleo.types("help")))
    assert await listed(club.moderator) == {"Games to watch": [club.channel.id]}
    assert await listed(club.dev) == {"Games to watch": [hidden.id, club.channel.id]}


async def test_it_lists_an_entry_from_sign_up_to_the_break_and_sign_ups_to_others(club):
    night, here = Night(club), [club.channel.id]
    await night.create(players=2)
    assert await listed(club.ann) == {"Your tournaments": here}
    assert await listed(club.fay) == {"Tournaments to join": here}
    assert f"/{club.channel.id} " in refusal(await club.ann.actor.user.slash("games"))
    await night.organizer.types("tournament begin")
    (table,) = await night.tables()
    assert await listed(club.fay) == {
        "Tournaments to join": here,
        "Games to watch": [table.thread.id],
    }
    loser, winner = table.people
    await loser.types("befour leave", table.thread)
    assert "left out" in refusal(await loser.types("games"))
    await loser.types("tournament join")
    assert "Round 2 begins <t:" in refusal(await winner.types("games"))
    club.hide(club.channel)
    assert await listed(club.moderator, club.guild.create_text_channel("lounge")) == {}


async def test_in_the_dm_it_lists_ones_own_tables_in_every_server(club):
    other = club.env.create_guild("Elsewhere")
    channel, there = other.create_text_channel("play"), other.add_member(club.ann.actor.user)
    await club.env.settle()
    await there.slash(channel, "quartets start")
    await club.begin("befour", [club.ann, club.ben])
    await club.cleo.actor.user.slash("befour start")
    turn, own = refusal(await club.ann.actor.user.slash("games")).split("Your tables")
    assert f"/channels/{club.guild.id}/{club.channel.id} " in turn
    assert f"/channels/{other.id}/{channel.id} " in own
    assert "Cleo" not in own
    assert await listed(club.ann) == {"Your turn": [club.channel.id]}


async def test_many_tables_with_long_names_come_in_pages_that_fit(club, monkeypatch):
    monkeypatch.setattr(service, "TABLES_PER_PERSON", 20)
    monkeypatch.setattr(service, "OPENINGS_PER_MINUTE", 20)
    host, guest = (club.person("*" * 31 + letter) for letter in "ab")
    for _ in range(17):
        await host.types("quartets start", invite=guest)
    pages = [answer(await club.ann.types("games"))]
    texts = [pages[0].content]
    while "More" in labels(pages[-1]):
        await club.ann.taps("More", pages[-1])
        pages.append(club.ann.panel())
        texts.append(pages[-1].content)
    assert all(length(text) <= CONTENT_LIMIT and "Open seats" in text for text in texts)
    assert len(set(re.findall(r"<#\d+>", "".join(texts)))) == 17
    assert labels(pages[-1]) == ["Back"]
