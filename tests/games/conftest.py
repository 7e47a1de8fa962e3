from random import Random

import pytest

from search.games import CHANCE


class RandomGame:
    """A seeded graph with transpositions at unequal depths, extra turns, passes and tied values."""

    def __init__(self, seed, size=24, cycles=False, dice=False):
        rng = Random(seed)
        self.players = [rng.choice([0, 1, CHANCE] if dice else [0, 1]) for _ in range(size)]
        self.utilities, self.edges = {}, {}
        for state in range(size):
            if state >= size - 4 or (state and rng.random() < 0.15):
                self.utilities[state] = rng.choice([-3, -1, -1, 0, 1, 1, 3])
                continue
            targets = range(size) if cycles else range(state + 1, min(size, state + 8))
            self.edges[state] = rng.sample(targets, rng.randint(1, 3))
        self.estimates = [rng.choice([-1, -0.5, -0.25, 0, 0.25, 0.5, 1]) for _ in range(size)]
        if seed % 2:
            self.bounds = (-3, 3)

    def to_move(self, state):
        return self.players[state]

    def moves(self, state):
        yield from range(len(self.edges[state]))

    def chances(self, state):
        shares = range(1, len(self.edges[state]) + 1)
        yield from ((move, share / sum(shares)) for move, share in enumerate(shares))

    def play(self, state, move):
        return self.edges[state][move]

    def utility(self, state):
        return self.utilities.get(state)

    def estimate(self, state):
        return self.estimates[state]


@pytest.fixture
def random_game():
    return RandomGame
