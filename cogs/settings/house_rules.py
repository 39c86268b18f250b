"""The screen of `/settings` for the server's default house rules."""

from bot.games.registry import GAMES
from bot.messages.controls import Button
from bot.messages.posts import Post, small
from bot.store.servers import ServerSettings
from bot.text.language import Language

RULES = [(key, rule) for key, game in GAMES.items() for rule in sorted(game.house_rules)]


def terms(server: ServerSettings, say: Language) -> list[str]:
    """Only what the server has turned on."""
    return [
        say(f"{game}-default-{rule}-on", title=say(f"{game}-title"))
        for game, rule in RULES
        if rule in server.rules_of(game)
    ]


def screen(server: ServerSettings, say: Language) -> Post:
    lines, buttons = [], []
    for index, (game, rule) in enumerate(RULES):
        is_on = rule in server.rules_of(game)
        state = f"{game}-default-{rule}-{'on' if is_on else 'off'}"
        lines += [say(state, title=say(f"{game}-title"))]
        lines += [small(say(f"{game}-option-{rule}"))]
        label = say(f"{game}-{'drop' if is_on else 'use'}-{rule}")
        buttons.append(Button(label, "defaultrule", (index, not is_on)))
    back = Button(say("threads-back-button"), "serversettings")
    return Post("\n".join((*lines, say("default-rules-about"))), rows=[buttons, [back]])
