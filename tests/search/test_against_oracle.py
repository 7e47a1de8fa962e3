"""Every algorithm on seeded random graphs, against Bellman-Ford."""

import random
from functools import partial
from math import inf

import pytest

import search

COSTS = ([1], [0, 1, 2, 7], [1, 2, 3, 5, 20], [0.1, 0.2, 0.3, 0.7])


def distances(edges, size, sources, *, rounds=None):
    """The cheapest cost from each node to any source, by at most `rounds` edges."""
    best = [0 if node in sources else inf for node in range(size)]
    for _ in range(size if rounds is None else rounds):
        before = list(best)
        for (tail, head), cost in edges.items():
            best[tail] = min(best[tail], cost + before[head])
    return best


def random_case(seed):
    """A one-way graph with loops and several goals, and an admissible but erratic heuristic."""
    rng = random.Random(seed)
    size, costs = rng.randint(2, 12), COSTS[seed % 4]
    pairs = [(a, b) for a in range(size) for b in range(size)]
    edges = {pair: rng.choice(costs) for pair in rng.sample(pairs, min(len(pairs), 2 * size + 2))}
    edges = {(a, b): cost for (a, b), cost in edges.items() if b - a <= 3}
    goals = {size - 1, rng.randrange(size // 2, size)} if seed % 50 else {0}
    true = distances(edges, size, goals)
    h = [rng.choice([0, 3, inf]) if d == inf else d * rng.choice([0, 0.5, 1, 1]) for d in true]
    between = [distances(edges, size, {node}) for node in range(size)]
    problem = search.Problem(
        0,
        lambda node: [((a, b), b, cost) for (a, b), cost in edges.items() if a == node],
        goals.__contains__,
        h.__getitem__,
        goals=goals,
        predecessors=lambda node: [
            ((a, b), a, cost) for (a, b), cost in edges.items() if b == node
        ],
        distance=(lambda a, b: between[b][a] / 2) if seed % 3 else None,
    )
    return problem, edges, size, goals, true[0]


CASES = [random_case(seed) for seed in range(300)]
OPTIMAL = {
    "uniform_cost": search.uniform_cost,
    "astar": search.astar,
    "pathmax": partial(search.astar, pathmax=True),
    "anytime": partial(search.anytime_astar, weight=5),
    "ida_star": search.ida_star,
    "sma_star": partial(search.sma_star, memory=13),
    "bidirectional": search.bidirectional,
    "perimeter": search.perimeter,
    "perimeter 0": partial(search.perimeter, radius=0),
    "perimeter 1": partial(search.perimeter, radius=1),
    "general": lambda p, **o: search.general_search(p, search.Priority(lambda n: n.g), **o),
}
SHORTEST = {
    "breadth_first": search.breadth_first,
    "late test": partial(search.breadth_first, early=False),
    "iterative_deepening": search.iterative_deepening,
    "queue": lambda p, **o: search.general_search(p, search.Queue(), **o),
}
COMPLETE = {
    "depth_first": search.depth_first,
    "greedy": search.greedy,
    "no reopening": partial(search.astar, reopen=False),
    "stack": lambda p, **o: search.general_search(p, search.Stack(), **o),
}


def test_the_cases_are_varied():
    optima = [case[-1] for case in CASES]
    assert 50 < optima.count(inf) < 200
    assert sum(not search.audit(case[0]).consistent for case in CASES) > 50


@pytest.mark.parametrize("repeats", ["path", "all"])
@pytest.mark.parametrize("name", [*OPTIMAL, *SHORTEST, *COMPLETE])
def test_verdicts_and_costs(name, repeats, replay):
    for problem, edges, size, goals, optimum in CASES:
        result = (OPTIMAL | SHORTEST | COMPLETE)[name](problem, repeats=repeats)
        if optimum == inf:
            assert (result.status, result.cost, result.states) == ("unsolvable", None, [])
            continue
        replay(problem, result)
        if name in OPTIMAL:
            assert result.cost == pytest.approx(optimum)
        if name in SHORTEST:
            assert len(result.actions) == distances(dict.fromkeys(edges, 1), size, goals)[0]


@pytest.mark.parametrize("repeats", ["none", "parent"])
@pytest.mark.parametrize("name", ["astar", "ida_star", "sma_star", "bidirectional"])
def test_the_weaker_policies_are_still_optimal(name, repeats, replay):
    for problem, *_, optimum in CASES[::4]:
        if optimum < inf:
            assert replay(problem, OPTIMAL[name](problem, repeats=repeats)).cost == optimum


@pytest.mark.parametrize("repeats", ["path", "all"])
@pytest.mark.parametrize("memory", [1, 2, 3, 4, 6])
def test_sma_star_finds_the_best_that_fits(memory, repeats, replay):
    for problem, edges, size, goals, optimum in CASES:
        result = search.sma_star(problem, memory, repeats=repeats)
        fitting = distances(edges, size, goals, rounds=memory - 1)[0]
        assert result.stats.max_frontier <= memory
        if fitting < inf:
            assert replay(problem, result).cost == pytest.approx(fitting)
            assert result.reason or fitting == pytest.approx(optimum)
        else:
            assert result.status == "stopped" or (result.status, optimum) == ("unsolvable", inf)


@pytest.mark.parametrize("repeats", ["none", "parent", "path", "all"])
def test_depth_limited_misses_nothing_within_its_limit(repeats):
    for problem, edges, size, goals, optimum in CASES:
        result = search.depth_limited(problem, 3, repeats=repeats)
        assert result.solved == (distances(edges, size, goals, rounds=3)[0] < inf)
        assert result.status != "unsolvable" or optimum == inf


def test_weighted_astar_keeps_its_bound_and_tabu_never_claims_a_proof(replay):
    for problem, *_, optimum in CASES:
        walk = search.tabu(problem, 3, max_steps=30)
        assert walk.status == "stopped" or len(set(replay(problem, walk).states)) == len(
            walk.states
        )
        if optimum < inf:
            assert replay(problem, search.weighted_astar(problem, 1.5)).cost <= 1.5 * optimum + 1e-9


@pytest.mark.parametrize("name", ["depth_first", "breadth_first", "iterative_deepening", "astar"])
def test_all_solutions_are_the_simple_paths_or_the_goal_states(name):
    for problem, edges, _, goals, _ in CASES[:100]:
        paths = [(0,)]
        for path in paths:
            paths += [(*path, b) for a, b in edges if a == path[-1] and b not in path]
        wanted = sorted(path for path in paths if path[-1] in goals)
        found = search.solutions(problem, name, repeats="path")
        assert sorted(tuple(result.states) for result in found) == wanted
        assert found.exhaustive
        ends = [result.states[-1] for result in search.solutions(problem, name, repeats="all")]
        assert sorted(ends) == sorted({path[-1] for path in wanted})


@pytest.mark.parametrize("name", [*OPTIMAL, *SHORTEST, *COMPLETE])
def test_tracing_changes_nothing(name):
    algorithm = (OPTIMAL | SHORTEST | COMPLETE)[name]
    for problem, *_ in CASES[:40]:
        steps = []
        plain, traced = algorithm(problem), algorithm(problem, trace=steps.append)
        assert (plain.states, plain.stats.generated) == (traced.states, traced.stats.generated)
        assert any(step.event == "goal" for step in steps) == plain.solved
