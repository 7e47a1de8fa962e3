"""Seeded grids and command runners for the tests."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from futoshiki import Grid, dumps, generate

ROOT = Path(__file__).resolve().parent.parent


def latin_square(size, rng):
    """A cyclic square with its rows, columns and values shuffled."""
    rows, columns, values = (rng.sample(range(size), size) for _ in range(3))
    return [[values[(row + column) % size] + 1 for column in columns] for row in rows]


def random_grid(size, rng, givens=0.15, signs=0.3, flips=0):
    """Clues read off a Latin square; reversing `flips` signs often leaves no solution."""
    square = latin_square(size, rng)
    cells = [(row, column) for row in range(size) for column in range(size)]
    pairs = [((r, c), (r, c + 1)) for r, c in cells if c + 1 < size]
    pairs += [((r, c), (r + 1, c)) for r, c in cells if r + 1 < size]
    less = [
        sorted(pair, key=lambda cell: square[cell[0]][cell[1]])
        for pair in pairs
        if rng.random() < signs
    ]
    for pair in rng.sample(less, min(flips, len(less))):
        pair.reverse()
    shown = [(r, c, square[r][c]) for r, c in cells if rng.random() < givens]
    return Grid(size, shown, [(*low, *high) for low, high in less])


def random_variant(size, rng, boxes=None, adjacent=False, givens=0.15, signs=0.0, flips=0):
    """As `random_grid`, with boxes or bars. A flip reverses a sign, or adds or drops a bar."""
    high, wide = boxes or (1, size)

    def shuffled_in_bands(band):
        bands = rng.sample(range(0, size, band), size // band)
        return [first + each for first in bands for each in rng.sample(range(band), band)]

    rows, columns = shuffled_in_bands(high), shuffled_in_bands(wide)
    values = rng.sample(range(1, size + 1), size)
    square = {
        (r, c): values[(row % high * wide + row // high + column) % size]
        for r, row in enumerate(rows)
        for c, column in enumerate(columns)
    }
    pairs = [(a, b) for a in square for b in ((a[0], a[1] + 1), (a[0] + 1, a[1])) if b in square]
    less = [sorted(pair, key=square.get) for pair in pairs if rng.random() < signs]
    bars = {(a, b) for a, b in pairs if abs(square[a] - square[b]) == 1}
    for _ in range(flips):
        if less:
            rng.choice(less).reverse()
        elif pairs:
            bars ^= {rng.choice(pairs)}
    return Grid(
        size,
        [(*cell, value) for cell, value in square.items() if rng.random() < givens],
        [(*a, *b) for a, b in less],
        boxes=boxes,
        adjacent=[(*a, *b) for a, b in bars] if adjacent else None,
    )


@cache
def hard_puzzles(size):
    """Minimal puzzles, and each again without one sign, so that it has a few solutions."""
    unique = list(generate(size, minimal=True, count=4, seed=1))
    return unique + [Grid(size, grid.givens, sorted(grid.less)[1:]) for grid in unique]


def run_module(module, *arguments, encoding="utf-8", **options):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding=encoding, timeout=600, **options)


def reduced_square(size):
    """The first row and the first column are in order."""
    givens = {(*cell, i + 1) for i in range(size) for cell in ((0, i), (i, 0))}
    return Grid(size, givens)


def answers(program, grids, *arguments, **environment):
    """The standalone program's JSON, a row for each grid."""
    text = "".join(dumps(grid, "fut") for grid in grids)
    command = [program, *arguments, "-", "--json"]
    run = subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", env=os.environ | environment
    )
    assert run.returncode in (0, 1, 3) and not run.stderr, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
