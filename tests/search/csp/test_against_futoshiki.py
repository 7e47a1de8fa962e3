"""On a Futoshiki grid, the general solver counts as the C solvers do."""

import random

import pytest
from helpers import random_grid

import futoshiki
from search.problems.futoshiki import csp

METHODS = {
    "bt-binary": ("none", False),
    "bt-nary": ("none", True),
    "fc-binary": ("forward", False),
    "fc-nary": ("forward", True),
}


@pytest.mark.parametrize("order", ["lex", "dom", "deg", "dom/deg", "dom/wdeg"])
@pytest.mark.parametrize("algorithm", METHODS)
def test_the_counters_agree(algorithm, order):
    inference, n_ary = METHODS[algorithm]
    for seed in range(25):
        grid = random_grid(4 if inference == "none" else 4 + seed % 2, random.Random(seed))
        theirs = futoshiki.solve(grid, algorithm=algorithm, heuristic=order, max_nodes=3000)
        ours = csp(grid, n_ary=n_ary).solve(inference, order, max_nodes=3000)
        assert (ours.stats.nodes, ours.stats.checks) == (theirs.stats.nodes, theirs.stats.checks)
        assert ours.status == "stopped" or ours.stats.backtracks == theirs.stats.backtracks
        assert [*ours.values.values()] == [value for row in theirs.solution or () for value in row]
