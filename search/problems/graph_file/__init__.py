"""Weighted graphs, and the texts that describe one: ours, tables, and those of other programs."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from futoshiki.system.text import unified_lines
from search.core.errors import InputError
from search.core.reading import read_text
from search.problems.graph_file.amounts import Amounts
from search.problems.graph_file.columns import NO_COSTS
from search.problems.graph_file.dot import is_dot, read_dot
from search.problems.graph_file.lines import read_lines
from search.problems.graph_file.listing import Edge, Listing
from search.problems.graph_file.markup import is_markup, read_markup
from search.problems.graph_file.neighbours import (
    NEIGHBOURS_ADVICE,
    is_neighbour_list,
    read_neighbours,
)
from search.problems.instance import case_remarks, reading


@dataclass
class Graph:
    """`edges[a][b]` is a cost, and `estimates[goal][node]` a heuristic value.

    `remarks` tells what was assumed in reading it.
    """

    edges: dict[str, dict[str, float]] = field(default_factory=dict)
    estimates: dict[str, dict[str, float]] = field(default_factory=dict)
    start: str | None = None
    goal: str | None = None
    remarks: list[str] = field(default_factory=list, compare=False, repr=False)

    def add_edge(self, tail: str, head: str, cost: float = 1, *, one_way: bool = False) -> None:
        """Of parallel edges, the cheapest stays."""
        for a, b in [(tail, head)] if one_way else [(tail, head), (head, tail)]:
            neighbours = self.edges.setdefault(a, {})
            neighbours[b] = min(cost, neighbours.get(b, cost))
            self.edges.setdefault(b, {})


def read_graph(
    path: str | os.PathLike[str],
    *,
    directed: bool = False,
    cost_column: str | None = None,
    goal: str | None = None,
) -> Graph:
    text = read_text(path)
    with reading(str(path)):
        return parse_graph(
            text, directed=directed, cost_column=cost_column, name=str(path), goal=goal
        )


def parse_graph(
    text: str,
    *,
    directed: bool = False,
    cost_column: str | None = None,
    name: str = "",
    goal: str | None = None,
) -> Graph:
    """`directed` makes one-way the rows that do not say. If no edge has a cost, each costs 1.

    `cost_column` names the table's column, or the edges' attribute, that holds the costs.
    If it is `NO_COSTS`, each edge costs 1.
    `name` is the file's, whose suffix can tell a list of neighbours from a list of edges.
    `goal` is the goal, and so what `h(A)` estimates the way to, if the text names none.
    """
    text = unified_lines(re.sub("[\0\ufeff\u200b]", "", unicodedata.normalize("NFC", text)))
    listing = _reader(text, name)(text, cost_column)
    if cost_column == NO_COSTS:
        listing.edges = [edge._replace(amount="") for edge in listing.edges]
    _check_costs(listing, text)
    written = [edge.amount for edge in listing.edges] + [h.amount for h in listing.estimates]
    amounts = Amounts(written, has_semicolons=listing.has_semicolons)
    graph = Graph(start=listing.ends.get("start"), goal=listing.ends.get("goal", goal))
    for edge in listing.edges:
        try:
            cost = amounts.read(edge.amount, edge.line) if edge.amount else 1
        except InputError as error:
            raise _fault(error.cause, edge, text) from None
        one_way = directed if edge.one_way is None else edge.one_way
        graph.add_edge(edge.tail, edge.head, cost, one_way=one_way)
    for node in listing.nodes:
        graph.edges.setdefault(node, {})
    _add_estimates(graph, listing, amounts)
    graph.remarks = [*listing.remarks, *case_remarks(graph.edges)]
    return graph


def _reader(text: str, name: str) -> Callable[[str, str | None], Listing]:
    if is_dot(text):
        return read_dot
    if is_markup(text):
        return read_markup
    if re.match(r'\s*[\[{]\s*["\[{]', text):
        raise InputError("JSON cannot be read: write the edges as a table, DOT or GraphML", line=1)
    return read_neighbours if is_neighbour_list(text, name) else read_lines


def _add_estimates(graph: Graph, listing: Listing, amounts: Amounts) -> None:
    for line, node, goal, amount in listing.estimates:
        if (goal := goal or graph.goal) is None:
            raise InputError(f"h({node}) needs a goal: add a line such as goal: B", line=line)
        for name in node, goal:
            if name not in graph.edges:
                raise InputError(f"{name} has an estimate but is on no edge", line=line)
        estimate = amounts.read(amount, line, is_estimate=True)
        if graph.estimates.setdefault(goal, {}).setdefault(node, estimate) != estimate:
            raise InputError(f"h({node}) is given twice, with different values", line=line)


def _check_costs(listing: Listing, text: str) -> None:
    if not listing.edges:
        raise InputError("there are no edges")
    priced = next((edge for edge in listing.edges if edge.amount), None)
    unpriced = next((edge for edge in listing.edges if not edge.amount), None)
    if priced and unpriced:
        other = f"on line {priced.line}" if priced.line else f"from {priced.tail} to {priced.head}"
        cause = f"this edge has no cost, though the one {other} has"
        is_name = any(priced.amount in (edge.tail, edge.head) for edge in listing.edges)
        raise _fault(f"{cause}; {NEIGHBOURS_ADVICE}" if is_name else cause, unpriced, text)


def _fault(cause: str, edge: Edge, text: str) -> InputError:
    """The libraries keep no line numbers, so an edge of theirs is named, and looked for."""
    if edge.line:
        return InputError(cause, line=edge.line)
    ends = (rf"(?<!\w){re.escape(end)}(?!\w)" for end in (edge.tail, edge.head))
    found = re.search(".*".join(ends), text)
    line = found and text.count("\n", 0, found.start()) + 1
    return InputError(f"from {edge.tail} to {edge.head}: {cause}", line=line)
