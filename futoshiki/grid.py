"""The immutable puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from futoshiki.errors import GridError

Given = tuple[int, int, int]
Less = tuple[int, int, int, int]
Solution = tuple[tuple[int, ...], ...]

MAX_SIZE = 64
# As in futoshiki.h: the neighbours that a cell is greater than.
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
SIDES = {(-1, 0): UP, (0, 1): RIGHT, (1, 0): DOWN, (0, -1): LEFT}


class Grid:
    """A puzzle of `size` rows and columns, both counted from 0.

    `givens` holds `(row, column, value)`. `less` holds `(row, column, row2, column2)`, where the
    first cell is less than its neighbour, the second. Clues that contradict each other are
    allowed, and make the grid unsolvable.
    """

    # A byte a cell, row by row, as in the C library's fut_grid.
    __slots__ = ("_cells", "_signs", "_size")

    def __init__(
        self, size: int, givens: Iterable[Sequence[int]] = (), less: Iterable[Sequence[int]] = ()
    ) -> None:
        if not _is_whole(size) or not 1 <= size <= MAX_SIZE:
            raise GridError(f"the size is {size!r}, not 1 to {MAX_SIZE}")
        cells, signs = bytearray(size * size), bytearray(size * size)
        for given in givens:
            row, column, value = _whole_numbers(given, "a given", "row", "column", "value")
            cell = _index(size, row, column)
            if not 1 <= value <= size:
                raise GridError(f"{cell_name(row, column)} holds {value}, not 1 to {size}")
            if cells[cell] not in (0, value):
                raise GridError(f"{cell_name(row, column)} is given as {cells[cell]} and {value}")
            cells[cell] = value
        for sign in less:
            row, column, row2, column2 = _whole_numbers(
                sign, "a sign", "row", "column", "row2", "column2"
            )
            _index(size, row, column)
            greater = _index(size, row2, column2)
            side = SIDES.get((row - row2, column - column2))
            if side is None:
                pair = f"{cell_name(row, column)} and {cell_name(row2, column2)}"
                raise GridError(f"a sign joins {pair}, which are not neighbours")
            signs[greater] |= side
        self._size, self._cells, self._signs = size, bytes(cells), bytes(signs)

    @classmethod
    def _packed(cls, size: int, cells: bytes, signs: bytes) -> Grid:
        """Wrap bytes that the caller has already validated."""
        grid = object.__new__(cls)
        grid._size, grid._cells, grid._signs = size, cells, signs
        return grid

    @property
    def size(self) -> int:
        return self._size

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The given values, with 0 for an empty cell."""
        return as_rows(self._size, self._cells)

    @property
    def givens(self) -> tuple[Given, ...]:
        """`(row, column, value)` for each given, sorted."""
        cells = enumerate(self._cells)
        return tuple((*divmod(cell, self._size), value) for cell, value in cells if value)

    @property
    def less(self) -> tuple[Less, ...]:
        """`(row, column, row2, column2)` for each sign, the lesser cell first, sorted."""
        signs = []
        for cell, sides in enumerate(self._signs):
            if sides:
                row, column = divmod(cell, self._size)
                for (down, right), side in SIDES.items():
                    if sides & side:
                        signs.append((row + down, column + right, row, column))
        return tuple(sorted(signs))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._cells == other._cells and self._signs == other._signs

    def __hash__(self) -> int:
        return hash((self._cells, self._signs))

    def __reduce__(self) -> tuple[type[Grid], tuple[object, ...]]:
        return Grid, (self._size, self.givens, self.less)

    def __repr__(self) -> str:
        return f"Grid({self._size}, givens={list(self.givens)}, less={list(self.less)})"

    def _repr_svg_(self) -> str:
        from futoshiki.pictures import svg

        return svg(self)


def cell_name(row: int, column: int) -> str:
    """A cell as people read it, counted from 1."""
    return f"r{row + 1}c{column + 1}"


def as_rows(size: int, cells: bytes) -> Solution:
    return tuple(zip(*[iter(cells)] * size, strict=True))


def _is_whole(number: object) -> bool:
    return hasattr(number, "__index__") and not isinstance(number, bool)


def _whole_numbers(clue: Sequence[int], kind: str, *fields: str) -> list[int]:
    if not hasattr(clue, "__len__") or len(clue) != len(fields) or not all(map(_is_whole, clue)):
        raise GridError(f"{kind} is ({', '.join(fields)}) in whole numbers, not {clue!r:.60}")
    return [int(number) for number in clue]


def _index(size: int, row: int, column: int) -> int:
    if not (0 <= row < size and 0 <= column < size):
        raise GridError(f"{cell_name(row, column)} is off the edge of a {size}x{size} grid")
    return row * size + column
