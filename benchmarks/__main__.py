"""Times Skulker beside its peers, checks every answer that it times, and says which targets hold.

The exit status is 1 if an answer is wrong or a row breaks. A missed target does not change it.
"""

import argparse
import importlib
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from .findings import Finding, SkippedError, WrongAnswerError, print_table
from .workbench import Workbench

ROWS = ["solve", "strrt", "explore", "visibility", "hiding", "frame", "python", "scaling"]
PACKAGES = {"numpy": "numpy", "shapely": "shapely", "cv2": "opencv-python-headless"}
VERDICTS = {True: "holds", False: "MISSED", None: "skipped"}


def findings_of(row: str, bench: Workbench) -> Iterator[Finding]:
    """Runs a row. Its module is imported only now, so that the others do not need its packages."""
    try:
        yield from importlib.import_module(f"{__package__}.rows.{row}").run(bench)
    except SkippedError as skipped:
        yield Finding(row, "", str(skipped), None)
    except ModuleNotFoundError as error:
        if error.name not in PACKAGES:
            raise
        yield Finding(row, "", f"pip install {' '.join(PACKAGES.values())}", None)


def parse_arguments() -> tuple[list[str], Workbench]:
    """The rows to run, and how."""
    parser = argparse.ArgumentParser(prog="python3 -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument(
        "--material", type=Path, metavar="FOLDER", help="levels and a harness that are not shipped"
    )
    parser.add_argument("--ompl", type=Path, metavar="PREFIX", help="where OMPL is installed")
    parser.add_argument("--quick", action="store_true", help="only try the rows out; the figures mean little")
    chosen = parser.parse_args()
    for row in set(chosen.rows) - set(ROWS):
        parser.error(f"there is no row {row!r}; choose from {', '.join(ROWS)}")
    material, ompl = (folder and folder.resolve() for folder in (chosen.material, chosen.ompl))
    if material and not material.is_dir():
        parser.error(f"{chosen.material} is not a folder")
    return chosen.rows or ROWS, Workbench(material, ompl, chosen.quick)


def main() -> int:
    """Prints each row's details, and then all the targets."""
    rows, bench = parse_arguments()
    summary, status = [], 0
    for row in rows:
        print(f"## {row}\n", flush=True)
        began = time.perf_counter()
        try:
            for it in findings_of(row, bench):
                summary.append([it.work, it.target, it.measured, VERDICTS[it.holds]])
        except WrongAnswerError as wrong:
            summary.append([row, "right answers", " ".join(str(wrong).split()), "WRONG"])
            status = 1
        except subprocess.CalledProcessError as broken:
            print(broken, broken.stdout or "", broken.stderr or "", sep="\n", file=sys.stderr)
            summary.append([row, "", "a program failed; its output is above", "BROKEN"])
            status = 1
        print(f"That took {time.perf_counter() - began:.0f} s.\n", flush=True)
    print("## Targets" + " (a quick run: not to be quoted)" * bench.quick + "\n")
    print_table(["Work", "Target", "Measured", "Verdict"], summary)
    return status


if __name__ == "__main__":
    sys.exit(main())
