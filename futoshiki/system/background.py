"""Calls into C, on threads that Ctrl-C can leave behind."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

# Windows holds Ctrl-C back until the end of a wait.
LONGEST_WAIT_SECONDS = 0.05


def in_background(
    work: Callable[[Task], Outcome],
    tasks: Sequence[Task],
    threads: int = 1,
    watch: Callable[[], object] | None = None,
) -> Generator[tuple[Task, Outcome], None, None]:
    """Yield each task with its outcome, as they end, and call `watch` meanwhile.

    An executor would wait for the tasks on exit.
    """
    waiting = deque(tasks)
    ended: SimpleQueue[tuple[Task, Outcome] | BaseException] = SimpleQueue()

    def serve() -> None:
        while True:
            try:
                task = waiting.popleft()
            except IndexError:
                return
            try:
                ended.put((task, work(task)))
            except BaseException as error:
                ended.put(error)

    for _ in range(threads):
        threading.Thread(target=serve, daemon=True).start()
    try:
        for _ in tasks:
            item = _next_of(ended, watch)
            if isinstance(item, BaseException):
                raise item
            yield item
    finally:
        waiting.clear()


def _next_of(queue: SimpleQueue[Outcome], watch: Callable[[], object] | None) -> Outcome:
    while True:
        with suppress(Empty):
            return queue.get(timeout=LONGEST_WAIT_SECONDS)
        if watch is not None:
            watch()
