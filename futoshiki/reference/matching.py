"""Generalised arc consistency for an all-different, straight from its definition."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

__all__ = ["supported"]


def supported(sets: Sequence[frozenset[int]]) -> list[frozenset[int]]:
    """For each set, the values that it takes in some choice of one different value a set."""
    return [
        frozenset(
            value
            for value in values
            if _can_all_differ(tuple(other - {value} for other in (*sets[:i], *sets[i + 1 :])))
        )
        for i, values in enumerate(sets)
    ]


@lru_cache(maxsize=4096)
def _can_all_differ(sets: tuple[frozenset[int], ...]) -> bool:
    """Kuhn's algorithm: each set takes a value, moving its owner to another if need be."""
    owners: dict[int, int] = {}

    def place(index: int, visited: set[int]) -> bool:
        for value in sets[index]:
            if value not in visited:
                visited.add(value)
                if value not in owners or place(owners[value], visited):
                    owners[value] = index
                    return True
        return False

    return all(place(index, set()) for index in range(len(sets)))
