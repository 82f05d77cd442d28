"""Runs each command on one building, and checks its answer."""

import json
import math
import random
import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from .. import sightlines
from ..buildings import OBSERVER_STEP, Level
from ..findings import require
from ..process import Run, measure_with_memory
from ..sightlines import TOLERANCE, is_crossed, is_in_any, points

# A run, and its peak bytes.
Timing = tuple[Run, int]

SHAPES = ("wall", "fence", "screen", "cover", "stash")
# A command is run again, for its least time, until it has had this many seconds or runs.
PATIENCE = 0.5
MOST_RUNS = 5
# `explain` is cut off after this many seconds.
EXPLAIN_SECONDS = 10
# The solver's own timeout.
SOLVE_SECONDS = 30


@dataclass
class Case:
    """One column of the table. Each command's method times it, then checks its answer."""

    skulker: Path
    folder: Path
    level: Level
    # Multiplies the agents, viewpoints, simulated players and rows of a sweep.
    crowd: int = 1

    def write(self, name: str, text: str) -> Path:
        """Writes a file in the case's folder."""
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def write_points(self, places: Iterable[complex]) -> Path:
        """Writes a CSV file of points."""
        return self.write("points.csv", "x,y\n" + "".join(f"{p.real},{p.imag}\n" for p in places))

    @cached_property
    def file(self) -> Path:
        """The level's file."""
        return self.write("level.json", json.dumps(self.level))

    def once(self, *arguments: object) -> Timing:
        """Runs Skulker, which must not refuse."""
        run, peak = measure_with_memory([self.skulker, *arguments, "--json"])
        require(run.status in (0, 1, 3), f"{arguments} failed: {run.stderr}")
        return run, peak

    def ask(self, *arguments: object) -> Any:
        """Skulker's answer, untimed."""
        return json.loads(self.once(*arguments)[0].stdout)

    def timed(self, *arguments: object) -> tuple[Timing, Any]:
        """The quickest of a few runs, and its answer."""
        runs = [self.once(*arguments)]
        while len(runs) < MOST_RUNS and sum(run.seconds for run, _ in runs) < PATIENCE:
            runs.append(self.once(*arguments))
        quickest = min(runs, key=lambda timing: timing[0].seconds)
        return quickest, json.loads(quickest[0].stdout)

    @cached_property
    def solution(self) -> tuple[Timing, Any]:
        """What `solve` says, against which other answers are checked."""
        return self.timed("solve", self.file)

    def require_verdict(self, status: str) -> None:
        """Fails a verdict that contradicts the solver's. A timeout may leave either undecided."""
        require({status, self.solution[1]["status"]} != {"solved", "impossible"}, "it contradicts solve")

    def is_valid(self, plan: object) -> bool:
        """Whether `verify` accepts a plan."""
        return bool(self.ask("verify", self.file, self.write("p.json", json.dumps(plan)))["valid"])

    def solve(self) -> Timing:
        """A plan passes `verify`, and crosses nothing solid."""
        run, answer = self.solution
        if "plan" in answer:
            require(self.is_valid(answer["plan"]), "verify rejects the plan")
            solid = sightlines.edges(self.level, "wall", "fence")
            steps = pairwise(points([row[1:] for row in answer["plan"]["path"]]))
            require(not any(is_crossed(step, solid, 0) for step in steps), "the plan crosses a wall")
        return run

    def verify(self) -> Timing | None:
        """It accepts the solver's plan, and rejects the same at twice the speed."""
        plan = self.solution[1].get("plan")
        if plan is None:
            return None
        run, answer = self.timed("verify", self.file, self.write("plan.json", json.dumps(plan)))
        hasty = {"path": [[t / 2, x, y] for t, x, y in plan["path"]], "actions": []}
        require(answer["valid"] and not self.is_valid(hasty), "verify judges wrongly")
        return run

    def explain(self) -> Timing:
        """Its verdict is the solver's, and its plan is valid."""
        run, answer = self.timed("explain", self.file, "--timeout", EXPLAIN_SECONDS)
        self.require_verdict(answer["status"])
        require("plan" not in answer or self.is_valid(answer["plan"]), "verify rejects the plan")
        return run

    def check(self) -> Timing:
        """A level that states nothing passes if it can be won."""
        run, _ = self.timed("check", self.file)
        self.require_verdict({0: "solved", 1: "impossible", 3: "undecided"}[run[0].status])
        return run

    def report(self) -> Timing:
        """The page has every guard and the agents. With a player it would take `explain`'s time too."""
        level = {key: value for key, value in self.level.items() if key != "player"}
        file = self.write("no-player.json", json.dumps(level))
        run, answer = self.timed("report", file, "-o", self.folder / "report.html")
        page = Path(answer["file"]).read_text(encoding="utf-8")
        wanted = ["Hiding: foresight", *(guard["name"] for guard in self.level["guard"])]
        require(all(words in page for words in wanted), "the page leaves something out")
        return run

    def draw_svg(self) -> Timing:
        """The picture has a view for each guard."""
        run, answer = self.timed("draw", self.file, "-o", self.folder / "level.svg")
        views = ElementTree.parse(answer["file"]).findall("*[@class='View']/*")
        require(len(views) == len(self.level["guard"]), "a guard has no view")
        return run

    def draw_png(self) -> Timing:
        """The picture unpacks to its stated size, and is not blank."""
        run, answer = self.timed("draw", self.file, "-o", self.folder / "level.png")
        file, packed = Path(answer["file"]).read_bytes(), b""
        width, height = struct.unpack_from(">II", file, 16)
        start = 8
        while start < len(file):
            length, kind = struct.unpack_from(">I4s", file, start)
            packed += file[start + 8 : start + 8 + length] if kind == b"IDAT" else b""
            start += length + 12
        rows = zlib.decompress(packed)
        require(len(rows) == height * (1 + 3 * width) and len(set(rows)) > 100, "the picture is damaged")
        return run

    def explore(self) -> Timing:
        """Its first plans are valid, and it has none where the solver proved that there is none."""
        runs = 4 * self.crowd
        run, answer = self.timed("explore", self.file, "--runs", runs, "--nodes", 30_000, "--plans")
        plans = [it["plan"] for it in answer["runs"] if it["solved"]]
        require(len(answer["runs"]) == runs, "a run is missing")
        require(all(map(self.is_valid, plans[:4])), "verify rejects a plan")
        self.require_verdict(answer["status"])
        return run

    def sweep(self) -> Timing:
        """The row for the level as it stands is the solver's answer."""
        speeds = ",".join(str(3 + row / self.crowd / 4) for row in range(2 * self.crowd))
        run, answer = self.timed("sweep", self.file, "--measure=solve", f"--vary=speed={speeds}")
        first, solution = answer["rows"][0], self.solution[1]
        require(len(answer["rows"]) == 2 * self.crowd, "a row is missing")
        self.require_verdict(first["status"])
        if "plan" in solution and not solution["interrupted"] and first["milliseconds"] < SOLVE_SECONDS * 1e3:
            arrival = solution["plan"]["path"][-1][0]
            require(math.isclose(first["arrival"], arrival, rel_tol=1e-5), "the arrival is not solve's")
        return run

    def hide(self, strategy: str) -> Timing:
        """Run alone, the agents who start nearest to the observer last as long, by fair means."""
        command = ("hide", self.file, "--strategy", strategy)
        run, answer = self.timed(*command, "--sample", 1000 * self.crowd)
        eyes = list(sightlines.observer_places(self.level))
        few = sorted(answer["agents"], key=lambda it: abs(complex(*it["start"]) - eyes[0]))[:4]
        starts = self.write_points(complex(*agent["start"]) for agent in few)
        alone = self.ask(*command, "--agents", starts, "--tracks")["agents"]
        opaque = sightlines.edges(self.level, "wall", "screen")
        solid = sightlines.edges(self.level, "wall", "fence")
        for agent, replay in zip(few, alone, strict=True):
            track = points(replay["track"])
            require(
                agent["hidden_ticks"] == replay["hidden_ticks"] == len(track),
                "an agent fares otherwise alone",
            )
            steps = [(start, end) for start, end in pairwise(track) if start != end]
            require(all(abs(b - a) < OBSERVER_STEP + TOLERANCE for a, b in steps), "an agent is too fast")
            require(not any(is_crossed(it, solid, TOLERANCE) for it in steps[:20]), "an agent crosses a wall")
            for line in sorted(zip(eyes, track, strict=False), key=lambda it: abs(it[1] - it[0]))[:20]:
                is_hidden = is_crossed(line, opaque, -TOLERANCE)
                require(is_hidden or is_in_any(line[1], self.level, "cover"), "an agent is in plain view")
        return run

    def viewpoints(self, count: int) -> Path:
        """A file of points scattered over the building."""
        rng, (width, height) = random.Random(0), self.level["bounds"][2]
        places = (complex(rng.uniform(0, width), rng.uniform(0, height)) for _ in range(count))
        return self.write_points(places)

    def view(self) -> Timing:
        """Points round an eye are in its polygon if, and only if, nothing is in the way."""
        run, answer = self.timed("view", self.file, "--from", self.viewpoints(1000 * self.crowd))
        require(len(answer["views"]) == 1000 * self.crowd, "a view is missing")
        opaque = sightlines.edges(self.level, "wall", "screen")
        opaque += sightlines.edges_of(points(self.level["bounds"]))
        for view in [view for view in answer["views"] if view["area"] > 0][:10]:
            eye, polygon = complex(*view["from"]), points(view["polygon"])
            for target in (eye + distance * 1j ** (distance * 1.5) for distance in range(1, 12)):
                is_seen = sightlines.is_inside(target, polygon)
                depth = TOLERANCE if is_seen else -TOLERANCE
                require(is_crossed((eye, target), opaque, depth) != is_seen, "a view is wrong")
        return run

    def import_(self) -> Timing:
        """Saved as a Tiled map and imported, the building has the same guards and views."""
        source, copy = self.write("map.tmj", json.dumps(tiled(self.level))), self.folder / "c.json"
        run, _ = self.timed("import", source, "-o", copy, "--force")
        guards = json.loads(copy.read_text(encoding="utf-8"))["guard"]
        require(len(guards) == len(self.level["guard"]), "a guard is missing")
        eyes = self.viewpoints(100)
        ours, theirs = (self.ask("view", it, "--from", eyes)["views"] for it in (self.file, copy))
        areas = [sum(view["area"] for view in views) for views in (ours, theirs)]
        require(math.isclose(areas[0], areas[1], rel_tol=1e-2), "the walls have moved")
        return run


def tiled(level: Level) -> dict[str, Any]:
    """A level's shapes and its guards' posts as a Tiled map, with ten pixels to a tile."""
    objects = [
        {"type": kind, "x": 0, "y": 0, "polygon": [{"x": x, "y": y} for x, y in shape["polygon"]]}
        for kind in SHAPES
        for shape in level.get(kind, [])
    ]
    for guard in level["guard"]:
        objects.append({"type": "guard", "x": guard["at"][0], "y": guard["at"][1], "point": True})
    width, height = (round(side / 10) for side in level["bounds"][2])
    layer = [{"id": number, **it} for number, it in enumerate(objects, 1)]
    return {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "width": width,
        "height": height,
        "tilewidth": 10,
        "tileheight": 10,
        "tilesets": [],
        "layers": [{"type": "objectgroup", "id": 1, "name": "Things", "objects": layer}],
    }
