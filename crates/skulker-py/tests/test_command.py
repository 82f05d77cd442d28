"""The `skulker` command that comes with the package."""

import json
import os
import signal
import subprocess
import sys
from functools import partial

import conftest
import pytest
import skulker
from conftest import ROOT, WHEELS_COMMAND

run = partial(conftest.run, command=WHEELS_COMMAND)
on_unix = pytest.mark.skipif(os.name != "posix", reason="it needs Unix's signals and file names")


def test_exit_statuses():
    museum, impossible = ROOT / "examples/museum.toml", ROOT / "levels/puzzles/window-short.toml"
    runs = [[museum], [impossible], ["nowhere.toml"], ["--nonsense"], [museum, "--effort", 1e-6]]
    assert [run("solve", *arguments).returncode for arguments in runs] == [0, 1, 2, 2, 3]


def test_help_and_version():
    assert "Usage: skulker solve" in run("-m", "skulker", "solve", "--help", command=sys.executable).stdout
    assert run("--version").stdout == f"skulker {skulker.__version__}\n"


def test_pipes(starter):
    answer = run("solve", "-", "--json", input=starter.to_toml()).stdout
    assert json.loads(answer)["plan"] == skulker.solve(starter).plan.to_dict()


@on_unix
def test_a_closed_pipe_and_a_name_that_is_not_utf8():
    reader, writer = os.pipe()
    os.close(reader)
    done = run("schema", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")
    assert "cannot read" in run("solve", os.fsdecode(b"\xff.toml")).stderr


@on_unix
def test_ctrl_c(starter):
    starter.save("level.toml")
    sweep = [WHEELS_COMMAND, "sweep", "level.toml", "--runs", "10000", "--vary", "seed=1..1000"]
    with subprocess.Popen(sweep, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline().startswith(b"seed,")
            child.send_signal(signal.SIGINT)
            assert (child.wait(timeout=60), child.stderr.read()) == (-signal.SIGINT, b"")
        finally:
            child.kill()


def test_it_does_not_wait_for_numpy():
    script = "import sys, skulker.__main__; print('numpy' in sys.modules)"
    assert run("-c", script, command=sys.executable).stdout == "False\n"
