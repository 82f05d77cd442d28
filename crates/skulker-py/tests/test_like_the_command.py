"""Python's answers, defaults, words and pictures are the command's."""

from pathlib import Path

import numpy as np
import pytest
import skulker
from conftest import ROOT, printed, run

MUSEUM, CLOISTER = ROOT / "examples/museum.toml", ROOT / "examples/cloister.toml"
LEVELS = sorted([MUSEUM, *ROOT.glob("levels/puzzles/*.toml"), *ROOT.glob("levels/compounds/*-small-1.toml")])


def as_printed(solution):
    fields = {
        "solved": {
            "plan": solution.plan and solution.plan.to_dict(),
            "takedowns_proven_least": solution.takedowns_proven_least,
            "interrupted": solution.interrupted,
        },
        "impossible": {"proof": solution.proof},
        "undecided": {"reason": solution.reason},
    }
    return {"status": solution.status, **fields[solution.status]}


def test_solutions_alone_and_in_a_batch():
    levels = [skulker.load(path) for path in LEVELS]
    solutions = skulker.solve_many(iter(levels))
    assert [as_printed(it) for it in solutions] == [printed("solve", path) for path in LEVELS]
    assert solutions == [skulker.solve(level) for level in levels]
    assert skulker.solve_many(levels[:3], jobs=1) == solutions[:3]
    assert {(it.status, bool(it)) for it in solutions} == {("solved", True), ("impossible", False)}


def test_options_and_words():
    level = skulker.load(MUSEUM, start=(11, 1.5), without="Warden")
    solution = skulker.solve(level, slack=0.1, clearance=0.05)
    flags = ["--start", "11,1.5", "--without", "Warden", "--slack", 0.1, "--clearance", 0.05]
    assert as_printed(solution) == printed("solve", MUSEUM, *flags)
    assert f"{solution}\n" == run("solve", MUSEUM, *flags).stdout
    assert level == skulker.load(MUSEUM).changed(start=np.array([11, 1.5]), without=["Warden"])


def test_giving_up():
    solution = skulker.solve(skulker.load(MUSEUM), effort=1e-6)
    assert (solution.status, solution.reason, solution.plan, bool(solution)) == (
        "undecided",
        "budget",
        None,
        False,
    )
    assert skulker.solve(skulker.load(MUSEUM), timeout=1e-9).reason == "timeout"


def test_imports():
    path = ROOT / "examples/import/tiled/vault.tmx"
    with pytest.warns(skulker.ImportNote) as notes:
        level = skulker.load(path)
    assert as_printed(skulker.solve(level)) == printed("solve", path)
    assert [line.strip() for line in str(notes[0].message).splitlines()[1:]] == run(
        "solve", path
    ).stderr.splitlines()
    assert notes[0].filename == __file__


def test_verification():
    level = skulker.load(MUSEUM)
    plan = skulker.solve(level).plan
    assert skulker.verify(level, plan)
    skulker.Plan(plan.path).save("plan.json")
    verdict, expected = (
        skulker.verify(level, skulker.Plan.load("plan.json")),
        printed("verify", MUSEUM, "plan.json"),
    )
    assert not verdict
    assert [verdict.rule, verdict.guard, verdict.t, list(verdict.at)] == [
        expected[it] for it in ("rule", "guard", "t", "at")
    ]
    assert f"{verdict}\n" == run("verify", MUSEUM, "plan.json").stdout


def test_explanation_of_a_level_that_can_be_won():
    path = ROOT / "levels/puzzles/chain-3.toml"
    explanation, expected = skulker.explain(skulker.load(path)), printed("explain", path)
    winnable, maps = explanation.winnable, explanation.maps
    assert explanation
    assert explanation.unwinnable is None
    assert (winnable.ghost, winnable.needed) == (False, expected["needed"])
    assert winnable.before == [tuple(pair) for pair in expected["before"]] != []
    assert [route.to_dict() for route in winnable.routes] == expected["routes"]
    assert maps.watched.shape == (expected["maps"]["rows"], expected["maps"]["columns"])
    np.testing.assert_array_equal(maps.arrival.ravel(), np.array(expected["maps"]["arrival"], float))
    assert maps.never_watched.sum() == expected["maps"]["never_watched"].count(True)
    assert maps.hides_body.sum() == expected["maps"]["hides_body"].count(True)
    assert (~maps.open).sum() == expected["maps"]["watched"].count(None)
    assert f"{explanation}\n" == run("explain", path).stdout


def test_slack(pillar):
    path = ROOT / "levels/puzzles/window-wide.toml"
    level, expected = skulker.load(path), printed("explain", path)["slack"]
    slack = skulker.slack(level, skulker.solve(level).plan)
    assert (slack.at_least, slack.at_most) == (expected["at_least"], expected["at_most"])
    assert slack.tightest.guard == expected["tightest"]["guard"]
    assert skulker.slack(pillar, skulker.solve(pillar).plan).at_least == np.inf


def test_explanation_of_a_level_that_cannot():
    path = ROOT / "levels/puzzles/window-short.toml"
    unwinnable, expected = skulker.explain(skulker.load(path)).unwinnable, printed("explain", path)
    assert unwinnable.blockers == ["Eye"]
    assert unwinnable.fixes == [skulker.Fix(**fix) for fix in expected["fixes"]] != []
    assert unwinnable.furthest.plan.to_dict() == expected["furthest"]["plan"]


