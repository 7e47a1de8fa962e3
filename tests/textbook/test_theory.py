"""What the books prove about the algorithms, and the figures that are known."""

import random
from statistics import geometric_mean

import pytest
from helpers import random_grid

import futoshiki
from futoshiki import Grid

RNG = random.Random(1)
GRIDS = [random_grid(RNG.choice([4, 5]), RNG, signs=0.4, flips=i % 3 // 2) for i in range(40)]


def counters(grid, algorithm, **options):
    stats = futoshiki.count(grid, limit=2, algorithm=algorithm, **options).stats
    return stats.nodes, stats.checks, stats.comparisons, stats.backtracks


def nodes(grid, algorithm, **options):
    return counters(grid, algorithm, **options)[0]


def test_more_filtering_never_costs_nodes_under_lex():
    for grid in GRIDS:
        assert (
            nodes(grid, "fc-improved", heuristic="lex")
            <= nodes(grid, "fc-nary-gac")
            <= nodes(grid, "fc-nary")
            == nodes(grid, "fc-binary")
            <= nodes(grid, "bt-binary")
            == nodes(grid, "bt-nary")
        )


def test_lazy_filtering_may_lose_to_backtrack():
    assert nodes(Grid(5), "fc-nary-lazy") > nodes(Grid(5), "bt-nary")


def test_an_nary_check_hides_the_same_comparisons():
    for grid in GRIDS:
        _, checks, comparisons, _ = counters(grid, "bt-binary")
        assert checks == comparisons == counters(grid, "bt-nary")[2]


@pytest.mark.parametrize("heuristic", futoshiki.HEURISTICS)
def test_improved_without_rules_is_plain_forward_checking(heuristic):
    for grid in GRIDS:
        improved = counters(grid, "fc-improved", heuristic=heuristic, rules="none")
        assert improved == counters(grid, "fc-binary", heuristic=heuristic)


@pytest.mark.parametrize("rule", futoshiki.RULES)
def test_no_rule_loses_a_solution_or_costs_nodes_under_lex(rule):
    for grid in GRIDS:
        plain = futoshiki.count(grid, algorithm="fc-binary")
        ruled = futoshiki.count(grid, algorithm="fc-improved", heuristic="lex", rules=rule)
        assert ruled.count == plain.count
        assert ruled.stats.nodes <= plain.stats.nodes


@pytest.mark.parametrize(
    ("algorithm", "expected"),
    [
        ("bt-binary", (6, 6, 6, 0)),
        ("bt-nary", (6, 11, 6, 0)),
        ("fc-binary", (4, 7, 7, 0)),
        ("fc-nary", (4, 7, 7, 0)),
        ("fc-nary-lazy", (4, 7, 7, 0)),
        ("fc-nary-gac", (4, 11, 11, 0)),
    ],
)
def test_counters_of_the_empty_2x2(algorithm, expected):
    stats = futoshiki.solve(Grid(2), algorithm=algorithm).stats
    assert (stats.nodes, stats.checks, stats.comparisons, stats.backtracks) == expected


@pytest.mark.parametrize("algorithm", ["fc-nary-gac", "fc-improved"])
def test_the_largest_size(algorithm):
    grid = random_grid(64, random.Random(2), givens=0.97, signs=0.3)
    result = futoshiki.solve(grid, algorithm=algorithm, heuristic="dom/wdeg", max_nodes=10_000)
    assert futoshiki.is_solution(grid, result.solution)


def test_a_solver_serves_grids_of_changing_size():
    grids = [random_grid(size, random.Random(size), flips=size % 2) for size in (4, 7, 1, 9, 3, 6)]
    for grid, batched in zip(
        grids, futoshiki.solve_all(grids, algorithm="fc-improved"), strict=True
    ):
        alone = futoshiki.solve(grid, algorithm="fc-improved")
        assert (batched.solution, batched.stats.checks) == (alone.solution, alone.stats.checks)


def test_the_published_node_counts(shared):
    grid = futoshiki.read(shared / "real-grids/course/grille1_5x5.fut")
    assert futoshiki.solve(grid, algorithm="bt-binary").stats.nodes == 22_195
    assert futoshiki.solve(grid, algorithm="fc-binary").stats.nodes == 1_299


def test_improved_needs_few_nodes_on_extreme_puzzles(shared):
    grids = list(futoshiki.read_all(shared / "race/puzzles/9x9-extreme.txt"))
    results = list(futoshiki.solve_all(grids, algorithm="fc-improved"))
    assert all(map(futoshiki.is_solution, grids, (result.solution for result in results)))
    assert geometric_mean(result.stats.nodes for result in results) <= 500
