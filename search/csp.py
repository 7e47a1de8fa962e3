"""A constraint satisfaction problem as a state space: an action gives one variable a value."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from operator import ne
from typing import Any, Literal, NamedTuple

from search.errors import SearchError
from search.problem import Move, Problem

Constraint = tuple[Sequence[Any], Callable[..., object]]


class Assignment(NamedTuple):
    """A state: the values left to each variable, and which variables are still to be chosen."""

    domains: tuple[tuple[Any, ...], ...]
    unassigned: frozenset[int]


def all_different(variables: Iterable[Hashable]) -> list[Constraint]:
    """One ≠ constraint for each pair."""
    return [(pair, ne) for pair in combinations(variables, 2)]


class CSP:
    """Variables with finite domains of hashable values, and constraints `(scope, test)`.

    `test` takes the values of the variables in `scope`, in that order.
    """

    def __init__(
        self, domains: Mapping[Any, Iterable[Hashable]], constraints: Iterable[Constraint] = ()
    ) -> None:
        self.variables = list(domains)
        self._domains = [tuple(dict.fromkeys(values)) for values in domains.values()]
        self._watching: list[list[Constraint]] = [[] for _ in domains]
        numbers = {variable: number for number, variable in enumerate(domains)}
        for names, test in constraints:
            if unknown := [name for name in names if name not in numbers]:
                raise SearchError(f"a constraint names {unknown[0]!r}, which has no domain")
            scope = [numbers[name] for name in names]
            if not scope:
                raise SearchError("a constraint needs at least one variable")
            if len(set(scope)) == 1:
                values = self._domains[scope[0]]
                self._domains[scope[0]] = tuple(v for v in values if test(*[v] * len(scope)))
                continue
            for number in set(scope):
                self._watching[number].append((scope, test))

    def problem(
        self, *, forward_checking: bool = True, order: Literal["dom", "lex"] = "dom"
    ) -> Problem[Assignment]:
        """The search tree, whose actions are `(variable, value)`.

        The next variable has the fewest values left (`dom`), or is the first declared (`lex`).
        Forward checking filters a variable as soon as it is the last free one in a constraint.
        """
        if order not in ("dom", "lex"):
            raise SearchError(f"order must be dom or lex, not {order!r}")
        propagate = self._filter if forward_checking else self._test

        def successors(state: Assignment) -> Iterator[Move[Assignment]]:
            domains, unassigned = state
            if not unassigned:
                return
            if order == "dom":
                _, chosen = min([(len(domains[number]), number) for number in unassigned])
            else:
                chosen = min(unassigned)
            free = unassigned - {chosen}
            for value in domains[chosen]:
                narrowed = list(domains)
                narrowed[chosen] = (value,)
                if propagate(chosen, narrowed, free):
                    yield (self.variables[chosen], value), Assignment(tuple(narrowed), free), 1

        return Problem(
            Assignment(tuple(self._domains), frozenset(range(len(self.variables)))),
            successors,
            lambda state: not state.unassigned,
            lambda state: len(state.unassigned),
        )

    def values(self, state: Assignment) -> dict[Any, Any]:
        """The variables that have been assigned, with their values."""
        return {
            variable: state.domains[number][0]
            for number, variable in enumerate(self.variables)
            if number not in state.unassigned
        }

    def _test(self, chosen: int, domains: list[tuple[Any, ...]], free: frozenset[int]) -> bool:
        return all(
            test(*[domains[number][0] for number in scope])
            for scope, test in self._watching[chosen]
            if free.isdisjoint(scope)
        )

    def _filter(self, chosen: int, domains: list[tuple[Any, ...]], free: frozenset[int]) -> bool:
        # A constraint with no free variable holds already: its last variable was filtered.
        for scope, test in self._watching[chosen]:
            remaining = free.intersection(scope)
            if len(remaining) != 1:
                continue
            (last,) = remaining
            if test is ne:
                (taken,) = domains[chosen]
                kept = [value for value in domains[last] if value != taken]
            else:
                kept = [
                    value
                    for value in domains[last]
                    if test(*[value if number == last else domains[number][0] for number in scope])
                ]
            if not kept:
                return False
            domains[last] = tuple(kept)
        return True
