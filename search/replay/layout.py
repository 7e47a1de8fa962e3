"""Laying out a graph, so that distances on the page follow the number of edges between nodes."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from random import Random

ROUNDS = 40
WORK = 400_000  # pairs moved, over all the attempts
MOST_ATTEMPTS = 12

Pair = tuple[int, int, float]


def positions(count: int, edges: Iterable[tuple[int, int]]) -> list[tuple[float, float]]:
    """The least stressed of a few seeded attempts, turned so that node 0 is at the top."""
    pairs, random = _distances(count, edges), Random(0)
    attempts = min(MOST_ATTEMPTS, 1 + WORK // (ROUNDS * len(pairs) + 1))
    points = min(
        (_relax(count, pairs, random) for _ in range(attempts)),
        key=lambda p: sum((abs(p[a] - p[b]) / length - 1) ** 2 for a, b, length in pairs),
    )
    axis = max((point - points[0] for point in points), key=abs) or 1
    return [(turned.imag, turned.real) for turned in (p * abs(axis) / axis for p in points)]


def _distances(count: int, edges: Iterable[tuple[int, int]]) -> list[Pair]:
    neighbours: list[set[int]] = [set() for _ in range(count)]
    for a, b in edges:
        neighbours[a].add(b)
        neighbours[b].add(a)
    hops = [{node: 0} for node in range(count)]
    for reached in hops:
        for node in (queue := list(reached)):
            for other in neighbours[node] - reached.keys():
                reached[other] = reached[node] + 1
                queue.append(other)
    apart = max(max(reached.values()) for reached in hops) * 0.7 + 1
    return [(a, b, hops[a].get(b, apart)) for a, b in combinations(range(count), 2)]


def _relax(count: int, pairs: list[Pair], random: Random) -> list[complex]:
    """Stochastic gradient descent on the stress: each pair moves towards its own distance."""
    points = [complex(random.random(), random.random()) for _ in range(count)]
    first_rate = max((length for _, _, length in pairs), default=1) ** 2
    for turn in range(ROUNDS):
        rate = first_rate * (0.02 / first_rate) ** (turn / (ROUNDS - 1))
        for a, b, length in random.sample(pairs, len(pairs)):
            gap = points[a] - points[b] or 1e-6
            move = gap * (1 - length / abs(gap)) * min(rate / length**2, 1) / 2
            points[a] -= move
            points[b] += move
    return points
