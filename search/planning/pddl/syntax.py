"""PDDL's brackets, sections and typed lists."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from futoshiki.system.text import unified_lines
from search.core.errors import InputError

DEEPEST = 200
UNSUPPORTED = {
    word: feature
    for words, feature in {
        "oneof probabilistic unknown": "non-deterministic effects",
        "increase decrease assign scale-up scale-down < <= > >= = + - * /": "numeric fluents",
        ":axiom": "PDDL 1.2's axioms",
        ":durative-action :process :event": "temporal actions",
        ":constraints preference": "constraints and preferences",
        ":task :method :htn": "hierarchical tasks",
    }.items()
    for word in words.split()
}


@dataclass(eq=False)
class Form:
    """What stands between two brackets."""

    source: str
    line: int
    items: list[Form | str] = field(default_factory=list)
    word_lines: dict[str, int] = field(default_factory=dict)  # where each first stands

    @property
    def head(self) -> str:
        return self.items[0] if self.items and isinstance(self.items[0], str) else ""

    @property
    def is_flat(self) -> bool:
        return all(isinstance(item, str) for item in self.items)

    def error(self, cause: str, word: str = "") -> InputError:
        """At the line of `word`, if it is one of the items."""
        line = self.word_lines.get(word) or self.word_lines.get(f"-{word}") if word else None
        return InputError(cause, self.source, line or self.line)

    def refusal(self, word: str, otherwise: str) -> InputError:
        """Name the feature that `word` belongs to, if it is one of PDDL's."""
        feature = UNSUPPORTED.get(word)
        return self.error(f"{feature} ({word}) are not supported" if feature else otherwise, word)

    def form(self, item: Form | str) -> Form:
        if isinstance(item, str):
            raise self.error(f"expected a bracket, not {item!r:.40}", item)
        return item

    def operands(self, count: int | None = None) -> list[Form]:
        if count is not None and len(self.items) != count + 1:
            raise self.error(f"{self.head} takes {count} in brackets, not {len(self.items) - 1}")
        return [self.form(item) for item in self.items[1:]]

    def words(self) -> list[str]:
        for item in self.items:
            if isinstance(item, Form):
                raise item.error(f"expected a name in ({self.head} …), not a bracket")
        return [item for item in self.items if isinstance(item, str)]

    def typed(self, items: Sequence[Form | str]) -> Iterator[tuple[str, list[str]]]:
        """Each name of a list such as `a b - block c - (either d e) f`, with its types."""
        names: list[str] = []
        rest = iter(items)
        for item in rest:
            if isinstance(item, Form):
                raise item.error("expected a name, not a bracket")
            if not item.startswith("-"):
                names.append(item)
                continue
            kind = item[1:] or next(rest, "")
            if not kind or (isinstance(kind, Form) and kind.head != "either"):
                raise self.error("expected a type after -")
            kinds = [kind] if isinstance(kind, str) else kind.words()[1:]
            yield from ((name, kinds) for name in names)
            names = []
        yield from ((name, ["object"]) for name in names)


def definition(text: str, source: str, kind: str, known: Collection[str]) -> tuple[str, list[Form]]:
    """The name and the sections of `(define (kind name) …)`, each of which must be `known`."""
    whole = _forms(text, source)
    parts = [part for part in whole.items if isinstance(part, str) or part.head != "in-package"]
    for part in parts:
        match part:
            case Form(items=["define", Form(items=[str(found), str(name)]), *rest]) if (
                found == kind
            ):
                sections = [part.form(item) for item in rest]
                break
    else:
        raise whole.error(f"expected (define ({kind} …")
    for other in parts:
        if isinstance(other, Form) and other.head != "define":
            raise other.error("this stands outside (define …): is a bracket closed too soon?")
    for section in sections:
        if section.head not in (":requirements", *known):
            raise section.refusal(section.head, f"{section.head!r:.40} is no section of a {kind}")
    return name, sections


def _forms(text: str, source: str) -> Form:
    unclosed = [Form(source, 1)]
    for number, line in enumerate(unified_lines(text).lower().split("\n"), 1):
        for token in re.findall(r"[()]|\??[^\s()?]+|\?", line.partition(";")[0]):
            if token == "(":
                unclosed[-1].items.append(form := Form(source, number))
                unclosed.append(form)
                if len(unclosed) > DEEPEST:
                    raise form.error(f"brackets are nested over {DEEPEST} deep")
            elif token != ")":
                unclosed[-1].items.append(token)
                unclosed[-1].word_lines.setdefault(token, number)
            elif len(unclosed) == 1:
                raise InputError("this bracket closes nothing", source, number)
            else:
                unclosed.pop()
    if len(unclosed) > 1:
        raise unclosed[-1].error("a bracket is never closed")
    return unclosed[0]
