"""Limits cover all the work. The work here never ends, so no outcome depends on the clock."""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from itertools import count
from threading import Thread

import pytest
from helpers import ROOT
from systems import WINDOWS, windows_lacks

import search
from futoshiki.system.limits import LimitReached, Limits
from search.problems import linear

ENDLESS = search.Problem(
    0,
    lambda n: (("on", m, 1) for m in (count(2) if n else [1])),
    lambda n: False,
    goals=[-1],
    predecessors=lambda n: (("on", -m, 1) for m in count(2)),
)
OBJECTS = [f"o{number}" for number in range(60)]
WIDE_DOMAIN = """(define (domain d) (:predicates (p ?a) (q ?a ?b ?c ?d ?e ?f))
  (:action x :parameters (?a ?b ?c ?d ?e ?f) :precondition (p ?a) :effect (q ?a ?b ?c ?d ?e ?f)))"""
WIDE_RULE = "p(A), p(B), p(C), p(D), p(E), p(F) -> q(A,B,C,D,E,F); ? q(o1,o1,o1,o1,o1,o2)"


@pytest.fixture
def clock(monkeypatch):
    """A clock that gains a millisecond each time it is read."""
    ticks = count()
    monkeypatch.setattr("search.core.run.perf_counter", lambda: next(ticks) / 1000)


@pytest.mark.parametrize(
    "name",
    ["breadth_first", "astar", "bidirectional", "perimeter", "tabu", "hill_climbing", "genetic"],
)
def test_a_timeout_holds_within_an_endless_expansion(name, clock):
    result = getattr(search, name)(
        replace(ENDLESS, heuristic=lambda n: 1 / (1 + abs(n))), timeout=1
    )
    assert (result.status, result.reason) == ("stopped", "the limit of 1 s was reached")
    assert result.stats.expanded <= 2


def test_a_timeout_holds_among_the_estimates_of_one_expansion(clock):
    asked = []
    wide = search.Problem(
        0, lambda n: [(m, m, 1) for m in range(5000)], bool, lambda n: asked.append(n) or 1
    )
    assert search.astar(wide, timeout=1).status == "stopped"
    assert len(asked) < 1000


def test_time_between_solutions_is_not_counted(clock):
    found = search.solutions(linear.problem([2, 1, 3], lambda row: True), timeout=1)
    next(found)
    for _ in range(2000):
        search.core.run.perf_counter()
    assert next(found).solved


def test_grounding_is_stopped_and_the_next_task_goes_on(command, tmp_path):
    (tmp_path / "d").write_text(WIDE_DOMAIN)
    for name, objects in ("wide", OBJECTS), ("narrow", ["o1"]):
        text = f"(:objects {' '.join(objects)}) (:init (p o1)) (:goal (p o1))"
        (tmp_path / name).write_text(f"(define (problem t) (:domain d) {text})")
    done = command(
        "solve",
        "planning",
        *(tmp_path / n for n in ("d", "wide", "narrow")),
        "--timeout",
        0.05,
        "--json",
    )
    assert (done.code, len(done.records)) == (3, 2)
    assert done.records[0]["reason"] == "the limit of 0.05 s was reached"


@pytest.mark.parametrize("verb", ["solve", "compare", "audit"])
def test_rule_matching_is_stopped(verb, command):
    theory = "".join(f"p({name}); " for name in OBJECTS) + WIDE_RULE
    done = command(verb, "theorem", theory, "--timeout", 0.05, "--json")
    assert (done.code, done.records[0]["status"]) == (3, "stopped")


def test_the_command_keeps_its_limit_in_another_thread(command):
    done = []
    words = ["solve", "diophantine", "x = 1000000000", "-a", "dfs", "--timeout", 0.02]
    (thread := Thread(target=lambda: done.append(command(*words)))).start()
    thread.join()
    assert done[0].code == 3


@pytest.mark.parametrize(
    ("options", "megabytes"),
    [(["--max-memory", "60"], "60"), pytest.param([], "100", marks=windows_lacks("rlimits"))],
    ids=["given", "half"],
)
def test_memory_is_limited(options, megabytes):
    def confine():
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (200_000_000, 200_000_000))

    # A process starts with its parent's peak of memory, so a small parent stands between.
    words = [] if WINDOWS else ["sh", "-c", '"$@"; exit $?', "sh"]
    words += [sys.executable, "-m", "search", "solve", "queens"]
    words += ["1000", "--repair", "-a", "astar", "--json", *options]
    done = subprocess.run(
        words,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=None if WINDOWS else confine,
        cwd=ROOT,
    )
    assert (done.returncode, done.stderr) == (3, "")
    assert f"memory limit of {megabytes} MB" in json.loads(done.stdout)["reason"]


def test_a_limit_holds_though_its_first_signal_is_dropped():
    def work():
        while True:
            pass

    with pytest.raises(LimitReached), Limits(seconds=0):
        with suppress(LimitReached):  # As in a finalizer.
            work()
        work()
