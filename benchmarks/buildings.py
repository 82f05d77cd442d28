"""Seeded buildings that nothing was tuned to: rooms, doors, furniture, patrols and an observer.

Run this file to write a building and its tenfold variants as levels.
"""

import argparse
import cmath
import json
import math
import random
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

Level = dict[str, Any]
Room = tuple[int, int]

ROOM_SIDE = 10.0
WALL_THICKNESS = 0.5
DOOR_WIDTH = 2.0
OBSERVER_STEP = 0.5

RULES = {
    "ghost": {"takedowns": "forbidden"},
    "takedown": {"takedowns": "allowed", "bodies": "vanish"},
    "stash": {"takedowns": "allowed", "bodies": "stash"},
    "anywhere": {"takedowns": "allowed", "bodies": "anywhere"},
    "required": {"takedowns": "required", "bodies": "vanish"},
}


@dataclass(frozen=True)
class Building:
    """What to generate. Whether the result can be won is not known in advance."""

    seed: int = 1
    rules: str = "stash"
    rooms: int = 20
    guards: int = 14
    pillar_sides: int = 8
    time_limit: float = 240.0
    ticks: int = 200

    def variants(self) -> dict[str, "Building"]:
        """This building, then copies with ten times as much of one thing or of all."""
        return {
            "base": self,
            "area": replace(self, rooms=self.rooms * 10),
            "guards": replace(self, guards=self.guards * 10),
            # Pillars have about a third of the vertices.
            "vertices": replace(self, pillar_sides=self.pillar_sides * 28),
            "time": replace(self, time_limit=self.time_limit * 10, ticks=self.ticks * 10),
            "all": replace(
                self,
                rooms=self.rooms * 10,
                guards=self.guards * 10,
                time_limit=self.time_limit * 10,
                ticks=self.ticks * 10,
            ),
        }

    def level(self) -> Level:
        """The building as the contents of a level file."""
        rng = random.Random(self.seed)
        # The observer has its own dice, so that a longer walk changes nothing else.
        walk_rng = random.Random(rng.random())
        floor = Floor(self.rooms, rng)
        shapes = floor.partitions(rng) + floor.furniture(self.pillar_sides, rng)
        first, last = floor.rooms[0], floor.rooms[-1]
        walk = floor.stroll(self.ticks * OBSERVER_STEP, walk_rng)
        level: Level = {
            "format": 1,
            "bounds": [xy(floor.posts[post]) for post in floor.outer_posts()],
            "player": {
                "start": xy(floor.posts[first] + 1.2 + 1.2j),
                "via": [xy(floor.centre(rng.choice(floor.rooms)))],
                "goal": xy(floor.centre(last)),
                "goal_radius": 0.5,
                "radius": 0.25,
                "takedown_time": 0.5,
            },
            "rules": {**RULES[self.rules], "time_limit": self.time_limit},
            "observer": {"path": [xy(point) for point in walk], "step": OBSERVER_STEP},
            "guard": [floor.guard(index, self.guards, rng) for index in range(self.guards)],
        }
        for kind, shape in shapes:
            level.setdefault(kind, []).append({"polygon": [xy(point) for point in shape]})
        return level


def xy(point: complex) -> list[float]:
    """A point as level files write it."""
    return [round(point.real, 4), round(point.imag, 4)]


def slab(start: complex, end: complex) -> list[complex]:
    """A wall along a line, longer by half its thickness at each end so that corners close."""
    along = (end - start) / abs(end - start) * WALL_THICKNESS / 2
    side = along * 1j
    return [start - along - side, end + along - side, end + along + side, start - along + side]


def regular(centre: complex, radius: float, sides: int, turn: float) -> list[complex]:
    """A regular polygon."""
    angles = (turn + math.tau * side / sides for side in range(sides))
    return [centre + cmath.rect(radius, angle) for angle in angles]