@pytest.mark.parametrize("path", sorted(ROOT.glob("levels/bugs/*.toml")), ids=lambda path: path.stem)
def test_check(path):
    check, [expected] = skulker.check(skulker.load(path)), printed("check", path)["levels"]
    assert bool(check) == path.stem.endswith("-fixed")
    assert check.status == expected["status"]
    assert [
        (it.status, it.message, it.seen and it.seen.t, it.plan and it.plan.to_dict()) for it in check.findings
    ] == [(it["status"], it["message"], it.get("t"), it.get("plan")) for it in expected["findings"]]
    assert [it.kind for it in check.warnings] == [it["kind"] for it in expected["warnings"]]


OTHER_CROWD = {
    "method": "naive",
    "runs": 9,
    "nodes": 3000,
    "seed": 7,
    "takedown_probability": 0.9,
    "drop_probability": 0.8,
    "guard_bias": 0.7,
    "stash_bias": 0.6,
    "unsafe_radius": 2,
    "span": 40,
}


@pytest.mark.parametrize("options", [{}, OTHER_CROWD])
def test_exploration(options):
    path = ROOT / "levels/puzzles/body-in-the-open.toml"
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    crowd, expected = (
        skulker.explore(skulker.load(path), **options),
        printed("explore", path, "--plans", *flags),
    )
    assert [(it.nodes, it.samples, it.plan and it.plan.to_dict()) for it in crowd.runs] == [
        (it["nodes"], it["samples"], it.get("plan")) for it in expected["runs"]
    ]
    assert crowd.success_rate == expected["summary"]["success_rate"] == len(crowd.plans) / len(crowd.runs)
    assert [order._asdict() for order in crowd.orders] == expected["summary"]["orders"]
    assert [list(at) for at in crowd.spots.exposed] == expected["spots"]["exposed"]


@pytest.mark.parametrize("strategy", ["greedy", "max-shadow", "centering", "foresight", "optimal"])
def test_hiding(strategy):
    options = {"agent_speed": 0.8, "sample": 30, "weights": (1, 0, 1), "spacing": 0.3}
    hiding = skulker.hide(skulker.load(CLOISTER), strategy, tracks=True, **options)
    flags = ["--agent-speed=0.8", "--sample=30", "--weights=1,0,1", "--spacing=0.3", "--tracks"]
    expected = printed("hide", CLOISTER, "--strategy", strategy, *flags)
    for name in ("ticks", "stride", "cell", "survivors", "safe_share"):
        assert getattr(hiding, name) == expected[name]
    assert hiding.tracks.shape == (30, hiding.ticks, 2)
    for start, hidden, track, agent in zip(
        hiding.starts, hiding.hidden_ticks, hiding.tracks, expected["agents"], strict=True
    ):
        assert (start.tolist(), hidden, track[:hidden].tolist()) == (
            agent["start"],
            agent["hidden_ticks"],
            agent["track"],
        )
        assert np.isnan(track[hidden:]).all()


def test_views():
    eyes = np.random.default_rng(1).uniform(0, 20, (300, 2))
    np.savetxt("eyes.csv", eyes, delimiter=",", header="x,y", comments="")
    views, expected = (
        skulker.view(skulker.load(MUSEUM), eyes),
        printed("view", MUSEUM, "--from", "eyes.csv")["views"],
    )
    assert [polygon.tolist() for polygon in views] == [it["polygon"] for it in expected]
    assert views.areas.tolist() == [it["area"] for it in expected]


def test_pictures_and_reports():
    museum, cloister = skulker.load(MUSEUM), skulker.load(CLOISTER)
    hiding, hide = (
        skulker.hide(cloister, "optimal", cell=0.2),
        ["hide", CLOISTER, "--strategy=optimal", "--cell=0.2"],
    )
    crowd, explore = skulker.explore(museum, runs=4), ["explore", MUSEUM, "--runs=4"]
    for picture, arguments in [
        (museum.picture(at=3), ["draw", MUSEUM, "--at=3", "-o"]),
        (skulker.solve(museum).picture(), ["solve", MUSEUM, "-o"]),
        (crowd.picture(), [*explore, "-o"]),
        (crowd.picture("heat"), [*explore, "--heat"]),
        (crowd.picture("space-time"), [*explore, "--space-time"]),
        (hiding.picture(), [*hide, "--longevity"]),
        (hiding.picture("remaining"), [*hide, "--plot"]),
        (hiding.picture(at=40), [*hide, "--at=40", "-o"]),
    ]:
        run(*arguments, "theirs.svg")
        picture.save("ours.SVG")
        assert Path("ours.SVG").read_bytes() == Path("theirs.svg").read_bytes(), arguments

    path = ROOT / "levels/bugs/alcove.toml"
    run("report", path, "-o", "theirs.html")
    skulker.report(skulker.load(path), "ours.html", title=path.name)
    assert Path("ours.html").read_bytes() == Path("theirs.html").read_bytes()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.toml", "format = 1\n\n[player]\nsped = 3\n"),
        ("a.json", '{"format": 1,'),
        ("a.tmx", "<map"),
        ("a.toml", None),
    ],
)
def test_errors(name, text):
    if text:
        Path(name).write_text(text)
    with pytest.raises(skulker.Error) as caught:
        skulker.load(name)
    error, expected = caught.value, printed("solve", name)["error"]
    assert f"error: {error}\n" == run("solve", name).stderr
    assert [error.cause, error.fix, error.file, error.line, error.column] == [
        expected.get(key) for key in ("message", "fix", "file", "line", "column")
    ]
