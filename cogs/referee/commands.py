"""`/referee`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.messages.controls import Button
from bot.messages.places import viewable_and_hidden
from bot.messages.posts import CONTENT_LIMIT, Post, length
from bot.messages.replies import Reply
from bot.store import bars, rulings, tournaments, voidings
from bot.store.database import StoreError
from bot.store.rulings import Act, Person, Ruling
from bot.store.voidings import Case
from bot.tables.commands import Leave
from bot.tables.model import CountsAs, Phase
from bot.tables.refusals import RefusedError
from bot.tournaments import rules
from bot.tournaments.model import Tournament, read_booking
from bot.tournaments.refusals import TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.command_text import described
from cogs.common.declined import DeclinedError
from cogs.common.router import Handler, RoutedCog, Router, in_servers_only, reply_to
from cogs.common.rulings import (
    LOG_ACTION,
    LONGEST_REASON,
    OpenQuestions,
    announce,
    draft,
    named,
    told,
)
from cogs.common.seat_names import name_of
from cogs.referee import questions
from cogs.referee.following import Following

PAGE_SIZE = 8

Number = app_commands.Range[int, 1]
Reason = app_commands.Range[str, 1, LONGEST_REASON]
_NUMBER, _PLAYER, _REASON = (
    described(f"referee-option-{name}") for name in ("number", "player", "reason")
)


@dataclass(frozen=True, slots=True)
class _Asked:
    ruling: Ruling
    game_ids: frozenset[int]


@in_servers_only
class Referee(
    RoutedCog,
    commands.GroupCog,
    group_name="referee",
    group_description=described("command-referee"),
):
    def __init__(self, router: Router, service: TournamentService) -> None:
        super().__init__(router)
        self._tournaments = service
        self._following = Following(self.services, service)
        self._questions = OpenQuestions[_Asked](self.services)

    def controls(self) -> Mapping[str, Handler]:
        return {"rule": self.confirm, "norule": self.cancel, LOG_ACTION: self.turn_page}

    async def cog_load(self) -> None:
        await self._following.restore()

    @app_commands.command(description=described("command-referee-void"))
    @app_commands.describe(number=_NUMBER, reason=_REASON)
    async def void(self, interaction: discord.Interaction, number: Number, reason: Reason) -> None:
        await self._ask_about_game(reply_to(interaction), Act.VOID, number, reason)

    @app_commands.command(description=described("command-referee-reinstate"))
    @app_commands.describe(number=_NUMBER, reason=_REASON)
    async def reinstate(
        self, interaction: discord.Interaction, number: Number, reason: Reason | None = None
    ) -> None:
        await self._ask_about_game(reply_to(interaction), Act.REINSTATE, number, reason)

    @app_commands.command(description=described("command-referee-bar"))
    @app_commands.describe(player=_PLAYER, reason=_REASON)
    async def bar(
        self, interaction: discord.Interaction, player: discord.User, reason: Reason
    ) -> None:
        reply = reply_to(interaction)
        ruling, barred = await self._about(reply, Act.BAR, player, reason)
        cases = await voidings.season_of(self.database, reply.guild_id, player.id, reply.user_id)
        stake = await questions.has_stake(self.services, reply, cases)
        choices = {} if barred else {reply.say("referee-bar-button"): False}
        if cases and not stake:
            choices[reply.say("referee-bar-and-void-button", count=len(cases))] = True
        if not choices:
            raise DeclinedError(reply.say("referee-needless-bar"))
        question = questions.about_bar(reply, ruling, cases, stake=stake)
        question += await self._staying_out(reply, [] if stake else cases, player.id)
        await self._ask(reply, ruling, question, choices, frozenset(it.game_id for it in cases))

    @app_commands.command(description=described("command-referee-unbar"))
    @app_commands.describe(player=_PLAYER, reason=_REASON)
    async def unbar(
        self, interaction: discord.Interaction, player: discord.User, reason: Reason | None = None
    ) -> None:
        reply = reply_to(interaction)
        ruling, barred = await self._about(reply, Act.UNBAR, player, reason)
        if not barred:
            raise DeclinedError(reply.say("referee-needless-unbar"))
        name = named(Person(player.id, name_of(player)), reply.say)
        question = reply.say("referee-ask-unbar", name=name)
        await self._ask(reply, ruling, question, {reply.say("referee-unbar-button"): False})

    @app_commands.command(name="log", description=described("command-referee-log"))
    async def show_log(self, interaction: discord.Interaction) -> None:
        await self.turn_page(reply_to(interaction), 0)

    async def turn_page(self, reply: Reply, first: int, _announced: int = 0) -> None:
        say, (viewable, hidden) = reply.say, viewable_and_hidden(reply.interaction)
        found = await rulings.listed(
            self.database, reply.guild_id, first, PAGE_SIZE + 1, viewable=viewable, hidden=hidden
        )
        entries = [f"<t:{it.at:.0f}:d> {told(it, say)}" for it in found[:PAGE_SIZE]]
        while length("\n".join(entries)) > CONTENT_LIMIT:
            entries.pop()
        turning = [Button(say("referee-log-newest"), LOG_ACTION, (0,))] if first else []
        if len(found) > len(entries):
            turning.append(Button(say("history-older"), LOG_ACTION, (first + len(entries),)))
        await reply.replace(Post("\n".join(entries) or say("referee-log-empty"), rows=[turning]))

    async def cancel(self, reply: Reply, ruling_id: int) -> None:
        pending = self._questions.take(ruling_id)
        await reply.replace(reply.say("referee-cancelled" if pending else "referee-lapsed"))

    async def confirm(self, reply: Reply, ruling_id: int, voiding: int) -> None:
        questions.require_referee(reply)
        with self._questions.answering(ruling_id) as asked:
            if asked is None:
                await reply.replace(reply.say("referee-lapsed"))
                return
            ruling = replace(asked.ruling, at=self.services.clock.wall())
            if ruling.player:
                game_ids = asked.game_ids if voiding else frozenset()
                ruling = await self._rule_on_player(reply, ruling, game_ids)
            else:
                await self._rule_on_game(reply, ruling)
        self._following.request(reply.guild_id)
        follows = [reply.say("referee-following")] * bool(ruling.games or ruling.game_id)
        await reply.replace("\n".join((told(ruling, reply.say), *follows)))

    async def _ask_about_game(self, reply: Reply, act: Act, number: int, why: str | None) -> None:
        questions.require_referee(reply)
        ruling = draft(self.services, reply, act, reason=why, game_id=number)
        case = await questions.game_to_rule_on(self.services, reply, ruling)
        question = await questions.about_game(self.services, reply, ruling, case)
        question += await self._staying_out(reply, [case])
        await self._ask(reply, ruling, question, {reply.say(f"referee-{act}-button"): False})

    async def _about(
        self, reply: Reply, act: Act, player: discord.User, reason: str | None
    ) -> tuple[Ruling, bool]:
        """The ruling to ask about, and whether they are barred now."""
        questions.require_referee(reply)
        if player.bot:
            raise DeclinedError(reply.say("referee-not-a-person"))
        await questions.check_player(self.services, reply, player.id)
        person = Person(player.id, name_of(player))
        barred = await bars.among(self.database, reply.guild_id, [player.id])
        return draft(self.services, reply, act, reason=reason, player=person), bool(barred)

    async def _ask(
        self,
        reply: Reply,
        ruling: Ruling,
        question: str,
        choices: Mapping[str, bool],
        game_ids: frozenset[int] = frozenset(),
    ) -> None:
        if ruling.act in (Act.VOID, Act.BAR) and not ruling.reason:
            raise DeclinedError(reply.say("referee-reason-needed"))
        self._questions.add(ruling.id, _Asked(ruling, game_ids))
        buttons = [
            Button(label, "rule", (ruling.id, voiding), style=ButtonStyle.danger)
            for label, voiding in choices.items()
        ]
        buttons.append(Button(reply.say("cancel-button"), "norule", (ruling.id,)))
        await reply.private(Post(question, rows=[buttons]))

    async def _rule_on_game(self, reply: Reply, ruling: Ruling) -> None:
        case = await questions.game_to_rule_on(self.services, reply, ruling)
        await self._stay_out(reply, [case])
        # A tournament's game concerns all its players, who look at its channel.
        channels = {case.channel_id, case.home_id} if case.booking else {case.channel_id}
        if not await voidings.carry_out(self.database, ruling, channels):
            raise DeclinedError(reply.say(f"referee-needless-{ruling.act}", number=case.game_id))
        announce(self.services, ruling, channels)

    async def _rule_on_player(self, reply: Reply, ruling: Ruling, shown: frozenset[int]) -> Ruling:
        """Voids no game but those that the question counted."""
        assert ruling.player
        user_id = ruling.player.user_id or 0
        await questions.check_player(self.services, reply, user_id)
        season = await voidings.season_of(self.database, reply.guild_id, user_id, reply.user_id)
        cases = [case for case in season if case.game_id in shown]
        if await questions.has_stake(self.services, reply, cases):
            raise DeclinedError(reply.say("referee-stake-in-games", count=len(cases)))
        barred = bool(await bars.among(self.database, reply.guild_id, [user_id]))
        if barred == (ruling.act is Act.BAR) and not cases:
            raise DeclinedError(reply.say(f"referee-needless-{ruling.act}"))
        if ruling.act is Act.BAR:
            await self._stay_out(reply, cases, user_id)
        ruling = replace(ruling, games=len(cases))
        channels = {reply.channel_id, *(case.home_id for case in cases)}
        await bars.carry_out(self.database, ruling, [case.game_id for case in cases], channels)
        announce(self.services, ruling, channels)
        if ruling.act is Act.BAR:
            with suppress(StoreError):  # The bar stands, and no deal or round will seat them.
                await self._unseat(reply.guild_id, user_id)
        return ruling

    async def _ruled_in(
        self, reply: Reply, cases: Sequence[Case], user_id: int
    ) -> list[Tournament]:
        """The open tournaments that a ruling on these games, or this player, changes."""
        entered = await tournaments.entered_by(self.database, user_id, reply.guild_id)
        booked = {read_booking(case.booking)[0] for case in cases if case.booking}
        ids = sorted(booked.union(filter(entered.get, entered)))
        return [it for each in ids if (it := await self._tournaments.get(each)).is_open]

    async def _staying_out(self, reply: Reply, cases: Sequence[Case], user_id: int = 0) -> str:
        """More lines for the question. Raises whatever would refuse `_stay_out`."""
        return "".join(
            f"\n- {reply.say('referee-effect-stays-out', number=it.number)}"
            for it in await self._ruled_in(reply, cases, user_id)
            if rules.ruled_by(it, reply.user_id) is not it
        )

    async def _stay_out(self, reply: Reply, cases: Sequence[Case], user_id: int = 0) -> None:
        """Or a referee could knock out the leader, and then join."""
        for tournament in await self._ruled_in(reply, cases, user_id):
            await self._tournaments.note_ruler(tournament.id, reply.user_id)

    async def _unseat(self, guild_id: int, user_id: int) -> None:
        for view in await self.tables.tables_of(user_id, guild_id):
            if view.table.phase is Phase.LOBBY and view.table.counts_as is CountsAs.RATED:
                with suppress(RefusedError):
                    await self.tables.run(view.table.id, Leave(user_id, lobby_only=True))
        entered = await tournaments.entered_by(self.database, user_id, guild_id)
        for tournament_id in filter(entered.get, entered):
            with suppress(TournamentRefusedError):
                await self._tournaments.bar(tournament_id, user_id)
