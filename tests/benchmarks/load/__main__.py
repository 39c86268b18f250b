import argparse
import asyncio
import gc
import os
import platform
import time

from tests.benchmarks.load.figures import Figure
from tests.benchmarks.load.finished_games import finished_games
from tests.benchmarks.load.history import history
from tests.benchmarks.load.moves import moves
from tests.benchmarks.load.open_games import open_games
from tests.benchmarks.load.pictures import pictures
from tests.benchmarks.load.run import Run
from tests.benchmarks.load.tables import chat, computers, dms, languages, overload, steady
from tests.rigs.loopback.compiling import compile_hard_players

SECTIONS = {
    section.__name__.replace("_", "-"): section
    for section in (
        *(pictures, moves, steady, chat, dms, computers, languages, overload),
        *(open_games, finished_games, history),
    )
}
LONGEST_SECTION = 3600


async def measure(names, run):
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    print("The bot and the rig share the machine. Times include the rig's own.")
    print(Figure("FIGURE", "MEASURED", "BASELINE", "TARGET"))
    for name in names:
        print(f"\n{name}: {SECTIONS[name].__doc__}", flush=True)
        began = time.monotonic()
        async with asyncio.timeout(LONGEST_SECTION):
            async for figure in SECTIONS[name](run):
                print(figure, flush=True)
        print(f"  ({time.monotonic() - began:.0f} s)")
        gc.collect()


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.benchmarks.load",
        description="Every section takes about half an hour in all.",
    )
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument(
        "--scale", type=float, default=1.0, help="of counts and times, for a quick look"
    )
    parser.add_argument("--tables", type=int, help="live ones, in place of a section's own number")
    parser.add_argument("--seconds", type=int, help="for which the live tables are timed")
    options = parser.parse_args()
    compile_hard_players()
    gc.disable()  # A pause in the rig would be counted against the bot.
    asyncio.run(measure(options.only, Run(options.scale, options.tables, options.seconds)))


if __name__ == "__main__":
    main()
