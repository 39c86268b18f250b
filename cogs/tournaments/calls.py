"""The line that calls a table's players to its thread. Its mentions also add them to it."""

import discord

from bot.messages.api import public
from bot.messages.budget import Priority
from bot.messages.controls import Button, controls_on
from bot.messages.keeper import Keeper
from bot.messages.kinds import Instead, Kind, Wanted
from bot.messages.posts import Post
from bot.store.messages import Kept
from bot.text.language import language
from bot.tournaments.model import Pairing, Tournament
from bot.tournaments.refusals import TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.tournaments.card import SCORES_ACTION
from cogs.tournaments.league_words import not_just_called, own_tables_button


class Calls(Kind):
    """Its subject is the tournament, and its part the thread."""

    name = "call"
    search_priority = Priority.BOOKED

    def __init__(self, keeper: Keeper, tournaments: TournamentService) -> None:
        self._keeper = keeper
        self._tournaments = tournaments

    def on_change(self, tournament: Tournament) -> None:
        awaited = {
            it.thread_id for it in tournament.current if it.is_waiting and tournament.is_open
        }
        for kept in self._keeper.rows.in_server(tournament.place.guild_id):
            settled = kept.key[:2] == (self.name, tournament.id) and kept.key.part not in awaited
            if settled and not self._keeper.is_failing(kept):
                self._keeper.review(kept)

    async def wanted(self, kept: Kept) -> Wanted[Post] | Instead:
        try:
            tournament = await self._tournaments.get(kept.key.subject)
        except TournamentRefusedError:
            return Instead.FORGET
        pairing = next((it for it in tournament.pairings if it.thread_id == kept.key.part), None)
        if pairing and pairing.table_id:
            return Instead.FORGET
        if not (tournament.is_open and pairing and pairing.is_waiting):
            return Instead.DELETE  # No table is coming.
        if kept.message_id:
            return Instead.NOTHING
        post = _call(tournament, pairing)
        return Wanted(public(kept.key.part), "called", post, Priority.BOOKED)

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return (SCORES_ACTION, [kept.key.subject]) in controls_on(message)


def _call(tournament: Tournament, pairing: Pairing) -> Post:
    say, ids = language(tournament.language), {e.number: e.user_id for e in tournament.entrants}
    called = [user_id for player in pairing.players if (user_id := ids[player])]
    mentions = " ".join(f"<@{user_id}>" for user_id in called)
    sentence = say("tournament-call", round=pairing.round, rounds=tournament.rounds)
    # At a slower pace the first player is pinged for their turn at once.
    pings = called if tournament.pace.is_live else called[1:]
    if tournament.is_league:
        sentence, pings = (
            say("league-call", count=tournament.games),
            not_just_called(tournament, pairing),
        )
    scores = Button(say("tournament-scores-button"), SCORES_ACTION, (tournament.id,), "📊")
    return Post(
        f"{mentions} 🏆 {sentence}",
        rows=[[*own_tables_button(tournament, say), scores]],
        pings=pings,
    )
