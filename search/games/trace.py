"""Recording the tree that a textbook search walks, and showing it as text or as a picture."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from typing import Any, Generic

from search import drawing
from search.errors import SearchError
from search.games.game import CHANCE, Game, Move, State, outcomes
from search.games.line import Line, Visit
from search.games.trace_node import TraceNode

MOST_NODES = 20_000
SHAPES: dict[str, drawing.Shape] = {"Max": "up", "Min": "down", "Chance": "ellipse"}
KINDS = {0: "Max", 1: "Min", CHANCE: "Chance"}


class Recorder(Generic[State, Move]):
    """Builds the tree from a search's recursive calls, which come in the game's move order.

    `trace` is True for the whole tree, or how many visits, above 1, to keep of a tree of any size.
    """

    def __init__(self, game: Game[State, Move], trace: int = True) -> None:
        self._game = game
        self._path = [TraceNode("Above the root")]
        self._is_explicit = getattr(game, "explicit", False)
        self._name = getattr(game, "name", None) if self._is_explicit else None
        self._size = 0
        self._room = trace if trace > 1 else math.inf

    def wrap(self, visit: Visit) -> Visit:
        def recorded(state: State, depth: float, *window: float) -> Line:
            self._room -= 1
            if self._room < 0:
                return visit(state, depth, *window)
            node, room = self._node(state, window=window), self._room
            self._path[-1].children.append(node)
            self._path.append(node)
            line = visit(state, depth, *window)
            self._path.pop()
            node.value = line.value
            if node.children or self._room != room:
                self._complete(node, is_whole=self._room >= 0)
            else:
                node.kind = "Leaf"
            return line

        return recorded

    def finish(self, variation: Sequence[Move]) -> TraceNode:
        node = root = self._path[0].children[0]
        root.chosen = True
        for move in variation if self._room >= 0 else ():
            if not node.children:  # The quickest win may lie beyond a branch that was pruned.
                break
            node = next(child for child in node.children if child.move == move)
            node.chosen = True
        return root

    def _node(self, state: State, **details: Any) -> TraceNode:
        self._size += 1
        if self._size > MOST_NODES and self._room == math.inf:
            raise SearchError(
                f"the tree has over {MOST_NODES:,} nodes, too many to show: lower the depth"
            )
        utility = self._game.utility(state)
        kind = KINDS[self._game.to_move(state)] if utility is None else "Leaf"
        name = self._name(state) if self._name else None
        return TraceNode(kind, value=utility, name=name, state=state, **details)

    def _complete(self, node: TraceNode, *, is_whole: bool = True) -> None:
        """Label the children that were visited, and add the rest as pruned."""
        game, state = self._game, node.state
        edges: Sequence[tuple[Move, float | None]] = (
            outcomes(game, state)
            if node.kind == "Chance"
            else [(move, None) for move in game.moves(state)]
        )
        for move, _ in edges[len(node.children) :] if is_whole else ():
            node.children.append(pruned := self._node(game.play(state, move), pruned=True))
            if pruned.kind != "Leaf" and self._is_explicit:
                self._complete(pruned)
        for child, (move, probability) in zip(node.children, edges, strict=is_whole):
            child.move, child.probability = move, probability


def format_trace(root: TraceNode) -> str:
    """The tree, a node a line. A star marks the principal variation."""
    lines = []
    stack = [(root, "", "")]
    while stack:
        node, branch, indent = stack.pop()
        parts = [
            f"{edge_text(node)}:" if node is not root else f"{node.name}:" if node.name else "",
            "" if node.kind == "Leaf" else node.kind,
            value_text(node),
            "*" if node.chosen and node is not root else "",
            f" [{', '.join(_window(node))}]" if _window(node) else "",
            "pruned" if node.pruned else "",
        ]
        lines.append(branch + " ".join(filter(None, parts)))
        for child in reversed(node.children):
            corner, below = ("└─ ", "   ") if child is node.children[-1] else ("├─ ", "│  ")
            stack.append((child, indent + corner, indent + below))
    return "\n".join(lines)


def draw_trace(root: TraceNode, path: str | os.PathLike[str], *, title: str = "") -> None:
    """Write the tree as SVG, DOT, PNG or PDF, by the file's suffix."""
    drawn: dict[TraceNode, drawing.TreeNode] = {}
    for node in reversed(list(root.walk())):
        heading = (
            value_text(node) if node.kind == "Leaf" else f"{node.kind} {value_text(node)}".strip()
        )
        drawn[node] = drawing.TreeNode(
            [heading, *_window(node)],
            edge=(node.name or "") if node is root else edge_text(node),
            shape=SHAPES.get(node.kind, "box"),
            style="pruned" if node.pruned else "highlighted" if node.chosen else "plain",
            children=[drawn[child] for child in node.children],
        )
    drawing.draw_tree(drawn[root], path, title=title)


def format_number(value: float) -> str:
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    return str(value) if isinstance(value, int) else f"{float(value) + 0.0:g}"


def edge_text(node: TraceNode) -> str:
    if node.probability is None:
        return str(node.move)
    return f"{node.move} (p={float(node.probability):.3g})"


def value_text(node: TraceNode) -> str:
    if node.value is None:
        return ""
    number = format_number(node.value)
    if node.kind == "Leaf":
        return number
    relation = "="
    # With nothing pruned below it, even a value outside the window is exact.
    if node.window and any(below.pruned for below in node.walk()):
        alpha, beta = node.window
        relation = "≤" if node.value <= alpha else "≥" if node.value >= beta else "="
    return f"{relation} {number}"


def _window(node: TraceNode) -> list[str]:
    if node.kind == "Leaf":
        return []
    return [f"{name}={format_number(end)}" for name, end in zip("αβ", node.window, strict=False)]
