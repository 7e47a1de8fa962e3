"""Draw puzzles: one picture, a sheet of several, or a booklet with the answers at the back."""

from futoshiki.pictures.lengths import PAPERS
from futoshiki.pictures.rendering import render, svg

__all__ = ["PAPERS", "render", "svg"]
