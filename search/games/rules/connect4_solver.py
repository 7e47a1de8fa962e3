"""An exact Connect Four solver, after the method of Pascal Pons' tutorial.

A score is for the side to move: 0 for a draw, else ±(22 - the winner's stones at the end). It is
found by a series of yes-or-no searches, each asking whether the score is above some target.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter

from search.games.limits import OutOfTime, deadline_after
from search.games.rules.connect4 import (
    BOARD,
    BOTTOM,
    COLUMNS,
    PLAYER,
    Position,
    has_four,
    winning_cells,
)

CELLS = 42
# A tie-break for sorting, highest in the centre, and the column's cells.
CENTRE_FIRST = [(7 - rank, COLUMNS[column]) for rank, column in enumerate((4, 3, 5, 2, 6, 1, 7))]
MOST_RECORDS = 2_000_000
CHECKPOINT = 255


@dataclass(frozen=True)
class Solution:
    """A best column (None once the game is over), its score, and the positions searched."""

    move: int | None
    score: int
    nodes: int


def solve_connect_four(state: Position, *, timeout: float | None = None) -> Solution | None:
    """Perfect play, or None if time runs out."""
    deadline = deadline_after(timeout)
    own, other = state[state[PLAYER]], state[1 - state[PLAYER]]
    free = BOARD ^ (own | other)
    empty = free.bit_count()
    if has_four(other):
        return Solution(None, -((empty + 2) // 2), 0)
    if not free:
        return Solution(None, 0, 0)
    playable = ((own | other) + BOTTOM) & BOARD
    if wins := winning_cells(own) & playable:
        return Solution(_column(wins), (empty + 1) // 2, 0)
    try:
        return _narrow_down(own, free, winning_cells(other) & free, deadline)
    except OutOfTime:
        return None


def _column(cells: int) -> int:
    return (cells.bit_length() - 1) // 7 + 1


def _narrow_down(own: int, free: int, danger: int, deadline: float) -> Solution:
    """Solve a position that has no immediate win."""
    lowers: dict[int, int] = {}
    uppers: dict[int, int] = {}
    # One side's stones come up again and again, under different replies.
    threats_of = lru_cache(MOST_RECORDS // 4)(winning_cells)
    nodes = proof = 0

    def probe(own: int, free: int, danger: int, empty: int, target: int) -> int:
        """A lower bound above `target`, or an upper bound not above it.

        The mover has no immediate win, and `danger` is the free cells where the other side wins.
        """
        nonlocal nodes, proof
        nodes += 1
        if not nodes & CHECKPOINT:
            checkpoint()
        taken = BOARD ^ free
        safe = (taken + BOTTOM) & BOARD
        if forced := safe & danger:
            safe = 0 if forced & (forced - 1) else forced
        safe &= ~(danger >> 1)  # Never play just below the other side's winning cell.
        if not safe:
            return -(empty >> 1)
        if empty <= 2:
            return 0
        if (bound := (empty - 1) >> 1) <= target or (bound := 1 - (empty >> 1)) > target:
            return bound
        key = own + taken
        if (bound := uppers.get(key, CELLS)) <= target:
            return bound
        if (bound := lowers.get(key, -CELLS)) > target:
            return bound

        if safe & (safe - 1):
            options = []
            for rank, column in CENTRE_FIRST:
                if stone := safe & column:
                    threats = threats_of(own | stone) & (free ^ stone)
                    options.append((8 * threats.bit_count() + rank, stone, threats))
            options.sort(reverse=True)
        else:
            options = [(0, safe, threats_of(own | safe) & (free ^ safe))]
        other, best = own ^ taken, -CELLS
        for _, stone, threats in options:
            score = -probe(other, free ^ stone, threats, empty - 1, -target - 1)
            if score > target:
                lowers[key], proof = score, stone
                return score
            if score > best:
                best = score
        uppers[key] = best
        return best

    def checkpoint() -> None:
        if perf_counter() > deadline:
            raise OutOfTime
        if len(lowers) + len(uppers) > MOST_RECORDS:
            lowers.clear()
            uppers.clear()

    empty = free.bit_count()
    playable = ((BOARD ^ free) + BOTTOM) & BOARD
    blocks = playable & danger or playable
    safe = 0 if (playable & danger).bit_count() > 1 else blocks & ~(danger >> 1)
    if not safe:
        return Solution(_column(blocks), -(empty // 2), 1)
    # Any safe move scores at least `low`; a better one is known once a search proves more.
    low, high, move = min(0, 1 - empty // 2), (empty - 1) // 2, _column(safe)
    while low < high:
        target = _next_target(low, high)
        score = probe(own, free, danger, empty, target)
        if score > target:
            low, move = score, _column(proof)
        else:
            high = score
    return Solution(move, low, nodes)


def _next_target(low: int, high: int) -> int:
    """Bisect, leaning away from 0: quick wins and losses are cheap to test, and draws dear."""
    middle = (low + high) // 2
    return min(middle, -(-low // 2)) if middle <= 0 else max(middle, high // 2)
