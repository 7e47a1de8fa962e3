"""From a plan to the interior of a puzzle book, ready for the printer. See docs/printing.md."""

from futoshiki.book.making import Book, make_book

__all__ = ["Book", "make_book"]
