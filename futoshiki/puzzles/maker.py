"""Makes one puzzle from one seed. Effort is counted in tries, never in time or search nodes."""

from __future__ import annotations

from functools import cached_property
from itertools import islice
from typing import NamedTuple

from futoshiki.grid import Grid
from futoshiki.puzzles.clock import Clock
from futoshiki.puzzles.draft import Draft
from futoshiki.puzzles.oracle import Oracle
from futoshiki.puzzles.rules import EASY, EXPERT, FIENDISH, HARD, MEDIUM

# A try solves one grid, in a time that grows with its cells. This allows a few seconds.
TRIES_TIMES_CELLS = 16_000_000
LEAST_TRIES_WITHOUT_GIVENS = 300_000
TRADES = 1000


class Recipe(NamedTuple):
    size: int
    level: int | None  # None for any
    givens: bool
    minimal: bool


class Outcome(NamedTuple):
    grid: Grid | None  # None if the tries ran out
    effort: float  # the share of its tries that were used


class Maker:
    def __init__(self, recipe: Recipe, seed: int, clock: Clock) -> None:
        self._recipe = recipe
        self._level = MEDIUM if recipe.level is None else recipe.level
        self._clock = clock
        self._draft = Draft(recipe.size, seed, clock)
        self._tries_left = TRIES_TIMES_CELLS // recipe.size**2
        if not recipe.givens:
            self._tries_left = max(self._tries_left, LEAST_TRIES_WITHOUT_GIVENS)

    @cached_property
    def _oracle(self) -> Oracle:
        return Oracle(self._clock)

    def make(self) -> Outcome:
        tries = self._tries_left
        is_rare = (self._recipe.size, self._level) == (3, EXPERT)
        attempt = self._attempt_three_clues if is_rare else self._attempt
        while self._tries_left > 0:
            if attempt():
                return Outcome(self._draft.clues(), 1 - self._tries_left / tries)
        return Outcome(None, 1)

    def _attempt_three_clues(self) -> bool:
        """Every expert 3x3 is one given and two signs, all needed. Thinning seldom ends there."""
        draft = self._draft
        draft.draw_square()
        draft.show_all(givens=False)
        for sign in draft.shuffled_clues()[2:]:
            draft.toggle(sign)
        draft.reveal(1)
        self._tries_left -= 1
        return draft.solves(EXPERT) and not draft.solves(HARD)

    def _attempt(self) -> bool:
        """The rules never guess wrong, so a grid that they solve has no other solution."""
        recipe, draft = self._recipe, self._draft
        draft.draw_square()
        draft.show_all(recipe.givens)
        if not recipe.givens and not self._make_signs_suffice():
            return False
        clues = draft.shuffled_clues()
        self._thin()
        if not recipe.minimal:
            if recipe.level == EASY and recipe.givens:
                draft.reveal(recipe.size**2 // 8)
        elif recipe.level is None or recipe.level == FIENDISH:
            self._drop_spare_clues()
        elif not self._trade_spare_clues(clues):
            return False
        return recipe.level in (None, EASY) or not draft.solves(self._level - 1)

    def _thin(self) -> None:
        self._tries_left -= self._draft.thin(self._level)

    def _make_signs_suffice(self) -> bool:
        """Few large squares follow from their signs alone: climb towards one that does, taking
        small steps back so as not to be trapped."""
        draft = self._draft
        current = draft.surplus(self._level)
        for _ in range(draft.size**4 // 2):
            if not current:
                break
            self._tries_left -= 1
            before = draft.nudge_square()
            draft.show_all(givens=False)
            surplus = draft.surplus(self._level)
            if surplus <= current + draft.random_below(2 * draft.size):
                current = surplus
            else:
                draft.set_square(before)
        return not current

    def _is_spare(self, clue: int) -> bool:
        """Whether the solution stays unique without the clue."""
        self._tries_left -= 1
        self._draft.toggle(clue)
        spare = self._oracle.is_unique(self._draft.clues())
        self._draft.toggle(clue)
        return spare

    def _drop_spare_clues(self) -> None:
        for clue in self._draft.shuffled_clues():
            if self._is_spare(clue):
                self._draft.toggle(clue)

    def _spare_clues(self, most: int) -> list[int]:
        spare = filter(self._is_spare, self._draft.shuffled_clues())
        return list(islice(spare, most))

    def _trade_spare_clues(self, all_clues: list[int]) -> bool:
        """The rules may need a clue that uniqueness does not. Trade such clues for others, keeping
        each trade that leaves no more of them, until none is left."""
        draft = self._draft
        spare = self._spare_clues(len(all_clues))
        for _ in range(TRADES):
            if not spare or self._tries_left <= 0:
                break
            before, shown = draft.clues(), set(draft.shuffled_clues())
            hidden = [clue for clue in all_clues if clue not in shown]
            dropped = spare[draft.random_below(len(spare))]
            draft.toggle(dropped)
            while hidden and not draft.solves(self._level):
                draft.toggle(hidden.pop(draft.random_below(len(hidden))))
            if not hidden:
                draft.toggle(dropped)
            self._thin()
            if len(still := self._spare_clues(len(spare) + 1)) <= len(spare):
                spare = still
            else:
                draft.set_clues(before)
        return not spare
