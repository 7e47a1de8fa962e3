"""STRIPS planning: tasks, heuristics from the delete relaxation, and PDDL input."""

from search.planning.pddl import parse_pddl, read_pddl
from search.planning.relaxation import HEURISTICS
from search.planning.strips import Action, Task

__all__ = ["HEURISTICS", "Action", "Task", "parse_pddl", "read_pddl"]
