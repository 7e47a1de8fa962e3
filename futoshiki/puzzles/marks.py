"""Pencil marks. Cells, lines and sets of values are numbered as in csrc/puzzles/puzzles.h."""

from __future__ import annotations

from collections.abc import Iterator

from futoshiki.grid import SIDES, Grid


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def values_of(mask: int) -> list[int]:
    return [index + 1 for index in bits(mask)]


class Marks:
    """The candidates of each cell, once the values placed in its row and column are struck out."""

    def __init__(self, grid: Grid) -> None:
        self.size = size = grid.size
        self.all = (1 << size) - 1
        self.entries = bytearray(grid._cells)
        self._signs = grid._signs
        self._placed = [0] * (2 * size)
        for row, column, value in grid.givens:
            self._placed[row] |= 1 << value - 1
            self._placed[size + column] |= 1 << value - 1
        self.candidates = [self.unmarked(cell) for cell in range(size * size)]

    def line(self, line: int) -> range:
        size = self.size
        if line < size:
            return range(line * size, (line + 1) * size)
        return range(line - size, size * size, size)

    def unmarked(self, cell: int) -> int:
        """What a cell can be, judging only by the values placed."""
        if self.entries[cell]:
            return 1 << self.entries[cell] - 1
        row, column = divmod(cell, self.size)
        return self.all & ~(self._placed[row] | self._placed[self.size + column])

    def is_greater(self, cell: int, neighbour: int) -> bool:
        (row, column), (row2, column2) = divmod(cell, self.size), divmod(neighbour, self.size)
        return bool(self._signs[cell] & SIDES[row2 - row, column2 - column])

    def place(self, cell: int, value: int) -> list[tuple[int, int]]:
        """Fill a cell with a set of one value. Returns each `(cell, values)` that this removes."""
        row, column = divmod(cell, self.size)
        removed = [(cell, self.candidates[cell] & ~value)]
        for line in (row, self.size + column):
            self._placed[line] |= value
            peers = (peer for peer in self.line(line) if peer != cell)
            removed += [(peer, value) for peer in peers if self.candidates[peer] & value]
        for peer, values in removed:
            self.candidates[peer] &= ~values
        self.entries[cell] = value.bit_length()
        return removed

    def copy(self) -> Marks:
        twin = object.__new__(Marks)
        twin.__dict__.update(self.__dict__)
        twin.entries, twin.candidates = self.entries[:], self.candidates[:]
        twin._placed = self._placed[:]
        return twin
