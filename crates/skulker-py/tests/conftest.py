"""The tests run against the installed package, each in an empty folder."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
import skulker

ROOT = Path(__file__).parents[3]
WHEELS_COMMAND = shutil.which("skulker", path=sysconfig.get_path("scripts"))
COMMAND = os.environ.get("SKULKER", WHEELS_COMMAND)

ROOM = {"bounds": [[0, 0], [20, 0], [20, 10], [0, 10]], "player": {"start": [2, 5], "goal": [14, 5]}}
PILLAR = [[8, 4], [12, 4], [12, 6], [8, 6]]


def run(*arguments, command=COMMAND, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([command, *map(str, arguments)], text=True, check=False, **options)


def printed(*arguments):
    """What the command prints with --json."""
    return json.loads(run(*arguments, "--json").stdout)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def starter():
    return skulker.Level.starter()


@pytest.fixture(scope="session")
def pillar():
    return skulker.Level(ROOM, wall=[PILLAR], observer={"path": [[1, 1], [19, 1], [19, 9]], "step": 0.5})
