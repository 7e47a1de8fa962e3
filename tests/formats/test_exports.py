"""Each export means the puzzle. Tests that need a solver skip where it is not installed."""

import json
import re
import shutil
import subprocess
from itertools import permutations, product
from random import Random
from xml.etree import ElementTree

import pytest
from helpers import random_grid

import futoshiki
from futoshiki import Grid, dumps


def clauses_of(grid):
    header, *lines = (line for line in dumps(grid, "dimacs").splitlines() if line[0] != "c")
    clauses = [[int(word) for word in line.split()[:-1]] for line in lines]
    assert header == f"p cnf {max(map(abs, (x for c in clauses for x in c)))} {len(clauses)}"
    return clauses


def variables(rows):
    values = (value for row in rows for value in row)
    return {cell * len(rows) + value for cell, value in enumerate(values)}


@pytest.mark.parametrize("seed", range(8))
def test_dimacs_holds_for_the_solutions_alone(seed):
    grid = random_grid(3, Random(seed), flips=seed % 2)
    clauses = clauses_of(grid)
    for rows in product(permutations((1, 2, 3)), repeat=3):
        true = variables(rows)
        holds = all(any((x > 0) == (abs(x) in true) for x in clause) for clause in clauses)
        assert holds == futoshiki.is_solution(grid, rows)


@pytest.mark.parametrize("size", [1, 5, 17])
def test_a_sat_solver_finds_the_same_solutions(size):
    solvers = pytest.importorskip("pysat.solvers")
    grid = random_grid(size, Random(size), givens=0.2 if size < 9 else 0.7)
    with solvers.Cadical195(bootstrap_with=clauses_of(grid)) as solver:
        found = [[x for x in model if 0 < x <= size**3] for model in solver.enum_models()]
    assert sorted(found) == sorted(sorted(variables(rows)) for rows in futoshiki.solutions(grid))


@pytest.mark.skipif(not shutil.which("minizinc"), reason="MiniZinc is not installed")
def test_minizinc_finds_the_same_solutions(tmp_path):
    grid = random_grid(5, Random(5))
    futoshiki.write(grid, tmp_path / "grid.mzn", "minizinc")
    command = ["minizinc", "-a", "--output-mode", "json", tmp_path / "grid.mzn"]
    printed = subprocess.check_output(command, text=True)
    found = [json.loads(text)["x"] for text in re.findall(r"\{.*?\}", printed, re.DOTALL)]
    assert sorted(found) == sorted([*map(list, rows)] for rows in futoshiki.solutions(grid))


def test_xcsp3_states_every_clue():
    root = ElementTree.fromstring(dumps(Grid(3, [(0, 1, 2)], [(2, 1, 1, 1)]), "xcsp3"))
    assert root.find("variables/array").text.strip() == "1..3"
    rules = ["".join(rule.itertext()).strip() for rule in root.find("constraints")]
    assert rules == ["x[][]", "eq(x[0][1],2)", "lt(x[2][1],x[1][1])"]
