"""Writes dicts, lists and arrays as JSON, for the compiled part to read."""

import json
import math
from collections.abc import Iterator, Mapping

import numpy as np

from ._native import refusal


def to_json(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        cause = next(_faults(value, ""), str(error))
    raise refusal(cause, "use finite numbers, text, booleans, lists, arrays and dicts")


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "biufUO":
        return (value.astype(float) if value.dtype.kind == "f" else value).tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError


def _faults(value: object, path: str, depth: int = 16) -> Iterator[str]:
    """Says where the values are that JSON cannot hold."""
    if depth == 0:
        yield f"{path}: this is nested too deeply"
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _faults(item, f"{path}.{key}".lstrip("."), depth - 1)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _faults(item, f"{path}[{index}]", depth - 1)
    elif isinstance(value, float):
        if not math.isfinite(value):
            yield f"{path}: {value} is not a finite number"
    elif not isinstance(value, str | int | None):
        try:
            yield from _faults(_plain(value), path, depth - 1)
        except TypeError:
            yield f"{path}: a value of type {type(value).__name__} cannot be used"
