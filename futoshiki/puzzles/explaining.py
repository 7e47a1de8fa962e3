"""Grades, explanations and hints: the answers of csrc/puzzles/tutor.h, put into words."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from _futoshiki_core import ffi, lib

from futoshiki._binding.request import require_grid
from futoshiki.catalogue import Catalogue, catalogue
from futoshiki.grid import Given, Grid, Solution
from futoshiki.puzzles.checking import check, entries_of, findings
from futoshiki.puzzles.clock import Clock, OutOfTime, Watch
from futoshiki.puzzles.jobs import c_grid, finish, owned

Status = Literal["unique", "multiple", "unsolvable", "stopped"]
Cell = tuple[int, int]


@dataclass(frozen=True)
class Step:
    """One idea. `placed` and `removed` hold `(row, column, value)`, all true of the solution.

    A placed value also leaves the rest of its row and column, which `removed` does not repeat.
    `cells` are those that the step reasons about. A long argument is in `lines`, a sentence a link,
    and `text` sums it up. `depths` counts the suppositions in force at each line.
    """

    rule: str
    text: str
    placed: tuple[Given, ...]
    removed: tuple[Given, ...]
    cells: tuple[Cell, ...] = ()
    lines: tuple[str, ...] = ()
    depths: tuple[int, ...] = ()


@dataclass(frozen=True)
class Grade:
    """`score` is from 1 up to 2 for easy, and so on to 6. `rules` counts steps, easiest first."""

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

    def _repr_html_(self) -> str:
        from futoshiki.notebook import explanation_html

        return explanation_html(self, vars(self).get("grid"))


@dataclass(frozen=True)
class Hint:
    """The last of the `steps` makes the `placement`; a full grid has neither.

    `candidates[row][column]` are the values left after the other steps. Two stages give less away:
    `where` tells to look at `cells`, and `rule_text` explains the hardest `rule` of the steps.

    `mistakes` are the wrong entries of an attempt, and `lost` the cells whose pencil marks lack the
    true value. `faults` has a sentence for each. While there are any, there is nothing else.
    """

    status: Status
    placement: Given | None = None
    steps: tuple[Step, ...] = ()
    candidates: tuple[tuple[tuple[int, ...], ...], ...] | None = None
    mistakes: tuple[Given, ...] = ()
    lost: tuple[Cell, ...] = ()
    faults: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()
    where: str | None = None
    rule: str | None = None
    rule_text: str | None = None


def grade(grid: Grid, *, timeout: float | None = None, watch: Watch | None = None) -> Grade:
    """Tell how hard a puzzle is. Only a grid whose status is "unique" has a difficulty.

    After `timeout` seconds the status is "stopped". `watch` is called often during the work.
    """
    require_grid(grid)
    answer = _ask(lib.FUT_ASK_GRADE, grid, Clock(timeout, watch))
    if answer["status"] != "unique":
        return Grade(answer["status"])
    return Grade("unique", answer["difficulty"], answer["score"] / 1000, answer["rules"])


def explain(
    grid: Grid, *, timeout: float | None = None, watch: Watch | None = None, lang: str = "en"
) -> Explanation:
    """Solve a puzzle in steps that a player can follow, told in "en" or "fr".

    The other options are those of `grade`.
    """
    require_grid(grid)
    words = catalogue(lang)
    answer = _ask(lib.FUT_ASK_EXPLANATION, grid, Clock(timeout, watch))
    if answer["status"] != "unique":
        return Explanation(answer["status"])
    steps, solution = _steps(answer, words), _tuples(answer["solution"])
    told = Explanation("unique", answer["difficulty"], answer["score"] / 1000, steps, solution)
    # For a notebook's pictures. Not a field, so that `asdict` gives plain data.
    vars(told)["grid"] = grid
    return told


def hint(
    grid: Grid,
    *,
    attempt: Grid | Sequence[Sequence[int]] | None = None,
    marks: Iterable[Sequence[int]] = (),
    timeout: float | None = None,
    watch: Watch | None = None,
    lang: str = "en",
) -> Hint:
    """Find the next placement and the steps it needs, or else the player's mistakes.

    `attempt` holds the player's entries, as for `check`. `marks` are pencil marks, each
    `(row, column, value)`; a cell with none may be anything. The options are those of `explain`.
    """
    require_grid(grid)
    words, clock = catalogue(lang), Clock(timeout, watch)
    entries = ffi.NULL if attempt is None else entries_of(grid, attempt)
    answer = _ask(lib.FUT_ASK_HINT, grid, clock, entries, _masks(grid.size, marks))
    if answer["status"] == "multiple" and attempt is not None:
        # With no one solution to compare with, a mistake is an entry that none of them allows.
        found = check(grid, attempt, watch=clock.tick, lang=lang)
        mistakes = tuple(sorted(found.broken + found.doomed + found.incompatible))
        return Hint("multiple", mistakes=mistakes, faults=tuple(findings(found, words)))
    if answer["status"] != "unique":
        return Hint(answer["status"])
    if answer["faults"]:
        return Hint(
            "unique",
            mistakes=_tuples(answer["mistakes"]),
            lost=_tuples(answer["lost"]),
            faults=tuple(map(words.fill, answer["faults"])),
        )
    candidates = tuple(map(_tuples, answer["candidates"]))
    if not answer["steps"]:
        return Hint("unique", candidates=candidates)
    return Hint(
        "unique",
        placement=tuple(answer["placement"]),
        steps=_steps(answer, words),
        candidates=candidates,
        cells=_tuples(answer["where"]["cells"]),
        where=words.fill(answer["where"]["text"]),
        rule=answer["rule"]["name"],
        rule_text=words.fill(answer["rule"]["text"]),
    )


def _ask(
    question: int, grid: Grid, clock: Clock, entries: object = ffi.NULL, marks: object = ffi.NULL
) -> Any:
    tutor = owned(lib.fut_tutor_new(grid.size), lib.fut_tutor_free)
    lib.fut_tutor_omit_drawings(tutor)
    lib.fut_tutor_ask(tutor, question, c_grid(grid), entries, marks)
    try:
        finish(tutor, lib.fut_tutor_advance, clock)
    except OutOfTime:
        return {"status": "stopped"}
    answer = lib.fut_tutor_answer(tutor)
    if answer.out_of_memory:
        raise MemoryError
    return json.loads(ffi.unpack(answer.text, answer.length))


def _masks(size: int, marks: Iterable[Sequence[int]]) -> list[int]:
    masks = [0] * size**2
    for mark in marks:
        [(row, column, value)] = Grid(size, [mark]).givens
        masks[row * size + column] |= 1 << value - 1
    return masks


def _steps(answer: Any, words: Catalogue) -> tuple[Step, ...]:
    return tuple(
        Step(
            rule=step["rule"],
            text=words.fill(step["text"]),
            placed=_tuples(step["placed"]),
            removed=_tuples(step["removed"]),
            cells=_tuples(step["cells"]),
            lines=tuple([words.fill(line["text"]) for line in step["lines"]]),
            depths=tuple([line["depth"] for line in step["lines"]]),
        )
        for step in answer["steps"]
    )


def _tuples(lists: list[list[int]]) -> tuple[Any, ...]:
    return tuple(map(tuple, lists))
