"""What a weekly night needs of the loopback, where the date cannot be moved."""

import json
from datetime import UTC, datetime, timedelta

from tests.rigs.loopback.nights import CARD
from tests.rigs.loopback.permissions import CREATE_EVENTS, FOR_THE_BOT, MENTION_EVERYONE
from tests.rigs.loopback.world import snowflake

ANNOUNCED, MOVED, CHECK_IN = "📣", "🕗", "✋"
_DAYS_AGO = (datetime.now(UTC) - timedelta(days=2)).replace(second=0, microsecond=0, tzinfo=None)


def prepare(stage, guild):
    """With a time zone, a role and Create Events. Nobody may have used the bot there yet."""
    guild.plain_roles[role_id := snowflake()] = set()
    guild.bot_permissions = FOR_THE_BOT | CREATE_EVENTS | MENTION_EVERYONE
    guild.come_back()
    stage.rows(
        """INSERT INTO servers (guild_id, time_zone, ping_role_id) VALUES (?1, 'UTC', ?2)
           ON CONFLICT DO UPDATE SET time_zone = 'UTC', ping_role_id = ?2""",
        guild.id,
        role_id,
    )


def hasten_next_night(stage, channel):
    """As if this night had been put off by two days, so that the next is announced at its end."""
    stage.rows(
        """UPDATE tournaments SET weekly = ?, version = version + 1
           WHERE channel_id = ? AND weekly IS NOT NULL""",
        json.dumps([_DAYS_AGO.isoformat(), "UTC", 0]),
        channel.id,
    )


def line_with(channel, action):
    """The newest notice that has such a button."""
    lines = [it for it in channel.seen_by() if it.controls(f"ff:{action}:")]
    return next((it for it in reversed(lines) if not it.controls(CARD)), None)


def pings_of(channel, mark):
    return [post for post in channel.posts if not post.silent and mark in post.content]
