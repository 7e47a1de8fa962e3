"""Constraint satisfaction: describe a `CSP`, then solve it or list its solutions."""

from search.csp.backtracking import Solutions
from search.csp.blackboard import Blackboard
from search.csp.constraints import AllDifferent, Constraint, LinearSum, all_different
from search.csp.model import CSP
from search.csp.orders import Partial
from search.csp.results import Change, Result, Stats, Step
from search.csp.space import Assignment

__all__ = [
    "CSP",
    "AllDifferent",
    "Assignment",
    "Blackboard",
    "Change",
    "Constraint",
    "LinearSum",
    "Partial",
    "Result",
    "Solutions",
    "Stats",
    "Step",
    "all_different",
]
