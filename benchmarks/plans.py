"""Times `skulker solve`, and checks plans."""

import json
import statistics
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .findings import require
from .process import measure
from .workbench import Workbench

Plan = dict[str, Any]


@dataclass(frozen=True)
class Solved:
    """The median time of a whole process, and its plan if the level can be won."""

    seconds: float
    plan: Plan | None


def takedowns(plan: Plan) -> int:
    """How many guards a plan takes down."""
    return sum(action["kind"] == "takedown" for action in plan["actions"])


def arrival(plan: Plan) -> float:
    """When a plan ends."""
    return float(plan["path"][-1][0])


def verify(bench: Workbench, level: Path, plan: Plan) -> None:
    """Checks a plan against every rule."""
    run = measure([bench.skulker, "verify", level, "-"], json.dumps({"plan": plan}))
    require(run.status == 0, f"{level.stem}: {run.stdout}{run.stderr}")


def time_solve(bench: Workbench, level: Path, *, winnable: bool = True) -> Solved:
    """Checks the answer of a first run, then times more, each of which must print the same."""
    command = [bench.skulker, "solve", level, "--json"]
    first = measure(command)
    require(first.status == (0 if winnable else 1), f"{level.stem}: {first.stdout[:80]}{first.stderr}")
    plan = json.loads(first.stdout).get("plan")
    if winnable:
        verify(bench, level, plan)
    runs = [measure(command) for _ in range(1 if bench.quick else 9)]
    require(
        all(run.stdout == first.stdout for run in runs), f"{level.stem}: the answer changes from run to run"
    )
    return Solved(statistics.median(run.seconds for run in runs), plan)
