"""Hiding frame by frame."""

import numpy as np
import pytest
import skulker
from skulker import Status, Watcher


@pytest.mark.parametrize("strategy", ["greedy", "foresight"])
def test_a_frame_a_tick_repeats_a_trial(pillar, strategy):
    trial = skulker.hide(pillar, strategy, agents=[(13, 7), (14, 8.5)], tracks=True)
    hiders = skulker.Hiders(pillar, trial.stride, strategy=strategy, tick=1, warning=0)
    agents, (first, *rest) = skulker.agents(trial.starts), skulker.observer_ticks(pillar)
    hiders.update(0, first, agents[:0])
    assert trial.hidden_ticks.min() > 10
    for tick, watcher in enumerate(rest[: trial.hidden_ticks.min() - 1], start=1):
        hiders.update(1, watcher, agents)
        np.testing.assert_allclose(agents["at"], trial.tracks[:, tick])


def test_the_quick_stay_hidden_and_the_slow_are_cornered_and_seen(pillar):
    hiders = skulker.Hiders(pillar, speed=[6, 0.01], radius=0.1)
    agents, history = skulker.agents([(13, 7), (13, 7)], kind=[0, 1]), []
    for frame in range(240):
        hiders.update(1 / 60, [Watcher(np.array([4 + frame / 20, 1]))], agents)
        history.append(agents["status"].tolist())
    quick, slow = zip(*history, strict=True)
    assert Status.SEEN not in quick
    assert list(dict.fromkeys(slow)) == [Status.HIDDEN, Status.CORNERED, Status.SEEN]


def test_watchers_are_in_degrees_and_a_slice_is_moved_in_place(pillar):
    hiders, agents = skulker.Hiders(pillar, 0.01), skulker.agents([(1, 9), (1, 9), (9, 1)])
    hiders.update(0.1, Watcher((1, 1), facing=90, fov=30), agents[::2])
    assert agents["status"].tolist() == [Status.SEEN, Status.HIDDEN, Status.HIDDEN]


def test_threads_change_nothing(pillar):
    starts = np.random.default_rng(1).uniform((0, 7), (20, 10), (5000, 2))
    alone, shared = skulker.agents(starts), skulker.agents(starts)
    skulker.Hiders(pillar, 3).update(0.1, Watcher((10, 1)), alone)
    skulker.Hiders(pillar, 3, threads=True).update(0.1, Watcher((10, 1)), shared)
    assert (alone == shared).all()
    assert (alone["at"] != starts).any()
