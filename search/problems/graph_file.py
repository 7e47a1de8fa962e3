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

# The names that a table's first row may give to the tail, the head and the cost.
COLUMN_NAMES = (
    {"from", "source", "src", "node1"},
    {"to", "target", "dst", "node2"},
    {"cost", "weight", "distance", "length"},
)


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
    """`directed` makes one-way the rows that have no arrow. If no edge has a cost, each costs 1."""
    graph = Graph()
    estimates: list[tuple[int, str, str | None, float]] = []
    columns, width = [0, 1, 2], 3
    first_lines: dict[bool, int] = {}  # of an edge with a cost, and of one without

    def add_edge(tail: str, head: str, cost: str | None, number: int, one_way: bool) -> None:
        graph.add_edge(tail, head, _amount(cost, "a cost") if cost else 1, one_way=one_way)
        first_lines.setdefault(bool(cost), number)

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
                one_way = match[2] not in ("--", "<->")
                add_edge(_name(match[1]), _name(match[3]), match[4], number, one_way)
            elif not graph.edges and (named := _header(line)):
                columns, width = named, len(_fields(line))
            else:
                add_edge(*_row(line, columns, width), number, directed)
        except InputError as error:
            raise InputError(error.cause, line=number) from None
    if not graph.edges:
        raise InputError("there are no edges")
    if len(first_lines) == 2:
        cause = f"this edge has no cost, though the one on line {first_lines[True]} has"
        raise InputError(cause, line=first_lines[False])
    for number, node, goal, value in estimates:
        if (goal := goal or graph.goal) is None:
            raise InputError(f"h({node}) needs a goal: add a line such as goal: B", line=number)
        for name in {node, goal} - graph.edges.keys():
            raise InputError(f"{name} has an estimate but is on no edge", line=number)
        graph.estimates.setdefault(goal, {})[node] = value
    return graph


def _header(line: str) -> list[int]:
    """The places of the tail, the head and any cost, if this row names the columns."""
    names = [cell.lower() for cell in _fields(line)]
    places = [[n for n, name in enumerate(names) if name in known] for known in COLUMN_NAMES]
    if not (places[0] and places[1]):
        return []
    ends = [places[0][0], places[1][0]]
    costs = places[2] or [n for n in range(len(names)) if n not in ends]
    if len(costs) > 1:
        raise InputError("exactly one column must be named cost, weight, distance or length")
    return ends + costs


def _row(line: str, columns: list[int], width: int) -> tuple[str, str, str]:
    fields = _fields(line)
    tail, head, cost = [*(fields[n] if n < len(fields) else "" for n in columns), ""][:3]
    if len(fields) > width or not tail or not head:
        raise InputError(f"expected an edge such as A -- B: 3, not {line!r:.60}")
    return tail, head, cost


def _fields(line: str) -> list[str]:
    separator = next((mark for mark in "\t;," if mark in line), " ")
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    fields = [cell.strip() for cell in cells]
    while not fields[-1] and len(fields) > 1:
        fields.pop()
    return fields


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
