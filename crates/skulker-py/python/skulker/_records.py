"""What results have in common: they compare by value, and tell and draw themselves."""

from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np

from ._level import Level
from ._picture import Picture, notebook_html


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """An answer about a level. `str` gives the command's account of it, and a notebook adds its picture.

    Attributes:
        level: The level that was asked about.
    """

    level: Level
    _text: str = field(compare=False)

    def picture(self) -> Picture:
        """Draws it."""
        return self.level.picture()

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        headline = self._text.partition("\n")[0]
        return f"<{type(self).__name__}: {headline}>"

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        names = (it.name for it in fields(self) if it.compare)
        return all(_same(getattr(self, name), getattr(other, name)) for name in names)

    def _repr_html_(self) -> str:
        return notebook_html(self._text, self.picture())


def _same(first: Any, second: Any) -> bool:
    if first is None or second is None:
        return first is second
    if isinstance(first, np.ndarray):
        return np.array_equal(first, second, equal_nan=True)
    return bool(first == second)
