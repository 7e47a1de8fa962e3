"""The bookkeeping of the textbook searches, kept here so that they read like their pseudocode."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from time import perf_counter
from typing import Generic

from search.errors import SearchError
from search.games.game import (
    CHANCE,
    Decision,
    Evaluation,
    Game,
    Move,
    State,
    horizon_evaluation,
    legal_moves,
)
from search.games.limits import OutOfTime, deadline_after, room_to_search
from search.games.line import Line, Visit
from search.games.trace import Recorder


class Walk(Generic[State, Move]):
    """One pass over a game tree: where it stops, how many nodes it visits, and its trace."""

    def __init__(
        self,
        game: Game[State, Move],
        depth: int | None,
        evaluate: Evaluation[State] | None,
        trace: bool,
        deadline: float = math.inf,
    ) -> None:
        self._game = game
        self._depth = depth
        self._evaluate = horizon_evaluation(game, depth, evaluate)
        self._recorder = Recorder(game) if trace else None
        self._deadline = deadline
        self._exact = True
        self.nodes = -1  # The root is not counted.

    def leaf(self, state: State, depth: float) -> Line | None:
        """Count a node, and value it if the game or the search ends there."""
        self.nodes += 1
        if perf_counter() > self._deadline:
            raise OutOfTime
        if (utility := self._game.utility(state)) is not None:
            return Line(utility, (), 0)
        if depth == 0:
            self._exact = False
            return Line(self._evaluate(state))
        return None

    def is_max(self, state: State) -> bool:
        player = self._game.to_move(state)
        if player == CHANCE:
            raise SearchError("this game has chance nodes: use expectiminimax")
        return player == 0

    def children(self, state: State) -> Iterator[tuple[Move, State]]:
        for move in legal_moves(self._game, state):
            yield move, self._game.play(state, move)

    def traced(self, visit: Visit) -> Visit:
        return self._recorder.wrap(visit) if self._recorder else visit

    def decide(self, visit: Visit, state: State, *window: float) -> Decision[Move]:
        with room_to_search():
            line = visit(state, self._depth or math.inf, *window)
        value, moves = line.value, line.moves
        move = moves[0] if moves else None
        tree = self._recorder.finish(moves) if self._recorder else None
        return Decision(move, value, self.nodes, moves, self._depth, self._exact, tree)


def run_walks(
    search: Callable[[Walk[State, Move]], Decision[Move]],
    game: Game[State, Move],
    depth: int | None,
    evaluate: Evaluation[State] | None,
    timeout: float | None,
    trace: bool,
) -> Decision[Move]:
    """Search once or, on the clock, a ply deeper each time, keeping the last that finished."""
    if timeout is None:
        return search(Walk(game, depth, evaluate, trace))

    deadline = deadline_after(timeout)
    evaluate = horizon_evaluation(game, depth, evaluate)
    decision = search(Walk(game, 1, evaluate, trace))
    nodes, plies = decision.nodes, 1
    while not decision.exact and plies != depth:
        plies += 1
        walk = Walk(game, plies, evaluate, trace, deadline)
        try:
            decision = search(walk)
        except OutOfTime:
            break
        finally:
            nodes += walk.nodes
    return replace(decision, nodes=nodes)
