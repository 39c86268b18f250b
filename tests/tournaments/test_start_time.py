# ruff: noqa: RUF001
"""Starts as organizers type them. The phrases are model-written."""

import subprocess
import sys
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date

from bot.text.language import language, tags
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.start_time import read

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 1, 4, 12, 7, tzinfo=BERLIN).timestamp()  # A Monday.

FRIDAY, TOMORROW, TONIGHT = "01-08 20:00", "01-05 20:30", "01-04 20:00"
WEDNESDAY, SOON, WHICH_FRIDAY = "01-06 20:00", "01-04 14:07", "? 01-08 20:00, 01-15 20:00"
WHICH_EIGHT, WHICH_TWENTY = "? 01-08 08:00, 01-08 20:00", "? 01-04 20:00, 01-05 08:07"
PHRASES = {
    "en-US": {
        FRIDAY: "Friday 8pm|fri at 8 P.M.|8pm on Friday|this friday 20:00|Friday evening at 8"
        "|Jan 8 8pm|January 8th, 2027 at 8:00 PM|Friday, Jan 8 20:00|2027-01-08 20:00|friday 2000"
        "|2027-01-08T19:00:00Z|2027-01-08 19:00 UTC|Friday 9pm UTC+2|Friday 7pm London time"
        "|Friday 2pm EST|2027-01-08T20:00+01:00|fridays 8pm|Friday 20h|ＦＲＩＤＡＹ　８ＰＭ",
        TOMORROW: "tomorrow 8:30pm|tomorrow at 20.30|tomorrow night at half past 8|tmrw 20 30",
        TONIGHT: "8pm|20:00|20:00h|20 00|20.00|20h00|tonight at 8|today at 8|at 20",
        SOON: "in two hours|2 hours from now",
        "01-04 12:37": "in half an hour",
        "01-04 20:30": "20 30|20h30|20.30",
        "01-05 00:00": "midnight|tonight at 12|today 24:00",
        "01-05 12:00": "tomorrow noon|tomorrow 12pm",
        "01-08 08:00": "Friday 08:00|friday morning at 8|2027-01-08 8:00",
        "01-15 20:00": "15/1 20:00|1/15 8pm|15.01.2027 20:00",
        WHICH_EIGHT: "Friday 8|Friday 8:00|friday at 8 o'clock",
        WHICH_FRIDAY: "next Friday 8pm|Friday next week 8pm",
        "? 01-04 19:00, 01-05 19:47": "1900",
        "? 01-04 20:00, 01-11 20:00": "Monday 8pm",
        "? 01-05 12:00": "12:00",
        "? 01-08 00:00, 01-09 00:00": "Friday midnight|Friday 12am",
        "? 01-08 20:00": "1/8 8pm|08/01 20:00",
        "? 01-08 18:00, 01-08 19:00, 01-08 20:00, 01-08 21:00": "Friday|Jan 8|8 January 2027|1/8",
    },
    "en-GB": {FRIDAY: "Friday 8pm|8th of January 8.00pm|fri 8 jan 20:00"},
    "de": {
        FRIDAY: "Freitag 20 Uhr|am Freitag um 20:00 Uhr|8.1. 20:00|8. Januar 20 Uhr|Fr. 20h"
        "|Freitagabend 8 Uhr|freitags 20 Uhr|08.01.2027, 20.00 Uhr|Friday 8pm|Freitag 20 Uhr MEZ",
        TOMORROW: "morgen 20:30|morgen um 20 Uhr 30|Morgen 20.30 Uhr",
        TONIGHT: "heute Abend um 8|20 Uhr",
        WEDNESDAY: "übermorgen 20 Uhr",
        SOON: "in 2 Stunden|2 Std",
        "01-08 09:00": "Freitag morgen 9 Uhr",
        WHICH_EIGHT: "Freitag um 8",
        WHICH_FRIDAY: "nächsten Freitag 20 Uhr",
        WHICH_TWENTY: "20h",
    },
    "es-ES": {
        FRIDAY: "viernes 20:00|el viernes a las 8 de la tarde|8 de enero a las 20h|8/1 20:00"
        "|viernes 8 p. m.|este viernes a las 20 horas",
        TOMORROW: "mañana a las 20:30|mañana a las 8 y media de la noche|mar 20:30",
        TONIGHT: "hoy 20h|esta noche a las 8",
        WEDNESDAY: "pasado mañana a las 20|miércoles 20:00",
        SOON: "en 2 horas|dentro de 2 horas",
        "01-05 09:00": "mañana a las 9 de la mañana",
        WHICH_EIGHT: "el viernes a las 8",
        WHICH_FRIDAY: "el próximo viernes a las 20:00",
    },
    "fr": {
        FRIDAY: "vendredi 20h|ce vendredi à 20 heures|le 8 janvier à 20 h|08/01 20h00"
        "|vendredi 8h du soir",
        TOMORROW: "demain à 20h30|demain 20 h 30",
        TONIGHT: "ce soir 20h|aujourd’hui à 20h",
        WEDNESDAY: "après-demain 20h",
        SOON: "dans 2 heures|dans 2h",
        WHICH_FRIDAY: "vendredi prochain 20h",
        WHICH_TWENTY: "20h",
    },
    "it": {
        FRIDAY: "venerdì alle 20|venerdi ore 20.00|8 gennaio alle 20:00|venerdì alle 8 di sera",
        TOMORROW: "domani alle 20:30|domani sera alle 8 e mezza",
        TONIGHT: "stasera alle 8|alle 20",
        WEDNESDAY: "dopodomani ore 20",
        SOON: "tra 2 ore|fra 2 ore",
        WHICH_FRIDAY: "venerdì prossimo alle 20",
    },
    "ja": {
        FRIDAY: "金曜日 20時|金曜20:00|1月8日20時|1/8(金) 20:00|金曜の夜8時から"
        "|2027年1月8日 午後8時",
        TOMORROW: "明日２０時３０分|明日の午後8時半",
        TONIGHT: "今夜8時|20時",
        WEDNESDAY: "明後日20時",
        SOON: "2時間後|120分後",
        WHICH_EIGHT: "金曜8時",
        WHICH_FRIDAY: "来週の金曜日20時",
    },
    "ko": {
        FRIDAY: "금요일 오후 8시|1월 8일 20시|이번 주 금요일 저녁 8시에|1/8(금) 20:00",
        TOMORROW: "내일 20시 30분|내일 밤 8시 반",
        TONIGHT: "오늘 저녁 8시",
        WEDNESDAY: "모레 오후 8시",
        SOON: "2시간 후|2시간 뒤",
        WHICH_FRIDAY: "다음 주 금요일 20시",
    },
    "pl": {
        FRIDAY: "piątek 20:00|w piątek o 20|8 stycznia o godz. 20|8.01 20:00|piatek 8 wieczorem",
        TOMORROW: "jutro o 20:30|we wtorek 20.30",
        TONIGHT: "dziś o 20|dzisiaj 20:00",
        WEDNESDAY: "pojutrze o 20|w środę o 20",
        SOON: "za 2 godziny",
        WHICH_FRIDAY: "w przyszły piątek o 20",
    },
    "pt-BR": {
        FRIDAY: "sexta 20h|sexta-feira às 20:00|dia 8 de janeiro às 20h|na sexta às 8 da noite"
        "|08/01 às 20 horas",
        TOMORROW: "amanhã às 20h30|terça 20:30",
        TONIGHT: "hoje às 20h|hoje à noite às 8",
        SOON: "em 2 horas|daqui a 2 horas",
        WHICH_FRIDAY: "próxima sexta 20h",
    },
    "ru": {
        FRIDAY: "пятница 20:00|в пятницу в 8 вечера|8 января в 20 часов|пт 20.00|08.01 20:00"
        "|в пятницу в 22:00 мск",
        TOMORROW: "завтра в 20:30|во вторник в 20 30",
        TONIGHT: "сегодня вечером в 8",
        WEDNESDAY: "послезавтра в 20",
        SOON: "через 2 часа",
        "01-05 14:00": "завтра в 2 часа дня",
        "01-06 12:07": "через 2 дня",
        WHICH_FRIDAY: "в следующую пятницу в 20:00",
    },
    "tr": {
        FRIDAY: "cuma 20:00|Cuma akşam 8'de|8 Ocak 20.00|cuma günü saat 20",
        TOMORROW: "yarın saat 20:30|SALI 20.30",
        TONIGHT: "bu akşam 8|bugün 20:00'de",
        SOON: "2 saat sonra",
        WHICH_FRIDAY: "haftaya cuma 20:00",
    },
    "uk": {
        FRIDAY: "п'ятниця 20:00|у п’ятницю о 8 вечора|8 січня о 20 годині|пт 20:00",
        TOMORROW: "завтра о 20:30",
        TONIGHT: "сьогодні о 20",
        WEDNESDAY: "післязавтра о 20|у середу о 20:00",
        SOON: "через 2 години",
        WHICH_FRIDAY: "наступної п'ятниці о 20:00",
    },
    "zh-CN": {
        FRIDAY: "周五 20:00|周五晚上8点|1月8日20点|星期五下午8点|这周五晚8点|1月8号 20：00",
        TOMORROW: "明天晚上8点半|明晚8点30分",
        TONIGHT: "今晚8点",
        WEDNESDAY: "后天20点",
        SOON: "2小时后",
        WHICH_FRIDAY: "下周五20点",
    },
}


