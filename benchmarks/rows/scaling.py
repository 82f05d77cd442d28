"""Time and peak memory of every command, on a fresh building and on tenfold variants of it."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ..buildings import Building
from ..findings import Finding, WrongAnswerError, milliseconds, print_table, times
from ..sightlines import edges
from ..workbench import Workbench, need_program
from .scaling_case import SHAPES, Case, Timing

# The first seed whose variants can all be won, so that there is a plan to verify in each.
SEED = 2
STRATEGIES = ("greedy", "max-shadow", "centering", "foresight", "optimal")
COMMANDS: dict[str, Callable[[Case], Timing | None]] = {
    "solve": Case.solve,
    "verify": Case.verify,
    "explain": Case.explain,
    "check": Case.check,
    "report": Case.report,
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
    for name in ("base", "guards") if bench.quick else levels:
        with tempfile.TemporaryDirectory() as folder:
            case = Case(bench.skulker, Path(folder), levels[name], 10 if name == "crowd" else 1)
            columns[name] = time_case(name, case)
            about[name] = (
                len(edges(case.level, *SHAPES)),
                len(case.level["guard"]),
                case.solution[1]["status"],
            )

    def cell(figures: tuple[float, int] | None) -> str:
        return f"{milliseconds(figures[0])}, {figures[1] / 1e6:.0f} MB" if figures else ""

    print_table(
        ["", *(name if name == "base" else f"10x {name}" for name in columns)],
        [
            *zip(("Vertices", "Guards", "Verdict"), *about.values(), strict=True),
            *([command, *(cell(column.get(command)) for column in columns.values())] for command in COMMANDS),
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
        yield Finding(f"every command, {what} for a tenfold job", "10x", measured, over == 0)
