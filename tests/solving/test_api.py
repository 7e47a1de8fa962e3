"""Limits, options, traces and results of the Python calls."""

import itertools
import math
import pickle

import pytest
from _futoshiki_core import ffi, lib
from helpers import ROOT

import futoshiki
from futoshiki import Grid, OptionError, is_solution
from futoshiki._binding.request import Request
from futoshiki._binding.solver import Solver
from futoshiki.solving import LimitReached

ENDLESS = Grid(9)  # to count


@pytest.mark.parametrize("algorithm", futoshiki.ALGORITHMS)
def test_a_node_limit_stops_and_never_says_unsolvable(algorithm):
    result = futoshiki.solve(Grid(6), algorithm=algorithm, max_nodes=2)
    assert (result.status, result.solution, result.exhaustive) == ("stopped", None, False)
    assert result.stats.nodes <= 2


def test_a_timeout_leaves_a_lower_bound():
    result = futoshiki.count(ENDLESS, timeout=0.02)
    assert (result.status, result.exhaustive) == ("stopped", False)
    assert result.stats.seconds >= 0.02
    assert futoshiki.solve(ENDLESS, timeout=0).status == "stopped"


def test_a_limit_after_one_solution_does_not_make_it_unique():
    nodes = futoshiki.solve(Grid(4), algorithm="fc-binary").stats.nodes
    result = futoshiki.solve(Grid(4), algorithm="fc-binary", unique=True, max_nodes=nodes)
    assert (result.status, result.count) == ("stopped", 1)
    assert is_solution(Grid(4), result.solution)


@pytest.mark.parametrize(
    ("limit", "count", "exhaustive"), [(1, 1, False), (12, 12, False), (10**30, 12, True)]
)
def test_reaching_the_count_limit_is_solved_but_not_exhaustive(limit, count, exhaustive):
    result = futoshiki.count(Grid(3), limit=limit)
    assert (result.status, result.count, result.exhaustive) == ("solved", count, exhaustive)


def test_solutions_are_lazy_and_independent():
    first, second = futoshiki.solutions(ENDLESS), futoshiki.solutions(ENDLESS)
    pairs = list(itertools.islice(zip(first, second, strict=True), 50))
    assert len(set(pairs)) == 50
    assert all(one == other and is_solution(ENDLESS, one) for one, other in pairs)


def test_a_limit_does_not_look_like_the_last_solution():
    found = []
    with pytest.raises(LimitReached, match="stopped at its limit") as caught:
        found.extend(futoshiki.solutions(Grid(4), max_nodes=100))
    assert 0 < len(found) == caught.value.result.count < 576
    assert pickle.loads(pickle.dumps(caught.value)).result == caught.value.result


@pytest.mark.parametrize(
    "call", [futoshiki.solve, futoshiki.count, futoshiki.solutions, futoshiki.solve_all]
)
@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "magic"},
        {"algorithm": "fast\0er"},
        {"algorithm": "\udce9" + "é" * 500},
        {"algorithm": 3},
        {"heuristic": "dom"},
        {"algorithm": "fc-binary", "heuristic": "magic"},
        {"algorithm": "fc-improved", "rules": ["magic"]},
        {"algorithm": "fc-improved", "rules": 3},
        {"trace": print},
        {"algorithm": "fc-binary", "trace": True},
        {"timeout": -1},
        {"timeout": math.nan},
        {"timeout": "5"},
        {"max_nodes": -1},
        {"max_nodes": 1.5},
        {"max_nodes": True},
    ],
    ids=lambda options: ascii(options)[:60],
)
def test_bad_options_are_refused_before_any_search(call, options):
    with pytest.raises(OptionError):
        call([] if call is futoshiki.solve_all else Grid(2), **options)


@pytest.mark.parametrize("options", [{"limit": 0}, {"limit": 1, "unique": True}])
def test_a_limit_too_low_to_answer_is_refused(options):
    with pytest.raises(OptionError, match="limit"):
        futoshiki.count(Grid(2), **options)


@pytest.mark.parametrize("call", [futoshiki.solve, futoshiki.count, futoshiki.solutions])
def test_a_file_name_is_not_a_grid(call):
    with pytest.raises(TypeError, match="expected a Grid"):
        call("grids/example.fut")


def test_every_listed_name_is_accepted():
    choices = [{"algorithm": name} for name in futoshiki.ALGORITHMS]
    choices += [{"algorithm": "fc-binary", "heuristic": name} for name in futoshiki.HEURISTICS]
    choices += [{"algorithm": "fc-improved", "rules": name} for name in futoshiki.RULES]
    assert {futoshiki.count(Grid(3), **options).count for options in choices} == {12}


@pytest.mark.parametrize("rules", [futoshiki.RULES, futoshiki.RULES[:2], ()])
def test_rules_are_a_list_or_a_string(rules):
    listed = futoshiki.count(Grid(4), algorithm="fc-improved", rules=list(rules))
    joined = futoshiki.count(Grid(4), algorithm="fc-improved", rules=",".join(rules))
    assert (listed.count, listed.stats.checks) == (576, joined.stats.checks)


def test_an_empty_list_of_rules_is_not_the_default():
    grid = futoshiki.read(ROOT / "grids" / "5x5.fut")
    empty, none, default = (
        futoshiki.solve(grid, algorithm="fc-improved", rules=rules).stats.checks
        for rules in ([], "none", None)
    )
    assert empty == none != default


def test_a_trace_spans_slices_and_changes_no_counter():
    options = {"algorithm": "bt-binary", "max_nodes": 30_000}
    lines, start = [], []
    traced = futoshiki.count(Grid(5), trace=lines.append, **options).stats
    silent = futoshiki.count(Grid(5), **options).stats
    futoshiki.solve(Grid(5), algorithm="bt-binary", max_nodes=10, trace=start.append)
    assert (traced.nodes, traced.checks) == (silent.nodes, silent.checks)
    assert len(lines) >= traced.nodes
    assert lines[:10] == start[:10]
    assert all(line and "\n" not in line for line in lines)


def test_an_exception_in_the_trace_ends_the_search():
    def interrupt(line):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        futoshiki.count(ENDLESS, algorithm="bt-binary", trace=interrupt)


def test_the_environment_is_read_for_each_call(monkeypatch):
    request = Request()
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", "0")
    assert not request.options().portable
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", "1")
    solver = Solver(request)
    solver.search(Grid(5))
    assert ffi.string(lib.fut_code_path(solver._solver)) == b"portable"
    monkeypatch.setenv("FUTOSHIKI_TUNING", "stress=1")
    assert ffi.string(request.options().tuning) == b"stress=1"


def test_a_result_prints_compares_and_pickles():
    result = futoshiki.solve(Grid(2, givens=[(0, 0, 1)]))
    assert repr(result).startswith("Result(status='solved', solution=((1, 2), (2, 1)), count=1,")
    assert pickle.loads(pickle.dumps(result)) == result != futoshiki.solve(Grid(1))


def test_a_missing_solution_is_not_a_solution():
    clashing = Grid(2, givens=[(0, 0, 1), (0, 1, 1)])
    assert not is_solution(clashing, futoshiki.solve(clashing).solution)
