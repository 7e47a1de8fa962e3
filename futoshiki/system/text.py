"""Bytes as text, and a user's text made harmless."""

from __future__ import annotations

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from futoshiki.system.files import open_input

BLOCK = 1 << 16
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# chardet would take a terminal's colours, or an old editor's final Ctrl-Z, for binary data.
_CONTROLS_OF_TEXT = bytes.maketrans(b"\x1a\x1b", b"  ")
# Control characters, and the surrogates that stand for the undecodable bytes of a file name.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]"


class NotTextError(OSError):
    """The bytes are in none of `ENCODINGS`."""


def decoded(stream: io.BufferedIOBase) -> Iterator[str]:
    """The text of a stream in pieces, as it arrives, with every line end as a newline."""
    return with_newlines(_characters(stream))


def _characters(stream: io.BufferedIOBase) -> Iterator[str]:
    import chardet

    blocks = _blocks(stream)
    for block in blocks:
        sample = block.translate(_CONTROLS_OF_TEXT)
        found = chardet.detect(sample, include_encodings=ENCODINGS, compat_names=False)["encoding"]
        if found is None:
            raise NotTextError(errno.EILSEQ, "this is a binary file, not text")
        # ASCII says nothing of the blocks to come.
        covered = [block] if found == "ascii" else chain([block], blocks)
        yield from codecs.iterdecode(covered, found, "replace")


def _blocks(stream: io.BufferedIOBase) -> Iterator[bytes]:
    """Runs of whole lines, so that none ends within a character."""
    while block := stream.read1(BLOCK):
        yield block if block.rstrip(b"\0").endswith(b"\n") else block + stream.readline(BLOCK)


def with_newlines(pieces: Iterable[str]) -> Iterator[str]:
    """CR, CRLF and the CR CRLF of a text that was converted twice each become a newline."""
    held = ""
    for piece in pieces:
        text = held + piece
        # Whether a final CR is part of a longer line end shows only in the next piece.
        held = "\r\r" if text.endswith("\r\r") else "\r" if text.endswith("\r") else ""
        if "\r" in text:
            text = text.removesuffix(held).replace("\r\r\n", "\n").replace("\r\n", "\n")
        yield text.replace("\r", "\n")
    yield "\n" if held else ""


def unified_lines(text: str) -> str:
    """`with_newlines`, for a whole text."""
    return "".join(with_newlines([text]))


def read_text(path: str | os.PathLike[str]) -> str:
    """The text of a file, or of standard input for `-`."""
    with open_input(path) as stream:
        return "".join(decoded(stream))


def line_batches(pieces: Iterable[str], longest: int = sys.maxsize) -> Iterator[list[str]]:
    """Lines as they arrive. One that outgrows `longest` comes unfinished, for you to refuse."""
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        if lines or len(rest) > longest:
            yield lines or [rest]
    if rest := rest.rstrip("\x1a"):  # Old editors end a file with Ctrl-Z.
        yield [rest]


def one_line(text: str) -> str:
    """A user's text, such as a file name, with nothing that could break a line or a terminal."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, "?", text.replace("\t", " "))


def csv_text(text: str) -> str:
    """Quote a text that a spreadsheet would run as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
