"""Plans: where the player is at each moment, and what the player does on the way."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import FilePath, Floats, numbers, rows
from ._json import to_json


class Action(NamedTuple):
    """What the player does to the guard of this name, at the time `t`."""

    t: float
    kind: Literal["takedown", "drop"]
    guard: str


class Plan:
    """A way through a level. Holding one says nothing about whether it wins; `verify` does.

    Attributes:
        path: Rows of `[t, x, y]` from t = 0. The player moves evenly from each to the next.
        actions: Take-downs and drops, in order of time.
    """

    def __init__(self, path: ArrayLike, actions: Iterable[Action | tuple[float, str, str]] = ()) -> None:
        self.path: Floats = rows("path", path, "t", "x", "y").copy()
        self.actions: tuple[Action, ...] = tuple(map(Action._make, actions))
        if len(self.path) == 0:
            raise _native.refusal("the path is empty", "begin it with [0, x, y] at the player's start")

    @classmethod
    def from_dict(cls, plan: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`."""
        return cls(plan["path"], [(it["t"], it["kind"], it["guard"]) for it in plan.get("actions", ())])

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Reads a file that `save` or `skulker solve --json` wrote."""
        return cls.from_dict(json.loads(_native.read_plan(path)))

    def to_dict(self) -> dict[str, Any]:
        """The `plan` object that `skulker solve --json` prints."""
        return {"path": self.path.tolist(), "actions": [action._asdict() for action in self.actions]}

    def to_json(self) -> str:
        """The same, as text."""
        return to_json(self.to_dict())

    def save(self, path: FilePath) -> None:
        """Writes a JSON file, whole or not at all, for `skulker verify` and `skulker draw`."""
        _native.write(path, f"{self.to_json()}\n".encode())

    @property
    def arrival(self) -> float:
        """When it ends."""
        return float(self.path[-1, 0])

    @property
    def takedowns(self) -> tuple[str, ...]:
        """The victims' names, in order."""
        return tuple(action.guard for action in self.actions if action.kind == "takedown")

    def position_at(self, times: ArrayLike) -> Floats:
        """Where the player is at a time, or at each of some times, which are clamped to the plan."""
        t, x, y = self.path.T
        wanted = numbers("times", times)
        return np.stack([np.interp(wanted, t, x), np.interp(wanted, t, y)], axis=-1)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Plan):
            return NotImplemented
        return self.actions == other.actions and np.array_equal(self.path, other.path)

    def __repr__(self) -> str:
        return f"<Plan: take-downs {list(self.takedowns)}, arrival {self.arrival:.1f} s>"


def optional_plan(plan: Mapping[str, Any] | None) -> Plan | None:
    return None if plan is None else Plan.from_dict(plan)
