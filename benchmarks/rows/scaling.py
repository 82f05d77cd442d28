"""Time and peak memory of every command, on a fresh building and on tenfold variants of it."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ..buildings import Building
from ..findings import Finding, WrongAnswerError, milliseconds, print_table, times
from ..sightlines import edges
from ..workbench import Workbench, need_program
from .scaling_case import EXPLAIN_SECONDS, SHAPES, Case, Timing

# The first seed whose most crowded variant is quickly won, so that it has a plan to verify.
SEED = 4
STRATEGIES = ("greedy", "max-shadow", "centering", "foresight", "optimal")
COMMANDS: dict[str, Callable[[Case], Timing | None]] = {
    "solve": Case.solve,
    "verify": Case.verify,
    "explain": Case.explain,
    "check": Case.check,
    "report, no player": Case.report,
    "draw, SVG": Case.draw_svg,
    "draw, PNG": Case.draw_png,
    "explore": Case.explore,
    "sweep": Case.sweep,
    **{f"hide, {name}": partial(Case.hide, strategy=name) for name in STRATEGIES},
    "view": Case.view,
    "import": Case.import_,
}
# The commands in which `Case.crowd` plays a part.
CROWDED = ("explore", "sweep", "hide", "view")


def time_case(name: str, case: Case) -> dict[str, tuple[float, int]]:
    """The seconds and peak bytes of each command that has anything to do in the case."""
    figures = {}
    for command, time_it in COMMANDS.items():
        try:
            if (case.crowd == 1 or command.startswith(CROWDED)) and (timing := time_it(case)):
                figures[command] = timing[0].seconds, timing[1]
        except WrongAnswerError as wrong:
            raise WrongAnswerError(f"{command}, on {name}: {wrong}") from wrong
    return figures


def run(bench: Workbench) -> Iterator[Finding]:
    """Prints the table, and finds the steepest growth where one thing alone is ten times as large."""
    need_program("time", "GNU time (Debian's time)")
    levels = {name: building.level() for name, building in Building(SEED).variants().items()}
    levels["crowd"] = levels["base"]
    columns, about = {}, {}
    for name in ("base", "crowd") if bench.quick else levels:
        with tempfile.TemporaryDirectory() as folder:
            case = Case(bench.skulker, Path(folder), levels[name], 10 if name == "crowd" else 1)
            columns[name] = time_case(name, case)
            about[name] = (
                len(edges(case.level, *SHAPES)),
                len(case.level["guard"]),
                case.solution[1]["status"],
            )

    cut_off = {name for name in columns.keys() - {"crowd"} if columns[name]["explain"][0] >= EXPLAIN_SECONDS}

    def cell(command: str, name: str) -> str:
        if command not in columns[name]:
            return ""
        seconds, peak = columns[name][command]
        time = "cut off" if command == "explain" and name in cut_off else milliseconds(seconds)
        return f"{time}, {peak / 1e6:.0f} MB"

    print_table(
        ["", *(name if name == "base" else f"10x {name}" for name in columns)],
        [
            *zip(("Vertices", "Guards", "Verdict"), *about.values(), strict=True),
            *([command, *(cell(command, name) for name in columns)] for command in COMMANDS),
        ],
    )
    for index, what in enumerate(("time", "memory")):
        growth = [
            (figures[index] / columns["base"][command][index], command, name)
            for name in columns.keys() - {"base", "all"}
            for command, figures in columns[name].items()
        ]
        (ratio, command, name), over = max(growth), sum(it[0] > 10 for it in growth)
        measured = f"at most {times(ratio)} ({command}, {name}); {over} of {len(growth)} over"
        unknown = sorted(cut_off - {"all"})
        measured += f"; explain was cut off on {', '.join(unknown)}" if unknown else ""
        yield Finding(f"every command, {what} for a tenfold job", "10x", measured, not over and not unknown)
