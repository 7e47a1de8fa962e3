"""Every combination of methods, on seeded random problems."""

import operator
import random
from itertools import product

import pytest

from search.csp import CSP, AllDifferent, LinearSum, all_different

INFERENCES = ["none", "forward", "mac"]
ORDERS = ["lex", "dom", "deg", "dom/deg", "dom/wdeg", lambda state, x: -len(state.domains[x])]
VALUES = ["lex", "lcv", lambda state, x, value: -value]


def random_constraint(rng, names):
    group = rng.sample(names, rng.randint(2, min(4, len(names))))
    kind = rng.randrange(8)
    if kind == 0:
        return AllDifferent(group, rng.choice([None, [rng.randint(-1, 1) for _ in group]]))
    if kind == 1:
        weights = {name: rng.randint(-3, 3) for name in group}
        return LinearSum(weights, rng.randint(-2, 4), modulus=rng.choice([None, 2, 3]))
    if kind < 5:
        return group[:2], rng.choice([operator.ne, operator.ne, operator.lt, operator.ge])
    scope = rng.choices(names, k=rng.randint(1, 4))
    allowed = {row for row in product(range(5), repeat=len(scope)) if rng.random() < 0.7}
    return scope, lambda *row: row in allowed


def plain(constraint):
    """The scope and a test that shares nothing with the library."""
    if isinstance(constraint, AllDifferent):
        shifts = constraint.offsets or [0] * len(constraint.variables)
        return constraint.variables, lambda *row: len({*map(operator.add, row, shifts)}) == len(row)
    if isinstance(constraint, LinearSum):

        def adds_up(*row):
            excess = sum(map(operator.mul, row, constraint.weights)) - constraint.total
            return excess % (constraint.modulus or 10**9) == 0

        return constraint.variables, adds_up
    return constraint


def random_problem(seed):
    rng = random.Random(seed)
    names = list("abcdef"[: rng.randint(2, 6)])
    domains = {name: rng.sample(range(5), rng.choice([1, 2, 3, 3, 3, 4])) for name in names}
    constraints = [random_constraint(rng, names) for _ in range(rng.randint(1, 6))]
    tests = [plain(constraint) for constraint in constraints]
    rows = (dict(zip(names, row, strict=True)) for row in product(*domains.values()))
    solutions = [row for row in rows if all(test(*map(row.get, scope)) for scope, test in tests)]
    return CSP(domains, constraints), domains, tests, solutions


PROBLEMS = [random_problem(seed) for seed in range(120)]


def rows(solutions):
    return sorted(tuple(values.items()) for values in solutions)


def test_the_problems_are_of_both_kinds():
    assert 40 < sum(bool(solutions) for *_, solutions in PROBLEMS) < 90


@pytest.mark.parametrize("backjump", [False, True])
@pytest.mark.parametrize("inference", INFERENCES)
def test_every_combination_finds_every_solution_once(inference, backjump):
    for (model, _, _, expected), order, values in product(PROBLEMS, ORDERS, VALUES):
        found = model.solutions(inference, order, values, backjump)
        assert rows(found) == rows(expected)
        assert found.exhaustive


def test_the_first_solution_and_the_state_space():
    for model, _, _, expected in PROBLEMS:
        result = model.solve(inference="mac", order="lex")
        assert result.status == ("solved" if expected else "unsolvable")
        assert result.values == (expected[0] if expected else {})
        states, problem = [], model.problem()
        stack = [problem.initial]
        while stack:
            states += [stack[-1]] * problem.is_goal(stack[-1])
            stack += [child for _, child, _ in problem.successors(stack.pop())]
        assert rows(map(model.values, states)) == rows(expected)


def test_stronger_methods_never_visit_more_nodes():
    jumps = dict.fromkeys(INFERENCES, 0)
    for seed in range(60):
        rng = random.Random(seed)
        pairs = [tuple(rng.sample(range(11), 2)) for _ in range(20)]
        model = CSP(dict.fromkeys(range(11), "rgb"), [(pair, operator.ne) for pair in pairs])
        nodes, answers = {}, []
        for inference, backjump in product(INFERENCES, [False, True]):
            result = model.solve(inference, "lex", backjump=backjump)
            nodes[inference, backjump] = result.stats.nodes
            jumps[inference] += result.stats.jumps
            answers.append(result.values)
        assert all(answer == answers[0] for answer in answers)
        assert nodes["mac", False] <= nodes["forward", False] <= nodes["none", False]
        assert all(nodes[inference, True] <= nodes[inference, False] for inference in INFERENCES)
    assert all(jumps.values())


def closure(domains, tests):
    """Remove the values that no tuple of some constraint uses, until there is none."""
    domains, changed = dict(domains), True
    while changed:
        changed = False
        for scope, test in tests:
            names = list(dict.fromkeys(scope))
            tuples = (dict(zip(names, r, strict=True)) for r in product(*map(domains.get, names)))
            allowed = [row for row in tuples if test(*map(row.get, scope))]
            for name in names:
                kept = [v for v in domains[name] if any(row[name] == v for row in allowed)]
                changed |= kept != domains[name]
                domains[name] = kept
    return {name: tuple(values) for name, values in domains.items()}


def test_ac3_removes_exactly_the_unsupported_values():
    for model, domains, tests, _ in PROBLEMS:
        result, expected = model.ac3(), closure(domains, tests)
        assert (result.status == "unsolvable") == (not all(expected.values()))
        if result.status != "unsolvable":
            assert result.domains == expected
            assert result.solved == all(len(values) == 1 for values in expected.values())


def test_all_different_keeps_exactly_the_values_of_some_solution():
    rng = random.Random(1)
    for _ in range(300):
        domains = {x: rng.sample(range(6), rng.randint(1, 3)) for x in range(rng.randint(2, 6))}
        expected = closure(domains, [plain(AllDifferent(domains))])
        result = CSP(domains, [AllDifferent(domains)]).ac3()
        assert result.domains == expected if expected[0] else result.status == "unsolvable"


def test_min_conflicts_finds_a_solution_or_proves_nothing():
    for seed, (model, _, _, expected) in enumerate(PROBLEMS):
        result = model.min_conflicts(seed=seed, max_steps=5000 if expected else 50, noise=0.3)
        if expected:
            assert result.values in expected
        else:
            assert result.status == ("stopped" if all(model.domains.values()) else "unsolvable")


@pytest.mark.parametrize("inference", ["none", "mac"])
def test_checks_are_the_calls_that_a_test_would_get(inference):
    calls = []

    def differ(a, b):
        calls.append((a, b))
        return a != b

    domains = {"a": [1, 2, 3], "b": [3, 2], "c": [2, 4, 1, 3], "d": [1, 2, 3]}
    pairs = all_different(domains)
    spied = CSP(domains, [(scope, differ) for scope, _ in pairs]).solutions(inference)
    quick = CSP(domains, pairs).solutions(inference)
    assert list(spied) == list(quick)
    assert spied.stats.checks == quick.stats.checks == len(calls) > 0
