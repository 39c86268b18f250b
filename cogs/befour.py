"""`/befour`, and the controls of BeFOUR You Know."""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.games.befour import in_words, text
from bot.games.befour.board import COLUMNS, SIDE, square_name
from bot.games.befour.game import TIEBREAK
from bot.games.befour.presentation import PRESENTATION
from bot.games.befour.rules import MAX_SEATS
from bot.games.befour.view import BefourView
from bot.messages.controls import Button, Menu, Option, Rows, rows_of
from bot.messages.emoji import Emoji
from bot.messages.posts import Post, SecretPost
from bot.messages.replies import Reply
from bot.tables.computers import Computers
from bot.tables.finished import FinishedGame
from bot.tables.model import Phase, Table
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.view import TableView
from bot.text.language import Language
from cogs.befour_review import BefourReview
from cogs.common.command_text import described
from cogs.common.game_ui import GameUi
from cogs.common.router import Handler, reply_to
from cogs.table.commands import ANOTHER_INVITATION, START_CHOICES, START_OPTIONS, GameCommands

SUGGESTIONS = 25

View = TableView[BefourView]


class BefourUi(GameUi[BefourView, int]):
    presentation = PRESENTATION
    table_command = "board"
    secret_command = "color"
    secret_emoji = "🤫"

    def offered_rule(self, table: Table) -> str | None:
        return TIEBREAK if len(table.seats) > 2 and TIEBREAK not in table.house_rules else None

    def prompt(self, view: View, mention: str, say: Language) -> str:
        return say("befour-prompt", mention=mention, token=_drawn(view, say))

    def openers(self, view: View, say: Language) -> Rows:
        return rows_of(_column_buttons(view, ButtonStyle.primary), 4)

    def choices(
        self, view: View, opened: int | None, emoji: Emoji, say: Language
    ) -> tuple[str, Rows]:
        free = [square for square in view.game.free_squares if square % SIDE == opened]
        if not free:
            return say("befour-which-column", token=_drawn(view, say)), self.openers(view, say)
        squares = [_play_button(view, square, square_name(square)) for square in free]
        columns = _column_buttons(view, ButtonStyle.secondary)
        question = say("befour-which-square", token=_drawn(view, say))
        return question, [*rows_of(squares, 4), *rows_of(columns, 4)]

    def move_button(self, view: View, move: int, emoji: Emoji, say: Language) -> Button:
        token, label = view.game.token, say("befour-move-button", square=square_name(move))
        assert token is not None
        drawing = emoji.get(view.table.game, token.word, text.SYMBOLS[token])
        return _play_button(view, move, label, drawing)

    def asking_rows(self, view: View, opened: int | None, say: Language) -> Rows:
        free = [square_name(it) for it in view.game.free_squares if it % SIDE == opened]
        if not free:
            return [[Button(say("befour-lines-button"), "lines", (view.table.ref,))]]
        options = [Option(name, name) for name in free]
        return [[Menu(say("befour-lines-menu"), "lines", (view.table.ref,), options)]]

    def tapped_move(self, view: View, numbers: Sequence[int]) -> int:
        return numbers[0]

    async def review(
        self,
        game: FinishedGame[BefourView, int],
        reply: Reply,
        computers: Computers,
        page: Sequence[int],
    ) -> Post:
        review = BefourReview(game, reply, computers)
        return await (review.page(*page) if page else review.opening())


class Befour(
    GameCommands[BefourView, int], name="befour", group_description=described("command-befour")
):
    ui = BefourUi()

    def controls(self) -> Mapping[str, Handler]:
        return {"lines": self.lines_tapped}

    @app_commands.command(description=described("command-befour-start"))
    @app_commands.describe(
        **START_OPTIONS,
        **dict.fromkeys(("invite_2", "invite_3"), ANOTHER_INVITATION),
        tiebreak=described("befour-option-tiebreak"),
    )
    @app_commands.choices(**START_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        computers: app_commands.Range[int, 0, MAX_SEATS - 1] = 0,
        level: str | None = None,
        pace: str | None = None,
        first: discord.User | None = None,
        tiebreak: bool | None = None,
        language: str | None = None,
        invite: discord.User | None = None,
        invite_2: discord.User | None = None,
        invite_3: discord.User | None = None,
    ) -> None:
        await self.open_lobby(
            interaction,
            computers=computers,
            level=level,
            pace=pace,
            first=first,
            language=language,
            invited=(invite, invite_2, invite_3),
            house_rules={TIEBREAK: tiebreak},
        )

    @app_commands.command(description=described("command-befour-place"))
    @app_commands.describe(square=described("option-square"))
    async def place(self, interaction: discord.Interaction, square: str) -> None:
        reply = reply_to(interaction)
        await self.make_move(reply, lambda view: text.read_place(square, view.game, reply.say))

    @place.autocomplete("square")
    async def suggest_squares(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        if (view := await self.view_to_suggest_from(interaction)) is None:
            return []
        fitting = [square for square in text.from_the_middle(view.game) if text.fits(square, typed)]
        return [Choice(name=n, value=n) for n in sorted(map(square_name, fitting[:SUGGESTIONS]))]

    @app_commands.command(description=described("command-befour-color"))
    async def color(self, interaction: discord.Interaction) -> None:
        await self.show_secret(reply_to(interaction))

    @app_commands.command(description=described("command-befour-board"))
    async def board(self, interaction: discord.Interaction) -> None:
        await self.show_table(reply_to(interaction))

    @app_commands.command(description=described("command-befour-lines"))
    @app_commands.describe(square=described("option-square"))
    async def lines(self, interaction: discord.Interaction, square: str | None = None) -> None:
        reply = reply_to(interaction)
        await self._tell_lines(reply, await self.view_in(reply), square)

    async def lines_tapped(self, reply: Reply, ref: int) -> None:
        await self._tell_lines(reply, await self.tapped_view(reply, ref), reply.chosen)

    async def _tell_lines(self, reply: Reply, view: View, typed: str | None) -> None:
        """In a new message, since a screen reader announces that and not an edit."""
        table, say = view.table, reply.say
        if table.phase is not Phase.PLAYING:
            raise RefusedError(Refusal.NOT_BEGUN if table.is_open else Refusal.OVER, table)
        if (seat := table.seat_of(reply.user_id)) is not None and table.seats[seat].has_person:
            view = await self.tables.seat_view(table.id, seat)
        buttons = []
        if typed:
            square = text.read_place(typed, view.game, say)
            lines = in_words.through(view.game, square, say)
            if view.is_own_turn and square in view.game.free_squares:
                buttons.append(self.ui.move_button(view, square, self.services.emoji, say))
        else:
            # The panel has the rows already.
            board = [] if reply.tapped_id else in_words.rows(view.game.board, say)
            lines = [*in_words.fullest(view.game, say), *board]
        post = SecretPost("\n".join(lines), rows=[buttons], owner_id=reply.user_id)
        self.turns.asides.put((reply.channel_id, reply.user_id), await reply.private(post))


def _drawn(view: View, say: Language) -> str:
    assert view.game.token is not None
    return text.token(view.game.token, say)


def _column_buttons(view: View, style: ButtonStyle) -> list[Button]:
    here = (view.table.ref, view.move_number)
    columns = sorted({square % SIDE for square in view.game.free_squares})
    return [Button(COLUMNS[column], "open", (*here, column), style=style) for column in columns]


def _play_button(view: View, square: int, label: str, drawing: str | None = None) -> Button:
    numbers = (view.table.ref, view.move_number, square)
    return Button(label, "play", numbers, drawing, ButtonStyle.primary)
