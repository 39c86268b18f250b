"""`/befour`, and how BeFOUR You Know looks in Discord."""

import asyncio
from collections.abc import Sequence
from types import MappingProxyType

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.games.base import MalformedError
from bot.games.befour import text as words
from bot.games.befour.board import COLUMNS, SIDE, SQUARES, count_threes, read_square, square_name
from bot.games.befour.computer import review
from bot.games.befour.game import BEFOUR, TIEBREAK
from bot.games.befour.picture import pictures as picture
from bot.games.befour.rules import MAX_SEATS
from bot.games.befour.view import BefourView
from bot.tables.names import fold
from bot.tables.refusals import RefusedError
from bot.tables.scene import Retelling, Scene
from bot.tables.thinker import Thinker
from cogs.kit.controls import Button, Rows, rows_of
from cogs.kit.emoji import Emoji
from cogs.kit.posts import Post
from cogs.table.commands import START_CHOICES, START_OPTIONS, GameCommands
from cogs.table.face import Face

RULES = """\
You have a secret color. Get four of it in a row, and don't let anyone guess which it is!
1. On your turn, a token is drawn from the bag. It may be any color.
2. Put it on any empty square: to build your row, to spoil another, or to bluff.
3. A 🌈 wild counts as every color.
4. Four in a row (across, down or diagonal) wins for that color's owner, whoever finished it.
-# If no row can be made any more, it's a draw. For 2 to 4 players, from age 7."""
NO_SUCH_SQUARE = "A square is a column from a to h and a row from 1 to 8, like `{free}`."
SQUARE_TAKEN = "{square} is taken. Pick an empty square, like `{free}`."
SUGGESTIONS = 25


class BefourFace(Face):
    game = BEFOUR
    table_command = "board"
    secret_command = "color"
    secret_emoji = "🤫"
    pitch = "Four in a row, but nobody knows which color is yours."
    rules = RULES
    coaching = (
        "Tap **My color** to see your secret color. You win with four of it in a row, so put "
        "your tokens together and the others apart. **Hint** suggests a move."
    )
    house_rules = MappingProxyType(
        {TIEBREAK: "tiebreak. Instead of a draw, the most lines of three wins."}
    )

    draw_table = staticmethod(picture.board)
    draw_replay = staticmethod(picture.replay)
    draw_secret = staticmethod(picture.secret)
    draw_rules = staticmethod(picture.rules)
    draw_banner = staticmethod(picture.banner)
    draw_emoji = staticmethod(picture.emoji)

    def latest_round(self, scene: Scene, names: Sequence[str]) -> list[str]:
        view: BefourView = scene.view
        told = words.tell(view, names, latest=view.seats - 1)
        return told + words.close(view, scene.winners or ())

    def prompt(self, scene: Scene) -> str:
        return f"you drew {words.token(scene.view.token)}. Which column?"

    def openers(self, scene: Scene) -> Rows:
        here = (scene.table.id, scene.move_number)
        buttons = [
            Button(COLUMNS[column], "open", (*here, column), style=ButtonStyle.primary)
            for column in sorted({square % SIDE for square in scene.view.free_squares})
        ]
        return rows_of(buttons, 4)

    def picker(self, scene: Scene, opened: int, emoji: Emoji) -> Post:
        view: BefourView = scene.view
        assert view.token is not None
        assert view.color is not None
        buttons = [
            Button(square_name(square), "play", (scene.table.id, scene.move_number, square))
            for square in view.free_squares
            if square % SIDE == opened
        ]
        text = f"Put {words.token(view.token)} on which square?\n-# {self.secret(scene)}"
        return Post(text, rows=rows_of(buttons, 4))

    def move_button(self, scene: Scene, move: int, emoji: Emoji) -> Button:
        token = scene.view.token
        drawing = emoji.get(BEFOUR.key, token.word, words.SYMBOLS[token])
        numbers = (scene.table.id, scene.move_number, move)
        return Button(f"Put it on {square_name(move)}", "play", numbers, drawing)

    def tapped_move(self, scene: Scene, numbers: Sequence[int]) -> int:
        return _check_free(scene.view, numbers[0])

    def secret(self, scene: Scene) -> str:
        return f"Your secret color is {words.token(scene.view.color)}."

    def showdown(self, scene: Scene, seat: int) -> str:
        color = scene.view.all_colors[seat]
        if not scene.view.tiebreak:
            return words.token(color)
        threes = count_threes(scene.view.board, color)
        return f"{words.token(color)}, {threes} {'line' if threes == 1 else 'lines'} of three"

    async def review(self, game: Retelling, user_id: int, thinker: Thinker) -> Post:
        scene = game.ending
        found = await thinker.ponder(review.review, scene.view)
        chart = await asyncio.to_thread(
            picture.guessability, found.curves, scene.view, scene.plates, found.best_bluffer
        )
        lines = ["**How easy was each color to guess?**"]
        if found.best_bluffer is not None:
            lines.append(f"🎭 **{scene.names[found.best_bluffer]}** bluffed best.")
        lines.append("-# Judged only by what an onlooker could see. A blind guess is right 1 in 4.")
        return Post("\n".join(lines), [chart])


@app_commands.guild_only()
class Befour(GameCommands, name="befour", description="BeFOUR You Know: a secret four in a row"):
    face = BefourFace()

    @app_commands.command(description="Open a game of BeFOUR You Know in this channel")
    @app_commands.describe(
        **START_OPTIONS, tiebreak="House rule: instead of a draw, the most lines of three wins"
    )
    @app_commands.choices(**START_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        computers: app_commands.Range[int, 0, MAX_SEATS - 1] = 0,
        level: str | None = None,
        pace: str | None = None,
        first: discord.User | None = None,
        tiebreak: bool = False,
    ) -> None:
        await self.open_lobby(interaction, computers, level, pace, first, tiebreak=tiebreak)

    @app_commands.command(description="Put the drawn token on an empty square")
    @app_commands.describe(square="A column and a row, like d4")
    async def place(self, interaction: discord.Interaction, square: str) -> None:
        await self.make_move(interaction, lambda scene: _read_free(scene.view, square))

    @place.autocomplete("square")
    async def suggest_squares(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        if (scene := await self.scene_to_suggest_from(interaction)) is None:
            return []
        marks = set(fold(typed).replace(" ", ""))
        fitting = [s for s in _from_the_middle(scene.view) if marks <= set(square_name(s))]
        return [Choice(name=n, value=n) for n in sorted(map(square_name, fitting[:SUGGESTIONS]))]

    @app_commands.command(description="See your secret color. Nobody else will")
    async def color(self, interaction: discord.Interaction) -> None:
        await self.show_secret(interaction)

    @app_commands.command(description="Bring the board to the bottom of the channel")
    async def board(self, interaction: discord.Interaction) -> None:
        await self.show_table(interaction)


def _from_the_middle(view: BefourView) -> list[int]:
    middle = (SIDE - 1) / 2
    return sorted(view.free_squares, key=lambda s: abs(s // SIDE - middle) + abs(s % SIDE - middle))


def _read_free(view: BefourView, typed: str) -> int:
    try:
        return _check_free(view, read_square(typed))
    except MalformedError:
        raise RefusedError(NO_SUCH_SQUARE, free=square_name(_from_the_middle(view)[0])) from None


def _check_free(view: BefourView, square: int) -> int:
    if square in view.free_squares:
        return square
    free = square_name(_from_the_middle(view)[0])
    if square not in SQUARES:
        raise RefusedError(NO_SUCH_SQUARE, free=free)
    raise RefusedError(SQUARE_TAKEN, square=square_name(square), free=free)
