"""Long calls let other threads run, and stop on Ctrl-C."""

import _thread
import multiprocessing
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import skulker

ENDLESS = {"effort": 1000, "timeout": None}


@pytest.fixture(scope="module")
def barracks():
    """A thousand guards who must all fall, and a forest of thin posts."""
    spots = np.random.default_rng(1).uniform(10, 290, (5000, 2))
    turning = [{"look": 120}, {"look": 240}]
    return skulker.Level(
        bounds=[[0, 0], [300, 0], [300, 300], [0, 300]],
        wall=spots[1000:, None] + [[0, 0], [0.01, 0], [0, 0.01]],
        guard=[
            {"name": str(number), "at": at, "range": 6, "turn_speed": 20 + number / 9, "patrol": turning}
            for number, at in enumerate(spots[:1000])
        ],
        player={"start": (1, 1), "goal": (299, 299)},
        rules={"takedowns": "required", "bodies": "anywhere", "time_limit": 80_000},
        observer={"path": [[1, 1], [299, 1]], "step": 0.01},
    )


# Each would take minutes at least.
LONG_CALLS = {
    "solve": lambda level: skulker.solve(level, **ENDLESS),
    "solve_many": lambda level: skulker.solve_many([level] * 100, **ENDLESS),
    "explain": lambda level: skulker.explain(level, **ENDLESS),
    "check": lambda level: skulker.check(level, **ENDLESS),
    "explore": lambda level: skulker.explore(level, runs=100_000, nodes=100_000),
    "hide": lambda level: skulker.hide(level, "greedy", cell=1, sample=100),
    "optimal": lambda level: skulker.hide(level, "optimal", cell=0.2, agent_speed=50),
    "visible_area": lambda level: skulker.visible_area(level, np.full((2_000_000, 2), 5.0)),
}


def is_idle():
    before = time.process_time()
    time.sleep(0.2)
    return time.process_time() - before < 0.005


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_ctrl_c_ends_the_call_and_its_work(barracks, starter, call):
    # The timer is Python code, so it runs only if the GIL is free.
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call(barracks)
    assert any(is_idle() for _ in range(100))
    assert skulker.solve(starter)


def test_threads_share_a_level(starter):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(skulker.solve, [starter] * 8)) == [skulker.solve(starter)] * 8


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="there is no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_process_forked_after_solving_can_solve(starter):
    solution = skulker.solve(starter)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(skulker.solve, [starter]).get(timeout=60) == solution
