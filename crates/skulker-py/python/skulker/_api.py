"""The public names."""

from ._check import Check, Finding, Remark, Sighting, check, report
from ._errors import Error, ImportNote
from ._explain import Explanation, Fix, Furthest, Maps, Slack, Tightest, Unwinnable, Winnable, explain, slack
from ._explore import Exploration, Order, Run, Spots, explore
from ._hide import Hiding, hide
from ._hiders import Hiders, Status, agents
from ._level import Level, load
from ._picture import Picture
from ._plan import Action, Plan
from ._records import Result
from ._sight import Views, Watcher, line_of_sight, observer_ticks, observer_views, view, visible_area
from ._solve import Solution, Verification, solve, solve_many, verify

__all__ = [
    "Action",
    "Check",
    "Error",
    "Explanation",
    "Exploration",
    "Finding",
    "Fix",
    "Furthest",
    "Hiders",
    "Hiding",
    "ImportNote",
    "Level",
    "Maps",
    "Order",
    "Picture",
    "Plan",
    "Remark",
    "Result",
    "Run",
    "Sighting",
    "Slack",
    "Solution",
    "Spots",
    "Status",
    "Tightest",
    "Unwinnable",
    "Verification",
    "Views",
    "Watcher",
    "Winnable",
    "agents",
    "check",
    "explain",
    "explore",
    "hide",
    "line_of_sight",
    "load",
    "observer_ticks",
    "observer_views",
    "report",
    "slack",
    "solve",
    "solve_many",
    "verify",
    "view",
    "visible_area",
]
