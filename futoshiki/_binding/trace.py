"""The events of a textbook search, worded by the catalogue."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from _futoshiki_core import ffi, lib

from futoshiki.catalogue import catalogue
from futoshiki.errors import OptionError


class Trace:
    """Listens to a `fut_solver`, and passes on its lines when asked to."""

    def __init__(self, solver: Any, write: Callable[[str], object], lang: str) -> None:
        search = lib.fut_textbook_of(solver)
        if not search:
            raise OptionError("fast has no trace; choose a textbook algorithm, such as fc-binary")
        self._write = write
        self._fill = catalogue(lang).fill
        self._buffer = ffi.gc(ffi.new("fut_trace_buffer *"), lib.fut_trace_buffer_release)
        lib.fut_trace_buffer_attach(self._buffer, search)

    def start(self, size: int) -> None:
        self._buffer.size = size

    def flush(self) -> None:
        lib.fut_trace_buffer_close(self._buffer)
        kept = self._buffer.json
        if kept.out_of_memory:
            raise MemoryError("the trace ran out of memory")
        if kept.length:
            messages = json.loads(ffi.unpack(kept.text, kept.length))
            kept.length = 0
            for message in messages:
                self._write(self._fill(message))
