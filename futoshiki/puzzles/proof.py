"""Turns the reasoner's events into deductions that know which earlier ones they rest on.

The reasoner makes every easy deduction before a harder one, and many lead nowhere. Following
`needs` back from the placements keeps only those that a player has to make.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterable, Iterator, MutableMapping
from dataclasses import dataclass, field
from itertools import count

from _futoshiki_core import lib

from futoshiki.grid import Grid, Solution
from futoshiki.puzzles.marks import Marks, bits
from futoshiki.puzzles.reasoner import Event, Reasoner

_NAMES = {
    lib.FUT_NAKED_SINGLE: "naked-single",
    lib.FUT_HIDDEN_SINGLE: "hidden-single",
    lib.FUT_SIGN: "sign",
    lib.FUT_CHAIN: "chain",
    lib.FUT_FORK: "fork",
    lib.FUT_FORCING_CHAIN: "forcing-chain",
    lib.FUT_CASE_SPLIT: "case-split",
    lib.FUT_SUPPOSE: "suppose",
    lib.FUT_NO_VALUE: "no-value",
    lib.FUT_NO_PLACE: "no-place",
}
_NAMES_BY_SIZE = {
    lib.FUT_NAKED_SUBSET: ("naked-pair", "naked-triple", "naked-quad"),
    lib.FUT_HIDDEN_SUBSET: ("hidden-pair", "hidden-triple", "hidden-quad"),
    lib.FUT_FISH: ("x-wing", "swordfish", "jellyfish"),
}
_PLACING = (lib.FUT_NAKED_SINGLE, lib.FUT_HIDDEN_SINGLE, lib.FUT_SUPPOSE)
_BOUNDING = (lib.FUT_SIGN, lib.FUT_CHAIN, lib.FUT_FORK)

CellValues = tuple[int, int]


@dataclass(eq=False, slots=True)
class Deduction:
    number: int
    rule: str
    event: Event
    needs: set[Deduction] = field(default_factory=set, repr=False)
    excludes: list[CellValues] = field(default_factory=list)
    # For a bound: the least value that the neighbour can have, or the greatest.
    limit: int = 0
    # For a trial: what follows from the supposition, ending with the contradiction.
    consequences: list[Deduction] = field(default_factory=list, repr=False)

    @property
    def places(self) -> bool:
        return self.event.kind in _PLACING


def deductions(
    grid: Grid, reasoner: Reasoner, solution: Solution | None = None
) -> Iterator[Deduction]:
    """Solve a grid that has one solution, which is needed only if the rules can get stuck."""
    reasoner.set_clues(grid)
    reasoner.load()
    ledger = _Ledger(Marks(grid), {}, count())
    while 0 in ledger.marks.entries:
        if events := reasoner.step():
            yield ledger.enter(events)
        else:
            assert solution is not None
            split = ledger.enter_nested_split(solution)
            reasoner.remove(split.event.cell, split.event.values)
            yield split


def needed_for(goals: Iterable[Deduction], *, since: int = 0) -> list[Deduction]:
    """The goals and all that they rest on from number `since`, in the order they were made."""
    kept, waiting = set(), list(goals)
    while waiting:
        deduction = waiting.pop()
        if deduction not in kept and deduction.number >= since:
            kept.add(deduction)
            waiting += deduction.needs
    return sorted(kept, key=lambda deduction: deduction.number)


class _Ledger:
    """Pencil marks, with the deduction that removed each `(cell, value - 1)`; a given has none."""

    def __init__(
        self, marks: Marks, causes: MutableMapping[CellValues, Deduction], numbers: Iterator[int]
    ) -> None:
        self.marks = marks
        self._causes = causes
        self._numbers = numbers

    def enter(self, events: list[Event]) -> Deduction:
        if events[0].kind == lib.FUT_SUPPOSE:
            return self._enter_trial(events)
        return self._enter_rule(events)

    def enter_nested_split(self, solution: Solution) -> Deduction:
        """Remove a false value from a cell with fewest candidates, on the word of the search."""
        candidates = self.marks.candidates
        open_cells = (cell for cell, entry in enumerate(self.marks.entries) if not entry)
        cell = min(open_cells, key=lambda cell: candidates[cell].bit_count())
        row, column = divmod(cell, self.marks.size)
        false = candidates[cell] & ~(1 << solution[row][column] - 1)
        event = Event(lib.FUT_CASE_SPLIT, cell, 0, false, 0, 0)
        split = self._enter_rule([event])
        split.rule = "nested-split"
        return split

    def _enter_trial(self, events: list[Event]) -> Deduction:
        trial = _Ledger(self.marks.copy(), ChainMap({}, self._causes), self._numbers)
        supposition, *followed = (trial._enter_rule([event]) for event in events[:-1])
        consequences = needed_for(followed[-1:], since=supposition.number + 1)
        refutation = self._enter_rule(events[-1:])
        refutation.consequences = consequences
        refutation.needs = {
            need for each in consequences for need in each.needs if need.number < supposition.number
        }
        return refutation

    def _enter_rule(self, events: list[Event]) -> Deduction:
        event = events[0]
        name = _NAMES.get(event.kind) or _NAMES_BY_SIZE[event.kind][event.members.bit_count() - 2]
        deduction = Deduction(next(self._numbers), name, event)
        if event.kind in _BOUNDING:
            premises = self._bound(deduction)
        else:
            premises = self._premises(event)
            if not deduction.places and event.kind not in (lib.FUT_NO_VALUE, lib.FUT_NO_PLACE):
                deduction.excludes = [(each.cell, each.values) for each in events]
        for cell, values in premises:
            causes = (self._causes.get((cell, index)) for index in bits(values))
            deduction.needs.update(cause for cause in causes if cause is not None)
        self._apply(deduction)
        return deduction

    def _apply(self, deduction: Deduction) -> None:
        marks, event = self.marks, deduction.event
        if deduction.places:
            for cell, values in marks.place(event.cell, event.values):
                self._causes.update(((cell, index), deduction) for index in bits(values))
        for cell, values in deduction.excludes:
            for index in bits(values):
                # A tighter bound takes over from a looser one, which may then be left out.
                earlier = self._causes.get((cell, index))
                if marks.candidates[cell] >> index & 1 or (earlier and earlier.limit):
                    self._causes[cell, index] = deduction
            marks.candidates[cell] &= ~values

    def _bound(self, deduction: Deduction) -> list[CellValues]:
        """Fill in the limit and what it excludes, and return the premises."""
        marks, (kind, cell, source, *_) = self.marks, deduction.event
        sources = [source, 2 * cell - source] if kind == lib.FUT_FORK else [source]
        values = marks.unmarked(source) if kind == lib.FUT_SIGN else marks.candidates[source]
        values |= marks.candidates[sources[1]] if kind == lib.FUT_FORK else 0
        ordered = list(bits(values))
        if marks.is_greater(cell, source):
            limit = ordered[len(sources) - 1]
            beyond = (1 << limit) - 1
        else:
            limit = ordered[-len(sources)]
            beyond = marks.all >> limit + 1 << limit + 1
        deduction.limit = limit + 1
        deduction.excludes = [(cell, beyond | 1 << limit)]
        if kind == lib.FUT_SIGN:
            return []
        return [(each, beyond & ~values) for each in sources]

    def _premises(self, event: Event) -> list[CellValues]:
        """The candidates that had to be gone for the rule to apply."""
        marks, (kind, cell, source, values, members, cover) = self.marks, event
        if kind == lib.FUT_NAKED_SINGLE:
            return [(cell, marks.all & ~values)]
        if kind == lib.FUT_NO_VALUE:
            return [(cell, marks.all)]
        if kind == lib.FUT_HIDDEN_SINGLE:
            return [(other, values) for other in marks.line(source) if other != cell]
        if kind == lib.FUT_NO_PLACE:
            return [(other, values) for other in marks.line(source)]
        if kind == lib.FUT_NAKED_SUBSET:
            return [(marks.line(source)[index], marks.all & ~cover) for index in bits(members)]
        if kind == lib.FUT_HIDDEN_SUBSET:
            return [(marks.line(source)[index], members) for index in bits(marks.all & ~cover)]
        if kind == lib.FUT_FISH:
            lines = [marks.line(source - source % marks.size + index) for index in bits(members)]
            return [(line[index], values) for line in lines for index in bits(marks.all & ~cover)]
        return []
