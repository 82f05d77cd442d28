"""Building, changing and saving levels and plans."""

from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest
import skulker
from conftest import PILLAR, ROOM


def test_arrays_and_numpy_numbers_stand_for_lists_and_numbers():
    plain = skulker.Level(
        ROOM, format=1, wall=[{"polygon": PILLAR}], guard=[{"name": "A", "at": [1, 1], "fov": 45}]
    )
    guard = {
        "name": np.str_("A"),
        "at": (np.int8(1), np.longdouble(1)),
        "fov": np.float32(45),
        "repeat": np.True_,
    }
    built = skulker.Level(
        bounds=np.array(ROOM["bounds"]).T.copy().T,
        player=MappingProxyType(ROOM["player"]),
        wall=np.array([PILLAR], np.float32),
        guard=[guard],
    )
    assert built == plain != skulker.Level(ROOM)
    assert len({built, plain}) == 1


def test_every_way_out_leads_back(starter):
    starter.save("a.toml")
    starter.save(Path("a.json"))
    assert skulker.load("a.toml") == skulker.load("a.json") == starter
    assert skulker.Level(starter.to_dict()) == skulker.Level.from_toml(starter.to_toml()) == starter
    assert skulker.Level.from_json(Path("a.json").read_text()) == starter


@pytest.mark.filterwarnings("ignore::skulker.ImportNote")
def test_a_mapping_says_what_names_mean():
    Path("a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
        '<rect id="rock" width="2" height="2"/></svg>'
    )
    Path("map.toml").write_text('[names]\nfence = ["rock"]\n')
    assert len(skulker.load("a.svg", mapping="map.toml").to_dict()["fence"]) == 1
    with pytest.raises(skulker.Error, match="only one level"):
        skulker.load("a.svg", level="second")


def test_guards_and_extent():
    level = skulker.Level(
        ROOM, guard=[{"name": "A", "at": [1, 1], "facing": 90, "speed": 2, "patrol": [{"go": [1, 9]}]}]
    )
    assert level.guards == ("A",)
    np.testing.assert_allclose(level.guard_poses(1.5), [[1, 4, 90]])
    assert level.extent.tolist() == [[0, 0], [20, 10]]
    assert skulker.Level(ROOM).guard_poses(0).shape == (0, 3)


def test_a_plan_of_ones_own():
    plan = skulker.Plan([[0, 2, 5], [4, 14, 5]])
    assert (plan.arrival, plan.takedowns) == (4, ())
    assert plan.position_at(1).tolist() == [5, 5]
    assert plan.position_at([-1, 2, 9]).tolist() == [[2, 5], [8, 5], [14, 5]]
    assert skulker.verify(skulker.Level(ROOM), plan)
    assert (
        skulker.verify(skulker.Level(ROOM), skulker.Plan(plan.path, [(np.float32(1), "takedown", "B")])).rule
        == "unknown-guard"
    )


def test_a_failed_save_leaves_nothing(starter):
    for save in (
        lambda: starter.save("nowhere/a.toml"),
        lambda: starter.save("a.tmx"),
        lambda: starter.picture().save("a.toml"),
        lambda: skulker.report(starter, "a.toml"),
    ):
        with pytest.raises(skulker.Error):
            save()
    assert list(Path().iterdir()) == []
