"""Textbook figures, limits, orders of one's own, and mistakes in describing a problem."""

import io
import operator
from itertools import count, islice, pairwise

import pytest

import search
from search.csp import CSP, AllDifferent, Blackboard, LinearSum, all_different, network
from search.problems import colouring, cryptarithm, queens, sudoku


@pytest.mark.parametrize(
    ("inference", "order", "nodes"),
    [("none", "lex", 876), ("forward", "lex", 88), ("forward", "dom", 75), ("mac", "lex", 20)],
)
def test_nodes_to_the_first_solution_of_eight_queens(inference, order, nodes):
    assert queens.csp(8).solve(inference, order).stats.nodes == nodes


@pytest.mark.parametrize("n_ary", [False, True])
def test_worked_examples(n_ary):
    assert len(list(queens.csp(8, n_ary=n_ary).solutions())) == 92
    placed = queens.csp(8, [5, 1, 6, 0, 2], n_ary=n_ary).solve("mac", "lex")
    assert list(placed.values.values()) == [5, 1, 6, 0, 2, 4, 7, 3]
    sums = list(cryptarithm.csp("DOS + TRES = CINC", n_ary=n_ary).solutions(order="lex"))
    assert len(sums) == 124
    assert dict(zip("DOSTRECIN", [9, 5, 2, 3, 8, 1, 4, 7, 6], strict=True)) in sums


def test_australia():
    assert len(list(colouring.csp().solutions("mac", "dom/wdeg", "lcv"))) == 18
    assert colouring.csp(colours=2).solve().status == "unsolvable"
    # Arc consistency sees that red and green on either side of NT and SA leave them one colour.
    model = colouring.csp()
    domains = model.domains | {"WA": ["red"], "Q": ["green"]}
    result = CSP(domains, [(scope, operator.ne) for scope in model.scopes]).ac3()
    assert (result.status, result.reason) == ("unsolvable", "NT ≠ SA leaves no value for SA")


def test_all_different_sees_what_pairs_do_not():
    pigeons = dict.fromkeys(range(9), range(8))
    assert CSP(pigeons, all_different(pigeons)).ac3().status == "consistent"
    result = CSP(pigeons, [AllDifferent(pigeons)]).solve("mac")
    assert (result.status, result.stats.nodes) == ("unsolvable", 0)
    assert sudoku.csp(sudoku.DEFAULT, n_ary=True).solve("mac").stats.nodes < 100


def test_a_sum_is_revised_without_going_through_its_tuples():
    digits = dict.fromkeys("abcdefghijkl", range(10))
    assert CSP(digits, [LinearSum(dict.fromkeys(digits, 1), 107)]).ac3().domains["a"] == (8, 9)


def test_backjumping_passes_over_what_is_not_to_blame():
    names = ["a", *range(12), "b", "c"]
    model = CSP(dict.fromkeys(names, range(2)), all_different("abc"))
    result = model.solve("none", "lex", backjump=True)
    assert (result.status, result.stats.nodes, result.stats.jumps) == ("unsolvable", 34, 2)
    assert model.solve("none", "lex", max_nodes=10_000).status == "stopped"


def test_the_least_constraining_value_goes_first():
    model = CSP({"x": [3, 1, 2], "y": [1, 2, 3, 4]}, [("xy", operator.lt)])
    assert [found["x"] for found in model.solutions(order="lex", values="lcv")] == [
        1,
        1,
        1,
        2,
        2,
        3,
    ]


def test_orders_of_ones_own():
    chosen = []

    def fewest_then_most_neighbours(state, region):
        free = set(state.neighbours(region)) - state.assignment.keys()
        return len(state.domains[region]), -len(free)

    result = colouring.csp().solve(
        order=fewest_then_most_neighbours,
        values=lambda state, region, colour: colour,
        trace=lambda step: chosen.append(step.variable),
    )
    assert chosen[:4] == ["SA", "NT", "Q", "NSW"]
    assert result.values["SA"] == "blue"


