"""Runs Typst on one of our documents."""

from __future__ import annotations

import json
import threading
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any

from futoshiki.errors import FutoshikiError
from futoshiki.puzzles.clock import Watch

PACKAGE = Path(__file__).parent.parent


def require_typst() -> None:
    try:
        import typst  # noqa: F401
    except ImportError:
        raise FutoshikiError(
            "PDF and PNG need the `report` extra: in the project's folder, run "
            '`pip install ".[report]"`. SVG needs nothing more'
        ) from None


def typeset(document: str, data: object, watch: Watch | None, **options: Any) -> bytes:
    """`document` is a path in the package. No text of a user's is ever read as Typst code."""
    import typst

    inputs = {"data": json.dumps(data, separators=(",", ":"))}
    path = str(PACKAGE / document)
    outcome: Future[object] = Future()

    def compile_document() -> None:
        try:
            outcome.set_result(typst.compile(path, root=str(PACKAGE), sys_inputs=inputs, **options))
        except BaseException as error:
            outcome.set_exception(error)

    # Typst cannot be interrupted, so it runs on a thread that Ctrl-C can leave behind.
    threading.Thread(target=compile_document, daemon=True).start()
    while not wait([outcome], timeout=0.05).done:
        if watch is not None:
            watch()
    content = outcome.result()
    assert isinstance(content, bytes)
    return content
