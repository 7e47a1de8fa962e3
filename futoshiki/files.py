"""Safe output: whole files or none, and spreadsheet cells that stay text."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


@contextmanager
def atomic_output(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Open a stream whose content replaces `path` only if the block ends without an exception.

    A read-only file is refused. A device, a pipe or a redirected stream is written to instead.
    """
    name = os.fspath(path)
    old = os.stat(name) if os.path.exists(name) else None
    try:
        if old and (descriptor := _descriptor_of(name, old)) is not None:
            with open(descriptor, "wb", closefd=False) as stream:
                yield stream
        elif name.endswith(os.sep) or not name or (old and not stat.S_ISREG(old.st_mode)):
            with open(name, "wb") as stream:
                yield stream
        else:
            with _replacement(name, old) as stream:
                yield stream
    except OSError as error:
        if error.errno in _NO_ROOM and error.filename is None:
            error.filename = name
        raise


def _descriptor_of(name: str, file: os.stat_result) -> int | None:
    """The open stream that a name such as /dev/stdout stands for. To open it anew would erase
    what `>> log` is meant to keep."""
    folder, number = os.path.split(name)
    if os.path.realpath(folder) == os.path.realpath("/dev/fd") and number.isdigit():
        return int(number)
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(file, os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def _replacement(name: str, old: os.stat_result | None) -> Iterator[BinaryIO]:
    # A rename asks only the folder's permission, and root's needs none.
    if old and not (old.st_mode & _WRITE_BITS and os.access(name, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only", name)
    target = os.path.realpath(name)
    draft = os.path.join(os.path.dirname(target), f".{os.urandom(8).hex()}.part")
    try:
        with open(draft, "xb") as stream:
            if old:
                with suppress(PermissionError):
                    os.chown(draft, old.st_uid, old.st_gid)
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            yield stream
        os.replace(draft, target)
    except BaseException as error:
        with suppress(OSError):
            os.unlink(draft)
        if isinstance(error, OSError) and error.filename == draft:
            error.filename = name
        raise


def csv_text(text: str) -> str:
    """Quote a text that a spreadsheet would run as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
