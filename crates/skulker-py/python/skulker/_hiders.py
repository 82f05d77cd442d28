"""Hiding in a running game or simulation, frame by frame."""

from collections.abc import Iterable
from enum import IntEnum
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import numbers, points
from ._hide import LiveStrategy
from ._level import Level, handle
from ._sight import Watcher

Agents: TypeAlias = NDArray[np.void]

# hiders.rs reads each record as seven words, in this order.
AGENT = np.dtype([("at", "f8", 2), ("goal", "f8", 2), ("alarm", "f8"), ("kind", "i8"), ("status", "i8")])
_WORDS = np.dtype((np.uint64, 7))


class Status(IntEnum):
    """How an agent stands. A cornered one is unseen, but soon will be and has no shadow to run to."""

    HIDDEN = 0
    CORNERED = 1
    SEEN = 2


def agents(at: ArrayLike, kind: ArrayLike = 0) -> Agents:
    """Agents for `Hiders.update`, standing at these points, all of one kind or each of its own.

    They are a structured array, which may be filtered, joined and changed between frames. Its fields are
    `at`; `goal`, where each is heading; `kind`; `status`, a `Status`; and `alarm`, the seconds for which it
    still counts as cornered.
    """
    places, kinds = points("at", at), np.asarray(kind)
    if (
        kinds.shape not in ((), (len(places),))
        or (kinds.size and kinds.dtype.kind not in "iu")
        or (kinds < 0).any()
    ):
        raise _native.refusal("kind is not usable", "give one whole number from 0, or one for each agent")
    records = np.zeros(len(places), AGENT)
    records["at"] = records["goal"] = places
    records["kind"] = kinds
    return records


class Hiders:
    """Moves agents so that they stay out of sight. Build one for each level, and use it from one thread.

    Args:
        level: The level, whose own observer plays no part.
        speed, radius: Agents' top speed, in units a second, and the disc that stays out of what is solid.
            Lists give several kinds of agent, numbered from 0.
        strategy: How agents choose where to go.
        weights: As for `hide`.
        tick: Seconds between decisions, whatever the frame rate.
        spacing: The distance that agents keep between their centres, unless that would get one seen.
        warning: How many seconds ahead to look for being cornered; 0 saves the work.
        detail: Multiplies the cells that foresight plans on, and so its cost. From 0.01 to 64.
        threads: Whether thousands of agents may be shared among threads.
    """

    def __init__(
        self,
        level: Level,
        speed: ArrayLike,
        radius: ArrayLike = 0.0,
        *,
        strategy: LiveStrategy = "foresight",
        weights: tuple[float, float, float] | None = None,
        tick: float = 0.1,
        spacing: float = 0.0,
        warning: float = 0.5,
        detail: float = 1.0,
        threads: bool = False,
    ) -> None:
        speeds, radii = numbers("speed", speed).ravel(), numbers("radius", radius).ravel()
        if len(speeds) != len(radii) and 1 not in (len(speeds), len(radii)):
            cause = f"there are {len(speeds)} speeds but {len(radii)} radii"
            raise _native.refusal(cause, "give one of each for each kind of agent")
        choices = {
            "kinds": list(np.broadcast(speeds, radii)),
            "strategy": strategy,
            "weights": weights,
            "tick": tick,
            "spacing": spacing,
            "warning": warning,
            "detail": detail,
            "threads": bool(threads),
        }
        self._handle = _native.Hiders(handle(level), choices)

    def update(self, elapsed: float, watchers: Watcher | Iterable[Watcher], agents: Agents) -> None:
        """Moves the agents on by `elapsed` seconds, in place, and sets each one's status.

        Watchers are as they are now. They are told apart by their order, and their past is forgotten when
        their number changes. After an error nothing has changed.
        """
        is_agents = isinstance(agents, np.ndarray) and agents.dtype == AGENT and agents.ndim == 1
        if not (is_agents and agents.flags.writeable and agents.flags.aligned):
            raise _native.refusal("these are not agents that can be moved", "make them with skulker.agents")
        listed = [watchers] if isinstance(watchers, Watcher) else list(watchers)
        self._handle.update(elapsed, listed, agents.view(_WORDS))
