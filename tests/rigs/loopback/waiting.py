"""Waiting for a condition, which stays right on a busy machine where a fixed sleep would not."""

import asyncio
import inspect
import time

PATIENCE = 30


async def until(condition, seconds=PATIENCE, every=0.01):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"never came true: {inspect.getsource(condition).strip()}")
        await asyncio.sleep(every)
    return value
