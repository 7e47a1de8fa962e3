"""Classroom examples with known answers, and the faults that other libraries have shipped."""

from dataclasses import replace
from functools import partial

import pytest

import search
from search.problems import cryptarithm, diophantine, graph, linear, martelli, queens, sliding


def on_graph(text):
    return graph.problem(graph.parse_graph(text.replace(";", "\n")), "S", "G")


def expansions(algorithm, problem, **options):
    steps = []
    result = algorithm(problem, trace=steps.append, **options)
    return result, [step for step in steps if step.event == "expand"]


def test_linear_puzzle():
    puzzle = linear.problem([4, 3, 2, 1])
    shortest = ["left", "centre", "left", "right", "centre", "left"]
    assert search.depth_limited(puzzle, 10, repeats="none").actions == ["left"] * 4 + shortest
    assert search.iterative_deepening(puzzle, repeats="none").actions == shortest
    assert search.depth_first(puzzle, repeats="none", max_nodes=5000).status == "stopped"
    assert not search.audit(puzzle, partial(linear.misplaced, (1, 2, 3, 4))).admissible
    assert search.audit(puzzle, partial(linear.half_misplaced, (1, 2, 3, 4))).admissible
    even = linear.problem([4, 3, 2, 1], lambda row: row[-1] % 2 == 0)
    assert search.breadth_first(even).actions == ["right"]


def test_sliding_puzzle_with_a_partial_goal():
    start, goal = (4, 1, 3, 0, 2, 7, 6, 8, 5), [1, 2, 3, *[None] * 6]
    puzzle = sliding.problem(start, goal, heuristic="manhattan")
    assert puzzle.heuristic(start) == 2
    assert search.astar(puzzle).actions == ["north", "east", "south"]
    costly = sliding.problem(start, goal, costs={"north": 1, "south": 4, "east": 2, "west": 2})
    for algorithm in (search.astar, search.uniform_cost, search.ida_star, search.bidirectional):
        assert algorithm(costly).cost == 7


def test_road_map():
    roads = graph.problem(graph.road_map(), "Montblanc", "Tarragona")
    for algorithm in (search.uniform_cost, search.astar):
        result = algorithm(roads)
        assert (result.cost, result.actions) == (38, ["Valls", "Vallmoll", "Tarragona"])
    _, steps = expansions(search.uniform_cost, roads)
    assert next(n.g for step in steps for n in step.open if n.state == "Tarragona") == 94
    result = search.greedy(roads)
    assert (result.cost, result.actions[:2], result.stats.expanded) == (47, ["Alcover", "Reus"], 3)
    assert search.astar(graph.problem(graph.road_map(), "Vallmoll", "Falset")).cost == 63


def test_martelli():
    g5 = martelli.problem(5)
    assert [g5.heuristic(node) for node in "543210"] == [23, 13, 7, 3, 0, 0]
    assert [cost for _, _, cost in g5.successors("5")] == [11, 9, 6, 1]
    assert search.astar(g5, reopen=False).cost == 30
    result, steps = expansions(search.astar, g5)
    assert (result.cost, result.stats.reopened) == (23, 11)
    assert "".join(step.node.state for step in steps) == "5121312141213121"
    assert search.astar(martelli.problem(10)).stats.expanded == 512
    found = search.audit(g5)
    assert found.admissible
    assert found.inconsistency == search.Counterexample("5", 23, 11, "1")


def test_pathmax_keeps_f_from_falling_along_a_path():
    result, steps = expansions(search.astar, martelli.problem(5), pathmax=True)
    assert result.cost == 23
    assert all(step.node.f >= step.node.parent.f for step in steps[1:])


def test_eight_queens():
    result = search.depth_first(queens.problem(8, [5, 1, 6, 0, 2]))
    assert result.states[-1] == (5, 1, 6, 0, 2, 4, 7, 3)
    assert len(list(search.solutions(queens.problem(8)))) == 92


def test_cryptarithm():
    model = cryptarithm.csp("DOS + TRES = CINC")
    found = [
        model.values(result.states[-1]) for result in search.solutions(model.problem(order="lex"))
    ]
    sums = {
        tuple(int("".join(str(d[c]) for c in w)) for w in ("DOS", "TRES", "CINC")) for d in found
    }
    assert len(found) == len(sums) == 124
    assert (952, 3812, 4764) in sums
    assert all(a + b == c for a, b, c in sums)


