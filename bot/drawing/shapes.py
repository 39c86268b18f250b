"""Outlines as arrays of points: curves, ellipses, rounded boxes and stars."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
Point = tuple[float, float]

_T = np.linspace(0, 1, 13)[1:, None]
_CUBIC = np.hstack([(1 - _T) ** 3, 3 * (1 - _T) ** 2 * _T, 3 * (1 - _T) * _T**2, _T**3])
_QUADRATIC = np.hstack([(1 - _T) ** 2, 2 * (1 - _T) * _T, _T**2])


@lru_cache(maxsize=256)
def path(steps: str) -> Points:
    """One SVG subpath, of the absolute commands M, L, Q and C."""
    points = np.empty((0, 2))
    for command, numbers in re.findall(r"([MLQC])([^MLQC]+)", steps):
        given = np.array(numbers.split(), float).reshape(-1, 2)
        if command in "QC":
            given = (_CUBIC if command == "C" else _QUADRATIC) @ np.vstack([points[-1], given])
        points = np.vstack([points, given])
    return points


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int = 24) -> Points:
    """Angles are in degrees, clockwise from three o'clock."""
    angles = np.radians(np.linspace(start, end, steps))
    return np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)])


def oval(x: float, y: float, across: float, down: float | None = None) -> Points:
    unit = arc(0, 0, 1, 0, 360, 25 if across < 8 else 73)
    return moved(np.multiply(unit, (across, down or across)), x, y)


def box(left: float, top: float, width: float, height: float, radius: float) -> Points:
    near_x, far_x = left + radius, left + width - radius
    near_y, far_y = top + radius, top + height - radius
    corners = ((far_x, far_y), (near_x, far_y), (near_x, near_y), (far_x, near_y))
    return np.vstack(
        [arc(x, y, radius, 90 * turn, 90 * turn + 90, 12) for turn, (x, y) in enumerate(corners)]
    )


def softened(corners: Points | Sequence[Point], share: float) -> Points:
    """A polygon whose corners are rounded over this share of each side."""
    points = np.asarray(corners, float)
    before, after = np.roll(points, 1, axis=0), np.roll(points, -1, axis=0)
    return np.vstack(
        [
            _QUADRATIC @ np.array([here + (last - here) * share, here, here + (to - here) * share])
            for last, here, to in zip(before, points, after, strict=True)
        ]
    )


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> Points:
    corners = arc(0, 0, 1, -90, 270, 2 * tips + 1)[:-1]
    return moved(corners * np.tile([outer, inner], tips)[:, None], x, y)


def turned(points: Points, degrees: float, about: Point = (0, 0)) -> Points:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    pivot = np.array(about)
    rotated: Points = (points - pivot) @ np.array([[cos, sin], [-sin, cos]]) + pivot
    return rotated


def moved(points: Points, across: float, down: float) -> Points:
    shifted: Points = points + np.array([across, down])
    return shifted


def both_sides(points: Points) -> tuple[Points, Points]:
    """A shape and its mirror image, for a drawing that is 100 wide."""
    return points, moved(points * np.array([-1, 1]), 100, 0)
