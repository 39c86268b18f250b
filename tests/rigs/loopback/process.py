"""The bot as a child process on a loopback Discord."""

import asyncio
import itertools
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.rigs.loopback import launcher
from tests.rigs.loopback.terminal import Terminal
from tests.rigs.loopback.waiting import until

ROOT = Path(__file__).parents[3]
_serial = itertools.count(1)


class BotProcess:
    """`settings` are FOURFOLD_ settings in lower case. `haste` cuts discord.py's own waits.

    `source` is the folder that holds the bot's code. `deals` fixes each game's deal, by its key.
    With `terminal` it runs in one, which `output` shows and `terminal.type` types into.
    """

    def __init__(
        self,
        discord,
        folder,
        *arguments,
        token=None,
        haste=True,
        source=ROOT,
        skippable=False,
        clock_offset=0,
        deals=None,
        terminal=False,
        **settings,
    ):
        self._discord = discord
        self._sessions_before = set(discord.gateway.sessions)
        self._shards = len(str(settings.get("shard_ids", "")).split(","))
        if "shard_ids" not in settings:
            self._shards = settings.get("shard_count", 1)
        self._log = Path(folder, f"bot-{next(_serial)}.log")
        self._clocks = self._log.with_suffix(".clocks")
        self._offsets = clock_offset, 0
        self._clocks.write_text(f"{clock_offset} 0")
        environment = {
            **{key: value for key, value in os.environ.items() if not _is_setting(key)},
            **{f"FOURFOLD_{key.upper()}": str(value) for key, value in settings.items()},
            "DISCORD_TOKEN": discord.token if token is None else token,
            "LOOPBACK_PORT": str(discord.port),
            "LOOPBACK_HASTE": "1" * haste,
            "LOOPBACK_CLOCKS": str(self._clocks),
            "LOOPBACK_SKIPPABLE": "1" * skippable,
            "LOOPBACK_DEALS": json.dumps(deals or {}),
            "PYTHONPATH": str(source),
        }
        if not environment["DISCORD_TOKEN"]:
            del environment["DISCORD_TOKEN"]
        self.terminal = Terminal(self._log) if terminal else None
        with self._log.open("wb") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self._child = subprocess.Popen(
                [sys.executable, "-P", launcher.__file__, *map(str, arguments)],
                cwd=folder,
                env=environment,
                start_new_session=True,
                **(self.terminal.streams if terminal else streams),
            )
        self.system = psutil.Process(self._child.pid)
        self._workers = set()

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    @property
    def running(self):
        return self._child.poll() is None

    async def connected(self):
        gateway = self._discord.gateway

        def sessions():
            return set(gateway.connected) - self._sessions_before

        await until(lambda: len(sessions()) >= self._shards or not self.running, 60)
        assert self.running, self.output
        return self

    async def exited(self):
        await until(lambda: not self.running, 60)
        return self._child.returncode

    async def move_clocks(self, *, system=0, timers=0):
        if self.running:
            await until(lambda: not self._clocks.exists() or not self.running)
            self._offsets = self._offsets[0] + system, self._offsets[1] + timers
            self._clocks.write_text("{} {}".format(*self._offsets))
            self._child.send_signal(launcher.CLOCK_SIGNAL)
            await until(lambda: not self._clocks.exists() or not self.running)

    def workers(self):
        """The processes that it has started and that still live, even if it does not."""
        with suppress(psutil.NoSuchProcess):
            self._workers.update(self.system.children(recursive=True))
        return [worker for worker in self._workers if _lives(worker)]

    async def stop(self, number=signal.SIGTERM):
        self.workers()
        if number == signal.SIGINT:
            # A terminal sends Ctrl-C to the whole group, workers included.
            os.killpg(self._child.pid, number)
        else:
            self._child.send_signal(number)
        return await self.exited()

    async def kill(self):
        await self.stop(signal.SIGKILL)
        # Lets the server take in what the process sent last, and notice that it has gone.
        await asyncio.sleep(0.02)

    def dispose(self):
        workers = self.workers()
        self._child.kill()
        self._child.wait()
        if self.terminal:
            self.terminal.close()
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()


def _is_setting(key):
    return key == "DISCORD_TOKEN" or key.startswith("FOURFOLD_")


def _lives(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
