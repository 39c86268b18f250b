"""The optional `/health` and `/metrics` endpoints."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import REGISTRY, Metric
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.client import Fourfold


class _Figures(Collector):
    def __init__(self, client: Fourfold) -> None:
        self._client = client

    def collect(self) -> Iterator[Metric]:
        client, services = self._client, self._client.services
        for name, about, value in (
            ("open_tables", "Lobbies and running games", client.lounge.open_tables),
            (
                "tables_behind",
                "Tables waiting to be shown",
                client.desk.presenter.rounds.outstanding,
            ),
            ("dms_behind", "Tables with a DM waiting", client.courier.rounds.outstanding),
            ("thoughts_waiting", "Hard moves, hints and reviews in line", services.thinker.waiting),
            ("request_backlog_seconds", "Wait for a request", services.budget.backlog_seconds),
            ("lag_seconds", "Wait for the processor", services.lag),
            ("shards_online", "Connected shards", len(client.caretaker.online)),
        ):
            yield GaugeMetricFamily(f"fourfold_{name}", about, value)
        for name, about, count in (
            ("changes", "Moves and other changes stored", client.lounge.changes),
            ("requests", "Requests that count against the token", services.budget.spent),
        ):
            yield CounterMetricFamily(f"fourfold_{name}", about, count)


@asynccontextmanager
async def serve_metrics(client: Fourfold) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        if not client.is_ready() or len(client.caretaker.online) < len(client.shards):
            return web.Response(status=503, text="not connected to Discord\n")
        if not client.caretaker.can_save:
            return web.Response(status=503, text="cannot write the database\n")
        return web.Response(text="ok\n")

    REGISTRY.register(_Figures(client))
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
