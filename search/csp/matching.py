"""Régin's filter for all-different: keep the values that some matching of every variable uses."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from search.csp.network import members


def matchable(domains: Sequence[int], watch_clock: Callable[[], None]) -> list[int] | None:
    """The domains, as sets of bits, without their useless values; None if no matching exists.

    Value a leads to b if the variable matched to a could move to b. A variable may take b instead
    of its own value when the moves from b end at that value, which is then vacant, or at one that
    nobody holds.
    """
    holder: dict[int, int] = {}
    for variable in range(len(domains)):
        watch_clock()
        if not _augment(variable, domains, holder):
            return None
    leads = {value: domains[variable] for value, variable in holder.items()}
    for middle, onward in leads.items():
        watch_clock()
        if onward != (bit := 1 << middle):
            for value, reached in leads.items():
                if reached & bit:
                    leads[value] = reached | onward
    unheld = ~sum(1 << value for value in holder)
    kept = list(domains)
    for own, variable in holder.items():
        vacant = unheld | 1 << own
        for value in members(domains[variable] & ~vacant):
            if not leads[value] & vacant:
                kept[variable] ^= 1 << value
    return kept


def _augment(newcomer: int, domains: Sequence[int], holder: dict[int, int]) -> bool:
    """Match one more variable, by the shortest chain of moves that ends at an unheld value."""
    wanted_by: dict[int, tuple[int, int | None]] = {}  # a variable, and the value it would leave
    queue: list[tuple[int, int | None]] = [(newcomer, None)]
    seen = 0
    for mover in queue:
        for value in members(domains[mover[0]] & ~seen):
            wanted_by[value] = mover
            if value not in holder:
                vacant: int | None = value
                while vacant is not None:
                    holder[vacant], vacant = wanted_by[vacant]
                return True
            queue.append((holder[value], value))
        seen |= domains[mover[0]]
    return False
