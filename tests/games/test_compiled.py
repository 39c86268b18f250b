import errno
import os
from collections.abc import Callable
from pathlib import Path
from runpy import run_path
from typing import Any

import pytest
from numba import config

from bot.games.compiled import compiled

DAMAGE: dict[str, Callable[[bytes], bytes]] = {
    "empty": lambda whole: b"",
    "cut short": lambda whole: whole[: len(whole) // 2],
    "zeroed in the middle": lambda whole: (
        whole[: len(whole) // 3].ljust(len(whole) // 2, b"\0") + whole[len(whole) // 2 :]
    ),
}


@pytest.fixture
def restarted(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Callable[[], Any]:
    """Gives a function as a new process would find it, with its cache under `tmp_path`."""
    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path))
    source = tmp_path / "doubling.py"
    source.write_text("def double(number):\n    return 2 * number\n")
    return lambda: compiled(run_path(str(source), run_name=__name__)["double"])


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("kind", ["nbi", "nbc"])
def test_a_damaged_cache_file_is_rebuilt(
    restarted: Callable[[], Any], tmp_path: Path, kind: str, damage: str
) -> None:
    restarted()(1)
    [file] = tmp_path.rglob(f"*.{kind}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    first, second = restarted(), restarted()
    assert (first(2), second(3)) == (4, 6)
    assert not first.stats.cache_hits
    assert second.stats.cache_hits


@pytest.mark.parametrize("damaged", [False, True])
def test_a_function_runs_when_the_disk_is_too_full_for_its_cache(
    restarted: Callable[[], Any], tmp_path: Path, monkeypatch: pytest.MonkeyPatch, damaged: bool
) -> None:
    def refuse(*_: object) -> None:
        raise OSError(errno.ENOSPC, "No space left on device")

    if damaged:
        restarted()(1)
        next(tmp_path.rglob("*.nbi")).write_bytes(b"")
    monkeypatch.setattr(os, "replace", refuse)
    assert restarted()(2) == 4


def test_a_function_is_compiled_even_with_nowhere_to_cache_it() -> None:
    without_a_file = eval("lambda number: number + 1")
    assert compiled(without_a_file)(1) == 2
