"""The pages of a BeFOUR review."""

import pytest

from bot.games.befour.game import BEFOUR
from tests.games.positions import bag
from tests.rigs.club import alt_text, answer, controls, labels


async def play(club, stack, rival="red"):
    """Ann, who is green, twice passes up a win on d1. Then Ben leaves."""
    stack(BEFOUR, colors=["green", rival], bag=bag("gggbgbg"))
    await club.begin("befour", [club.ann, club.ben])
    for square in ("a1", "b1", "c1", "h8", "a8", "h3", "e6"):
        await club.on_turn().types("befour place", square=square)
    await club.ben.types("befour leave")


async def test_each_move_that_mattered_has_a_page_with_its_board(club, stack):
    await play(club, stack)
    first = answer(await club.ann.taps("Review"))
    assert first.ephemeral
    assert labels(first)[-3:] == ["Move 5", "Move 7", "Bluffing"]
    await club.restart()
    await club.ann.taps("Move 5", club.ann.panel())
    page = club.ann.panel()
    assert page.id == first.id
    assert "**Move 5:** you put 🍀 green on a8, but d1 was better.\nOn d1 it" in page.content
    assert "Better: d1" in alt_text(page)
    assert "Squares with green: a1 b1 c1. Squares with blue: h8." in alt_text(page)
    await club.ann.taps("Bluffing", page)
    assert alt_text(club.ann.panel()).startswith("Chart")
    await club.ann.taps("Move 7", club.ann.panel())
    (board,) = club.ann.panel().attachments
    assert "Before move 7" in board.description


@pytest.mark.slow
async def test_a_review_says_the_same_whatever_color_the_rival_had(club, stack):
    reviews = set()
    for rival in ("red", "blue"):
        await play(club, stack, rival)
        page = answer(await club.ann.taps("Review"))
        reviews.add((page.content, alt_text(page), club.file_of(page), *labels(page)))
    assert len(reviews) == 1


async def test_with_text_tables_every_page_is_in_words(club, stack):
    await play(club, stack)
    await club.ann.presses("texttables", answer(await club.ann.types("settings")))
    await club.ann.taps("Move 5", answer(await club.ann.taps("Review")))
    page = club.ann.panel()
    assert "you put green on a8, but d1 was better" in page.content
    assert "Your color was green" in page.content
    assert "Row 1: a1 green, b1 green, c1 green.\nRow 8: h8 blue." in page.content
    assert not page.attachments
    await club.ann.taps("Bluffing", page)
    assert "Ben was red. Someone watching had a" in club.ann.panel().content
    assert not club.ann.panel().attachments


async def test_a_player_with_no_mistake_is_told_so_and_an_onlooker_gets_only_the_chart(club):
    await club.forfeit("befour", club.ann, club.ben)
    own, onlookers = [answer(await it.taps("Review")) for it in (club.ann, club.dev)]
    assert "Well played" in own.content
    assert "Well played" not in onlookers.content
    assert alt_text(own) == alt_text(onlookers)
    assert controls(own) == controls(onlookers) == []


async def test_a_move_that_a_computer_made_when_time_ran_out_is_not_judged(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.wait(121)
    await club.until_turn_of(club.ben)
    await club.ben.types("befour leave")
    page = answer(await club.ann.taps("Review"))
    assert page.content.startswith("**How easy")  # Neither blame nor praise.
    assert "a computer made" in page.content


@pytest.mark.slow
@pytest.mark.parametrize("number", [0, 1, 99], ids=["sound", "the rival's", "never made"])
async def test_a_button_for_a_move_with_no_verdict_opens_the_review_afresh(club, stack, number):
    await play(club, stack)
    page = answer(await club.ann.taps("Review"))
    button = club.env.backend.get_message(club.channel.id, page.id).components[0]["components"][0]
    button["custom_id"] = ":".join([*button["custom_id"].split(":")[:5], str(number)])
    opening = page.content
    await club.ann.taps(button["label"], club.ann.panel())
    assert club.ann.panel().content == opening
