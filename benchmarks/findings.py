"""What a row reports, and how it is printed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


class SkippedError(Exception):
    """A peer or some material is missing. The message says how to get it."""


class WrongAnswerError(Exception):
    """An answer that was timed has failed its check."""


def require(holds: object, otherwise: str) -> None:
    """Raises `WrongAnswerError` unless a check holds."""
    if not holds:
        raise WrongAnswerError(otherwise)


@dataclass(frozen=True)
class Finding:
    """How one target fared. `holds` is None if it could not be measured."""

    work: str
    target: str
    measured: str
    holds: bool | None


def milliseconds(seconds: float) -> str:
    """A time, to at least two figures."""
    return f"{seconds * 1e3:,.{0 if seconds >= 0.1 else 1 if seconds >= 0.001 else 2}f} ms"


def microseconds(seconds: float) -> str:
    """A short time."""
    return f"{seconds * 1e6:,.2f} µs"


def times(ratio: float) -> str:
    """A ratio of speeds."""
    return f"{ratio:.{1 if ratio >= 3 else 2}f}x"


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a Markdown table whose columns line up."""
    cells = [[str(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        print("|", " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)), "|")
    print(flush=True)
