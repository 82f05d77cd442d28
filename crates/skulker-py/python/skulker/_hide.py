"""Agents against a level's own observer."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import Floats, points, whole
from ._level import Level, handle
from ._picture import Picture
from ._records import Result

LiveStrategy: TypeAlias = Literal["greedy", "max-shadow", "centering", "foresight"]
Strategy: TypeAlias = Literal[LiveStrategy, "optimal"]


class Setup(NamedTuple):
    """All that decides a trial's outcome, so that a picture can set the trial up again."""

    strategy: Strategy
    agent_speed: float
    cell: float | None
    agents: Floats | None
    sample: int | None
    weights: tuple[float, float, float] | None
    spacing: float


@dataclass(frozen=True, eq=False, repr=False)
class Hiding(Result):
    """How agents fared against the observer. Arrays are in the order of `starts`.

    Attributes:
        strategy: How they chose where to go.
        starts: Where they began, in the shape (agents, 2).
        hidden_ticks: For each, the ticks before it is first seen. That is `ticks` for one that never is.
        tracks: If asked for, their places in the shape (agents, ticks, 2). After tick 0, NaN once seen.
        ticks: The number of ticks, counting tick 0.
        stride: How far an agent may move in a tick.
        cell: The side of the grid's cells.
        survivors, survival: The number, and the share, that are never seen.
        safe_share: The share of the open ground from which an agent is never seen, unless starts were given.
    """

    strategy: Strategy
    starts: Floats
    hidden_ticks: NDArray[np.uint32]
    tracks: Floats | None
    ticks: int
    stride: float
    cell: float
    survivors: int
    survival: float
    safe_share: float | None
    _setup: Setup = field(compare=False)

    def picture(
        self, kind: Literal["longevity", "remaining", "tracks"] | None = None, *, at: int | None = None
    ) -> Picture:
        """Draws how long an agent lasts from each cell, a plot of those still unseen, or tracks.

        For tracks it runs up to 120 of the agents again, and shows the tick `at` or else the last. They are
        the default where `at` is given, or the agents do not fill the grid.
        """
        fills_grid = self._setup.agents is None and self._setup.sample is None
        level, kind = handle(self.level), kind or ("longevity" if fills_grid and at is None else "tracks")
        if kind in ("longevity", "remaining"):
            return Picture(_native.draw_hiding(level, self._setup, self.hidden_ticks, kind == "longevity"))
        if kind != "tracks":
            raise _native.refusal(f'there is no picture "{kind}"', "use one of longevity, remaining, tracks")
        if at is not None and at not in range(self.ticks):
            raise _native.refusal(f"there is no tick {at}", f"choose one from 0 to {self.ticks - 1}")
        return Picture(_native.draw_tracks(level, self._setup, self.ticks - 1 if at is None else at))

    def __repr__(self) -> str:
        return f"<Hiding: {self.survivors} of {len(self.starts)} never seen, by {self.strategy}>"


def hide(
    level: Level,
    strategy: Strategy = "foresight",
    *,
    agent_speed: float = 1.0,
    cell: float | None = None,
    agents: ArrayLike | None = None,
    sample: int | None = None,
    weights: tuple[float, float, float] | None = None,
    spacing: float = 0.0,
    tracks: bool = False,
) -> Hiding:
    """Sets agents to hide from a level's observer, and counts who stays unseen.

    Args:
        level: A level with an observer.
        strategy: How agents choose where to go. Only "optimal" knows the observer's whole path.
        agent_speed: Their speed, as a multiple of the observer's.
        cell: The side of a grid cell. None is under a third of a stride.
        agents: Their starts, in the shape (n, 2). None is each free cell centre that is unseen at tick 0.
        sample: Use only this many of them, evenly spread.
        weights: What "centering" gives to the nearest edge, the furthest edge and the nearest vertex.
        spacing: They keep this far apart where they safely can; "optimal" ignores it.
        tracks: Whether to record each one's place at each tick.
    """
    given = None if agents is None else points("agents", agents).copy()
    most = None if sample is None else whole("sample", sample)
    setup = Setup(strategy, agent_speed, cell, given, most, weights, spacing)
    figures, starts, hidden_ticks, rows = _native.hide(handle(level), setup, bool(tracks))
    return Hiding(
        level,
        strategy=strategy,
        starts=starts,
        hidden_ticks=hidden_ticks,
        tracks=rows.reshape(len(starts), figures["ticks"], 2) if tracks else None,
        _setup=setup,
        **figures,
    )
