"""Batch calls from Python beside the same work in Rust, by the package's own benchmark."""

import sys
from collections.abc import Iterator

from ..findings import Finding
from ..process import ROOT, output
from ..workbench import Workbench
from .frame import OVERHEAD


def run(bench: Workbench) -> Iterator[Finding]:
    """Installs this checkout's package in an environment of its own, so that an older one is never timed."""
    environment = bench.scratch / "python"
    python = environment / "bin/python"
    print("Building the Python package...\n", flush=True)
    output([sys.executable, "-m", "venv", environment])
    output([python, "-m", "pip", "install", "--quiet", ROOT])
    rounds = ["--rounds=1"] if bench.quick else []
    table = output([python, ROOT / "crates/skulker-py/benches/overhead.py", *rounds])
    print(table, flush=True)
    # After the two lines of headings, each ends with Python's time over Rust's.
    worst = max(float(line.split("|")[-2]) for line in table.splitlines()[2:])
    target, measured = f"within {OVERHEAD:.0%} of Rust", f"at worst {worst - 1:+.0%}"
    yield Finding("batch calls from Python", target, measured, worst <= 1 + OVERHEAD)
