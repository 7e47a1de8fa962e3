"""SVG to PDF and PNG, by Typst."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from typing import Literal

from futoshiki.errors import FutoshikiError
from futoshiki.pictures.layout import Picture

PIXELS_PER_UNIT = 2
LONGEST_SIDE_IN_PIXELS = 8000
POINTS_PER_INCH = 72

# The pictures arrive as data, so no text of a user's is ever read as Typst code.
_DOCUMENT = b"""
#set document(title: sys.inputs.title)
#for (svg, width, height) in json(bytes(sys.inputs.pictures)) {
  let size = (width: width * 1pt, height: height * 1pt)
  page(..size, margin: 0pt, image(bytes(svg), format: "svg", ..size))
}
"""


def require_typst() -> None:
    try:
        import typst  # noqa: F401
    except ImportError:
        raise FutoshikiError(
            "PDF and PNG need the `report` extra: in the project's folder, run "
            '`pip install ".[report]"`. SVG needs nothing more'
        ) from None


def convert(
    pictures: Sequence[Picture],
    kind: Literal["pdf", "png"],
    title: str,
    watch: Callable[[], object] | None,
) -> bytes:
    import typst

    inputs = {"title": title.encode(errors="replace").decode(), "pictures": json.dumps(pictures)}
    longest = max(pictures[0].width, pictures[0].height)
    ppi = POINTS_PER_INCH * min(PIXELS_PER_UNIT, LONGEST_SIDE_IN_PIXELS / longest)
    outcome: Future[object] = Future()

    def compile_document() -> None:
        try:
            outcome.set_result(typst.compile(_DOCUMENT, format=kind, ppi=ppi, sys_inputs=inputs))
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
