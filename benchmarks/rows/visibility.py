"""Visibility polygons beside CGAL's triangular expansion with exact constructions."""

import csv
import json
import math
from collections.abc import Iterator
from pathlib import Path

from ..findings import Finding, SkippedError, microseconds, milliseconds, print_table, require, times
from ..process import Round, mean_of_least, measure, output
from ..workbench import Workbench, need_program

SPEED_UP = 50
# No checks, and no atomic reference counts, which one thread does not need.
CGAL_FLAGS = ["-std=c++17", "-DNDEBUG", "-DCGAL_HAS_NO_THREADS", "-frounding-math"]


def race(program: Path, table: Path, rounds: int) -> list[list[Round]]:
    """Our rounds on one map, and CGAL's. Every area of every round must be the known one."""
    level = table.with_name(table.name.replace(".views.csv", ".json"))
    shapes = json.loads(level.read_text(encoding="utf-8"))
    views = list(csv.DictReader(table.read_text(encoding="utf-8").splitlines()))
    rings = [shapes["bounds"], *(wall["polygon"] for wall in shapes["wall"])]
    lists = [*rings, [(view["x"], view["y"]) for view in views]]
    lines = [" ".join([str(len(points)), *(f"{x} {y}" for x, y in points)]) for points in lists]
    printed = output([program, level, rounds], "\n".join([str(len(rings)), *lines]))
    results = list(map(json.loads, printed.splitlines()))
    for result in results:
        for view, area in zip(views, result["areas"], strict=True):
            is_right = math.isclose(area, float(view["area"]), rel_tol=1e-9)
            require(is_right, f"{level.stem}: {result['library']} gives an area of {area} for {view}")
    return [[it for it in results if it["library"] == library] for library in ("skulker", "cgal")]


def run(bench: Workbench) -> Iterator[Finding]:
    """Races on each map, in one process."""
    tables = sorted(bench.outside("levels/maps").glob("*.views.csv"))
    need_program("c++", "a C++ compiler")
    if measure(["c++", "-E", "-x", "c++", "-"], "#include <CGAL/version.h>").status != 0:
        raise SkippedError("install CGAL (Debian's libcgal-dev)")
    program = bench.link("c++", Path(__file__).with_suffix(".cpp"), CGAL_FLAGS, ["-lmpfr", "-lgmp"])
    rows, ratios = [], []
    for table in tables:
        both = race(program, table, 2 if bench.quick else 9)
        ours, theirs = map(mean_of_least, both)
        ratios.append(theirs / ours)
        preparing = [milliseconds(rounds[0]["preparing"]) for rounds in both]
        name = table.name.split(".")[0]
        rows.append([name, microseconds(ours), microseconds(theirs), times(ratios[-1]), *preparing])
    print_table(["Map", "Skulker", "CGAL", "Ratio", "Skulker reads and prepares", "CGAL prepares"], rows)
    measured = f"{times(min(ratios))} to {times(max(ratios))}"
    holds = min(ratios) >= SPEED_UP
    yield Finding("a visibility polygon, beside CGAL", f"{SPEED_UP}x as fast on each map", measured, holds)
