"""Ties, wildcard goals, rewriting with equations, and local search."""

import re
from dataclasses import replace
from itertools import pairwise, permutations
from math import exp

import pytest

import search
from search.problems import equations, graph, linear, missionaries, queens, sliding, terms

LOCAL = [search.hill_climbing, search.simulated_annealing, search.genetic]
# From S, h leads down to the pit at A, and the goal lies beyond the ridge at B.
PIT = "start: S\ngoal: G\nS A\nS B\nB G\nh(S) = 2\nh(A) = 1\nh(B) = 3"


def expanded(algorithm, problem, **options):
    steps = []
    result = algorithm(problem, trace=steps.append, **options)
    return result, [step.node.state for step in steps if step.event == "expand"]


def test_greedy_search_goes_back_and_forth_if_the_newest_goes_first():
    roads = graph.road_map()
    del roads.edges["Poblet"]["Tarragona"], roads.edges["Tarragona"]["Poblet"]
    trip = graph.problem(roads, "Poblet", "Falset")
    result, states = expanded(search.greedy, trip, repeats="none", ties="newest", max_nodes=100)
    assert (result.status, states) == ("stopped", ["Poblet", "L'Espluga"] * 50)
    assert search.greedy(trip, repeats="none").solved


@pytest.mark.parametrize(
    "name", ["uniform-cost", "greedy", "astar", "weighted-astar", "anytime-astar"]
)
@pytest.mark.parametrize(("ties", "via"), [("oldest", "A"), ("newest", "C")])
def test_ties(name, ties, via, command, tmp_path):
    (path := tmp_path / "g.txt").write_text("".join(f"S -> {n}: 1\n{n} -> G: 0\n" for n in "ABC"))
    done = command("solve", "graph", path, "S", "G", "-a", name, "--ties", ties, "--trace")
    assert f"2. expand {via}" in done.out


@pytest.mark.parametrize("goal", [(None, None, None, 2), (3, None, 1, None), (None, 2, None, 2)])
@pytest.mark.parametrize("items", [(1, 2, 3, 4), (1, 2, 2, 3)])
def test_wildcard_goals(goal, items):
    def matches(row):
        return all(wanted in (None, item) for item, wanted in zip(row, goal, strict=True))

    for row in set(permutations(items)):
        puzzle, optimum = (
            linear.problem(row, goal),
            search.breadth_first(linear.problem(row, matches)),
        )
        assert search.astar(puzzle).cost == search.bidirectional(puzzle).cost == optimum.cost
        assert puzzle.impossible or puzzle.heuristic(row) <= optimum.cost


def test_a_wildcard_goal_on_the_command_line(command):
    (record,) = command("solve", "linear", "4 3 2 1", "--goal", "? ? ? 2", "--json").records
    assert record["actions"] == ["right"]


def test_the_distributive_law_from_the_other_side(replay):
    proof = equations.problem(equations.DEFAULT)
    for algorithm in search.bidirectional, search.breadth_first, search.astar:
        states = replay(proof, algorithm(proof)).states
        values = {eval(equations.term_text(term), {"a": 3, "b": 5, "c": 11}) for term in states}
        assert (len(states), values) == (5, {48})


@pytest.mark.parametrize(
    ("text", "status", "cost"),
    [
        ("x × y = y × x; ? a × (b + c) = a × b + a × c", "unsolvable", None),
        ("a + b = b + a; ? c + d = d + c", "unsolvable", None),
        ("A + B = B + A; ? x + y = y + x", "solved", 1),
        ("x * e = x; ? a * b = a", "stopped", None),
        ("x + 0 = x; x + s(y) = s(x + y); ? s(0) + s(s(0)) = s(s(s(0)))", "solved", 3),
        ("e * x = x; i(x) * x = e; (x * y) * z = x * (y * z); ? i(a) * (a * b) = b", "solved", 3),
        ("x * 0 = 0; ? a * 0 = b * 0", "solved", 2),
        ("not(not(x)) = x; ? not(not(not(p))) = not(p)", "solved", 1),
    ],
)
def test_what_follows_from_the_axioms(text, status, cost, command):
    (record,) = command("solve", "theorem", text, "--max-nodes", 60, "--json").records
    assert (record["status"], record["cost"]) == (status, cost)


