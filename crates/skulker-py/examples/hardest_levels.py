"""Generates levels, rates them on a dask cluster, and keeps the hardest that can be won.

    pip install "dask[distributed]"
    python hardest_levels.py hardest/                                  # on this machine
    python hardest_levels.py hardest/ --scheduler tcp://HOST:8786      # on a cluster

Each worker needs the skulker package. Only seeds go out and ratings come back.
"""

import argparse
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import skulker
from distributed import Client, LocalCluster

WIDTH, HEIGHT = 36, 16
PARTITIONS = (9, 18, 27)


class Rating(NamedTuple):
    """A level that can be won."""

    seed: int
    takedowns: int
    slack: float
    arrival: float


def box(left: float, bottom: float, right: float, top: float) -> list[tuple[float, float]]:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def generate(seed: int) -> skulker.Level:
    """Four rooms in a row. Each but the first has a crate, a guard who paces, and perhaps one at its door."""
    dice = random.Random(seed)
    walls, guards = [], []
    for room, x in enumerate(PARTITIONS, start=1):
        door, crate = dice.randint(2, HEIGHT - 2), dice.randint(2, HEIGHT - 4)
        walls += [
            box(x, 0, x + 0.5, door - 1),
            box(x, door + 1, x + 0.5, HEIGHT),
            box(x + 4, crate, x + 6, crate + 2),
        ]
        ends = dice.sample([(x + 3, 1), (x + 3, HEIGHT - 1)], 2)
        pace = {"speed": dice.uniform(1, 3), "patrol": [{"go": ends[1]}, {"wait": dice.uniform(0, 2)}]}
        guards.append({"name": f"Pacer {room}", "at": ends[0], "range": dice.uniform(5, 12), **pace})
        if dice.random() < 0.5:
            stance = {"facing": dice.uniform(-50, 50), "invulnerable": dice.random() < 0.2}
            guards.append({"name": f"Porter {room}", "at": (x - 2, door), "range": 5, **stance})
    return skulker.Level(
        bounds=box(0, 0, WIDTH, HEIGHT),
        wall=walls,
        guard=guards,
        player={"start": (1, 1), "goal": (WIDTH - 1, HEIGHT - 1), "radius": 0.25},
        rules={"time_limit": 24},
    )


def rate(seed: int) -> Rating | None:
    """The solver counts its work, so with no timeout a rating is the same on a slow machine."""
    level = generate(seed)
    plan = skulker.solve(level, timeout=None).plan
    if plan is None:
        return None
    slack = skulker.slack(level, plan, timeout=None)
    return Rating(seed, len(plan.takedowns), slack.at_least, plan.arrival)


def hardest_first(ratings: Iterable[Rating | None]) -> list[Rating]:
    """Those that need the most take-downs, and among them those that forgive the least error in timing."""
    return sorted((it for it in ratings if it), key=lambda it: (-it.takedowns, it.slack, it.seed))


def rate_all(client: Client, seeds: Iterable[int]) -> list[Rating]:
    return hardest_first(client.gather(client.map(rate, list(seeds))))


@contextmanager
def local_cluster(workers: int | None) -> Iterator[Client]:
    """Worker processes that only this machine can reach, by default one for each core."""
    cluster = LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # The scheduler answers health checks over HTTP even with no dashboard.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        env={"RAYON_NUM_THREADS": "1"},
    )
    with cluster, Client(cluster) as client:
        yield client


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="where to write the hardest levels, and their pictures")
    parser.add_argument("--levels", type=int, default=1000, help="how many to generate (default: 1000)")
    parser.add_argument("--keep", type=int, default=10, help="how many to keep (default: 10)")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--scheduler", metavar="ADDRESS", help="a dask scheduler to use")
    where.add_argument("--workers", type=int, help="processes to start here (default: one for each core)")
    arguments = parser.parse_args()

    arguments.folder.mkdir(parents=True, exist_ok=True)
    with Client(arguments.scheduler) if arguments.scheduler else local_cluster(arguments.workers) as client:
        ratings = rate_all(client, range(arguments.levels))

    print(f"{len(ratings)} of {arguments.levels} levels were won. The hardest:")
    for seed, takedowns, slack, arrival in ratings[: arguments.keep]:
        level, path = generate(seed), arguments.folder / f"level-{seed}.toml"
        level.save(path)
        skulker.solve(level, timeout=None).picture().save(path.with_suffix(".svg"))
        print(f"{path}: take-downs {takedowns}, slack {slack:.2f} s, arrival {arrival:.1f} s")


if __name__ == "__main__":
    main()
