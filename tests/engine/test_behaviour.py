"""What `fast` promises beside right answers."""

import itertools
import random

import pytest
from helpers import random_grid, random_variant

import futoshiki
from futoshiki import Grid, OptionError, is_solution
from report.planting import balanced, planted


def effort(result):
    return result.solution, result.stats.nodes, result.stats.backtracks


def test_a_search_does_not_depend_on_the_ones_before_it():
    rng = random.Random(1)
    grids = [planted(size, 0.1, 0.4, rng) for size in (9, 20, 5, 14, 9, 18, 7, 20)]
    alone = [effort(futoshiki.solve(grid, unique=True)) for grid in grids]
    assert list(map(effort, futoshiki.solve_all(grids, unique=True))) == alone
    assert list(map(effort, futoshiki.solve_all(grids[::-1], unique=True))) == alone[::-1]


@pytest.mark.parametrize(
    "tuning",
    ["", "engine=vector", "engine=dives", "engine=probing", "engine=learning", "hand-over=5"],
)
@pytest.mark.parametrize("limit", [0, 4, 5, 6, 1000])
def test_the_node_limit_is_exact(tuning, limit, monkeypatch):
    monkeypatch.setenv("FUTOSHIKI_TUNING", tuning)
    counted = futoshiki.count(Grid(9), max_nodes=limit)
    assert (counted.status, counted.stats.nodes) == ("stopped", limit)


@pytest.mark.parametrize("portable", ["0", "1"])
@pytest.mark.parametrize(
    ("size", "givens", "signs"),
    [(12, 0, 1), (18, 0, 1), (20, 0.35, 0.3), (25, 0.45, 0.2), (30, 0.58, 0), (30, 0, 0.4)],
)
def test_loose_grids_have_no_heavy_tail(size, givens, signs, portable, monkeypatch):
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)
    rng = random.Random(size)
    for _ in range(3):
        grid = planted(size, givens, signs, rng)
        assert is_solution(grid, futoshiki.solve(grid, max_nodes=20_000).solution)


@pytest.mark.parametrize("portable", ["0", "1"])
@pytest.mark.parametrize("shape", [(34, 0.59, 0.2), (40, 0.35, 1), (44, 0.67, 0)])
def test_grids_on_the_ridge_are_solved_in_few_nodes(shape, portable, monkeypatch):
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)
    rng = random.Random(0)
    grids = [planted(*shape, rng) for _ in range(5)]
    results = [futoshiki.solve(grid, max_nodes=10_000) for grid in grids]
    solved = [is_solution(g, r.solution) for g, r in zip(grids, results, strict=True) if r.solution]
    assert solved.count(True) >= 4 and all(solved)


TIGHT_GRIDS = {
    "balanced": lambda: balanced(36, 12, random.Random(4)),
    "half the signs": lambda: planted(30, 0.48, 0.5, random.Random(6)),
    "every sign": lambda: planted(28, 0.33, 1, random.Random(0)),
}


@pytest.mark.parametrize("portable", ["0", "1"])
@pytest.mark.parametrize("kind", TIGHT_GRIDS)
def test_annealing_solves_tight_grids(kind, portable, monkeypatch):
    """Search and dives alone take over 50,000 nodes on each."""
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)
    grid = TIGHT_GRIDS[kind]()
    assert is_solution(grid, futoshiki.solve(grid, max_nodes=30_000).solution)


def test_annealing_repeats_no_solution():
    grid = balanced(41, 14, random.Random(1))
    found = list(itertools.islice(futoshiki.solutions(grid, max_nodes=100_000), 3))
    assert len(set(found)) == 3
    assert all(is_solution(grid, rows) for rows in found)


@pytest.mark.parametrize("portable", ["0", "1"])
@pytest.mark.parametrize("size", [12, 16])
def test_a_dense_grid_starts_with_dives_which_seldom_fail(size, portable, monkeypatch):
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)
    rng = random.Random(size)
    grids = [planted(size, 0, 1, rng) for _ in range(10)]

    def failures(tuning):
        monkeypatch.setenv("FUTOSHIKI_TUNING", tuning)
        return [futoshiki.solve(grid, max_nodes=5000).stats.backtracks for grid in grids]

    assert failures("") == failures("engine=dives")
    assert 10 * sum(failures("")) < sum(failures("engine=vector"))


