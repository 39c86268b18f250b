"""A server's one silent post a day."""

import logging
from functools import partial

import discord
from discord import ButtonStyle

from bot.messages.api import public
from bot.messages.budget import Priority
from bot.messages.controls import Button, controls_on
from bot.messages.failures import UNKNOWN_CHANNEL, describe, error_code, is_refusal
from bot.messages.kinds import Instead, Kind, Wanted, is_too_old_to_edit
from bot.messages.posts import Post, digest, small
from bot.puzzles import days, post_times
from bot.puzzles.puzzle import PUZZLES
from bot.store import puzzle_posts
from bot.store.database import StoreError
from bot.store.messages import Kept
from bot.store.puzzle_posts import Plan
from bot.tables.model import Place
from bot.text.language import Language, language
from bot.text.names import escape
from cogs.common.player_names import player_names
from cogs.common.services import Services
from cogs.daily import words

log = logging.getLogger(__name__)

LOOK_SECONDS = 60
GATHER_SECONDS = 60
"""Discord rations edits to an old message, so the solvers of one minute share one."""
MOST_NAMED = 15
QUARTER_HOUR = 900
"""Every whole hour of every time zone is one of UTC's quarter hours."""


class DailyPosts(Kind):
    """Its subject is the channel, and its part the day, or minus the day for a day's second post.

    Until its day is over, it is kept true as more people solve yesterday's puzzles.
    """

    name = "daily"
    search_priority = Priority.BACKGROUND

    def __init__(self, services: Services) -> None:
        self.looking = services.scheduler.jobs(self._look)
        self._services = services
        self._database = services.database

    async def wanted(self, kept: Kept) -> Wanted[Post] | Instead:
        (_, channel_id, part), now = kept.key, self._services.clock.wall()
        plan = await puzzle_posts.plan(self._database, kept.guild_id)
        due = post_times.is_due(plan, now)
        if (plan.channel_id, _part(plan, now)) != (channel_id, part):
            return Instead.FORGET
        if due and kept.message_id:
            await self._settle(kept)
        elif not (due or kept.message_id):
            return Instead.FORGET
        if not self._services.reach.can_reach(Place(kept.guild_id, channel_id)):
            return Instead.FORGET  # If it is still due, the next look finds it so.
        post, first = await self._compose(plan, part, now), kept.message_id is None
        return Wanted(
            public(channel_id),
            digest(post.text),
            post,
            Priority.BACKGROUND,
            may_post=first,
            once_shown=partial(self._settle, kept) if first else None,
        )

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return ("daily", _numbers(kept.key.part)) in controls_on(message)

    async def failed(self, kept: Kept, error: Exception) -> Instead | None:
        if not is_refusal(error):
            return None
        log.warning("Discord refused a daily post (%s)", describe(error))
        if kept.message_id is None:
            await self._settle(kept)
        plan = await puzzle_posts.plan(self._database, kept.guild_id)
        if error_code(error) == UNKNOWN_CHANNEL and plan.channel_id == kept.key.subject:
            await puzzle_posts.turn_off(self._database, kept.guild_id)
        return Instead.FORGET

    async def _settle(self, kept: Kept) -> None:
        (_, channel_id, part), now = kept.key, self._services.clock.wall()
        await puzzle_posts.settle(self._database, kept.guild_id, channel_id, abs(part), now)

    async def _look(self, _: None) -> bool:
        services, now = self._services, self._services.clock.wall()
        try:
            plans = await puzzle_posts.maybe_due(self._database, days.day_at(now), now)
        except StoreError:
            return False
        for plan in plans:
            guild_id, channel_id = plan.guild_id, plan.channel_id or 0
            if post_times.is_due(plan, now) and services.reach.can_reach(
                Place(guild_id, channel_id)
            ):
                key = self.key(channel_id, _part(plan, now))
                if not ((kept := services.keeper.rows.get(key)) and kept.owed):
                    review_posts(services, guild_id)
                    # In doubt, since a restored backup may have lost the note that it was sent.
                    services.keeper.review(Kept(key, guild_id, channel_id, in_doubt=""))
        self.looking.request_in(None, min(LOOK_SECONDS, QUARTER_HOUR - now % QUARTER_HOUR))
        return True

    async def _compose(self, plan: Plan, part: int, now: float) -> Post:
        guild, day = self._services.client.get_guild(plan.guild_id), abs(part)
        chosen = (await self._services.readers.server(plan.guild_id)).language or plan.language
        say = language(chosen or (guild.preferred_locale.value if guild else None))
        lines = [words.heading(day, say), *await self._solvers(plan, now, say)]
        streak = days.streak(await puzzle_posts.solved_days(self._database, plan.guild_id), day)
        lines.append(say("daily-post-streak", count=streak.current))
        if plan.hour is not None:
            lines.append(small(say("daily-post-turn", time=f"<t:{days.start_of(day + 1)}:t>")))
        button = Button(say("daily-button"), "daily", _numbers(part), "🧩", ButtonStyle.primary)
        return Post("\n".join(lines), rows=[[button]])

    async def _solvers(self, plan: Plan, now: float, say: Language) -> list[str]:
        lines, named_days = [], post_times.days_to_name(plan, now)
        most = MOST_NAMED // len(named_days)
        for day in named_days:
            key = "daily-post-solvers" if day == named_days[-1] else "daily-post-earlier-solvers"
            for game in PUZZLES:
                solvers = await puzzle_posts.solvers(self._database, plan.guild_id, day, game)
                names = list(map(escape, player_names(solvers[:most], say)))
                if len(solvers) > most:
                    names.append(say("daily-post-others", count=len(solvers) - most))
                if names:
                    title, date = say(f"{game}-title"), words.date(day, say)
                    lines.append(say(key, title=title, date=date, names=say.all_of(names)))
        return lines


def review_posts(services: Services, guild_id: int) -> None:
    """After anything that may change a server's post, or put an end to it."""
    now = services.clock.wall()
    for kept in services.keeper.rows.in_server(guild_id):
        if kept.key.kind == DailyPosts.name and not (kept.owed and kept.message_id is None):
            wait = GATHER_SECONDS - now % GATHER_SECONDS if is_too_old_to_edit(kept, now) else 0
            services.keeper.review(kept, wait)


def _part(plan: Plan, now: float) -> int:
    day, times = days.day_at(now), post_times.times_around(plan, now)
    return -day if times.repeats_a_day and days.day_at(times.latest) == day else day


def _numbers(part: int) -> list[int]:
    return [part] if part > 0 else [-part, 2]
