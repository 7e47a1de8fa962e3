"""Reading text as people save it, and writing files whole or not at all."""

from __future__ import annotations

import codecs
import os
import sys
from pathlib import Path

from search.errors import InputError, SearchError


def read_text(path: str | os.PathLike[str]) -> str:
    """The text of a file, or of standard input for `-`, with plain line ends and spaces."""
    try:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", str(path)) from None
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise InputError("this is not a text file", str(path))
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one as it was."""
    data = content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # A device or a pipe must not be replaced.
            return
        try:
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SearchError(f"cannot write {path}: {error.strerror}") from None
