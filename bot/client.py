"""The discord.py client, and the wiring of everything behind it."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Settings
from bot.messages.api import DiscordApi
from bot.messages.budget import Budget
from bot.messages.emoji import Emoji
from bot.messages.first_dms import FirstDms
from bot.messages.handles import Tokens
from bot.messages.keeper import Keeper
from bot.messages.reach import Reach
from bot.messages.writer import Writer
from bot.runtime.clock import Clock
from bot.runtime.health import Health
from bot.runtime.jobs import Scheduler
from bot.runtime.tasks import Tasks, repeat
from bot.runtime.workload import Workload
from bot.store.database import Database, StoreError
from bot.store.forgotten import forget_again
from bot.store.games import GameStore
from bot.store.messages import KeptMessages
from bot.store.upgrade import finish_upgrade
from bot.tables.clocks import Clocks
from bot.tables.computers import Computers
from bot.tables.outbox import Outbox
from bot.tables.service import TableService
from bot.tables.timers import Timers
from bot.tournaments.service import TournamentService
from cogs.befour import Befour
from cogs.common.command_text import CommandTranslator
from cogs.common.game_ui import AnyGameUi
from cogs.common.readers import Readers
from cogs.common.router import RoutedCog, Router, Tree
from cogs.common.rulings import Announcements
from cogs.common.services import Services
from cogs.daily.commands import Daily
from cogs.daily.post import LOOK_SECONDS, DailyPosts
from cogs.forget import Forget
from cogs.games import Games
from cogs.help import Help
from cogs.history.commands import History
from cogs.play.commands import Play
from cogs.quartets import Quartets
from cogs.referee.commands import Referee
from cogs.settings.champion_role import ChampionRole
from cogs.settings.commands import Settings as SettingsCog
from cogs.settings.daily_post import DailyPostSettings
from cogs.standings.boards import Standings
from cogs.standings.downloads import Downloads
from cogs.standings.profile import Profiles
from cogs.table.activity import Activities, Activity
from cogs.table.archiving import Archiving
from cogs.table.cog import TableParts
from cogs.table.game_taps import GameTaps
from cogs.table.lobby_taps import LobbyTaps
from cogs.table.messages.dms import Dms
from cogs.table.messages.pings import Pings
from cogs.table.messages.role_pings import RolePings
from cogs.table.messages.table import TableMessage
from cogs.table.messages.thread_lines import ThreadLines
from cogs.table.opening import Opener
from cogs.table.panels import Panels
from cogs.table.pauses import Pauses
from cogs.table.turns import Turns
from cogs.table.visits import Visits
from cogs.tournaments.calls import Calls
from cogs.tournaments.card_message import CardMessage
from cogs.tournaments.commands import Tournaments
from cogs.tournaments.listings import Listings
from cogs.tournaments.next_lines import NextLines
from cogs.tournaments.notices import Announcement, CheckInCall, NewTime
from cogs.tournaments.summaries import Summaries
from cogs.tournaments.threads import Threads
from cogs.tournaments.weekly import WeeklyNights
from cogs.upkeep.gateway_events import GatewayEvents
from cogs.upkeep.maintenance import MAINTAIN_SECONDS, Maintenance
from cogs.upkeep.ticker import TICK_SECONDS, Ticker

GAME_COGS = (Quartets, Befour)
TABLE_COGS = (*GAME_COGS, LobbyTaps, GameTaps, Help, Play)
PLAIN_COGS = (Games, Standings, Profiles, History, Downloads, Daily)
COMMAND_COGS = (*TABLE_COGS, *PLAIN_COGS, Forget, SettingsCog, Tournaments, Referee)
GAME_UIS: dict[str, AnyGameUi] = {cog.ui.presentation.game.key: cog.ui for cog in GAME_COGS}

SHUTDOWN_SECONDS = 5

# The bot never joins a voice channel, so a host need not hear what that would take.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Fourfold(commands.AutoShardedBot):
    """Its database must have been through `bot.store.files.prepare`.

    Without `keeps_time`, its caller must run the ticker and the maintenance.
    """

    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        *,
        computers: Computers,
        request_share: float | None = None,
        keeps_time: bool = True,
    ) -> None:
        shards = settings.shards
        sharding: dict[str, Any] = {"shard_count": shards.count, "shard_ids": shards.ids}
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
            **sharding,
        )
        self.settings = settings
        self._clock = clock or Clock()
        self._computers = computers
        self._request_share = request_share or shards.share
        self._keeps_time = keeps_time
        self._resources = AsyncExitStack()

    async def setup_hook(self) -> None:
        self.services = services = await self._open_services()
        self.router = Router(services)
        assert isinstance(self.tree, Tree)
        self.tree.router = self.router
        await self.tree.set_translator(CommandTranslator())
        archiving, daily_posts = Archiving(services), DailyPosts(services)
        self.maintenance = Maintenance(self.router, self.tree)
        cogs: list[RoutedCog] = [*(cog(self.router) for cog in PLAIN_COGS), self.maintenance]
        cogs += [DailyPostSettings(self.router, daily_posts), *self._wire_tables(archiving)]
        cogs.append(Forget(self.router, self.ticker.rewriting))
        tournaments = self._wire_tournaments(archiving)
        champion_role = ChampionRole(self.router)
        tournaments.listeners.append(champion_role.on_tournament)
        cogs += [champion_role, SettingsCog(self.router, champion_role.review)]
        services.keeper.keep(daily_posts, Announcements(services.database))

        # Every subscriber is in place before any stored event is published again.
        await services.keeper.rows.load(self.settings.shards)
        await archiving.restore()
        open_tables = await services.tables.restore(self.settings.shards)
        services.clocks.restore(open_tables)
        self.table_message.restore(open_tables)
        for table in open_tables:
            if self.outbox.waiting(table.id):
                self.dms.distrust(table.id)
        await tournaments.restore(self.settings.shards)
        daily_posts.looking.request_in(None, LOOK_SECONDS)
        cogs.append(Referee(self.router, tournaments))
        for cog in (*cogs, Tournaments(self.router, tournaments)):
            await self.add_cog(cog)
        self._resources.push_async_callback(self._wind_down)
        if self._keeps_time:
            self._keep_repeating(self.ticker.beat, TICK_SECONDS)
            self._keep_repeating(self.maintenance.maintain, MAINTAIN_SECONDS)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Routed here and not through views, which drop unknown taps and swallow errors.
        if interaction.type is discord.InteractionType.component:
            await self.router.tap(interaction)

    async def on_app_command_completion(self, interaction: discord.Interaction, _: object) -> None:
        if not self.router.closing:
            await self.services.readers.remember_locale(interaction.user.id)

    async def close(self) -> None:
        await self.put_away()
        await super().close()

    async def put_away(self) -> None:
        """Finishes what is under way and closes the database."""
        await self._resources.aclose()

    async def _open_services(self) -> Services:
        settings, clock, tasks = self.settings, self._clock, Tasks()
        alone = settings.shards.ids is None
        database = await Database.open(settings.database, alone=alone)
        self._resources.push_async_callback(database.close)
        await finish_upgrade(database)
        await forget_again(settings.copies, database)
        store = await GameStore.open(database)
        self._resources.push_async_callback(store.close)
        scheduler, budget = Scheduler(tasks, clock), Budget(self._request_share)
        workload = Workload(lambda: database.waiting)
        self.outbox = Outbox(store, scheduler)
        clocks = Clocks(clock, settings.computer_pause)
        tables, health = TableService(store, self.outbox, clock, clocks), Health()
        api, rows, tokens = DiscordApi(self, budget), KeptMessages(database), Tokens(clock)
        reach = Reach(self, health)
        return Services(
            client=self,
            settings=settings,
            games=GAME_UIS,
            database=database,
            tables=tables,
            clocks=clocks,
            computers=self._computers,
            api=api,
            keeper=Keeper(rows, Writer(api, rows, tokens, budget, clock), reach, scheduler),
            tokens=tokens,
            reach=reach,
            budget=budget,
            emoji=Emoji(api),
            readers=Readers(database, tables, clock, alone=alone),
            health=health,
            workload=workload,
            tasks=tasks,
            scheduler=scheduler,
            clock=clock,
        )

    def _wire_tables(self, archiving: Archiving) -> list[RoutedCog]:
        services, router = self.services, self.router
        activity: Activities = defaultdict(Activity)
        self.dms = dms = Dms(services, FirstDms(services.clock, self.settings.shards.share))
        pings, role_pings = Pings(services, activity), RolePings(services, activity)
        self.table_message = message = TableMessage(services, activity, pings, dms)
        lines, panels = ThreadLines(services, archiving), Panels(services, message)
        message.watchers.append(panels.on_table_shown)
        services.keeper.keep(message, pings, role_pings, dms, lines)
        for subscriber in (services.clocks, message, pings, dms, panels):
            self.outbox.subscribe(subscriber.on_events)
        for onlooker in (role_pings, lines, archiving):
            self.outbox.subscribe(onlooker.on_events, moves=False)
        services.readers.on_new_locale.append(dms.translate)
        visits, pauses = Visits(services, activity, message, dms), Pauses(services, message)
        self._watch_last_messages(visits)
        self.timers = Timers(
            services.tables,
            services.clocks,
            services.computers,
            services.tasks,
            router.presence,
            pauses.still_seen,
        )
        self.ticker = Ticker(router, self.timers, pauses, self.outbox)
        opener = Opener(services, visits, lines, role_pings)
        parts = TableParts(visits, Turns(services, visits, panels), opener)
        cogs = [cog(router, parts) for cog in TABLE_COGS]
        return [*cogs, GatewayEvents(router, pauses), self.ticker]

    def _wire_tournaments(self, archiving: Archiving) -> TournamentService:
        services = self.services
        tournaments = TournamentService(
            services.database, services.tables, services.scheduler, services.clock
        )
        calls = Calls(services.keeper, tournaments)
        lines = NextLines(services, tournaments, archiving)
        services.keeper.keep(lines)
        tournaments.listeners += [calls.on_change, lines.on_change]
        threads = Threads(services, tournaments, calls, archiving)
        card = CardMessage(services, tournaments, threads.trouble)
        summaries = Summaries(services, tournaments, self.dms)
        services.keeper.keep(calls, card, summaries)
        tournaments.listeners += [threads.on_change, card.on_change, summaries.on_change]
        notices = [kind(services, tournaments) for kind in (Announcement, NewTime, CheckInCall)]
        services.keeper.keep(*notices)
        tournaments.listeners += [notice.on_change for notice in notices]
        tournaments.listeners.append(Listings(services, tournaments).on_change)
        tournaments.listeners.append(WeeklyNights(services, tournaments).on_change)
        tournaments.is_reachable = services.reach.can_play_in
        self.outbox.subscribe(tournaments.on_events, moves=False)
        return tournaments

    def _keep_repeating(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        self._resources.callback(asyncio.create_task(repeat(work, seconds)).cancel)

    def _watch_last_messages(self, visits: Visits) -> None:
        """discord.py drops an interaction's `last_message_id`, so it is read from the payload.

        This is the one use of a private name of discord.py.
        """
        parsers = self._connection.parsers
        parse = parsers["INTERACTION_CREATE"]

        def parse_and_note(payload: dict[str, Any]) -> None:
            channel = payload.get("channel") or {}
            last_id = int(channel.get("last_message_id") or 0) or None
            visits.note_last_message(int(channel.get("id", 0)), last_id)
            parse(payload)

        parsers["INTERACTION_CREATE"] = parse_and_note

    async def _wind_down(self) -> None:
        self.router.closing = True
        await self.services.tasks.finish(SHUTDOWN_SECONDS)
        await self.remove_cog(GatewayEvents.__name__)  # The gateway outlives the database.
        await self.ticker.save()
        with suppress(StoreError):
            await self.services.tables.note_waits(self.services.clocks.long_waits())
