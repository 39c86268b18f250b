"""What the players of one table are told in its thread: their scores, and what comes next."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from discord import ButtonStyle

from bot.messages.controls import Button
from bot.messages.posts import Post, small
from bot.store.tournaments import Win
from bot.text.language import language
from bot.text.names import escape
from bot.tournaments import breaks, rules, schedule
from bot.tournaments.model import Entrant, Pairing, Stage, Tournament
from bot.tournaments.scores import Score, scores
from cogs.tournaments import wording
from cogs.tournaments.between_rounds import next_round
from cogs.tournaments.league_words import games_over, latest_end, own_tables_button

SCORES_ACTION, STAY_ACTION = "myscore", "stayin"


class Occasion(StrEnum):
    SEAT_LOST = auto()
    GAME_OVER = auto()
    ALL_OVER = auto()


@dataclass(frozen=True, slots=True)
class News:
    occasion: Occasion
    post: Post
    gist: str = ""
    """Changes with what its readers could not expect, and so must be told however old it is."""
    last: bool = False


class Outlook:
    def __init__(self, tournament: Tournament, now: float) -> None:
        self.tournament = tournament
        self._now = now
        self._say = language(tournament.language)

    def news(self, pairing: Pairing) -> News | None:
        tournament, say = self.tournament, self._say
        people = [self._entrants[number] for number in pairing.players]
        out = [each for each in people if self._is_left_out(each)]
        if not pairing.is_over:
            return News(Occasion.SEAT_LOST, self._post([], out), _numbers(out)) if out else None
        onward = self._next_tables(pairing)
        last = pairing.round < tournament.round and all(it.table_id for it in onward.values())
        if not (tournament.is_open or last):
            return News(Occasion.ALL_OVER, self._post(self._ending(pairing), []), last=True)
        gist = _numbers(out)
        if pairing.round == tournament.round:
            lines = [f"🏆 **{say('next-scores-heading')}**", *self._score_lines(pairing)]
            lines += self._wait_lines()
            if breaks.is_on(tournament):
                gist += f":{tournament.break_seconds:.0f}" if tournament.break_seconds else ""
                gist += ":few" * (not rules.has_enough(tournament))
        else:
            lines = [f"🏆 {say('next-round-begun', round=pairing.round + 1)}"]
            lines += [self._table_line(self._entrants[n], table) for n, table in onward.items()]
        return News(Occasion.GAME_OVER, self._post(lines, out), gist, last)

    @cached_property
    def _entrants(self) -> dict[int, Entrant]:
        return {each.number: each for each in self.tournament.entrants}

    @cached_property
    def _scores(self) -> dict[int, Score]:
        return {score.entrant.number: score for score in scores(self.tournament)}

    @cached_property
    def _names(self) -> dict[int, str]:
        return wording.names_by_number(self.tournament, self._say)

    @cached_property
    def _tables(self) -> dict[tuple[int, int], Pairing]:
        """By round and player."""
        return {(it.round, player): it for it in self.tournament.pairings for player in it.players}

    def _next_tables(self, pairing: Pairing) -> dict[int, Pairing]:
        found = {n: self._tables.get((pairing.round + 1, n)) for n in pairing.players}
        return {player: table for player, table in found.items() if table}

    def _name(self, entrant: Entrant) -> str:
        return escape(self._names[entrant.number])

    def _is_left_out(self, entrant: Entrant) -> bool:
        """Of rounds that are still to come, without having asked to be."""
        to_come = self.tournament.is_open and self.tournament.round < self.tournament.rounds
        return bool(to_come and entrant.user_id and not entrant.playing and entrant.out is None)

    def _score_lines(self, pairing: Pairing) -> list[str]:
        """With places only while they stand still, or each table's end would edit every thread."""
        tournament, say, lines = self.tournament, self._say, []
        stand = not (tournament.is_open and tournament.unfinished)
        placed = stand and any(score.points for score in self._scores.values())
        key = "next-score-and-place" if placed else "next-score"
        own = [self._scores[player] for player in pairing.players]
        gains = dict(zip(pairing.players, pairing.points or (), strict=False))
        for score in sorted(own, key=lambda score: score.rank * placed):
            name, points = self._name(score.entrant), wording.number(score.points, say)
            if gained := gains.get(score.entrant.number):
                points = say("next-with-gain", points=points, gained=wording.number(gained, say))
            if score.entrant.is_kept_out:
                name = say("tournament-name-kept-out", name=name)
            told = say(key, name=name, points=points, rank=score.rank, count=len(self._scores))
            if tournament.is_league and not stand:
                told += f" · {say('league-games-over', **games_over(tournament, score.entrant))}"
            lines.append(f"- {told}")
        return lines

    def _wait_lines(self) -> list[str]:
        tournament, say = self.tournament, self._say
        if tournament.is_league:
            lines = [say("next-league-goes-on")]
        elif tournament.round == tournament.rounds:
            lines = [say("next-last-round")]
        else:
            lines = [next_round(tournament, say)]
        if tournament.unfinished and tournament.ends_by:
            lines.append(latest_end(tournament, say))
        if tournament.round < tournament.rounds and rules.has_enough(tournament):
            lines.append(small(say("next-will-ping")))
        return lines

    def _table_line(self, entrant: Entrant, table: Pairing) -> str:
        name, say = self._name(entrant), self._say
        if table.table_id:
            return f"- {say('next-table', name=name, table=f'<#{table.thread_id}>')}"
        return f"- {say('next-table-void' if table.is_over else 'next-table-opening', name=name)}"

    def _ending(self, pairing: Pairing) -> list[str]:
        tournament, say = self.tournament, self._say
        lines = wording.ending(tournament, say)
        if tournament.stage is Stage.FINISHED:
            won = Win(
                tournament.number,
                [each for each in tournament.entrants if each.won],
                tournament.name,
            )
            lines.insert(0, wording.win(won, say))
        if any(each.points for each in tournament.pairings):
            lines += [small(say("next-final-heading")), *self._score_lines(pairing)]
        if schedule.goes_on(tournament):
            at = f"{schedule.usual_start(schedule.next_night(tournament, self._now)):.0f}"
            lines.append(f"🔁 {say('next-night', time=f'<t:{at}:F>', wait=f'<t:{at}:R>')}")
        return [f"🏆 {lines[0]}", *lines[1:]]

    def _post(self, lines: list[str], out: list[Entrant]) -> Post:
        say, here = self._say, (self.tournament.id,)
        buttons = own_tables_button(self.tournament, say)
        buttons.append(Button(say("tournament-scores-button"), SCORES_ACTION, here, "📊"))
        if out:
            names = say.all_of([self._name(each) for each in out])
            lines = [*lines, f"⚠️ {say('next-left-out', names=names, count=len(out))}"]
            stay = Button(say("next-stay-button"), STAY_ACTION, here, "🙋", ButtonStyle.success)
            buttons.insert(0, stay)
        return Post("\n".join(lines), rows=[buttons])


def _numbers(entrants: list[Entrant]) -> str:
    return ",".join(str(each.number) for each in entrants)
