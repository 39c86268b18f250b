"""`/quartets`, and the controls of Color Quartets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.games.presentation import SEAT_BADGES
from bot.games.quartets import text
from bot.games.quartets.computer import review
from bot.games.quartets.game import OPEN_LOG
from bot.games.quartets.presentation import PRESENTATION
from bot.games.quartets.rules import MAX_SEATS, Ask
from bot.games.quartets.view import QuartetsView
from bot.games.reviews import costliest
from bot.messages.controls import Button, Rows
from bot.messages.emoji import Emoji
from bot.messages.fitting import fits, in_two_lines
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.tables.computers import Computers
from bot.tables.finished import FinishedGame
from bot.tables.model import Table
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.view import TableView
from bot.text.language import Language, language
from bot.text.names import plain
from cogs.common.command_text import described
from cogs.common.game_ui import GameUi
from cogs.common.router import reply_to
from cogs.common.seat_names import brief_labels, brief_telling, labels, telling
from cogs.table.commands import ANOTHER_INVITATION, START_CHOICES, START_OPTIONS, GameCommands
from cogs.table.seat_finder import find_seats, seat_token

View = TableView[QuartetsView]

_NAME_ROOMS = (200, 140, 101, 80, 63)
"""Two names of 101 fill a row, and so do three of 63."""


class QuartetsUi(GameUi[QuartetsView, Ask]):
    presentation = PRESENTATION
    table_command = "table"
    secret_command = "hand"
    secret_emoji = "🃏"

    def keeps_log(self, table: Table) -> bool:
        return OPEN_LOG in table.house_rules

    def prompt(self, view: View, mention: str, say: Language) -> str:
        return say("quartets-prompt", mention=mention)

    def openers(self, view: View, say: Language) -> Rows:
        return _ask_rows(view, ButtonStyle.primary, say)

    def choices(
        self, view: View, opened: int | None, emoji: Emoji, say: Language
    ) -> tuple[str, Rows]:
        if opened not in view.game.targets:
            return say("quartets-whom"), self.openers(view, say)
        named, counted = [], []
        for color in view.game.held:
            count = view.game.hand[color]
            label = say("quartets-color-button", color=text.color_name(color, say), count=count)
            named.append(button := _play_button(view, Ask(opened, color), label, emoji))
            # Discord may refuse our own drawings, and here the emoji is all that names the color.
            counted.append(replace(button, label=str(count), emoji=text.SYMBOLS[color]))
        name = f"{SEAT_BADGES[opened]} **{brief_telling(view.table, say).names[opened]}**"
        rows = [*in_two_lines(named, counted), *_ask_rows(view, ButtonStyle.secondary, say)]
        return say("quartets-which-color", name=name), rows

    def move_button(self, view: View, move: Ask, emoji: Emoji, say: Language) -> Button:
        name, color = brief_labels(view.table, say)[move.target], text.color_name(move.color, say)
        return _play_button(view, move, say("quartets-move-button", name=name, color=color), emoji)

    def tapped_move(self, view: View, numbers: Sequence[int]) -> Ask:
        target, position = numbers
        if position >= len(view.game.held):
            raise RefusedError(Refusal.STALE, view.table)
        return Ask(target, view.game.held[position])

    async def review(
        self,
        game: FinishedGame[QuartetsView, Ask],
        reply: Reply,
        computers: Computers,
        page: Sequence[int],
    ) -> Post:
        table = game.ending.table
        if (seat := table.seat_of(reply.user_id)) is None:
            raise RefusedError(Refusal.NOT_IN_THAT_GAME, table)
        made = game.choices(seat)
        steps = [partial(review.judge, each.known, each.move, each.number) for each in made]
        moments = costliest(await computers.review(reply.user_id, steps))
        told = text.review(moments, telling(table, reply.say), len(made))
        return Post(PRESENTATION.spoken(told) if reply.in_words else told)


class Quartets(
    GameCommands[QuartetsView, Ask],
    name="quartets",
    group_description=described("command-quartets"),
):
    ui = QuartetsUi()

    @app_commands.command(description=described("command-quartets-start"))
    @app_commands.describe(
        **START_OPTIONS,
        **dict.fromkeys(("invite_2", "invite_3", "invite_4", "invite_5"), ANOTHER_INVITATION),
        open_log=described("quartets-option-open_log"),
    )
    @app_commands.choices(**START_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        computers: app_commands.Range[int, 0, MAX_SEATS - 1] = 0,
        level: str | None = None,
        pace: str | None = None,
        first: discord.User | None = None,
        open_log: bool | None = None,
        language: str | None = None,
        invite: discord.User | None = None,
        invite_2: discord.User | None = None,
        invite_3: discord.User | None = None,
        invite_4: discord.User | None = None,
        invite_5: discord.User | None = None,
    ) -> None:
        await self.open_lobby(
            interaction,
            computers=computers,
            level=level,
            pace=pace,
            first=first,
            language=language,
            invited=(invite, invite_2, invite_3, invite_4, invite_5),
            house_rules={OPEN_LOG: open_log},
        )

    @app_commands.command(description=described("command-quartets-ask"))
    @app_commands.describe(player=described("option-asked"), color=described("option-color"))
    async def ask(self, interaction: discord.Interaction, player: str, color: str) -> None:
        reply = reply_to(interaction)

        def read(view: View) -> Ask:
            seats = find_seats(view.table, player, reply.say)
            named = brief_telling(view.table, reply.say)
            return text.read_ask(seats, color, view.game, named, _languages(view, reply.say))

        await self.make_move(reply, read)

    @ask.autocomplete("player")
    async def suggest_players(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        if (view := await self.view_to_suggest_from(interaction)) is None:
            return []
        shown = labels(view.table, await self.services.readers.language_for(interaction))
        return [
            Choice(name=f"{seat + 1}. {shown[seat]}", value=seat_token(seat))
            for seat, size in enumerate(view.game.hand_sizes)
            if size and seat != view.seat
            if plain(typed).lstrip("@") in plain(f"{seat + 1}. {shown[seat]}")
        ]

    @ask.autocomplete("color")
    async def suggest_colors(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        if (view := await self.view_to_suggest_from(interaction)) is None:
            return []
        say = await self.services.readers.language_for(interaction)
        return [
            Choice(
                name=say(
                    "quartets-color-suggestion",
                    card=text.card(color, say),
                    drawing=text.drawing_name(color, say),
                    count=view.game.hand[color],
                ),
                value=color.word,
            )
            for color in view.game.held
            if text.fits(color, typed, _languages(view, say))
        ]

    @app_commands.command(description=described("command-quartets-hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.show_secret(reply_to(interaction))

    @app_commands.command(description=described("command-quartets-table"))
    async def table(self, interaction: discord.Interaction) -> None:
        await self.show_table(reply_to(interaction))


def _languages(view: View, say: Language) -> list[Language]:
    return [say, language(view.table.language), language()]


def _ask_rows(view: View, style: ButtonStyle, say: Language) -> Rows:
    table, targets = view.table, view.game.targets

    def button(seat: int, label: str) -> Button:
        return Button(label, "open", (table.ref, view.move_number, seat), SEAT_BADGES[seat], style)

    def cut(seats: Sequence[int]) -> list[Button]:
        """A short name leaves more room for the long ones beside it."""
        for room in _NAME_ROOMS:
            brief = brief_labels(table, say, room)
            row = [button(seat, brief[seat]) for seat in seats]
            if len(targets) > 4:  # A plain number leaves room for two letters more.
                row = [replace(button(s, f"{s + 1} {brief[s]}"), emoji=None) for s in seats]
            if fits(row):
                break
        return row

    whole = labels(table, say)
    rows = in_two_lines(
        [button(seat, say("quartets-ask-button", name=whole[seat])) for seat in targets],
        [button(seat, whole[seat]) for seat in targets],
    )
    if all(map(fits, rows)):
        return rows
    return [cut(seats) for seats in (targets[: len(rows[0])], targets[len(rows[0]) :]) if seats]


def _play_button(view: View, ask: Ask, label: str, emoji: Emoji) -> Button:
    # The id holds a position in the hand, which tells nothing of the color.
    numbers = (view.table.ref, view.move_number, ask.target, view.game.held.index(ask.color))
    drawing = emoji.get(view.table.game, ask.color.word, text.SYMBOLS[ask.color])
    return Button(label, "play", numbers, drawing, ButtonStyle.primary)
