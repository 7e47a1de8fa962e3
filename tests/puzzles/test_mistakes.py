"""check and why, against a textbook solver."""

import os
import random
from itertools import product
from math import dist
from unittest.mock import patch

import pytest
from helpers import random_grid
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from futoshiki import Grid, GridError, count, is_solution, solve
from futoshiki.cli.main import main
from futoshiki.puzzles import check, generate, why
from futoshiki.reference import plain

seeds = st.integers(0, 10**6)


def solutions(size, clues):
    grid = Grid(size, [c for c in clues if len(c) == 3], [c for c in clues if len(c) == 4])
    return count(grid, limit=2, algorithm="fc-improved", heuristic="dom/wdeg").count


def assert_minimal_conflict(size, conflict, fixed=()):
    assert not solutions(size, [*fixed, *conflict])
    for clue in conflict:
        assert solutions(size, [*fixed, *(other for other in conflict if other != clue)])


@settings(max_examples=200)
@given(st.integers(1, 6), st.integers(0, 2), seeds)
def test_why(size, flips, seed):
    grid = random_grid(size, random.Random(seed), flips=flips)
    clues, result = [*grid.givens, *grid.less], why(grid)
    assert result.status == ("unsolvable", "unique", "multiple")[solutions(size, clues)]
    if result.status == "unsolvable":
        assert {*result.givens, *result.less} <= set(clues)
        assert_minimal_conflict(size, [*result.givens, *result.less])
    elif result.status == "multiple":
        first, second = result.solutions
        [clue] = (*result.clue.givens, *result.clue.less)
        assert is_solution(grid, first) and is_solution(grid, second)
        assert is_solution(result.clue, first) and not is_solution(result.clue, second)
        assert result.settles == (solutions(size, [*clues, clue]) == 1)


@settings(max_examples=25)
@given(seeds)
def test_the_clue_leaves_the_fewest_solutions_whichever_is_found_first(seed):
    grid = random_grid(4, random.Random(seed), signs=0.15)
    every, result = list(plain.solutions(grid)), why(grid)
    assume(len(every) > 1)
    cells = list(product(range(4), repeat=2))
    clues = [Grid(4, [(*cell, value)]) for cell in cells for value in range(1, 5)]
    clues += [Grid(4, less=[(*a, *b)]) for a in cells for b in cells if dist(a, b) == 1]
    left = {clue: sum(is_solution(clue, each) for each in every) for clue in clues}
    assert left[result.clue] == min(filter(None, left.values()))
    with patch.dict(os.environ, FUTOSHIKI_TUNING="engine=learning"):
        assert why(grid) == result


def test_a_grid_with_too_many_solutions_to_list_still_gets_a_clue():
    result = why(Grid(9))
    assert [is_solution(result.clue, each) for each in result.solutions] == [True, False]
    assert not result.settles


@settings(max_examples=15)
@given(seeds)
def test_a_conflict_that_takes_search_is_minimal_too(seed):
    [grid] = generate(6, difficulty="fiendish", minimal=True, seed=seed)
    solution, rng = solve(grid).solution, random.Random(seed)
    row, column = rng.choice([(r, c) for r in range(6) for c in range(6) if not grid.rows[r][c]])
    wrong = (row, column, solution[row][column] % 6 + 1)
    result = why(Grid(6, [*grid.givens, wrong], grid.less))
    assert wrong in result.givens
    assert_minimal_conflict(6, [*result.givens, *result.less])


@pytest.mark.parametrize(
    ("givens", "less", "needed"),
    [
        ([(0, 0, 2), (0, 3, 2)], [], 2),
        ([(0, 0, 3), (0, 1, 2)], [(0, 0, 0, 1)], 3),
        ([(0, 0, 4), (0, 1, 2)], [(0, 0, 0, 1)], 2),
        ([(3, 3, 1)], [(0, 0, 0, 1), (0, 1, 0, 0)], 2),
        ([], [(0, 0, 0, 1), (0, 1, 1, 1), (1, 1, 1, 0), (1, 0, 0, 0)], 4),
    ],
)
def test_plain_conflicts(givens, less, needed):
    result = why(Grid(4, givens, less))
    assert len(result.givens) + len(result.less) == needed
    assert_minimal_conflict(4, [*result.givens, *result.less])


