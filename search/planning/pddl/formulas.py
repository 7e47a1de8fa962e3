"""Atoms, conditions and effects, checked against what has been declared."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass
from itertools import chain, product
from math import inf, prod

from search.planning.grounding import Literal
from search.planning.joins import Atom
from search.planning.pddl.syntax import UNSUPPORTED, Form

MOST_ALTERNATIVES = 4096
TOTAL_COST = "total-cost"


@dataclass(frozen=True)
class Scope:
    """Predicates and functions with their arities, and the terms that may be used."""

    predicates: Mapping[str, int]
    functions: Mapping[str, int]
    terms: Container[str]

    def atom(self, form: Form) -> Atom:
        # A predicate may have a keyword's name, such as `assign`, but holds no bracket.
        if form.head not in self.predicates or (form.head in UNSUPPORTED and not form.is_flat):
            raise form.refusal(form.head, f"the predicate {form.head or '?'} is not declared")
        return self._applied(form, self.predicates[form.head])

    def function(self, form: Form) -> Atom:
        if form.head not in self.functions:
            raise form.refusal(form.head, f"the function {form.head} is not declared")
        return self._applied(form, self.functions[form.head])

    def condition(self, form: Form, positive: bool = True) -> list[list[Literal]]:
        """In disjunctive normal form: alternatives, each of which needs all its literals."""
        if form.items and form.head not in ("and", "or", "not", "imply"):
            return [[Literal(self.atom(form), positive)]]
        if form.head == "not":
            (negated,) = form.operands(1)
            return self.condition(negated, not positive)
        if form.head == "imply":
            premise, conclusion = form.operands(2)
            parts = [self.condition(premise, not positive), self.condition(conclusion, positive)]
        else:
            parts = [self.condition(operand, positive) for operand in form.operands()]
        if (form.head in ("or", "imply")) == positive:
            return [alternative for part in parts for alternative in part]
        if prod(map(len, parts)) > MOST_ALTERNATIVES:
            raise form.error(f"this condition has over {MOST_ALTERNATIVES:,} alternatives")
        return [[*chain(*choice)] for choice in product(*parts)]

    def effect(self, form: Form) -> tuple[list[Literal], list[float | Atom]]:
        """What becomes true or false, and what is added to the total cost."""
        literals: list[Literal] = []
        costs: list[float | Atom] = []
        parts = [form]
        for part in parts:
            match part.items:
                case [] | ["and", *_]:
                    parts += part.operands()
                case ["increase", Form(items=["total-cost"]) | "total-cost", str(number)]:
                    costs.append(cost(part, number))
                case ["increase", Form(items=["total-cost"]) | "total-cost", Form() as function]:
                    if function.head == TOTAL_COST:
                        raise part.refusal("increase", "")
                    costs.append(self.function(function))
                case ["not", Form() as negated]:
                    literals.append(Literal(self.atom(negated), positive=False))
                case ["or" | "imply", Form(), *_]:
                    raise part.error(f"an effect cannot be a disjunction ({part.head})")
                case _:
                    literals.append(Literal(self.atom(part), positive=True))
        if any(literal.predicate == "=" for literal in literals):
            raise form.error("an effect cannot be an equality")
        return literals, costs

    def _applied(self, form: Form, arity: int) -> Atom:
        name, *terms = form.words()
        if len(terms) != arity:
            raise form.error(f"{name} takes {arity} terms, not {len(terms)}")
        for term in terms:
            if term not in self.terms:
                raise form.error(f"{term} is not declared")
        return name, *terms


def cost(form: Form, item: Form | str) -> float:
    if isinstance(item, str) and re.fullmatch(r"[0-9]+\.?[0-9]*", item) and float(item) < inf:
        return int(item) if item.isdigit() else float(item)
    shown = f"{item!r:.40}" if isinstance(item, str) else "a bracket"
    raise form.error(f"a cost must be a number, 0 or more, not {shown}")
