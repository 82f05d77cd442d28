"""`skulker solve` as a whole process, on every level whose answer is known."""

import json
import re
import statistics
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..findings import Finding, SkippedError, milliseconds, print_table, require
from ..plans import takedowns, time_solve
from ..process import ROOT, measure_with_memory
from ..workbench import Workbench, need_program

# What a target is called, the levels that it covers, and the seconds that each may take.
LIMITS = [
    ("each mcgill level", "mcgill/", 0.010),
    ("each small compound with take-downs", "compounds/(?!ghost).*-small", 0.016),
    ("each medium compound with take-downs", "compounds/(?!ghost).*-medium", 0.2),
    ("each large compound with take-downs", "compounds/(?!ghost).*-large", 1.0),
]


@dataclass(frozen=True, order=True)
class Timed:
    """One level's figures."""

    seconds: float
    name: str
    peak_bytes: int


def time_level(bench: Workbench, folder: Path, name: str, known: dict[str, Any]) -> Timed:
    """Times one level, whose plan may take down no more guards than the known one."""
    level = folder / f"{name}.toml"
    solved = time_solve(bench, level, winnable=known["winnable"])
    require(not solved.plan or takedowns(solved.plan) <= known["takedowns"], f"{name}: too many take-downs")
    return Timed(solved.seconds, name, measure_with_memory([bench.skulker, "solve", level, "--json"])[1])


def time_folder(bench: Workbench, folder: Path, prefix: str = "") -> list[Timed]:
    """Times those levels in a folder's `answers.json` whose names begin so."""
    answers = json.loads((folder / "answers.json").read_text(encoding="utf-8"))
    names = [name for name in answers if name.startswith(prefix)]
    return [time_level(bench, folder, name, answers[name]) for name in names]


def print_kinds(levels: list[Timed]) -> None:
    """Sums up each folder, and the compounds by their size."""
    kinds = defaultdict(list)
    for level in sorted(levels):
        size = re.match(r"compounds/\w+-(\w+)", level.name)
        kinds[f"{size[1]} compounds" if size else level.name.split("/")[0]].append(level)
    print_table(
        ["Kind", "Levels", "Median level", "Slowest level", "Peak memory"],
        (
            [
                kind,
                len(group),
                milliseconds(statistics.median(level.seconds for level in group)),
                f"{milliseconds(group[-1].seconds)} ({Path(group[-1].name).name})",
                f"{max(level.peak_bytes for level in group) / 1e6:.0f} MB",
            ]
            for kind, group in kinds.items()
        ),
    )


def run(bench: Workbench) -> Iterator[Finding]:
    """Times the repository's levels, and the mcgill ones if they are at hand."""
    need_program("time", "GNU time (Debian's time)")
    levels, missing = time_folder(bench, ROOT / "levels"), "there are no such levels"
    try:
        levels += time_folder(bench, bench.outside("levels/mcgill").parent, "mcgill/")
    except SkippedError as skipped:
        missing = str(skipped)
    print_kinds(levels)
    for work, pattern, limit in LIMITS:
        covered = [level for level in levels if re.match(pattern, level.name)]
        measured, holds = missing, None
        if covered:
            slowest, over = max(covered), sum(level.seconds > limit for level in covered)
            measured = f"at most {milliseconds(slowest.seconds)}; {over} of {len(covered)} over"
            holds = over == 0
        yield Finding(f"solve, {work}", f"{limit * 1e3:,.0f} ms", measured, holds)
