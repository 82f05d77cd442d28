"""Times batch calls from Python beside the same work in Rust, and checks that their results agree.

It needs the package installed, and cargo to build `rust_side.rs`. The two take turns, on all cores, and the
least time of each counts. Levels and points are ready beforehand on both sides.
"""

import argparse
import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
import skulker

ROOT = Path(__file__).parents[3]
MAP = ROOT / "levels/compounds/takedown-large-1.toml"
LEVELS = sorted([*ROOT.glob("levels/puzzles/*.toml"), *ROOT.glob("levels/compounds/*-small-*.toml")])
LINES, VIEWS = 1_000_000, 100_000


class Batch(NamedTuple):
    name: str
    size: int
    call: Callable[[], Any]
    total: Callable[[Any], float]


def race(batch: Batch, rounds: int, orders: IO[str], replies: IO[str]) -> tuple[float, float]:
    """The least seconds that Rust and Python take."""
    rust, python = [], []
    for _ in range(rounds):
        print(batch.name, batch.size, file=orders, flush=True)
        seconds, expected = map(float, replies.readline().split())
        rust.append(seconds)
        began = time.perf_counter()
        result = batch.call()
        python.append(time.perf_counter() - began)
        if not math.isclose(batch.total(result), expected, rel_tol=1e-9):
            sys.exit(f"{batch.name}: Python's results add up to {batch.total(result)}, Rust's to {expected}")
        del result
    return min(rust), min(python)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="turns that each side takes (default: 15)")
    rounds = parser.parse_args().rounds

    level, levels = skulker.load(MAP), [skulker.load(path) for path in LEVELS]
    dice, (least, greatest) = np.random.default_rng(1), level.extent
    eyes = dice.uniform(least, greatest, (LINES, 2))
    # Most lines across a whole building would end at the first wall.
    targets = eyes + dice.normal(0, 5, (LINES, 2))
    batches = [
        Batch("line_of_sight", LINES, lambda: skulker.line_of_sight(level, eyes, targets), np.sum),
        Batch("view", VIEWS, lambda: skulker.view(level, eyes[:VIEWS]), lambda views: views.areas.sum()),
        Batch("visible_area", VIEWS, lambda: skulker.visible_area(level, eyes[:VIEWS]), np.sum),
        Batch(
            "solve_many",
            len(levels),
            lambda: skulker.solve_many(levels),
            lambda solutions: sum(it.plan.arrival for it in solutions if it),
        ),
    ]

    print("| Call | Batch | Rust | Python | Python / Rust |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        points = Path(folder, "points")
        np.concatenate([eyes, targets]).tofile(points)
        cargo = ["cargo", "run", "--quiet", "--release", "-p", "skulker-py", "--example", "rust_side", "--"]
        command, pipe = [*cargo, *map(str, [points, MAP, *LEVELS])], subprocess.PIPE
        with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as child:
            assert child.stdin
            assert child.stdout
            for batch in batches:
                rust, python = race(batch, rounds, child.stdin, child.stdout)
                times = f"{rust * 1e3:.1f} ms | {python * 1e3:.1f} ms"
                print(f"| `{batch.name}` | {batch.size:,} | {times} | {python / rust:.2f} |")


if __name__ == "__main__":
    main()
