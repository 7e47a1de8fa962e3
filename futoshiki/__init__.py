"""Read, solve, generate, explain and print Futoshiki puzzles."""

from futoshiki.errors import FormatError, FutoshikiError, GridError, OptionError
from futoshiki.grid import MAX_SIZE, Grid

__version__ = "0.1.0"

# Each part is imported on first use, since start-up is most of a small solve.
_PARTS = {
    "checker": ("is_solution",),
    "formats": ("dumps", "parse", "parse_all", "read", "read_all", "write"),
    "solving": (
        *("ALGORITHMS", "HEURISTICS", "RULES", "Result", "Stats"),
        *("count", "solutions", "solve", "solve_all"),
    ),
    "puzzles": ("DIFFICULTIES", "check", "explain", "generate", "grade", "hint", "why"),
    "pictures": ("render",),
}

__all__ = ["MAX_SIZE", "FormatError", "FutoshikiError", "Grid", "GridError", "OptionError"]


def __getattr__(name: str) -> object:
    for part, names in _PARTS.items():
        if name in names:
            value = getattr(__import__(f"{__name__}.{part}", fromlist=[name]), name)
            globals()[name] = value
            return value
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
