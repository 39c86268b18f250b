"""`/daily`, and every tap on a puzzle."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.games.puzzles import GRADES
from bot.messages.api import public
from bot.messages.budget import Priority
from bot.messages.failures import SEND_FAILURES
from bot.messages.posts import Post, digest
from bot.messages.replies import Reply
from bot.puzzles import days, tries
from bot.puzzles.daily import DailyPuzzles, streak_of
from bot.puzzles.extras import FIRST_NUMBER, Extras, next_grade
from bot.puzzles.maker import Maker
from bot.puzzles.puzzle import PUZZLES
from bot.store import extra_puzzles, puzzles
from bot.store.database import StoreError
from bot.store.extra_puzzles import Extra
from bot.store.puzzles import Entry
from bot.tables.refusals import RefusedError
from bot.text.language import Language
from bot.text.names import escape
from cogs.common.command_text import described
from cogs.common.declined import DeclinedError
from cogs.common.router import Handler, RoutedCog, Router, reply_to
from cogs.daily import menus, screens, words
from cogs.daily.pacing import Pacing
from cogs.daily.post import review_posts
from cogs.daily.screens import Screens, Solving

log = logging.getLogger(__name__)

PREPARE_SECONDS = 3600
GAMES = tuple(PUZZLES)


class Daily(RoutedCog):
    """A control names a puzzle by its day or by an extra's number, and by its game's position."""

    def __init__(self, router: Router) -> None:
        super().__init__(router)
        maker, scheduler = Maker(), self.services.scheduler
        self._puzzles = DailyPuzzles(self.database, maker)
        self._extras = Extras(self.database, maker, scheduler)
        self._pacing = Pacing(self.services.workload)
        self._preparing = scheduler.jobs(self._prepare)

    def controls(self) -> Mapping[str, Handler]:
        return {
            "daily": self.offer,
            "older": self.offer_older,
            "extras": self.offer_extras,
            "another": self.give_another,
            "anotherat": self.give_another,
            "puzzle": self.open,
            "puzzlerules": self.explain,
            "narrow": self.narrow,
            "try": self.attempt,
            "share": self.share,
        }

    async def cog_load(self) -> None:
        if self.services.settings.shards.leads:
            self._preparing.request(None)

    @app_commands.command(description=described("command-daily"))
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.offer(reply_to(interaction))

    async def offer(self, reply: Reply, *_post: int) -> None:
        async with self._pacing.turn(reply):
            post = menus.todays(await self._history(reply), self._today(), reply.say)
        await reply.replace(post)

    async def offer_older(self, reply: Reply) -> None:
        async with self._pacing.turn(reply):
            today, *offered = await self._puzzles.open_days(self._today())
            if not offered:
                raise DeclinedError(reply.say("daily-no-older"))
            day = next((it for it in offered if str(it) == reply.chosen), offered[0])
            post = menus.older(await self._history(reply), offered, day, today, reply.say)
        await reply.replace(post)

    async def offer_extras(self, reply: Reply) -> None:
        async with self._pacing.turn(reply):
            grades = {game: await self._extras.grade_for(reply.user_id, game) for game in GAMES}
            latest = [await extra_puzzles.latest(self.database, reply.user_id, it) for it in GAMES]
        unfinished = [it for it in latest if it and not tries.is_over(it.attempt)]
        await reply.replace(menus.extras(grades, unfinished, reply.say))

    async def give_another(self, reply: Reply, index: int) -> None:
        """At the grade picked from a menu, or else at the one that follows how they have done."""
        user_id, game = reply.user_id, GAMES[index]
        grade = next((it for it in GRADES if str(it) == reply.chosen), None)
        while True:
            async with self._pacing.turn(reply):
                grade = await self._extras.grade_for(user_id, game) if grade is None else grade
                if extra := await self._extras.give(user_id, game, grade):
                    post = await self._draw(reply, _solving(extra, reply.say), Screens.current)
                    break
            await self._extras.make_for(user_id, game, grade)
        await reply.replace(post)

    async def open(self, reply: Reply, number: int, index: int, page: int = 0) -> None:
        await self._show(reply, number, index, partial(Screens.current, page=page))

    async def explain(self, reply: Reply, number: int, index: int) -> None:
        await reply.replace(screens.rules(number, index, reply.say, in_words=reply.in_words))

    async def narrow(self, reply: Reply, number: int, index: int, step: int, group: int) -> None:
        def screen(shown: Screens) -> Post:
            return shown.current(group if step == shown.solving.attempt.step else None)

        await self._show(reply, number, index, screen)

    async def attempt(self, reply: Reply, number: int, index: int, step: int, choice: int) -> None:
        async def play() -> None:
            if number >= FIRST_NUMBER:
                await self._extras.play(await self._extra(reply, number, index), step, choice)
                return
            entry, guild_id = Entry(reply.user_id, GAMES[index], number), reply.guild_id
            await self._puzzles.play(entry, step, choice, self._today(), guild_id, reply.user_name)
            review_posts(self.services, guild_id)

        await self._show(reply, number, index, Screens.after_move, play)

    async def share(self, reply: Reply, day: int, index: int, page: int = 0) -> None:
        entry = Entry(reply.user_id, GAMES[index], day)
        solving = await self._daily(reply, entry, await self._record(reply, day, index))
        if solving.may_share and tries.is_over(solving.attempt) and not solving.attempt.shared:
            await puzzles.credit(self.database, entry, reply.guild_id, reply.user_name)
            review_posts(self.services, reply.guild_id)
            if await puzzles.set_shared(self.database, entry, True):
                try:
                    await self._post_result(reply, entry, solving)
                except SEND_FAILURES:
                    await puzzles.set_shared(self.database, entry, False)
                    raise
        await self.open(reply, day, index, page)

    async def _post_result(self, reply: Reply, entry: Entry, solving: Solving) -> None:
        say, streak = reply.public_say, await self._streak(entry)
        title, date = say(f"{entry.game}-title"), words.date(entry.day, say)
        lines = (
            say("daily-shared", name=escape(reply.user_name), title=title, date=date),
            words.status(tries.outcome_of(solving.attempt), streak.current, say),
        )
        post = Post("\n".join(lines), rows=[[words.today_button(say)]])
        await self.services.api.send(
            public(reply.channel_id), post, Priority.TABLE, digest(str(entry))
        )

    async def _show(
        self,
        reply: Reply,
        number: int,
        index: int,
        screen: Callable[[Screens], Post],
        first: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        written = await self._record(reply, number, index) if number < FIRST_NUMBER else None
        async with self._pacing.turn(reply):
            if first:
                await first()
            if written is None:
                solving = _solving(await self._extra(reply, number, index), reply.say)
            else:
                entry = Entry(reply.user_id, GAMES[index], number)
                solving = await self._daily(reply, entry, written)
            post = await self._draw(reply, solving, screen)
        await reply.replace(post)

    async def _draw(
        self, reply: Reply, solving: Solving, screen: Callable[[Screens], Post]
    ) -> Post:
        shown = Screens(solving, self.services.emoji, reply.say, reply.in_words)
        return await asyncio.to_thread(screen, shown)

    async def _record(self, reply: Reply, day: int, index: int) -> str:
        if day not in await self._puzzles.open_days(self._today()):
            raise DeclinedError(reply.say("daily-closed"))
        return await self._puzzles.record(day, GAMES[index])

    async def _daily(self, reply: Reply, entry: Entry, written: str) -> Solving:
        say, today, (game, day) = reply.say, self._today(), (entry.game, entry.day)
        attempt = await puzzles.attempt(self.database, entry)
        label = say(f"{game}-title") if day == today else words.date(day, say)
        afterword = say("daily-late") if attempt.late else ""
        if attempt.solved and (streak := await self._streak(entry)).current:
            key = "daily-yesterday-too" if streak.needs_yesterday else "daily-streak"
            afterword = say(key, count=streak.current)
            # Whoever stays a day behind has no day to spare, should the bot be down.
            if not tries.is_over(await puzzles.attempt(self.database, replace(entry, day=today))):
                afterword += f" {say('daily-today-too')}"
        may_share = _may_post(reply) and days.counts(day, today)
        return Solving(game, day, written, attempt, label, afterword, may_share)

    async def _extra(self, reply: Reply, number: int, index: int) -> Extra:
        extra = await extra_puzzles.latest(self.database, reply.user_id, GAMES[index])
        if extra is None or extra.number != number:
            raise DeclinedError(reply.say("daily-replaced"))
        return extra

    async def _streak(self, entry: Entry) -> days.Streak:
        """To tell beside a puzzle that is over. A lost or an older one carries none."""
        today, attempt = self._today(), await puzzles.attempt(self.database, entry)
        if not (attempt.solved and days.counts(entry.day, today)):
            return days.Streak(0, 0)
        return await streak_of(self.database, entry.user_id, entry.game, today)

    async def _history(self, reply: Reply) -> menus.History:
        return {game: await puzzles.outcomes(self.database, reply.user_id, game) for game in GAMES}

    def _today(self) -> int:
        return days.day_at(self.services.clock.wall())

    async def _prepare(self, _: None) -> bool:
        try:
            await self._puzzles.prepare(self._today())
        except (StoreError, RefusedError) as error:
            log.warning("Could not make the next puzzles (%s), and will try again", error)
            return False
        self._preparing.request_in(None, PREPARE_SECONDS)
        return True


def _solving(extra: Extra, say: Language) -> Solving:
    coming = next_grade(extra)
    afterword = "" if coming == extra.grade else say("daily-next-difficulty", level=coming + 1)
    label = words.difficulty(extra.grade, say)
    return Solving(extra.game, extra.number, extra.written, extra.attempt, label, afterword)


def _may_post(reply: Reply) -> bool:
    """Share posts only in a server, and where the solver could have posted."""
    granted = reply.interaction.permissions
    in_thread = isinstance(reply.interaction.channel, discord.Thread)
    return bool(reply.guild_id) and (
        granted.send_messages_in_threads if in_thread else granted.send_messages
    )
