import pytest

from bot.text.language import DEFAULT_TAG, Language, language, tags

POLISH = """\
list-separator = { "; " }

# A comment = not an entry.
cards = { $count ->
    [one] { $count } karta
    [few] { $count } karty
   *[many] { $count } kart
}
greeting =
    Cześć, { $name }!
    a = b
"""


@pytest.fixture
def say():
    return Language("pl", POLISH, language())


@pytest.mark.parametrize(
    ("count", "told"), [(1, "1 karta"), (22, "22 karty"), (12, "12 kart"), (15000, "15000 kart")]
)
def test_a_count_takes_its_languages_plural_and_no_separator(say, count, told):
    assert say("cards", count=count) == told


def test_lists_follow_the_language_and_leave_their_items_alone(say):
    items = ["{0}", "B", "C"]
    assert say.all_of(items) == "{0}, B i C"
    assert say.one_of(items) == "{0}, B lub C"
    assert say.series(items) == "{0}; B; C"
    assert (say.all_of(["A"]), say.all_of([])) == ("A", "")


def test_a_name_is_put_in_as_it_is(say):
    assert say("greeting", name="{ $count }") == "Cześć, { $count }!\na = b"


def test_a_sentence_that_a_catalog_lacks_is_said_in_english(say):
    assert not say.has("former-player")
    assert say("former-player") == "Former player"


def test_a_missing_detail_or_key_is_an_error(say):
    with pytest.raises(ValueError, match="greeting in pl"):
        say("greeting")
    with pytest.raises(KeyError):
        say("no-such-key")


@pytest.mark.parametrize("locale", [None, "", "xx-YY", "../en-US"])
def test_a_locale_without_a_catalog_gets_english(locale):
    assert language(locale) is language(DEFAULT_TAG)


def test_each_catalog_is_found_by_its_tag_and_english_is_first():
    assert tags()[0] == DEFAULT_TAG
    assert tuple(language(tag).tag for tag in tags()) == tags()


def test_latin_american_spanish_shares_spains_catalog():
    assert language("es-419") is language("es-ES")


def test_spanish_changes_its_and_and_or_before_the_same_sound():
    say = Language("es-ES", "")
    assert say.all_of(["Ana y Leo", "Eva", "Irene"]) == "Ana y Leo, Eva e Irene"
    assert say.all_of(["Ana", "hielo"]) == "Ana y hielo"
    assert say.one_of(["Ana", "Óscar"]) == "Ana u Óscar"
    assert say.one_of(["Omar"]) == "Omar"


def test_braces_in_a_sentence_or_a_detail_stay_as_they_are():
    say = Language("en-US", 'set = { "{" }{ $name }{ "}" }')
    assert say("set", name="{name}") == "{{name}}"
