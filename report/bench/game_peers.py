"""easyAI and OpenSpiel's Python alpha-beta, driving our rules through the thinnest adapters."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Search = Callable[[Any, Any, int], float]
"""Takes a game, a state and a depth, and returns the value for player 0."""


class EasyAIGame:
    """With `unmake_move`, so that easyAI need not copy the game at each node."""

    def __init__(self, game: Any, state: Any) -> None:
        self.game = game
        self.states = [state]

    def possible_moves(self) -> Any:
        return self.game.moves(self.states[-1])

    def make_move(self, move: object) -> None:
        self.states.append(self.game.play(self.states[-1], move))

    def unmake_move(self, move: object) -> None:
        self.states.pop()

    def switch_player(self) -> None:
        """The state already says whose turn it is."""

    def is_over(self) -> bool:
        return self.game.utility(self.states[-1]) is not None

    def ttentry(self) -> Any:
        return self.states[-1]

    def scoring(self) -> Any:
        state = self.states[-1]
        value = self.game.utility(state)
        if value is None:
            value = self.game.evaluate(state)
        return -value if self.game.to_move(state) else value


class SpielState:
    __slots__ = ("game", "state")

    def __init__(self, game: Any, state: Any) -> None:
        self.game = game
        self.state = state

    def clone(self) -> SpielState:
        return SpielState(self.game, self.state)

    def current_player(self) -> Any:
        return self.game.to_move(self.state)

    def legal_actions(self) -> Any:
        return self.game.moves(self.state)

    def apply_action(self, move: object) -> None:
        self.state = self.game.play(self.state, move)

    def is_terminal(self) -> bool:
        return self.game.utility(self.state) is not None

    def player_return(self, player: int) -> Any:
        return self.game.utility(self.state)


def easyai() -> Search:
    from easyAI import Negamax, TranspositionTable

    def search(game: Any, state: Any, depth: int) -> float:
        negamax = Negamax(depth, EasyAIGame.scoring, tt=TranspositionTable())
        negamax(EasyAIGame(game, state))
        value = max(-1.0, min(1.0, float(negamax.alpha)))  # It adds a bonus to early wins.
        return -value if game.to_move(state) else value

    return search


def open_spiel() -> Search:
    import pyspiel
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    kind = pyspiel.load_game("connect_four")  # Asked only what type of game it is.

    def search(game: Any, state: Any, depth: int) -> float:
        value, _ = alpha_beta_search(
            kind,
            SpielState(game, state),
            value_function=lambda leaf: game.evaluate(leaf.state),
            maximum_depth=depth,
            maximizing_player_id=0,
        )
        return float(value)

    return search


PEERS = {"easyAI with its table": easyai, "OpenSpiel's Python alpha-beta": open_spiel}
