"""Why a level is as it is."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Floats, Options, Point
from ._level import Level, handle
from ._native import USUAL_SECONDS
from ._picture import Picture
from ._plan import Plan
from ._records import Result
from ._solve import Solution, plan_json, solution


class Tightest(NamedTuple):
    """When and where a plan first fails with a little more slack, by which rule and through which guard."""

    t: float
    at: Point
    rule: str
    guard: str | None


class Slack(NamedTuple):
    """Bounds on the seconds by which every guard may run early or late, with some one plan still winning.

    Attributes:
        at_least: `plan` wins with this much. It is infinite if timing does not matter.
        at_most: No plan wins with more. It is infinite if no bound was proven.
        tightest: Where `plan` fails first with more, if it does.
    """

    at_least: float
    at_most: float
    plan: Plan
    tightest: Tightest | None


class Winnable(NamedTuple):
    """What holds for the plans that win. Guards are given by name.

    Attributes:
        ghost: Whether some plan takes nobody down; None if undecided.
        needed: The guards that every plan takes down. `maybe_needed` are undecided, and no others are needed.
        before: Pairs of needed guards that fall in this order in every plan. `maybe_before` are undecided.
        routes: The best plan, then up to two that have other victims or go another way.
        slack: How much the guards' timing may be off.
        idle: The guards without any one of which no better plan was found.
    """

    ghost: bool | None
    needed: list[str]
    maybe_needed: list[str]
    before: list[tuple[str, str]]
    maybe_before: list[tuple[str, str]]
    routes: list[Plan]
    slack: Slack
    idle: list[str]


class Furthest(NamedTuple):
    """The verified plan that ends nearest to the next via point or the goal, of those found."""

    at: Point
    via_passed: int
    distance_left: float
    plan: Plan


class Fix(NamedTuple):
    """A change that makes a level winnable, such as "remove" or "range", with its guard and new value."""

    change: str
    guard: str | None = None
    to: float | None = None


class Unwinnable(NamedTuple):
    """Why no plan wins.

    Attributes:
        blockers: Guards that by themselves make it impossible. None can be left out, unless in `maybe_spare`.
        walls_alone: Whether it is impossible with no guards at all, by its walls or its time limit.
        furthest: How far the player gets. None if seen at the start, or if the work was cut short.
        fixes: Single changes, each confirmed by solving.
    """

    blockers: list[str]
    maybe_spare: list[str]
    walls_alone: bool
    furthest: Furthest | None
    fixes: list[Fix]


@dataclass(frozen=True, eq=False, repr=False)
class Maps(Result):
    """Values at the centres of square cells. Each array is indexed `[row, column]`, from the least y and x.

    Attributes:
        origin: The outer corner of the first cell.
        cell: The side of a cell.
        open: Where there is nothing solid. Elsewhere numbers are NaN and booleans false.
        watched: The share of the time limit for which a spot is seen, with every guard standing.
        never_watched: The ground that nobody ever sees.
        arrival: The earliest unseen arrival found, taking down the plan's victims as needed; NaN for none.
        hides_body: Where a body can lie for good once those victims are down.
    """

    origin: Point
    cell: float
    open: NDArray[np.bool_]
    watched: Floats
    never_watched: NDArray[np.bool_]
    arrival: Floats
    hides_body: NDArray[np.bool_]
    _json: str = field(compare=False)

    def picture(
        self, kind: Literal["watched", "never-watched", "arrival", "hides-body"] = "watched"
    ) -> Picture:
        """Draws one of the maps on the level."""
        return Picture(_native.draw_map(handle(self.level), self._json, kind))


@dataclass(frozen=True, eq=False, repr=False)
class Explanation(Result):
    """All that is found out about a level. It is true only if the level is solved.

    Attributes:
        solution: The verdict, as from `solve`.
        winnable: There if the level is solved.
        unwinnable: There if it is impossible.
        maps: None only if the work was cut short.
        cut_short: Whether the timeout passed, which leaves more undecided.
    """

    solution: Solution
    winnable: Winnable | None
    unwinnable: Unwinnable | None
    maps: Maps | None
    cut_short: bool

    def picture(self) -> Picture:
        """Draws the best plan, or else how far the player gets."""
        furthest = self.unwinnable.furthest if self.unwinnable else None
        return self.level.picture(furthest.plan if furthest else self.solution.plan)

    def __bool__(self) -> bool:
        return bool(self.solution)


def explain(
    level: Level,
    *,
    slack: float = 0.0,
    clearance: float = 0.0,
    effort: float = 1.0,
    timeout: float | None = USUAL_SECONDS,
) -> Explanation:
    """Solves a level, and says who must fall, how tight it is, who blocks the way and what would change that.

    The options are those of `solve`, and the timeout is for the whole of the work.
    """
    (found, text), timeline, maps = _native.explain(handle(level), Options(effort, timeout, slack, clearance))
    answer = json.loads(found)
    return Explanation(
        level,
        text,
        solution=solution(level, answer, timeline),
        winnable=_winnable(answer) if answer["status"] == "solved" else None,
        unwinnable=_unwinnable(answer) if answer["status"] == "impossible" else None,
        maps=None if maps is None else _maps(level, maps),
        cut_short=answer["cut_short"],
    )


def slack(level: Level, plan: Plan, *, effort: float = 1.0, timeout: float | None = USUAL_SECONDS) -> Slack:
    """How tight a level is, starting from a plan that wins it. It is one part of `explain`."""
    return _slack(json.loads(_native.slack(handle(level), plan_json(plan), Options(effort, timeout))))


def _slack(answer: Mapping[str, Any]) -> Slack:
    least, most = (math.inf if answer[end] is None else answer[end] for end in ("at_least", "at_most"))
    worst = answer["tightest"]
    tightest = worst and Tightest(worst["t"], tuple(worst["at"]), worst["rule"], worst.get("guard"))
    return Slack(least, most, Plan.from_dict(answer["plan"]), tightest)


def _winnable(answer: Mapping[str, Any]) -> Winnable:
    return Winnable(
        ghost=answer["ghost"],
        needed=answer["needed"],
        maybe_needed=answer["maybe_needed"],
        before=[tuple(pair) for pair in answer["before"]],
        maybe_before=[tuple(pair) for pair in answer["maybe_before"]],
        routes=[Plan.from_dict(route) for route in answer["routes"]],
        slack=_slack(answer["slack"]),
        idle=answer["idle"],
    )


def _unwinnable(answer: Mapping[str, Any]) -> Unwinnable:
    end = answer["furthest"]
    return Unwinnable(
        blockers=answer["blockers"],
        maybe_spare=answer["maybe_spare"],
        walls_alone=answer["walls_alone"],
        furthest=end
        and Furthest(tuple(end["at"]), end["via_passed"], end["distance_left"], Plan.from_dict(end["plan"])),
        fixes=[Fix(**fix) for fix in answer["fixes"]],
    )


def _maps(level: Level, text: str) -> Maps:
    maps = json.loads(text)
    rows, columns = maps["rows"], maps["columns"]
    watched, never_watched, arrival, hides_body = (
        np.array(maps[name], dtype=float).reshape(rows, columns)
        for name in ("watched", "never_watched", "arrival", "hides_body")
    )
    return Maps(
        level,
        f"{rows} rows by {columns} columns",
        origin=tuple(maps["origin"]),
        cell=maps["cell"],
        open=~np.isnan(watched),
        watched=watched,
        never_watched=never_watched == 1,
        arrival=arrival,
        hides_body=hides_body == 1,
        _json=text,
    )
