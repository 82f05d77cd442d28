"""Lines of sight and of movement by brute force, to check answers without trusting Skulker."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .buildings import Level

Edge = tuple[complex, complex]

# Contact shallower than this, in the buildings' units, may count either way.
TOLERANCE = 1e-3


def points(rows: Sequence[Sequence[float]]) -> list[complex]:
    """Rows of x and y as points."""
    return [complex(x, y) for x, y in rows]


def cross(one: complex, other: complex) -> float:
    """Positive if `other` points to the left of `one`."""
    return one.real * other.imag - one.imag * other.real


def edges_of(ring: list[complex]) -> list[Edge]:
    """The sides of a polygon."""
    return list(pairwise(ring + ring[:1]))


def edges(level: Level, *kinds: str) -> list[Edge]:
    """The sides of all shapes of these kinds."""
    shapes = (shape for kind in kinds for shape in level.get(kind, []))
    return [edge for shape in shapes for edge in edges_of(points(shape["polygon"]))]


def straddles(line: Edge, ends: Edge, depth: float) -> bool:
    """Whether the ends lie on opposite sides of the line, each by more than `depth`."""
    along = line[1] - line[0]
    one, other = cross(along, ends[0] - line[0]), cross(along, ends[1] - line[0])
    return min(one, other) < -depth * abs(along) and max(one, other) > depth * abs(along)


def is_crossed(line: Edge, obstacles: list[Edge], depth: float) -> bool:
    """Whether the line crosses an edge by more than `depth`; if negative, or nearly does."""
    return any(straddles(line, edge, depth) and straddles(edge, line, depth) for edge in obstacles)


def is_inside(point: complex, ring: list[complex]) -> bool:
    """Whether a polygon holds a point, by the even-odd rule."""
    spanning = [(a, b) for a, b in edges_of(ring) if (a.imag > point.imag) != (b.imag > point.imag)]
    return sum((cross(b - a, point - a) > 0) == (b.imag > a.imag) for a, b in spanning) % 2 == 1


def is_in_any(point: complex, level: Level, *kinds: str) -> bool:
    """Whether a shape of these kinds holds the point."""
    shapes = (shape for kind in kinds for shape in level.get(kind, []))
    return any(is_inside(point, points(shape["polygon"])) for shape in shapes)


def observer_places(level: Level) -> Iterator[complex]:
    """Where the observer is at each tick."""
    step, ahead = level["observer"]["step"], 0.0
    for start, end in pairwise(points(level["observer"]["path"])):
        length = abs(end - start)
        while ahead <= length:
            yield start + (end - start) * ahead / length
            ahead += step
        ahead -= length
