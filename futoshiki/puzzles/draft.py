"""A puzzle in the making: a Latin square, and the clues of it that are shown."""

from __future__ import annotations

from _futoshiki_core import ffi, lib

from futoshiki.puzzles.clock import Clock
from futoshiki.puzzles.reasoner import Reasoner


class Draft(Reasoner):
    """Every random choice comes from `seed`. A clue is a number, as in puzzles.h."""

    def __init__(self, size: int, seed: int, clock: Clock) -> None:
        super().__init__(size, clock)
        self.solution = ffi.new("uint8_t[]", size * size)
        self._order = ffi.new("uint16_t[]", 3 * size * size)
        self._random = ffi.new("uint64_t *", seed)

    def random_below(self, bound: int) -> int:
        return int(lib.fut_random_below(self._random, bound))

    def draw_square(self) -> None:
        lib.fut_random_square(self.solution, self.size, self._random)

    def nudge_square(self) -> bytes:
        """Change the square a little, and return it as it was."""
        before = bytes(ffi.buffer(self.solution))
        lib.fut_nudge_square(self.solution, self.size, self._random)
        return before

    def set_square(self, square: bytes) -> None:
        ffi.memmove(self.solution, square, len(square))

    def show_all(self, givens: bool) -> None:
        lib.fut_show_clues(self.grid, self.solution, givens)

    def shuffled_clues(self) -> list[int]:
        count = lib.fut_shuffled_clues(self.grid, self._order, self._random)
        return list(self._order[0:count])

    def toggle(self, clue: int) -> None:
        cell, side = divmod(clue, 16)
        if side:
            self.grid.signs[cell] ^= side
        else:
            self.grid.givens[cell] ^= self.solution[cell]

    def reveal(self, count: int) -> None:
        """Give up to `count` more cells."""
        for _ in range(count):
            cell = self.random_below(self.size**2)
            self.grid.givens[cell] = self.solution[cell]

    def thin(self, level: int) -> int:
        """Drop clues until the rules up to `level` need all that are left. Returns those tried."""
        count: int = lib.fut_shuffled_clues(self.grid, self._order, self._random)
        self.sieve(self._order, count, level)
        return count
