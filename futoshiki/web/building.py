"""Packs the page's modules, styles, sentences and WebAssembly core into one HTML file."""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from string import Template, punctuation
from typing import TypedDict
from urllib.parse import quote

from futoshiki.catalogue import LANGUAGES, topic

HERE = Path(__file__).parent
LARGEST_SIZE = 32
MOST_BYTES = 600_000
STYLES = ("base", "controls", "layout", "board", "watch", "print")
# What the page shares with the package for Node.js and browsers.
LIBRARY = ("binding", "arguments", "sentences")
TOPICS = ("page", "grammar", "rules", "steps", "hints", "diagnosis", "trace")
SITE_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest" />'
    '<link rel="apple-touch-icon" href="icon-192.png" />'
)

_RELATIVE_IMPORT = re.compile(r'(?<=from ")\.[^"]+')
_INDENT = re.compile(r"^ +", re.MULTILINE)
_KEPT_IN_URLS = re.sub("[%#]", "", punctuation) + " "


class Input(TypedDict):
    """A puzzle that the page lists: its game ID, and where it comes from."""

    id: str
    name: str


def page(puzzles: Sequence[Input], lang: str | None, *, installable: bool = False) -> bytes:
    """The whole page. With no `lang`, it opens in the browser's language."""
    bundle = {
        "catalogue": _packed_json({code: _templates(code) for code in LANGUAGES}),
        "lang": lang,
        "puzzles": _packed_json(puzzles),
        "edition": hashlib.sha256(" ".join(p["id"] for p in puzzles).encode()).hexdigest()[:16],
        "installable": installable,
        "worker": _source("worker.js"),
        "module": _packed((HERE / "core.wasm").read_bytes()),
    }
    names = sorted(path.relative_to(HERE).as_posix() for path in HERE.glob("page/**/*.js"))
    names += [f"library/{name}.js" for name in LIBRARY]
    return (
        Template(_source("index.html"))
        .substitute(
            icon="data:image/svg+xml," + quote(_source("site/icon.svg")),
            links=SITE_LINKS if installable else "",
            styles="".join(_source(f"page/styles/{name}.css") for name in STYLES),
            bundle=_script_json(bundle),
            modules=_script_json({"imports": {name: _module_url(name) for name in names}}),
        )
        .encode()
    )


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()


def _packed_json(value: object) -> str:
    return _packed(json.dumps(value).encode())


def _templates(lang: str) -> dict[str, object]:
    return {f"{name}.{key}": text for name in TOPICS for key, text in topic(lang, name).items()}


def _source(name: str) -> str:
    return _INDENT.sub("", (HERE / name).read_text(encoding="utf-8"))


def _module_url(name: str) -> str:
    """A module as a data URL. That is in no folder, so it imports by the import map's names."""
    folder = posixpath.dirname(name)
    source = _RELATIVE_IMPORT.sub(
        lambda path: posixpath.normpath(f"{folder}/{path[0]}"), _source(name)
    )
    return "data:text/javascript," + quote(f"{source}//# sourceURL={name}", safe=_KEPT_IN_URLS)


def _script_json(value: object) -> str:
    """JSON that cannot close the `script` element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
