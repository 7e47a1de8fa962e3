"""Deductions in a player's words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from _futoshiki_core import lib

from futoshiki.grid import Given, Grid, cell_name
from futoshiki.puzzles.marks import Marks, bits, values_of
from futoshiki.puzzles.proof import Deduction


@dataclass(frozen=True)
class Step:
    """One deduction. `placed` and `removed` hold `(row, column, value)`, all true of the solution.

    A placed value also leaves the rest of its row and column, which `removed` does not repeat.
    """

    rule: str
    text: str
    placed: tuple[Given, ...]
    removed: tuple[Given, ...]


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


class Narrator:
    """Tells deductions in order, keeping the marks of a player who has heard only those."""

    def __init__(self, grid: Grid) -> None:
        self.marks = Marks(grid)
        self._size = grid.size

    def tell(self, deduction: Deduction) -> Step:
        marks, event = self.marks, deduction.event
        if deduction.places:
            value = event.values.bit_length()
            text = f"{self._cell(event.cell)} is {value}: {self._single(deduction)}"
            marks.place(event.cell, event.values)
            return Step(deduction.rule, text, ((*divmod(event.cell, self._size), value),), ())

        losses = [(cell, values & marks.candidates[cell]) for cell, values in deduction.excludes]
        text = f"{self._losses(losses)}: {self._reason(deduction)}"
        removed: list[Given] = []
        for cell, values in losses:
            marks.candidates[cell] &= ~values
            removed += [(*divmod(cell, self._size), value) for value in values_of(values)]
        return Step(deduction.rule, text, (), tuple(removed))

    def _cell(self, cell: int) -> str:
        return cell_name(*divmod(cell, self._size))

    def _line(self, line: int) -> str:
        return f"row {line + 1}" if line < self._size else f"column {line - self._size + 1}"

    def _losses(self, losses: list[tuple[int, int]]) -> str:
        cells_by_values: dict[int, list[str]] = {}
        for cell, values in losses:
            cells_by_values.setdefault(values, []).append(self._cell(cell))
        return "; ".join(
            f"{listed(cells)} cannot be {_alternatives(values)}"
            for values, cells in cells_by_values.items()
        )

    def _single(self, deduction: Deduction) -> str:
        event = deduction.event
        if event.kind == lib.FUT_HIDDEN_SINGLE:
            value = event.values.bit_length()
            return f"no other cell of {self._line(event.source)} can be {value}"
        if self.marks.unmarked(event.cell) == event.values:
            return "its row and column hold every other value"
        return "no other candidate is left"

    def _reason(self, deduction: Deduction) -> str:
        kind, _, source, _, members, cover = deduction.event
        if deduction.rule == "nested-split":
            return "a search of all cases, with guesses inside guesses, finds no solution that way"
        if deduction.consequences:
            return f"if it were, {self._trial(deduction.consequences)}"
        if kind == lib.FUT_FORK:
            return self._fork(deduction)
        if kind == lib.FUT_FISH:
            return self._fish(source, members, cover)
        if kind == lib.FUT_NAKED_SUBSET:
            cells, values = self._cells(source, members), listed(values_of(cover))
            return f"in {self._line(source)}, {cells} must hold {values} between them"
        if kind == lib.FUT_HIDDEN_SUBSET:
            cells, values = self._cells(source, cover), listed(values_of(members))
            return f"in {self._line(source)}, {values} fit only in {cells}, and so fill them"
        return self._bound(deduction)

    def _cells(self, line: int, positions: int) -> str:
        return listed(self._cell(self.marks.line(line)[index]) for index in bits(positions))

    def _bound(self, deduction: Deduction) -> str:
        marks, limit, (kind, cell, source, *_) = self.marks, deduction.limit, deduction.event
        greater = marks.is_greater(cell, source)
        sign = f"it is {'greater' if greater else 'less'} than {self._cell(source)}"
        if marks.entries[source]:
            return f"{sign}, which is {limit}"
        beyond = range(1, limit) if greater else range(limit + 1, self._size + 1)
        if not beyond:
            return sign
        text = f"{sign}, which is at {'least' if greater else 'most'} {limit}"
        if kind == lib.FUT_SIGN:
            held = listed(beyond) if len(beyond) < 4 else f"{beyond[0]} to {beyond[-1]}"
            return f"{text} with {held} already in its row or column"
        return text

    def _fork(self, deduction: Deduction) -> str:
        _, cell, source, *_ = deduction.event
        greater = self.marks.is_greater(cell, source)
        return (
            f"it is {'greater' if greater else 'less'} than both {self._cell(source)} and "
            f"{self._cell(2 * cell - source)}, which differ, so one of them is "
            f"at {'least' if greater else 'most'} {deduction.limit}"
        )

    def _fish(self, plane: int, members: int, cover: int) -> str:
        transposed, index = divmod(plane, self._size)
        these, those = ("columns", "rows") if transposed else ("rows", "columns")
        return (
            f"in {these} {listed(values_of(members))}, {index + 1} fits only in {those} "
            f"{listed(values_of(cover))}, which leaves no {index + 1} for the rest of those {those}"
        )

    def _trial(self, consequences: list[Deduction]) -> str:
        clauses: list[str] = []
        bounded = None
        for each in consequences:
            if each.rule == "naked-single" and each.event.cell == bounded:
                clauses[-1] += f" and so {each.event.values.bit_length()}"
            else:
                clauses.append(self._consequence(each))
            bounded = each.event.cell if each.limit else None
        *path, end = clauses
        return f"{', '.join(path)}, and {end}" if path else end

    def _consequence(self, deduction: Deduction) -> str:
        kind, cell, source, values, *_ = deduction.event
        name, value = self._cell(cell), values.bit_length()
        if kind == lib.FUT_NO_VALUE:
            return f"{name} would have no candidate left"
        if kind == lib.FUT_NO_PLACE:
            return f"{self._line(source)} would have no place for {value}"
        if kind == lib.FUT_NAKED_SINGLE:
            return f"{name} would be {value} (its last candidate)"
        if kind == lib.FUT_HIDDEN_SINGLE:
            return f"{name} would be {value} (the last place in {self._line(source)})"
        if self.marks.is_greater(cell, source):
            return f"{name} would be over {deduction.limit} (greater than {self._cell(source)})"
        return f"{name} would be under {deduction.limit} (less than {self._cell(source)})"


def _alternatives(mask: int) -> str:
    values = values_of(mask)
    if len(values) > 3 and values[-1] - values[0] == len(values) - 1:
        return f"{values[0]} to {values[-1]}"
    return listed(values, "or")
