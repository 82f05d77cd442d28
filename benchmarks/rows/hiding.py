"""Optimal hiding beside a loop of OpenCV's `fillPoly` and `dilate`."""

import contextlib
import json
import statistics
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ..findings import Finding, SkippedError, milliseconds, print_table, require, times
from ..process import ROOT, measure, output
from ..workbench import Workbench
from .hiding_reference import Floats, disc, hidden_ticks

SPEED_UP = 2
STRIDE = 3.2
AGENT_SPEED = 0.8
OUTSIDE_LEVELS = ["level-1", "wasteland", "crash"]
# Bits after the point in the corners that `fillPoly` is given.
SHIFT = 8
# The two may differ where a cell's centre is on the very edge of a shadow, or a move grazes a corner.
AGREEMENT = 0.9999

Level = dict[str, Any]


def stretched(path: Path, side: int, ticks: int) -> tuple[Level, Floats]:
    """A level stretched over a square of unit cells, and its observer's place at each of so many ticks.

    The observer walks its path to and fro. At a pace that covered it once, agents would outrun the light.
    """
    level = tomllib.loads(path.read_text(encoding="utf-8"))
    least, size = np.min(level["bounds"], axis=0), np.ptp(level["bounds"], axis=0)
    shapes = [shape for kind in ("wall", "fence", "screen") for shape in level.get(kind, [])]
    for table, key in [(level, "bounds"), (level["observer"], "path"), *((it, "polygon") for it in shapes)]:
        table[key] = ((table[key] - least) / size * side).tolist()
    there, step = level["observer"]["path"], STRIDE / AGENT_SPEED
    walk = np.array(there[:1] + (there[1:] + there[-2::-1]) * ticks)
    walked = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(walk, axis=0), axis=1))])
    eyes = np.stack([np.interp(np.arange(ticks) * step, walked, coordinate) for coordinate in walk.T], axis=1)
    level["observer"] = {
        "path": [*walk[walked < (ticks - 1) * step].tolist(), eyes[-1].tolist()],
        "step": step,
    }
    return level, eyes


def opencv_loop(
    views: list[Floats], side: int, depth: type[np.unsignedinteger[Any]]
) -> tuple[float, NDArray[Any]]:
    """The seconds that the loop takes, and its grid.

    With 16 bits a cell holds its hidden ticks, as ours does. With 8 it only tells whether it is ever seen.
    """
    corners = [np.round((view - 0.5) * (1 << SHIFT)).astype(np.int32) for view in views]
    counts, kernel = depth is np.uint16, disc(STRIDE)
    began = time.perf_counter()
    grid = np.full((side, side), len(views) if counts else 1, depth)
    spare = np.empty_like(grid)
    for tick in reversed(range(len(views))):
        cv2.dilate(grid, kernel, dst=spare)
        cv2.fillPoly(spare, [corners[tick]], [tick if counts else 0], shift=SHIFT)
        grid, spare = spare, grid
    return time.perf_counter() - began, grid


def race(bench: Workbench, source: Path) -> tuple[list[float], list[str]]:
    """The median seconds of our process and of both loops, and the shares of cells that last and agree."""
    side, ticks, rounds = (256, 250, 1) if bench.quick else (1024, 1000, 5)
    level, eyes = stretched(source, side, ticks)
    path, table = bench.scratch / "stretched.json", bench.scratch / "hidden.csv"
    path.write_text(json.dumps(level), encoding="utf-8")
    seen = output(
        [bench.skulker, "view", path, "--from", "-", "--json"], "x,y" + "".join(f"\n{x},{y}" for x, y in eyes)
    )
    views = [np.array(view["polygon"]) for view in json.loads(seen)["views"]]

    command = [
        bench.skulker,
        "hide",
        path,
        "--strategy",
        "optimal",
        "--cell",
        1,
        "--agent-speed",
        AGENT_SPEED,
    ]
    summary = output([*command, "--csv", table])
    x, y, lasts = np.loadtxt(table, delimiter=",", skiprows=1).astype(int).T
    ours, expected = np.zeros((side, side), np.uint16), hidden_ticks(level, views, side, STRIDE)
    ours[y, x] = lasts
    agreement = float(np.mean((ours == expected)[(ours > 0) | (expected > 0)]))
    require(agreement >= AGREEMENT, f"{source.stem}: only {agreement:.3%} of the cells are right")

    seconds = []
    for _ in range(rounds):
        timed = measure(command)
        require(timed.status == 0 and summary.startswith(timed.stdout), f"{source.stem}: the answer changes")
        (wide, counted), (narrow, lasting) = (
            opencv_loop(views, side, np.uint16),
            opencv_loop(views, side, np.uint8),
        )
        require(np.array_equal(counted == ticks, lasting), f"{source.stem}: OpenCV's two loops disagree")
        # Walking through walls can only help, though OpenCV's shadows are half a cell smaller.
        require(np.mean(counted + 2 >= ours) > 0.9, f"{source.stem}: OpenCV's loop is not doing the same job")
        seconds.append([timed.seconds, wide, narrow])
    shares = [f"{np.mean(lasts == ticks):.0%}", f"{agreement:.4%}"]
    return [statistics.median(column) for column in zip(*seconds, strict=True)], shares


def run(bench: Workbench) -> Iterator[Finding]:
    """Races on the cloister, and on the hiding paper's levels if they are at hand."""
    sources = [ROOT / "examples/cloister.toml"]
    with contextlib.suppress(SkippedError):
        sources += [bench.outside(f"levels/hiding/{name}.toml") for name in OUTSIDE_LEVELS]
    rows, ratios = [], []
    for source in sources:
        (ours, *theirs), shares = race(bench, source)
        ratios.append(min(theirs) / ours)
        loops = [f"{milliseconds(seconds)} ({times(seconds / ours)})" for seconds in theirs]
        rows.append([source.stem, milliseconds(ours), *loops, *shares])
    headings = ["Level", "Our whole process", "OpenCV, hidden ticks", "OpenCV, survivors only"]
    print_table([*headings, "Never seen", "Cells confirmed"], rows)
    measured = (
        f"{times(min(ratios))} to {times(max(ratios))}, on {len(sources)} of {1 + len(OUTSIDE_LEVELS)} levels"
    )
    work = "optimal hiding, beside OpenCV's faster loop"
    yield Finding(work, f"{SPEED_UP}x as fast", measured, min(ratios) >= SPEED_UP)
