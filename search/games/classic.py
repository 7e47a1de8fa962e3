"""Minimax and alpha-beta, as in the textbook. Moves are tried in the game's own order."""

from __future__ import annotations

from collections.abc import Callable
from math import inf, isinf

from search.games.game import CHANCE, Decision, Evaluation, Game, Move, State, sign
from search.games.line import Line, Visit
from search.games.walk import Walk, run_walks


def minimax(
    game: Game[State, Move],
    state: State,
    depth: int | None = None,
    evaluate: Evaluation[State] | None = None,
    *,
    timeout: float | None = None,
    trace: bool = False,
) -> Decision[Move]:
    """Search every line to the end of the game, or to `depth` plies and then `evaluate`.

    With `timeout`, it deepens a ply at a time and returns the deepest search that finished.
    """
    return run_walks(_minimax, game, state, depth, evaluate, timeout, trace)


def _minimax(walk: Walk[State, Move], root: State) -> Line:
    @walk.traced
    def visit(state: State, depth: float) -> Line:
        if leaf := walk.leaf(state, depth):
            return leaf
        choose = max if walk.is_max(state) else min
        lines = [visit(child, depth - 1).after(move) for move, child in walk.children(state)]
        return choose(lines, key=Line.rank)

    return visit(root, walk.plies)


def alpha_beta(
    game: Game[State, Move],
    state: State,
    depth: int | None = None,
    evaluate: Evaluation[State] | None = None,
    *,
    timeout: float | None = None,
    trace: bool = False,
) -> Decision[Move]:
    """Minimax's value and move, without the branches that cannot change them.

    The options are minimax's. `nodes` and the trace are the textbook's. `extra_nodes` counts the
    second look that finds the quickest of several wins, or the longest defence.
    """
    return run_walks(_alpha_beta, game, state, depth, evaluate, timeout, trace)


def _alpha_beta(walk: Walk[State, Move], root: State) -> Line:
    @walk.traced
    def visit(state: State, depth: float, alpha: float, beta: float) -> Line:
        return walk.leaf(state, depth) or best_line(walk, visit, state, depth, alpha, beta)

    return best_timed(walk, root, visit(root, walk.plies, -inf, inf), _alpha_beta)


def best_line(
    walk: Walk[State, Move], visit: Visit, state: State, depth: float, alpha: float, beta: float
) -> Line:
    """Alpha-beta at a player's node. A value at or outside α and β is only a bound."""
    is_max = walk.is_max(state)
    best = None
    for move, child in walk.children(state):
        line = visit(child, depth - 1, alpha, beta)
        if best is None or (line.value > best.value if is_max else line.value < best.value):
            best = line.after(move)
        if is_max:
            alpha = max(alpha, best.value)
        else:
            beta = min(beta, best.value)
        if alpha >= beta:
            break
    assert best is not None
    return best


def best_timed(
    walk: Walk[State, Move],
    root: State,
    found: Line,
    search: Callable[[Walk[State, Move], State], Line],
) -> Line:
    """Of the lines with the value `found`, the quickest to win or the slowest to lose.

    Pruning hides which that is, since it stops at an equal value. So alpha-beta runs again on
    distances: an end of this value is worth the plies to spare, and other values are infinite.
    `search` values the chance nodes.
    """
    if not found.moves or not walk.has_rivals(value := found.value):
        return found
    again, winner = walk.aside(walk.plies), sign(value)
    is_greatest = value in getattr(walk.game, "bounds", ())

    def visit(state: State, depth: int, alpha: float, beta: float) -> Line:
        end = again.leaf(state, depth)
        if end is None and is_greatest and depth <= (alpha if winner > 0 else -beta):
            return Line(winner * depth)  # Even a win at the next ply would be too late.
        if end is None and walk.game.to_move(state) != CHANCE:
            return best_line(again, visit, state, depth, alpha, beta)
        end = end or search(walk.aside(depth), state)
        if end.value != value:
            return Line(inf if end.value > value else -inf)
        return Line(winner * (depth + 1) if end.plies == 0 else 0)

    if isinf((timed := visit(root, walk.plies, -inf, inf)).value):
        return found  # An evaluation that plays at random need not give the same value twice.
    return Line(value, timed.moves)
