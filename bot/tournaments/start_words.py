# ruff: noqa: RUF001
"""The words for times of day that dateparser lacks or misreads, in each language.

Each is rewritten to what all languages share: a clock such as `8:30`, or a mark such as `<pm>`.
They are written as `names.plain` leaves them, in lower case and without accents.
"""

import re

AM, PM, NIGHT, NEXT = "<am>", "<pm>", "<night>", "<next>"
NOON, MIDNIGHT = f"12:00 {PM}", f"12:00 {NIGHT}"

ANY_MONTH = "0/"
"""Before a day that was given with no month."""
MONTH_FIRST = ("ja", "ko", "zh")
"""The others put the day first, but for English, which may do either."""
H_FOR_THE_CLOCK = ("de", "es", "fr", "it", "pt")
"""There, "20h" may be eight in the evening as well as a wait."""
FROM_NOW = frozenset(
    {"in", "after", "im", "en", "dentro", "dans", "apres", "tra", "em", "za", "через", "за"}
    | {"спустя", "sonra", "icinde", "後", "후", "后"}
)

_HOUR = r"(?<![\d:.])(\d\d?)"
_ON_THE_HOUR = r"\1:00"


def _oclock(words: str) -> dict[str, str]:
    return {
        rf"{_HOUR}[:.](\d\d) ?(?:{words})": r"\1:\2",
        rf"{_HOUR} ?(?:{words}) ?(\d\d)": r"\1:\2",
        rf"{_HOUR} ?(?:{words})": _ON_THE_HOUR,
    }


def _at(words: str) -> dict[str, str]:
    return {rf"(?:{words}) (\d\d?)[:.](\d\d)": r"\1:\2", rf"(?:{words}) (\d\d?)$": _ON_THE_HOUR}


def _in_characters(year: str, month: str, day: str, hour: str, minute: str) -> dict[str, str]:
    return {
        rf"(\d{{4}}) ?{year} ?(\d\d?) ?{month} ?(\d\d?) ?{day}": r"\1/\2/\3",
        rf"(\d\d?) ?{month} ?(\d\d?) ?{day}": r"\1/\2",
        rf"(?<!\d)(\d\d?) ?{day}(?! ?[後后후뒤間间曜요]|以后)": rf"{ANY_MONTH}\1",
        rf"(\d\d?) ?{hour} ?[半반]": r"\1:30",
        rf"(\d\d?) ?{hour} ?(\d\d){minute}?": r"\1:\2",
        rf"(\d\d?) ?{hour} ?(\d){minute}": r"\1:0\2",
        rf"(\d\d?) ?{hour}": _ON_THE_HOUR,
    }


