"""Turns bytes into lines, whatever encoding and line ends they were saved with."""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from futoshiki.formats.limits import LINE_LENGTH, UnreadableError

CHUNK = 1 << 16
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# To chardet, a terminal's colours or an old editor's final Ctrl-Z make a short file binary.
_HARMLESS_CONTROLS = bytes.maketrans(b"\x1a\x1b", b"  ")
# Each look-alike becomes one character, so that drawn grids keep their alignment.
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\x85\xa0\u1680\u2029\u202f\u205f\u3000", " "),
        **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
        **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"),
        **dict.fromkeys("\u2010\u2011\u2012–—−", "-"),
        **dict.fromkeys("∧˄⋀⌃", "^"),
        **dict.fromkeys("∨˅⋁⌄", "v"),
        **dict.fromkeys("☐▢◻⬜", "□"),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("＜‹˂", "<"),
        **dict.fromkeys("＞›˃", ">"),
        "\u2028": "\n",
    }
)


def lines_of_bytes(read: Callable[[int], bytes]) -> Iterator[list[str]]:
    """Batches of lines. `read` may return less than it is asked for, as a pipe does."""
    return _split(decode(iter(lambda: read(CHUNK), b"")))


def lines_of_text(text: str) -> Iterator[list[str]]:
    return _split(text[start : start + CHUNK] for start in range(0, len(text), CHUNK))


def decode(chunks: Iterator[bytes]) -> Iterator[str]:
    for chunk in chunks:
        if chunk.isascii() and b"\0" not in chunk:
            # No choice is due yet, and to load chardet takes longer than most runs.
            yield chunk.decode()
            continue
        import chardet

        # A chunk may stop within its first wide character, or within a byte order mark.
        while len(chunk) < 2 * CHUNK and not _ends_line(chunk) and (more := next(chunks, b"")):
            chunk += more
        sample = chunk.translate(_HARMLESS_CONTROLS)
        found = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)
        if found["encoding"] is None:
            raise UnreadableError("this is a binary file, not text", line=1)
        yield from codecs.iterdecode(chain([chunk], chunks), found["encoding"], "replace")


def _ends_line(chunk: bytes) -> bool:
    return chunk.endswith((b"\n", b"\n\0", b"\n\0\0\0"))


def _split(chunks: Iterable[str]) -> Iterator[list[str]]:
    count, rest, returns = 0, "", ""
    for chunk in chunks:
        if returns or "\r" in chunk:
            # Whether a final CR is half of a CRLF shows only in the next chunk.
            chunk = returns + chunk
            returns = "\r\r" if chunk.endswith("\r\r") else "\r" if chunk.endswith("\r") else ""
            chunk = chunk.removesuffix(returns).replace("\r\r\n", "\n")
            chunk = chunk.replace("\r\n", "\n").replace("\r", "\n")
        *lines, last = (chunk if chunk.isascii() else chunk.translate(_PLAIN)).split("\n")
        if len(rest) + len(lines[0] if lines else last) > LINE_LENGTH:
            cause = f"the line is longer than the limit of {LINE_LENGTH:,} characters"
            raise UnreadableError(cause, line=count + 1)
        if lines:
            lines[0] = rest + lines[0]
            rest, count = "", count + len(lines)
            marked = "\x1b" in chunk or "\x1b" in lines[0]
            yield list(map(_without_colours, lines)) if marked else lines
        rest += last
    # Old editors end a file with Ctrl-Z.
    if rest := rest.rstrip("\x1a"):
        yield [_without_colours(rest)]


def _without_colours(line: str) -> str:
    return re.sub(r"\x1b\[[0-9;]{0,20}m", "", line) if "\x1b" in line else line
