"""The soak from end to end. The seed fixes every choice but the deals and the timing."""

import asyncio
import math
from dataclasses import dataclass
from random import Random

from bot.games.registry import GAMES
from tests.rigs.loopback.interactions import DEADLINE
from tests.rigs.loopback.sights import Sight, is_ping
from tests.rigs.loopback.stage import Stage
from tests.rigs.loopback.waiting import until
from tests.soak import audit, tournaments
from tests.soak.gremlin import Gremlin
from tests.soak.leagues import League
from tests.soak.players import Session
from tests.soak.weekly import Series

PEOPLE, GUILDS = 240, 6
LOCALES = ("en-US", "en-US", "de", "ja", "ru", "pt-BR")
LONGEST_RUN = 3600
LONGEST_LIFE = 12
"""Seconds for each kill, on average, in a run that has too many for the hour."""


@dataclass
class Report:
    figures: dict
    faults: list


async def soak(folder, *, seed, games, kills, tables=24, mean_life=300, on_game=lambda: None):
    """Plays until there have been that many games and that many kills."""
    async with Stage.set_up(folder, guilds=GUILDS, skippable=True) as stage:
        gremlin = Gremlin(stage, Random(f"{seed} gremlin"), mean_life)
        people = [
            stage.discord.add_user(dms_closed=n % 8 == 0, locale=LOCALES[n % len(LOCALES)])
            for n in range(PEOPLE)
        ]
        sessions, nights, leagues = [], [], []
        series = Series(stage, gremlin, people, Random(f"{seed} weekly"), sessions)
        begun = 0

        async def keep_playing():
            nonlocal begun
            while begun < games or gremlin.counts["kills"] < kills:
                begun += 1
                session = await _session(stage, gremlin, people, Random(f"{seed} {begun}"))
                sessions.append(session)
                gremlin.mishaps.channels.append(session.party.channel)
                await session.play()
                gremlin.mishaps.channels.remove(session.party.channel)
                on_game()

        async def keep_holding_tournaments():
            while not nights or begun < games or gremlin.counts["kills"] < kills:
                rng = Random(f"{seed} tournament {len(nights)}")
                nights.append(tournaments.Event(stage, gremlin, people, rng, sessions, tables))
                await nights[-1].hold()

        async def keep_holding_leagues():
            while not leagues or begun < games or gremlin.counts["kills"] < kills:
                rng = Random(f"{seed} league {len(leagues)}")
                leagues.append(League(stage, gremlin, people, rng, sessions, tables // 2))
                await leagues[-1].hold()

        async with (
            asyncio.timeout(max(LONGEST_RUN, kills * LONGEST_LIFE)),
            asyncio.TaskGroup() as group,
        ):
            group.create_task(gremlin.rampage())
            group.create_task(keep_holding_tournaments())
            group.create_task(keep_holding_leagues())
            group.create_task(series.hold(lambda: begun < games or gremlin.counts["kills"] < kills))
            playing = [group.create_task(keep_playing()) for _ in range(tables)]
            await asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED)
            gremlin.calm_down()
        return await _report(stage, gremlin, sessions, nights + leagues, series)


async def _session(stage, gremlin, people, rng):
    game = rng.choice(list(GAMES.values()))
    seats = rng.randint(game.min_seats, game.max_seats)
    computers = rng.randrange(seats) if rng.random() < 0.3 else 0
    pace, guild, where = rng.choice(("live", "relaxed")), rng.randrange(GUILDS), rng.random()
    if where < 0.05:
        # Nothing puts a DM out of reach, so its turn must outlast the time that a blackout skips.
        party, computers, pace = stage.alone(game.key), seats - 1, "relaxed"
    else:
        parent = stage.discord.add_channel(stage.discord.guilds[guild]) if where < 0.35 else None
        seated = rng.sample(people, seats - computers)
        party = await stage.party(game.key, seated, guild=guild, parent=parent)
    party.rng = rng
    return Session(
        party,
        gremlin,
        leaves_at=rng.randrange(30) if rng.random() < 0.1 else math.inf,
        computers=computers,
        level=rng.choices(("easy", "medium", "hard"), (9, 9, 2))[0],
        pace=pace,
    )


def _is_for_secrets(channel):
    return channel.recipient and not any(map(Sight.of, channel.posts))


async def _report(stage, gremlin, sessions, nights, series):
    faults = []
    try:
        await until(stage.is_settled, 90)
    except TimeoutError:
        faults.append(f"these never caught up: {stage.unsettled()[:5]}")
    interactions = stage.discord.interactions.values()
    await asyncio.gather(*(each.answered() for each in interactions if each.answer is None))
    if await stage.bot.stop():
        faults.append("the bot did not stop cleanly")
    ignored, cut_short = audit.unanswered(stage, gremlin)
    faults += [f"not answered in {DEADLINE:.0f} s: {interaction}" for interaction in ignored]
    faults += [fault for session in sessions for fault in audit.game(stage, session)]
    faults += [*audit.results(stage), *audit.turns(stage, sessions), *stage.complaints()]
    faults += [fault for night in nights for fault in night.audit()]
    faults += series.audit()
    left_behind = {
        "old tables left behind": [*audit.old_tables(stage)],
        "pings left behind": [*audit.old_pings(stage)],
        "stale DMs": [*audit.stale_dms(stage)],
    }
    faults += [*audit.tables(stage), *(fault for kind in left_behind.values() for fault in kind)]
    channels = stage.discord.channels.values()
    figures = {
        "games": stage.rows("SELECT count(*) FROM games")[0][0],
        "moves": stage.rows("SELECT sum(json_array_length(moves)) FROM games")[0][0],
        "tournaments": len(nights),
        "of which leagues": stage.rows("SELECT count(days) FROM tournaments")[0][0],
        "weekly nights": series.held,
        "games in tournaments": stage.rows("SELECT count(booking) FROM games")[0][0],
        "pings": sum(is_ping(post) for channel in channels for post in channel.posts),
        "DMs": sum(len(channel.posts) for channel in channels if _is_for_secrets(channel)),
        **dict(sorted(gremlin.counts.items())),
        "interactions": len(interactions),
        "unanswered, as the bot was down": len(cut_short),
        "public secrets": sum("holds a secret" in it for it in stage.discord.rest.violations),
        **{name: len(found) for name, found in left_behind.items()},
    }
    return Report(figures, faults)
