"""Every build agrees with the extension of this machine, at each vector width."""

import random
import re
from pathlib import Path

import pytest
from _futoshiki_core import ffi, lib
from helpers import answers, hard_puzzles, random_grid, random_variant, reduced_square

import futoshiki
from futoshiki import Grid, is_solution

LIMIT = 200


def sample(size, count):
    """Near the number of clues that leaves one solution; every other grid has a wrong sign."""
    rng = random.Random(size)
    givens = max(0, 1 - 2.1 * size**-0.45)
    return [random_grid(size, rng, givens, 0.3, flips=index % 2) for index in range(count)]


@pytest.mark.parametrize("portable", ["0", "1"])
@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 17, 24])
def test_verdicts_and_counts_are_the_same(program, size, portable):
    grids = sample(size, 12 if size <= 12 else 3)
    rows = answers(program, grids, "count", f"--limit={LIMIT}", FUTOSHIKI_PORTABLE=portable)
    for grid, row in zip(grids, rows, strict=True):
        expected = futoshiki.count(grid, limit=LIMIT)
        assert (row["status"], row["count"]) == (expected.status, expected.count)
        assert not row["count"] or is_solution(grid, row["solution"])


@pytest.mark.parametrize("portable", ["0", "1"])
def test_probing_above_16_counts_as_clause_learning_does_with_fewer_failures(program, portable):
    def run(tuning, *task):
        settings = {"FUTOSHIKI_TUNING": tuning, "FUTOSHIKI_PORTABLE": portable}
        return answers(program, hard_puzzles(17), *task, **settings)

    def counts(tuning):
        return [row["count"] for row in run(tuning, "count", "--limit=40")]

    def failures(tuning):
        rows = run(tuning, "solve", "--unique")
        return sum(row["backtracks"] for row in rows if row["status"] == "unique")

    assert counts("") == counts("engine=probing") == counts("engine=learning")
    assert 2 * failures("") < failures("engine=learning")


@pytest.mark.parametrize("size", [11, 16, 17, 24])
def test_a_value_given_thrice_in_a_line_is_refuted_at_once(program, size):
    """Vector search sums a line's values, and three of the greatest carry out of that sum."""
    grid = Grid(size, [(0, column, size) for column in (0, 3, 6)])
    [row] = answers(program, [grid], "solve")
    assert (row["status"], row["nodes"]) == ("unsolvable", 0)


def test_a_known_count(program):
    assert answers(program, [reduced_square(6)], "count")[0]["count"] == 9408


def vector_nodes(program, size, portable):
    settings = {"FUTOSHIKI_TUNING": "engine=vector", "FUTOSHIKI_PORTABLE": portable}
    rows = answers(program, sample(size, 6), "count", f"--limit={LIMIT}", **settings)
    return sum(row["nodes"] for row in rows)


@pytest.mark.parametrize(("size", "nodes"), [(7, 925), (9, 251), (12, 1203)])
def test_128_bit_search_takes_the_same_steps_on_every_processor(program, size, nodes):
    assert vector_nodes(program, size, portable="1") == nodes


@pytest.mark.parametrize(
    ("size", "boxes", "givens", "nodes"), [(12, None, 0.13, 16094), (20, (4, 5), 0.27, 1322)]
)
def test_so_it_does_with_bars_and_boxes(program, size, boxes, givens, nodes):
    rng = random.Random(size)
    grids = [random_variant(size, rng, boxes, True, givens) for _ in range(6)]
    settings = {"FUTOSHIKI_TUNING": "engine=vector", "FUTOSHIKI_PORTABLE": "1"}
    rows = answers(program, grids, "solve", "--unique", "--max-nodes=5000", **settings)
    assert sum(row["nodes"] for row in rows) == nodes


@pytest.fixture
def avx2(program):
    info = Path("/proc/cpuinfo")
    if not info.exists() or not re.search(r"\bavx2\b", info.read_text()) or program.suffix == ".sh":
        pytest.skip("the program does not run on a processor known to have AVX2")


def test_avx2_search_is_taken_where_the_processor_has_it(program, avx2):
    """The widths break ties differently, so the nodes tell them apart."""
    assert vector_nodes(program, 8, portable="0") == 1085 != vector_nodes(program, 8, portable="1")


@pytest.mark.parametrize(("portable", "path"), [(False, b"avx2"), (True, b"portable")])
def test_the_library_names_its_code_path(avx2, portable, path):
    options = ffi.new("fut_options *", lib.fut_default_options())
    options.portable = portable
    solver = ffi.gc(lib.fut_solver_new(options, ffi.NULL), lib.fut_solver_free)
    assert lib.fut_start(solver, ffi.new("fut_grid *", {"size": 7}), ffi.NULL)
    assert ffi.string(lib.fut_code_path(solver)) == path


@pytest.mark.parametrize("portable", ["0", "1"])
@pytest.mark.parametrize("size", [7, 9, 12])
def test_a_small_grid_starts_with_vector_search(program, size, portable):
    def effort(tuning):
        settings = {"FUTOSHIKI_TUNING": tuning, "FUTOSHIKI_PORTABLE": portable}
        grid = Grid(size, less=[(0, 1, 0, 0)])
        [row] = answers(program, [grid], "solve", **settings)
        return row["nodes"], row["solution"]

    assert effort("") == effort("engine=vector") != effort("engine=learning")
