# ruff: noqa: RUF001
import pytest

from bot.games.presentation import UnreadableError
from bot.games.quartets import text
from bot.games.quartets.computer.review import Lesson, Moment
from bot.games.quartets.rules import COLORS, Ask, Color
from bot.games.quartets.view import view_of
from bot.text.language import Language, language, tags
from tests.games.positions import table
from tests.games.tellings import ENGLISH, telling

RED, BLUE = Color.RED, Color.BLUE
VIEW = view_of(table("red blue", "green", "pink"), 0)


def spelling(**words):
    catalog = "".join(f"quartets-spellings-{color} = {them}\n" for color, them in words.items())
    return Language("en-US", catalog, ENGLISH)


def read(typed, *languages):
    return text.read_ask([1], typed, VIEW, telling(), [*languages, ENGLISH]).color


@pytest.mark.parametrize(
    "typed",
    ["red", " RED ", "Reds", "apple", "🍎", "🍎\ufe0f", "ＲＥＤ", "réd", "2 red apples, pls"],
)
def test_a_color_is_read_by_name_drawing_or_emoji(typed):
    assert read(typed) is RED


@pytest.mark.parametrize("tag", tags())
def test_every_color_can_be_typed_as_its_language_shows_it(tag):
    say = language(tag)
    for color in COLORS:
        names = (text.color_name(color, say), text.drawing_name(color, say), text.card(color, say))
        others = say(f"quartets-spellings-{color.word}").split(",")
        assert {read(typed, say) for typed in (*names, *others, color.word)} == {color}


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("kırmızı", "KIRMIZI"),
        ("kırmızı", "kirmizi"),
        ("mavi", "MAVİ"),
        ("mavi", "mavı"),
        ("żółty", "zolty"),
        ("grün", "GRUN"),
        ("grün", "gru\u0308n"),
        ("зелёный", "Зеленый"),
        ("cor de rosa", "cor  de rosa"),
        ("赤、あか", "赤をください"),
        ("赤、あか", "ｱｶ"),
        ("빨강", "빨강을"),
    ],
)
def test_capitals_accents_and_scripts_without_spaces_make_no_difference(word, typed):
    assert read(typed, spelling(red=word)) is RED


def test_a_longer_word_wins_over_one_inside_it():
    chinese = spelling(red="红", pink="粉红")
    assert (read("粉红色", chinese), read("红色", chinese)) == (Color.PINK, RED)


def test_the_earlier_language_wins_a_clash():
    one, other = spelling(red="mor"), spelling(blue="mor")
    assert (read("mor", one, other), read("mor", other, one)) == (RED, BLUE)


@pytest.mark.parametrize(
    ("seats", "color", "told"),
    [
        ([], "red", "I can't tell who that is. You can ask 2️⃣ Bob or 3️⃣ Cy."),
        ([0, 1, 2], "red", "Use a seat number: 2️⃣ Bob or 3️⃣ Cy."),
        ([1], "", "I don't know that color. You can ask for 🍎 red or 🐳 blue."),
        ([1], "bored", "I don't know that color. You can ask for 🍎 red or 🐳 blue."),
        ([1], "red whale", "Ask for one color at a time: 🍎 red or 🐳 blue."),
    ],
)
def test_an_unreadable_ask_is_told_what_would_work(seats, color, told):
    with pytest.raises(UnreadableError) as raised:
        text.read_ask(seats, color, VIEW, telling(), [ENGLISH])
    assert raised.value.sentence.endswith(told)


def test_a_name_that_also_fits_the_asker_means_the_other_player():
    assert text.read_ask([0, 2], "red", VIEW, telling(), [ENGLISH]) == Ask(2, RED)


def test_reading_leaves_legality_to_the_rules():
    assert text.read_ask([0], "pink", VIEW, telling(), [ENGLISH]) == Ask(0, Color.PINK)


@pytest.mark.parametrize(
    ("typed", "fitting"),
    [
        ("", set(COLORS)),
        ("B", {BLUE, Color.BROWN}),
        ("wha", {BLUE}),
        ("ROJ", {RED}),
        ("🍎 red (you hold 2)", {RED}),
        ("teal", set()),
    ],
)
def test_suggestions_fit_what_is_typed_so_far(typed, fitting):
    languages = [spelling(red="rojo"), ENGLISH]
    assert {color for color in COLORS if text.fits(color, typed, languages)} == fitting


@pytest.mark.parametrize("lesson", Lesson)
def test_a_review_names_the_better_ask_under_the_number_in_the_list_of_moves(lesson):
    moment = Moment(7, Ask(2, Color.BROWN), Ask(1, RED), lesson, 0.5)
    _, told, why, _ = text.review([moment], telling(), 9).splitlines()
    assert told == "- **Move 8:** you asked Cy for 🐻 brown. Asking Bob for 🍎 red was better."
    assert why.endswith(".")


def test_only_someone_who_asked_is_told_well_played():
    assert "Well played!" in text.review([], telling(), 1)
    assert text.review([], telling(), 0).endswith("there is nothing to review.")
