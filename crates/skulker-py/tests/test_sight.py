"""Lines of sight and views, from arrays of every kind."""

import math

import numpy as np
import pytest
import skulker
from conftest import ROOM

EYES = np.array([[2, 5], [2, 1], [10, 5], [-1, 5]])
TARGETS = np.array([[18, 5], [18, 1], [10, 9], [2, 5]])


def misaligned(array):
    return np.frombuffer(b"\0" + array.astype(float).tobytes(), offset=1).reshape(array.shape)


FORMS = {
    "list": np.ndarray.tolist,
    "int": lambda array: array.astype(np.int16),
    "single": lambda array: array.astype(np.float32),
    "big-endian": lambda array: array.astype(">f8"),
    "by-column": lambda array: np.asfortranarray(array, float),
    "strided": lambda array: np.repeat(array.astype(float), 3, axis=1)[:, ::3],
    "reversed": lambda array: array[::-1].astype(float)[::-1],
    "misaligned": misaligned,
    "masked": np.ma.array,
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_any_array_of_numbers_will_do(pillar, form):
    assert skulker.line_of_sight(pillar, form(EYES), form(TARGETS)).tolist() == [False, True, False, False]
    assert skulker.view(pillar, form(EYES)) == skulker.view(pillar, EYES.astype(float))


def test_one_point_stands_for_all(pillar):
    assert skulker.line_of_sight(pillar, (2, 5), TARGETS).tolist() == [False, True, True, True]
    assert skulker.line_of_sight(pillar, TARGETS, (2, 5)).tolist() == [False, True, True, True]
    assert skulker.line_of_sight(pillar, (2, 5), (3, 5)).tolist() == [True]


def test_empty_batches(pillar):
    assert skulker.line_of_sight(pillar, [], (1, 1)).shape == (0,)
    assert skulker.line_of_sight(pillar, (1, 1), np.empty((0, 2))).shape == (0,)
    assert list(skulker.view(pillar, [], facing=[])) == []
    assert skulker.solve_many([]) == []
    assert skulker.hide(pillar, agents=[], tracks=True).tracks.shape == (0, 53, 2)


def test_screens_block_sight_but_fences_and_cover_do_not():
    across = [[9, 0], [10, 0], [10, 10], [9, 10]]
    levels = [skulker.Level(ROOM, **{kind: [across]}) for kind in ("screen", "fence", "cover")]
    assert [skulker.line_of_sight(level, (1, 1), (19, 1))[0] for level in levels] == [False, True, True]
    assert [skulker.visible_area(level, (1, 1))[0] for level in levels] == pytest.approx([90, 200, 200])


def test_a_large_batch_keeps_its_order(pillar):
    eyes = np.random.default_rng(1).uniform(0, (20, 10), (5000, 2))
    views, across = skulker.view(pillar, eyes), eyes * (-1, 1) + (20, 0)
    for index in (0, 63, 64, 2500, -1):
        np.testing.assert_array_equal(views[index], skulker.view(pillar, eyes[index])[0])
    np.testing.assert_array_equal(views.areas, skulker.visible_area(pillar, eyes))
    np.testing.assert_array_equal(skulker.line_of_sight(pillar, eyes, across), abs(eyes[:, 1] - 5) > 1)
    with pytest.raises(IndexError):
        views[5000]


def test_cones_are_in_degrees():
    views = skulker.view(skulker.Level(ROOM), [(10, 5), (10, 5)], facing=[0, 90], fov=90, range=2)
    assert views.areas == pytest.approx([math.pi, math.pi], rel=1e-3)
    assert views[0].min(axis=0) == pytest.approx([10, 5 - math.sqrt(2)])
    assert views[1].min(axis=0) == pytest.approx([10 - math.sqrt(2), 5])


def test_the_observer():
    level = skulker.Level(ROOM, observer={"path": [[5, 5], [7, 5], [7, 6]], "step": 1, "fov": 90, "range": 2})
    ticks, views = skulker.observer_ticks(level), skulker.observer_views(level)
    assert [(tick.at, round(tick.facing)) for tick in ticks] == [
        ((5, 5), 0),
        ((6, 5), 0),
        ((7, 5), 90),
        ((7, 6), 90),
    ]
    assert views.areas == pytest.approx([math.pi] * 4, rel=1e-3)
    assert views[3][:, 1].min() == pytest.approx(6)
    all_round = skulker.Level(ROOM, observer={"path": [[5, 5], [7, 5]], "step": 1})
    assert [len(polygon) for polygon in skulker.observer_views(all_round)] == [4, 4, 4]