def understood(typed, tag="en-US", zone=BERLIN, now=NOW, shown_in=BERLIN):
    """With a question mark first if it would be asked about."""
    try:
        reading = read(typed, [tag], zone, now)
    except TournamentRefusedError as refused:
        return refused.why
    starts = ", ".join(f"{start.astimezone(shown_in):%m-%d %H:%M}" for start in reading.starts)
    return starts if reading.is_sure else f"? {starts}"


@pytest.mark.parametrize("tag", tags())
def test_a_start_is_read_rightly_or_asked_about_in_every_language(tag):
    meant = {typed: start for start, ways in PHRASES[tag].items() for typed in ways.split("|")}
    assert {typed: understood(typed, tag) for typed in meant} == meant


@pytest.mark.parametrize("tag", tags())
def test_every_day_of_the_week_and_every_month_is_known_by_its_name(tag):
    for day in (date(2027, month, 10 + month) for month in range(1, 13)):
        noon = datetime.combine(day, time(12), BERLIN).timestamp()
        for pattern in ("EEEE", "long", "short"):
            typed = f"{format_date(day, pattern, language(tag).locale)} 20:00"
            assert understood(typed, tag, now=noon - 86_400).endswith(f"{day:%m-%d} 20:00"), typed


@pytest.mark.parametrize("tag", ["en-US", "fr", "ja"])
@pytest.mark.parametrize(
    ("minutes", "ways"),
    [
        (45, ["45", " 45 min", "in 45 Minutes", "+45m", "\uff14\uff15", "0.75h"]),
        (90, ["1h30", "1h 30m", "1,5 hours", "1 hour and 30 minutes", f"<t:{NOW + 5400:.0f}:R>"]),
        (120, ["120", "2h"]),
        (2880, ["2d", "2 days", "48h", "1 day, 24 hrs"]),
    ],
)
def test_a_wait_needs_no_time_zone(minutes, ways, tag):
    start = datetime.fromtimestamp(NOW + minutes * 60, BERLIN)
    assert {understood(typed, tag, None) for typed in ways} == {f"{start:%m-%d %H:%M}"}


