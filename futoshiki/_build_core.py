"""The recipe of the `_futoshiki_core` extension, run by setup.py from the project's root."""

import re
from pathlib import Path

from cffi import FFI

SOURCE = Path("csrc")
# Every header that marks a part for cffi is bound, the public one first.
MARKED = re.compile(r"/\* cffi: begin \*/(.*?)/\* cffi: end \*/", re.DOTALL)


def library_files(pattern: str) -> list[Path]:
    paths = [path for path in SOURCE.rglob(pattern) if path.parent.name != "program"]
    return sorted(paths, key=lambda path: (len(path.parts), path))


builder = FFI()
includes = []
for header in library_files("*.h"):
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
    # Explicit, because a user's CFLAGS replaces Python's own.
    extra_compile_args=["-std=c11", "-O3", "-DNDEBUG", "-g0"],
)
