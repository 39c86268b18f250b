"""The pages of a BeFOUR review: the reader's moves that mattered, and then everyone's bluffing."""

import asyncio
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.games.befour import review_text
from bot.games.befour.computer.moments import Moment, judge
from bot.games.befour.computer.review import review
from bot.games.befour.picture import pictures
from bot.games.befour.picture.moment import moment
from bot.games.befour.presentation import PRESENTATION
from bot.games.befour.view import BefourView
from bot.games.reviews import costliest
from bot.messages.controls import Button, Rows
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.tables.computers import Computers
from bot.tables.finished import FinishedGame
from cogs.common.seat_names import plates, telling


class BefourReview:
    """A page's buttons hold its place and the moves found, so a tap judges one move again."""

    def __init__(
        self, game: FinishedGame[BefourView, int], reply: Reply, computers: Computers
    ) -> None:
        self._game, self._table, self._computers = game, game.ending.table, computers
        self._user_id = reply.user_id
        self._say, self._pictured = reply.say, not reply.in_words
        seat = self._table.seat_of(reply.user_id)
        self._choices = {} if seat is None else {it.number: it for it in game.choices(seat)}

    async def opening(self) -> Post:
        if found := costliest(await self._judged(list(self._choices))):
            return await self._moment(found[0], self._buttons(0, [it.number for it in found]))
        praise = [self._say("befour-moment-none")] if self._choices else []
        return await self._bluffing(praise, ())

    async def page(self, place: int, *numbers: int) -> Post:
        buttons = self._buttons(place, numbers)
        if place >= len(numbers):
            return await self._bluffing([], buttons)
        if numbers[place] in self._choices and (found := (await self._judged([numbers[place]]))[0]):
            return await self._moment(found, buttons)
        return await self.opening()  # An upgrade has changed the verdict.

    async def _judged(self, numbers: Sequence[int]) -> list[Moment | None]:
        choices = [self._choices[number] for number in numbers]
        steps = [partial(judge, it.known, it.move) for it in choices]
        return await self._computers.review(self._user_id, steps)

    async def _moment(self, found: Moment, buttons: Rows) -> Post:
        view = self._choices[found.number].known
        told = review_text.moment(found, view, self._say, pictured=self._pictured)
        if not self._pictured:
            return Post(PRESENTATION.spoken(told), rows=buttons)
        return Post(told, [await asyncio.to_thread(moment, found, view, self._say)], buttons)

    async def _bluffing(self, opening: Sequence[str], buttons: Rows) -> Post:
        table, board, say = self._table, self._game.ending.game, self._say
        step = partial(review, board, frozenset(table.covered))
        (found,) = await self._computers.review(self._user_id, [step])
        words = review_text.guessability(found, board, telling(table, say), pictured=self._pictured)
        told = "\n".join((*opening, words))
        if not self._pictured:
            return Post(PRESENTATION.spoken(told), rows=buttons)
        chart = await asyncio.to_thread(
            pictures.guessability, found.curves, board, plates(table, say), found.best_bluffer, say
        )
        return Post(told, [chart], buttons)

    def _buttons(self, shown: int, numbers: Sequence[int]) -> Rows:
        labels = [self._say("befour-moment-button", number=number + 1) for number in numbers]
        here = (self._table.ref, self._game.ending.move_number)
        *moves, bluffing = (
            Button(
                label,
                "review",
                (*here, place, *numbers),
                style=ButtonStyle.primary if place == shown else ButtonStyle.secondary,
            )
            for place, label in enumerate((*labels, self._say("befour-review-button")))
        )
        return [moves, [bluffing]]
