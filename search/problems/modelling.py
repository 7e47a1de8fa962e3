"""What the models of the constraint satisfaction problems share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from search.csp import AllDifferent, Constraint, all_different


class Square(tuple[int, int]):
    """A variable (row, column), from 0, that prints as people say it: r1c1."""

    def __str__(self) -> str:
        row, column = self
        return f"r{row + 1}c{column + 1}"


def distinct(groups: Iterable[Iterable[Any]], *, n_ary: bool) -> list[Constraint | AllDifferent]:
    """The variables of each group differ: by one constraint, or by one for each pair."""
    if n_ary:
        return [AllDifferent(group) for group in groups]
    return list(dict.fromkeys(pair for group in groups for pair in all_different(group)))


def assignment_text(action: tuple[Any, Any]) -> str:
    variable, value = action
    return f"{variable}={value}"
