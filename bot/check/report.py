"""Every check, in the order in which a host would fix them."""

from collections.abc import AsyncIterator

from bot.check.channel import try_channel
from bot.check.findings import Finding, failure
from bot.check.local import check_backups, check_database, check_settings
from bot.check.portal import check_portal
from bot.check.registered import check_commands, check_emoji
from bot.check.servers import check_servers
from bot.config import BadSettingsError, load_settings
from bot.runtime.login import CannotRunError, logged_in, token_of, why_foreign
from bot.store import application
from bot.text.names import tidy


async def findings(channel_id: int | None) -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except BadSettingsError as error:
        yield failure("Settings", str(error))
        return
    yield check_settings()
    yield (database := check_database(settings.copies))
    if not database.failed:
        yield check_backups(settings.copies)
    owner = None
    if not database.failed and settings.database.exists():
        owner = application.owner(settings.database)
    subject = "Token"
    try:
        async with logged_in(token_of(settings)) as (client, app):
            if why := why_foreign(app.id, owner):
                yield failure(subject, why)
            else:
                holder = app.team.name if app.team else app.owner.name
                whose = f'"{tidy(app.name)}" (application {app.id}), owned by {tidy(holder)}'
                yield Finding(subject, f"It is for {whose}.")
            subject = "Discord"
            for finding in check_portal(app):
                yield finding
            yield await check_commands(client)
            yield await check_emoji(client)
            async for finding in check_servers(client, app.id):
                yield finding
            if channel_id is not None:
                for finding in await try_channel(client, channel_id):
                    yield finding
    except (BadSettingsError, CannotRunError) as error:
        yield failure(subject, f"{error} The other checks were not made.")
