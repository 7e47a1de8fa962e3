"""Minimax and alpha-beta, as in the textbook. Moves are tried in the game's own order."""

from __future__ import annotations

from functools import partial
from math import inf

from search.games.game import Decision, Evaluation, Game, Move, State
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
    return run_walks(partial(_minimax, state), game, depth, evaluate, timeout, trace)


def _minimax(root: State, walk: Walk[State, Move]) -> Decision[Move]:
    @walk.traced
    def visit(state: State, depth: float) -> Line:
        if leaf := walk.leaf(state, depth):
            return leaf
        choose = max if walk.is_max(state) else min
        lines = [visit(child, depth - 1).after(move) for move, child in walk.children(state)]
        return choose(lines, key=Line.rank)

    return walk.decide(visit, root)


def alpha_beta(
    game: Game[State, Move],
    state: State,
    depth: int | None = None,
    evaluate: Evaluation[State] | None = None,
    *,
    timeout: float | None = None,
    trace: bool = False,
) -> Decision[Move]:
    """Minimax's value, without the branches that cannot change it. The options are minimax's."""
    return run_walks(partial(_alpha_beta, state), game, depth, evaluate, timeout, trace)


def _alpha_beta(root: State, walk: Walk[State, Move]) -> Decision[Move]:
    @walk.traced
    def visit(state: State, depth: float, alpha: float, beta: float) -> Line:
        return walk.leaf(state, depth) or best_line(walk, visit, state, depth, alpha, beta)

    return walk.decide(visit, root, -inf, inf)


def best_line(
    walk: Walk[State, Move], visit: Visit, state: State, depth: float, alpha: float, beta: float
) -> Line:
    """Alpha-beta at a player's node. A value at or outside α and β is only a bound."""
    is_max = walk.is_max(state)
    best = None
    for move, child in walk.children(state):
        line = visit(child, depth - 1, alpha, beta)
        if best is None or _improves(line, best, 1 if is_max else -1):
            best = line.after(move)
        if is_max:
            alpha = max(alpha, best.value)
        else:
            beta = min(beta, best.value)
        if alpha >= beta:
            break
    assert best is not None
    return best


def _improves(line: Line, best: Line, side: int) -> bool:
    """Whether a child's line should replace the best so far, for Max (1) or Min (-1)."""
    if line.value != best.value:
        return side * line.value > side * best.value
    # An equal value may be a mere bound, so it is trusted only as a win on the spot.
    return side * line.value > 0 and line.plies == 0 and best.plies > 1
