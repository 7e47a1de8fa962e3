"""Make puzzles, and reason about them as a player would. See docs/puzzles.md."""

from futoshiki.puzzles.checking import Check, Clash, check
from futoshiki.puzzles.diagnosing import Diagnosis, why
from futoshiki.puzzles.explaining import Explanation, Grade, Hint, Step, explain, grade, hint
from futoshiki.puzzles.generating import GenerationError, GenerationTimeout, generate
from futoshiki.puzzles.rules import DIFFICULTIES

__all__ = [
    "DIFFICULTIES",
    "Check",
    "Clash",
    "Diagnosis",
    "Explanation",
    "GenerationError",
    "GenerationTimeout",
    "Grade",
    "Hint",
    "Step",
    "check",
    "explain",
    "generate",
    "grade",
    "hint",
    "why",
]
