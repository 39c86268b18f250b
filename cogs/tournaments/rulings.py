"""What organizers rule: each asks first, says what will change, and is logged and announced."""

from dataclasses import dataclass

import discord
from discord import ButtonStyle

from bot.messages.controls import Button
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.store import rulings
from bot.store.rulings import Act, Person
from bot.tables.commands import Remove, Stop
from bot.tables.model import Table
from bot.tables.refusals import Refusal, RefusedError
from bot.text.names import escape
from bot.tournaments import breaks, rules
from bot.tournaments.model import Tournament, read_booking
from bot.tournaments.service import TournamentService
from cogs.common.declined import DeclinedError
from cogs.common.router import Router
from cogs.common.rulings import OpenQuestions, announce, draft, named
from cogs.common.seat_names import name_of
from cogs.tournaments import wording

ANSWER_ACTION = "calledoff"


@dataclass(frozen=True, slots=True)
class Intent:
    act: Act
    tournament_id: int
    reason: str | None = None
    player: discord.User | None = None
    table_id: int = 0
    minutes: int = 0

    @property
    def player_id(self) -> int:
        return self.player.id if self.player else 0

    @property
    def person(self) -> Person | None:
        return Person(self.player.id, name_of(self.player)) if self.player else None


class TournamentRulings:
    def __init__(self, router: Router, tournaments: TournamentService) -> None:
        router.handlers[ANSWER_ACTION] = self.answer
        router.rule_at_booked_table = self.ask_at_table
        self.services, self.tables = router.services, router.services.tables
        self._tournaments = tournaments
        self._questions = OpenQuestions[tuple[Intent, str]](self.services)
        """What was asked, and in which words."""

    async def ask_at_table(
        self, reply: Reply, table: Table, player: discord.User | None, reason: str | None
    ) -> bool:
        """For a game's `stop`, or `remove` if there is a player. False if it is no ruling."""
        votes = player is None and any(seat.user_id == reply.user_id for seat in table.people)
        if votes or not (table.booking and _may_rule(reply, at_table=True)):
            return False
        act, tournament_id = Act.REMOVE if player else Act.STOP, read_booking(table.booking)[0]
        await self.ask(reply, Intent(act, tournament_id, reason, player, table.id))
        return True

    async def ask(self, reply: Reply, intent: Intent) -> None:
        question, key = await self._question(reply, intent), reply.interaction.id
        self._questions.add(key, (intent, question))
        label = reply.say(f"tournament-{intent.act}-confirm-button")
        keep = reply.say(f"tournament-{'keep' if intent.act is Act.CANCEL else 'refrain'}-button")
        buttons = [
            Button(label, ANSWER_ACTION, (intent.tournament_id, 1, key), style=ButtonStyle.danger),
            Button(keep, ANSWER_ACTION, (intent.tournament_id, 0, key)),
        ]
        await reply.replace(Post(question, rows=[buttons]))

    async def answer(self, reply: Reply, tournament_id: int, confirmed: int, key: int = 0) -> None:
        """A button with no `key` is from a release that asked only about cancelling."""
        asked = self._questions.take(key)
        if key and not asked:
            await reply.replace(reply.say("tournament-question-expired"))
        elif not confirmed:
            await reply.replace(reply.say("tournament-kept"))
        else:
            intent = asked[0] if asked else Intent(Act.CANCEL, tournament_id)
            question = await self._question(reply, intent)
            if asked and question != asked[1]:
                await self.ask(reply, intent)  # It would no longer do what they agreed to.
            else:
                await self._carry_out(reply, intent)

    async def _question(self, reply: Reply, intent: Intent) -> str:
        """Raises whatever would refuse the ruling."""
        require_organizer(reply, at_table=bool(intent.table_id))
        before, say = await self._tournaments.get(intent.tournament_id), reply.say
        name = named(intent.person, say) if intent.person else ""
        # The round is named, so that a yes which comes a round late is asked for again.
        key, coming = f"tournament-{intent.act}-confirm", before.round + 1
        lines = [say(key, name=name, round=coming, count=intent.minutes)]
        if intent.act is Act.CANCEL:
            after = rules.cancel(before, reply.user_id)
            lines += [say("schedule-cancel-one-night")] * bool(before.weekly)
        elif intent.act is Act.FINISH:
            after = rules.finish_early(before, reply.user_id)
            best = wording.names([each for each in after.entrants if each.won], say)
            shown = [*map(escape, best[: wording.MOST_WINNERS_NAMED])]
            shown += ["…"] * (len(best) > len(shown))
            lines.append(say("tournament-finish-winners", names=say.series(shown)))
            if before.unfinished:
                lines.append(say("tournament-finish-stops", count=len(before.unfinished)))
        elif intent.act is Act.LONG_BREAK:
            now = self.services.clock.wall()
            after = breaks.lengthen(before, reply.user_id, intent.minutes, now)
        elif intent.act is Act.END_BREAK:
            after = breaks.cut_short(before, reply.user_id)
        else:
            after = rules.ruled_by(before, reply.user_id)
        if intent.act is Act.KEEP_OUT:
            rules.remove(after, intent.player_id)
        if intent.table_id:
            _require_target((await self.tables.view(intent.table_id)).table, intent.player_id)
        own = before.entrant_of(reply.user_id)
        if not (own and own.is_kept_out) and (after.is_open or (own and after.round)):
            lines.append(say("tournament-ruler-stays-out"))
        return "\n".join(lines)

    async def _carry_out(self, reply: Reply, intent: Intent) -> None:
        tournaments, asker = self._tournaments, (intent.tournament_id, reply.user_id)
        before = await tournaments.get(intent.tournament_id)
        channels = [reply.channel_id if intent.table_id else before.place.channel_id]
        if intent.act is Act.CANCEL:
            await tournaments.cancel(*asker)
        elif intent.act is Act.FINISH:
            await tournaments.finish(*asker)
        elif intent.act is Act.LONG_BREAK:
            await tournaments.lengthen_break(*asker, intent.minutes)
        elif intent.act is Act.END_BREAK:
            await tournaments.end_break(*asker)
        elif intent.act is Act.KEEP_OUT:
            channels += _threads_of(before, intent.player_id)
            await tournaments.remove(*asker, intent.player_id)
        else:
            await tournaments.note_ruler(*asker)
            stop, remove = Stop(reply.user_id, True), Remove(reply.user_id, intent.player_id)
            await self.tables.run(intent.table_id, remove if intent.player else stop)
        ruling = draft(
            self.services,
            reply,
            intent.act,
            reason=intent.reason,
            player=intent.person,
            game_id=intent.table_id,
            tournament=before.number,
        )
        await rulings.store(self.services.database, ruling, channels)
        announce(self.services, ruling, channels)
        await reply.replace(reply.say("tournament-ruled"))


def require_organizer(reply: Reply, *, at_table: bool = False) -> None:
    if not _may_rule(reply, at_table=at_table):
        raise DeclinedError(reply.say("tournament-organizers-only"))


def _may_rule(reply: Reply, *, at_table: bool) -> bool:
    granted = reply.interaction.permissions
    return granted.manage_events or granted.manage_guild or (at_table and granted.manage_messages)


def _require_target(table: Table, player_id: int) -> None:
    """Before anyone gives up their own chance to play for it."""
    if not table.is_open:
        raise RefusedError(Refusal.OVER, table)
    seats = [seat for seat in table.seats if seat.has_person or seat.can_be_taken_back]
    if player_id and all(seat.user_id != player_id for seat in seats):
        raise RefusedError(Refusal.NOT_SEATED, table)


def _threads_of(tournament: Tournament, user_id: int) -> list[int]:
    """Those of their unfinished games."""
    entrant = tournament.entrant_of(user_id)
    pairings = tournament.pairings_of(entrant) if entrant else []
    return [each.thread_id for each in pairings if each.thread_id and not each.is_over]
