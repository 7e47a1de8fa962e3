"""Solving a small game backwards from its ends, which needs no depth limit however it loops."""

from __future__ import annotations

import heapq
from time import perf_counter
from typing import Generic

from search.games.game import CHANCE, Decision, Game, Move, State, legal_moves
from search.games.limits import OutOfTime

MOST_STATES = 1_000_000


class Intractable(Exception):
    """The game cannot be solved backwards; the text says why."""


def solve_backwards(game: Game[State, Move], root: State, deadline: float) -> Decision[Move]:
    """Perfect play from an unfinished `root`, where playing on for ever is worth 0."""
    graph = _Graph(game, root, deadline)
    wins = graph.forced_wins(0) | graph.forced_wins(1)
    if 0 not in wins:
        move = next(move for move, child in graph.children[0] if child not in wins)
        return Decision(move, 0, graph.edges, (move,), exact=True)
    variation, node = [], 0
    while (following := wins[node]) is not None:
        variation.append(next(move for move, child in graph.children[node] if child == following))
        node = following
    return Decision(variation[0], graph.utilities[node], graph.edges, tuple(variation), exact=True)


class _Graph(Generic[State, Move]):
    """Every state that can be reached, numbered from the root, 0."""

    def __init__(self, game: Game[State, Move], root: State, deadline: float) -> None:
        self.children: dict[int, list[tuple[Move, int]]] = {}
        self.utilities: dict[int, float] = {}
        self.edges = 0
        self._players: dict[int, int] = {}
        self._parents: list[list[int]] = [[]]
        self._deadline = deadline
        states, numbers = [root], {root: 0}
        for node, state in enumerate(states):
            self._watch_clock()
            if (utility := game.utility(state)) is not None:
                self.utilities[node] = utility
                continue
            self._players[node], self.children[node] = game.to_move(state), []
            if self._players[node] == CHANCE:
                raise Intractable("a game of chance that goes on so long cannot be solved")
            for move in legal_moves(game, state):
                after = game.play(state, move)
                child = numbers.setdefault(after, len(states))
                if child == len(states):
                    states.append(after)
                    self._parents.append([])
                self.children[node].append((move, child))
                self._parents[child].append(node)
                self.edges += 1
            if len(states) > MOST_STATES:
                raise Intractable(f"the game has over {MOST_STATES:,} positions, too many to solve")

    def forced_wins(self, winner: int) -> dict[int, int | None]:
        """The nodes that `winner` wins, each with the node that perfect play goes to next.

        Nodes are settled from the winner's best, the biggest and soonest win, downwards. So the
        winner takes a node's first settled child, and the loser holds out for its last.
        """
        side = -1 if winner else 1
        queue = [
            (-side * value, 0, end) for end, value in self.utilities.items() if side * value > 0
        ]
        heapq.heapify(queue)
        wins: dict[int, int | None] = {end: None for _, _, end in queue}
        escapes = {node: len(children) for node, children in self.children.items()}
        while queue:
            self._watch_clock()
            rank, plies, node = heapq.heappop(queue)
            for parent in self._parents[node]:
                escapes[parent] -= 1
                if parent not in wins and (self._players[parent] == winner or not escapes[parent]):
                    wins[parent] = node
                    heapq.heappush(queue, (rank, plies + 1, parent))
        return wins

    def _watch_clock(self) -> None:
        if perf_counter() > self._deadline:
            raise OutOfTime
