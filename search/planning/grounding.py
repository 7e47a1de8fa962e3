"""From action schemas with variables to the ground actions of a STRIPS task.

Only actions that could apply if nothing were deleted are made. Facts are taken in one at a time,
and each is joined with those before it in every precondition that it matches.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from search.planning.joins import Atom, Binding, Index, unified
from search.planning.strips import Action, Task


class Literal(NamedTuple):
    atom: Atom
    positive: bool

    @property
    def predicate(self) -> str:
        return self.atom[0]


@dataclass(frozen=True, eq=False)
class Schema:
    name: str
    parameters: Mapping[str, Sequence[str]]  # each variable, with the objects it may stand for
    precondition: Sequence[Literal]
    effect: Sequence[Literal]
    costs: Sequence[float | Atom]  # numbers and functions, to be added up


class LiftedTask(NamedTuple):
    schemas: Sequence[Schema]
    initial: set[Atom]
    values: Mapping[Atom, float]  # An action whose cost has no value does not apply.
    goal: Sequence[Literal]


def ground(lifted: LiftedTask) -> Task:
    """Facts that no action changes are settled here, and left out of the states."""
    schemas, initial, _, goal = lifted
    changing = {literal.predicate for schema in schemas for literal in schema.effect}
    found = _reachable_actions(lifted, changing)
    true = [atom for atom in initial if atom[0] in changing]
    true += [atom for atom, _ in goal if _holds(atom, initial)]
    return Task(
        map(_text, true),
        _facts(goal, {}, positive=True),
        [action for schema in schemas for _, action in sorted(found[schema].items())],
        goal_forbids=_facts(goal, {}, positive=False),
    )


def _reachable_actions(lifted: LiftedTask, changing: set[str]) -> dict[Schema, dict[Atom, Action]]:
    found: dict[Schema, dict[Atom, Action]] = {schema: {} for schema in lifted.schemas}
    queue, reached = list(lifted.initial), set(lifted.initial)

    def add(schema: Schema, binding: Binding) -> None:
        for name, full, action in _actions(schema, binding, lifted, changing, found[schema]):
            found[schema][name] = action
            added = {_bound(atom, full) for atom, positive in schema.effect if positive}
            queue.extend(added - reached)
            reached.update(added)

    index = Index()
    plans = defaultdict(list)
    for schema in lifted.schemas:
        atoms = [atom for atom, positive in schema.precondition if positive and atom[0] != "="]
        allowed = {variable: set(names) for variable, names in schema.parameters.items()}
        if not atoms:
            add(schema, {})
        for first in dict.fromkeys(atoms):
            plans[first[0]].append((schema, allowed, first, index.plan(first, atoms, changing)))
    for fact in queue:
        index.add(fact)
        for schema, allowed, first, joins in plans[fact[0]]:
            if (binding := unified(first, fact, {}, allowed)) is not None:
                for complete in index.matches(joins, binding, allowed):
                    add(schema, complete)
    return found


def _actions(
    schema: Schema, binding: Binding, lifted: LiftedTask, changing: set[str], made: Container[Atom]
) -> Iterator[tuple[Atom, Binding, Action]]:
    """The new actions that complete the binding, and pass the tests that no join has made."""
    fixed = [literal for literal in schema.precondition if literal.predicate not in changing]
    tests = [literal for literal in schema.precondition if literal.predicate in changing]
    choices = ([binding[v]] if v in binding else names for v, names in schema.parameters.items())
    for objects in product(*choices):
        full = dict(zip(schema.parameters, objects, strict=True))
        if objects in made or any(_holds(_bound(a, full), lifted.initial) != p for a, p in fixed):
            continue
        costs = [
            lifted.values.get(_bound(c, full)) if isinstance(c, tuple) else c for c in schema.costs
        ]
        if None not in costs:
            action = Action(
                _text((schema.name, *objects)),
                requires=_facts(tests, full, positive=True),
                forbids=_facts(tests, full, positive=False),
                adds=_facts(schema.effect, full, positive=True),
                deletes=_facts(schema.effect, full, positive=False),
                cost=sum(filter(None, costs)),
            )
            yield objects, full, action


def _holds(atom: Atom, initial: set[Atom]) -> bool:
    return atom[1] == atom[2] if atom[0] == "=" else atom in initial


def _bound(atom: Atom, binding: Mapping[str, str]) -> Atom:
    return tuple([binding.get(term, term) for term in atom])


def _facts(literals: Sequence[Literal], binding: Mapping[str, str], *, positive: bool) -> list[str]:
    return [_text(_bound(atom, binding)) for atom, sign in literals if sign == positive]


def _text(atom: Atom) -> str:
    return f"({' '.join(atom)})"
