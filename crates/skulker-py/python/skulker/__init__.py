"""Solves 2D stealth levels: a verified plan, or a proof that there is none.

>>> import skulker
>>> solution = skulker.solve(skulker.Level.starter())
>>> solution.status, solution.plan.takedowns
('solved', ('Doorman',))

Lengths are in the level's own unit, times in seconds and angles in degrees from +x toward +y.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._errors import Error as Error
from ._errors import ImportNote as ImportNote
from ._native import VERSION

__version__: str = VERSION

if TYPE_CHECKING:
    from ._api import *  # noqa: F403
else:
    # The rest is loaded on first use, since NumPy takes longer to import than the command takes to solve.

    def __getattr__(name: str) -> object:
        if name == "__all__" or not name.startswith("_"):
            api = import_module("._api", __name__)
            globals().update({public: getattr(api, public) for public in api.__all__}, __all__=api.__all__)
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *(name for name in globals() if name.startswith("__"))})
