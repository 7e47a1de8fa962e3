"""Grades, explanations and hints: three readings of one solution by named rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from futoshiki._binding.request import require_grid
from futoshiki.grid import Given, Grid, Solution, as_rows
from futoshiki.puzzles.clock import Clock, OutOfTime, Watch
from futoshiki.puzzles.marks import values_of
from futoshiki.puzzles.oracle import Oracle
from futoshiki.puzzles.proof import Deduction, deductions, needed_for
from futoshiki.puzzles.reasoner import Reasoner
from futoshiki.puzzles.rules import DIFFICULTIES, EASY, EXPERT, RULES
from futoshiki.puzzles.wording import Narrator, Step

Status = Literal["unique", "multiple", "unsolvable", "stopped"]

# The effort that takes a score halfway to the next difficulty.
HALFWAY_EFFORT = 1000


@dataclass(frozen=True)
class Grade:
    """`score` is from 1 up to 2 for easy, and so on to 6. `rules` counts uses, easiest first."""

    status: Status
    difficulty: str | None = None
    score: float | None = None
    rules: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Explanation:
    status: Status
    difficulty: str | None = None
    score: float | None = None
    steps: tuple[Step, ...] = ()
    solution: Solution | None = None


@dataclass(frozen=True)
class Hint:
    """The last of the `steps` makes the `placement`; a full grid has neither.

    `candidates[row][column]` are the values left after the other steps.
    """

    status: Status
    placement: Given | None = None
    steps: tuple[Step, ...] = ()
    candidates: tuple[tuple[tuple[int, ...], ...], ...] | None = None


def grade(grid: Grid, *, timeout: float | None = None, watch: Watch | None = None) -> Grade:
    """Tell how hard a puzzle is. Only a grid whose status is "unique" has a difficulty.

    After `timeout` seconds the status is "stopped". `watch` is called often during the work.
    """
    try:
        status, path = _solve(grid, Clock(timeout, watch))
        return _graded(_essential(path)) if status == "unique" else Grade(status)
    except OutOfTime:
        return Grade("stopped")


def explain(grid: Grid, *, timeout: float | None = None, watch: Watch | None = None) -> Explanation:
    """Solve a puzzle in steps that a player can follow. The options are those of `grade`."""
    clock = Clock(timeout, watch)
    try:
        status, path = _solve(grid, clock)
        if status != "unique":
            return Explanation(status)
        essential = _essential(path)
        narrator, steps = Narrator(grid), []
        for deduction in essential:
            clock.tick()
            steps.append(narrator.tell(deduction))
    except OutOfTime:
        return Explanation("stopped")
    graded = _graded(essential)
    solution = as_rows(grid.size, bytes(narrator.marks.entries))
    return Explanation(status, graded.difficulty, graded.score, tuple(steps), solution)


def hint(grid: Grid, *, timeout: float | None = None, watch: Watch | None = None) -> Hint:
    """Find the next placement and the steps it needs. The options are those of `grade`."""
    try:
        status, path = _solve(grid, Clock(timeout, watch))
        if status != "unique":
            return Hint(status)
        single = next((deduction for deduction in path if deduction.places), None)
    except OutOfTime:
        return Hint("stopped")
    narrator = Narrator(grid)
    steps = [narrator.tell(reason) for reason in needed_for(single.needs if single else ())]
    marks = narrator.marks
    candidates = tuple(
        tuple(tuple(values_of(marks.candidates[cell])) for cell in marks.line(row))
        for row in range(grid.size)
    )
    if single is None:
        return Hint(status, candidates=candidates)
    steps.append(narrator.tell(single))
    return Hint(status, steps[-1].placed[0], tuple(steps), candidates)


def _solve(grid: Grid, clock: Clock) -> tuple[Status, Iterator[Deduction]]:
    require_grid(grid)
    reasoner = Reasoner(grid.size, clock)
    reasoner.set_clues(grid)
    if reasoner.solves(EXPERT):
        return "unique", deductions(grid, reasoner)
    solutions = Oracle(clock).solutions(grid, 2)
    if len(solutions) == 1:
        return "unique", deductions(grid, reasoner, solutions[0])
    return "multiple" if solutions else "unsolvable", iter(())


def _essential(path: Iterator[Deduction]) -> list[Deduction]:
    return needed_for(deduction for deduction in path if deduction.places)


def _graded(essential: list[Deduction]) -> Grade:
    uses = Counter(deduction.rule for deduction in essential)
    rules = {rule: uses[rule] for rule in RULES if uses[rule]}
    level = max((RULES[rule].level for rule in rules), default=EASY)
    effort = sum(RULES[rule].effort * times for rule, times in rules.items())
    thousandths = 1000 * effort // (effort + HALFWAY_EFFORT)
    return Grade("unique", DIFFICULTIES[level], (1000 * (level + 1) + thousandths) / 1000, rules)