def test_a_time_of_day_needs_the_servers_zone_or_its_own():
    for typed in ("20:00", "Friday 8pm", "20 30", "1900", "Friday"):
        assert understood(typed, zone=None) is Refusal.START_NEEDS_ZONE
    for typed in ("2027-01-08 19:00 UTC", "Friday 8pm Berlin", "Friday 8pm CET"):
        assert understood(typed, zone=None) == FRIDAY


@pytest.mark.parametrize(
    ("today", "typed", "starts"),
    [
        ((3, 20), "March 28 2:30am", "? 03-28 00:30, 03-28 01:30"),
        ((10, 20), "October 31 2:30am", "? 10-31 00:30, 10-31 01:30"),
        ((3, 20), "March 28 8pm", "03-28 18:00"),
        ((3, 4), "03/04 3pm", "? 03-04 14:00"),
        ((3, 20), "03/04 3pm", "? 04-03 13:00"),
        ((7, 1), "tomorrow 8pm EST", "? 07-03 00:00, 07-03 01:00"),
        ((1, 4), "tomorrow 8pm IST", "? 01-05 14:30, 01-05 18:00, 01-05 20:00"),
        ((12, 28), "Jan 2 8pm", "01-02 19:00"),
    ],
)
def test_the_calendar_and_other_zones_bring_their_own_questions(today, typed, starts):
    now = datetime(2027, *today, 12, tzinfo=BERLIN).timestamp()
    assert understood(typed, now=now, shown_in=UTC) == starts


