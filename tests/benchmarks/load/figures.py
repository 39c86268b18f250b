"""A measured figure beside its baseline and its target, and the gauges behind them."""

import math
import time
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        line = f"  {self.name:46} {self.measured:22} {self.baseline:30} {self.target:16} {verdict}"
        return line.rstrip()


def percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share) - 1] if values else math.nan


def ms(seconds):
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def cpu_seconds(*processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def megabytes(*processes):
    return sum(process.memory_info().rss for process in processes) / 1e6


class Meter:
    """Who has used the processors since this was made, in cores."""

    def __init__(self, bot):
        self._bot = bot
        self._began = self._read()

    def _read(self):
        machine = psutil.cpu_times()
        return (
            time.monotonic(),
            cpu_seconds(self._bot.system),
            cpu_seconds(*self._bot.workers()),
            cpu_seconds(psutil.Process()),
            machine.user + machine.nice + machine.system,
        )

    def cores(self):
        seconds, *used = (now - then for now, then in zip(self._read(), self._began, strict=True))
        bot, worker, rig, machine = (each / seconds for each in used)
        others = max(0, machine - bot - worker - rig)
        return {"bot": bot, "worker": worker, "rig": rig, "others": others}

    def figure(self):
        used = ", ".join(f"{name} {cores:.2f}" for name, cores in self.cores().items())
        return Figure("cores in use", used)