def test_diophantine():
    equation = diophantine.problem(*diophantine.parse_equation("2x − 3y + 6z = 17"))
    x, y, z = search.breadth_first(equation).states[-1]
    assert 2 * x - 3 * y + 6 * z == 17


def test_the_overhead_of_iterative_deepening():
    tree = search.Problem(0, lambda n: [(d, 10 * n + d, 1) for d in range(1, 11)], (111_110).__eq__)
    assert search.iterative_deepening(tree).stats.generated == 123_456
    stats = search.breadth_first(tree).stats
    assert stats.generated == 111_111
    assert stats.effective_branching_factor == pytest.approx(10)


def test_effective_branching_factor():
    assert search.effective_branching_factor(53, 5) == pytest.approx(1.92, abs=0.005)
    assert search.effective_branching_factor(5001, 5000) == pytest.approx(1)


@pytest.mark.parametrize(
    "algorithm", [search.astar, search.ida_star, partial(search.sma_star, memory=4)]
)
def test_an_inconsistent_heuristic_does_not_cost_optimality(algorithm):
    problem = on_graph("S->A:1; S->B:1; A->C:1; B->C:2; C->G:3; h(A,G)=4")
    assert algorithm(problem).cost == 5


def test_a_long_way_into_a_state_does_not_hide_a_short_one():
    problem = on_graph("S->A; A->B; B->C; S->C; C->G")
    assert search.depth_limited(problem, 3, repeats="all").states == ["S", "C", "G"]


def test_bidirectional_search_goes_on_after_the_first_meeting():
    assert search.bidirectional(on_graph("S--M:6; M--G:6; S--A:4; A--B:3; B--G:4")).cost == 11


def test_ties_on_f_go_to_the_lower_h():
    goal = (1, 2, 3, 4, 5, 6, 7, 8, 0)
    starts = [(8, 6, 7, 2, 5, 4, 3, 0, 1), (6, 4, 7, 8, 5, 0, 3, 2, 1)]
    results = [search.astar(sliding.problem(s, goal, heuristic="manhattan")) for s in starts]
    assert [result.cost for result in results] == [31, 31]
    assert sum(result.stats.expanded for result in results) <= 14_000


def test_rounding_reopens_nothing_but_large_whole_numbers_stay_exact():
    rounded = on_graph("S->A:0.1; A->C:0.2; S->B:0.3; B->C:0; C->G:1; h(B,G)=1")
    assert search.astar(rounded).stats.reopened == 0
    big = 10**18
    assert search.astar(on_graph(f"S->G:{big + 1}; S->A:1; A->G:{big - 1}")).cost == big


def test_an_unsolvable_sliding_puzzle_is_known_at_once():
    swapped = [0, 2, 1, *range(3, 16)]
    result = search.ida_star(sliding.problem(swapped))
    assert (result.status, result.stats.expanded) == ("unsolvable", 0)
    assert search.astar(sliding.problem([2, 0, 1, *range(3, 16)], swapped)).cost == 1


def test_anytime_astar_improves_and_owns_up_when_stopped():
    puzzle = sliding.problem((8, 6, 7, 2, 5, 4, 3, 0, 1), (1, 2, 3, 4, 5, 6, 7, 8, 0))
    found = []
    best = search.anytime_astar(puzzle, 5, on_solution=found.append)
    costs = [result.cost for result in found]
    assert len(costs) > 1
    assert costs == sorted(set(costs), reverse=True)
    assert (best.cost, best.reason) == (31, None)
    early = search.anytime_astar(puzzle, 5, max_nodes=found[0].stats.expanded + 1)
    assert early.cost == costs[0]
    assert "limit" in early.reason


def test_a_key_prunes_symmetries():
    plane = search.Problem(
        (0, 0), lambda p: [(0, (p[0] + 1, p[1]), 1), (1, (p[0], p[1] + 1), 1)], (9, 9).__eq__
    )
    for algorithm in (search.uniform_cost, search.breadth_first):
        plain, folded = algorithm(plane), algorithm(plane, key=frozenset)
        assert plain.cost == folded.cost == algorithm(replace(plane, key=frozenset)).cost == 18
        assert folded.stats.expanded < 0.6 * plain.stats.expanded
