"""Turns bytes into lines, whatever encoding and line ends they were saved with."""

from __future__ import annotations

import codecs
import re

from futoshiki.formats.limits import LINE_LENGTH, UnreadableError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

CHUNK = 1 << 16
_CONTROLS = bytes([*range(9), *range(14, 26), *range(28, 32)])
_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each look-alike becomes one character, so that drawn grids keep their alignment.
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\x85\xa0\u1680\u2029\u202f\u205f\u3000", " "),
        **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
        **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060"),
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
    return _split(_decode(read))


def lines_of_text(text: str) -> Iterator[list[str]]:
    return _split(text[start : start + CHUNK] for start in range(0, len(text), CHUNK))


def _decode(read: Callable[[int], bytes]) -> Iterator[str]:
    chunk = read(CHUNK)
    while 0 < len(chunk) < 4 and (more := read(CHUNK)):
        chunk += more
    encoding = _encoding(chunk[:1024])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKED_ENCODINGS:
        if head.startswith(mark):
            return encoding
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) * 3 > len(head) > 8 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    if (len(head) - len(head.translate(None, _CONTROLS))) * 50 > len(head):
        raise UnreadableError("this is a binary file, not text", line=1)
    return "utf-8"


def _split(chunks: Iterable[str]) -> Iterator[list[str]]:
    count, rest, returns = 0, "", ""
    for chunk in chunks:
        if returns or "\r" in chunk:
            # Whether a final CR is half of a CRLF shows only in the next chunk.
            chunk = returns + chunk
            returns = "\r\r" if chunk.endswith("\r\r") else "\r" if chunk.endswith("\r") else ""
            chunk = chunk.removesuffix(returns).replace("\r\r\n", "\n")
            chunk = chunk.replace("\r\n", "\n").replace("\r", "\n")
        *lines, last = (chunk if chunk.isascii() else _plain(chunk)).split("\n")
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


def _plain(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        # Bytes that were not UTF-8 arrive as surrogates: take them as Windows' Latin-1.
        latin = bytes(range(128, 256)).decode("cp1252", "replace")
        text = text.translate(dict(enumerate(latin, 0xDC80)))
    return text.translate(_PLAIN)


def _without_colours(line: str) -> str:
    return re.sub(r"\x1b\[[0-9;]{0,20}m", "", line) if "\x1b" in line else line
