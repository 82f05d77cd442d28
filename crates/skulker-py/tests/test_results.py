"""Levels and results pickle, and draw themselves."""

import base64
import pickle
import re
from xml.etree import ElementTree

import pytest
import skulker
from conftest import ROOM, ROOT
from IPython.core.formatters import DisplayFormatter


@pytest.fixture(scope="module")
def results(starter, pillar):
    explanation = skulker.explain(starter)
    unwinnable = skulker.load(ROOT / "levels/bugs/unwinnable.toml")
    return [
        explanation,
        explanation.solution,
        explanation.maps,
        skulker.explain(unwinnable),
        skulker.verify(starter, skulker.Plan(explanation.solution.plan.path)),
        skulker.verify(starter, skulker.Plan([-1, 2, 2])),
        skulker.check(unwinnable),
        skulker.check(skulker.load(ROOT / "levels/bugs/alcove.toml")),
        skulker.explore(starter, runs=3),
        skulker.hide(pillar, "optimal"),
        skulker.hide(pillar, "greedy", sample=9, tracks=True),
        skulker.hide(pillar, agents=[]),
        skulker.view(pillar, [(1, 1), (10, 5)]),
        skulker.view(pillar, []),
    ]


def shown(value):
    """The picture that a notebook gets."""
    formats, _ = DisplayFormatter().format(value)
    if "text/html" in formats:
        return base64.b64decode(re.search('base64,(.*?)"', formats["text/html"])[1]).decode()
    return formats["image/svg+xml"]


def test_a_pickled_copy_is_equal_and_draws_the_same(results, starter):
    for value in [starter, *results]:
        copy = pickle.loads(pickle.dumps(value))
        assert (copy, str(copy), repr(copy)) == (value, str(value), repr(value))
        assert shown(copy) == shown(value) == shown(value.picture())
        assert ElementTree.fromstring(shown(copy)).tag.endswith("svg")


def test_results_differ(results):
    assert all((first == second) == (first is second) for first in results for second in results)


def test_a_level_too_large_for_a_file_pickles():
    track = [[t / 7, 1 + 1 / (t + 3), 1 + 1 / (t + 7), t / 3] for t in range(150_000)]
    level = skulker.Level(ROOM, guard=[{"name": "A", "track": track}])
    assert pickle.loads(pickle.dumps(level)) == level
    with pytest.raises(skulker.Error, match="limit"):
        level.save("a.json")


def test_errors_pickle():
    with pytest.raises(skulker.Error) as caught:
        skulker.Level.from_toml("format = 1\nbonds = 2")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), vars(copy)) == (str(caught.value), vars(caught.value))
    assert copy.line == 2


def test_names_stay_text():
    level = skulker.Level(ROOM, guard=[{"name": "<script>", "at": [8, 5]}])
    verdict = skulker.verify(level, skulker.Plan([[0, 2, 5], [4, 14, 5]]))
    assert "<script>" in str(verdict)
    assert "<script>" not in verdict._repr_html_() + shown(verdict)


def test_png(starter, tmp_path):
    starter.picture().save("a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
