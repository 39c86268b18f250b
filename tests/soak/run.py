"""The soak from end to end. The seed fixes every choice but the deals and the timing."""

import asyncio
from dataclasses import dataclass
from random import Random

from bot.games.registry import GAMES
from tests.rigs.loopback.interactions import DEADLINE
from tests.rigs.loopback.stage import Stage
from tests.rigs.loopback.waiting import until
from tests.soak import audit
from tests.soak.gremlin import Gremlin
from tests.soak.players import Session

PEOPLE = 240
LONGEST_RUN = 3600


@dataclass
class Report:
    figures: dict
    faults: list


async def soak(folder, *, seed, games, kills, tables=24, longest_life=8, on_game=lambda: None):
    """Plays until there have been that many games and that many kills."""
    async with Stage.set_up(folder) as stage:
        gremlin = Gremlin(stage, Random(f"{seed} gremlin"), longest_life)
        people = [stage.discord.add_user(dms_closed=n % 8 == 0) for n in range(PEOPLE)]
        sessions = []
        begun = 0

        async def keep_playing():
            nonlocal begun
            while begun < games or gremlin.kills < kills:
                begun += 1
                session = await _session(stage, gremlin, people, Random(f"{seed} {begun}"))
                sessions.append(session)
                await session.play()
                on_game()

        async with asyncio.timeout(LONGEST_RUN), asyncio.TaskGroup() as group:
            group.create_task(gremlin.rampage())
            playing = [group.create_task(keep_playing()) for _ in range(tables)]
            await asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED)
            gremlin.calm_down()
        return await _report(stage, gremlin, sessions)


async def _session(stage, gremlin, people, rng):
    game = rng.choice(list(GAMES.values()))
    seats = rng.randint(game.min_seats, game.max_seats)
    computers = rng.randrange(seats) if rng.random() < 0.3 else 0
    guild = rng.randrange(len(stage.discord.guilds))
    party = await stage.party(game.key, rng.sample(people, seats - computers), guild=guild)
    party.rng = rng
    return Session(
        party,
        gremlin,
        computers=computers,
        level=rng.choices(("easy", "medium", "hard"), (9, 9, 2))[0],
        leaves_at=rng.randrange(30) if rng.random() < 0.1 else float("inf"),
    )


async def _report(stage, gremlin, sessions):
    faults = []
    try:
        await until(stage.is_settled, 90)
    except TimeoutError:
        faults.append("a table or a DM never caught up")
    interactions = stage.discord.interactions.values()
    await asyncio.gather(*(each.answered() for each in interactions if each.answer is None))
    if await stage.bot.stop():
        faults.append("the bot did not stop cleanly")
    ignored, cut_short = audit.unanswered(stage, gremlin.lives)
    faults += [f"not answered in {DEADLINE:.0f} s: {interaction}" for interaction in ignored]
    faults += [fault for session in sessions for fault in audit.game(stage, session)]
    faults += [*audit.results(stage), *audit.doubled_dms(stage), *stage.complaints()]
    neglected, orphaned = audit.outdated_dms(stage, sessions)
    faults += [f"a DM never caught up: {dm}" for dm in neglected]
    figures = {
        "games": len(sessions),
        "moves": stage.rows("SELECT sum(json_array_length(moves)) FROM games")[0][0],
        "kills": gremlin.kills,
        "gateway drops": gremlin.drops,
        "failed requests": gremlin.failed_requests,
        "DMs refused": stage.discord.rest.statuses[403],
        "doubled clicks": sum(session.doubled for session in sessions),
        "stale clicks": sum(session.stale for session in sessions),
        "interactions": len(interactions),
        "unanswered because of a kill": len(cut_short),
        "DMs orphaned by a kill": len(orphaned),
        "old tables left in channels": sum(len(session.party.tables[:-1]) for session in sessions),
    }
    return Report(figures, faults)
