"""Give each letter of a sum its own digit, as a constraint satisfaction problem."""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from operator import mul

from search.csp import CSP, Assignment, all_different
from search.errors import SearchError
from search.problem import Problem
from search.problems.instance import Instance

INPUT = 'a sum or difference of words, as in "DOS + TRES = CINC"'
DEFAULT = "OPEN + STEP = STATE"


def csp(puzzle: str, *, leading_zeros: bool = False) -> CSP:
    """Letters come from the right, and the sum must hold on the last k columns for every k."""
    text = re.sub(r"\s*([-+=])\s*", r"\1", puzzle.upper().strip()).replace("==", "=")
    side = r"[^\W_]+(?:[-+][^\W_]+)*"
    if not re.fullmatch(f"{side}={side}", text):
        raise SearchError(f"expected {INPUT}, not {puzzle!r:.60}")
    terms = [
        (-outer if sign == "-" else outer, word)
        for outer, part in zip((1, -1), text.split("="), strict=True)
        for sign, word in re.findall(r"([-+]?)(\w+)", part)
    ]
    weights: Counter[str] = Counter()
    constraints = []
    columns = max(len(word) for _, word in terms)
    for column in range(columns):
        for sign, word in terms:
            if column < len(word):
                weights[word[-1 - column]] += sign * 10**column
        modulus = 10 ** (column + 1) if column < columns - 1 else None
        constraints.append((list(weights), partial(_balances, list(weights.values()), modulus)))
    letters = [mark for mark in weights if not mark.isdecimal()]
    if len(letters) > 10:
        raise SearchError(f"there are {len(letters)} letters, and only ten digits")
    initials = set() if leading_zeros else {word[0] for _, word in terms if len(word) > 1}
    domains = {
        mark: range(mark in initials, 10) if mark in letters else [int(mark)] for mark in weights
    }
    return CSP(domains, [*all_different(letters), *constraints])


def problem(puzzle: str, *, leading_zeros: bool = False) -> Problem[Assignment]:
    return csp(puzzle, leading_zeros=leading_zeros).problem(order="lex")


def _balances(weights: list[int], modulus: int | None, *digits: int) -> bool:
    total: int = sum(map(mul, weights, digits))
    return (total % modulus if modulus else total) == 0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--leading-zeros", action="store_true", help="let a word start with 0")


def load(inputs: Sequence[str], options: Namespace) -> Iterator[Instance]:
    puzzle = (" ".join(inputs) or DEFAULT).upper()
    model = csp(puzzle, leading_zeros=options.leading_zeros)

    def show(state: Assignment) -> str:
        digits = model.values(state)
        return "".join(str(digits.get(mark, mark)) for mark in puzzle)

    yield Instance(
        model.problem(order="lex"),
        puzzle,
        algorithm="depth-first",
        show=show,
        show_action=lambda move: f"{move[0]}={move[1]}",
        answer="state",
    )
