"""The difficulties, and the named rules that define them."""

from __future__ import annotations

from typing import NamedTuple

DIFFICULTIES = ("easy", "medium", "hard", "expert", "fiendish")
EASY, MEDIUM, HARD, EXPERT, FIENDISH = range(len(DIFFICULTIES))


class Rule(NamedTuple):
    level: int
    effort: float  # of one use, for the score


# Easiest first, in the order of csrc/puzzles/reasoner.c.
RULES = {
    "naked-single": Rule(EASY, 0.1),
    "hidden-single": Rule(EASY, 0.2),
    "sign": Rule(EASY, 0.5),
    "chain": Rule(MEDIUM, 1),
    "fork": Rule(HARD, 2),
    "naked-pair": Rule(HARD, 3),
    "hidden-pair": Rule(HARD, 4),
    "naked-triple": Rule(HARD, 5),
    "hidden-triple": Rule(HARD, 6),
    "naked-quad": Rule(HARD, 7),
    "hidden-quad": Rule(HARD, 8),
    "x-wing": Rule(EXPERT, 8),
    "swordfish": Rule(EXPERT, 10),
    "jellyfish": Rule(EXPERT, 12),
    "forcing-chain": Rule(EXPERT, 12),
    "case-split": Rule(FIENDISH, 25),
    "nested-split": Rule(FIENDISH, 100),
}
