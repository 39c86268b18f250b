"""What the alt text of all pictures shares: names, winners, and keeping within the limit."""

from collections.abc import Sequence
from functools import lru_cache

from bot.drawing.picture import ALT_LIMIT, Nameplate
from bot.text.language import Language
from bot.text.names import NAMES_KEPT, isolate, tidy


def fitted(sentences: Sequence[str], spare: Sequence[str] = ()) -> str:
    """Joins the sentences. While they are too long, those in `spare` go, from its first on."""
    kept = [sentence for sentence in sentences if sentence]
    for sentence in spare:
        if len(text := " ".join(kept)) <= ALT_LIMIT:
            return text
        if sentence in kept:
            kept.remove(sentence)
    text = " ".join(kept)
    return text if len(text) <= ALT_LIMIT else f"{text[: ALT_LIMIT - 1]}…"


@lru_cache(maxsize=NAMES_KEPT)
def quoted(name: str) -> str:
    """A name for alt text. It holds no double quote, so its end is never in doubt."""
    return '"{}"'.format(isolate(tidy(name).replace('"', "'")))


def seat_names(plates: Sequence[Nameplate], say: Language) -> list[str]:
    return [
        say("alt-seat", seat=seat, name=quoted(plate.name)) for seat, plate in enumerate(plates, 1)
    ]


def computers(plates: Sequence[Nameplate], say: Language) -> str:
    """Empty if people play every seat."""
    seats = [str(seat) for seat, plate in enumerate(plates, 1) if plate.computer or plate.left]
    return say("alt-computers", count=len(seats), seats=say.series(seats)) if seats else ""


def result(winners: Sequence[int], say: Language) -> str:
    if not winners:
        return say("alt-no-winner")
    return say("alt-winners", count=len(winners), seats=say.series(str(n + 1) for n in winners))
