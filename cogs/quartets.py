"""`/quartets`, and how Color Quartets looks in Discord."""

import re
from collections.abc import Sequence
from types import MappingProxyType

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.games.quartets import text as words
from bot.games.quartets.computer import review
from bot.games.quartets.game import OPEN_LOG, QUARTETS
from bot.games.quartets.picture import pictures as picture
from bot.games.quartets.rules import COLORS, MAX_SEATS, Ask, Color
from bot.games.quartets.view import QuartetsView
from bot.tables.names import fold
from bot.tables.refusals import Refusal, RefusedError, refused
from bot.tables.scene import Retelling, Scene
from bot.tables.seat_finder import find_seats, seat_token
from bot.tables.thinker import Thinker
from cogs.kit.controls import Button, Rows, rows_of
from cogs.kit.emoji import Emoji
from cogs.kit.posts import Post
from cogs.table.commands import START_CHOICES, START_OPTIONS, GameCommands
from cogs.table.face import SEAT_BADGES, Face

RULES = """\
Collect all four cards of a color. Most sets of four wins!
1. On your turn, pick a player and ask for a color that you hold.
2. If they have any, you get them all, and you ask again.
3. If not, you draw a card. If it's the color you asked for, ask again. Otherwise your turn ends.
4. Four of a color go down on the table. The game ends when all eight are down.
-# Listen to what others ask for: it tells you what they hold. For 3 to 6 players, from age 5."""
NO_SUCH_PLAYER = "I can't tell who that is. You can ask {targets}."
SEVERAL_PLAYERS = "More than one player fits that name. Use a seat number: {targets}."
ASKED_SELF = "You can't ask yourself. You can ask {targets}."
EMPTY_HANDED = "{name} has no cards. You can ask {targets}."
NO_SUCH_COLOR = "I don't know that color. You can ask for {colors}."
COLOR_NOT_HELD = "You can only ask for a color that you hold: {colors}."
NOTHING_MISSED = "Well played! I found no moment where what you knew offered a better ask."


class QuartetsFace(Face):
    game = QUARTETS
    table_command = "table"
    secret_command = "hand"
    secret_emoji = "🃏"
    pitch = "Ask for colors, remember who has what, and collect sets of four."
    rules = RULES
    coaching = (
        "Collect all four cards of a color. Tap a player, then a color that you hold. "
        "If they have it, you get it and go again. **Hint** suggests a move."
    )
    house_rules = MappingProxyType({OPEN_LOG: "open log. **Log** shows every ask so far."})

    draw_table = staticmethod(picture.table)
    draw_replay = staticmethod(picture.replay)
    draw_secret = staticmethod(picture.hand)
    draw_rules = staticmethod(picture.rules)
    draw_banner = staticmethod(picture.banner)
    draw_emoji = staticmethod(picture.emoji)

    def keeps_log(self, scene: Scene) -> bool:
        return OPEN_LOG in scene.table.house_rules

    def latest_round(self, scene: Scene, names: Sequence[str]) -> list[str]:
        return words.tell(words.latest_round(scene.view), names)

    def prompt(self, scene: Scene) -> str:
        return "who will you ask?"

    def openers(self, scene: Scene) -> Rows:
        here = (scene.table.id, scene.move_number)
        buttons = [
            Button(
                f"Ask {scene.labels[seat]}",
                "open",
                (*here, seat),
                SEAT_BADGES[seat],
                ButtonStyle.primary,
            )
            for seat in scene.view.targets
        ]
        return rows_of(buttons, 2)

    def picker(self, scene: Scene, opened: int, emoji: Emoji) -> Post:
        view: QuartetsView = scene.view
        _check_target(scene, opened)
        buttons = [
            _button(scene, Ask(opened, color), f"{color.word.title()} ({view.hand[color]})", emoji)
            for color in view.held
        ]
        text = f"Ask {SEAT_BADGES[opened]} **{scene.names[opened]}** for which of your colors?"
        return Post(text, rows=rows_of(buttons, 2))

    def move_button(self, scene: Scene, move: Ask, emoji: Emoji) -> Button:
        return _button(scene, move, f"Ask {scene.labels[move.target]} for {move.color.word}", emoji)

    def tapped_move(self, scene: Scene, numbers: Sequence[int]) -> Ask:
        target, position = numbers
        if position >= len(scene.view.held):
            raise refused(scene.table, Refusal.STALE)
        return Ask(_check_target(scene, target), scene.view.held[position])

    def secret(self, scene: Scene) -> str:
        return f"Your hand: {words.cards(scene.view.hand)}."

    def showdown(self, scene: Scene, seat: int) -> str:
        laid, hand = scene.view.quartets[seat], scene.view.all_hands[seat]
        told = f"{len(laid)} {'quartet' if len(laid) == 1 else 'quartets'}"
        if laid:
            told += f" {''.join(words.SYMBOLS[color] for color in laid)}"
        return f"{told}, holding {words.cards(hand)}" if any(hand) else told

    async def review(self, game: Retelling, user_id: int, thinker: Thinker) -> Post:
        scene = game.ending
        if (seat := scene.table.seat_of(user_id)) is None:
            raise refused(scene.table, Refusal.NOT_IN_THAT_GAME)
        moments = await thinker.ponder(review.review, *game.choices(seat), scene.names)
        told = "\n".join(f"- {moment}" for moment in moments) or NOTHING_MISSED
        return Post(f"**Your review**\n{told}\n-# Judged only by what you could know at the time.")


