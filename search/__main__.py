"""The command line: `futoshiki-search`, or `python -m search`."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from search.console import abandon_output, prepare_streams, print_error

BAD_INPUT, STOPPED, INTERRUPTED, CLOSED_PIPE = 2, 3, 130, 141


class Terminated(BaseException):
    """Unwinds the program on a signal, so that no partial file is left."""


def main(argv: Sequence[str] | None = None) -> int:
    """Without `argv` it is the whole process, and takes charge of the streams and the signals."""
    try:
        if argv is None:
            prepare_streams()
            _catch_termination()
        code = _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        code = INTERRUPTED
        if argv is None:
            abandon_output()
            os._exit(code)  # Freeing the nodes of a long search would take seconds.
    except Terminated as ending:
        (number,) = ending.args
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        raise
    except BrokenPipeError:
        code = CLOSED_PIPE
    except MemoryError:
        print_error("out of memory; ida-star and sma-star need little")
        code = STOPPED
    except OverflowError:
        print_error("a number is too large: the limit is about 1.8e308")
        code = BAD_INPUT
    except (ValueError, OSError) as error:
        print_error(error)
        code = BAD_INPUT
    abandon_output()
    return code


def _run(argv: Sequence[str]) -> int:
    from search.cli.parser import parse

    try:
        arguments = parse(argv)
    finally:
        sys.stdout.flush()  # The help leaves by SystemExit.
    code: int = arguments.run(arguments)
    sys.stdout.flush()
    return code


def _catch_termination() -> None:
    def unwind(number: int, frame: object) -> NoReturn:
        raise Terminated(number)

    for number in signal.SIGTERM, signal.SIGHUP:
        if signal.getsignal(number) == signal.SIG_DFL:  # nohup's choice stands.
            signal.signal(number, unwind)


if __name__ == "__main__":
    sys.exit(main())
