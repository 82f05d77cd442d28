"""The per-frame hiding call from C and C#, beside the same call from Rust.

The three programs in `benchmarks/frame` take a level, a strategy, a number of rounds and a number of agents.
They read the agents' starts and then the watcher's place in each frame, as pairs of numbers. For each round
they print a line of JSON: each frame's `seconds`, the `agents` at the end and, from C#, the managed bytes
`allocated` after the first frame.
"""

import itertools
import json
import math
import tomllib
from collections.abc import Iterator

from ..findings import Finding, SkippedError, microseconds, print_table, require
from ..process import ROOT, Command, Round, mean_of_least, output
from ..workbench import Workbench, need_program

OVERHEAD = 0.10
LEVEL = ROOT / "examples/cloister.toml"
SOURCES = ROOT / "benchmarks/frame"
# Greedy is the cheapest strategy, so it shows a binding at its worst.
CASES = list(itertools.product(["foresight", "greedy"], [10, 1000]))
WALKED_A_FRAME = 2.5 / 60


def scene(bench: Workbench, agents: int) -> str:
    """Starts that are spread over the shadows, then the level's own walk."""
    trial = output([bench.skulker, "hide", LEVEL, "--strategy", "greedy", "--sample", agents, "--json"])
    points = [agent["start"] for agent in json.loads(trial)["agents"]]
    for start, end in itertools.pairwise(
        tomllib.loads(LEVEL.read_text(encoding="utf-8"))["observer"]["path"]
    ):
        frames = round(math.dist(start, end) / WALKED_A_FRAME)
        points += [
            [a + (b - a) * frame / frames for a, b in zip(start, end, strict=True)] for frame in range(frames)
        ]
    return "\n".join(f"{x} {y}" for x, y in points)


def build_csharp(bench: Workbench) -> Command:
    """The command that runs the C# program."""
    need_program("dotnet", "the .NET SDK, 8 or later")
    folder = bench.scratch / "csharp"
    options = [
        "--configuration=Release",
        "--disable-build-servers",
        f"-p:SkulkerNativeFolder={bench.release}",
    ]
    output(["dotnet", "build", SOURCES, *options, "--output", folder])
    return ["dotnet", folder / "Frame.dll"]


def play(
    bench: Workbench, programs: dict[str, Command], strategy: str, agents: int
) -> dict[str, list[Round]]:
    """Runs the programs in turns. Every round must leave every agent exactly as Rust's first does."""
    points, rounds = scene(bench, agents), dict[str, list[Round]]()
    for _, (language, program) in itertools.product(range(1 if bench.quick else 5), programs.items()):
        printed = output([*program, LEVEL, strategy, 3, agents], points)
        rounds.setdefault(language, []).extend(map(json.loads, printed.splitlines()))
        is_same = all(it["agents"] == rounds["Rust"][0]["agents"] for it in rounds[language])
        require(is_same, f"{language} moves the agents differently")
    return rounds


def run(bench: Workbench) -> Iterator[Finding]:
    """Times each case in each language."""
    target = f"within {OVERHEAD:.0%} of Rust"
    programs: dict[str, Command] = {"Rust": [bench.release / "frame-benchmark"]}
    programs["C"] = [bench.link("cc", SOURCES / "frame.c")]
    try:
        programs["C#"] = build_csharp(bench)
    except SkippedError as skipped:
        yield Finding("a frame from C#", target, str(skipped), None)

    played = [play(bench, programs, *case) for case in CASES]
    means = [{language: mean_of_least(rounds) for language, rounds in case.items()} for case in played]
    bindings = list(programs)[1:]
    extras = [{language: mean[language] / mean["Rust"] - 1 for language in bindings} for mean in means]
    print_table(
        ["Strategy", "Agents", *programs],
        (
            [
                *case,
                microseconds(mean["Rust"]),
                *(f"{microseconds(mean[it])} ({extra[it]:+.1%})" for it in bindings),
            ]
            for case, mean, extra in zip(CASES, means, extras, strict=True)
        ),
    )
    for language in bindings:
        worst = max(extra[language] for extra in extras)
        yield Finding(f"a frame from {language}", target, f"at worst {worst:+.1%}", worst <= OVERHEAD)
    if "C#" in programs:
        allocated = sum(it["allocated"] for case in played for it in case["C#"])
        yield Finding(
            "a frame from C#",
            "no managed allocation",
            f"{allocated} bytes after the first frame",
            allocated == 0,
        )
