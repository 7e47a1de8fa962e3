"""How much input one puzzle may take. A source may hold any number of puzzles."""

from futoshiki.errors import FormatError

# The largest real case, a 64x64 grid with every clue as JSON, is a line of 160,000 characters.
LINE_LENGTH = 1_000_000
PUZZLE_LENGTH = 4_000_000
PUZZLE_LINES = 100_000
PROSE_LINES = 10_000
# A 64x64 grid has 8,064 gaps.
LISTED_CLUES = 20_000
# Lines tried as the start of the next puzzle, after a bad one.
LINES_TRIED = 500
NESTING = 20
EXCERPT_LENGTH = 200


class UnreadableError(FormatError):
    """Input that is past a limit or is not text. Nothing after it is read."""


def excerpt(text: str, length: int = EXCERPT_LENGTH) -> str:
    """Quote the start of a text, with nothing in it that a terminal would obey."""
    text = text.strip()
    shown = text if len(text) <= length else text[: length - 3] + "..."
    shown = "".join(c if c.isprintable() else " " if c == "\t" else "?" for c in shown)
    return f'"{shown}"'
