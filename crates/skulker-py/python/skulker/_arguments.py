"""Turns what callers give into what the compiled part takes."""

import operator
from collections.abc import Iterable
from os import PathLike
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import refusal

Floats: TypeAlias = NDArray[np.float64]
Point: TypeAlias = tuple[float, float]
FilePath: TypeAlias = str | PathLike[str]


class Options(NamedTuple):
    """How hard to try, and how much room for error a plan must leave."""

    effort: float
    timeout: float | None
    slack: float = 0.0
    clearance: float = 0.0


def numbers(name: str, values: ArrayLike) -> Floats:
    """The values as contiguous doubles, copied only if they are not that already."""
    fix = "give real numbers, in rows of equal length"
    if isinstance(values, np.ma.MaskedArray) and values.mask.any():
        raise refusal(f"{name} has masked values", "leave those rows out")
    try:
        array = np.asarray(values)
    except ValueError:
        raise refusal(f"{name} is not an array", fix) from None
    if array.dtype.kind not in "iuf":
        raise refusal(f"{name} holds values of type {array.dtype}", fix)
    return np.require(array, np.float64, ["C_CONTIGUOUS", "ALIGNED"])


def rows(name: str, values: ArrayLike, *columns: str) -> Floats:
    """A table with these columns. One row may come by itself."""
    array = numbers(name, values)
    if array.shape == (0,) or (array.ndim in (1, 2) and array.shape[-1] == len(columns)):
        return array.reshape(-1, len(columns))
    fix = f"give rows of [{', '.join(columns)}], in the shape (n, {len(columns)})"
    raise refusal(f"{name} has the shape {array.shape}", fix)


def points(name: str, values: ArrayLike) -> Floats:
    return rows(name, values, "x", "y")


def point(name: str, value: ArrayLike) -> Point:
    array = numbers(name, value)
    if array.shape != (2,):
        raise refusal(f"{name} has the shape {array.shape}", "give one point, as (x, y)")
    return float(array[0]), float(array[1])


def whole(name: str, value: int, least: int = 1) -> int:
    number = operator.index(value)
    if not least <= number < 2**64:
        raise refusal(f"{name}: {number} is out of range", f"use a whole number from {least}, below 2**64")
    return number


def changes(
    start: ArrayLike | None, goal: ArrayLike | None, without: str | Iterable[str]
) -> tuple[Point | None, Point | None, list[str]]:
    return (
        None if start is None else point("start", start),
        None if goal is None else point("goal", goal),
        [without] if isinstance(without, str) else list(without),
    )
