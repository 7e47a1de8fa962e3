"""The algorithms by name, and the options that the commands pass to them."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import search
from search.errors import SearchError
from search.problem import Problem, zero
from search.problems.instance import Instance
from search.result import Result
from search.run import REPEATS


class Algorithm(NamedTuple):
    function: Callable[..., Result[Any]]
    summary: str
    parameters: tuple[str, ...] = ()


ALGORITHMS = {
    "breadth-first": Algorithm(search.breadth_first, "fewest actions", ("early",)),
    "depth-first": Algorithm(search.depth_first, "any solution, in little memory"),
    "depth-limited": Algorithm(search.depth_limited, "depth-first down to --limit", ("limit",)),
    "iterative-deepening": Algorithm(
        search.iterative_deepening, "fewest actions, in little memory"
    ),
    "uniform-cost": Algorithm(search.uniform_cost, "cheapest, without a heuristic"),
    "greedy": Algorithm(search.greedy, "follows the heuristic alone"),
    "astar": Algorithm(search.astar, "cheapest, with a heuristic", ("reopen", "pathmax")),
    "weighted-astar": Algorithm(
        search.weighted_astar, "within --weight times the cheapest", ("weight", "reopen")
    ),
    "anytime-astar": Algorithm(search.anytime_astar, "ever cheaper solutions", ("weight",)),
    "ida-star": Algorithm(search.ida_star, "cheapest, in little memory"),
    "sma-star": Algorithm(search.sma_star, "cheapest that fits in --memory nodes", ("memory",)),
    "bidirectional": Algorithm(search.bidirectional, "uniform cost from both ends"),
    "perimeter": Algorithm(search.perimeter, "A* to a --radius round the goal", ("radius",)),
    "tabu": Algorithm(search.tabu, "local search", ("tenure", "seed")),
}
ALIASES = {
    "bfs": "breadth-first",
    "dfs": "depth-first",
    "dls": "depth-limited",
    "ids": "iterative-deepening",
    "ucs": "uniform-cost",
    "dijkstra": "uniform-cost",
    "a*": "astar",
    "ida*": "ida-star",
    "sma*": "sma-star",
}
FLAGS = {"early": "--late-goal-test", "reopen": "--no-reopen"}
DEFAULT_MEMORY = 10_000


def add_search_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("any algorithm").add_argument
    add("--repeats", choices=REPEATS, help="which repeated states are pruned")
    add("--max-nodes", type=int, metavar="K", help="stop after K expansions")
    add("--timeout", type=float, metavar="S", help="stop after S seconds")
    add = parser.add_argument_group("particular algorithms").add_argument
    off: dict[str, Any] = {"action": "store_const", "const": False}
    add("--late-goal-test", dest="early", help="breadth-first: test on leaving the queue", **off)
    add("--limit", type=int, metavar="DEPTH", help="depth-limited: the most actions")
    add("--no-reopen", dest="reopen", help="A*: never reopen a closed state", **off)
    add("--pathmax", action="store_const", const=True, help="A*: keep f from falling")
    add("--weight", type=float, help="weighted and anytime A*: of h (default: 2)")
    add("--memory", type=int, metavar="NODES", help=f"SMA* (default: {DEFAULT_MEMORY})")
    add("--radius", type=float, metavar="COST", help="perimeter: how far from the goal")
    add(
        "--tenure",
        type=int,
        metavar="STEPS",
        help="tabu: how long a state stays tabu (default: 100)",
    )
    add("--seed", type=int, help="tabu: for breaking ties (default: 0)")


def refuse_idle_parameters(names: list[str], arguments: Namespace) -> None:
    """An option that none of the chosen algorithms takes is a mistake, not something to ignore."""
    taken = {parameter for name in names for parameter in ALGORITHMS[name].parameters}
    for name, algorithm in ALGORITHMS.items():
        for parameter in algorithm.parameters:
            if getattr(arguments, parameter) is not None and parameter not in taken:
                flag = FLAGS.get(parameter, f"--{parameter}")
                raise SearchError(f"{flag} is for --algorithm {name}, not {' or '.join(names)}")


def options_for(name: str, instance: Instance, arguments: Namespace) -> dict[str, Any]:
    """The keywords for one algorithm's function."""
    wanted = (*ALGORITHMS[name].parameters, "repeats", "max_nodes", "timeout")
    options = {key: value for key in wanted if (value := getattr(arguments, key)) is not None}
    options.setdefault("repeats", instance.repeats)
    if name == "sma-star":
        options.setdefault("memory", DEFAULT_MEMORY)
    if name == "depth-limited" and "limit" not in options:
        raise SearchError("depth-limited search needs --limit")
    return options


def heuristic_named(instance: Instance, name: str) -> Callable[[Any], float]:
    known = {**instance.heuristics, "none": zero}
    if name not in known:
        raise SearchError(f"unknown heuristic {name!r}; choose from {', '.join(known)}")
    return known[name]


def problem_for(instance: Instance, arguments: Namespace) -> Problem[Any]:
    if arguments.heuristic is None:
        return instance.problem
    heuristic = heuristic_named(instance, arguments.heuristic)
    return replace(instance.problem, heuristic=heuristic, distance=None)
