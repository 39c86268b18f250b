"""Help, practice, hints and reviews."""

import pytest

from tests.rigs.club import alt_text, answer, controls, labels, refusal


@pytest.mark.parametrize("title", ["Color Quartets", "BeFOUR You Know"])
async def test_a_newcomer_finishes_a_practice_game_by_following_hints(club, title):
    async def follow_hint(channel):
        hint = answer(await club.ann.taps("Hint"))
        assert hint.ephemeral
        assert hint.content.startswith("💡")
        await club.ann.taps(labels(hint)[0], hint)

    screen = answer(await club.ann.types("help"))
    if title not in alt_text(screen):
        screen = answer(await club.ann.taps(f"How to play {title}", screen))
    assert f"How to play {title}" in alt_text(screen)
    assert "\n4. " in refusal(await club.ann.taps("Full rules", screen))
    await club.ann.taps("Practice", screen)
    assert club.on_turn() is club.ann
    assert "💡" in club.table().content
    assert {seat.level for seat in (await club.stored())[0].seats} == {None, "easy"}
    assert title in (await club.play_out(follow_hint)).content


async def test_there_are_no_hints_while_another_person_plays(club):
    await club.begin("befour", [club.ann, club.ben], computers=1)
    assert "Hint" not in labels(club.table())
    table = club.table()
    forged = club.env.backend.get_message(club.channel.id, table.id).components[-1]
    forged["components"][0]["custom_id"] = forged["components"][0]["custom_id"].replace(
        "secret", "hint"
    )
    assert "no other person" in refusal(await club.ann.taps("My color", table))


async def test_a_quartets_review_has_up_to_three_of_your_own_moments(club):
    await club.begin("quartets", club.people[:3])
    await club.play_out()
    assert 1 <= refusal(await club.ann.taps("Review")).count("\n- ") <= 3
    assert "players of that game" in refusal(await club.dev.taps("Review"))


async def test_a_befour_review_is_a_picture(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.play_out()
    review = answer(await club.dev.taps("Review"))
    assert review.ephemeral
    assert "Ann" in alt_text(review)


@pytest.mark.parametrize("game", ["quartets", "befour"])
async def test_a_game_with_no_moves_can_be_reviewed_and_replayed(club, game):
    await club.begin(game, club.people[:3])
    for leaver in (club.ben, club.cleo):
        await leaver.types(f"{game} leave")
    said = refusal(await club.ann.taps("Review"))
    assert "Well played" not in said
    assert "bluffed best" not in said
    assert answer(await club.ann.taps("Replay")).attachments


@pytest.mark.parametrize(
    ("how", "told"), [("button", "Practice is over"), ("walking away", "time for a move ran out")]
)
async def test_a_practice_game_soon_frees_its_channel_and_says_how_it_ended(club, how, told):
    await club.ann.taps("Practice", answer(await club.ann.types("help")))
    assert "not playing" in refusal(await club.ben.taps("End practice"))
    await (club.ann.taps("End practice") if how == "button" else club.wait(901))
    assert club.is_over()
    assert told in club.table().content


async def test_help_leads_to_the_privacy_notice_and_the_hosts_contact(club):
    said = refusal(await club.ann.taps("Privacy and contact", answer(await club.ann.types("help"))))
    assert "/forget-me" in said
    assert f"<@{club.bot.application.owner.id}>" in said


@pytest.mark.parametrize("way", ["practice", "start"])
async def test_a_game_against_computers_is_played_to_the_end_in_the_bots_dm(club, way):
    user = club.ann.actor.user

    async def press(action, private=False):
        shown = [m for m in user.dm_channel.history(viewer=user) if m.flags.ephemeral == private]
        message = [each for each in shown if controls(each, action)][-1]
        await user.click(message, custom_id=controls(message, action)[0].custom_id)

    if way == "practice":
        await user.slash("help")
        await press("practice", private=True)
    else:
        await user.slash("befour start", level="hard")
        await press("begin")
    while not club.is_over(user.dm_channel):
        if club.on_turn(user.dm_channel):
            await press("open")
            await press("play", private=True)
        else:
            await club.wait(3)
    assert (await club.phase(), len(club.tables(user.dm_channel))) == ("finished", 1)
