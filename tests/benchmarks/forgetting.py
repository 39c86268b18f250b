"""How long `/forget-me`, its VACUUM and a backup take, and how long a move waits meanwhile."""

import argparse
import asyncio
import tempfile
import time
from contextlib import closing, nullcontext
from pathlib import Path

from bot.cli.daily_backups import DailyBackups
from bot.runtime.clock import Clock
from bot.store import files, people
from bot.store.copies import Copies
from bot.store.database import Database
from bot.store.vacuum import Vacuum
from tests.rigs.rows import insert

FIRST_USER, USERS = 1 << 60, 10_000
MOVE = "UPDATE games SET version = version + 1 WHERE id = ?"


def fill(path, games):
    """Made-up rows of a real game's size."""
    files.prepare(path)
    with closing(files.connect(path)) as connection, connection:
        connection.execute("BEGIN")
        for game_id in range(games):
            insert(connection, "games", id=game_id, phase="finished", moves="m" * 1700)
            for seat in range(4):
                user_id = FIRST_USER + (game_id * 4 + seat) * 7919 % USERS
                insert(connection, "seats", game_id=game_id, seat=seat, user_id=user_id)
    print(f"{games:,} games, {path.stat().st_size / 1e6:,.0f} MB")


async def while_moving(database, name, work):
    started, waits, working = time.perf_counter(), [], asyncio.create_task(work)
    while not working.done():
        await asyncio.wait([working], timeout=0.01)
        asked = time.perf_counter()
        await database.write_row(MOVE, (len(waits),))
        waits.append(time.perf_counter() - asked)
    await working
    took = time.perf_counter() - started
    print(f"{name}: {took:.2f} s; {len(waits)} moves, the slowest {max(waits) * 1000:.0f} ms")


async def back_up(path):
    daily = DailyBackups(Copies(path), Clock())
    async with daily.running():
        while not daily.newest:
            assert not daily.failing
            await asyncio.sleep(0.01)


async def main(games):
    with tempfile.TemporaryDirectory() as folder:
        fill(path := Path(folder, "fourfold.db"), games)
        started = time.perf_counter()
        files.check(path)
        print(f"The check at each start: {time.perf_counter() - started:.2f} s")
        database = await Database.open(path, alone=True)
        vacuum = Vacuum(database, Clock(), nullcontext)
        when = "at once" if await vacuum.is_quick() else "within a day"
        await while_moving(database, "Nothing", asyncio.sleep(1))
        await while_moving(database, "Deleting the rows", people.forget(database, FIRST_USER))
        await while_moving(database, f"VACUUM, {when}", vacuum.clear())
        await while_moving(database, "The daily backup", back_up(path))
        await database.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    asyncio.run(main(parser.parse_args().games))
