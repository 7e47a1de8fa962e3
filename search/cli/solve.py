"""`solve`: one algorithm on each instance."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Any

from search.algorithms.enumeration import solutions
from search.cli import output
from search.cli.algorithms import (
    ALGORITHMS,
    add_search_arguments,
    algorithm_name,
    options_for,
    problem_for,
    progress_line,
    refuse_idle_parameters,
)
from search.errors import SearchError
from search.node import Step
from search.problems.instance import Instance
from search.tracing import TracePrinter, TreeRecorder
from search.validation import check_at_least

SUMMARY = "solve a problem"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-a",
        "--algorithm",
        type=algorithm_name,
        choices=ALGORITHMS,
        metavar="A",
        help=f"one of {', '.join(ALGORITHMS)} (default: one that suits the problem)",
    )
    add("--trace", action="store_true", help="print the open and closed lists at each step")
    add("--draw", metavar="FILE", help="picture the tree or the maze: .svg, .png, .pdf or .dot")
    add("--states", action="store_true", help="print every state of the solution")
    add(
        "--all",
        nargs="?",
        type=int,
        const=sys.maxsize,
        metavar="K",
        help="list all solutions, or K",
    )
    add_search_arguments(parser)


def run(instances: list[Instance], arguments: Namespace) -> int:
    if arguments.draw is not None:
        from search.drawing import check_picture_path

        if len(instances) > 1 or arguments.all is not None:
            raise SearchError("--draw pictures one search: give one instance, without --all")
        check_picture_path(arguments.draw, tree=instances[0].picture is None)
    code = 0
    for instance in instances:
        name = arguments.algorithm or instance.algorithm
        refuse_idle_parameters([name], arguments)
        options = options_for(name, instance, arguments)
        if len(instances) > 1 and not arguments.json:
            print(f"== {instance.name}")
        if arguments.trace:
            file = sys.stderr if arguments.json else sys.stdout
            options["trace"] = TracePrinter(instance.label, file=file)
        solve = _solve_once if arguments.all is None else _solve_all
        code = max(code, output.EXIT_CODES[solve(instance, name, options, arguments)])
    return code


def _solve_once(
    instance: Instance, name: str, options: dict[str, Any], arguments: Namespace
) -> str:
    problem = problem_for(instance, arguments)
    tree = TreeRecorder(instance.show, action_label=instance.show_action)
    expanded: set[Any] = set()
    if arguments.draw and instance.picture:
        # Cheaper than a trace, which copies the open list at every step.
        problem = replace(
            problem,
            successors=_noting(problem.successors, expanded),
            predecessors=problem.predecessors and _noting(problem.predecessors, expanded),
        )
    elif arguments.draw:
        options["trace"] = _both(tree, options["trace"]) if arguments.trace else tree
    with progress_line(name) as progress:
        result = ALGORITHMS[name].function(problem, progress=progress, **options)
    if arguments.json:
        output.print_json(instance, algorithm=name, **output.result_fields(instance, result))
    else:
        if result.solved:
            print(output.solution_text(instance, result, every_state=arguments.states))
        print(
            output.verdict_text(result, name), output.stats_text(result.stats), sep="\n", flush=True
        )
    if arguments.draw and instance.picture:
        from search.drawing import save_svg

        save_svg(instance.picture(result, expanded), arguments.draw)
    elif arguments.draw and not result.stats.expanded and not result.solved:
        print("nothing was searched, so nothing is drawn", file=sys.stderr)
    elif arguments.draw:
        tree.draw(arguments.draw, result, title=name)
    return result.status


def _solve_all(instance: Instance, name: str, options: dict[str, Any], arguments: Namespace) -> str:
    check_at_least("--all", arguments.all, 1)
    count = 0
    with progress_line(name) as progress:
        found = solutions(problem_for(instance, arguments), name, progress=progress, **options)
        for count, result in enumerate(islice(found, arguments.all), 1):
            if arguments.json:
                output.print_json(
                    instance, algorithm=name, **output.result_fields(instance, result)
                )
                continue
            text = output.solution_text(instance, result, every_state=arguments.states)
            print(f"Solution {count}:", text, sep="\n" if "\n" in text else " ")
    finished = found.exhaustive or count == arguments.all
    status = "stopped" if not finished else "solved" if count else "unsolvable"
    if arguments.json:
        summary = {"status": status, "count": count, "exhaustive": found.exhaustive}
        output.print_json(instance, algorithm=name, **summary, **output.stats_fields(found.stats))
    else:
        ending = "and no more" if found.exhaustive else "and there may be more"
        why = f": {found.reason}" if found.reason else ""
        print(f"{output.counted(count, 'solution')}, {ending}{why}")
        print(output.stats_text(found.stats))
    return status


def _noting(moves: Callable[[Any], Any], states: set[Any]) -> Callable[[Any], Any]:
    def noted(state: Any) -> Any:
        states.add(state)
        return moves(state)

    return noted


def _both(*traces: Callable[[Step], bool]) -> Callable[[Step], bool]:
    listening = list(traces)

    def trace(step: Step) -> bool:
        listening[:] = [listener for listener in listening if listener(step)]
        return bool(listening)

    return trace
