"""`skulker solve` beside the best of our own random searches.

Explore gets every benefit of the doubt. Its method and node budget are chosen for each level, it runs on all
cores, and its time leaves out starting the process and reading the level, which solve's includes.
"""

import itertools
import json
import math
import os
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..findings import Finding, milliseconds, print_table, require, times
from ..plans import Plan, arrival, takedowns, time_solve, verify
from ..process import ROOT, measure
from ..workbench import Workbench

SPEED_UP = 20
CAP = 10.0
SCENES = ["test-scenario", "aventa-station", "aventa-alley"]
# Where every choice fails its trial, the first is kept.
CHOICES = list(itertools.product([200_000, 20_000, 2_000], ["bias", "prediction", "correction", "naive"]))
# A crowd grows to this many runs, which lets later ones learn where to leave bodies from earlier ones.
MOST_RUNS = 32


@dataclass
class Attempt:
    """All the runs of one method and budget on a level."""

    nodes: int
    method: str
    seconds: float = 0.0
    plans: list[Plan] = field(default_factory=list)

    @property
    def seconds_per_success(self) -> float:
        """Failed runs count toward the time."""
        return self.seconds / len(self.plans) if self.plans else math.inf

    def add_crowd(self, bench: Workbench, level: Path, runs: int, seed: int) -> None:
        """Makes more runs."""
        options = ["--method", self.method, "--nodes", self.nodes, "--runs", runs, "--seed", seed]
        done = measure([bench.skulker, "explore", level, *options, "--plans", "--json"])
        require(done.status in (0, 3), f"{level.stem}: {done.stderr}")
        crowd = json.loads(done.stdout)
        self.seconds += crowd["timing"]["seconds"]
        self.plans += [run["plan"] for run in crowd["runs"] if run["solved"]]


def best_attempt(bench: Workbench, level: Path) -> Attempt:
    """Gives each choice a short trial, then times the best on fresh seeds, which sheds the trial's luck."""
    seeds = itertools.count(1)
    trial_seconds, seconds, patience = (0.02, 0.05, 1.0) if bench.quick else (0.25, 3.0, CAP)

    def attempt(nodes: int, method: str, seconds: float, patience: float) -> Attempt:
        found, runs = Attempt(nodes, method), os.cpu_count() or 1
        while found.seconds < (seconds if found.plans else patience) and len(found.plans) < 2 * MOST_RUNS:
            found.add_crowd(bench, level, runs, next(seeds))
            runs = max(runs, min(2 * runs, MOST_RUNS))
        return found

    trials = [attempt(*choice, trial_seconds, trial_seconds) for choice in CHOICES]
    best = min(trials, key=lambda trial: trial.seconds_per_success)
    return attempt(best.nodes, best.method, seconds, patience)


def describe(plans: list[Plan]) -> str:
    """The median take-downs and arrival of some plans."""
    if not plans:
        return "none"
    return f"{statistics.median(map(takedowns, plans)):g}, {statistics.median(map(arrival, plans)):.0f} s"


def run(bench: Workbench) -> Iterator[Finding]:
    """Races on the compounds with take-downs, and on the paper's scenes."""
    compounds = sorted((ROOT / "levels/compounds").glob("*.toml"))
    levels = [level for level in compounds if not level.name.startswith("ghost")]
    levels += [ROOT / "examples" / f"{scene}.toml" for scene in SCENES]
    rows, ratios = [], []
    for level in levels[-4:-2] if bench.quick else levels:
        ours, theirs = time_solve(bench, level), best_attempt(bench, level)
        for plan in theirs.plans:
            verify(bench, level, plan)
        seconds = min(theirs.seconds_per_success, CAP)
        ratios.append(seconds / ours.seconds)
        speeds = [milliseconds(ours.seconds), milliseconds(seconds), times(ratios[-1])]
        search = [f"{theirs.method}, {theirs.nodes:,}", len(theirs.plans)]
        rows.append(
            [level.stem, *speeds, *search, describe([ours.plan] if ours.plan else []), describe(theirs.plans)]
        )
    headings = ["Level", "solve", "explore, a success", "Ratio", "Method, nodes", "Successes"]
    print_table([*headings, "solve's take-downs, arrival", "explore's, median"], rows)
    ratio = statistics.geometric_mean(ratios)
    work = "solve, beside explore's time per success"
    yield Finding(work, f"{SPEED_UP}x as fast, geometric mean", times(ratio), ratio >= SPEED_UP)
