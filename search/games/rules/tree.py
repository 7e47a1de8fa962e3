"""Game trees written out as nested lists, as in an exercise."""

from __future__ import annotations

import ast
import math
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from search.errors import SearchError
from search.games.game import CHANCE, check_probabilities
from search.games.rules.base import Playable

PLAYERS = {"max": 0, "min": 1, "chance": CHANCE}
EXAMPLE = "[[5,7,9],[3,8,6]] or {chance: [[1/2, 4], [1/2, [2,7]]]}"


@dataclass(frozen=True, eq=False)
class Node:
    """A leaf has a value; any other node has children, and a chance node their probabilities."""

    player: int
    value: float | None = None
    children: tuple[Node, ...] = ()
    probabilities: tuple[float, ...] = ()

    def __repr__(self) -> str:
        if self.value is not None:
            return f"{float(self.value):g}"
        if self.player != CHANCE:
            return repr(list(self.children))
        pairs = zip(self.probabilities, self.children, strict=True)
        return f"{{chance: [{', '.join(f'[{float(p):.3g}, {child}]' for p, child in pairs)}]}}"


class Tree(Playable[Node, int]):
    """A number is a leaf, and a list is a choice: Max's at the root, then Min's, and so on.

    `{"max": [...]}` and `{"min": [...]}` say whose choice it is. `{"chance": [[p, subtree], ...]}`
    is a chance node, across which the players still alternate. Branches are numbered from 1.
    """

    players = ("Max", "Min")
    move_help = "the number of a branch, from 1 on the left"
    opening = 0
    explicit = True
    """The whole tree exists already, so a trace shows what lies below a pruned branch."""

    def __init__(self, nested: object = 0) -> None:
        self.initial = self.parse(nested) if isinstance(nested, str) else _build(nested, 0, ())

    def to_move(self, state: Node) -> int:
        return state.player

    def moves(self, state: Node) -> range:
        return range(1, len(state.children) + 1)

    def chances(self, state: Node) -> list[tuple[int, float]]:
        return list(enumerate(state.probabilities, 1))

    def is_near_end(self, state: Node) -> bool:
        return True

    def has_chance(self, state: Node) -> bool:
        return state.player == CHANCE or any(map(self.has_chance, state.children))

    def play(self, state: Node, branch: int) -> Node:
        return state.children[branch - 1]

    def utility(self, state: Node) -> float | None:
        return state.value

    def parse(self, text: str) -> Node:
        """The nested lists as JSON or Python; quotes are optional, and 1/3 is a number."""
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                expression = ast.parse(text.strip().replace("−", "-"), mode="eval").body
            return _build(_literal(expression), 0, ())
        except SyntaxError as error:
            raise SearchError(f"cannot read the tree ({error.msg}): write {EXAMPLE}") from None
        except (RecursionError, MemoryError, OverflowError):
            raise SearchError("the tree is nested too deeply, or has too large a number") from None

    def show(self, state: Node) -> str:
        if state.value is not None or state.player == CHANCE:
            return f" {state}"
        return "\n".join(f" {branch}: {child}" for branch, child in enumerate(state.children, 1))


def _literal(node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(value=value):
            return value
        case ast.Name(id=name):
            return name
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return [_literal(item) for item in items]
        case ast.Dict(keys=[key], values=[value]):
            return {str(_literal(key)): _literal(value)}
        case ast.UnaryOp(op=ast.USub() | ast.UAdd()) if _is_number(size := _literal(node.operand)):
            return -size if isinstance(node.op, ast.USub) else size
        case ast.BinOp(op=ast.Div()):
            above, below = _literal(node.left), _literal(node.right)
            if _is_number(above) and _is_number(below) and below:
                return above / below
    raise SearchError(f"cannot read {ast.unparse(node) if node else '**'}: write {EXAMPLE}")


def _build(nested: Any, turn: int, path: tuple[int, ...]) -> Node:
    """`turn` is whose choice a plain list is, and `path` the branches that lead here."""
    if _is_number(nested):
        return Node(turn, value=nested)
    place = f"at branch {'.'.join(map(str, path))}" if path else "at the root"
    player, branches = turn, nested
    if isinstance(nested, Mapping):
        kinds = [str(kind).lower() for kind in nested]
        if len(kinds) != 1 or kinds[0] not in PLAYERS:
            raise SearchError(f"{place}: expected max, min or chance, not {', '.join(kinds)}")
        player, (branches,) = PLAYERS[kinds[0]], nested.values()
    if not isinstance(branches, list | tuple) or not branches:
        raise SearchError(f"{place}: expected a number or a list of branches, not {branches!r}")
    probabilities: tuple[float, ...] = ()
    if player == CHANCE:
        if not all(
            isinstance(b, list | tuple) and len(b) == 2 and _is_number(b[0]) for b in branches
        ):
            raise SearchError(f"{place}: each branch of a chance node is [probability, subtree]")
        probabilities, branches = zip(*branches, strict=True)
        try:
            check_probabilities(probabilities)
        except SearchError as error:
            raise SearchError(f"{place}: {error}") from None
    following = turn if player == CHANCE else 1 - player
    children = [_build(branch, following, (*path, i)) for i, branch in enumerate(branches, 1)]
    return Node(player, None, tuple(children), probabilities)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)
