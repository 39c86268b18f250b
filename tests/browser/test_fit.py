"""A whole turn is on one phone screen. Nothing here scrolls."""

import random
from itertools import count

import pytest
from playwright.async_api import expect

from bot.demo import guild as guild_module
from bot.demo.guild import control_ids
from bot.demo.user import User, wait_for
from bot.games.registry import GAMES
from bot.puzzles import days, maker
from bot.text.language import language
from tests.browser.conftest import buttons
from tests.browser.phone import PHONE, Sights

LONG_NAMES = (
    "Alexandra Montgomery-Fitzwilliam",
    "Bartholomew Featherstonehaugh II",
    "Wilhelmina von Hohenzollern-Baum",
    "Maximiliano Fernández de Córdoba",
    "Александра Константинопольская Я",
    "Oluwadamilola Adebayo-Ogunbanjo",
)
LONGEST_LANGUAGES = ("de", "ru", "uk")
REFUSED = {
    "quartets": ("quartets ask", {"player": "1", "color": "red"}),
    "befour": ("befour place", {"square": "z9"}),
}
TABLE = ".table :is(.picture, .text p:has(span.mention))"
LATE_TURN = 2
"""From this turn on, the table and the panel tell a whole round."""
PATIENCE = 90_000
NEXT_TURN = """([name, played]) => {
  if (document.querySelector("[data-id^='ff:rematch:']")) return "end";
  if (document.querySelector(".table .text span.mention")?.textContent !== `@${name}`) return null;
  const opener = document.querySelector(".table [data-id^='ff:open:']")?.dataset.id;
  const position = opener?.split(":").slice(2, 4).join(":");
  return position !== played && position;
}"""
PRIVATE = "[...document.querySelectorAll('.private')].map((e) => e.innerHTML).join()"
ANSWERED = f"""([before, slow]) => {{
  const text = [...document.querySelectorAll(".private")].at(-1)?.querySelector(".text");
  const busy = document.querySelector("[aria-busy]") || !text || text.textContent.includes(slow);
  return !busy && {PRIVATE} !== before;
}}"""


@pytest.fixture
def device():
    return PHONE


@pytest.fixture(autouse=True)
def long_names(monkeypatch):
    monkeypatch.setattr(guild_module, "NAMES", LONG_NAMES)


class Phone:
    """The first member's."""

    def __init__(self, world, page, title, locale):
        guild = world.guild
        guild.backend.locales |= {member.id: locale for member in guild.members}
        self.world = world
        self.page = page
        self.user = User(guild, guild.members[0], guild.channels[0].id)
        self.sights = Sights(page, f"{title}-{locale}")
        self.panel = page.locator(".private").last
        self.random = random.Random(0)

    async def answer(self, step, doing):
        """Measures the private message that comes of doing this."""
        before = await self.page.evaluate(PRIVATE)
        await doing
        slow = language(self.user.locale)("reply-hold-on")
        await self.page.wait_for_function(ANSWERED, arg=[before, slow], timeout=PATIENCE)
        await self.sights.check(step, self.panel)

    async def tap(self, step, controls):
        """Taps any one of them where it is, without the scrolling that Playwright's tap does."""
        control = controls.nth(self.random.randrange(await controls.count()))
        custom_id = await control.get_attribute("data-id")
        await self.sights.check(f"{step}-button", control, photographed=False)
        await self.answer(step, control.dispatch_event("click", {"detail": 1}))
        return custom_id

    def find(self, action):
        messages = reversed(self.user.messages())
        return next(((m, ids[0]) for m in messages if (ids := control_ids(m, action))), None)

    async def deal(self, game):
        """A friendly game, since that has hints and one more line."""
        user, guild = self.user, self.user.guild
        await user.run(f"{game} start", first=user.member, language=user.locale)
        for action in ("options", "friendly"):
            await user.tap(*await wait_for(lambda a=action: self.find(a)))
        for member in guild.members[1 : GAMES[game].max_seats]:
            await User(guild, member, user.channel_id).tap(*self.find("join"))
        await user.tap(*self.find("begin"))
        await wait_for(lambda: self.find("open"), 30)
        for message in user.messages():
            if message.is_ephemeral:
                user.remove(message)
        self.world.version += 1
        await expect(self.page.locator(".private")).to_have_count(0)

    async def take_turn(self, position, *, hint):
        def in_panel(action):
            return self.panel.locator(f"[data-id^='ff:{action}:{position}:']")

        if not await in_panel("open").or_(in_panel("play")).count():
            await self.sights.check("on-turn", self.page.locator(TABLE))
            first = "hint" if hint else "open"
            await self.tap(first, self.page.locator(f".table [data-id^='ff:{first}:']"))
        elif hint:
            await self.answer("hint", self.user.tap(*self.find("hint")))
        if not await in_panel("play").count():
            await self.tap("open", in_panel("open"))
        return await self.tap("played", in_panel("play"))

    async def be_refused(self, game, stale):
        """By a button of an earlier turn, and then by a typed move."""
        await self.answer("stale", self.user.tap(self.user.messages()[-1], stale))
        command, values = REFUSED[game]
        await self.answer("typed", self.user.run(command, **values))
        await expect(self.page.locator(".private")).to_have_count(1)


