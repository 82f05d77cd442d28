"""Optimal hiding by the plain recurrence, walls included, for checking the answer that is timed."""

from typing import Any

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def disc(radius: float) -> NDArray[np.uint8]:
    """The cells within so many of the middle one."""
    offsets = np.arange(-int(radius), int(radius) + 1)
    return np.array(np.hypot(offsets[:, None], offsets) <= radius, np.uint8)


def centres_inside(ring: Floats, side: int) -> NDArray[np.bool_]:
    """For each unit cell of a square, row after row, whether its centre is in a polygon."""
    starts, ends = ring, np.roll(ring, -1, axis=0)
    heights = np.arange(side)[:, None] + 0.5
    row, edge = np.nonzero((starts[:, 1] > heights) != (ends[:, 1] > heights))
    (x, y), (across, up) = starts[edge].T, (ends - starts)[edge].T
    column = np.ceil(x + (row + 0.5 - y) * across / up - 0.5).clip(0, side).astype(int)
    runs = np.diff([0, *np.sort(row * side + column), side * side])
    return np.repeat(np.arange(len(runs)) % 2 == 1, runs)


def hemmed_in(solid: shapely.Geometry, free: NDArray[np.bool_], stride: float) -> NDArray[np.int64]:
    """A column for each free cell with a blocked move to another: first the cell, then where each move leads.

    A move that is blocked leads to the cell itself.
    """
    side, kernel = len(free), disc(stride)
    near = shapely.buffer(solid, stride + 0.1)
    rows, columns = np.nonzero(free)
    cells = np.stack([columns, rows], axis=1)[shapely.contains_xy(near, columns + 0.5, rows + 0.5)]
    own = cells @ [1, side]
    leads, is_hemmed_in = [own], np.zeros(len(cells), bool)
    for offset in np.argwhere(kernel) - int(stride):
        to = (cells + offset).clip(0, side - 1)
        is_open = free[to[:, 1], to[:, 0]]
        moves = shapely.linestrings(np.stack([cells, to], axis=1)[is_open] + 0.5)
        blocked = np.flatnonzero(is_open)[shapely.intersects(solid, moves)]
        is_hemmed_in[blocked], is_open[blocked] = True, False
        leads.append(np.where(is_open, to @ [1, side], own))
    return np.array(leads, np.int64)[:, is_hemmed_in]


def hidden_ticks(level: dict[str, Any], views: list[Floats], side: int, stride: float) -> NDArray[np.uint16]:
    """The most ticks that an agent can last from each unit cell of a level that fills the square."""
    shapes = [*level.get("wall", []), *level.get("fence", [])]
    solid = shapely.union_all([shapely.Polygon(shape["polygon"]) for shape in shapes])
    shapely.prepare(solid)
    rows, columns = np.indices((side, side))
    free = ~shapely.intersects_xy(solid, columns + 0.5, rows + 0.5)
    leads, kernel = hemmed_in(solid, free, stride), disc(stride)
    lasts = np.array(free * len(views), np.uint16)
    for tick in reversed(range(len(views))):
        onward = np.asarray(cv2.dilate(lasts, kernel), np.uint16).ravel()
        onward[leads[0]] = lasts.ravel()[leads].max(axis=0)
        onward[centres_inside(views[tick], side)] = tick
        lasts = onward.reshape(side, side) * free
    return lasts
