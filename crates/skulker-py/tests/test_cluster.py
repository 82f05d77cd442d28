"""The example that rates levels on a dask cluster."""

import sys
from pathlib import Path

import skulker
from conftest import run

import hardest_levels

LEVELS = 12


def test_two_workers_agree_with_a_serial_run():
    serial = hardest_levels.hardest_first(map(hardest_levels.rate, range(LEVELS)))
    assert 3 < len(serial) < LEVELS
    assert serial[0].takedowns > serial[-1].takedowns
    assert all(rating.slack > 0 for rating in serial[:3])

    with hardest_levels.local_cluster(workers=2) as client:
        assert len(client.nthreads()) == 2
        assert hardest_levels.rate_all(client, range(LEVELS)) == serial
        # Levels and results cross between processes too.
        level = hardest_levels.generate(serial[0].seed)
        assert client.submit(skulker.solve, level).result() == skulker.solve(level)

        arguments = ["given", f"--levels={LEVELS}", "--keep=3", "--scheduler", client.scheduler.address]
        run(hardest_levels.__file__, *arguments, command=sys.executable).check_returncode()
    arguments = ["own", f"--levels={LEVELS}", "--keep=3", "--workers=2"]
    run(hardest_levels.__file__, *arguments, command=sys.executable).check_returncode()

    hardest = {hardest_levels.generate(rating.seed) for rating in serial[:3]}
    for folder in ("given", "own"):
        assert {skulker.load(path) for path in Path(folder).glob("*.toml")} == hardest
