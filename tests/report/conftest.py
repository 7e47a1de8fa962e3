import io
import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from report.campaign import storage

SAVED = Path(__file__).with_name("version-1.jsonl")


@pytest.fixture
def saved():
    """Eight grids of a user's, as version 1 saves them. It must open for ever: never remake it."""
    return SAVED


@pytest.fixture
def campaign():
    return storage.load(SAVED)


@pytest.fixture
def plugged():
    """The same grids, as version 2 saves them with the tutorial's plug-in. Never remake it."""
    return storage.load(SAVED.with_name("version-2.jsonl"))


@pytest.fixture(scope="session")
def raw():
    """Each setting's runs on the user's grids, read without the package."""
    header, *records = map(json.loads, SAVED.read_text().splitlines())
    puzzles, runs = records[: header["puzzles"]], {}
    for values in sorted(records[header["puzzles"] :]):
        run = dict(zip(header["columns"], values, strict=True))
        puzzle = puzzles[run["puzzle"]]
        if puzzle["suite"] == "user":
            size = int(puzzle["grid"].split(":")[0])
            runs.setdefault(run["setting"], []).append({**run, **puzzle, "size": size})
    return runs


@pytest.fixture(scope="session")
def text_of():
    """The text of a PDF. Breaks fall anywhere, so `in` ignores spaces, hyphens and folios."""

    def squeezed(text):
        return "".join(text.split()).translate({ord("-"): "", 0xAD: "", 0x2060: "", ord("’"): "'"})

    class Text(str):
        def __contains__(self, phrase):
            return squeezed(phrase) in str(self)

    def read(pdf):
        pages = PdfReader(io.BytesIO(pdf)).pages
        texts = [page.extract_text().rstrip() for page in pages]
        # A layout that has not settled misnumbers its pages.
        assert all(text.endswith(str(number)) for number, text in enumerate(texts, 1))
        bodies = (text.removesuffix(str(number)) for number, text in enumerate(texts, 1))
        return Text(squeezed("".join(bodies)))

    return read
