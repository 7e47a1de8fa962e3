"""Sort a row by swapping neighbours."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from search.problem import Move, Problem
from search.problems.instance import Instance, items, whole_number

INPUT = 'the row, as in "4 3 2 1"'
DEFAULT = "3 4 2 1"

Row = tuple[int, ...]


def problem(
    row: Sequence[int], goal: Sequence[int] | Callable[[Row], object] | None = None
) -> Problem[Row]:
    """The goal is a row, a predicate, or by default the row in ascending order."""
    start = tuple(row)
    names = {3: ["left", "right"], 4: ["left", "centre", "right"]}.get(len(start))
    names = names or [f"swap {place}-{place + 1}" for place in range(1, len(start))]

    def swaps(row: Row) -> Iterator[Move[Row]]:
        for place, name in enumerate(names):
            yield name, (*row[:place], row[place + 1], row[place], *row[place + 2 :]), 1

    if callable(goal):
        return Problem(start, swaps, goal)
    target = tuple(sorted(start) if goal is None else goal)
    puzzle = Problem(start, swaps, target.__eq__, goals=[target], predecessors=swaps)
    if sorted(target) != sorted(start):
        return replace(puzzle, impossible="the goal holds other items than the row")
    return replace(puzzle, heuristic=partial(inversions, target))


def misplaced(goal: Row, row: Row) -> float:
    """Not admissible: one swap can put two items right."""
    return sum(item != wanted for item, wanted in zip(row, goal, strict=True))


def half_misplaced(goal: Row, row: Row) -> float:
    return misplaced(goal, row) / 2


def inversions(goal: Row, row: Row) -> float:
    """The pairs that are the wrong way round, which is the exact cost."""
    places: dict[int, list[int]] = {}
    for place in reversed(range(len(goal))):
        places.setdefault(goal[place], []).append(place)
    return sum(a > b for a, b in combinations([places[item].pop() for item in row], 2))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--goal", help="the row to reach (default: ascending order)")


def load(inputs: Sequence[str], options: Namespace) -> Iterator[Instance]:
    text = " ".join(inputs) or DEFAULT
    row = _parse(text)
    goal = tuple(sorted(row)) if options.goal is None else _parse(options.goal)
    yield Instance(
        problem(row, goal),
        text,
        heuristics={
            "inversions": partial(inversions, goal),
            "half-misplaced": partial(half_misplaced, goal),
            "misplaced": partial(misplaced, goal),
        },
        show=lambda row: " ".join(map(str, row)),
    )


def _parse(text: str) -> Row:
    return tuple(whole_number(word, "an item") for word in items(text))
