"""Monte-Carlo evaluation: judging a position by playing it out at random."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from math import inf
from random import Random
from time import perf_counter
from typing import Generic

from search.games.game import (
    CHANCE,
    Decision,
    Evaluation,
    Game,
    Move,
    State,
    check_count,
    horizon_evaluation,
    legal_moves,
    outcomes,
    sign,
)
from search.games.limits import OutOfTime, deadline_after

ENDLESS = 2_000
"""A playout that lasts this many plies is a draw."""


def random_move(game: Game[State, Move], state: State, rng: Random) -> Move:
    """Any legal move, or at a chance node an outcome drawn by its probability."""
    if game.to_move(state) != CHANCE:
        return rng.choice(legal_moves(game, state))
    moves, probabilities = zip(*outcomes(game, state), strict=True)
    move: Move = rng.choices(moves, probabilities)[0]
    return move


class Playouts(Generic[State, Move]):
    """Random games, played to the end or else for `depth` plies and then evaluated."""

    def __init__(
        self,
        game: Game[State, Move],
        depth: int | None,
        evaluate: Evaluation[State] | None,
        seed: int | None,
    ) -> None:
        self.rng = Random(seed)
        self.nodes = 0
        self.deadline = inf
        self._game = game
        self._depth = depth
        self._evaluate = horizon_evaluation(game, depth, evaluate)

    def run(self, state: State) -> float:
        """The value for player 0 at the end of one playout."""
        game, plies = self._game, self._depth or ENDLESS
        while True:
            if perf_counter() > self.deadline:
                raise OutOfTime
            if (utility := game.utility(state)) is not None:
                return utility
            if plies == 0:
                return self._evaluate(state) if self._depth else 0
            plies -= 1
            state = game.play(state, random_move(game, state, self.rng))
            self.nodes += 1

    def rounds(
        self, playouts: int | None, timeout: float | None, default: int, each: int = 1
    ) -> Iterator[int]:
        """Count up to `playouts` times `each`, and set the clock once the first is in hand."""
        deadline = deadline_after(timeout)
        if playouts is not None:
            check_count("playouts", playouts)
        elif timeout is None:
            playouts = default
        for number in range(playouts * each) if playouts else count():
            yield number
            self.deadline = deadline


def first_defence(game: Game[State, Move], states: list[State], player: int) -> tuple[int, int]:
    """The place of the first state that one reply cannot make `player`'s worst loss, else 0.

    Random play mostly misses that reply, so a mean hardly shows it. Also gives the replies tried.
    """
    if not hasattr(game, "bounds"):
        return 0, 0
    worst, tried = game.bounds[player], 0
    killer: Move | None = None
    for place, state in enumerate(states):
        if (utility := game.utility(state)) == worst:
            continue
        has_reply = utility is None and game.to_move(state) == 1 - player
        replies = legal_moves(game, state) if has_reply else []
        for reply in [killer, *replies] if killer in replies else replies:
            tried += 1
            if game.utility(game.play(state, reply)) == worst:
                killer = reply
                break
        else:
            return place, tried
    return 0, tried


def playout_evaluation(
    game: Game[State, Move], *, playouts: int = 100, seed: int | None = 0
) -> Evaluation[State]:
    """The evaluation 2p - 1, where p is player 0's share of playouts won, a draw being half."""
    check_count("playouts", playouts)
    games = Playouts(game, None, None, seed)
    return lambda state: sum(sign(games.run(state)) for _ in range(playouts)) / playouts


def monte_carlo(
    game: Game[State, Move],
    state: State,
    depth: int | None = None,
    evaluate: Evaluation[State] | None = None,
    *,
    playouts: int | None = None,
    timeout: float | None = None,
    seed: int | None = 0,
    on_playout: Callable[[Sequence[Move], float], object] | None = None,
) -> Decision[Move]:
    """The move with the best 2p - 1 over `playouts` random games a move (100, or until `timeout`).

    With `depth`, playouts are cut short there and won by whoever `evaluate` favours.
    `on_playout` is called with the first move, as a list, and the result of each game.
    """
    games = Playouts(game, depth, evaluate, seed)
    if (utility := game.utility(state)) is not None:
        return Decision(None, utility, 0, exact=True)
    player = game.to_move(state)
    moves = [] if player == CHANCE else legal_moves(game, state)
    starts = [game.play(state, move) for move in moves] or [state]
    totals, plies, counts = ([0] * len(starts) for _ in range(3))
    with suppress(OutOfTime):
        for number in games.rounds(playouts, timeout, default=100, each=len(starts)):
            index, before = number % len(starts), games.nodes
            result = sign(games.run(starts[index]))
            if on_playout:
                on_playout(moves[index : index + 1], result)
            totals[index] += result
            plies[index] += games.nodes - before
            counts[index] += 1
    nodes, side = games.nodes + len(moves), -1 if player else 1
    ends = [game.utility(start) or 0 for start in starts]
    # A move that the clock left unplayed is even, unless it ends the game.
    means = [t / n if n else sign(end) for t, n, end in zip(totals, counts, ends, strict=True)]
    if not moves:
        return Decision(None, means[0], nodes)

    def rank(index: int) -> tuple[float, ...]:
        """Of equal moves, the one whose games are won soonest or lost latest."""
        mean = side * means[index]
        return mean, side * ends[index], -sign(mean) * plies[index] / (counts[index] or 1)

    ranked = sorted(range(len(moves)), key=rank, reverse=True)
    place, extra_nodes = first_defence(game, [starts[index] for index in ranked], player)
    best = ranked[place]
    return Decision(moves[best], means[best], nodes, (moves[best],), extra_nodes=extra_nodes)
