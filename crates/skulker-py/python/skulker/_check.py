"""Testing a level against what its designer expects, and reporting on it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _native
from ._arguments import FilePath, Options, Point
from ._hide import Strategy
from ._level import Level, handle
from ._native import USUAL_SECONDS
from ._picture import Picture
from ._plan import Plan, optional_plan
from ._records import Result

Verdict: TypeAlias = Literal["passed", "failed", "undecided"]


class Sighting(NamedTuple):
    """Who sees which point, and when."""

    guard: str
    t: float
    at: Point


class Finding(NamedTuple):
    """The verdict on one entry of the `expect` table, with the sighting or plan that is the evidence."""

    expectation: str
    status: Verdict
    message: str
    seen: Sighting | None
    plan: Plan | None


class Remark(NamedTuple):
    """A likely mistake that breaks no expectation, such as "start-seen" or "little-slack"."""

    kind: str
    message: str
    seen: Sighting | None


@dataclass(frozen=True, eq=False, repr=False)
class Check(Result):
    """How a level measures up to its expectations. It is true only if all have passed.

    Attributes:
        status: The worst of any finding. Passing and failing are both proven.
        findings: One for each expectation.
        warnings: Likely mistakes.
    """

    status: Verdict
    findings: list[Finding]
    warnings: list[Remark]

    def picture(self) -> Picture:
        """Draws the evidence for the first expectation that fails."""
        for finding in self.findings:
            if finding.status == "failed":
                return self.level.picture(finding.plan, at=finding.seen.t if finding.seen else None)
        return self.level.picture()

    def __bool__(self) -> bool:
        return self.status == "passed"


def check(level: Level, *, effort: float = 1.0, timeout: float | None = USUAL_SECONDS) -> Check:
    """Tests each entry of a level's `expect` table. A level that has none is expected to be winnable.

    The effort and the timeout apply to each of the few solves that this takes.
    """
    found, status, names = _native.check(handle(level), Options(effort, timeout))
    answer = json.loads(found)
    findings = [
        Finding(name, it["status"], it["message"], _sighting(it), optional_plan(it.get("plan")))
        for name, it in zip(names, answer["findings"], strict=True)
    ]
    warnings = [Remark(it["kind"], it["message"], _sighting(it)) for it in answer["warnings"]]
    lines = [
        status,
        *(f"  {it.expectation} {it.status}: {it.message}" for it in findings),
        *(f"  warning: {it.message}" for it in warnings),
    ]
    return Check(level, "\n".join(lines), status, findings, warnings)


def _sighting(answer: Mapping[str, Any]) -> Sighting | None:
    return Sighting(answer["guard"], answer["t"], tuple(answer["at"])) if "guard" in answer else None


def report(
    level: Level,
    path: FilePath,
    *,
    title: str | None = None,
    strategy: Strategy = "foresight",
    agent_speed: float = 1.0,
    effort: float = 1.0,
    timeout: float | None = USUAL_SECONDS,
) -> None:
    """Writes one web page, which works offline, that explains, checks and replays a level.

    Args:
        level: The level.
        path: The file, whose name ends in `.html`.
        title: The page's title, which is the file's name without its ending unless given.
        strategy, agent_speed: As for `hide`, in a level with an observer.
        effort, timeout: As for `explain`.
    """
    file = Path(path)
    if file.suffix.lower() not in (".html", ".htm"):
        raise _native.refusal(f"{file} is no name for a report", "end it in .html")
    page = _native.report(handle(level), title or file.stem, Options(effort, timeout), strategy, agent_speed)
    _native.write(file, page.encode())