@pytest.mark.parametrize(
    ("tag", "typed", "starts"),
    [
        ("ja", "8日20時", FRIDAY),
        ("ko", "8일 20시", FRIDAY),
        ("zh-CN", "8日20点", FRIDAY),
        ("zh-CN", "8号20点", FRIDAY),
        ("ja", "2日20時", "02-02 20:00"),
        ("ja", "2日後20時", WEDNESDAY),
        ("ja", "8日", "? 01-08 18:00, 01-08 19:00, 01-08 20:00, 01-08 21:00, 01-12 12:07"),
        ("de", "20,30", "01-04 20:30"),
        ("de", "20.01", "? 01-04 20:01, 01-20 18:00, 01-20 19:00, 01-20 20:00, 01-20 21:00"),
        ("de", "20.10", "01-04 20:10"),
        ("fr", "dans 2h30", "01-04 14:37"),
        ("pt-BR", "depois de amanhã 20h", WEDNESDAY),
    ],
)
def test_a_date_a_time_and_a_wait_that_look_alike_are_told_apart(tag, typed, starts):
    assert understood(typed, tag) == starts


def test_a_wait_with_no_unit_is_not_taken_for_a_time_of_day():
    for tag, typed in {"fr": "dans 20", "pl": "za 20", "ru": "через 20", "tr": "20 sonra"}.items():
        assert understood(typed, tag) is Refusal.START_NOT_UNDERSTOOD


def test_an_abbreviation_of_the_servers_own_zone_means_that():
    assert understood("Friday 1pm CST", zone=ZoneInfo("America/Chicago")) == FRIDAY
    assert understood("Friday 1pm CST").startswith("?")


@pytest.mark.parametrize(
    ("why", "ways"),
    [
        (
            Refusal.START_NOT_UNDERSTOOD,
            "soon|in|-5|1e9|h| |Friday 25:00|Friday 8:75|Feb 30 8pm|Thursday Jan 8 8pm|13am"
            "|last Friday 8pm|Friday or Saturday 8pm|Friday 20:00-22:00|Friday 8-10pm|March"
            "|Friday 8pm Narnia|Friday 8pm UTC+99|quarter to 8|Friday 8pm or 9pm|before Friday 8pm",
        ),
        (Refusal.START_PAST, f"0|<t:{NOW - 60:.0f}>|today 9am|yesterday 8pm|Jan 2 8pm"),
        (Refusal.START_TOO_FAR, f"31d|{'9' * 60}|March 1 8pm|9999-12-31 24:00|<t:{'9' * 50}>"),
    ],
)
def test_a_refusal_names_its_cause(why, ways):
    ways = ways.split("|")
    assert {typed: understood(typed) for typed in ways} == dict.fromkeys(ways, why)


@pytest.mark.slow
def test_dateparser_stays_out_of_memory_until_a_start_needs_it():
    script = (
        "import sys, bot.client; from bot.tournaments.start_time import read;"
        "read('1h 30m', [], None, 0); assert 'dateparser' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
