"""Several threads on one puzzle change the time, and nothing else."""

import json
import random
import subprocess

import pytest
from _futoshiki_core import ffi, lib
from helpers import answers, hard_puzzles, random_grid, reduced_square
from systems import INTERRUPTIBLE, press_ctrl_c

import futoshiki
from futoshiki import Grid, dumps, is_solution

THREADS = [2, 3, 8]


def mixed_grids():
    """None, one, a few and many solutions, on both sides of the race's sixteen."""
    rng = random.Random(14)
    small = [random_grid(6, rng, 0.15, signs / 10, signs % 2) for signs in range(2, 8)]
    large = [random_grid(size, rng, givens, 0.15) for size, givens in ((12, 0.42), (18, 0.52))]
    return [Grid(1), Grid(3), Grid(4), reduced_square(5), reduced_square(6), *small, *large]


def verdicts(rows):
    return [(row["status"], row.get("count"), row.get("exhaustive")) for row in rows]


@pytest.mark.parametrize("threads", THREADS)
@pytest.mark.parametrize("tuning", ["", "engine=learning,stress=1"])
@pytest.mark.parametrize("task", [("count", "--limit=10000"), ("solve", "--unique")])
def test_verdicts_and_counts_are_those_of_one_thread(program, task, tuning, threads):
    grids = mixed_grids()
    rows = answers(program, grids, *task, f"--threads={threads}", FUTOSHIKI_TUNING=tuning)
    assert verdicts(rows) == verdicts(answers(program, grids, *task))
    for grid, row in zip(grids, rows, strict=True):
        assert row["status"] == "unsolvable" or is_solution(grid, row["solution"])


@pytest.mark.parametrize("threads", THREADS)
def test_a_race_settles_puzzles_that_outlast_the_first_slice(program, threads):
    rng = random.Random(2)
    grids = [random_grid(20, rng, 0.5, 0.1, flips) for flips in (0, 0, 1, 1)]
    grids += [random_grid(26, rng, 0.55, 0) for _ in range(3)]
    rows = answers(program, grids, "solve", "--unique", f"--threads={threads}")
    assert verdicts(rows) == verdicts(answers(program, grids, "solve", "--unique"))


@pytest.mark.parametrize("limit", [1, 16, 17, 18, 1000, 9407, 9408, 9409])
def test_a_limit_is_met_exactly(program, limit):
    [row] = answers(program, [reduced_square(6)], "count", f"--limit={limit}", "--threads=3")
    assert (row["count"], row["exhaustive"]) == (min(limit, 9408), limit > 9408)


@pytest.mark.parametrize("limit", [0, 5, 1000, 100_000])
def test_the_node_limit_is_never_passed(program, limit):
    [row] = answers(program, [Grid(9)], "count", f"--max-nodes={limit}", "--threads=2")
    assert row["status"] == "stopped"
    assert limit // 2 <= row["nodes"] <= limit


def test_the_time_limit_stops_an_endless_count(program):
    [row] = answers(program, [Grid(20)], "count", "--timeout=0.05", "--threads=2")
    assert row["status"] == "stopped"


def test_ctrl_c_stops_an_endless_count(program):
    command = [program, "count", dumps(Grid(3), "unequal").strip(), "-", "--json", "--threads=2"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **INTERRUPTIBLE
    ) as run:
        run.stdin.write(dumps(Grid(20), "unequal").encode())
        run.stdin.close()
        assert json.loads(run.stdout.readline())["count"] == 12
        press_ctrl_c(run)
        assert run.wait(60) == 130


def test_jobs_and_threads_combine(program):
    rows = answers(program, [reduced_square(6)] * 4, "count", "--jobs=2", "--threads=2")
    assert [row["count"] for row in rows] == [9408] * 4


def test_a_textbook_algorithm_takes_one_thread(program):
    command = [program, "solve", "2:0,0,0,0,", "--algorithm=fc-binary", "--threads=2"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stdout) == (2, "")
    assert "only fast" in run.stderr


def test_enumeration_gives_each_solution_once_whatever_is_asked_in_between():
    options = ffi.new("fut_options *", lib.fut_default_options())
    solver = ffi.gc(lib.fut_solver_new(options, ffi.NULL), lib.fut_solver_free)
    assert not lib.fut_set_threads(solver, 0, ffi.NULL)
    assert lib.fut_set_threads(solver, 3, ffi.NULL)
    stats = lib.fut_solver_stats(solver)

    def enumerate_by(steps):
        assert lib.fut_start(solver, ffi.new("fut_grid *", {"size": 4}), ffi.NULL)
        wanted, seen = 0, []
        for step in steps:
            wanted += step
            while (progress := lib.fut_advance(solver, wanted)) == lib.FUT_RUNNING:
                pass
            if progress == lib.FUT_EXHAUSTED:
                break
            assert stats.solutions == wanted
            seen.append(tuple(lib.fut_last_solution(solver)[0:16]))
        assert stats.solutions == 576
        return seen

    expected = {sum(rows, ()) for rows in futoshiki.solutions(Grid(4))}
    assert sorted(enumerate_by([1] * 577)) == sorted(expected)
    some = enumerate_by([1, 40, 1, 2, 7] * 12)
    assert len(set(some)) == len(some) and set(some) <= expected


@pytest.mark.parametrize("threads", THREADS)
@pytest.mark.parametrize("tuning", ["", "engine=learning", "engine=probing"])
@pytest.mark.parametrize("size", [14, 17])
def test_shared_clauses_and_branches_lose_no_solution(program, size, tuning, threads):
    grids, task = hard_puzzles(size), ("count", "--limit=40")
    rows = answers(program, grids, *task, f"--threads={threads}", FUTOSHIKI_TUNING=tuning)
    assert verdicts(rows) == verdicts(answers(program, grids, *task))
