"""PDDL input: STRIPS with types, constants, equality, and negative preconditions and goals.

The `pddl` library parses. This module refuses by name whatever else it would accept, and checks
the names that it leaves unchecked.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from search.errors import InputError, SearchError
from search.files import read_text
from search.planning.grounding import Literal, Schema, ground
from search.planning.strips import Task

UNSUPPORTED = {
    "or|imply": "disjunctive conditions",
    "exists|forall": "quantifiers",
    "when": "conditional effects",
    "oneof|probabilistic": "non-deterministic effects",
    ":functions|:metric|increase|decrease|assign|scale-up|scale-down|<=?|>=?|=(?=\\s*\\()": (
        "numeric fluents and action costs"
    ),
    ":derived|:axiom": "derived predicates",
    ":durative-action|:process|:event": "temporal actions",
    ":constraints|preference": "constraints and preferences",
}
# What a file uses is what counts: many declare too little, or too much.
REQUIREMENTS = "(:requirements :strips :typing :equality :negative-preconditions)"


def read_pddl(domain: str | os.PathLike[str], problem: str | os.PathLike[str]) -> Task:
    """The task that two files describe."""
    return _task(_Source(read_text(domain), str(domain)), _Source(read_text(problem), str(problem)))


def parse_pddl(domain: str, problem: str) -> Task:
    """The task that two texts describe."""
    return _task(_Source(domain, "the domain"), _Source(problem, "the problem"))


@dataclass
class _Source:
    text: str
    name: str

    def __post_init__(self) -> None:
        self.text = re.sub(r";.*", "", self.text).lower()

    def error(self, cause: str, pattern: str) -> InputError:
        """An error at the first line that matches."""
        found = re.search(pattern, self.text)
        line = self.text.count("\n", 0, found.start()) + 1 if found else None
        return InputError(cause, self.name, line)

    def parse(self, kind: str) -> Any:
        try:
            from pddl.parser.domain import DomainParser
            from pddl.parser.problem import ProblemParser
        except ImportError:
            raise SearchError('reading PDDL needs a parser: pip install ".[pddl]"') from None
        if not re.match(rf"\s*\(\s*define\s*\(\s*{kind}\s", self.text):
            raise self.error(f"expected (define ({kind} …", r"\S")
        self._refuse_unsupported()
        traceback_limit = getattr(sys, "tracebacklimit", None)
        try:
            return (DomainParser if kind == "domain" else ProblemParser)()(self._completed(kind))
        except Exception as error:  # The library raises many kinds, built-in ones too.
            cause = str(error).strip().partition("\n")[0]
            if (token := getattr(error, "token", getattr(error, "char", None))) is not None:
                cause = f"unexpected {str(token)!r}" if str(token) else "a bracket is never closed"
            raise InputError(cause, self.name, getattr(error, "line", None)) from None
        finally:
            # The library turns off every later traceback when it fails.
            sys.tracebacklimit = traceback_limit

    def _refuse_unsupported(self) -> None:
        for words, feature in UNSUPPORTED.items():
            pattern = rf"\(\s*({words})(?=[\s(])"
            if found := re.search(pattern, self.text):
                raise self.error(f"{feature} ({found[1]}) are not supported", pattern)

    def _completed(self, kind: str) -> str:
        """The text with the optional parts that the library insists on, on the same lines."""
        text = re.sub(r"\(\s*:requirements[^)]*\)", lambda m: "\n" * m[0].count("\n"), self.text)
        if kind == "domain":
            text = text.replace(")", f") {REQUIREMENTS}", 1)
            text = re.sub(r"(:action\s+[\w-]+)(?=\s+:(?!parameters))", r"\1 :parameters ()", text)
            text = re.sub(r"(:parameters[^:]*):effect", r"\1:precondition (and) :effect", text)
            text = re.sub(r"(:precondition|:effect)(\s*)\(\s*\)", r"\1\2(and)", text)
        return text


def _task(domain_source: _Source, problem_source: _Source) -> Task:
    domain, problem = domain_source.parse("domain"), problem_source.parse("problem")
    if problem.domain_name != domain.name:
        cause = f"this problem is for the domain {problem.domain_name}, not {domain.name}"
        raise problem_source.error(cause, ":domain")
    kinds = {
        str(item.name): _types(item, domain.types, problem_source)
        for item in sorted([*domain.constants, *problem.objects])
    }
    arities = {"=": 2} | {str(predicate.name): predicate.arity for predicate in domain.predicates}
    schemas = []
    for action in sorted(domain.actions, key=lambda action: str(action.name)):
        parameters = {
            f"?{variable.name}": [
                name for name, types in kinds.items() if types & (variable.type_tags or {"object"})
            ]
            for variable in action.parameters
        }
        precondition, effect = (
            list(_literals(formula, arities, [*parameters, *kinds], domain_source))
            for formula in (action.precondition, action.effect)
        )
        if any(literal.atom[0] == "=" for literal in effect):
            raise domain_source.error("an effect cannot be an equality", rf"{action.name}\s")
        schemas.append(Schema(str(action.name), parameters, precondition, effect))
    initial = {
        literal.atom
        for fact in problem.init
        for literal in _literals(fact, arities, kinds, problem_source)
        if literal.positive
    }
    return ground(schemas, initial, list(_literals(problem.goal, arities, kinds, problem_source)))


def _types(item: Any, parents: dict[str, str | None], source: _Source) -> set[str]:
    """An object's type and all those above it."""
    types, kind = {"object"}, item.type_tag
    if kind not in (None, "object", *parents, *parents.values()):
        raise source.error(f"the type {kind} is not declared", rf"-\s+{kind}\b")
    while kind is not None and kind not in types:
        types.add(kind)
        kind = parents.get(kind)
    return types


def _literals(
    formula: Any, arities: dict[str, int], names: Collection[str], source: _Source
) -> Iterator[Literal]:
    from pddl.logic.base import And, Not
    from pddl.logic.predicates import EqualTo, Predicate

    stack = [(formula, True)]
    while stack:
        part, positive = stack.pop()
        if isinstance(part, And) and positive:
            stack += [(operand, True) for operand in part.operands]
        elif isinstance(part, Not):
            stack.append((part.argument, not positive))
        elif isinstance(part, Predicate | EqualTo):
            head = str(part.name) if isinstance(part, Predicate) else "="
            terms = part.terms if isinstance(part, Predicate) else (part.left, part.right)
            atom = (head, *map(str, terms))
            place = r"\(\s*" + r"\s+".join(map(re.escape, atom)) + r"\s*\)"
            if head not in arities:
                raise source.error(f"the predicate {head} is not declared", place)
            if len(terms) != arities[head]:
                raise source.error(f"{head} takes {arities[head]} terms, not {len(terms)}", place)
            if unknown := [term for term in atom[1:] if term not in names]:
                raise source.error(f"{unknown[0]} is not declared", place)
            yield Literal(atom, positive)
        else:
            cause = "disjunctive conditions (not, around and) are not supported"
            raise source.error(cause, r"\(\s*not\s*\(\s*and")
