"""Runs a command, and turns signals, failures and broken streams into messages and exit codes."""

from __future__ import annotations

import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress

from futoshiki.errors import FutoshikiError
from futoshiki.terminal import BAD_INPUT, CLOSED_PIPE, INTERRUPTED, warn

STALL_SECONDS = 0.05


class Terminated(KeyboardInterrupt):
    """Unwinds like Ctrl-C, so that no draft of a file is left behind."""

    def __init__(self, number: int) -> None:
        self.code = 128 + number


class _Messages:
    """Standard error, where a full disk loses a message but not the results."""

    def __init__(self) -> None:
        self._stream = sys.stderr

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except BrokenPipeError:
            raise  # Its reader has seen enough, as in `--trace 2>&1 | head`.
        except OSError:
            return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


def run_command(work: Callable[[], int], program: str = "futoshiki") -> int:
    """The exit code of `work`, or of what stopped it."""
    _prepare_streams()
    try:
        with _unwinding_on_signals(), redirect_stderr(_Messages()):
            code = work()
            sys.stdout.flush()
            return code
    except KeyboardInterrupt as interruption:
        code = interruption.code if isinstance(interruption, Terminated) else INTERRUPTED
        _flush_unless_stalled(code)
        return code
    except BrokenPipeError:
        return CLOSED_PIPE
    except (FutoshikiError, OSError, MemoryError) as error:
        _flush_or_discard()
        with suppress(OSError):
            warn(_describe(error), program)
        return BAD_INPUT
    finally:
        _flush_or_discard()


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    def unwind(number: int, _: object) -> None:
        raise Terminated(number)

    # One that is ignored, as under nohup, stays so.
    fatal = (signal.SIGTERM, signal.SIGHUP)
    caught = [number for number in fatal if signal.getsignal(number) == signal.SIG_DFL]
    try:
        for number in caught:
            signal.signal(number, unwind)
    except ValueError:  # This is not the main thread.
        caught = []
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def _prepare_streams() -> None:
    """Let output survive a closed stream, and a locale that lacks some of its characters."""
    # Results that are written to a closed stdout must fail, as they do on a read-only descriptor.
    for name, access in (("stdout", os.O_RDONLY), ("stderr", os.O_WRONLY)):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.open(os.devnull, access), "w", encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _flush_or_discard() -> None:
    """Python flushes the streams again on exit, and would complain of a broken one."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _flush_unless_stalled(code: int) -> None:
    """After Ctrl-C, finished results are still written, but a full pipe is not waited for."""
    from threading import Timer

    deadline = Timer(STALL_SECONDS, os._exit, [code])
    deadline.start()
    _flush_or_discard()
    deadline.cancel()


def _describe(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "out of memory"
    if isinstance(error, OSError) and error.errno == errno.EBADF and not error.filename:
        return "the output is closed"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
