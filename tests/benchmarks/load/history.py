"""Whether answers slow down as stored games pile up."""

import time
from random import Random
from statistics import median

from bot.games.registry import GAMES
from tests.benchmarks.load import seeding
from tests.benchmarks.load.copying import add_players, multiply
from tests.benchmarks.load.figures import Figure, ms

SERVERS, PLAYERS, ORIGINALS = 100, 100, 1000
FIRST_CHANNEL = 1 << 60  # The copies expect the servers' channels to be numbered in a row.
SAMPLES = 150
CROWDED = 10_000
FACTOR = 1.5


async def history(run):
    """Stored games, in 100 servers of 100 players, so each player has ten times the history too"""
    async with run.stage(guilds=SERVERS) as small, run.stage(guilds=SERVERS) as large:
        stages, people, launches = (small, large), {}, {}
        for stage, copies in zip(stages, (1, 10), strict=True):
            people[stage] = await _seed(stage, run.scaled(ORIGINALS))
            multiply(stage, copies)
            launched = time.monotonic()
            await run.start(stage)
            launches[stage] = time.monotonic() - launched
        few, many = (stage.rows("SELECT count(*) FROM games")[0][0] for stage in stages)
        size = large.database.stat().st_size
        yield Figure("games", f"{many:,}", f"{few:,}")
        yield Figure("database", f"{size / 1e6:,.0f} MB", f"{size / many:,.0f} bytes a game")
        yield Figure("from launch to connecting", *(f"{launches[s]:.1f} s" for s in (large, small)))

        for name, act in (
            ("standings", _command("standings", game="quartets")),
            ("profile", _command("profile")),
            ("history", _command("history")),
            ("a move", _move),
            ("a game's last move", _last_move),
        ):
            took = {stage: [] for stage in stages}
            # In turns, so that both meet the same noise.
            for number in range(SAMPLES):
                for stage in stages:
                    pair = [people[stage][(number + seat) % PLAYERS] for seat in (0, 1)]
                    party = await stage.party("befour", pair, guild=number % SERVERS)
                    took[stage].append(await act(party))
            slow, fast = median(took[large]), median(took[small])
            measured = f"{ms(slow)}, {slow / fast:.2f} times"
            yield Figure(
                f"{name}, median", measured, ms(fast), f"{FACTOR} times", slow <= fast * FACTOR
            )

        standings = _command("standings", game="quartets")
        party = await large.party("befour", people[large])
        usual = median([await standings(party) for _ in range(20)])
        add_players(large, CROWDED // PLAYERS)
        crowded = median([await standings(party) for _ in range(20)])
        yield Figure(
            f"standings of {CROWDED:,} players", ms(crowded), f"{ms(usual)}, {PLAYERS} players"
        )


def _command(name, **options):
    async def act(party):
        interaction = await party.discord.command(party.people[0], party.channel, name, **options)
        assert await interaction.answered()
        return interaction.answered_at - interaction.sent_at

    return act


async def _move(party):
    await party.start()
    choice = await party.choose_by_taps()
    interaction = await party.send(choice)
    return (await party.shown(choice)).message.changed_at - interaction.sent_at


async def _last_move(party):
    await party.start()
    return await _command("befour leave")(party)


async def _seed(stage, count):
    """One server's games, which `multiply` then copies."""
    rng = Random(0)
    people = [stage.discord.add_user() for _ in range(PLAYERS)]
    channel, *_ = [
        stage.discord.add_channel(guild, id=FIRST_CHANNEL + number)
        for number, guild in enumerate(stage.discord.guilds)
    ]
    endings = [
        seeding.whole_game(game.key, seats, rng)[-1]
        for game in GAMES.values()
        for seats in range(game.min_seats, game.max_seats + 1)
        for _ in range(8)
    ]
    async with seeding.opened(stage.database) as store:
        for _ in range(count):
            ending = rng.choice(endings)
            seated = rng.sample(people, len(ending.table.seats))
            await seeding.store_game(store, ending, channel, seated)
    return people
