"""The controls of a game in play, of its panels, and of its ending."""

from collections.abc import Mapping
from functools import partial

from bot.messages.replies import Reply
from bot.store.tournaments import has_games_after
from bot.tables.commands import Leave
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.view import AnyTableView
from cogs.common.declined import DeclinedError
from cogs.common.errors import EXPECTED, worded
from cogs.common.game_ui import AnyGameUi
from cogs.common.router import Handler
from cogs.common.seat_names import brief_telling, telling
from cogs.table.reading import log_post, rules_post
from cogs.table.screens.panel import Showing
from cogs.table.taps import TableTaps


class GameTaps(TableTaps):
    def table_controls(self) -> Mapping[str, Handler]:
        return {
            "open": partial(self._refusing_in_panel, self.open_moves),
            "play": partial(self._refusing_in_panel, self.play),
            "secret": self.secret,
            "hint": self.hint,
            "log": self.log,
            "rules": self.rules,
            "quit": self.end_practice,
            "rematch": self.rematch,
            "review": self.review,
        }

    async def open_moves(self, reply: Reply, view: AnyTableView, _move: int, opened: int) -> None:
        # Whatever move the button was for: the panel offers only what is legal now.
        own = await self.tables.turn_view(view.table.id, reply.user_id, None)
        await self.turns.show_panel(reply, own, Showing(opened=opened))

    async def play(self, reply: Reply, view: AnyTableView, move: int, *numbers: int) -> None:
        ui = self._ui(view)
        await self.turns.play(reply, view.table.id, move, lambda own: ui.tapped_move(own, numbers))

    async def secret(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        own = await self.tables.own_view(view.table.id, reply.user_id)
        await self.turns.show_secret(reply, own)

    async def hint(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        ui, say = self._ui(view), reply.say
        own = await self.tables.turn_view(view.table.id, reply.user_id, None)
        if not own.table.allows_hints:
            raise RefusedError(Refusal.NO_HINTS, own.table)
        hint = await self.services.computers.hint(ui.presentation.game, own.game)
        reason = ui.presentation.hint(hint, own.game, brief_telling(own.table, say))
        button = ui.move_button(own, hint.move, self.services.emoji, say)
        await self.turns.show_panel(reply, own, Showing(note=f"💡 {reason}", suggestion=button))

    async def log(self, reply: Reply, view: AnyTableView, move: int, page: int) -> None:
        table, ui = view.table, self._ui(view)
        if not ui.keeps_log(table):
            raise RefusedError(Refusal.STALE, table)
        lines = ui.presentation.every_move(view.game, telling(table, reply.say))
        await reply.replace(log_post(lines, page, "log", (table.ref, move), reply.say))

    async def rules(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        await reply.private(await rules_post(self._ui(view), reply.say))

    async def end_practice(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        await self.visits.acknowledge(reply, view.table)
        await self.tables.run(view.table.id, Leave(reply.user_id))

    async def rematch(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        if view.table.booking and await has_games_after(self.database, view.table.booking):
            raise DeclinedError(reply.say("next-no-rematch"))  # An earlier release offered one.
        await self.opener.rematch(reply, view.table)

    async def review(self, reply: Reply, view: AnyTableView, _move: int, *page: int) -> None:
        game, computers = await self.tables.finished_game(view.table.id), self.services.computers
        post = await self._ui(view).review(game, reply, computers, page)
        await (reply.replace if page else reply.private)(post)

    async def _refusing_in_panel(
        self, handler: Handler, reply: Reply, view: AnyTableView, move: int, *numbers: int
    ) -> None:
        try:
            await handler(reply, view, move, *numbers)
        except EXPECTED as refusal:
            seat = view.table.seat_of(reply.user_id)
            if seat is None or not reply.tapped_privately:
                raise
            own = await self.tables.seat_view(view.table.id, seat)
            sentence = worded(refusal, reply.say, self.services)
            await self.turns.refuse_in_panel(reply, own, sentence, move)

    def _ui(self, view: AnyTableView) -> AnyGameUi:
        return self.services.games[view.table.game]
