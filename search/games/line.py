"""What a textbook search finds below a node."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Line:
    """A value, and the moves that lead to it."""

    value: float
    moves: tuple[Any, ...] = ()
    plies: float = math.inf
    """How far off the end of the game is; infinite behind an estimate or a chance node."""

    def after(self, move: object) -> Line:
        return Line(self.value, (move, *self.moves), self.plies + 1)

    def rank(self) -> tuple[float, float]:
        """Max's order of preference: the value, then a short win or a long loss."""
        value = self.value
        return value, -self.plies if value > 0 else self.plies if value < 0 else 0


Visit = Callable[..., Line]
"""Takes a state, the plies left and, if it prunes, α and β."""
