"""Runs Typst on one of our documents."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from futoshiki.system import UserError
from futoshiki.system.background import in_background


def require_typst(error: type[UserError], instead: str = "SVG") -> None:
    """Raise the caller's kind of `error` if it is missing, and name a format that does without."""
    try:
        import typst  # noqa: F401
    except ImportError:
        raise error(
            "PDF and PNG need the `report` extra: in the project's folder, run "
            f'`pip install ".[report]"`. {instead} needs nothing more'
        ) from None


def typeset(
    document: Path, data: object, watch: Callable[[], object] | None = None, **options: Any
) -> bytes:
    """`data` arrives as JSON, so no text of a user's is ever read as Typst code."""
    content = _run("compile", document, data, watch, options)
    assert isinstance(content, bytes)
    return content


def query(document: Path, data: object, label: str, watch: Callable[[], object] | None) -> Any:
    """The value of the document's one piece of metadata with this label."""
    options = {"selector": label, "field": "value", "one": True}
    return json.loads(_run("query", document, data, watch, options))


def _run(
    task: str, document: Path, data: object, watch: Callable[[], object] | None, options: Any
) -> Any:
    import typst

    inputs = {"data": json.dumps(data, separators=(",", ":"))}
    run = partial(getattr(typst, task), sys_inputs=inputs, **options)
    # Typst cannot be interrupted.
    [(_, outcome)] = in_background(run, [str(document)], watch=watch)
    return outcome
