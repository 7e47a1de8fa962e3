"""Puzzles whose clues are read off a random Latin square, so that they have a solution."""

from __future__ import annotations

from itertools import product
from random import Random

from _futoshiki_core import ffi, lib

from futoshiki.grid import Given, Grid, Less, Solution, as_rows


def latin_square(size: int, rng: Random) -> Solution:
    """A nearly uniform sample, by the generator's own walk."""
    values = ffi.new("uint8_t[]", size * size)
    lib.fut_random_square(values, size, ffi.new("uint64_t *", rng.getrandbits(64)))
    return as_rows(size, bytes(values))


def givens_of(square: Solution) -> list[Given]:
    return [(r, c, value) for r, row in enumerate(square) for c, value in enumerate(row)]


def signs_of(square: Solution) -> list[Less]:
    size = len(square)
    return [
        (r, c, r2, c2) if square[r][c] < square[r2][c2] else (r2, c2, r, c)
        for r, c in product(range(size), repeat=2)
        for r2, c2 in ((r, c + 1), (r + 1, c))
        if max(r2, c2) < size
    ]


def planted(size: int, given_share: float, sign_share: float, rng: Random) -> Grid:
    """Those shares of a square's givens and signs. The grid may have several solutions."""
    square = latin_square(size, rng)
    givens, signs = givens_of(square), signs_of(square)
    return Grid(
        size,
        rng.sample(givens, round(given_share * len(givens))),
        rng.sample(signs, round(sign_share * len(signs))),
    )


def balanced(size: int, holes: int, rng: Random) -> Grid:
    """No signs, and so many holes in every line: where a second square has its least values."""
    givens, pattern = givens_of(latin_square(size, rng)), latin_square(size, rng)
    return Grid(size, [(r, c, value) for r, c, value in givens if pattern[r][c] > holes])
