"""The screens on which a puzzle is chosen: today's, an older day's, or another."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.games.puzzles import GRADES
from bot.messages.controls import Button, Control, Menu, Option
from bot.messages.posts import Post, small
from bot.puzzles import days, tries
from bot.puzzles.daily import streak_in
from bot.puzzles.puzzle import PUZZLES
from bot.store.extra_puzzles import Extra
from bot.store.puzzles import Outcome
from bot.text.language import Language
from cogs.daily import words

UNTRIED = Outcome(0, solved=False, late=False)

History = Mapping[str, Mapping[int, Outcome]]
"""One person's, by game and day."""


def todays(history: History, today: int, say: Language) -> Post:
    lines, first, buttons = [words.heading(today, say)], [], []
    for index, game in enumerate(PUZZLES):
        title, streak = say(f"{game}-title"), streak_in(history[game], today)
        outcome = history[game].get(today, UNTRIED)
        lines.append(f"**{title}**")
        if streak.needs_yesterday:
            countdown = f"<t:{days.deadline(today - 1)}:R>"
            lines.append(say("daily-needs-yesterday", count=streak.current, countdown=countdown))
            lines.append(say("daily-today-status", status=words.status(outcome, 0, say)))
            label = say("daily-yesterday-button", title=title)
            first.append([Button(label, "puzzle", (today - 1, index), "🔥", ButtonStyle.primary)])
        else:
            lines.append(words.status(outcome, streak.current, say))
        urged = not (tries.is_over(outcome) or streak.needs_yesterday)
        buttons.append(Button(title, "puzzle", (today, index), style=_style(urged=urged)))
    lines.append(words.next_puzzles(today, say))
    done = not first and all(it.style is ButtonStyle.secondary for it in buttons)
    more = [
        Button(say("daily-another-button"), "extras", style=_style(urged=done)),
        Button(say("daily-older-button"), "older"),
    ]
    return Post("\n".join(lines), rows=[*first, buttons, more])


def older(history: History, offered: Sequence[int], day: int, today: int, say: Language) -> Post:
    """`day` is the one of those `offered` that is shown."""
    lines, buttons = [words.heading(day, say)], []
    for index, game in enumerate(PUZZLES):
        title, outcome = say(f"{game}-title"), history[game].get(day, UNTRIED)
        lines += [f"**{title}**", words.status(outcome, 0, say)]
        style = _style(urged=not tries.is_over(outcome))
        buttons.append(Button(title, "puzzle", (day, index), style=style))
    lines.append(small(say("daily-still-counts" if days.counts(day, today) else "daily-no-streak")))
    options = [Option(_day_label(it, say), str(it), _solved_on(history, it, say)) for it in offered]
    menu = Menu(say("daily-older-menu"), "older", (), options)
    return Post("\n".join(lines), rows=[buttons, [menu], [words.today_button(say)]])


def extras(grades: Mapping[str, int], unfinished: Sequence[Extra], say: Language) -> Post:
    """`grades` has that of each game's next puzzle."""
    lines, buttons, games = [say("daily-another-heading")], [], list(PUZZLES)
    menus: list[list[Control]] = []
    for index, game in enumerate(games):
        title = say(f"{game}-title")
        lines.append(f"**{title}** · {words.difficulty(grades[game], say)}")
        buttons.append(Button(title, "another", (index,), style=ButtonStyle.primary))
        options = [Option(words.difficulty(it, say), str(it), _about(it, say)) for it in GRADES]
        menus.append(
            [Menu(say("daily-difficulty-menu", title=title), "anotherat", (index,), options)]
        )
    lines.append(small(say("daily-another-about")))
    resume = [
        Button(
            say("daily-resume-button", title=say(f"{it.game}-title")),
            "puzzle",
            (it.number, games.index(it.game)),
        )
        for it in unfinished
    ]
    return Post("\n".join(lines), rows=[buttons, *menus, [*resume, words.today_button(say)]])


def _style(*, urged: bool) -> ButtonStyle:
    return ButtonStyle.primary if urged else ButtonStyle.secondary


def _day_label(day: int, say: Language) -> str:
    return f"{words.date(day, say)} · {words.difficulty(days.grade_of(day), say)}"


def _solved_on(history: History, day: int, say: Language) -> str | None:
    titles = [say(f"{game}-title") for game in PUZZLES if history[game].get(day, UNTRIED).solved]
    return say("daily-older-solved", titles=say.all_of(titles)) if titles else None


def _about(grade: int, say: Language) -> str | None:
    ends = {GRADES[0]: say("daily-easiest"), GRADES[-1]: say("daily-hardest")}
    return ends.get(grade)