_WORDS: dict[str, dict[str, str]] = {
    "en": {
        r"half past (\d\d?)": r"\1:30",
        **_oclock("o'? ?clock"),
        "half an hour": "30 minutes",
        "tonight|this evening": f"today {NIGHT}",
        "tmrw?": "tomorrow",
        "noon|midday": NOON,
        "midnight": MIDNIGHT,
        "(in the )?morning": AM,
        "(in the )?afternoon": PM,
        "(in the )?evening|night": NIGHT,
        "next( week)?": NEXT,
        r"(\w{3,6}day)s": r"\1",
        "this|coming|every|from now": "",
    },
    "de": {
        **_oclock("uhr|h"),
        "mitternacht": MIDNIGHT,
        "morgens|vormittags?|fruh": AM,
        r"(heute|\w+tag|mittwoch) ?morgen": rf"\1 {AM}",
        r"(\w+tag|mittwoch)abend": rf"\1 {NIGHT}",
        "(nach)?mittags?": PM,
        "abends?|nachts?": NIGHT,
        r"nachste[nr]?( woche)?": NEXT,
        r"(\w+tag|mittwoch)s": r"\1",
        "am|den|ab|diesen|kommenden|jeden": "",
    },
    "es": {
        r"(\d\d?) y media": r"\1:30",
        r"las? (\d\d?) horas": _ON_THE_HOUR,
        **_oclock("h|hs|hrs"),
        "esta noche": f"hoy {NIGHT}",
        "esta tarde": f"hoy {PM}",
        "(de|por) la (manana|madrugada)": AM,
        "(de|por) la tarde": PM,
        "(de|por|en) la noche": NIGHT,
        "(al )?mediodia": NOON,
        "medianoche": MIDNIGHT,
        "pasado manana": "dentro de 2 dias",
        "proxim[oa]|que viene": NEXT,
        r"^mar": "martes",
        "a las?|a|el|este|cada": "",
    },
    "fr": {
        **_oclock("heures?|h"),
        r"dans (\d\d?):(\d\d)": r"dans \1 heures \2 minutes",
        "ce soir": f"aujourd'hui {NIGHT}",
        "(du )?matin": AM,
        "(de l')?apres[- ]midi": PM,
        "(du )?soir": NIGHT,
        "midi": NOON,
        "minuit": MIDNIGHT,
        "prochain": NEXT,
        "ce|chaque": "",
    },
    "it": {
        r"(\d\d?) e mezz[oa]": r"\1:30",
        **_at("alle ore|alle|ore"),
        **_oclock("h"),
        "stasera|stanotte": f"oggi {NIGHT}",
        "(di |del )?mattin[oa]": AM,
        "(di |del )?pomeriggio": PM,
        "(di )?(sera|notte)": NIGHT,
        "mezzogiorno": NOON,
        "mezzanotte": MIDNIGHT,
        "dopodomani": "tra 2 giorni",
        "fra": "tra",
        "prossim[oa]": NEXT,
        "alle|a|il|l'|quest[oa]|ogni": "",
    },
    "ja": {
        **_in_characters("年", "月", "日", "時(?!間)", "分"),
        r"\(([月火水木金土日])\)|([月火水木金土日])曜日?": r"\1\2曜日",
        "今夜|今晩": f"今日 {NIGHT}",
        "あした": "明日",
        "正午": NOON,
        "午前|朝": AM,
        "午後|夕方|昼": PM,
        "深夜|夜": NIGHT,
        "来週|次": NEXT,
        "今週|毎週|から|の|に": "",
    },
    "ko": {
        **_in_characters("년", "월", "일", "시(?!간)", "분"),
        r"\(([월화수목금토일])\)": r"\1요일",
        "모레": "2일 후",
        "뒤": "후",
        "정오": NOON,
        "자정": MIDNIGHT,
        "오전|아침|새벽": AM,
        "오후|낮": PM,
        "저녁|밤": NIGHT,
        "다음 ?주": NEXT,
        "이번 ?주|매주|부터|에": "",
    },
    "pl": {
        **_at(r"o godzinie|(?:o )?godz\.?"),
        "rano": AM,
        "po poludniu": PM,
        "w poludnie": NOON,
        "o polnocy": MIDNIGHT,
        "wieczor(em)?|w nocy": NIGHT,
        "(przyszl|nastepn)[yae]": NEXT,
        "we|ten|co|najblizsz[ya]": "",
    },
    "pt": {
        r"(\d\d?) e meia": r"\1:30",
        r"as (\d\d?) horas": _ON_THE_HOUR,
        **_oclock("h|hs|hrs"),
        "(da|de) manha": AM,
        "(da|de|a) tarde": PM,
        "(ao )?meio[- ]dia": NOON,
        "(a )?meia[- ]noite": MIDNIGHT,
        "(da|de|a) noite": NIGHT,
        "daqui a": "em",
        "depois de amanha": "em 2 dias",
        "proxim[oa]|que vem": NEXT,
        r"dia (\d[\d/]*)": r"\1",
        "as|n[ao]|n?est[ae]|tod[ao]": "",
    },
    "ru": {
        **_oclock("часов|часа?|ч"),
        "утра|утром": AM,
        r"(?<!через )(\d+(?::\d\d)?) +дня": rf"\1 {PM}",
        "днем": PM,
        "вечера|вечером|ночи|ночью": NIGHT,
        "полдень": NOON,
        "полночь": MIDNIGHT,
        r"следующ\w+": NEXT,
        r"г\.?|во?|эт(у|от|о)|кажд\w+": "",
    },
    "tr": {
        r"([\d:.]+)'?[dt][ae]": r"\1",
        "bu (aksam|gece)": f"bugun {NIGHT}",
        "sabahi?": AM,
        "ogleden sonra": PM,
        "gece yarisi": MIDNIGHT,
        "aksami?|gece(si)?": NIGHT,
        "haftaya|gelecek": NEXT,
        r"saat ([\d:.]+)": r"\1",
        # dateparser knows these only with their dotless letter.
        "(yar|sal|may|kas|aral)i([nsmk]?)": r"\1ı\2",
        "bu|her|gunu": "",
    },
    "uk": {
        **_oclock("годині"),
        "ранку|вранці": AM,
        r"(?<!через )(\d+(?::\d\d)?) +дня": rf"\1 {PM}",
        "вдень": PM,
        "вечора|[ву]вечері|ночі|вночі": NIGHT,
        "опівдні": NOON,
        "опівночі": MIDNIGHT,
        r"наступн\w+": NEXT,
        "п'?ятниц[юіяи]": "п'ятниця",
        r"р\.?|[ув]|об?|цю|цеи": "",
    },
    "zh": {
        **_in_characters("年", "月", "[日号]", "(?:[点點]钟?|(?<!小)时)", "分"),
        "今晚": f"今天 {NIGHT}",
        "明晚": f"明天 {NIGHT}",
        "上午|早上|凌晨": AM,
        "中午(?! *11)|下午": PM,
        "傍晚|晚上?": NIGHT,
        "下个?(?=周|星期)": NEXT,
        "(这个?|本|每)(?=周|星期)": "",
    },
}
_EVERYWHERE = {
    r"^(\d\d?),(\d\d)$": r"\1:\2",
    r"(?<![\d:.])(1[0-2]|0?\d)\.(\d\d) ?([ap]\.? ?m)": r"\1:\2 \3",
    r"(?<![\d:.])(1[0-2]|0?\d) ?([ap]\.? ?m)": r"\1:00 \2",
    r"a\.? ?m\.?": AM,
    r"p\.? ?m\.?": PM,
    r"(\d{4}-\d\d-\d\d)t([\d:.]+)": r"\1 \2",
    r"(\d\d?:\d\d):00(?:\.0+)?": r"\1",
}


def rewritten(text: str, language: str) -> str:
    text = re.sub("[’ʼ`]", "'", text)
    for words, meaning in (*_WORDS.get(language, {}).items(), *_EVERYWHERE.items()):
        # A word ends where its letters do, except in the scripts that need no spaces.
        edge = "[a-z]" if language in MONTH_FIRST else r"[^\W\d]"
        whole = rf"(?<!{edge})(?<!<)(?:{words})(?!{edge})"
        text = " ".join(re.sub(whole, f" {meaning} ", text).split())
    return text