async def open_phone(demo, page, title, locale):
    phone = Phone(demo[0], page, title, locale)
    await page.get_by_role("button", name="Just look around").click()
    return phone


@pytest.mark.parametrize("locale", LONGEST_LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_of_six_long_names_is_played_out_without_scrolling(demo, page, game, locale):
    phone, players = await open_phone(demo, page, game, locale), demo[0].players
    await phone.deal(game)
    others, position, played = set(players.automatic), None, []
    for turn in count():
        found = await page.wait_for_function(
            NEXT_TURN, arg=[LONG_NAMES[0], position], timeout=PATIENCE
        )
        if (position := await found.json_value()) == "end":
            break
        # The others wait while the screen is measured.
        players.automatic = set()
        if turn == LATE_TURN + 1:
            await phone.be_refused(game, played[0])
        played.append(await phone.take_turn(position, hint=turn in (0, LATE_TURN)))
        await expect(page.locator(f".table [data-id^='ff:open:{position}:']")).to_have_count(0)
        if await buttons(phone.panel, "open").or_(buttons(page, "rematch")).count() == 0:
            await phone.sights.check("between", page.locator(TABLE))
        players.automatic = others
    assert len(played) > 1
    await phone.sights.check("end", buttons(page, "rematch"))
    phone.sights.assert_all_fitted()


@pytest.fixture(params=[0, 6], ids=["monday", "sunday"])
def weekday(request, monkeypatch):
    monkeypatch.setattr(days, "grade_of", lambda _: request.param)
    monkeypatch.setattr(maker, "Random", lambda _: random.Random(0))


@pytest.mark.parametrize("locale", LONGEST_LANGUAGES)
async def test_every_screen_of_a_puzzle_fits(weekday, demo, page, locale):
    phone = await open_phone(demo, page, "puzzle", locale)

    async def play_out(game):
        await phone.tap(f"{game}-rules", buttons(page, "puzzlerules"))
        while await buttons(page, "narrow").or_(buttons(page, "puzzle")).count():
            for action in ("try", "narrow", "puzzle"):
                if await buttons(page, action).count():
                    break
            await phone.tap(f"{game}-{action}", buttons(page, action))

    def plain(action):
        return page.locator(f"[data-id='ff:{action}']")

    await phone.answer("daily", phone.user.run("daily"))
    for index, game in enumerate(GAMES):
        await phone.tap(game, buttons(page, "puzzle").nth(index))
        await play_out(game)
        await phone.tap("extras", plain("extras"))
        await phone.tap(f"another-{game}", page.locator(f"button[data-id='ff:another:{index}']"))
        await play_out(f"another-{game}")
        await phone.tap("daily", plain("daily"))
    await phone.tap("older", plain("older"))
    phone.sights.assert_all_fitted()
