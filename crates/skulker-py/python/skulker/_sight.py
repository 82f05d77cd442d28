"""Lines of sight and visibility polygons. Walls, screens and the bounds block sight; cover does not."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import Floats, Point, numbers, points
from ._level import Level, handle
from ._picture import Picture
from ._records import Result

_VIEWS_DRAWN = 8


class Watcher(NamedTuple):
    """Someone to hide from, at one instant.

    Attributes:
        at: Where its eye is.
        facing, fov: Where it looks and the whole angle of its view, in degrees.
        range: How far it sees.
        uncertainty: How far from `at` it may really be.
    """

    at: Point | Floats
    facing: float = 0.0
    fov: float = 360.0
    range: float = math.inf
    uncertainty: float = 0.0


@dataclass(frozen=True, eq=False, repr=False)
class Views(Result):
    """What is in sight from each of some eyes. `views[i]` is an anticlockwise polygon, of shape (n, 2).

    An eye inside something opaque has an empty polygon and an area of 0.

    Attributes:
        eyes: Where each is seen from.
        areas: The area of each.
        corners: All the polygons, end to end.
        offsets: Polygon `i` is `corners[offsets[i] : offsets[i + 1]]`.
    """

    eyes: Floats
    areas: Floats
    corners: Floats
    offsets: NDArray[np.intp]

    def picture(self) -> Picture:
        """Draws the views, or eight of them, evenly spread, if there are more."""
        shown = range(0, len(self), math.ceil(len(self) / _VIEWS_DRAWN) or 1)
        return Picture(_native.draw_views(handle(self.level), [(self.eyes[it], self[it]) for it in shown]))

    def __len__(self) -> int:
        return len(self.areas)

    def __getitem__(self, index: int) -> Floats:
        return self.corners[self.offsets[:-1][index] : self.offsets[1:][index]]

    def __iter__(self) -> Iterator[Floats]:
        return (self[index] for index in range(len(self)))


def line_of_sight(level: Level, eyes: ArrayLike, targets: ArrayLike) -> NDArray[np.bool_]:
    """Whether nothing opaque lies between each eye and its target, on all cores. A line may graze a surface.

    Each argument has the shape (n, 2), or is one point that stands for all n. The result has the shape (n,).
    """
    eyes, targets = points("eyes", eyes), points("targets", targets)
    if len(eyes) != len(targets) and 1 not in (len(eyes), len(targets)):
        cause = f"there are {len(eyes)} eyes but {len(targets)} targets"
        raise _native.refusal(cause, "give as many of each, or one of either")
    return _native.line_of_sight(handle(level), eyes, targets)


def view(
    level: Level, eyes: ArrayLike, *, facing: ArrayLike = 0.0, fov: float = 360.0, range: float = math.inf
) -> Views:
    """The polygon of all that is in line of sight from each eye, on all cores.

    Args:
        level: The level.
        eyes: Points in the shape (n, 2), or one point.
        facing: Where they look, in degrees: one angle for all, or one for each.
        fov: The whole angle of view, in degrees.
        range: How far they see. The far end has a corner on its arc at least once a degree.
    """
    eyes = points("eyes", eyes).copy()
    areas, counts, corners = _native.views(handle(level), eyes, _facings(facing, eyes), fov, range, True)
    offsets = np.concatenate([[0], np.cumsum(counts)])
    return Views(level, f"views: {len(eyes)}, corners: {len(corners)}", eyes, areas, corners, offsets)


def visible_area(
    level: Level, eyes: ArrayLike, *, facing: ArrayLike = 0.0, fov: float = 360.0, range: float = math.inf
) -> Floats:
    """The `areas` that `view` gives, without the memory for its polygons."""
    eyes = points("eyes", eyes)
    return _native.views(handle(level), eyes, _facings(facing, eyes), fov, range, False)[0]


def _facings(facing: ArrayLike, eyes: Floats) -> Floats:
    facings = numbers("facing", facing)
    if facings.shape not in ((), (1,), (len(eyes),)):
        raise _native.refusal(f"facing has the shape {facings.shape}", "give one angle, or one for each eye")
    return facings.reshape(-1)


def observer_ticks(level: Level) -> list[Watcher]:
    """The level's observer at each tick of its walk."""
    return [Watcher((x, y), *rest) for (x, y), *rest in _native.observer_ticks(handle(level))]


def observer_views(level: Level) -> Views:
    """What the level's observer has in sight at each tick."""
    ticks = observer_ticks(level)
    eyes, facings = np.array([tick.at for tick in ticks]), [tick.facing for tick in ticks]
    return view(level, eyes, facing=facings, fov=ticks[0].fov, range=ticks[0].range)
