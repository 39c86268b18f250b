"""Rate limits with a fixed window for each key."""

import time


class Buckets:
    def __init__(self, size, seconds):
        self.size = size
        self._seconds = seconds
        self._windows = {}

    def take(self, key):
        """How many are left, which is below zero if this one is refused, and for how long."""
        now = time.monotonic()
        left, ends = self._windows.get(key, (0, now))
        if ends <= now:
            left, ends = self.size, now + self._seconds
        self._windows[key] = left - 1, ends
        return left - 1, ends - now