def test_solutions_are_lazy_and_deep_problems_need_no_recursion():
    names = range(3000)
    model = CSP(dict.fromkeys(names, range(3)), [(pair, operator.ne) for pair in pairwise(names)])
    found = model.solutions(order="lex", backjump=True)
    assert len(list(islice(found, 2))) == 2
    assert (found.stats.nodes, found.exhaustive) == (3001, False)


def test_a_test_never_sees_what_an_earlier_constraint_ruled_out():
    guarded = [("xy", operator.ne), ("xy", lambda x, y: 4 % (x - y) == 0)]
    assert len(list(CSP(dict.fromkeys("xy", range(4)), guarded).solutions())) == 10


def test_min_conflicts_is_seeded_and_scales():
    model = queens.csp(60, n_ary=True)
    first, again, other = (model.min_conflicts(seed=seed).values for seed in (1, 1, 2))
    assert first == again != other
    assert queens.conflicts(tuple(first.values())) == 0


def test_the_limit_on_nodes():
    found = queens.csp(8).solutions(max_nodes=200)
    assert 0 < len(list(found)) < 92
    assert (found.stats.nodes, found.exhaustive) == (200, False)
    assert found.reason == "the limit of 200 nodes was reached"
    assert queens.csp(3).min_conflicts(max_nodes=9).status == "stopped"


@pytest.mark.parametrize("method", ["ac3", "solve"])
def test_the_timeout_holds_within_one_revision(method, monkeypatch):
    monkeypatch.setattr(network, "perf_counter", count().__next__)
    wide = CSP(dict.fromkeys(range(20), range(10)), [(range(20), lambda *values: False)])
    result = wide.ac3(timeout=100) if method == "ac3" else wide.solve("mac", timeout=100)
    assert (result.status, result.reason) == ("stopped", "the limit of 100 s was reached")
    assert result.stats.checks <= 100


def test_problems_without_a_choice():
    assert list(CSP({}).solutions(backjump=True)) == [{}]
    empty = CSP({"x": range(9), "y": [1]}, [("y", lambda y: y > 1)])
    for result in (empty.solve(), empty.ac3(), empty.min_conflicts()):
        assert (result.status, result.reason) == ("unsolvable", "y has no value that it may take")


def test_a_blackboard_ends_at_its_limit():
    page = io.StringIO()
    assert queens.csp(8).solve(trace=Blackboard(file=page, max_steps=3)).solved
    assert page.getvalue().endswith("The trace ends after 3 steps.\n")
    assert page.getvalue().count(" = ") == 3


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda model: model.problem(forward_checking="mac"), "call solve"),
        (lambda model: model.solve(inference="ac3"), "one of none, forward, mac"),
        (lambda model: model.solutions(order="mrv"), "order must be one of lex, dom"),
        (lambda model: model.solve(values=[1]), "values must be one of lex, lcv"),
        (lambda model: model.solve(backjump="no"), "True or False"),
        (lambda model: model.solve(timeout=-1), "timeout must be a number, 0 or more"),
        (lambda model: model.min_conflicts(noise=2), "at most 1"),
        (lambda _: CSP({"x": 3}), "the domain of 'x' must list"),
        (lambda _: CSP({"x": [1]}, [("xy", operator.ne)]), "names 'y', which has no domain"),
        (lambda _: CSP({"x": [1], "y": [1]}, [all_different("xy")]), "unpacked with"),
        (lambda _: AllDifferent("xyx"), "names 'x' twice"),
        (lambda _: AllDifferent("xy", [1]), "one offset for each"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(search.SearchError, match=message):
        mistake(queens.csp(4))


def test_a_slip_in_the_call_is_named():
    with pytest.raises(search.SearchError, match="domains must map"):
        search.CSP(["a"], [])
    with pytest.raises(search.SearchError, match=r"scope \('W', 'A'\) names 'W'"):
        search.CSP({"WA": [1]}, [("WA", bool)])
    with pytest.raises(search.SearchError, match="trace must be a function"):
        search.CSP({"WA": [1]}).solve(trace=True)
