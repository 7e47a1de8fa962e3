"""A C solver that stops to ask Python functions for its cells, or for more pruning."""

from __future__ import annotations

import re
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from _futoshiki_core import ffi, lib

from futoshiki._binding.request import STOPPED, Request, Watcher
from futoshiki._binding.solver import Solver
from futoshiki.errors import OptionError
from futoshiki.grid import Grid
from futoshiki.plugins.errors import PluginError, raised_in
from futoshiki.plugins.loading import Plugin
from futoshiki.plugins.soundness import Referee
from futoshiki.plugins.state import DeadEnd, Pruning, State

ALARM_REPEAT_SECONDS = 0.05
LONGEST_ALARM_SECONDS = 1e7


class _OutOfTime(BaseException):
    """It is no Exception, so that a plug-in's own `except` lets it through."""


class PluggedSolver(Solver):
    """Its `seconds` include the plug-ins. The checking of rules is left out of them, but counts
    towards the timeout."""

    def __init__(self, request: Request, watch: Watcher | None = None) -> None:
        super().__init__(request, watch)
        self._search = lib.fut_textbook_of(self._solver)
        self._heuristic = request.plugged_heuristic and Plugin.of(request.plugged_heuristic)
        self._rules = [Plugin.of(rule) for rule in request.plugged_rules]
        # The library keeps these, and writes them into JSON as they are.
        self._names = [
            ffi.new("char[]", re.sub(r"[^\w./+<>-]", "_", rule.name).encode())
            for rule in self._rules
        ]
        if self._heuristic:
            lib.fut_plug_heuristic(self._search)
        if not all(lib.fut_plug_rule(self._search, name) for name in self._names):
            raise OptionError("too many rules: at most 32 can be on, with the built-in ones")
        self._referee = Referee(lambda *_: self._check_time())
        self._in_plugin = False

    def _start(self, grid: Grid, wanted: int) -> None:
        self._state = State(grid, self._search)
        super()._start(grid, wanted)
        self._spent: float = self._outcome.stats.seconds
        self._spent_checking = 0.0

    def _finish(self, wanted: int) -> int:
        began = perf_counter()
        self._deadline = began + self._request.timeout - self._spent
        try:
            with self._alarm():
                super()._finish(wanted)
        except _OutOfTime:
            self._outcome.progress = STOPPED
        finally:
            # What a rule did before its mistake belongs to the trace.
            if self._trace is not None:
                self._trace.flush()
        self._spent += perf_counter() - began
        self._outcome.stats.seconds = self._spent - self._spent_checking
        return int(self._outcome.progress)

    def _between_slices(self) -> None:
        super()._between_slices()
        self._check_time()
        need = lib.fut_need_of(self._search)
        if need == lib.FUT_NEEDS_CELL and self._heuristic:
            lib.fut_answer_cell(self._search, self._choose(self._heuristic))
        elif need == lib.FUT_NEEDS_RULE:
            rule = self._rules[lib.fut_needed_rule(self._search)]
            lib.fut_answer_rule(self._search, self._apply(rule))

    def _choose(self, heuristic: Plugin) -> int:
        state, key = self._state, heuristic.function
        with self._running("heuristic", heuristic):
            state._refresh(None)
            cells = state.unassigned
            keys: list[Any] = [key(state, cell) for cell in cells]
            for cell, each in zip(cells, keys, strict=True):
                if each is None or each != each:
                    cause = f"the heuristic {heuristic.name} returns {each} for cell {cell}"
                    raise PluginError(f"{cause}, not a key to compare", heuristic.place)
            return cells[keys.index(min(keys))]

    def _apply(self, rule: Plugin) -> bool:
        prunings: list[Pruning] = []
        consistent = True
        try:
            with self._running("rule", rule):
                self._state._refresh(prunings)
                rule.function(self._state)
        except DeadEnd:
            consistent = False
        self._state._prunings = None
        began = perf_counter()
        self._referee.check(rule.name, self._state, prunings)
        self._spent_checking += perf_counter() - began
        return consistent

    @contextmanager
    def _running(self, kind: str, plugin: Plugin) -> Iterator[None]:
        try:
            self._in_plugin = True
            yield
        except PluginError:
            raise
        except (Exception, SystemExit) as error:
            raise raised_in(error, plugin.place, f"the {kind} {plugin.name} raised ") from error
        finally:
            self._in_plugin = False

    def _check_time(self) -> None:
        if perf_counter() >= self._deadline:
            raise _OutOfTime

    def _on_alarm(self, *_: object) -> None:
        if self._in_plugin:
            self._check_time()

    @contextmanager
    def _alarm(self) -> Iterator[None]:
        """Lets the timeout end a plug-in that never returns, if this thread can have a signal."""
        time_left = self._deadline - perf_counter()
        if (
            time_left > LONGEST_ALARM_SECONDS
            or threading.current_thread() is not threading.main_thread()
            or signal.getsignal(signal.SIGALRM) != signal.SIG_DFL
        ):
            yield
            return
        signal.signal(signal.SIGALRM, self._on_alarm)
        delay = max(time_left, ALARM_REPEAT_SECONDS)
        signal.setitimer(signal.ITIMER_REAL, delay, ALARM_REPEAT_SECONDS)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
