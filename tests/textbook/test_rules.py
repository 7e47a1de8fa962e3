"""What each rule prunes before the first node, read from the trace."""

import re

import pytest

import futoshiki
from futoshiki import Grid


def deductions(grid, rules):
    lines = []
    futoshiki.solve(grid, algorithm="fc-improved", rules=rules, max_nodes=0, trace=lines.append)
    return lines


def pruned_by(rule, grid, helped_by="none"):
    """The candidates that `rule` leaves in the cells that it prunes."""
    pattern = re.compile(rf"  (\w+) loses .*, keeps (.*) \({rule}: ")
    matches = map(pattern.match, deductions(grid, f"{helped_by},{rule}"))
    return {match[1]: match[2] for match in matches if match}


def test_no_rule_prunes_nothing():
    assert deductions(Grid(3, [(0, 0, 1)], [(1, 1, 1, 2)]), "none") == []


def test_givens_filter_their_lines_and_signs_once():
    grid = Grid(3, [(0, 0, 2)], [(0, 0, 0, 1)])
    assert pruned_by("givens", grid) == {"r1c2": "3", "r1c3": "1 3", "r2c1": "1 3", "r3c1": "1 3"}


def test_naked_singles_cascade():
    assert pruned_by("naked-singles", Grid(2, [(0, 0, 1)])) == {
        "r1c2": "2",
        "r2c1": "2",
        "r2c2": "1",
    }


def test_chains_bound_every_cell_even_round_a_corner():
    grid = Grid(4, less=[(0, 0, 0, 1), (0, 1, 1, 1)])
    assert pruned_by("chains", grid) == {"r1c1": "1 2", "r1c2": "2 3", "r2c2": "3 4"}


def test_chains_refute_a_loop_of_signs_without_search():
    grid = Grid(9, less=[(0, 0, 0, 1), (0, 1, 1, 1), (1, 1, 1, 0), (1, 0, 0, 0)])
    result = futoshiki.solve(grid, algorithm="fc-improved", rules="chains")
    assert (result.status, result.stats.nodes) == ("unsolvable", 0)


def test_a_hidden_single_is_placed():
    grid = Grid(4, less=[(0, 0, 1, 0), (0, 1, 1, 1), (0, 2, 1, 2)])
    assert pruned_by("hidden-singles", grid, helped_by="chains") == {"r1c4": "4", "r2c4": "1"}


def test_a_peak_exceeds_both_its_slopes():
    grid = Grid(5, less=[(0, 0, 0, 1), (0, 1, 0, 2), (0, 3, 0, 2)])
    assert pruned_by("peaks", grid) == {"r1c3": "4 5"}


def test_a_valley_is_under_both_its_slopes():
    assert pruned_by("peaks", Grid(5, less=[(1, 0, 0, 0), (1, 0, 2, 0)])) == {"r2c1": "1 2 3"}


def test_cells_of_different_lines_make_no_peak():
    assert pruned_by("peaks", Grid(5, less=[(0, 1, 0, 0), (1, 0, 0, 0)])) == {}


def test_a_hall_set_uses_up_its_values():
    grid = Grid(5, [(0, 1, 3)], [(0, 0, 0, 1), (0, 2, 0, 1)])
    assert pruned_by("hall-sets", grid, helped_by="givens") == {"r1c4": "4 5", "r1c5": "4 5"}


def test_a_fish_uses_up_its_columns():
    # In rows 1 and 2, the 4 fits only in columns 2 and 4.
    grid = Grid(4, less=[(row, column, row, column + 1) for row in (0, 1) for column in (0, 2)])
    left = pruned_by("fish", grid, helped_by="chains")
    assert left == {
        f"r{r}c{c}": "1 2 3" if c % 2 == 0 else "2 3 4" for r in (3, 4) for c in range(1, 5)
    }


@pytest.mark.parametrize(
    ("rules", "same"),
    [
        (None, "default"),
        ("all", futoshiki.RULES),
        ("", "none"),
        ("peaks, chains,peaks", "chains,peaks"),
    ],
)
def test_ways_to_name_the_same_rules(rules, same):
    grid = Grid(5, [(2, 2, 3)], [(0, 0, 0, 1), (0, 2, 0, 1)])
    assert deductions(grid, rules) == deductions(grid, same)
