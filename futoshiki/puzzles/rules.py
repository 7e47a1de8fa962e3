"""The difficulties, and the named rules that define them."""

from __future__ import annotations

from typing import NamedTuple

DIFFICULTIES = ("easy", "medium", "hard", "expert", "fiendish")
EASY, MEDIUM, HARD, EXPERT, FIENDISH = range(len(DIFFICULTIES))


class Rule(NamedTuple):
    level: int
    effort: int  # of one use, for the score


# Easiest first, in the order of csrc/puzzles/reasoner.c.
RULES = {
    "naked-single": Rule(EASY, 1),
    "hidden-single": Rule(EASY, 2),
    "sign": Rule(EASY, 5),
    "chain": Rule(MEDIUM, 10),
    "fork": Rule(HARD, 20),
    "naked-pair": Rule(HARD, 30),
    "hidden-pair": Rule(HARD, 40),
    "naked-triple": Rule(HARD, 50),
    "hidden-triple": Rule(HARD, 60),
    "naked-quad": Rule(HARD, 70),
    "hidden-quad": Rule(HARD, 80),
    "x-wing": Rule(EXPERT, 80),
    "swordfish": Rule(EXPERT, 100),
    "jellyfish": Rule(EXPERT, 120),
    "forcing-chain": Rule(EXPERT, 120),
    "case-split": Rule(FIENDISH, 250),
    "nested-split": Rule(FIENDISH, 1000),
}
