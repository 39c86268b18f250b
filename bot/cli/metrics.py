"""The optional `/health` and `/metrics` endpoints."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import REGISTRY, Metric
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.cli.daily_backups import DailyBackups
from bot.client import Fourfold
from bot.runtime.workload import Work


class _Figures(Collector):
    def __init__(self, client: Fourfold, backups: DailyBackups) -> None:
        self._client = client
        self._backups = backups

    def collect(self) -> Iterator[Metric]:
        client, services = self._client, self._client.services
        behind = services.keeper.behind
        for name, about, value in (
            ("open_tables", "Lobbies and running games", len(services.tables.places)),
            ("tables_behind", "Tables waiting to be shown", behind(client.table_message)),
            ("dms_behind", "DMs waiting to be sent", behind(client.dms)),
            ("dms_quarantined", "1 while Discord forbids new DMs", client.dms.queue.quarantined),
            ("thoughts_waiting", "Hard moves and hints in line", services.computers.waiting),
            ("request_backlog_seconds", "Wait for a request", services.budget.backlog_seconds),
            ("lag_seconds", "Wait for the processor", services.workload.wait_for(Work.NEW)),
            ("shards_online", "Connected shards", len(services.reach.online_shards)),
            ("backups_failing", "1 while backups cannot be made or deleted", self._backups.failing),
            ("backup_timestamp_seconds", "When the newest was made, or 0", self._backups.newest),
        ):
            yield GaugeMetricFamily(f"fourfold_{name}", about, value)
        for name, about, count in (
            ("changes", "Moves and other changes stored", services.tables.changes),
            ("requests", "Requests that count against the token", services.budget.spent),
        ):
            yield CounterMetricFamily(f"fourfold_{name}", about, count)


@asynccontextmanager
async def serve_metrics(client: Fourfold, backups: DailyBackups) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        if not client.is_ready() or len(client.services.reach.online_shards) < len(client.shards):
            return web.Response(status=503, text="not connected to Discord\n")
        if not client.services.health.can_save:
            return web.Response(status=503, text="cannot write the database\n")
        return web.Response(text="ok\n")

    REGISTRY.register(_Figures(client, backups))
    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", make_aiohttp_handler())])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(
            runner, client.settings.metrics_host, client.settings.metrics_port
        ).start()
        yield
    finally:
        await runner.cleanup()
