"""Plan with STRIPS actions, read from PDDL."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from search.errors import InputError, SearchError
from search.planning import HEURISTICS, Action, Task, read_pddl
from search.planning.strips import Facts
from search.problem import Problem
from search.problems.instance import Instance

INPUT = "DOMAIN PROBLEM…, or one problem that lies beside its domain.pddl"


def problem(task: Task | None = None, heuristic: str = "lmcut") -> Problem[Facts]:
    """By default: change a bulb without touching a live socket, and tidy up."""
    return (task or _bulb()).problem(heuristic)


def _bulb() -> Task:
    actions = [
        Action("switch off", requires=["live"], deletes=["live"]),
        Action("switch on", forbids=["live"], adds=["live"]),
        Action("fetch ladder", forbids=["ladder"], adds=["ladder"]),
        Action("return ladder", requires=["ladder"], deletes=["ladder"]),
        Action("unscrew", requires=["ladder", "old bulb"], forbids=["live"], deletes=["old bulb"]),
        Action("screw in", requires=["ladder"], forbids=["live", "old bulb"], adds=["new bulb"]),
    ]
    return Task(["live", "old bulb"], ["live", "new bulb"], actions, goal_forbids=["ladder"])


def load(inputs: Sequence[str], options: Namespace) -> Iterator[Instance]:
    if len(inputs) == 1:
        if not Path(inputs[0]).exists():
            raise InputError("No such file or directory", inputs[0])
        domain = Path(inputs[0]).with_name("domain.pddl")
        if domain == Path(inputs[0]) or not domain.exists():
            raise SearchError(f"expected {INPUT}")
        inputs = [str(domain), *inputs]
    tasks = {path: read_pddl(inputs[0], path) for path in inputs[1:]} or {"bulb": _bulb()}
    for name, task in tasks.items():
        estimates = {heuristic: task.problem(heuristic).heuristic for heuristic in HEURISTICS}
        yield Instance(
            task.problem(),
            name,
            heuristics={label: estimate for label, estimate in estimates.items() if estimate},
            show=lambda facts: "\n".join(sorted(facts)) or "-",
        )
