"""Threads, forks and cores, as the Python calls meet them; and the counters that must not move."""

import json
import os
import subprocess
import sys
import typing

import pytest
from helpers import ROOT, run_module
from systems import asan_forbids, windows_lacks

import futoshiki
from futoshiki import Grid, OptionError
from futoshiki._binding.request import thread_count

FORKING = """
import os, sys, futoshiki
results = futoshiki.solve_all([futoshiki.Grid(9)] * 2000, jobs=2)
next(results)
if not os.fork():
    sys.exit(sys.argv[1] == "goes on" and sum(1 for _ in results) != 1999)
assert os.wait()[1] == 0 and sum(1 for _ in results) == 1999
"""
# Nodes, checks, comparisons and backtracks on grids/6x6.fut.
PINNED = {
    ("bt-binary", "lex"): (1394128, 5044274, 5044274, 247673),
    ("bt-nary", "dom"): (220744, 332297, 829485, 36794),
    ("fc-binary", "dom/deg"): (497, 10619, 10619, 334),
    ("fc-nary", "dom/wdeg"): (66, 1393, 2404, 52),
    ("fc-nary-lazy", "dom/wsigns"): (103077, 558007, 704656, 27998),
    ("fc-nary-gac", "chain"): (227, 4764, 4764, 161),
    ("fc-improved", "dom/wdeg"): (36, 1776, 1776, 36),
    ("fc-binary", "dom/ddeg"): (98, 2366, 2366, 68),
    ("fc-improved", "lex"): (36, 1776, 1776, 36),
}


@pytest.mark.parametrize(("algorithm", "heuristic"), PINNED)
def test_the_counters_are_the_released_ones(algorithm, heuristic):
    grid = futoshiki.read(ROOT / "grids/6x6.fut")
    stats = futoshiki.solve(grid, algorithm=algorithm, heuristic=heuristic, unique=True).stats
    counters = stats.nodes, stats.checks, stats.comparisons, stats.backtracks
    assert counters == PINNED[algorithm, heuristic]


def test_how_far_a_search_got():
    assert futoshiki.solve(Grid(4), algorithm="bt-binary").stats.deepest == 16
    # The first row is 1 2 3 4, in ten nodes.
    assert futoshiki.solve(Grid(4), algorithm="bt-binary", max_nodes=10).stats.deepest == 4


def test_threads_change_no_count():
    assert futoshiki.count(Grid(4), threads=3).count == 576
    results = futoshiki.solve_all([Grid(1), Grid(5)] * 3, jobs=2, threads=0, unique=True)
    assert [result.status for result in results] == ["unique", "multiple"] * 3
    counted = run_module("futoshiki", "count", "3:" + "0," * 9, "--threads", "2", "--json")
    assert json.loads(counted.stdout)["count"] == 12
    for refused in ({"threads": -1}, {"threads": 2, "algorithm": "fc-binary"}):
        with pytest.raises(OptionError, match="thread"):
            futoshiki.solve(Grid(4), **refused)


@windows_lacks("fork")
@asan_forbids("a forked child can inherit the lock of ASan's allocator, held by a lost thread")
@pytest.mark.parametrize("child", ["exits", "goes on"])
def test_a_fork_during_a_batch(child):
    subprocess.run([sys.executable, "-c", FORKING, child], check=True, timeout=120)


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs CPU affinity")
def test_every_core_follows_affinity():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(allowed)])
    try:
        assert thread_count(0) == 1
    finally:
        os.sched_setaffinity(0, allowed)


def test_type_hints_resolve():
    assert typing.get_type_hints(futoshiki.solve)["return"] is futoshiki.Result
    assert "stopped" in typing.get_args(typing.get_type_hints(futoshiki.Result.__init__)["status"])
