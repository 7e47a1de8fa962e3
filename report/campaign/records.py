"""What a campaign is made of. The other steps know nothing else of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from futoshiki.errors import FutoshikiError
from futoshiki.grid import Grid

STATUSES = ("solved", "unsolvable", "stopped")


class ReportError(FutoshikiError):
    """The report cannot be made. The text is one line for the user."""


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
    first, which falls short of its elapsed time on a busy machine.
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
