"""Levels, from files or from Python's own values."""

import json
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import FilePath, Floats, changes
from ._errors import ImportNote
from ._json import to_json
from ._picture import Picture
from ._plan import Plan

_SHAPES = ("wall", "fence", "screen", "cover", "stash")


class Level:
    """A level that has passed its checks. It never changes, so threads may share it.

    It is built from the keys of a level file, given as a dict, as keywords, or both. Arrays may stand for
    lists, a bare polygon for a shape, and `format` may be left out.

    >>> level = Level(
    ...     bounds=[[0, 0], [20, 0], [20, 10], [0, 10]],
    ...     wall=[np.array([[9, 0], [11, 0], [11, 7], [9, 7]])],
    ...     guard=[{"name": "Ada", "at": (15, 8), "facing": 180}],
    ...     player={"start": (2, 2), "goal": (18, 2)},
    ... )
    >>> level.guards
    ('Ada',)
    """

    _handle: _native.Level

    def __init__(self, table: Mapping[str, Any] | None = None, /, **keys: Any) -> None:
        if not isinstance(table, Mapping | None):
            raise TypeError(f"expected a dict, not {type(table).__name__}; skulker.load reads files")
        keys = {"format": _native.FORMAT, **(table or {}), **keys}
        for kind in _SHAPES:
            if isinstance(keys.get(kind), list | tuple | np.ndarray):
                keys[kind] = [it if isinstance(it, Mapping) else {"polygon": it} for it in keys[kind]]
        self._handle = _native.Level.build(to_json(keys))

    @classmethod
    def _of(cls, handle: _native.Level) -> Self:
        level = cls.__new__(cls)
        level._handle = handle
        return level

    @classmethod
    def from_toml(cls, text: str) -> Self:
        """Reads the text of a TOML level file."""
        return cls._of(_native.Level.parse("<text>.toml", text))

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Reads the text of a JSON level file."""
        return cls._of(_native.Level.parse("<text>.json", text))

    @classmethod
    def starter(cls) -> Self:
        """The small level that `skulker new` writes."""
        return cls.from_toml(_native.STARTER)

    def changed(
        self,
        *,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        without: str | Iterable[str] = (),
    ) -> Self:
        """A copy with another start or goal, or without the guards and shapes that have these names."""
        return self._of(self._handle.changed(changes(start, goal, without)))

    def to_dict(self) -> dict[str, Any]:
        """A copy of its keys, with defaults filled in, to change and give back to `Level`."""
        table: dict[str, Any] = json.loads(self._handle.json())
        return table

    def to_toml(self) -> str:
        """The text of a level file. Comments in the file that it came from are not kept."""
        return self._handle.toml()

    def save(self, path: FilePath) -> None:
        """Writes a level file, whole or not at all: JSON if the name ends in `.json`, otherwise TOML."""
        _native.write(path, self._handle.text_for(path).encode())

    @property
    def extent(self) -> Floats:
        """The least and the greatest corner of the rectangle round the bounds."""
        return self._handle.extent()

    @property
    def guards(self) -> tuple[str, ...]:
        """The guards' names, in order."""
        return tuple(self._handle.guards())

    def guard_poses(self, time: float) -> Floats:
        """A row of `[x, y, facing]` for each guard at this time. Facings are not wrapped to one turn."""
        return self._handle.guard_poses(time)

    def picture(self, plan: Plan | None = None, *, at: float | None = None) -> Picture:
        """Draws it, with a plan that need not win, and with everyone as they are at the time `at`."""
        return Picture(_native.draw_level(self._handle, None if plan is None else plan.to_json(), at))

    def __eq__(self, other: object) -> bool:
        return self._handle.same_as(other._handle) if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.guards, *self.extent.flat))

    def __reduce__(self) -> tuple[Callable[[str], "Level"], tuple[str]]:
        return _unpickled, (self._handle.json(),)

    def __repr__(self) -> str:
        width, height = self.extent[1] - self.extent[0]
        return f"<Level: {width:g} by {height:g}, guards: {len(self.guards)}>"

    def _repr_svg_(self) -> str:
        return self.picture().to_svg()


def _unpickled(text: str) -> Level:
    return Level._of(_native.Level.build(text))


def handle(level: Level) -> _native.Level:
    if not isinstance(level, Level):
        raise TypeError(f"expected a Level, not {type(level).__name__}; skulker.load reads files")
    return level._handle


def load(
    path: FilePath,
    *,
    mapping: FilePath | None = None,
    level: str | None = None,
    start: ArrayLike | None = None,
    goal: ArrayLike | None = None,
    without: str | Iterable[str] = (),
) -> Level:
    """Reads a level file, or imports one from Tiled, LDtk, Godot, SVG, Universal VTT or Moving AI.

    What an import leaves out or assumes is told as an `ImportNote` warning.

    Args:
        path: The file, whose ending gives its format.
        mapping: A mapping file, which says what the names in another editor's file mean.
        level: Which level to take from an LDtk project.
        start, goal: Replace the player's. A level with no player needs both, and gets a default player.
        without: The names of guards and shapes to leave out.
    """
    opened, notes = _native.Level.open(path, mapping, level, changes(start, goal, without))
    if notes:
        warnings.warn("\n  ".join([f"in {Path(path)}", *notes]), ImportNote, stacklevel=2)
    return Level._of(opened)
