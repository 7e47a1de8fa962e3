"""Two things to pass as `trace=`: one prints the lists, the other draws the tree."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import Any, TextIO

from search.drawing import TreeNode, draw_tree
from search.errors import SearchError
from search.node import PARENT, Entry, Node, Step
from search.result import Result


def number_text(value: float) -> str:
    """A cost without the noise of float sums."""
    return f"{value:.10g}" if isinstance(value, float) else str(value)


class TracePrinter:
    """Prints each step with the open and closed lists after it.

    A node reads `state(g)`, or `state(g+h=f)` where there is an estimate. Printing ends after
    `max_steps`, and each list shows at most `width` items.
    """

    def __init__(
        self,
        label: Callable[[Any], str] = str,
        *,
        file: TextIO | None = None,
        max_steps: int = 1000,
        width: int = 50,
    ) -> None:
        self._label, self._file, self._max_steps, self._width = label, file, max_steps, width
        self._steps = 0
        self._bound: float | None = None

    def __call__(self, step: Step) -> bool:
        if self._steps == self._max_steps:
            print(f"The trace ends after {self._steps:,} steps.", file=self._file)
            return False
        self._steps += 1
        if step.bound is not None and step.bound != self._bound:
            self._bound = step.bound
            print(f"Bound {number_text(step.bound)}", file=self._file)
        print(
            f"{self._steps:>3}. {step.event} {self._node(step.node)}",
            f"     open:   {self._list(step.open, self._node)}",
            f"     closed: {self._list(step.closed, self._label)}",
            sep="\n",
            file=self._file,
        )
        return True

    def _node(self, node: Node) -> str:
        return f"{self._label(node.state)}({_scores(node)})"

    def _list(self, items: Sequence[Any], text: Callable[[Any], str]) -> str:
        more = [f"and {len(items) - self._width:,} more"] if len(items) > self._width else []
        return ", ".join([*map(text, items[: self._width]), *more]) or "-"


class TreeRecorder:
    """Collects the first `max_nodes` nodes of the forward search tree, in its last pass."""

    def __init__(
        self,
        label: Callable[[Any], str] = str,
        *,
        action_label: Callable[[Any], str] = str,
        max_nodes: int = 300,
    ) -> None:
        self._label, self._action_label, self._max_nodes = label, action_label, max_nodes
        self._start(None)

    def __call__(self, step: Step) -> bool:
        if step.bound != self._bound:
            self._start(step.bound)
        if step.event == "expand backwards":
            return True
        if len(self._nodes) >= self._max_nodes:
            self._truncated = True
            return False
        drawn = self._place(step.node)
        if step.event in ("cut off", "forget"):
            drawn.style = "pruned"
        elif drawn.style != "plain":
            self._visits += 1
            drawn.style, drawn.lines = "plain", [f"#{self._visits}", *drawn.lines]
        for node in step.open:
            self._place(node)
        return True

    def draw(
        self, path: str | os.PathLike[str], result: Result[Any] | None = None, *, title: str = ""
    ) -> None:
        """Write the tree as SVG, DOT, PNG or PDF, with the path of `result` highlighted."""
        if not self._nodes:
            raise SearchError("there is no tree to draw: no node was searched")
        root = next(iter(self._nodes.values()))
        if result is not None and result.solved:
            drawn = root
            root.style = "highlighted"
            for action, state in zip(result.actions, result.states[1:], strict=True):
                child = self._nodes.get((drawn, state, self._action_label(action)))
                if child is None:
                    break
                drawn, child.style = child, "highlighted"
        if self._bound is not None:
            title += f" (bound {number_text(self._bound)})"
        if self._truncated:
            title += f" (the first {len(self._nodes):,} nodes)"
        draw_tree(root, path, title=title.strip())

    def _start(self, bound: float | None) -> None:
        self._nodes: dict[tuple[TreeNode | None, Any, str], TreeNode] = {}
        # Each ancestor's picture by its id. The entry is kept, so that the id is not reused.
        self._placed: dict[int, tuple[Entry, TreeNode]] = {}
        self._bound, self._visits, self._truncated = bound, 0, False

    def _place(self, node: Node) -> TreeNode:
        unplaced, link = [], node.link
        while link is not None and id(link) not in self._placed:
            unplaced.append(link)
            link = link[PARENT]
        parent = None if link is None else self._placed[id(link)][1]
        for entry in reversed(unplaced):
            parent = self._child(parent, Node(*entry))
            self._placed[id(entry)] = (entry, parent)
        return self._child(parent, node)

    def _child(self, parent: TreeNode | None, node: Node) -> TreeNode:
        edge = self._action_label(node.action) if parent else ""
        place = (parent, node.state, edge)
        if place not in self._nodes:
            lines = [*self._label(node.state).splitlines(), _scores(node)]
            # In a graph the action is the place it leads to, which the node already says.
            self._nodes[place] = TreeNode(lines, "" if edge == lines[0] else edge, style="open")
            if parent:
                parent.children.append(self._nodes[place])
        return self._nodes[place]


def _scores(node: Node) -> str:
    g, h, f = map(number_text, (node.g, node.h, node.f))
    if f == number_text(node.g + node.h):
        return f"{g}+{h}={f}" if node.h else g
    return f"g={g} h={h}" if node.f == node.h else f"g={g} h={h} f={f}"
