"""Heuristics from the relaxed task, in which nothing is deleted or forbidden."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Sequence
from copy import copy
from heapq import heappop, heappush
from math import inf

HEURISTICS = ("lmcut", "hmax", "hadd")
# Two made-up facts: one that every state holds, and one that a free action adds at a goal.
ALWAYS, DONE = 0, 1


class Relaxation:
    """Actions are `(requires, adds, cost)`. Facts and actions go by number inside."""

    def __init__(
        self,
        actions: Sequence[tuple[Collection[Hashable], Collection[Hashable], float]],
        goal: Collection[Hashable],
    ) -> None:
        facts = set(goal).union(*(requires for requires, _, _ in actions))
        # Sorted, since LM-cut's value depends on how ties fall, and a set's order varies by run.
        self._numbers = {fact: number for number, fact in enumerate(sorted(facts, key=repr), 2)}
        self._requires = [self._numbered(requires) or [ALWAYS] for requires, _, _ in actions]
        self._requires.append(self._numbered(goal) or [ALWAYS])
        self._adds = [*(self._numbered(adds) for _, adds, _ in actions), [DONE]]
        self._costs = [*(cost for _, _, cost in actions), 0]
        self._needs = [len(requires) for requires in self._requires]
        self._users: list[list[int]] = [[] for _ in range(len(facts) + 2)]
        self._makers: list[list[int]] = [[] for _ in range(len(facts) + 2)]
        for action, (requires, adds) in enumerate(zip(self._requires, self._adds, strict=True)):
            for fact in requires:
                self._users[fact].append(action)
            for fact in adds:
                self._makers[fact].append(action)

    def toward(self, goal: Iterable[Hashable]) -> Relaxation:
        """The same actions with another goal, made of facts that they or the first goal require."""
        other, last = copy(self), len(self._requires) - 1
        wanted = self._numbered(goal) or [ALWAYS]
        other._requires, other._needs = (
            [*self._requires[:-1], wanted],
            [*self._needs[:-1], len(wanted)],
        )
        other._users = users = list(self._users)
        for fact in self._requires[last]:
            users[fact] = users[fact][:-1]
        for fact in wanted:
            users[fact] = [*users[fact], last]
        return other

    def reaches_goal(self, state: Iterable[Hashable]) -> bool:
        return self.hmax(state) < inf

    def hmax(self, state: Iterable[Hashable]) -> float:
        """A set of facts costs as much as its dearest member. Admissible and consistent."""
        return self._explore(self._numbered(state), self._costs)[0][DONE]

    def hadd(self, state: Iterable[Hashable]) -> float:
        """A set of facts costs the sum of its members. Better informed, but not admissible."""
        return self._explore(self._numbered(state), self._costs, additive=True)[0][DONE]

    def lmcut(self, state: Iterable[Hashable]) -> float:
        """Admissible, and at least hmax.

        Find a set of actions of which every relaxed plan uses one, pay for the cheapest, take that
        off the cost of each, and repeat until the goal is free.
        """
        facts, costs = self._numbered(state), list(self._costs)
        total: float = 0
        while True:
            reach, dearest = self._explore(facts, costs)
            if reach[DONE] in (0, inf):
                return total + reach[DONE]
            cut = self._cut(facts, costs, dearest)
            price = min([costs[action] for action in cut])
            total += price
            for action in cut:
                costs[action] -= price

    def _numbered(self, facts: Iterable[Hashable]) -> list[int]:
        return sorted([self._numbers[fact] for fact in facts if fact in self._numbers])

    def _explore(
        self, facts: list[int], costs: list[float], *, additive: bool = False
    ) -> tuple[list[float], list[int]]:
        """The cost of each fact, and each action's dearest precondition (-1 if unreachable)."""
        users, adds, missing = self._users, self._adds, list(self._needs)
        reach, dearest = [inf] * len(users), [-1] * len(missing)
        frontier: list[tuple[float, int]] = [(0, fact) for fact in (ALWAYS, *facts)]
        for _, fact in frontier:
            reach[fact] = 0
        while frontier:
            cost, fact = heappop(frontier)
            if cost > reach[fact]:
                continue
            for action in users[fact]:
                missing[action] -= 1
                if missing[action]:
                    continue
                dearest[action] = fact
                before = sum([reach[f] for f in self._requires[action]]) if additive else cost
                after = before + costs[action]
                for added in adds[action]:
                    if after < reach[added]:
                        reach[added] = after
                        heappush(frontier, (after, added))
        return reach, dearest

    def _cut(self, facts: list[int], costs: list[float], dearest: list[int]) -> set[int]:
        """The actions that lead from the state's side into the zone where the goal is free."""
        zone, stack = {DONE}, [DONE]
        while stack:
            for action in self._makers[stack.pop()]:
                if not costs[action] and (fact := dearest[action]) >= 0 and fact not in zone:
                    zone.add(fact)
                    stack.append(fact)
        cut, stack = set(), [ALWAYS, *facts]
        seen = set(stack)
        while stack:
            fact = stack.pop()
            for action in self._users[fact]:
                if dearest[action] == fact:
                    for added in self._adds[action]:
                        if added in zone:
                            cut.add(action)
                        elif added not in seen:
                            seen.add(added)
                            stack.append(added)
        return cut