class Floor:
    """A grid of crooked rooms joined by doors. Furniture leaves centre-to-door lines clear."""

    def __init__(self, rooms: int, rng: random.Random) -> None:
        self.rows = max(1, round(math.sqrt(rooms * 0.8)))
        self.columns = max(2, round(rooms / self.rows))
        self.rooms = [(x, y) for x in range(self.columns) for y in range(self.rows)]
        self.posts = {
            (x, y): complex(
                x * ROOM_SIDE + rng.uniform(-1.2, 1.2) * (0 < x < self.columns),
                y * ROOM_SIDE + rng.uniform(-1.2, 1.2) * (0 < y < self.rows),
            )
            for x in range(self.columns + 1)
            for y in range(self.rows + 1)
        }
        self.pairs = [
            ((x, y), beside)
            for x, y in self.rooms
            for beside in ((x + 1, y), (x, y + 1))
            if beside[0] < self.columns and beside[1] < self.rows
        ]
        self.doors: dict[Room, dict[Room, complex]] = {room: {} for room in self.rooms}
        self.cut_doors(rng)

    def cut_doors(self, rng: random.Random) -> None:
        """Cuts enough doors to join all rooms, and a quarter of the others."""
        wing = {room: [room] for room in self.rooms}
        for one, other in rng.sample(self.pairs, len(self.pairs)):
            apart = wing[one] is not wing[other]
            if apart or rng.random() < 1 / 4:
                start, end = self.partition(one, other)
                door = start + (end - start) * rng.uniform(0.42, 0.58)
                self.doors[one][other] = self.doors[other][one] = door
            if apart:
                smaller, larger = sorted((wing[one], wing[other]), key=len)
                larger.extend(smaller)
                wing.update(dict.fromkeys(smaller, larger))

    def outer_posts(self) -> list[Room]:
        """The corners of the building."""
        return [(0, 0), (self.columns, 0), (self.columns, self.rows), (0, self.rows)]

    def partition(self, one: Room, other: Room) -> tuple[complex, complex]:
        """The ends of the wall between a room and the next one right or up."""
        return self.posts[other], self.posts[one[0] + 1, one[1] + 1]

    def corners(self, room: Room) -> list[complex]:
        """A room's corners, anticlockwise."""
        x, y = room
        return [self.posts[post] for post in ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))]

    def centre(self, room: Room) -> complex:
        """The middle of a room."""
        return sum(self.corners(room), 0j) / 4

    def lanes(self, room: Room) -> list[complex]:
        """Open spots in a room: its centre, and a point toward each door."""
        centre = self.centre(room)
        return [centre, *(centre + (door - centre) * 0.7 for door in self.doors[room].values())]

    def partitions(self, rng: random.Random) -> list[tuple[str, list[complex]]]:
        """The walls between rooms. Some are glass, and some doors have curtains."""
        shapes = []
        for one, other in self.pairs:
            start, end = self.partition(one, other)
            door = self.doors[one].get(other)
            if door is None:
                shapes.append(("fence" if rng.random() < 0.15 else "wall", slab(start, end)))
                continue
            jamb = (end - start) / abs(end - start) * (DOOR_WIDTH + WALL_THICKNESS) / 2
            shapes += [("wall", slab(start, door - jamb)), ("wall", slab(door + jamb, end))]
            if rng.random() < 0.08:
                shapes.append(("screen", slab(door - jamb, door + jamb)))
        return shapes

    def furniture(self, pillar_sides: int, rng: random.Random) -> list[tuple[str, list[complex]]]:
        """A pillar in each room, and by chance a crate, a stash or cover in its other corners."""
        shapes = []
        for room in self.rooms:
            centre = self.centre(room)
            spots = [centre + (corner - centre) * 0.55 for corner in self.corners(room)]
            rng.shuffle(spots)
            pillar = regular(spots[0], rng.uniform(0.5, 0.9), pillar_sides, rng.random())
            shapes.append(("wall", pillar))
            for spot, kind, chance in zip(
                spots[1:], ("wall", "stash", "cover"), (0.5, 0.4, 0.15), strict=True
            ):
                if rng.random() < chance:
                    shapes.append((kind, regular(spot, 0.9, 4, rng.uniform(0, math.pi))))
        return shapes

    def stroll(self, length: float, rng: random.Random) -> list[complex]:
        """A walk of this length from room to room, which prefers the rooms it has seen least."""
        room = rng.choice(self.rooms)
        visits = dict.fromkeys(self.rooms, 0)
        path = [self.centre(room)]
        while length > 0:
            visits[room] += 1
            onward = min(self.doors[room], key=lambda beside: visits[beside] + rng.random())
            for point in (self.doors[room][onward], self.centre(onward)):
                leg = point - path[-1]
                if length > 0:
                    path.append(path[-1] + leg * min(1, length / abs(leg)))
                    length -= abs(leg)
            room = onward
        return path

    def guard(self, index: int, count: int, rng: random.Random) -> dict[str, Any]:
        """A sentry, a sweeping camera or a patroller, who keeps out of the first room."""
        room = rng.choice(self.rooms[1:])
        facing = rng.randrange(360)
        at = rng.choice(self.lanes(room)) + complex(rng.uniform(-0.3, 0.3), rng.uniform(-0.3, 0.3))
        # A crowd sees less far, or no crowded building could be won.
        sight = min(1.0, math.sqrt(len(self.rooms) / count))
        guard: dict[str, Any] = {
            "name": f"G{index + 1}",
            "at": xy(at),
            "facing": facing,
            "fov": rng.choice((50, 70, 90)),
            "range": round(rng.uniform(4.5, 8) * sight, 2),
        }
        kind = rng.random()
        if kind < 0.35:
            # A sentry bars the door that is nearest to the goal, with its back to the room.
            centre, door = self.centre(room), self.doors[room][max(self.doors[room], key=sum)]
            post = centre + (door - centre) * rng.uniform(0.4, 0.6)
            ahead = math.degrees(cmath.phase(door - post))
            return guard | {"at": xy(post), "facing": round(ahead), "fov": 90}
        if kind < 0.55:
            sweep = [{"look": facing + rng.randrange(70, 170)}, {"wait": rng.randrange(5, 30) / 10}]
            return guard | {"turn_speed": 40, "invulnerable": kind < 0.42, "patrol": sweep}
        patrol: list[dict[str, Any]] = []
        for _ in range(rng.randint(1, 3)):
            room = rng.choice([room, *(it for it in self.doors[room] if it != self.rooms[0])])
            patrol += [{"go": xy(rng.choice(self.lanes(room)))}, {"wait": rng.randrange(30) / 10}]
        return guard | {"speed": rng.choice((1.2, 1.5, 2)), "patrol": patrol}


def main() -> None:
    """Writes levels into a folder."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for seed in arguments.seeds:
        for rules in arguments.rules:
            for name, building in Building(seed, rules).variants().items():
                file = arguments.folder / f"{rules}-{name}-{seed}.json"
                file.write_text(json.dumps(building.level()), encoding="utf-8")


if __name__ == "__main__":
    main()
