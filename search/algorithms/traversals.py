"""Lazy traversals of a tree given by its root and a function from a node to its children."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def preorder(root: Item, children: Callable[[Item], Iterable[Item]]) -> Iterator[Item]:
    """Each node before its subtrees."""
    stack = [iter([root])]
    while stack:
        for node in stack[-1]:
            yield node
            stack.append(iter(children(node)))
            break
        else:
            stack.pop()


def postorder(root: Item, children: Callable[[Item], Iterable[Item]]) -> Iterator[Item]:
    """Each node after its subtrees."""
    stack = [(root, iter(children(root)))]
    while stack:
        for child in stack[-1][1]:
            stack.append((child, iter(children(child))))
            break
        else:
            yield stack.pop()[0]


def inorder(root: Item, children: Callable[[Item], Iterable[Item | None]]) -> Iterator[Item]:
    """Each node after its first subtree and before the rest. None stands for a missing child."""
    stack: list[tuple[Item | None, bool]] = [(root, False)]
    while stack:
        node, is_due = stack.pop()
        if node is None:
            continue
        if is_due:
            yield node
        else:
            subtrees = [(child, False) for child in children(node)]
            stack += reversed([*subtrees[:1], (node, True), *subtrees[1:]])


def level_order(root: Item, children: Callable[[Item], Iterable[Item]]) -> Iterator[Item]:
    """Level by level, from the left."""
    queue = deque([root])
    while queue:
        node = queue.popleft()
        yield node
        queue.extend(children(node))
