"""The engine's transposition table."""

from __future__ import annotations

from typing import Any, Generic, TypeVar

Record = TypeVar("Record")


class Table(Generic[Record]):
    """A dictionary of at most `size` records, which forgets its older half when it is full."""

    def __init__(self, size: int) -> None:
        self._half = size // 2
        self._newer: dict[Any, Record] = {}
        self._older: dict[Any, Record] = {}

    def __len__(self) -> int:
        return len(self._newer) + len(self._older)

    def get(self, key: object) -> Record | None:
        record = self._newer.get(key)
        return self._older.get(key) if record is None and self._older else record

    def put(self, key: object, record: Record) -> None:
        if len(self._newer) >= self._half:
            self._older, self._newer = self._newer, {}
        if self._half:
            self._newer[key] = record
