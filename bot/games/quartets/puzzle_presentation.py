"""The Quartets puzzle in words and pictures."""

from collections.abc import Sequence

from bot.drawing.picture import Picture
from bot.games.presentation import SEAT_BADGES, Telling
from bot.games.puzzle_presentation import PuzzlePresentation
from bot.games.quartets.computer.puzzle_doubts import CouldHold, Doubts
from bot.games.quartets.computer.puzzle_proofs import Counted, Emptied, Remembered, proofs
from bot.games.quartets.event_lines import for_everyone
from bot.games.quartets.picture.puzzle import puzzle, sentences
from bot.games.quartets.rules import Ask
from bot.games.quartets.text import card, cards
from bot.games.quartets.view import QuartetsView
from bot.text.language import Language

_ROOM_FOR_ASKS = 1200


class QuartetsPuzzlePresentation(PuzzlePresentation[QuartetsView, Ask]):
    def task(self, start: QuartetsView, line: Sequence[Ask], say: Language) -> tuple[str, Picture]:
        task = f"{say('puzzle-quartets-lines')}\n**{self.goal(start, say)}**"
        return task, puzzle(start, (), say)

    def goal(self, start: QuartetsView, say: Language) -> str:
        return say("puzzle-quartets-goal")

    def in_words(self, start: QuartetsView, line: Sequence[Ask], say: Language) -> list[str]:
        table, *brief = sentences(start, say)
        seats = [say("daily-seat-button", seat=seat + 1) for seat in range(len(start.hand_sizes))]
        events = list(for_everyone(start, Telling(say, seats)))
        if len("".join(events)) > _ROOM_FOR_ASKS:
            events = brief
        numbered = (f"{number}. {event}" for number, event in enumerate(events, 1))
        return [table, *numbered, self.goal(start, say)]

    def failure(
        self, start: QuartetsView, line: Sequence[Ask], say: Language
    ) -> tuple[str, Picture]:
        wrong = line[-1]
        doubt = Doubts(start).doubt(wrong, list(proofs(start)))
        details = {"seat": SEAT_BADGES[wrong.target], "card": card(wrong.color, say)}
        if isinstance(doubt, CouldHold):
            told = say("puzzle-might-hold", cards=cards(doubt.hand, say), **details)
        else:
            places = [
                say("puzzle-with-seat", seat=SEAT_BADGES[seat])
                for seat, count in enumerate(doubt.by_seat)
                if count
            ]
            places += [say("puzzle-in-the-bank")] if doubt.in_bank else []
            missing = sum(doubt.by_seat) + doubt.in_bank
            told = say("puzzle-might-be", count=missing, places=say.all_of(places), **details)
        return told, puzzle(start, (), say)

    def solution(
        self, start: QuartetsView, line: Sequence[Ask], say: Language
    ) -> tuple[str, Picture]:
        ask = line[-1]
        proof, color = proofs(start)[ask], card(ask.color, say)
        seat = SEAT_BADGES[ask.target]
        if isinstance(proof, Remembered):
            events = [proof.event]
            steps = [
                say("puzzle-asked-for-it", number=proof.event + 1, seat=seat, card=color),
                say("puzzle-kept-it", seat=seat, card=color),
            ]
        else:
            events = [other.event for other in proof.others if isinstance(other, Emptied)]
            steps = [say("puzzle-missing", count=proof.missing, card=color)]
            steps += [_limit(other, color, say) for other in proof.others]
        steps.append(say("puzzle-cannot-fail", seat=seat, card=color))
        return "\n".join(f"- {step}" for step in steps), puzzle(start, events, say)


def _limit(limit: Emptied | Counted, color: str, say: Language) -> str:
    seat = SEAT_BADGES[limit.seat]
    if isinstance(limit, Emptied):
        return say(
            "puzzle-emptied", seat=seat, card=color, number=limit.event + 1, count=limit.room
        )
    if not any(limit.shown):
        return say("puzzle-few-cards", seat=seat, count=limit.room)
    return say("puzzle-counted", seat=seat, cards=cards(limit.shown, say), count=limit.room)


PUZZLE_PRESENTATION = QuartetsPuzzlePresentation()