def test_a_stopped_why_keeps_the_conflict_it_has():
    grid = Grid(64, [(0, 0, 2), (0, 63, 2), (5, 5, 1)])
    result = why(grid, timeout=0)
    assert (result.status, result.givens) == ("stopped", grid.givens[:2])


@settings(max_examples=150)
@given(st.integers(3, 5), st.booleans(), st.integers(0, 3), seeds)
def test_check(size, unique, slips, seed):
    rng = random.Random(seed)
    puzzle = next(generate(size, seed=seed)) if unique else random_grid(size, rng, signs=0.15)
    clues, solution = [*puzzle.givens, *puzzle.less], solve(puzzle).solution
    empty = [(r, c) for r in range(size) for c in range(size) if not puzzle.rows[r][c]]
    cells = rng.sample(empty, rng.randint(0, len(empty) // 2))
    entries = [(r, c, rng.randint(1, size)) for r, c in cells[:slips]]
    entries += [(r, c, solution[r][c]) for r, c in cells[slips:]]
    filled = [*entries, *puzzle.givens]
    broken = {
        (r, c, v)
        for r, c, v in entries
        for r2, c2, v2 in filled
        if (v == v2 and (r == r2) != (c == c2))
        or (v >= v2 and (r, c, r2, c2) in puzzle.less)
        or (v <= v2 and (r2, c2, r, c) in puzzle.less)
    }
    doomed = {entry for entry in set(entries) - broken if not solutions(size, [*clues, entry])}

    result = check(puzzle, Grid(size, entries))
    assert (set(result.broken), set(result.doomed)) == (broken, doomed)
    assert result.empty == len(empty) - len(entries)
    assert (result.status == "mistaken") == (not solutions(size, [*clues, *entries]))
    if solutions(size, [*clues, *(set(entries) - broken - doomed)]):
        assert not result.incompatible
    else:
        assert_minimal_conflict(size, result.incompatible, clues)


def test_entries_that_only_fail_together():
    result = check(Grid(3), [[1, 0, 0], [0, 1, 0], [0, 0, 2]])
    assert (result.status, result.broken, result.doomed) == ("mistaken", (), ())
    assert result.incompatible == ((0, 0, 1), (1, 1, 1), (2, 2, 2))


def test_the_statuses_of_check():
    puzzle = Grid(2, [(0, 0, 1)])
    assert check(puzzle, [[1, 2], [2, 1]]).status == "solved"
    assert check(puzzle, [[0, 2], [0, 0]]).status == "correct"
    assert check(puzzle, puzzle, timeout=0).status == "stopped"
    assert check(Grid(2, [(0, 0, 1), (1, 1, 2)]), Grid(2)).status == "unsolvable"
    [clash] = check(puzzle, [[2, 0], [0, 0]]).clashes
    assert clash.text == "r1c1 is given as 1, not 2"


@pytest.mark.parametrize(
    ("arguments", "english", "french"),
    [
        (["check", "2:1,0,0,0,", "2:1,0,0,0,"], "3 cells to fill", "3 cases à remplir"),
        (["check", "2:1,0,0,0,", "2:1,0,1,0,"], "column 1 repeats 1", "répète dans la colonne 1"),
        (["check", "2:0,0L,0,0,", "2:2,1,0,0,"], "r1c1 < r1c2, but", "L1C1 < L1C2, mais"),
        (["check", "2:1,0,0,0,", "2:1,0,0,2,"], "no solution: r2c2 = 2", "solution\xa0: L2C2 = 2"),
        (["why", "2:1,0,0,2,"], "these 2 clues conflict", "ces 2 indices se contredisent"),
        (["why", "2:0,0,0,0,"], "Adding r1c1 < r1c2 leaves", "Ajouter L1C1 < L1C2 ne laisse"),
    ],
)
def test_both_languages(capsys, arguments, english, french):
    for lang, text in (("en", english), ("fr", french)):
        main([*arguments, "--lang", lang])
        assert text in capsys.readouterr().out


@pytest.mark.parametrize(
    "attempt", [Grid(3), [[1, 2]], [[1], [2]], [[3, 0], [0, 0]], Grid(2, less=[(0, 0, 0, 1)])]
)
def test_an_attempt_at_another_puzzle_is_refused(attempt):
    with pytest.raises(GridError):
        check(Grid(2), attempt)
