"""`/games`."""

from collections.abc import Iterator, Mapping

import discord
from discord import app_commands

from bot.messages.controls import Button
from bot.messages.places import granted_at_home, granted_in
from bot.messages.posts import CONTENT_LIMIT, Post, length, link_to
from bot.messages.replies import Reply
from bot.store import tournaments
from bot.tables.model import Phase, Place, Seat, Table
from bot.tables.view import AnyTableView
from cogs.common.command_text import described
from cogs.common.router import Handler, RoutedCog, reply_to
from cogs.common.seat_names import names
from cogs.tournaments import entries

TABLES_PER_PAGE = 15


class Games(RoutedCog):
    def controls(self) -> Mapping[str, Handler]:
        return {"games": self.show}

    @app_commands.command(description=described("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        await self.show(reply_to(interaction), 0)

    async def show(self, reply: Reply, page: int) -> None:
        say = reply.say
        pages = list(_pages(await self._sections(reply)))
        if not pages:
            await reply.replace(say("games-none" if reply.guild_id else "games-none-in-dm"))
            return
        page = min(page, len(pages) - 1)
        turns = [Button(say("threads-back-button"), "games", (page - 1,))] * (page > 0)
        if page + 1 < len(pages):
            turns.append(Button(say("games-more-button"), "games", (page + 1,)))
        await reply.replace(Post(pages[page], rows=[turns]))

    async def _sections(self, reply: Reply) -> list[tuple[str, list[str]]]:
        say, user_id = reply.say, reply.user_id
        turn, invited, others = [], [], []
        for view in await self.tables.tables_of(user_id, reply.guild_id or None):
            seat = next((it for it in view.table.seats if it.user_id == user_id), None)
            if seat is None or not _is_held(seat):
                continue
            if view.person_on_turn == user_id:
                turn.append(_entry(view.table, reply))
            elif seat.ready:
                others.append(_entry(view.table, reply))
            elif invitation := _invitation(view.table, reply):
                invited.append(invitation)
        here = self.tables.tables_in(reply.guild_id) if reply.guild_id else []
        views = await self.tables.views(sorted(here, reverse=True))
        entered, to_join = await self._tournaments(reply)
        return [
            (f"🔔 **{say('games-turn-heading')}**", turn),
            (f"✉️ **{say('games-invited-heading')}**", invited),
            (f"🎲 **{say('games-own-heading')}**", others),
            (f"🏆 **{say('games-entered-heading')}**", entered),
            (f"🪑 **{say('games-open-heading')}**", self._open_seats(views, reply)),
            (f"🙋 **{say('games-sign-ups-heading')}**", to_join),
            (f"👀 **{say('games-watch-heading')}**", _to_watch(views, reply)),
        ]

    async def _tournaments(self, reply: Reply) -> tuple[list[str], list[str]]:
        """Those that they are in, and those that they could join."""
        entered, to_join = [], []
        for tournament in await tournaments.open_for(self.database, reply.guild_id, reply.user_id):
            entrant, say = tournament.entrant_of(reply.user_id), reply.say
            line = f"- {_where(tournament.game, tournament.place, reply)} · "
            if entrant and entrant.out is None:
                entered.append(line + entries.own(tournament, entrant, say))
            elif entries.can_join(tournament, reply.user_id) and _may_view(tournament.place, reply):
                to_join.append(line + entries.offer(tournament, say))
        return entered, to_join

    def _open_seats(self, views: list[AnyTableView], reply: Reply) -> list[str]:
        return [
            f"{_entry(view.table, reply)} · {reply.say('games-free-seats', count=free)}"
            for view in views
            if (free := self._free_seats(view))
            and view.table.seat_of(reply.user_id) is None
            and _may_view(view.table.place, reply)
        ]

    def _free_seats(self, view: AnyTableView) -> int:
        table, game = view.table, self.services.games[view.table.game].presentation.game
        return game.max_seats - len(table.seats) if table.phase is Phase.LOBBY else 0


def _to_watch(views: list[AnyTableView], reply: Reply) -> list[str]:
    """Practice is nobody else's business."""
    return [
        _entry(table, reply)
        for table in (view.table for view in views)
        if table.phase is Phase.PLAYING
        and not table.practice
        and not any(seat.user_id == reply.user_id and _is_held(seat) for seat in table.seats)
        and _may_view(table.place, reply)
    ]


def _invitation(table: Table, reply: Reply) -> str | None:
    """Anyone can be invited, so it names the players only to someone known to see them."""
    place = table.place
    if reply.guild_id and not granted_at_home(place, reply.interaction).view_channel:
        return None
    if place.private and not _may_view(place, reply):
        return f"- {_where(table.game, place, reply)}"
    return _entry(table, reply)


def _is_held(seat: Seat) -> bool:
    return seat.has_person or seat.can_be_taken_back


def _entry(table: Table, reply: Reply) -> str:
    players = reply.say.all_of(names(table, reply.say))
    return f"- {_where(table.game, table.place, reply)} · {players}"


def _where(game: str, place: Place, reply: Reply) -> str:
    # Outside its server, only a link says which server a channel is in.
    channel = (
        f"<#{place.channel_id}>" if reply.guild_id else link_to(place.guild_id, place.channel_id)
    )
    return reply.say("threads-game-in", title=reply.say(f"{game}-title"), channel=channel)


def _pages(sections: list[tuple[str, list[str]]]) -> Iterator[str]:
    lines: list[str] = []
    listed = 0
    for heading, section in sections:
        for entry in section:
            more = [entry] if heading in lines else [heading, entry]
            if listed == TABLES_PER_PAGE or length("\n".join(lines + more)) > CONTENT_LIMIT:
                yield "\n".join(lines)
                lines, listed, more = [], 0, [heading, entry]
            lines += more
            listed += 1
    if lines:
        yield "\n".join(lines)


def _may_view(place: Place, reply: Reply) -> bool:
    return place.channel_id == reply.channel_id or granted_in(place, reply.interaction).view_channel
