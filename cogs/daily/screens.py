"""What a solver sees of one puzzle. Each draws a picture, so call it off the event loop."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from discord import ButtonStyle

from bot.drawing.picture import Picture
from bot.games.presentations import PRESENTATIONS, PUZZLE_PRESENTATIONS
from bot.messages.controls import Button, Rows
from bot.messages.emoji import Emoji
from bot.messages.fitting import fits, in_pages, in_two_lines
from bot.messages.posts import Post, small
from bot.puzzles import tries
from bot.puzzles.puzzle import PUZZLES, Puzzle
from bot.store.puzzles import Attempt
from bot.text.language import Language
from cogs.daily import words
from cogs.daily.pickers import PICKERS

LINES_ABOVE_PICTURE = 6
PICTURES_KEPT = 32


@dataclass(frozen=True, slots=True)
class Solving:
    """One person at one puzzle, of any kind."""

    game: str
    number: int
    """Its day, or the number that Another gave it."""
    written: str = field(repr=False)
    attempt: Attempt
    label: str
    """Tells it from other puzzles, in a few words."""
    afterword: str = ""
    """What it means for the streak or for the next puzzle, once it is over."""
    may_share: bool = False


@dataclass(frozen=True)
class Screens:
    solving: Solving
    emoji: Emoji
    say: Language
    in_words: bool = False

    def current(self, group: int | None = None, page: int = 0) -> Post:
        """`group` is the seat or column that was tapped first, and `page` is of the ending."""
        solving = self.solving
        if tries.is_over(solving.attempt):
            return self._ending(page)
        if self.in_words:
            return self._in_words(group)
        line = json.dumps(solving.attempt.line)
        task, picture = _task(solving.game, solving.written, line, self.say)
        # A phone has room for the task, or for the second tap's buttons.
        if group is None:
            return Post(self._above(task), [picture], self._choices(None))
        return Post(
            PICKERS[solving.game].question(group, self.say), [picture], self._choices(group)
        )

    def after_move(self) -> Post:
        game, attempt = self.solving.game, self.solving.attempt
        if attempt.line or not attempt.misses or tries.is_over(attempt):
            return self.current()
        failure, left = (
            self._failure(),
            self.say("daily-tries-left", count=tries.tries_left(attempt)),
        )
        goal = PUZZLE_PRESENTATIONS[game].goal(self._puzzle.start, self.say)
        text = f"{failure.text} {left}\n{small(goal)}"
        if PICKERS[game].failure_moves_pieces:
            again = self._button("daily-again-button", "puzzle", "🔁")
            return self._shown(text, failure.pictures, [[again], self._ways_out()])
        if self.in_words:
            return self._in_words(None, failure.text)
        return Post(text, failure.pictures, self._choices(None))

    @cached_property
    def _puzzle(self) -> Puzzle:
        return Puzzle.read(self.solving.written)

    def _in_words(self, group: int | None, *opening: str) -> Post:
        game, line = self.solving.game, self._puzzle.moves(self.solving.attempt.line)
        position = PUZZLE_PRESENTATIONS[game].in_words(self._puzzle.start, line, self.say)
        lines = (*opening, *position, PICKERS[game].question(group, self.say))
        text = f"**{self.solving.label}**\n" + "\n".join(
            (*filter(None, lines), small(self._status()))
        )
        return self._shown(text, (), self._choices(group))

    def _failure(self) -> Post:
        line = self._puzzle.moves(self.solving.attempt.misses[-1])
        shown = PUZZLE_PRESENTATIONS[self.solving.game]
        told, picture = shown.failure(self._puzzle.start, line, self.say)
        return Post(f"{words.MISS} {told}", [picture])

    def _ending(self, page: int) -> Post:
        solving, say, pages = self.solving, self.say, self._ending_pages()
        page = min(page, len(pages) - 1)
        # Share keeps its place, so that a double tap on the button beside it posts nothing.
        share = [self._button("daily-share-button", "share", "📣", page)]
        share = share if solving.may_share and not solving.attempt.shared else []
        label, game = say("daily-another-button"), self._here()[1]
        another = Button(label, "another", (game,), style=ButtonStyle.primary)
        if page < len(pages) - 1:
            key = "daily-next-button" if page or solving.attempt.solved else "daily-solution-button"
            row = [*share, Button(say(key), "puzzle", (*self._here(), page + 1))]
            rows = [[*row, another] if fits([*row, another]) else row]
        else:
            choose = Button(say("daily-difficulty-button"), "extras")
            rows = [[another, choose], [*share, words.today_button(say)]]
        text = self._above(pages[page].text, solving.afterword)
        return self._shown(text, pages[page].pictures, rows)

    def _ending_pages(self) -> list[Post]:
        """The last wrong try, if the puzzle was lost, and then the solution."""
        say, puzzle, attempt = self.say, self._puzzle, self.solving.attempt
        if attempt.solved:
            line, opening = puzzle.moves(attempt.line), f"{words.HIT} {say('daily-solved')}"
        else:
            line, opening = list(puzzle.solution()), say("daily-failed")
        steps, picture = PUZZLE_PRESENTATIONS[self.solving.game].solution(puzzle.start, line, say)
        told = [opening, *steps.splitlines()]
        lines = LINES_ABOVE_PICTURE - bool(self.solving.afterword)  # That makes the status wrap.
        parts = [told] if self.in_words else in_pages(told, lines)
        solution = [Post("\n".join(part), [picture]) for part in parts]
        return solution if attempt.solved else [self._failure(), *solution]

    def _shown(self, text: str, pictures: Sequence[Picture], rows: Rows) -> Post:
        if self.in_words:
            return Post(PRESENTATIONS[self.solving.game].spoken(text), rows=rows)
        return Post(text, pictures, rows)

    def _above(self, text: str, afterword: str = "") -> str:
        """The picture's text. It has no heading, which leaves a line more for the buttons."""
        return f"{text}\n{small(f'{self.solving.label} · {self._status()} {afterword}'.rstrip())}"

    def _status(self) -> str:
        return words.status(tries.outcome_of(self.solving.attempt), 0, self.say)

    def _choices(self, group: int | None) -> Rows:
        """A move that has already failed is not offered again."""
        picker, rules, attempt = (
            PICKERS[self.solving.game],
            self._puzzle.rules,
            self.solving.attempt,
        )
        position, here = self._puzzle.after(attempt.line), (*self._here(), attempt.step)
        groups, moves = set(), []
        for index, move in enumerate(rules.legal_moves(position)):
            if [*attempt.line, rules.game.write_move(move)] not in attempt.misses:
                groups.add(picker.group(move))
                if picker.group(move) == group:
                    label, drawing = picker.label_and_emoji(position, move, self.emoji, self.say)
                    moves.append(Button(label, "try", (*here, index), drawing, ButtonStyle.primary))
        style = ButtonStyle.secondary if moves else ButtonStyle.primary
        # These never shift, so that a double tap on one spends no try.
        openers = [
            Button(picker.group_label(other, self.say), "narrow", (*here, other), style=style)
            for other in sorted(groups)
        ]
        return [*in_two_lines(moves), *in_two_lines(openers), self._ways_out()]

    def _ways_out(self) -> list[Button]:
        rules = Button(self.say("table-rules-button"), "puzzlerules", self._here())
        return [rules, words.today_button(self.say)]

    def _here(self) -> tuple[int, int]:
        return self.solving.number, list(PUZZLES).index(self.solving.game)

    def _button(self, key: str, action: str, emoji: str, *more: int) -> Button:
        return Button(self.say(key), action, (*self._here(), *more), emoji, ButtonStyle.success)


def rules(number: int, index: int, say: Language, *, in_words: bool) -> Post:
    """All that a puzzle needs of its game's rules, and how to read it."""
    game = list(PUZZLES)[index]
    lines = [f"**{say(f'{game}-title')}**", say(f"puzzle-rules-{game}")]
    lines += [] if in_words else [say(f"puzzle-reading-{game}")]
    back = Button(
        say("daily-rules-back-button"), "puzzle", (number, index), style=ButtonStyle.primary
    )
    text = "\n".join(lines)
    return Post(PRESENTATIONS[game].spoken(text) if in_words else text, rows=[[back]])


@lru_cache(maxsize=PICTURES_KEPT)
def _task(game: str, written: str, line: str, say: Language) -> tuple[str, Picture]:
    """Many people have the same puzzle, and each sees it again at every first tap."""
    puzzle = Puzzle.read(written)
    return PUZZLE_PRESENTATIONS[game].task(puzzle.start, puzzle.moves(json.loads(line)), say)
