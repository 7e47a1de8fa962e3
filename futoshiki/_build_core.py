"""The recipe of the `_futoshiki_core` extension, run by setup.py from the project's root."""

import re
from graphlib import TopologicalSorter
from os.path import normpath
from pathlib import Path

from cffi import FFI

SOURCE = Path("csrc")
OTHER_FACES = ("program", "web")
MARKED = re.compile(r"/\* cffi: begin \*/(.*?)/\* cffi: end \*/", re.DOTALL)
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


def library_files(pattern: str) -> list[Path]:
    return sorted(path for path in SOURCE.rglob(pattern) if path.parts[1] not in OTHER_FACES)


def headers_in_order() -> list[Path]:
    """Each header after those that it includes, since cffi does not follow `#include`."""
    headers = library_files("*.h")
    order: TopologicalSorter[Path] = TopologicalSorter()
    for header in headers:
        names = INCLUDE.findall(header.read_text(encoding="utf-8"))
        paths = [
            Path(normpath(folder / name)) for name in names for folder in (header.parent, SOURCE)
        ]
        order.add(header, *(path for path in paths if path in headers and path != header))
    return list(order.static_order())


builder = FFI()
includes = []
# Every header that marks a part for cffi is bound.
for header in headers_in_order():
    if declarations := MARKED.findall(header.read_text(encoding="utf-8")):
        builder.cdef("\n".join(declarations))
        includes.append(f'#include "{header.relative_to(SOURCE).as_posix()}"')

builder.set_source(
    # Top-level, or the source folder would hide it from a user who runs Python in the checkout.
    "_futoshiki_core",
    "\n".join(includes),
    sources=[path.as_posix() for path in library_files("*.c")],
    depends=[path.as_posix() for path in library_files("*.h")],
    include_dirs=[SOURCE.as_posix()],
    # Explicit, because a user's CFLAGS replaces Python's own. Hidden symbols can be inlined.
    extra_compile_args=["-std=c11", "-O3", "-DNDEBUG", "-g0", "-pthread", "-fvisibility=hidden"],
    extra_link_args=["-pthread"],
)
