"""Finding plans, and judging them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from . import _native
from ._arguments import Options, Point, whole
from ._level import Level, handle
from ._native import USUAL_SECONDS
from ._picture import Picture
from ._plan import Plan, optional_plan
from ._records import Result


@dataclass(frozen=True, eq=False, repr=False)
class Solution(Result):
    """The verdict on a level. It is true only if the level is solved.

    Attributes:
        status: "impossible" is a proof. "undecided" says only that the search stopped.
        plan: The best plan found, which has been verified. None unless solved.
        takedowns_proven_least: Whether it is proven that no plan has fewer take-downs.
        interrupted: Whether the timeout cut the search for a better plan short.
        proof: If impossible, the kind of argument that rules out every plan.
        reason: If undecided, what ran out: raise `effort` for "budget", and `timeout` for "timeout".
    """

    status: Literal["solved", "impossible", "undecided"]
    plan: Plan | None
    takedowns_proven_least: bool
    interrupted: bool
    proof: str | None
    reason: Literal["budget", "timeout"] | None

    def picture(self, *, at: float | None = None) -> Picture:
        """Draws the level and the plan, with everyone as they are at the time `at`."""
        return self.level.picture(self.plan, at=at)

    def __bool__(self) -> bool:
        return self.status == "solved"


def solution(level: Level, answer: Mapping[str, Any], text: str) -> Solution:
    return Solution(
        level,
        text,
        status=answer["status"],
        plan=optional_plan(answer.get("plan")),
        takedowns_proven_least=answer.get("takedowns_proven_least", False),
        interrupted=answer.get("interrupted", False),
        proof=answer.get("proof"),
        reason=answer.get("reason"),
    )


def solve(
    level: Level,
    *,
    slack: float = 0.0,
    clearance: float = 0.0,
    effort: float = 1.0,
    timeout: float | None = USUAL_SECONDS,
) -> Solution:
    """Finds the plan with the fewest take-downs and then the earliest arrival, or proves that there is none.

    Args:
        level: A level with a player.
        slack: The plan must still win if each guard runs up to this many seconds early or late.
        clearance: The plan must keep this far from everything that guards see.
        effort: Multiplies the budget of work, up to 1000. Work is counted, so answers repeat on any machine.
        timeout: Seconds after which the best verified plan so far is returned, or None for no limit.
    """
    answer, text = _native.solve(handle(level), Options(effort, timeout, slack, clearance))
    return solution(level, json.loads(answer), text)


def solve_many(
    levels: Iterable[Level],
    *,
    slack: float = 0.0,
    clearance: float = 0.0,
    effort: float = 1.0,
    timeout: float | None = USUAL_SECONDS,
    jobs: int | None = None,
) -> list[Solution]:
    """Solves levels side by side, and gives the solutions in order.

    The options are those of `solve`, and the timeout is for each level. `jobs` is how many levels are solved
    at once, which by default and at most is one for each core.
    """
    levels = list(levels)
    options, jobs = Options(effort, timeout, slack, clearance), None if jobs is None else whole("jobs", jobs)
    answers = _native.solve_many([handle(level) for level in levels], options, jobs)
    return [solution(level, json.loads(it), text) for level, (it, text) in zip(levels, answers, strict=True)]


@dataclass(frozen=True, eq=False, repr=False)
class Verification(Result):
    """Whether a plan wins, and if not, the first rule that it breaks. It is true only if the plan wins.

    Attributes:
        plan: The plan that was judged.
        valid: Whether it wins.
        rule: The broken rule, such as "seen" or "too-fast".
        t, at: When and where it is broken.
        guard: Who sees, or who is acted on, for the rules that name a guard.
    """

    plan: Plan
    valid: bool
    rule: str | None
    t: float | None
    at: Point | None
    guard: str | None

    def picture(self) -> Picture:
        """Draws the plan, at the moment when it fails if it does."""
        return self.level.picture(self.plan, at=moment(self.t))

    def __bool__(self) -> bool:
        return self.valid


def moment(time: float | None) -> float | None:
    """A plan that is malformed may fail at a time that cannot be drawn."""
    return time if time is not None and 0 <= time <= _native.LONGEST_SECONDS else None


def plan_json(plan: Plan) -> str:
    if not isinstance(plan, Plan):
        raise TypeError(f"expected a Plan, not {type(plan).__name__}; only a solved Solution has a `plan`")
    return plan.to_json()


def verify(level: Level, plan: Plan, *, slack: float = 0.0, clearance: float = 0.0) -> Verification:
    """Checks a plan against every rule, in continuous time, with margins as for `solve`."""
    answer, text = _native.verify(handle(level), plan_json(plan), slack, clearance)
    broken = json.loads(answer) or {}
    at = tuple(broken["at"]) if broken else None
    return Verification(
        level, text, plan, not broken, broken.get("rule"), broken.get("t"), at, broken.get("guard")
    )
