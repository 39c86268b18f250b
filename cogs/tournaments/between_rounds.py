"""When the next round begins, in words, and the organizers' buttons for it."""

from bot.messages.controls import Button
from bot.text.language import Language
from bot.tournaments import breaks, rules
from bot.tournaments.model import Tournament

BREAK_ACTION, NEXT_ROUND_ACTION = "break", "nextround"
BUTTON_MINUTES = 5


def next_round(tournament: Tournament, say: Language) -> str:
    """For an open tournament that has one to come."""
    number = tournament.round + 1
    if (ends := breaks.ends_at(tournament)) is None:
        if not tournament.break_seconds:
            return say("next-round-after-games", round=number)
        return say("next-round-after-break", round=number, count=int(tournament.break_seconds / 60))
    key = "next-round-at" if rules.has_enough(tournament) else "next-round-too-few"
    return say(key, round=number, wait=f"<t:{ends:.0f}:R>")


def buttons(tournament: Tournament, say: Language) -> list[Button]:
    if not breaks.is_on(tournament):
        return []
    label, here = say("break-button", count=BUTTON_MINUTES), tournament.id
    longer = Button(label, BREAK_ACTION, (here, BUTTON_MINUTES), "☕")
    now = Button(say("break-end-button"), NEXT_ROUND_ACTION, (here,), "▶️")
    return [longer, now] if tournament.break_seconds else [longer]
