"""A progress line on a terminal, for work that turns out to be long."""

from __future__ import annotations

import sys
import time

DELAY_SECONDS = 0.5
REFRESH_SECONDS = 0.1


class Progress:
    """Counts finished items on standard error, if that is a terminal. Use it in a `with`.

    Call `advance` after each item, `show` during a long one, and `clear` before printing.
    """

    def __init__(
        self, total: int | None = None, *, unit: str = "puzzles", enabled: bool = True
    ) -> None:
        self.enabled = enabled and sys.stderr.isatty()
        self._total = total
        self._unit = unit
        self._done = 0
        self._began = time.time()
        self._due = time.monotonic() + DELAY_SECONDS
        self._bar: _Bar | None = None
        self._visible = False

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._bar is not None:
            self._bar.line.close()

    def advance(self, items: int = 1) -> None:
        self._done += items
        if self.enabled:
            self.show()

    def show(self, note: str = "") -> None:
        """Redraw the line if it is time to, with `note` on the item under way."""
        if not self.enabled or time.monotonic() < self._due:
            return
        if self._bar is None:
            self._bar = _Bar(self._total, self._unit, self._began)
        self._bar.line.n = self._done
        self._bar.line.set_postfix_str(note)
        self._visible = True
        self._due = time.monotonic() + REFRESH_SECONDS

    def clear(self) -> None:
        """Erase the line until its next redraw."""
        if self._visible and self._bar is not None:
            self._bar.line.clear()
            self._visible = False


class _Bar:
    def __init__(self, total: int | None, unit: str, began: float) -> None:
        # Imported late, since it takes longer than most runs.
        from threading import RLock

        from tqdm import tqdm

        # One line needs neither the thread nor the lock between processes that tqdm would make.
        tqdm.monitor_interval = 0
        tqdm.set_lock(RLock())
        layout = None if total else "{n:,}{unit} done [{elapsed}{postfix}]"
        self.line = tqdm(total=total, unit=f" {unit}", bar_format=layout, leave=False)
        self.line.start_t = began
