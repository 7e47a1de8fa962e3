"""Pig, a dice game."""

from __future__ import annotations

from typing import NamedTuple

from search.errors import SearchError
from search.games.evaluation import WeightedSum
from search.games.game import CHANCE
from search.games.rules.base import Playable, whole_numbers

ROLL, HOLD = "roll", "hold"
FACES = [(face, 1 / 6) for face in range(1, 7)]


class Turn(NamedTuple):
    """The banked points of both players, whose turn it is, and the points at stake in it."""

    first: int = 0
    second: int = 0
    player: int = 0
    stake: int = 0
    rolling: bool = False


class Pig(Playable[Turn, str | int]):
    """Roll a die to add to your stake, or hold to bank it. A 1 loses the stake and the turn.

    The first whose bank and stake reach `goal` wins.
    """

    bounds = (-1, 1)
    players = ("First", "Second")
    move_help = "roll (r) or hold (h)"
    initial = Turn()
    opening = 0

    def __init__(self, goal: int = 100) -> None:
        if goal < 1:
            raise SearchError(f"the goal must be at least 1 point, not {goal}")
        self.goal = goal
        features = {"lead": _lead, "stake": _stake, "turn": _turn}
        self.evaluate = WeightedSum(features, [1, 1, 4], scale=goal + 10)

    def to_move(self, state: Turn) -> int:
        return CHANCE if state.rolling else state.player

    def moves(self, state: Turn) -> list[str]:
        return [ROLL, HOLD] if state.stake else [ROLL]

    def chances(self, state: Turn) -> list[tuple[int, float]]:
        return FACES

    def play(self, state: Turn, move: str | int) -> Turn:
        first, second, player, stake, _ = state
        if move == ROLL:
            return Turn(first, second, player, stake, rolling=True)
        if move == HOLD:
            return Turn(first, second + stake, 0) if player else Turn(first + stake, second, 1)
        if move == 1:
            return Turn(first, second, 1 - player)
        return Turn(first, second, player, stake + int(move))

    def utility(self, state: Turn) -> int | None:
        if state[state.player] + state.stake < self.goal:
            return None
        return -1 if state.player else 1

    def parse(self, text: str) -> Turn:
        """The mover's bank, the other bank and, if any, the stake: `40 55 12`."""
        expected = "the mover's points, the other player's, and any stake"
        first, second, *stake = whole_numbers(text, range(2, 4), expected)
        if max(first, second) >= self.goal:
            raise SearchError(f"the game ends before anyone banks {self.goal} points")
        if 1 in (first, second, *stake):
            raise SearchError("no rolls add up to 1 point")
        return Turn(first, second, 0, sum(stake))

    def read_move(self, state: Turn, text: str, number: int | None = None) -> str | int:
        return super().read_move(state, {"r": ROLL, "h": HOLD}.get(text.lower(), text), number)

    def show(self, state: Turn) -> str:
        return (
            f" First {state.first}, Second {state.second}, playing to {self.goal}."
            f" At stake for {self.players[state.player]}: {state.stake}"
        )


def _lead(state: Turn) -> int:
    return state.first - state.second


def _stake(state: Turn) -> float:
    """Once the die is thrown, five faces in six keep the stake and add 4 on average."""
    stake = 5 / 6 * (state.stake + 4) if state.rolling else state.stake
    return -stake if state.player else stake


def _turn(state: Turn) -> int:
    """Who starts the next fresh turn: a stake, won or lost, ends with handing over the die."""
    fresh = state.player if not (state.stake or state.rolling) else 1 - state.player
    return -1 if fresh else 1
