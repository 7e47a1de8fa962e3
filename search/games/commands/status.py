"""A line on the terminal that shows that work is going on."""

from __future__ import annotations

import sys
import threading
import time

TICK = 0.5
CLEAR_LINE = "\r\033[K"


class Status:
    """Shows `text` and the time taken while the block runs, if standard error is a terminal."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._shown = False
        self._done = threading.Event()
        self._ticker = threading.Thread(target=self._tick) if sys.stderr.isatty() else None

    def __enter__(self) -> Status:
        if self._ticker:
            self._ticker.daemon = True
            self._ticker.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._ticker:
            self._done.set()
            self._ticker.join()
            self.clear()

    def clear(self) -> None:
        """Make room for a line of results."""
        if self._shown:
            print(CLEAR_LINE, end="", file=sys.stderr, flush=True)

    def _tick(self) -> None:
        start = time.monotonic()
        while not self._done.wait(TICK):
            self._shown = True
            line = f"{CLEAR_LINE}{self.text} ({time.monotonic() - start:.0f} s)"
            print(line, end="", file=sys.stderr, flush=True)
