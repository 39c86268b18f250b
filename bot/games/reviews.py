"""What the reviews of all games share."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

MOMENTS = 3


class Costly(Protocol):
    @property
    def number(self) -> int: ...

    @property
    def cost(self) -> float: ...


MomentT = TypeVar("MomentT", bound=Costly)


def costliest(verdicts: Iterable[MomentT | None]) -> list[MomentT]:
    """The moves to show, in the order made. A move that was good enough has no verdict."""
    moments = [moment for moment in verdicts if moment is not None]
    shown = sorted(moments, key=lambda moment: -moment.cost)[:MOMENTS]
    return sorted(shown, key=lambda moment: moment.number)
