"""What the command line needs to know about a constraint satisfaction problem."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from search.csp import CSP, AllDifferent, Constraint, all_different
from search.problems.instance import Instance


@dataclass(frozen=True)
class ConstraintInstance(Instance):
    """An instance that backtracking, AC-3 and min-conflicts can take, besides any search."""

    _: KW_ONLY
    model: Callable[..., CSP]  # takes `n_ary=`
    show_values: Callable[[Mapping[Any, Any]], str]
    n_ary: bool = False  # the model that suits it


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
