"""The screen of `/settings` for the daily post."""

from collections.abc import Mapping
from datetime import time

from babel.dates import format_time
from discord import ChannelType

from bot.messages.controls import Button, Menu, Option, ServerMenu
from bot.messages.places import invite_link, lacking
from bot.messages.posts import Post, small
from bot.messages.replies import Reply
from bot.puzzles import post_times
from bot.store import puzzle_posts
from bot.text.language import Language
from cogs.common import time_zone
from cogs.common.declined import DeclinedError
from cogs.common.router import Handler, RoutedCog, Router
from cogs.daily.post import DailyPosts, review_posts
from cogs.settings.commands import require_manager

HOURS = range(24)


class DailyPostSettings(RoutedCog):
    def __init__(self, router: Router, posts: DailyPosts) -> None:
        super().__init__(router)
        self._posts = posts

    def controls(self) -> Mapping[str, Handler]:
        return {
            "dailypost": self.show,
            "dailychannel": self.set_channel,
            "dailyhour": self.set_hour,
            "dailyoff": self.turn_off,
        }

    async def show(self, reply: Reply) -> None:
        require_manager(reply)
        say, now = reply.say, self.services.clock.wall()
        plan = await puzzle_posts.plan(self.database, reply.guild_id)
        server = await self.services.readers.server(reply.guild_id)
        buttons = [time_zone.button(say), Button(say("daily-post-back-button"), "serversettings")]
        coming = int(post_times.next_post(plan, now))
        lines = [say("daily-post-off"), say("daily-post-about", time=f"<t:{coming}:t>")]
        if plan.channel_id:
            lines[0] = say("daily-post-on", channel=f"<#{plan.channel_id}>")
            lines.append(say("daily-post-coming", countdown=f"<t:{coming}:R>"))
            buttons.insert(0, Button(say("daily-post-off-button"), "dailyoff"))
        lines += map(small, time_zone.terms(server, say, now) or [say("daily-post-no-zone")])
        kinds = (ChannelType.text, ChannelType.news)
        hours = [Option(_hour(it, say), str(it), chosen=it == plan.hour) for it in HOURS]
        channels = ServerMenu(say("daily-post-menu"), "dailychannel", kinds)
        menu = Menu(say("daily-post-hour-menu"), "dailyhour", (), hours)
        await reply.replace(Post("\n".join(lines), rows=[[channels], [menu], buttons]))

    async def set_channel(self, reply: Reply) -> None:
        require_manager(reply)
        self._check(reply, channel_id := int(reply.chosen))
        await puzzle_posts.set_channel(self.database, reply.guild_id, channel_id, reply.say.tag)
        await self._show_changed(reply)

    async def set_hour(self, reply: Reply) -> None:
        require_manager(reply)
        await puzzle_posts.set_hour(self.database, reply.guild_id, HOURS[int(reply.chosen)])
        await self._show_changed(reply)

    async def turn_off(self, reply: Reply) -> None:
        require_manager(reply)
        await puzzle_posts.turn_off(self.database, reply.guild_id)
        await self._show_changed(reply)

    async def _show_changed(self, reply: Reply) -> None:
        review_posts(self.services, reply.guild_id)
        self._posts.looking.request(None)
        await self.show(reply)

    def _check(self, reply: Reply, channel_id: int) -> None:
        say, guild = reply.say, self.services.client.get_guild(reply.guild_id)
        if guild is None or not self.services.reach.has_bot(guild.id):
            link = invite_link(reply.interaction.application_id)
            raise DeclinedError(say("place-not-invited", link=link))
        missing = ["view_channel"]
        if channel := guild.get_channel(channel_id):
            granted = channel.permissions_for(guild.me)
            missing = lacking(granted, thread=False, voice=False)
            missing += [] if granted.read_message_history else ["read_message_history"]
        if missing:
            named = say.all_of(f"**{say(f'permission-{name}')}**" for name in missing)
            where = f"<#{channel_id}>"
            raise DeclinedError(say("daily-post-cannot", channel=where, permissions=named))


def _hour(hour: int, say: Language) -> str:
    return say("daily-post-hour", time=format_time(time(hour), "short", locale=say.locale))
