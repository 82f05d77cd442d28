"""A crowd of simulated players."""

import json
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from . import _native
from ._arguments import Point, whole
from ._level import Level, handle
from ._picture import Picture
from ._plan import Plan, optional_plan
from ._records import Result


class Run(NamedTuple):
    """One simulated player: its verified plan if it found one, its tree's size, and the samples it drew."""

    plan: Plan | None
    nodes: int
    samples: int


class Order(NamedTuple):
    """An order of take-downs, how many runs won with it, and their share of all that won."""

    guards: list[str]
    runs: int
    share: float


class Spots(NamedTuple):
    """Where bodies left in the open were seen, and where they lay unseen outside that radius of those."""

    unsafe_radius: float
    exposed: list[Point]
    safe: list[Point]


@dataclass(frozen=True, eq=False, repr=False)
class Exploration(Result):
    """What the crowd did. That nobody got through proves nothing.

    Attributes:
        runs: Each simulated player, in order.
        success_rate: The share that got through.
        confidence_interval: Wilson's 95% interval for that share.
        orders: The orders of take-downs among the plans, commonest first.
        span: The seconds that samples were drawn from.
        spots: What was learned, if the level lets bodies lie anywhere.
    """

    runs: list[Run]
    success_rate: float
    confidence_interval: tuple[float, float]
    orders: list[Order]
    span: float
    spots: Spots | None
    _json: str = field(compare=False)

    @property
    def plans(self) -> list[Plan]:
        """The plans of the runs that found one."""
        return [run.plan for run in self.runs if run.plan is not None]

    def picture(self, kind: Literal["routes", "heat", "spots", "space-time"] = "routes") -> Picture:
        """Draws the winning routes, a heat map of them, the spots, or the best route with time as an axis."""
        return Picture(_native.draw_exploration(handle(self.level), self._json, kind))


def explore(
    level: Level,
    method: Literal["naive", "bias", "prediction", "correction"] = "bias",
    *,
    runs: int = 100,
    nodes: int = 10_000,
    seed: int = 1,
    takedown_probability: float = 1.0,
    drop_probability: float = 1.0,
    guard_bias: float = 1.0,
    stash_bias: float = 1.0,
    unsafe_radius: float | None = None,
    span: float | None = None,
) -> Exploration:
    """Sends simulated players through a level, on all cores. Each grows a random tree in space and time.

    Args:
        level: A level with a player.
        method: How they come by take-downs.
        runs: How many there are.
        nodes: Each gives up when its tree has this many.
        seed: The same seed gives the same runs.
        takedown_probability: The chance of taking down a guard within reach.
        drop_probability: The chance of putting a body down where that is allowed.
        guard_bias: The chance that the method moves a sample toward a guard.
        stash_bias: The chance of heading straight for a stash with a body.
        unsafe_radius: Later runs drop no body this near to where one was seen. None is 1/40 of the level.
        span: Sample only the first this many seconds. None suits it to the level.
    """
    options = {
        "method": method,
        "runs": whole("runs", runs),
        "nodes": whole("nodes", nodes),
        "seed": whole("seed", seed, least=0),
        "takedown_probability": takedown_probability,
        "drop_probability": drop_probability,
        "guard_bias": guard_bias,
        "stash_bias": stash_bias,
        "unsafe_radius": unsafe_radius,
        "span": span,
    }
    found, summed_up, text = _native.explore(handle(level), options)
    crowd, summary = json.loads(found), json.loads(summed_up)
    spots = crowd["spots"]
    return Exploration(
        level,
        text,
        runs=[Run(optional_plan(run["plan"]), run["nodes"], run["samples"]) for run in crowd["runs"]],
        success_rate=summary["success_rate"],
        confidence_interval=tuple(summary["confidence_interval"]),
        orders=[Order(**order) for order in summary["orders"]],
        span=crowd["span"],
        spots=spots
        and Spots(spots["unsafe_radius"], *([tuple(at) for at in spots[it]] for it in ("exposed", "safe"))),
        _json=found,
    )
