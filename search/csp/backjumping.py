"""Conflict-directed backjumping, over any inference.

A set of choices is an integer in which bit d stands for the assignment made at depth d.
"""

from __future__ import annotations

from collections.abc import Iterable

from search.csp.inference import Testing
from search.csp.network import Failure
from search.csp.relations import Relation


class Conflicts:
    """Which earlier choices are to blame for the values that each variable has lost or tried."""

    def __init__(self, inference: Testing) -> None:
        self._inference, self._network = inference, inference.network
        self._depths = [0] * len(self._network.names)
        self._pruners = [0] * len(self._network.names)  # the choices that narrowed each domain
        self._sets: list[int] = []  # the conflict set of each depth
        self._saved: list[dict[int, int]] = []  # the pruners that each depth's choice replaced
        inference.agenda = self._earliest_first

    def push(self, variable: int) -> None:
        self._depths[variable] = len(self._sets)
        self._sets.append(self._pruners[variable])
        self._saved.append({})

    def record(self, variable: int, mark: int, failure: Failure | None) -> None:
        """Explain what the latest choice did: the trail from `mark` on, and its dead end."""
        self._restore()
        for narrowed, _, relation in self._network.trail[mark:]:
            if relation:
                self._saved[-1].setdefault(narrowed, self._pruners[narrowed])
                sources = self._inference.sources(relation, variable)
                self._pruners[narrowed] |= self._behind(sources)
        if failure:
            self._sets[-1] |= self._behind(failure[1]) & ~(1 << self._depths[variable])

    def solved(self) -> None:
        """Any choice may lead to another solution, so none may be passed over."""
        if self._sets:
            self._sets[-1] = (1 << len(self._sets) - 1) - 1

    def retreat(self) -> int:
        """Return the top's conflict set, and go back to its deepest choice, which inherits it."""
        culprits = self._sets[-1]
        while len(self._sets) > culprits.bit_length():
            self._restore()
            del self._sets[-1], self._saved[-1]
        if culprits:
            self._sets[-1] |= culprits ^ 1 << len(self._sets) - 1
        return culprits

    def _earliest_first(self, variable: int) -> list[Relation]:
        """Testing against the oldest choices first finds the conflict that jumps furthest."""
        return sorted(self._network.on[variable], key=lambda each: self._behind(each.scope))

    def _behind(self, variables: Iterable[int]) -> int:
        """The choices that made these variables' domains what they are."""
        free, choices = self._network.free, 0
        for variable in variables:
            choices |= self._pruners[variable] if free[variable] else 1 << self._depths[variable]
        return choices

    def _restore(self) -> None:
        while self._saved[-1]:
            variable, pruners = self._saved[-1].popitem()
            self._pruners[variable] = pruners
