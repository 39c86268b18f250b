from dataclasses import replace
from itertools import product

import pytest

from bot.drawing.picture import ALT_LIMIT, Nameplate
from bot.games.quartets.picture import pictures as picture
from bot.games.quartets.rules import COLORS, Asked, Color, Draw, Laid
from bot.games.quartets.view import revealed, view_of
from bot.text.language import Language
from tests.drawing.long_language import LONG
from tests.drawing.positions import (
    AWKWARD_NAMES,
    ENGLISH,
    PLAIN_NAMES,
    opened,
    plates,
    quartets_game,
    table_picture,
)
from tests.drawing.reading import read_hand, read_table

SIX = plates(PLAIN_NAMES)
START = view_of(quartets_game(6, 0)[0], None)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_alt_text_tells_every_position_of_a_game(seats: int) -> None:
    for state in quartets_game(seats, seats):
        view = view_of(state, None)
        told = read_table(table_picture(view, plates(AWKWARD_NAMES[:seats]), None, ENGLISH).alt)
        assert (told.turn, told.bank) == (view.turn, view.bank_size)
        assert told.cards == list(view.hand_sizes)
        assert told.quartets == [[color.word for color in laid] for laid in view.quartets]
        held = read_hand(picture.hand(view_of(state, 0), ENGLISH).alt)
        assert tuple(held.get(color.word, 0) for color in COLORS) == state.hands[0]


def test_the_table_shows_no_hand_even_when_given_a_seats_view() -> None:
    state = quartets_game(6, 1)[9]
    assert table_picture(view_of(state, 2), SIX, None, ENGLISH) == table_picture(
        view_of(state, None), SIX, None, ENGLISH
    )


def test_the_table_forgets_all_but_the_latest_ask() -> None:
    newest = Asked(0, 1, Color.RED, 1, Draw.NONE)
    older = (Asked(5, 2, Color.BLUE, 3, Draw.NONE), Laid(5, Color.BLUE))
    view = replace(START, quartets=((),) * 5 + ((Color.BLUE,),))
    assert table_picture(
        replace(view, events=(*older, newest)), SIX, None, ENGLISH
    ) == table_picture(replace(view, events=(newest,)), SIX, None, ENGLISH)


def test_every_kind_of_ask_reads_different_and_looks_so_without_words() -> None:
    wordless = Language("en-US", 'picture-ask = { "" }\npicture-lucky = { "" }', ENGLISH)
    answers = [(given, Draw.NONE) for given in (1, 2, 3)] + [(0, draw) for draw in Draw]
    tables = [
        table_picture(
            replace(START, events=(Asked(0, target, color, *answer),)), SIX, None, wordless
        )
        for target, color, answer in product((1, 2), COLORS, answers)
    ]
    assert len({table.data for table in tables}) == len(tables)
    assert len({table.alt for table in tables}) == len(tables)


def test_a_hand_depends_on_its_cards_alone() -> None:
    early, late = view_of(quartets_game(3, 1)[0], 0), view_of(quartets_game(6, 2)[20], 4)
    assert picture.hand(early, ENGLISH) == picture.hand(replace(late, hand=early.hand), ENGLISH)


def test_hands_of_every_breadth_and_depth_look_different() -> None:
    hands = {(depth,) * held + (0,) * (8 - held) for held in range(9) for depth in (1, 2, 3)}
    assert len({picture.hand(replace(START, hand=hand), ENGLISH).data for hand in hands}) == len(
        hands
    )


def test_a_hand_names_each_drawing() -> None:
    view = replace(START, hand=(1, 0, 0, 2, 0, 0, 0, 0))
    assert picture.hand(view, ENGLISH).alt == "Your hand: 1 red (apple), 2 green (frog)."


@pytest.mark.parametrize("seats", [3, 6])
def test_one_seat_can_show_the_biggest_hand_or_every_quartet(seats: int) -> None:
    others = seats - 1
    view = view_of(quartets_game(seats, 0)[0], None)
    hoard = replace(view, hand_sizes=(24,) + (1,) * others)
    shown = replace(hoard, all_hands=((3,) * 8,) + ((1,) + (0,) * 7,) * others)
    sweep = replace(view, quartets=(COLORS,) + ((),) * others)
    assert (
        len(
            {table_picture(v, SIX[:seats], None, ENGLISH).data for v in (view, hoard, shown, sweep)}
        )
        == 4
    )


@pytest.mark.parametrize("winners", [(), (2,), (0, 1, 2, 3, 4, 5)])
def test_a_game_ended_early_shows_hands_and_no_turn(winners: tuple[int, ...]) -> None:
    state = quartets_game(6, 1)[5]
    ended = table_picture(revealed(state), SIX, winners, ENGLISH)
    assert "Game over." in ended.alt
    assert read_table(ended.alt).turn is None
    assert ended.data == table_picture(replace(revealed(state), turn=3), SIX, winners, ENGLISH).data
    assert ended.data != table_picture(view_of(state, None), SIX, winners, ENGLISH).data


LONGEST = [Nameplate("\u05e9" * 32, computer=True)] * 6


def test_a_long_language_and_long_names_leave_room_for_all_that_is_needed_to_play() -> None:
    laid = (COLORS[:2], *((color,) for color in COLORS[2:7]))
    view = replace(START, quartets=laid, events=(Asked(0, 1, Color.ORANGE, 0, Draw.LUCKY),))
    alt = table_picture(view, LONGEST, None, LONG).alt
    assert len(alt) <= ALT_LIMIT
    assert LONG("alt-turn", seat=1) in alt
    assert LONG("alt-bank", count=view.bank_size) in alt
    assert LONG("alt-ask-lucky", seat=1, target=2, color=LONG("quartets-color-orange")) in alt
    assert LONG("quartets-color-pink") + "." in alt
    assert alt.count(LONGEST[0].name) == 6


def test_the_longest_ending_drops_whole_hands_and_no_seat() -> None:
    hands = tuple(tuple(int((color + seat) % 6 < 4) for color in COLORS) for seat in range(6))
    view = replace(START, all_hands=hands, hand_sizes=tuple(map(sum, hands)), bank_size=0)
    alt = table_picture(view, LONGEST, range(6), LONG).alt
    assert len(alt) <= ALT_LIMIT
    assert alt.count(LONGEST[0].name) == 6
    assert alt.endswith(".")


def test_each_color_has_a_transparent_emoji() -> None:
    emoji = {word: opened(data) for word, data in picture.emoji().items()}
    assert list(emoji) == [color.word for color in COLORS]
    for image in emoji.values():
        assert image.size == (128, 128)
        assert image.getchannel("A").getextrema() == (0, 255)
