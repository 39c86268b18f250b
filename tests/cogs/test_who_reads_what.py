"""Private words follow the person, and public ones the table."""

import pytest

from bot.games.quartets.game import QUARTETS
from bot.text.language import language
from tests.games.positions import deck
from tests.rigs.club import DEAL, alt_text, answer, controls, labels, refusal

GERMAN, FRENCH, SPANISH, JAPANESE = map(language, ("de", "fr", "es-ES", "ja"))


async def choose_in_settings(person, action, value):
    screen = answer(await person.types("settings"))
    if not controls(screen, action):
        screen = answer(await person.presses("serversettings", screen))
    await person.actor.select(screen, [value], custom_id=controls(screen, action)[0].custom_id)


@pytest.mark.parametrize(
    ("option", "server", "spoken"),
    [("ja", "fr", JAPANESE), (None, "fr", FRENCH), (None, None, GERMAN)],
)
async def test_a_table_speaks_the_option_or_the_servers_or_its_openers(
    club, option, server, spoken
):
    club.ann.speaks("de")
    if server:
        await choose_in_settings(club.manager, "serverlanguage", server)
    await club.begin("befour", [club.ann, club.ben], **({"language": option} if option else {}))
    await club.restart()
    await club.move_by_taps()
    await club.wait(11)
    assert spoken("befour-secret-button") in labels(club.table())
    assert spoken("ping-turn", title="BeFOUR You Know") in club.pings()[0].content
    assert spoken is not language()


async def test_panels_refusals_and_dms_are_in_each_persons_own_language(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    club.ann.speaks("de")
    club.ben.speaks("es-419")
    await club.begin("quartets", club.people[:3], language="fr")
    assert refusal(await club.ben.presses("open")) == SPANISH("refusal-not_your_turn", name="Ann")
    assert GERMAN("quartets-color-red") in alt_text(await club.open_panel())
    await club.restart()
    await club.ann.types("quartets ask", player="Ben", color="red")
    assert SPANISH("quartets-color-green") in club.ben.dms()[0].content
    assert "Your hand" in club.cleo.dms()[0].content


async def test_a_language_chosen_in_settings_wins_over_discords(club):
    club.ann.speaks("de")
    await choose_in_settings(club.ann, "language", "ja")
    await club.restart()
    assert JAPANESE("help-practice-button") in labels(answer(await club.ann.types("help")))
    await choose_in_settings(club.ann, "language", "automatic")
    assert GERMAN("help-practice-button") in labels(answer(await club.ann.types("help")))


async def test_a_locale_with_no_catalog_gets_english(club):
    club.ann.speaks("fi")
    assert "Practice" in labels(answer(await club.ann.types("help")))


@pytest.mark.parametrize(
    ("locale", "typed"),
    [
        ("es-ES", "ROJO"),
        ("es-ES", "manzana"),
        ("es-ES", "rouge"),
        ("es-ES", "red"),
        ("tr", "KIRMIZI"),
        ("tr", "kirmizi"),
        ("pl", "jablko"),
        ("ru", "Красную"),
        ("ja", "あか"),
        ("ko", "빨강"),
        ("zh-CN", "红色"),
    ],
)
async def test_a_color_is_typed_in_your_language_the_tables_or_english(club, stack, locale, typed):
    stack(QUARTETS, deck=deck(DEAL))
    club.ann.speaks(locale)
    await club.begin("quartets", club.people[:3], language="fr")
    await club.ann.types("quartets ask", player="Ben", color=typed)
    assert await club.moves() == ({"ask": 1, "color": "red"},)


async def test_descriptions_and_choices_are_translated_and_names_are_not(club):
    (registered,) = [request.json for request in club.requests("PUT", "/commands")]
    quartets = next(command for command in registered if command["name"] == "quartets")
    start = next(option for option in quartets["options"] if option["name"] == "start")
    level = next(option for option in start["options"] if option["name"] == "level")
    assert quartets["description_localizations"]["de"] == GERMAN("command-quartets")
    assert start["description_localizations"]["es-419"] == SPANISH("command-quartets-start")
    assert level["choices"][0]["name_localizations"]["ja"] == JAPANESE("level-easy-choice")
    assert not any(each.get("name_localizations") for each in (quartets, start, level))
