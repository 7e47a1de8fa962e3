import random
import re
from dataclasses import replace
from itertools import pairwise

import pytest

import search
from report.bench.planning_tasks import KINDS, balls
from search.planning import Action, Task, parse_pddl, plan_space

DOMAIN = """; Rooms, some of them locked.
(DEFINE (DOMAIN House)
  (:types cellar - room room - place)
  (:constants hall - room)
  (:predicates (at ?p - place) (door ?a ?b - place) (locked ?p - place) (key) (rung))
  (:action go :parameters (?a ?b - place)
    :precondition (and (at ?a) (door ?a ?b) (not (locked ?b)) (not (= ?a ?b)))
    :effect (and (not (at ?a)) (at ?b)))
  (:action take :precondition (at hall) :effect (key))
  (:action ring :parameters () :effect (rung))
  (:action unlock :parameters (?r - (either cellar room))
    :precondition (key) :effect (not (locked ?r))))
"""
PROBLEM = """(define (problem down) (:domain house)
  (:objects yard - place vault - cellar)
  (:init (at yard) (door yard hall) (door yard vault) (door hall yard) (locked vault))
  (:goal (and (at vault) (rung) (not (at yard)))))
"""


def random_task(rng):
    def some(most):
        return rng.sample(range(7), rng.randint(0, most))

    actions = [
        Action(
            str(n),
            requires=some(2),
            forbids=some(1),
            adds=some(2),
            deletes=some(2),
            cost=rng.randrange(4),
        )
        for n in range(12)
    ]
    return Task(some(2), some(4), actions, goal_forbids=some(1))


def test_plans_are_optimal_and_the_heuristics_admissible():
    rng, solved = random.Random(0), 0
    for _ in range(200):
        task = random_task(rng)
        plain = search.Problem(
            task.initial,
            lambda state, task=task: [
                (a.name, state - a.deletes | a.adds, a.cost)
                for a in task.actions
                if a.requires <= state and not a.forbids & state
            ],
            lambda state, task=task: task.goal <= state and not task.goal_forbids & state,
        )
        optimum = search.uniform_cost(plain).cost
        solved += optimum is not None
        assert search.astar(task.problem()).cost == optimum
        assert search.greedy(task.problem("hadd")).solved == (optimum is not None)
        found = search.audit(task.problem(), rival=task.problem("hmax").heuristic)
        assert found.admissible
        assert found.dominates
    assert 50 < solved < 190


