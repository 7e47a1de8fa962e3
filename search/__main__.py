"""The command line: `futoshiki-search`, or `python -m search`."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

BAD_INPUT, STOPPED, INTERRUPTED, CLOSED_PIPE = 2, 3, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    try:
        from search.cli.parser import parse

        arguments = parse(sys.argv[1:] if argv is None else argv)
        code: int = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        if argv is None:
            # Leave at once: freeing the nodes of a long search takes seconds.
            with suppress(OSError):
                sys.stdout.flush()
            os._exit(INTERRUPTED)
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes again on exit, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except MemoryError:
        print("error: out of memory; ida-star and sma-star need little", file=sys.stderr)
        return STOPPED
    except (ValueError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return BAD_INPUT
    return code


if __name__ == "__main__":
    sys.exit(main())
