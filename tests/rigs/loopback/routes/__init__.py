"""What each REST route does. A request is known by the name of its route's function."""

from tests.rigs.loopback.routes import (
    application,
    events,
    guilds,
    messages,
    removal,
    replies,
    threads,
)
from tests.rigs.loopback.routes.table import ROUTES

__all__ = ["ROUTES", "application", "events", "guilds", "messages", "removal", "replies", "threads"]