def test_types_constants_equality_and_negation():
    plan = search.astar(parse_pddl(DOMAIN, PROBLEM).problem()).actions
    plan.remove("(ring)")
    assert sorted(plan) == [
        "(go hall yard)",
        "(go yard hall)",
        "(go yard vault)",
        "(take)",
        "(unlock vault)",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("(at hall)", "(> (fuel) 1)", "line 9: numeric fluents (>)"),
        ("(at hall)", "(= (fuel) 1)", "line 9: numeric fluents (=)"),
        ("(at hall)", "(not " * 300, "nested over 200 deep"),
        ("(:goal", "(:metric maximize (total-cost)) (:goal", "a metric other than"),
        ("(:init", "(:init (at 5 (key))", "timed initial literals"),
        (":effect (key)", ":effect (increase (total-cost) -1)", "a cost must be a number"),
        (":effect (key)", ":effect (increase (total-cost) (* 2 3))", "numeric fluents (*)"),
        (":effect (key)", ":effects (key)", "line 9: take: expected :parameters"),
        ("(at hall)", "(forall (?p - spot) (at ?p))", "line 9: the type spot is not declared"),
        ("(at hall)", "(and (exists (?p) (at ?p)) (at ?p))", "line 9: ?p is not declared"),
        ("(at hall)", "(when (key) (rung))", "when is for effects"),
        (":effect (key)", ":effect (exists (?p) (at ?p))", "cannot be a disjunction (exists)"),
        (":effect (key)", ":effect (when (rung) (increase (total-cost) 1))", "costs under when"),
        ("(:action ring", "(:derived (key) (rung)) (:action ring", "line 9: key is derived"),
        ("(:action ring", "(:derived (a) (not (a))) (:action ring", "line 10: a is derived from"),
        ("vault - cellar", "vault\n\n- crypt", "line 4: the type crypt is not declared"),
        (":effect (key)", ":effect (increase (fuel) 1)", "numeric fluents (increase)"),
        ("(:action ring", "(:durative-action ring", "temporal actions"),
        ("(at hall)", "(near hall)", "line 9: the predicate near is not declared"),
        ("(at hall)", "(at hall hall)", "at takes 1"),
        ("(at hall)", "(at ?x)", "?x is not declared"),
        ("(at yard) (door", "(at attic) (door", "the problem, line 3: attic is not declared"),
        ("vault - cellar", "vault - crypt", "the type crypt is not declared"),
        ("(:domain house)", "(:domain flat)", "for the domain flat"),
        ("(at yard)))))", "(at yard))))", "never closed"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(old, new, message):
    with pytest.raises(search.InputError, match=re.escape(message)):
        parse_pddl(DOMAIN.replace(old, new), PROBLEM.replace(old, new))


@pytest.mark.parametrize("line_end", ["\r", "\r\n", "\r\r\n"])
def test_lines_are_counted_however_they_end(line_end):
    domain = DOMAIN.replace("(at hall)", "(near hall)").replace("\n", line_end)
    with pytest.raises(search.InputError, match="line 9: the predicate near"):
        parse_pddl(domain, PROBLEM)


def cost_of(domain, problem):
    texts = f"(define (domain d) {domain})", f"(define (problem p) (:domain d) {problem})"
    return search.astar(parse_pddl(*texts).problem()).cost


WASH = "(:action {} :parameters ({}) :precondition (dirty?x) :effect (clean ?x))".format


@pytest.mark.parametrize(
    ("types", "action"),
    [
        ("item - object", WASH("wash", "?x - object")),
        ("object item", WASH("wash", "?x -item")),
        ("dish item - object item - dish", WASH("wash", "?x - dish")),
        ("object - thing item", WASH("wash", "?x - item")),
        ("item", WASH("wash", ") :vars (?x - item")),
        ("item", WASH("assign", "?x - item") + "(:action idle :parameters ())"),
        ("item", WASH("clean", "?x") + "(:action idle :precondition () :effect (and))"),
        ("item", "(:action a :parameters (?x) :precondition (not (assign ?x)) :effect (clean ?x))"),
    ],
)
def test_what_the_competitions_write(types, action):
    domain = f"(:types {types}) (:predicates (dirty ?x) (clean ?x) (assign ?x)) {action}"
    goal = "(:goal (and (clean cup) (= cup cup) (not (= cup item))))"
    assert cost_of(domain, f"(:objects cup item - item) (:init (dirty cup)) {goal}") == 1


@pytest.mark.parametrize(
    ("condition", "cost"),
    [
        ("(or (and (p) (q)) (r))", 2),
        ("(and (or (p) (r)) (or (q) (and (r) (p))))", 3),
        ("(not (or (not (p)) (not (q))))", 3),
        ("(imply (not (p)) (q))", 2),
        ("(not (imply (p) (q)))", 2),
        ("(not (and (p) (q)))", 1),
        ("(or)", None),
    ],
)
def test_disjunctive_preconditions(condition, cost):
    makers = "".join(f"(:action {fact} :effect ({fact}))" for fact in "pqr")
    domain = (
        f"(:predicates (p) (q) (r) (g)) {makers} (:action g :precondition {condition} :effect (g))"
    )
    assert cost_of(domain, "(:init) (:goal (g))") == cost


@pytest.mark.parametrize("level", ["(and (p) (or (q) {}))", "(forall (?x) (exists (?y) {}))"])
def test_the_deepest_formula_that_is_read_is_also_solved(level):
    goal = "(g)"
    for _ in range(98):
        goal = level.format(goal)
    domain = "(:predicates (p) (q) (g)) (:action a :effect (and (p) (g) (not (q))))"
    assert cost_of(domain, f"(:objects o) (:init (q)) (:goal {goal})") == 1


def test_action_costs():
    domain = """(:predicates (at ?x) (rested)) (:functions (total-cost) (toll ?a ?b) - number)
      (:action rest :effect (rested))
      (:action go :parameters (?a ?b) :precondition (at ?a) :effect (and (not (at ?a)) (at ?b)
        (increase (total-cost) (toll ?a ?b)) (increase (total-cost) 1)))"""
    problem = """(:objects a b c d) (:goal (and (at c) (rested)))
      (:init (at a) (= (total-cost) 0) (= (toll a c) 9) (= (toll a b) 2) (= (toll b c) 0.5))"""
    assert cost_of(domain, problem + "(:metric minimize (total-cost))") == 4.5
    assert cost_of(domain, problem) == 2


def is_valid(task, names):
    state, actions = task.initial, {action.name: action for action in task.actions}
    for action in map(actions.get, names):
        if not action.requires <= state or action.forbids & state:
            return False
        state = state - action.deletes | action.adds
    return task.goal <= state and not task.goal_forbids & state


def test_partial_plans_are_optimal_and_valid_in_every_order():
    rng, solved, unordered = random.Random(1), 0, 0
    for _ in range(300):
        task = random_task(rng)
        for action in task.actions:
            action.cost += 1
        optimum = search.uniform_cost(task.problem()).cost
        result = search.astar(plan_space(task), max_nodes=30 if optimum is None else None)
        assert result.cost == optimum
        if result.solved:
            orders = list(result.states[-1].linearisations())
            assert all(is_valid(task, order) for order in orders)
            solved, unordered = solved + 1, unordered + (len(orders) > 1)
    assert solved > 100
    assert unordered > 10


def test_sussmans_anomaly(command):
    (record,) = command("solve", "blocks", "A C / B", "C B A", "--plan-space", "--json").records
    assert record["actions"] == [
        "move C from A to table",
        "move B from table to C",
        "move A from table to B",
    ]
    assert (record["cost"], record["orderings"]) == (3, [[1, 2], [2, 3]])
    assert [1, "A clear", 3] in record["links"]


def test_steps_that_compete_for_a_hand_are_ordered_early():
    steps = []
    for a in "ABCD":
        held, free = f"hold {a}", ["hand", f"clear {a}"]
        for b in ("table", *"ABCD".replace(a, "")):
            lying, gap = [*free, f"{a} on {b}"], [] if b == "table" else [f"clear {b}"]
            raised = [held, *gap]
            steps.append(Action(f"lift {a} {b}", requires=lying, deletes=lying, adds=raised))
            steps.append(Action(f"put {a} {b}", requires=raised, deletes=raised, adds=lying))
    start = ["hand", "clear B", "B on C", "C on A", "A on D", "D on table"]
    task = Task(start, ["D on C", "C on A", "A on B"], steps)
    result = search.astar(plan_space(task), max_nodes=200)
    assert result.cost == search.astar(task.problem()).cost == 10
    assert all(is_valid(task, order) for order in result.states[-1].linearisations())


def test_a_partial_plan_orders_only_what_it_must():
    plan = search.astar(plan_space(parse_pddl(DOMAIN, PROBLEM))).states[-1]
    assert len(list(plan.linearisations())) == 12
    assert search.greedy(plan_space(parse_pddl(DOMAIN, PROBLEM), "hff")).solved


ROADS = """(define (domain d) (:predicates (at ?x) (fuel)) (:functions (total-cost) (far ?a ?b))
  (:action go :parameters (?a ?b) :precondition (and (at ?a) (fuel) (not (= ?a ?b)))
    :effect (and (not (at ?a)) (not (fuel)) (at ?b) (increase (total-cost) (far ?a ?b)))))"""


def roads(folder, lengths, metric="(:metric minimize (total-cost))"):
    (folder / "domain.pddl").write_text(ROADS, encoding="utf-8")
    (folder / "p.pddl").write_text(
        f"(define (problem p) (:domain d) (:objects a b c) (:init (at a) (fuel) {lengths})"
        f" (:goal (at c)) {metric})",
        encoding="utf-8",
    )
    return folder / "p.pddl"


@pytest.mark.parametrize("space", [[], ["--plan-space"]])
@pytest.mark.parametrize("lengths", ["(= (far c a) 2)", "(= (far a b) 1) (= (far b c) 1)"])
def test_an_action_without_a_cost_is_named_when_no_plan_is_found(command, tmp_path, lengths, space):
    (record,) = command("solve", "planning", roads(tmp_path, lengths), "--json", *space).records
    assert record["status"] == "unsolvable"
    assert "(go a c) was left out, as (far a c) has no value" in record["reason"]


def test_costs_ignored_for_want_of_a_metric_get_a_note(command, tmp_path):
    ignored = command("solve", "planning", roads(tmp_path, "(= (far a c) 7)", metric=""))
    assert "cost 1\n" in ignored.out
    assert "costs are ignored" in ignored.err
    counted = command("solve", "planning", roads(tmp_path, "(= (far a c) 7)"))
    assert ("cost 7\n" in counted.out, counted.err) == (True, "")


def test_a_bad_problem_does_not_end_a_batch(command, tmp_path):
    good, bad = roads(tmp_path, "(= (far a c) 7)"), tmp_path / "bad.pddl"
    bad.write_text("(define (problem", encoding="utf-8")
    records = command("solve", "planning", tmp_path / "domain.pddl", bad, good, "--json").records
    assert [record["status"] for record in records] == ["error", "solved"]


@pytest.mark.parametrize("free", ["(go", "(pick", "("])
def test_plan_space_ends_with_free_actions(free):
    task = parse_pddl(*balls(3, random.Random(0)))
    for action in task.actions:
        action.cost = 0 if action.name.startswith(free) else 1
    result = search.astar(plan_space(task), max_nodes=2000)
    assert result.cost == search.astar(task.problem()).cost
    assert is_valid(task, next(result.states[-1].linearisations()))


@pytest.mark.parametrize(
    ("kind", "expanded"), [("blocks", 159), ("parcels", 114), ("lift", 106), ("tour", 359)]
)
def test_greedy_search_with_hff_is_lazy_and_the_same_in_every_run(kind, expanded, replay):
    make, (size, _) = KINDS[kind]
    problem = parse_pddl(*make(size, random.Random(size))).problem("hff")
    assert replay(problem, search.greedy(problem)).stats.expanded == expanded


def test_a_lazy_trace_shows_the_search_that_is_made():
    problem, steps = parse_pddl(*balls(3, random.Random(0))).problem("hff"), []
    traced, plain = search.greedy(problem, trace=steps.append), search.greedy(problem)
    assert (traced.actions, traced.stats.generated) == (plain.actions, plain.stats.generated)
    assert all(step.node.h == problem.heuristic(step.node.state) for step in steps)
    assert all(a.open[0].state == b.node.state for a, b in pairwise(steps))
    assert {"helpful", "novel"} <= {step.note for step in steps}


def test_advice_is_not_taken_for_other_moves(replay):
    problem = parse_pddl(*balls(2, random.Random(0))).problem("hff")
    one_hand = replace(
        problem, successors=lambda state: [m for m in problem.successors(state) if "h0" not in m[0]]
    )
    replay(one_hand, search.greedy(one_hand))
