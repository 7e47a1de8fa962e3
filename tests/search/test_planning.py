import random
import re
import sys
from importlib.util import find_spec

import pytest

import search
from search.planning import Action, Task, parse_pddl

needs_parser = pytest.mark.skipif(not find_spec("pddl"), reason="the pddl extra is not installed")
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


@needs_parser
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


@needs_parser
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("(at hall)", "(or (at hall) (key))", "line 9: disjunctive conditions (or)"),
        ("(at hall)", "(not (and (at hall) (key)))", "line 9: disjunctive conditions"),
        ("(at hall)", "(forall (?p - place) (at ?p))", "quantifiers (forall)"),
        (":effect (key)", ":effect (when (rung) (key))", "conditional effects (when)"),
        (":effect (key)", ":effect (increase (total-cost) 1)", "action costs (increase)"),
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
    assert getattr(sys, "tracebacklimit", None) is None


def test_without_the_parser_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pddl.parser.domain", None)
    with pytest.raises(search.SearchError, match=r"pip install \"\.\[pddl\]\""):
        parse_pddl(DOMAIN, PROBLEM)
