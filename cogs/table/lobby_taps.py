"""The controls of a lobby, and its host's private options."""

from collections.abc import Mapping

from bot.games.base import Level
from bot.messages.controls import Button, Control, Menu, Option
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.tables.commands import AddComputer, Arrange, Begin, Command, DropComputer, Join, Leave
from bot.tables.model import Pace, Table
from bot.tables.view import AnyTableView
from cogs.common.button_names import as_on_the_table
from cogs.common.router import Handler
from cogs.common.seat_names import labels
from cogs.table.screens.lobby import rule_button, terms
from cogs.table.taps import TableTaps


class LobbyTaps(TableTaps):
    def table_controls(self) -> Mapping[str, Handler]:
        return {
            "join": self.join,
            "return": self.join,
            "leave": self.leave,
            "begin": self.begin,
            "add": self.add_computer,
            "drop": self.drop_computer,
            "level": self.set_level,
            "options": self.open_options,
            "tablepace": self.set_pace,
            "friendly": self.set_friendly,
            "houserule": self.set_house_rule,
            "unseat": self.unseat,
        }

    async def join(
        self, reply: Reply, view: AnyTableView, _move: int, seen: int | None = None
    ) -> None:
        await self._run(reply, view, Join(reply.user_id, reply.user_name, seen))

    async def leave(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        await self._run(reply, view, Leave(reply.user_id, lobby_only=True))

    async def begin(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        await self._run(reply, view, Begin(reply.user_id, reply.say.tag))

    async def add_computer(self, reply: Reply, view: AnyTableView, _move: int, seen: int) -> None:
        await self._run(reply, view, AddComputer(reply.user_id, seen))

    async def drop_computer(self, reply: Reply, view: AnyTableView, _move: int, seen: int) -> None:
        await self._run(reply, view, DropComputer(reply.user_id, seen))

    async def set_level(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        await self._run(reply, view, Arrange(reply.user_id, level=Level(reply.chosen)))

    async def open_options(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        # Changes nothing, and is refused to anyone but the host.
        table = await self.tables.run(view.table.id, Arrange(reply.user_id))
        await self.visits.acknowledge(reply, table, if_needed=True)
        await self._show_options(reply, table)

    async def set_pace(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        await self._run(reply, view, Arrange(reply.user_id, pace=Pace(reply.chosen)))

    async def set_friendly(self, reply: Reply, view: AnyTableView, _move: int, wanted: int) -> None:
        await self._run(reply, view, Arrange(reply.user_id, friendly=bool(wanted)))

    async def set_house_rule(
        self, reply: Reply, view: AnyTableView, _move: int, index: int, wanted: int
    ) -> None:
        rule = sorted(self.services.games[view.table.game].presentation.game.house_rules)[index]
        await self._run(reply, view, Arrange(reply.user_id, house_rule=(rule, bool(wanted))))

    async def unseat(self, reply: Reply, view: AnyTableView, _move: int) -> None:
        await self._run(reply, view, Arrange(reply.user_id, unseat_user_id=int(reply.chosen)))

    async def _run(self, reply: Reply, view: AnyTableView, command: Command) -> None:
        if reply.tapped_privately:
            await self._show_options(reply, await self.tables.run(view.table.id, command))
        else:
            # First, so that the change can be shown through this tap's token.
            await self.visits.acknowledge(reply, view.table)
            await self.tables.run(view.table.id, command)

    async def _show_options(self, reply: Reply, table: Table) -> None:
        say, ui, here = reply.say, self.services.games[table.game], (table.ref, 0)
        paces = [
            Option(say(f"pace-{pace}-choice"), pace, chosen=pace is table.pace)
            for pace in Pace
            if table.friendly or pace is not Pace.NONE
        ]
        friendly = say("options-rated-button" if table.friendly else "options-friendly-button")
        rules = sorted(ui.presentation.game.house_rules)
        rows: list[list[Control]] = [
            [Menu(say("option-pace"), "tablepace", here, paces)],
            [
                Button(friendly, "friendly", (*here, not table.friendly)),
                *(rule_button(table, ui, rule, say) for rule in rules),
            ],
        ]
        if others := [
            Option(label, str(seat.user_id))
            for seat, label in zip(table.seats, labels(table, say), strict=True)
            if seat.user_id not in (None, reply.user_id)
        ]:
            rows.append([Menu(say("options-remove-menu"), "unseat", here, others)])
        text = "\n".join((say("options-heading"), *terms(table, say)))
        await reply.replace(Post(as_on_the_table(text, table, say), rows=rows))
