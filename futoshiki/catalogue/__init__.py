"""The sentences of each language, and the filling of their blanks.

`LANGUAGE/TOPIC.json` maps names to templates, and "TOPIC.NAME" is the key of one. A message is a
dict of a "key" and the template's arguments. A blank is `{argument:kind}`, or `{kind}` for an
argument named after its kind; the kinds are the methods in `KINDS`. Any other blank shows a number
or a text as it is, or a nested message. In place of a template, {"one": ..., "other": ...} chooses
by the argument `count`.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from futoshiki.errors import OptionError

__all__ = ["LANGUAGES", "Catalogue", "Message", "catalogue", "topic"]

LANGUAGES = ("en", "fr")
KINDS = ("cell", "cells", "chain", "line", "values", "either", "parts")
SHORTEST_RANGE = 4

Message = Mapping[str, Any]
# A template for str.format, and the argument and the wording of each of its blanks.
_Compiled = tuple[str, list[tuple[str, Callable[[Any], object]]]]
_BLANK = re.compile(r"\{(\w+)(?::(\w+))?\}")


@cache
def topic(lang: str, name: str) -> dict[str, Any]:
    """The templates of one file."""
    path = os.path.join(os.path.dirname(__file__), lang, f"{name}.json")
    with open(path, encoding="utf-8") as file:
        templates: dict[str, Any] = json.load(file)
    return templates


def catalogue(lang: str = "en") -> Catalogue:
    if lang not in LANGUAGES:
        raise OptionError(f"{lang!r} is not a language: use {', '.join(LANGUAGES)}")
    return _shared(lang)


class Catalogue:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._grammar = topic(lang, "grammar")
        self._compiled = cache(self._compile)
        self._cell_name = cache(self._name_cell)

    def say(self, key: str, /, **arguments: object) -> str:
        return self.fill({"key": key, **arguments})

    def fill(self, message: Message) -> str:
        template, blanks = self._compiled(message["key"], message.get("count"))
        return template.format(*[word(message[name]) for name, word in blanks])

    def listed(self, items: Iterable[object], conjunction: str = "and") -> str:
        """`a, b and c`. The conjunction is "and" or "or", whatever the language."""
        *most, last = map(str, items)
        return f"{', '.join(most)} {self._grammar[conjunction]} {last}" if most else last

    def cell(self, cell: Sequence[int]) -> str:
        """`[row, column]`, from 0. Further items are ignored."""
        return self._cell_name(cell[0], cell[1])

    def cells(self, cells: Iterable[Sequence[int]]) -> str:
        return self.listed(map(self.cell, cells))

    def chain(self, cells: Iterable[Sequence[int]]) -> str:
        """Cells in rising order."""
        return " < ".join(map(self.cell, cells))

    def line(self, line: tuple[str, int]) -> str:
        """`["row", index]` or `["column", index]`, from 0."""
        return self.say(f"grammar.{line[0]}", number=line[1] + 1)

    def values(self, values: Sequence[int]) -> str:
        return self.listed(values)

    def either(self, values: Sequence[int]) -> str:
        """Rising values as alternatives, or as a range if they are a long run."""
        if len(values) >= SHORTEST_RANGE and values[-1] - values[0] == len(values) - 1:
            return self.say("grammar.range", first=values[0], last=values[-1])
        return self.listed(values, "or")

    def parts(self, messages: Iterable[Message]) -> str:
        return self.listed(map(self.fill, messages))

    def _plain(self, argument: object) -> object:
        return self.fill(argument) if isinstance(argument, dict) else argument

    def _name_cell(self, row: int, column: int) -> str:
        return self.say("grammar.cell", row=row + 1, column=column + 1)

    def _compile(self, key: str, count: int | None) -> _Compiled:
        name, _, entry = key.partition(".")
        template = topic(self.lang, name)[entry]
        if isinstance(template, dict):
            template = template["one" if count in self._grammar["singular"] else "other"]
        blanks = [
            (name, getattr(self, kind or name) if (kind or name) in KINDS else self._plain)
            for name, kind in _BLANK.findall(template)
        ]
        return _BLANK.sub("{}", template), blanks


_shared = cache(Catalogue)
