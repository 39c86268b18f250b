"""`/tournament`, and the buttons on its card."""

from collections.abc import Mapping
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.games.registry import GAMES
from bot.messages.places import ask_for, place_of
from bot.messages.replies import Reply
from bot.store.rulings import Act
from bot.tables.model import Pace
from bot.tournaments import breaks
from bot.tournaments.league import FEWEST_DAYS, MOST_DAYS, MOST_GAMES
from bot.tournaments.model import MOST_ROUNDS, Tournament, read_booking
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.command_text import choice, described
from cogs.common.declined import DeclinedError
from cogs.common.router import Handler, RoutedCog, Router, in_servers_only, reply_to
from cogs.common.rulings import LONGEST_REASON
from cogs.table.commands import START_CHOICES
from cogs.table.opening import playable_place
from cogs.table.screens.ending import NEXT_ACTION
from cogs.tournaments import outlook, sign_up
from cogs.tournaments.between_rounds import BREAK_ACTION, NEXT_ROUND_ACTION, next_round
from cogs.tournaments.card import SCORES_ACTION
from cogs.tournaments.league_taps import LeagueTaps
from cogs.tournaments.notices import CANNOT_COME_ACTION, SIGN_UP_ACTION
from cogs.tournaments.pages import scores_page, tables_page
from cogs.tournaments.planning import LONGEST_NAME, LONGEST_START, Planning
from cogs.tournaments.rulings import Intent, TournamentRulings, require_organizer
from cogs.tournaments.sheet import scores_file
from cogs.tournaments.threads import lacking_for_tournament

Reason = app_commands.Range[str, 1, LONGEST_REASON]
Name = app_commands.Range[str, 1, LONGEST_NAME]
Start = app_commands.Range[str, 1, LONGEST_START]


