"""Sentences and buttons that the puzzles' screens and posts share."""

from functools import lru_cache

from babel.dates import format_skeleton
from discord import ButtonStyle

from bot.games.puzzles import GRADES
from bot.messages.controls import Button
from bot.messages.posts import small
from bot.puzzles import days, tries
from bot.store.puzzles import Outcome
from bot.text.language import Language

HIT, MISS = "✅", "❌"


@lru_cache(maxsize=512)
def date(day: int, say: Language) -> str:
    """Not one of Discord's timestamps, which would name the day before in the Americas."""
    return format_skeleton("MMMEd", days.date_of(day), locale=say.locale)


def heading(day: int, say: Language) -> str:
    level = days.grade_of(day) + 1
    return say("daily-heading", date=date(day, say), level=level, levels=len(GRADES))


def difficulty(grade: int, say: Language) -> str:
    return say("daily-difficulty", level=grade + 1, levels=len(GRADES))


def next_puzzles(day: int, say: Language) -> str:
    moment = days.start_of(day + 1)
    return small(say("daily-next", time=f"<t:{moment}:t>", countdown=f"<t:{moment}:R>"))


def status(outcome: Outcome, streak: int, say: Language) -> str:
    if outcome.solved:
        told = say("daily-solved-on-try", number=outcome.misses + 1)
    else:
        told = say("daily-tries-left", count=tries.tries_left(outcome))
    marks = MISS * outcome.misses + HIT * outcome.solved
    run = say("daily-streak", count=streak) if streak else ""
    return " ".join(filter(None, (marks, told, run)))


def today_button(say: Language, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(say("daily-button"), "daily", emoji="🧩", style=style)
