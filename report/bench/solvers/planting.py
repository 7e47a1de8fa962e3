"""Puzzles whose clues are read off a random Latin square, so that they have a solution."""

from __future__ import annotations

from itertools import product
from random import Random

from futoshiki.grid import Grid


class Square:
    """A Latin square of values from 0, indexed three ways for the Jacobson-Matthews walk."""

    def __init__(self, size: int) -> None:
        every = range(size)
        self.value_at = [[(row + column) % size for column in every] for row in every]
        self.column_of = [[(value - row) % size for value in every] for row in every]
        self.row_of = [[(value - column) % size for value in every] for column in every]

    def move(self, row: int, column: int, value: int, rng: Random) -> None:
        """Put a value in a cell, and repair the square.

        A step swaps two values around a rectangle. If the far corner lacks the value that it must
        give up, it owes that value: it then has two values, and the owed one has two places in
        each of its lines. The next step starts there, and drops one of each pair at random.
        """
        value_at, column_of, row_of = self.value_at, self.column_of, self.row_of
        kept_value, kept_column, kept_row = value, column, row
        value2, column2, row2 = value_at[row][column], column_of[row][value], row_of[column][value]
        while True:
            value_at[row][column] = kept_value
            column_of[row][value], row_of[column][value] = kept_column, kept_row
            value_at[row][column2] = value_at[row2][column] = value2
            column_of[row][value2] = column_of[row2][value] = column2
            row_of[column][value2] = row_of[column2][value] = row2
            if value_at[row2][column2] == value2:
                value_at[row2][column2] = value
                column_of[row2][value2], row_of[column2][value2] = column, row
                return
            values = value, value_at[row2][column2]
            columns = column, column_of[row2][value2]
            rows = row, row_of[column2][value2]
            row, column, value = row2, column2, value2
            coins = rng.getrandbits(3)
            kept_value, value2 = values if coins & 1 else values[::-1]
            kept_column, column2 = columns if coins & 2 else columns[::-1]
            kept_row, row2 = rows if coins & 4 else rows[::-1]


def latin_square(size: int, rng: Random) -> list[list[int]]:
    """A nearly uniform sample. A shuffled cyclic square would keep a structure that shows."""
    square = Square(size)
    # A move takes about `size` steps, and the walk is usually held to mix in size ** 3.
    for _ in range(2 * size * size):
        row, column, value = (rng.randrange(size) for _ in range(3))
        if square.value_at[row][column] != value:
            square.move(row, column, value, rng)
    return [[value + 1 for value in row] for row in square.value_at]


def planted(size: int, given_share: float, sign_share: float, rng: Random) -> Grid:
    square = latin_square(size, rng)
    cells = list(product(range(size), repeat=2))
    gaps = [((row, column), (row, column + 1)) for row, column in cells if column + 1 < size]
    gaps += [((row, column), (row + 1, column)) for row, column in cells if row + 1 < size]
    shown = rng.sample(cells, round(given_share * len(cells)))
    signed = rng.sample(gaps, round(sign_share * len(gaps)))
    ordered = (sorted(gap, key=lambda cell: square[cell[0]][cell[1]]) for gap in signed)
    givens = [(row, column, square[row][column]) for row, column in shown]
    return Grid(size, givens, [(*low, *high) for low, high in ordered])
