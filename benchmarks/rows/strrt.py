"""`skulker solve` beside OMPL's ST-RRT*, by the harness in the outside material."""

import argparse
import importlib
import statistics
import sys
from collections.abc import Iterator
from types import ModuleType

from ..findings import Finding, SkippedError, WrongAnswerError, print_table, times
from ..plans import time_solve
from ..process import ROOT
from ..workbench import Workbench, need_program

SPEED_UP = 10
LATENESS = 1.01


def load_harness(bench: Workbench) -> ModuleType:
    """Imports the harness from where it lies, and leaves nothing there."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(bench.outside("peers/strrt.py").parent))
    return importlib.import_module("strrt")


def run(bench: Workbench) -> Iterator[Finding]:
    """Races on the compounds without take-downs, and on the mcgill levels."""
    harness, need = load_harness(bench), "ompl=1.7.0 libboost-headers eigen"
    if bench.ompl is None or not (bench.ompl / "include/ompl-1.7").exists():
        raise SkippedError(f"micromamba create -p PREFIX -c conda-forge {need}, and give --ompl PREFIX")
    need_program("g++", "g++")
    peer = harness.build(bench.ompl)
    ghosts = sorted((ROOT / "levels/compounds").glob("ghost-*.toml"))
    mcgill = sorted(bench.outside("levels/mcgill").glob("*.toml"))
    settings = argparse.Namespace(bin=bench.skulker, runs=5, patience=10.0, budget=1.0, range=0.1)
    if bench.quick:
        ghosts, mcgill, settings.runs, settings.budget = ghosts[-1:], mcgill[:2], 1, 0.1

    speeds, arrivals = {}, {}
    for level in ghosts + mcgill:
        # The harness judges only the last plan that it times, and this shows that they are all the same.
        time_solve(bench, level)
        try:
            speeds[level], arrivals[level] = harness.race(peer, level, settings)
        except harness.Foul as foul:
            raise WrongAnswerError(f"{level.stem}: {foul}") from foul
    print()
    print_table(
        ["Level", "Its time to a first plan / our whole process", "Our arrival / its arrival"],
        (
            [it.stem, times(speeds[it]), f"{arrivals[it]:.4f}" if arrivals[it] else "no legal plan"]
            for it in speeds
        ),
    )

    speed = statistics.geometric_mean(speeds[level] for level in ghosts)
    work = "solve on ghost-*, beside ST-RRT*'s first plan"
    yield Finding(work, f"{SPEED_UP}x as fast, geometric mean", times(speed), speed >= SPEED_UP)
    late = [level.stem for level, ratio in arrivals.items() if ratio > LATENESS]
    measured = f"at worst {max(arrivals.values()):.4f} of its time" + "".join(
        f"; late on {it}" for it in late
    )
    yield Finding(
        "arrival, beside ST-RRT* after 1 s", f"at most {LATENESS - 1:.0%} later", measured, not late
    )
