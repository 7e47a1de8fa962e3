"""Make puzzles, and reason about them as a player would."""

from futoshiki.puzzles.generating import GenerationError, generate
from futoshiki.puzzles.rules import DIFFICULTIES

__all__ = ["DIFFICULTIES", "GenerationError", "generate"]