@pytest.mark.parametrize(
    "text", ["(a + b) + c", "a - (b - c) * -d", "(-a) ^ (b ^ c)", "~(p & q) | f(a, g(b + 1))"]
)
def test_terms_print_as_they_are_written(text):
    assert terms.term_text(terms.parse_term(text, with_variables=False)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = x", "nothing to prove"),
        ("x = x\n? a = b = c", "line 2: expected an equation with one ="),
        ("? 2a = a + a", "every product written out"),
        ("? a(b + c) = a * b + a * c", "is a * missing?"),
        ("? " + "(" * 999 + "a = a", "expected a term"),
    ],
)
def test_bad_equations(text, message):
    with pytest.raises(search.InputError, match=re.escape(message)):
        equations.problem(text)


def test_axioms_about_constants_alone_get_a_note(command):
    assert "no axiom has a variable" in command("solve", "equations", "a*b = b*a; ? c*d = d*c").err
    assert not command("solve", "equations", "x*y = y*x; ? c*d = d*c").err


@pytest.mark.parametrize("algorithm", LOCAL)
@pytest.mark.parametrize(
    "problem",
    [
        queens.problem(8),
        queens.repair_problem(8),
        sliding.problem([1, 4, 2, 3, 7, 5, 6, 0, 8]),
        missionaries.problem(),
        graph.problem(graph.parse_graph(PIT)),
    ],
)
def test_local_search_gives_a_path_without_loops(algorithm, problem, replay):
    result = replay(problem, algorithm(problem, seed=3))
    assert len(set(result.states)) == len(result.states)
    assert algorithm(problem, seed=3).actions == result.actions


@pytest.mark.parametrize("algorithm", LOCAL)
@pytest.mark.parametrize("problem", [queens.problem(3), search.Problem(0, lambda n: [], bool)])
def test_local_search_proves_nothing(algorithm, problem):
    assert algorithm(problem, max_steps=300).status == "stopped"


def test_hill_climbing_is_caught_in_a_local_minimum():
    pit = graph.problem(graph.parse_graph(PIT))
    result, states = expanded(search.hill_climbing, pit, restarts=0)
    assert (states, result.reason[-18:]) == (["S", "A"], "the lowest h was 1")


def test_hill_climbing_crosses_a_plateau_sideways():
    level = search.Problem(0, lambda n: [("on", n + 1, 1)], (3).__eq__, lambda n: int(n < 3))
    assert [search.hill_climbing(level, 0, sideways=k).solved for k in (1, 2)] == [False, True]


def test_annealing_goes_uphill_as_often_as_it_should():
    slope, steps = search.Problem(0, lambda n: [("up", n + 1, 1)], (-1).__eq__, abs), []
    search.simulated_annealing(slope, 2, cooling=1, max_steps=2000, trace=steps.append)
    share = sum(step.event == "accept" for step in steps) / len(steps)
    assert share == pytest.approx(exp(-1 / 2), abs=0.04)


def test_the_fittest_never_gets_worse():
    steps = []
    search.genetic(queens.repair_problem(10), 10, max_steps=3000, trace=steps.append)
    best = [step.node.h for step in steps]
    assert best[-1] < best[0]
    assert all(later <= earlier for earlier, later in pairwise(best))


@pytest.mark.parametrize("algorithm", LOCAL[1:])
def test_picking_one_move_is_the_same_as_listing_all(algorithm):
    quick = queens.repair_problem(6)
    picked, listed = algorithm(quick), algorithm(replace(quick, pick_move=None))
    assert picked.actions == listed.actions
    assert picked.stats.generated < listed.stats.generated
