"""From action schemas with variables to the ground actions of a STRIPS task."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from search.planning.strips import Action, Task

Atom = tuple[str, ...]  # a predicate, then its terms; variables start with "?"


class Literal(NamedTuple):
    atom: Atom
    positive: bool


@dataclass(frozen=True)
class Schema:
    name: str
    parameters: Mapping[str, Sequence[str]]  # each variable, with the objects it may stand for
    precondition: Sequence[Literal]
    effect: Sequence[Literal]


def ground(schemas: Sequence[Schema], initial: set[Atom], goal: Sequence[Literal]) -> Task:
    """Facts that no action changes are settled here, and left out of the states."""
    changing = {literal.atom[0] for schema in schemas for literal in schema.effect}
    actions = []
    for schema in schemas:
        fixed = [literal for literal in schema.precondition if literal.atom[0] not in changing]
        tests = [literal for literal in schema.precondition if literal.atom[0] in changing]
        for binding in _bindings(schema, fixed, initial):
            actions.append(
                Action(
                    _text((schema.name, *binding.values())),
                    requires=_facts(tests, binding, positive=True),
                    forbids=_facts(tests, binding, positive=False),
                    adds=_facts(schema.effect, binding, positive=True),
                    deletes=_facts(schema.effect, binding, positive=False),
                )
            )
    asked = {literal.atom for literal in goal}
    true = [atom for atom in initial if atom[0] in changing]
    true += [atom for atom in asked if _holds(atom, initial)]
    return Task(
        map(_text, true),
        _facts(goal, {}, positive=True),
        actions,
        goal_forbids=_facts(goal, {}, positive=False),
    )


def _bindings(schema: Schema, fixed: list[Literal], initial: set[Atom]) -> Iterator[dict[str, str]]:
    """Bind the parameters in order, testing each fixed literal as soon as it is ground."""
    variables = list(schema.parameters)
    due: list[list[Literal]] = [[] for _ in range(len(variables) + 1)]
    for literal in fixed:
        places = [variables.index(term) + 1 for term in literal.atom if term in variables]
        due[max(places, default=0)].append(literal)
    stack: list[dict[str, str]] = [{}]
    while stack:
        binding = stack.pop()
        tests = due[len(binding)]
        if any(_holds(_bound(atom, binding), initial) != positive for atom, positive in tests):
            continue
        if len(binding) == len(variables):
            yield binding
        else:
            variable = variables[len(binding)]
            stack += [{**binding, variable: name} for name in reversed(schema.parameters[variable])]


def _holds(atom: Atom, initial: set[Atom]) -> bool:
    return atom[1] == atom[2] if atom[0] == "=" else atom in initial


def _bound(atom: Atom, binding: Mapping[str, str]) -> Atom:
    return tuple([binding.get(term, term) for term in atom])


def _facts(literals: Sequence[Literal], binding: Mapping[str, str], *, positive: bool) -> list[str]:
    return [_text(_bound(atom, binding)) for atom, sign in literals if sign == positive]


def _text(atom: Atom) -> str:
    return f"({' '.join(atom)})"
