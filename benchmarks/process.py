"""Runs programs, and times them."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

Command = Sequence[object]
# What a harness prints for one round of calls. Its `seconds` lists the time of each call.
Round = dict[str, Any]


@dataclass(frozen=True)
class Run:
    """How a whole process went."""

    seconds: float
    status: int
    stdout: str
    stderr: str


def measure(command: Command, stdin: str = "") -> Run:
    """Runs a command to its end, whatever its exit status."""
    words = [str(word) for word in command]
    began = time.perf_counter()
    done = subprocess.run(words, input=stdin.encode(), capture_output=True, check=False)
    return Run(time.perf_counter() - began, done.returncode, done.stdout.decode(), done.stderr.decode())


def measure_with_memory(command: Command) -> tuple[Run, int]:
    """Also gives the peak resident bytes. It needs GNU time, which adds about a millisecond.

    Python cannot ask for this itself, since the system counts the parent's memory into its child's peak.
    """
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "kibibytes"
        run = measure(["time", "--quiet", "--format=%M", f"--output={report}", *command])
        return run, int(report.read_text()) * 1024


def output(command: Command, stdin: str = "") -> str:
    """What a command prints. It must succeed."""
    run = measure(command, stdin)
    if run.status != 0:
        raise subprocess.CalledProcessError(
            run.status, [str(word) for word in command], run.stdout, run.stderr
        )
    return run.stdout


def mean_of_least(rounds: list[Round]) -> float:
    """The mean time of a call. Each counts with its least in any round, which leaves out pauses."""
    return statistics.fmean(map(min, *(it["seconds"] for it in rounds)))
