"""A terminal for a child process. All that it shows, echoes included, goes to a file."""

import asyncio
import fcntl
import os
import signal
import termios

from tests.rigs.loopback.waiting import until


def _run_in_the_foreground():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Tests that run in the background ignore it.


class Terminal:
    def __init__(self, log):
        self._log = log
        self._outside, self._inside = os.openpty()
        self._answered = 0
        self.streams = dict.fromkeys(("stdin", "stdout", "stderr"), self._inside)
        self.streams["preexec_fn"] = _run_in_the_foreground
        asyncio.get_running_loop().add_reader(self._outside, self._show)

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self._inside)[3] & termios.ECHO)

    async def type(self, keys, *, after):
        """Once the prompt `after` has come anew."""
        await until(lambda: self._log.read_text().count(after) > self._answered, 60)
        self._answered += 1
        os.write(self._outside, keys.encode())

    def close(self):
        asyncio.get_running_loop().remove_reader(self._outside)
        os.close(self._outside)
        os.close(self._inside)

    def _show(self):
        with self._log.open("ab") as log:
            log.write(os.read(self._outside, 65536))
