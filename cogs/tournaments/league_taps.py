"""What a league's player does in private: sees their tables, chooses the summary, or leaves."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.messages.controls import Button, Control
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.text.language import Language
from bot.text.names import escape, tidy
from bot.tournaments import rules
from bot.tournaments.model import Entrant, Pairing, Tournament
from bot.tournaments.service import TournamentService
from cogs.common.declined import DeclinedError
from cogs.common.router import Router
from cogs.table.league_turns import link_to_next, turns_of
from cogs.tournaments import league_words, wording
from cogs.tournaments.pages import SHORT_NAME, page_of

OWN_TABLES_A_PAGE = 5
"""Or the most urgent, which come first, would be off the top of a phone."""


class LeagueTaps:
    def __init__(self, router: Router, tournaments: TournamentService) -> None:
        router.handlers |= {"summary": self.choose_summary, "leaveleague": self.leave}
        self._services = router.services
        self._tournaments = tournaments

    async def welcome(self, reply: Reply, league: Tournament) -> None:
        await reply.private(_summary_choice(league, reply))

    async def own_tables(self, reply: Reply, league: Tournament, page: int) -> Post | None:
        """Those where it is their turn come first. None for anyone who has no league tables."""
        entrant, say = league.entrant_of(reply.user_id), reply.say
        if not (league.is_league and entrant and (own := league.pairings_of(entrant))):
            return None
        ids = {pairing.table_id for pairing in own}
        turns = await turns_of(reply.user_id, league.place.guild_id, self._services)
        turns = [turn for turn in turns if turn.table.id in ids]
        ends = {turn.table.id: turn.ends for turn in turns}
        own.sort(
            key=lambda it: (it.is_over, it.table_id not in ends, ends.get(it.table_id or 0, 0))
        )
        shown, turning = page_of(league, own, OWN_TABLES_A_PAGE, page, "mytable", say)
        lines = [wording.heading(league, say), league_words.own_games(league, entrant, say), ""]
        lines += [f"- {_table_line(league, pairing, entrant, ends, say)}" for pairing in shown]
        onward: list[Control] = [link_to_next(turns, say)] if turns else []
        more = [Button(say("league-all-tables-button"), "tablepage", (league.id, 0))]
        if league.is_open and not entrant.out:
            more.append(_switch(league, entrant, say))
        return Post("\n".join(lines), rows=[onward, turning, more])

    async def choose_summary(self, reply: Reply, league_id: int, wanted: int) -> None:
        if wanted and not await self._services.readers.wants_dms(reply.user_id):
            raise DeclinedError(reply.say("league-summary-needs-dms"))
        league = await self._tournaments.choose_summary(
            league_id, reply.user_id, wanted=bool(wanted)
        )
        await reply.replace(_summary_choice(league, reply))

    async def ask_about_leaving(self, reply: Reply, league: Tournament) -> None:
        """Only if there is a game to lose by it."""
        entrant, say = rules.leave(league, reply.user_id).entrant_of(reply.user_id), reply.say
        own = league.pairings_of(entrant) if entrant else []
        if not (count := sum(not pairing.is_over for pairing in own)):
            await self.leave(reply, league.id, True)
            return
        label = say("league-leave-confirm-button")
        buttons = [
            Button(label, "leaveleague", (league.id, True), style=ButtonStyle.danger),
            Button(say("league-stay-button"), "leaveleague", (league.id, False)),
        ]
        await reply.private(Post(say("league-leave-confirm", count=count), rows=[buttons]))

    async def leave(self, reply: Reply, league_id: int, confirmed: int) -> None:
        if confirmed:
            await self._tournaments.leave(league_id, reply.user_id)
        await reply.replace(reply.say("league-left" if confirmed else "tournament-kept"))


def _summary_choice(league: Tournament, reply: Reply) -> Post:
    """How they now hear of their turns, and the switch."""
    entrant, say = league.entrant_of(reply.user_id), reply.say
    assert entrant is not None
    lines = [] if league.round else [say("league-joined")]
    if entrant.wants_summary:
        lines += [say("league-summary-on"), *league_words.warning_if_daily(league, say)]
    else:
        lines.append(say("league-summary-off"))
    buttons = [*league_words.own_tables_button(league, say), _switch(league, entrant, say)]
    return Post("\n".join(lines), rows=[buttons])


def _switch(league: Tournament, entrant: Entrant, say: Language) -> Button:
    label = say(f"league-summary-{'off' if entrant.wants_summary else 'on'}-button")
    return Button(label, "summary", (league.id, not entrant.wants_summary))


def _table_line(
    league: Tournament, pairing: Pairing, own: Entrant, ends: Mapping[int, float], say: Language
) -> str:
    names = wording.names_by_number(league, say)
    others = (
        escape(tidy(names[each], SHORT_NAME)) for each in pairing.players if each != own.number
    )
    details = {"table": f"<#{pairing.thread_id}>", "players": say.all_of(others)}
    if pairing.is_over:
        points = pairing.points[pairing.players.index(own.number)] if pairing.points else 0
        key = "league-table-over" if pairing.table_id else "league-table-never-opened"
        return say(key, points=wording.number(points, say), **details)
    if pairing.table_id is None:
        return say("league-table-unopened", **details)
    if pairing.table_id in ends:
        return say("league-table-turn", ends=f"<t:{ends[pairing.table_id]:.0f}:R>", **details)
    return say(
        "league-table-gone" if own.number in pairing.gone else "league-table-waiting", **details
    )
