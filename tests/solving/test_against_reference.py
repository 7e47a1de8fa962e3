"""The C library finds exactly what the plain reference finds, on both code paths."""

import itertools
import random
from functools import cache

import pytest
from helpers import random_grid

import futoshiki
from futoshiki import Grid, is_solution
from futoshiki.reference import plain

# Size: the share of cells given, which keeps the reference quick.
GIVENS = {1: 0.5, 2: 0.2, 3: 0.15, 4: 0.1, 5: 0.25, 6: 0.35, 7: 0.45, 8: 0.55, 9: 0.6}


@pytest.fixture(params=["0", "1"], ids=["native", "portable"], autouse=True)
def code_path(request, monkeypatch):
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", request.param)


@cache
def cases(size):
    rng = random.Random(size)
    grids = [
        random_grid(size, rng, givens=GIVENS[size], signs=signs, flips=flips)
        for signs, flips, _ in itertools.product((0.05, 0.3), (0, 1), range(6))
    ]
    return [(grid, list(plain.solutions(grid))) for grid in grids]


@pytest.mark.parametrize("size", range(3, 10))
def test_the_cases_have_none_one_and_many_solutions(size):
    assert {min(len(expected), 2) for _, expected in cases(size)} == {0, 1, 2}


@pytest.mark.parametrize("size", GIVENS)
def test_every_call_agrees_with_the_reference(size):
    for grid, expected in cases(size):
        assert all(is_solution(grid, rows) for rows in expected)
        assert sorted(futoshiki.solutions(grid)) == expected

        counted = futoshiki.count(grid)
        assert (counted.count, counted.exhaustive) == (len(expected), True)

        solved, proved = futoshiki.solve(grid), futoshiki.solve(grid, unique=True)
        assert solved.status == counted.status == ("solved" if expected else "unsolvable")
        assert proved.status == ("unsolvable", "unique", "multiple")[min(len(expected), 2)]
        for result in (counted, solved, proved):
            assert result.solution in (expected or [None])


@pytest.mark.parametrize(("size", "squares"), [(1, 1), (2, 2), (3, 12), (4, 576), (5, 161_280)])
def test_an_empty_grid_counts_the_latin_squares(size, squares):
    assert futoshiki.count(Grid(size)).count == squares


def test_the_reference_agrees_with_trying_every_square():
    squares = list(itertools.product(itertools.permutations((1, 2, 3)), repeat=3))
    for grid, found in cases(3):
        assert found == [rows for rows in squares if is_solution(grid, rows)]


@pytest.mark.parametrize(
    "grid",
    [
        Grid(3, givens=[(0, 0, 1), (0, 2, 1)]),
        Grid(3, givens=[(0, 1, 2), (2, 1, 2)]),
        Grid(3, givens=[(0, 0, 3), (0, 1, 2)], less=[(0, 0, 0, 1)]),
        Grid(3, less=[(0, 0, 0, 1), (0, 1, 0, 0)]),
        Grid(4, less=[(0, 0, 0, 1), (0, 1, 1, 1), (1, 1, 1, 0), (1, 0, 0, 0)]),
    ],
    ids=["row", "column", "sign", "both ways", "cycle"],
)
def test_clashing_clues_are_unsolvable_and_no_error(grid):
    assert list(plain.solutions(grid)) == []
    for algorithm in futoshiki.ALGORITHMS:
        assert futoshiki.solve(grid, algorithm=algorithm).status == "unsolvable"
