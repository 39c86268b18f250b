from bot.drawing.alt_text import computers, fitted, quoted
from bot.drawing.picture import ALT_LIMIT, Nameplate
from bot.text.language import language


def test_spare_sentences_go_in_their_order_and_only_as_far_as_needed() -> None:
    needed, first, second = "n" * 900, "a" * 100, "b" * 100
    assert fitted([second, needed, first], spare=[first, second]) == f"{second} {needed}"


def test_text_with_nothing_to_spare_is_still_within_the_limit() -> None:
    assert len(fitted(["n" * 2000])) == ALT_LIMIT


def test_a_name_cannot_end_its_own_quotes_or_turn_the_text_around_it() -> None:
    assert quoted('\u202e"Ann"') == "\"'Ann'\""
    assert quoted("שרה") == '"\u2068' + "שרה" + '\u2069"'


def test_a_seat_that_a_computer_plays_on_is_not_said_to_have_left() -> None:
    plates = [Nameplate("Ann"), Nameplate("Bo", left=True)]
    assert computers(plates, language()) == "A computer plays seat 2."