def test_a_minimal_puzzle_is_proved_in_few_conflicts():
    grids = futoshiki.generate(12, minimal=True, count=6, seed=1)
    results = [futoshiki.solve(grid, unique=True) for grid in grids]
    assert {result.status for result in results} == {"unique"}
    assert sum(result.stats.backtracks for result in results) < 1000


@pytest.mark.parametrize("portable", ["0", "1"])
def test_a_small_puzzle_is_proved_in_few_nodes(portable, monkeypatch):
    """Blame and domain size alone take over 2,500."""
    grids = list(futoshiki.generate(8, minimal=True, count=100, seed=1))
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)
    assert sum(futoshiki.solve(grid, unique=True).stats.nodes for grid in grids) < 1600


def test_a_hard_grid_of_bars_stays_in_vector_search(monkeypatch):
    rng = random.Random(1)
    grids = [random_variant(9, rng, adjacent=True, givens=0.03) for _ in range(10)]
    results = list(futoshiki.solve_all(grids, unique=True))
    assert max(result.stats.backtracks for result in results) > 10_000
    monkeypatch.setenv("FUTOSHIKI_TUNING", "engine=vector")
    assert list(map(effort, futoshiki.solve_all(grids, unique=True))) == list(map(effort, results))


@pytest.mark.parametrize("size", [9, 14, 30])
def test_boxes_that_are_lines_change_nothing_in_the_search(size):
    grid = random_variant(size, random.Random(size), givens=0, signs=0.7)
    lined = [Grid(size, less=grid.less, boxes=boxes) for boxes in ((1, size), (size, 1))]
    assert [effort(futoshiki.solve(each)) for each in lined] == [effort(futoshiki.solve(grid))] * 2


def test_boxes_and_bars_leave_nothing_to_the_next_grid():
    rng = random.Random(2)
    kinds = [(12, (3, 4), True), (12, None, False), (10, None, True), (12, (4, 3), False)] * 3
    grids = [random_variant(size, rng, *kind, givens=0.15, signs=0.2) for size, *kind in kinds]
    alone = [effort(futoshiki.solve(grid, unique=True)) for grid in grids]
    assert list(map(effort, futoshiki.solve_all(grids, unique=True))) == alone


def test_the_largest_empty_grid_needs_about_a_node_a_cell():
    grid = Grid(64)
    assert is_solution(grid, futoshiki.solve(grid, max_nodes=2 * 64 * 64).solution)


@pytest.mark.parametrize("tuning", ["engine", "hand-over=", "hand-over=1x", "stress=1,,"])
def test_an_unknown_setting_is_refused(tuning, monkeypatch):
    monkeypatch.setenv("FUTOSHIKI_TUNING", tuning)
    with pytest.raises(OptionError, match="engine=vector"):
        futoshiki.solve(random_grid(4, random.Random(0)))


def pigeonhole(size, crowd):
    """The first `crowd` cells of the top row have one value too few between them."""
    allowed = crowd - 1
    givens = [
        (1 + (shift + column) % (size - 1), column, allowed + 1 + shift)
        for column in range(crowd)
        for shift in range(size - allowed)
    ]
    return Grid(size, givens)


@pytest.mark.parametrize("portable", ["0", "1"])
@pytest.mark.parametrize("size", [16, 33, 64])
def test_too_many_cells_for_their_values_is_seen_at_once(size, portable, monkeypatch):
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)
    grid = pigeonhole(size, crowd=size // 2)
    assert futoshiki.solve(grid, max_nodes=50_000).status == "unsolvable"


@pytest.mark.parametrize("portable", ["0", "1"])
def test_probing_needs_far_fewer_nodes_than_clause_learning(portable, monkeypatch):
    grids = list(futoshiki.generate(12, minimal=True, count=10, seed=1))
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)

    def nodes(tuning):
        monkeypatch.setenv("FUTOSHIKI_TUNING", tuning)
        return sum(futoshiki.solve(grid, unique=True).stats.nodes for grid in grids)

    assert 5 * nodes("engine=probing") < nodes("engine=learning")


@pytest.mark.parametrize("tuning", ["", "engine=learning"])
def test_matching_finishes_most_puzzles_made_for_people(tuning, monkeypatch):
    monkeypatch.setenv("FUTOSHIKI_TUNING", tuning)
    grids = futoshiki.generate(9, difficulty="hard", count=10, seed=1)
    assert sum(futoshiki.solve(grid, unique=True).stats.nodes == 0 for grid in grids) >= 5
