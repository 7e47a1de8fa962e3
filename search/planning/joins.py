"""Matching several atoms with variables against a growing set of facts, as a database would."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

Atom = tuple[str, ...]  # a predicate, then its terms; variables start with "?"
Binding = dict[str, str]


class Join(NamedTuple):
    """One precondition of a schema, with the places in it that are bound when its turn comes."""

    atom: Atom
    bound: tuple[int, ...]


class Index:
    """The facts taken in so far, by their predicate and the terms at certain places."""

    def __init__(self) -> None:
        self._tables: dict[str, dict[tuple[int, ...], dict[Atom, list[Atom]]]] = defaultdict(dict)

    def plan(self, first: Atom, atoms: list[Atom], changing: set[str]) -> list[Join]:
        """An order for the other atoms: next, the one that has most bound and least left open."""
        known, joins = set(first), []
        rest = [atom for atom in dict.fromkeys(atoms) if atom != first]

        def unbound(atom: Atom) -> set[str]:
            return {term for term in atom if term.startswith("?")} - known

        def rank(atom: Atom) -> tuple[bool, bool, int, bool]:
            is_loose = known.isdisjoint(atom[1:])
            return bool(unbound(atom)), is_loose, len(unbound(atom)), atom[0] not in changing

        while rest:
            rest.remove(atom := min(rest, key=rank))
            bound = tuple(place for place, term in enumerate(atom) if term not in unbound(atom))
            self._tables[atom[0]].setdefault(bound, {})
            joins.append(Join(atom, bound))
            known.update(atom)
        return joins

    def add(self, fact: Atom) -> None:
        for places, table in self._tables[fact[0]].items():
            table.setdefault(tuple([fact[place] for place in places]), []).append(fact)

    def matches(
        self, joins: list[Join], binding: Binding, allowed: Mapping[str, set[str]]
    ) -> Iterator[Binding]:
        stack = [(0, binding)]
        while stack:
            depth, binding = stack.pop()
            if depth == len(joins):
                yield binding
                continue
            atom, bound = joins[depth]
            key = tuple([binding.get(atom[place], atom[place]) for place in bound])
            for fact in self._tables[atom[0]][bound].get(key, ()):
                if (wider := unified(atom, fact, binding, allowed)) is not None:
                    stack.append((depth + 1, wider))


def unified(
    atom: Atom, fact: Atom, binding: Binding, allowed: Mapping[str, set[str]]
) -> Binding | None:
    binding = dict(binding)
    for term, name in zip(atom, fact, strict=True):
        if term not in allowed:
            if term != name:
                return None
        elif binding.setdefault(term, name) != name or name not in allowed[term]:
            return None
    return binding
