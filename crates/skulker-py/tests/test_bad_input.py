"""Bad input is refused with its cause."""

from math import inf, nan

import numpy as np
import pytest
import skulker
from conftest import ROOM
from skulker import Level, Plan, Watcher

LOOP = []
LOOP.append(LOOP)
WALK = Plan([[0, 2, 5], [4, 14, 5]])


def frame(level, elapsed=0.1, watcher=(1, 1), agents=None, **watcher_keys):
    agents = skulker.agents((3, 3)) if agents is None else agents
    skulker.Hiders(level, 1, strategy="greedy").update(elapsed, Watcher(watcher, **watcher_keys), agents)


def late_nan():
    eyes = np.ones((9000, 2))
    eyes[[5000, 8000], 1] = nan
    return eyes


REFUSED = {
    "bounds[1][0]: nan is not a finite": lambda _: Level(bounds=np.array([[0, 0], [nan, 0], [1, 1]])),
    "observer.range: inf is not a finite": lambda _: Level(ROOM, observer={"range": inf}),
    "wall[0].polygon: a value of type set": lambda _: Level(ROOM, wall=[{1, 2}]),
    "nested too deeply": lambda _: Level(bounds=LOOP),
    "takes 2 numbers, not 3": lambda _: Level(bounds=np.zeros((4, 3))),
    "did you mean `wall`": lambda _: Level(ROOM, walls=[]),
    "player.start": lambda level: level.changed(start=(10, 5)),
    "player.goal": lambda level: level.changed(goal=(nan, 5)),
    "start has the shape (3,)": lambda level: level.changed(start=(1, 2, 3)),
    'no shape or guard is called "Nobody"': lambda level: level.changed(without="Nobody"),
    "time: NaN is out of range": lambda level: level.guard_poses(nan),
    "at: -1.0 is out of range": lambda level: level.picture(at=-1),
    "effort: 1001 is out of range": lambda level: skulker.solve(level, effort=1001),
    "effort: NaN is out of range": lambda level: skulker.explain(level, effort=nan),
    "timeout: -1 is out of range": lambda level: skulker.check(level, timeout=-1),
    "slack: -1 is out of range": lambda level: skulker.solve_many([level], slack=-1),
    "clearance: inf is out of range": lambda level: skulker.verify(level, WALK, clearance=inf),
    "jobs: 0 is out of range": lambda level: skulker.solve_many([level], jobs=0),
    "levels[1]: the level has no player": lambda level: skulker.solve_many([level, Level(ROOM, player=None)]),
    "the plan does not win": lambda level: skulker.slack(level, WALK),
    "path has the shape (2, 2)": lambda _: Plan([[0, 1], [2, 3]]),
    "the path is empty": lambda _: Plan([]),
    "path[0][2]: nan is not a finite": lambda level: skulker.verify(level, Plan([0, 1, nan])),
    "actions[0].kind": lambda level: skulker.verify(level, Plan([0, 1, 1], [(0, "hug", "A")])),
    'no method "luck"': lambda level: skulker.explore(level, "luck"),
    "runs: -1 is out of range": lambda level: skulker.explore(level, runs=-1),
    "nodes: 2000000 is out of range": lambda level: skulker.explore(level, nodes=2_000_000),
    'no picture "pie"': lambda level: skulker.explore(level, runs=1).picture("pie"),
    "eyes[5000] is (1.0, NaN)": lambda level: skulker.view(level, late_nan()),
    "targets[0] is (inf, 1.0)": lambda level: skulker.line_of_sight(level, np.ones((3, 2)), (inf, 1)),
    "eyes has the shape (2, 5)": lambda level: skulker.view(level, np.ones((2, 5))),
    "eyes has the shape (1, 1, 2)": lambda level: skulker.view(level, np.ones((1, 1, 2))),
    "eyes is not an array": lambda level: skulker.view(level, [[1, 2], [3]]),
    "eyes holds values of type complex128": lambda level: skulker.view(level, [1j, 2]),
    "eyes holds values of type object": lambda level: skulker.view(level, [None, 2]),
    "eyes has masked values": lambda level: skulker.view(level, np.ma.masked_equal([[1, 2]], 2)),
    "2 eyes but 3 targets": lambda level: skulker.line_of_sight(level, np.ones((2, 2)), np.ones((3, 2))),
    "facing has the shape (2,)": lambda level: skulker.view(level, np.ones((3, 2)), facing=[1, 2]),
    "facing is NaN": lambda level: skulker.view(level, (1, 1), facing=nan, fov=90),
    "in degrees, from 0 to 360": lambda level: skulker.view(level, (1, 1), fov=400),
    "range is -1": lambda level: skulker.visible_area(level, (1, 1), range=-1),
    "the level has no observer": lambda _: skulker.hide(Level(ROOM)),
    'no strategy "lurk"': lambda level: skulker.hide(level, "lurk"),
    "agent speed is NaN": lambda level: skulker.hide(level, agent_speed=nan),
    "too large for memory": lambda level: skulker.hide(level, cell=1e-6),
    "agents[0] is (NaN, 1.0)": lambda level: skulker.hide(level, agents=(nan, 1)),
    "at (10, 5) is in": lambda level: skulker.hide(level, agents=(10, 5)),
    "there is no tick 99": lambda level: skulker.hide(level, "greedy", sample=1).picture(at=99),
    "cannot run live": lambda level: skulker.Hiders(level, 1, strategy="optimal"),
    "2 speeds but 3 radii": lambda level: skulker.Hiders(level, [1, 2], [0, 0, 0]),
    "kind is not usable": lambda _: skulker.agents((1, 1), kind=0.5),
    "of class 1": lambda level: frame(level, agents=skulker.agents((1, 1), kind=1)),
    "agent's coordinate is NaN": lambda level: frame(level, agents=skulker.agents((nan, 1))),
    "make them with skulker.agents": lambda level: frame(level, agents=np.ones((1, 7))),
    "time elapsed is -1": lambda level: frame(level, elapsed=-1),
    "watcher's y is NaN": lambda level: frame(level, watcher=(1, nan)),
}


@pytest.mark.parametrize(("words", "call"), REFUSED.items(), ids=REFUSED)
def test_refused(pillar, words, call):
    with pytest.raises(skulker.Error) as caught:
        call(pillar)
    assert words in str(caught.value)
    assert caught.value.fix


def test_the_wrong_type_gets_a_hint(pillar):
    with pytest.raises(TypeError, match="load reads files"):
        skulker.solve("level.toml")
    with pytest.raises(TypeError, match="load reads files"):
        Level("level.toml")
    with pytest.raises(TypeError, match="only a solved Solution"):
        skulker.verify(pillar, None)