@app_commands.guild_only()
class Quartets(GameCommands, name="quartets", description="Color Quartets: collect fours"):
    face = QuartetsFace()

    @app_commands.command(description="Open a game of Color Quartets in this channel")
    @app_commands.describe(**START_OPTIONS, open_log="House rule: every past ask stays viewable")
    @app_commands.choices(**START_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        computers: app_commands.Range[int, 0, MAX_SEATS - 1] = 0,
        level: str | None = None,
        pace: str | None = None,
        first: discord.User | None = None,
        open_log: bool = False,
    ) -> None:
        await self.open_lobby(interaction, computers, level, pace, first, open_log=open_log)

    @app_commands.command(description="Ask a player for a color that you hold")
    @app_commands.describe(player="Who to ask", color="A color in your hand")
    async def ask(self, interaction: discord.Interaction, player: str, color: str) -> None:
        await self.make_move(
            interaction, lambda s: Ask(_read_target(s, player), _read_color(s, color))
        )

    @ask.autocomplete("player")
    async def suggest_players(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        if (scene := await self.scene_to_suggest_from(interaction)) is None:
            return []
        return [
            Choice(name=f"{seat + 1}. {scene.labels[seat]}", value=seat_token(seat))
            for seat in _targets(scene)
            if fold(typed).lstrip("@") in fold(f"{seat + 1}. {scene.labels[seat]}")
        ]

    @ask.autocomplete("color")
    async def suggest_colors(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        if (scene := await self.scene_to_suggest_from(interaction)) is None:
            return []
        named = {color: f"{words.card(color)} {words.DRAWINGS[color]}" for color in scene.view.held}
        return [
            Choice(name=f"{name} (you hold {scene.view.hand[color]})", value=color.word)
            for color, name in named.items()
            if fold(typed) in name
        ]

    @app_commands.command(description="See your cards. Nobody else will")
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.show_secret(interaction)

    @app_commands.command(description="Bring the table to the bottom of the channel")
    async def table(self, interaction: discord.Interaction) -> None:
        await self.show_table(interaction)


def _button(scene: Scene, ask: Ask, label: str, emoji: Emoji) -> Button:
    # The id holds a position in the hand, which tells nothing of the color.
    numbers = (scene.table.id, scene.move_number, ask.target, scene.view.held.index(ask.color))
    drawing = emoji.get(QUARTETS.key, ask.color.word, words.SYMBOLS[ask.color])
    return Button(label, "play", numbers, drawing)


def _targets(scene: Scene) -> list[int]:
    view: QuartetsView = scene.view
    return [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]


def _refusal(scene: Scene, sentence: str, **details: str) -> RefusedError:
    return RefusedError(
        sentence,
        targets=" or ".join(f"{SEAT_BADGES[seat]} {scene.names[seat]}" for seat in _targets(scene)),
        colors=" or ".join(map(words.card, scene.view.held)),
        **details,
    )


def _check_target(scene: Scene, seat: int) -> int:
    if seat == scene.view.seat:
        raise _refusal(scene, ASKED_SELF)
    if seat >= len(scene.names):
        raise _refusal(scene, NO_SUCH_PLAYER)
    if not scene.view.hand_sizes[seat]:
        raise _refusal(scene, EMPTY_HANDED, name=scene.names[seat])
    return seat


def _read_target(scene: Scene, typed: str) -> int:
    seats = find_seats(scene.table, typed)
    if len(seats) > 1:
        seats = [seat for seat in seats if seat != scene.view.seat]
    if len(seats) != 1:
        raise _refusal(scene, SEVERAL_PLAYERS if seats else NO_SUCH_PLAYER)
    return _check_target(scene, seats[0])


def _read_color(scene: Scene, typed: str) -> Color:
    """By its name, its drawing's name or its emoji."""
    said = {word.removesuffix("s") for word in re.findall(r"[a-z]+|\S", fold(typed))}
    named = [
        color
        for color in COLORS
        if said & {color.word, words.DRAWINGS[color].removesuffix("s"), words.SYMBOLS[color]}
    ]
    if len(named) != 1:
        raise _refusal(scene, NO_SUCH_COLOR)
    if not scene.view.hand[named[0]]:
        raise _refusal(scene, COLOR_NOT_HELD)
    return named[0]