@in_servers_only
class Tournaments(
    RoutedCog,
    commands.GroupCog,
    group_name="tournament",
    group_description=described("command-tournament"),
):
    def __init__(self, router: Router, tournaments: TournamentService) -> None:
        super().__init__(router)
        self.tournaments = tournaments
        self.planning = Planning(router, tournaments)
        self.rulings = TournamentRulings(router, tournaments)
        self.leagues = LeagueTaps(router, tournaments)

    def controls(self) -> Mapping[str, Handler]:
        return {
            "enter": self.enter,
            sign_up.CHECK_IN_ACTION: self.enter,
            SIGN_UP_ACTION: self.enter,
            CANNOT_COME_ACTION: self.withdraw,
            "withdraw": self.withdraw,
            "startrounds": self.start_rounds,
            SCORES_ACTION: self.show_scores,
            outlook.SCORES_ACTION: self.show_scores,
            outlook.STAY_ACTION: self.stay_in,
            NEXT_ACTION: self.show_what_is_next,
            "scorepage": self.show_scores,
            "scorefile": self.download_scores,
            "mytable": self.show_own_tables,
            "tablepage": self.show_tables,
            BREAK_ACTION: self.lengthen_break,
            NEXT_ROUND_ACTION: self.start_rounds,
            "calloff": self.ask_about_cancelling,
        }

    @app_commands.command(description=described("command-tournament-create"))
    @app_commands.describe(
        game=described("tournament-option-game"),
        rounds=described("tournament-option-rounds"),
        pace=described("option-pace"),
        start=described("schedule-option-start"),
        name=described("schedule-option-name"),
        repeat=described("schedule-option-repeat"),
    )
    @app_commands.choices(
        game=[choice(f"{game}-title", game) for game in GAMES], pace=START_CHOICES["pace"]
    )
    async def create(
        self,
        interaction: discord.Interaction,
        game: str,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS],
        pace: str | None = None,
        start: Start | None = None,
        name: Name | None = None,
        repeat: bool = False,
    ) -> None:
        reply = reply_to(interaction)
        draft = await self._draft(reply, game, rounds, pace)
        await self.planning.create(reply, draft, name, start, weekly=repeat)

    @app_commands.command(description=described("command-tournament-league"))
    @app_commands.describe(
        game=described("tournament-option-game"),
        games=described("league-option-games"),
        days=described("league-option-days"),
        start=described("schedule-option-start"),
        name=described("schedule-option-name"),
    )
    @app_commands.choices(game=[choice(f"{game}-title", game) for game in GAMES])
    async def league(
        self,
        interaction: discord.Interaction,
        game: str,
        games: app_commands.Range[int, 1, MOST_GAMES],
        days: app_commands.Range[int, FEWEST_DAYS, MOST_DAYS],
        start: Start | None = None,
        name: Name | None = None,
    ) -> None:
        reply = reply_to(interaction)
        draft = replace(await self._draft(reply, game, 1, Pace.SLOW), games=games, days=days)
        await self.planning.create(reply, draft, name, start, weekly=False)

    async def _draft(self, reply: Reply, game: str, rounds: int, pace: str | None) -> Tournament:
        interaction, now = reply.interaction, self.services.clock.wall()
        require_organizer(reply)
        if interaction.channel is None or interaction.channel.type is not discord.ChannelType.text:
            raise DeclinedError(reply.say("tournament-needs-text-channel"))
        if missing := lacking_for_tournament(interaction.app_permissions):
            raise DeclinedError(ask_for(missing, reply.say))
        server = await self.services.readers.server(reply.guild_id)
        return Tournament(
            id=interaction.id,
            place=await playable_place(reply, self.services),
            game=game,
            rounds=rounds,
            pace=Pace(pace or server.pace),
            language=reply.public_say.tag,
            created_at=now,
        )

    @app_commands.command(description=described("schedule-command-edit"))
    @app_commands.describe(
        name=described("schedule-option-name"),
        start=described("schedule-option-start"),
        repeat=described("schedule-option-repeat-edit"),
    )
    async def edit(
        self,
        interaction: discord.Interaction,
        name: Name | None = None,
        start: Start | None = None,
        repeat: bool | None = None,
    ) -> None:
        reply = reply_to(interaction)
        await self.planning.edit(reply, await self._meant(reply, 0), name, start, repeat)

    @app_commands.command(description=described("command-tournament-join"))
    async def join(self, interaction: discord.Interaction) -> None:
        await self.enter(reply_to(interaction))

    @app_commands.command(description=described("command-tournament-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.withdraw(reply_to(interaction))

    @app_commands.command(description=described("command-tournament-begin-round"))
    async def begin(self, interaction: discord.Interaction) -> None:
        await self.start_rounds(reply_to(interaction))

    @app_commands.command(name="break", description=described("command-tournament-break"))
    @app_commands.describe(minutes=described("tournament-option-minutes"))
    async def take_break(
        self,
        interaction: discord.Interaction,
        minutes: app_commands.Range[int, 1, breaks.MOST_MINUTES],
    ) -> None:
        await self.lengthen_break(reply_to(interaction), 0, minutes)

    @app_commands.command(description=described("command-tournament-scores"))
    async def scores(self, interaction: discord.Interaction) -> None:
        await self.show_scores(reply_to(interaction))

    @app_commands.command(description=described("command-tournament-cancel"))
    @app_commands.describe(reason=described("tournament-option-reason"))
    async def cancel(self, interaction: discord.Interaction, reason: Reason | None = None) -> None:
        await self._ask(reply_to(interaction), Act.CANCEL, reason)

    @app_commands.command(description=described("command-tournament-finish"))
    @app_commands.describe(reason=described("tournament-option-reason"))
    async def finish(self, interaction: discord.Interaction, reason: Reason | None = None) -> None:
        await self._ask(reply_to(interaction), Act.FINISH, reason)

    @app_commands.command(description=described("command-tournament-remove"))
    @app_commands.describe(
        player=described("option-removed"), reason=described("tournament-option-reason")
    )
    async def remove(
        self, interaction: discord.Interaction, player: discord.User, reason: Reason | None = None
    ) -> None:
        await self._ask(reply_to(interaction), Act.KEEP_OUT, reason, player)

    async def enter(self, reply: Reply, tournament_id: int = 0, _line: int = 0) -> None:
        meant = await self._meant(reply, tournament_id)
        joined = await self.tournaments.join(meant.id, reply.user_id, reply.user_name)
        if joined.is_league:
            await self.leagues.welcome(reply, joined)
            return
        check_in = sign_up.own_check_in(joined, reply.user_id, reply.say)
        await reply.private(check_in or reply.say("tournament-joined"))

    async def stay_in(self, reply: Reply, tournament_id: int) -> None:
        if (await self._meant(reply, tournament_id)).entrant_of(reply.user_id) is None:
            raise DeclinedError(reply.say("next-stay-refused"))
        await self.enter(reply, tournament_id)

    async def show_what_is_next(self, reply: Reply, ref: int, _move: int) -> None:
        booking = (await self.tables.view_by_ref(ref)).table.booking
        await self.show_own_tables(reply, read_booking(booking)[0] if booking else 0)

    async def withdraw(self, reply: Reply, tournament_id: int = 0, _line: int = 0) -> None:
        meant = await self._meant(reply, tournament_id)
        if meant.is_league:
            await self.leagues.ask_about_leaving(reply, meant)
            return
        tournament = await self.tournaments.leave(meant.id, reply.user_id)
        entrant = tournament.entrant_of(reply.user_id)
        pairing = entrant and tournament.pairing_of(entrant)
        in_game = entrant and pairing and not (pairing.is_over or entrant.number in pairing.gone)
        await reply.private(reply.say("tournament-left-mid-game" if in_game else "tournament-left"))

    async def start_rounds(
        self, reply: Reply, tournament_id: int = 0, only_present: int | None = None
    ) -> None:
        meant = await self._meant(reply, tournament_id)
        require_organizer(reply)
        if only_present is None and 0 < meant.round < meant.rounds:
            await self.rulings.ask(reply, Intent(Act.END_BREAK, meant.id))
        else:
            await self.planning.begin_by_hand(reply, meant, only_present)

    async def lengthen_break(self, reply: Reply, tournament_id: int, minutes: int) -> None:
        meant = await self._meant(reply, tournament_id)
        require_organizer(reply)
        if breaks.needs_ruling(meant, minutes, self.services.clock.wall()):
            await self.rulings.ask(reply, Intent(Act.LONG_BREAK, meant.id, minutes=minutes))
        else:
            longer = await self.tournaments.lengthen_break(meant.id, reply.user_id, minutes)
            await reply.private(next_round(longer, reply.say))

    async def show_scores(
        self, reply: Reply, tournament_id: int = 0, page: int | None = None
    ) -> None:
        meant = await self._meant(reply, tournament_id)
        await reply.replace(scores_page(meant, reply.user_id, page, reply.say))

    async def download_scores(self, reply: Reply, tournament_id: int) -> None:
        await reply.private(scores_file(await self._meant(reply, tournament_id), reply.say))

    async def show_own_tables(self, reply: Reply, tournament_id: int, page: int = 0) -> None:
        meant = await self._meant(reply, tournament_id)
        own = await self.leagues.own_tables(reply, meant, page)
        await reply.replace(own or tables_page(meant, reply.user_id, page, reply.say))

    async def show_tables(self, reply: Reply, tournament_id: int, page: int = 0) -> None:
        meant = await self._meant(reply, tournament_id)
        await reply.replace(tables_page(meant, reply.user_id, page, reply.say))

    async def ask_about_cancelling(self, reply: Reply, tournament_id: int) -> None:
        await self.rulings.ask(
            reply, Intent(Act.CANCEL, (await self._meant(reply, tournament_id)).id)
        )

    async def _ask(
        self, reply: Reply, act: Act, reason: str | None, player: discord.User | None = None
    ) -> None:
        await self.rulings.ask(reply, Intent(act, (await self._meant(reply, 0)).id, reason, player))

    async def _meant(self, reply: Reply, tournament_id: int) -> Tournament:
        """A button names it. A command means the latest of its channel, or its thread's parent."""
        place = place_of(reply.interaction)
        home = place.parent_id or place.channel_id
        if not tournament_id:
            return await self.tournaments.latest_in(home)
        if (tournament := await self.tournaments.get(tournament_id)).place.channel_id != home:
            raise TournamentRefusedError(Refusal.NONE_HERE)
        return tournament
