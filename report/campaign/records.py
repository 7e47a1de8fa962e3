"""What a campaign is made of. The other steps know nothing else of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from futoshiki.errors import FutoshikiError
from futoshiki.grid import Grid

STATUSES = ("solved", "unsolvable", "stopped")
# A run with a Python plug-in has this many times the limit of its suite. Stored results rely on it.
PYTHON_PATIENCE = 5


class ReportError(FutoshikiError):
    """The report cannot be made. The text is one line for the user."""


class Idea(NamedTuple):
    """A heuristic or a rule. The text has its own words for those that come with the library."""

    definition: str = ""
    python: bool = False
    default: bool = False  # a rule that fc-improved has unless told otherwise


class Setting(NamedTuple):
    """Options of `futoshiki.solve`."""

    algorithm: str
    heuristic: str | None = None
    rules: str | None = None


class Suite(NamedTuple):
    """Each of these settings runs on each grid of the suite, for at most `timeout` seconds."""

    settings: tuple[str, ...]
    timeout: float


class Puzzle(NamedTuple):
    suite: str
    name: str
    grid: Grid


class Run(NamedTuple):
    """One setting on one grid.

    `seconds` is the least elapsed time of the repeats. `cpu_seconds` is the processor time of the
    first, which falls short of its elapsed time on a busy machine. `deepest` is the most cells
    that were assigned with no dead end; results of version 1 lack it.
    """

    status: str
    nodes: int
    checks: int
    comparisons: int
    backtracks: int
    seconds: float
    median_seconds: float
    cpu_seconds: float
    repeats: int
    deepest: int | None = None

    @property
    def stopped(self) -> bool:
        return self.status == "stopped"


class Plan(NamedTuple):
    """Two campaigns with equal plans measure the same thing, so one may continue the other."""

    machine: str
    program: str
    seed: int
    jobs: int
    quick: bool
    settings: dict[str, Setting]
    suites: dict[str, Suite]
    puzzles: tuple[Puzzle, ...]
    heuristics: dict[str, Idea]
    rules: dict[str, Idea]

    def in_python(self, name: str) -> bool:
        """Whether a setting runs a plug-in, so that its times say nothing against the C's."""
        _, heuristic, rules = self.settings[name]
        ideas = [
            self.heuristics.get(heuristic or ""),
            *map(self.rules.get, (rules or "").split(",")),
        ]
        return any(idea and idea.python for idea in ideas)

    def timeout(self, suite: str, setting: str) -> float:
        return self.suites[suite].timeout * (PYTHON_PATIENCE if self.in_python(setting) else 1)


# The number of a puzzle in the plan, and the name of a setting.
Key = tuple[int, str]


@dataclass
class Campaign:
    plan: Plan
    date: str
    runs: dict[Key, Run] = field(default_factory=dict)

    def planned(self) -> list[Key]:
        return [
            (number, setting)
            for number, puzzle in enumerate(self.plan.puzzles)
            for setting in self.plan.suites[puzzle.suite].settings
        ]

    def missing(self) -> list[Key]:
        return [key for key in self.planned() if key not in self.runs]
