"""Weighted graphs, and the text that describes one.

start: A
goal: C
A -- B: 6        a two-way edge
B -> C: 2.5      a one-way edge
A D 4            an edge list's row; commas, semicolons or tabs may separate its fields
h(A) = 7         an estimate to the goal
h(A, D) = 3      an estimate to another node
"""

from __future__ import annotations

import csv
import os
import re
from dataclasses import dataclass, field
from math import inf

from search.errors import InputError
from search.files import read_text
from search.problems.instance import content_lines, reading

COLUMN_NAMES = {"from", "to", "source", "target", "src", "dst", "node1", "node2"}


@dataclass
class Graph:
    """`edges[a][b]` is a cost, and `estimates[goal][node]` a heuristic value."""

    edges: dict[str, dict[str, float]] = field(default_factory=dict)
    estimates: dict[str, dict[str, float]] = field(default_factory=dict)
    start: str | None = None
    goal: str | None = None

    def add_edge(self, tail: str, head: str, cost: float = 1, *, one_way: bool = False) -> None:
        """Of parallel edges, the cheapest stays."""
        for a, b in [(tail, head)] if one_way else [(tail, head), (head, tail)]:
            neighbours = self.edges.setdefault(a, {})
            neighbours[b] = min(cost, neighbours.get(b, cost))
            self.edges.setdefault(b, {})


def read_graph(path: str | os.PathLike[str], *, directed: bool = False) -> Graph:
    with reading(str(path)):
        return parse_graph(read_text(path), directed=directed)


def parse_graph(text: str, *, directed: bool = False) -> Graph:
    """`directed` makes one-way the rows that have no arrow. An edge with no cost costs 1."""
    graph = Graph()
    estimates: list[tuple[int, str, str | None, float]] = []
    for number, line in content_lines(text):
        try:
            if match := re.fullmatch(r"(start|goal)\s*[:=]\s*(.+)", line, re.IGNORECASE):
                if getattr(graph, match[1].lower()) is not None:
                    raise InputError(f"the {match[1].lower()} is given twice")
                setattr(graph, match[1].lower(), _name(match[2]))
            elif match := re.fullmatch(r"h\s*\(([^,]+)(?:,(.+))?\)\s*[=:](.+)", line):
                goal = match[2] and _name(match[2])
                estimates.append((number, _name(match[1]), goal, _amount(match[3], "an estimate")))
            elif match := re.fullmatch(r"([^:]+?)(<->|-->|--|->|→)([^:]+)(?::(.*))?", line):
                if match[4] is None and re.search(r"\S\s+[-\d.,]+$|--|->", match[3]):
                    raise InputError("an edge with an arrow reads A -> B: 3, with a colon")
                cost = 1 if match[4] is None else _amount(match[4], "a cost")
                one_way = match[2] not in ("--", "<->")
                graph.add_edge(_name(match[1]), _name(match[3]), cost, one_way=one_way)
            else:
                _add_row(graph, line, directed)
        except InputError as error:
            raise InputError(error.cause, line=number) from None
    if not graph.edges:
        raise InputError("there are no edges")
    for number, node, goal, value in estimates:
        if (goal := goal or graph.goal) is None:
            raise InputError(f"h({node}) needs a goal: add a line such as goal: B", line=number)
        for name in {node, goal} - graph.edges.keys():
            raise InputError(f"{name} has an estimate but is on no edge", line=number)
        graph.estimates.setdefault(goal, {})[node] = value
    return graph


def _add_row(graph: Graph, line: str, directed: bool) -> None:
    separator = next((mark for mark in "\t;," if mark in line), " ")
    fields = [
        cell.strip()
        for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    ]
    while not fields[-1] and len(fields) > 1:
        fields.pop()
    if not graph.edges and {cell.lower() for cell in fields[:2]} <= COLUMN_NAMES:
        return
    if len(fields) not in (2, 3) or not all(fields):
        raise InputError(f"expected an edge such as A -- B: 3, not {line!r:.60}")
    cost = _amount(fields[2], "a cost") if fields[2:] else 1
    graph.add_edge(fields[0], fields[1], cost, one_way=directed)


def _name(text: str) -> str:
    return " ".join(text.split()).strip('"')


def _amount(text: str, what: str) -> float:
    text = text.strip()
    # 2,5 is a decimal, but 2,500 could be either that or thousands.
    digits = text.replace(",", ".") if re.fullmatch(r"\d+,\d\d?", text) else text
    try:
        value = int(digits) if digits.isdigit() else float(digits)
    except ValueError:
        value = -1
    if not value >= 0 or (value == inf and what == "a cost"):
        raise InputError(f"{what} must be a number, 0 or more, not {text!r:.40}")
    return value
