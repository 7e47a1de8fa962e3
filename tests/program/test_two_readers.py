"""The C and the Python readers of game IDs and `fut` accept the same texts, and read them alike."""

import ctypes
import random
import subprocess

import pytest
from helpers import ROOT, random_grid

from futoshiki import FormatError, Grid, dumps, solve
from futoshiki.formats import unequal
from futoshiki.formats.reading import entries_of_text

TYPOS = [
    *'0129<>^v. \n\t,;#ULDRacx:-"%/',
    "00",
    "\r\n",
    "\n\n",
    "\xa0",
    "∧",
    "›",
    "\u200b",
    *[""] * 6,
]
LINES = ["", "# note", "Monday's puzzle", "-----", "2026-01-02", "5x5", "...", "1", "2", "1 2"]


class CGrid(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_int),
        ("givens", ctypes.c_uint8 * 4096),
        ("signs", ctypes.c_uint8 * 4096),
    )


class CFault(ctypes.Structure):
    _fields_ = (("line", ctypes.c_uint64), ("cause", ctypes.c_char * 640))


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    built = tmp_path_factory.mktemp("formats") / "formats.so"
    sources = (ROOT / "csrc" / "formats").glob("*.c")
    flags = ["-std=c11", "-shared", "-fPIC", f"-I{ROOT / 'csrc'}"]
    subprocess.run(["cc", *flags, *sources, "-o", built], check=True)
    library = ctypes.CDLL(str(built))
    library.fut_unequal_accepts.restype = ctypes.c_bool
    return library


def read_one(library, text, index=0):
    data, grid, fault = text.encode(), CGrid(), CFault()
    length = ctypes.c_size_t(len(data))
    count = library.fut_read(data, length, index, ctypes.byref(grid), ctypes.byref(fault))
    return count, grid, fault


def read_in_c(library, text):
    """Every puzzle, or None if there is an error."""
    grids, count = [], 1
    while len(grids) < count:
        count, grid, _ = read_one(library, text, len(grids))
        if not count:
            return None
        cells = grid.size**2
        grids.append(Grid._packed(grid.size, bytes(grid.givens)[:cells], bytes(grid.signs)[:cells]))
    return grids


def sample(rng):
    grid = random_grid(rng.randint(1, 4), rng)
    game = dumps(grid, "unequal")
    size, _, description = game.partition(":")
    escaped = game.replace(":", "%3A").replace(",", "%2C")
    saved = f"SAVEFILE:1:x\nGAME    :7:Unequal\nCPARAMS :3:{size}de\nDESC    :9:{description}"
    forms = [game, f"{size}dx:{description.replace(',0,0', ',a0')}", saved + "MOVE    :6:R0,0,1\n"]
    forms += [f"https://example.org/js/unequal.html#{text}" for text in (game, escaped)]
    text = rng.choice([dumps(grid)] * 4 + forms)
    if grid.size > 1 and rng.random() < 0.2:
        text += "".join(" ".join(map(str, row)) + "\n" for row in solve(grid).solution)
    return text


def damaged(rng):
    text = "".join(sample(rng) for _ in range(rng.choice([1, 1, 2])))
    for _ in range(rng.randrange(3)):
        at = rng.randrange(len(text))
        if rng.random() < 0.3:
            at = text.rfind("\n", 0, at) + 1
            text = f"{text[:at]}{rng.choice(LINES)}\n{text[at:]}"
        else:
            text = text[:at] + rng.choice(TYPOS) + text[at + rng.randrange(2) :]
    return text


def read_in_python(text):
    """As `read_in_c`. A text that has turned into another format is an error for C."""
    found = list(entries_of_text(text, "", None))
    if all(entry.grid and entry.format in ("fut", "unequal") for entry in found):
        return [entry.grid for entry in found]
    return None


def test_both_accept_the_same_texts_with_the_same_reading(library):
    rng = random.Random(1)
    accepted = 0
    for _ in range(2500):
        text = damaged(rng)
        grids = read_in_python(text)
        assert read_in_c(library, text) == grids, text
        accepted += grids is not None
    assert 800 < accepted < 1700


def test_both_write_the_same_texts(library):
    rng = random.Random(2)
    grids = [random_grid(size, rng) for size in (1, 2, 3, 9, 10, 32, 33)]
    grids += [random_grid(64, rng, 1, 1), Grid(3, less=[(0, 0, 1, 0), (1, 0, 0, 0)])]
    out = ctypes.create_string_buffer(32768)
    for grid in grids:
        game = dumps(grid, "unequal")
        native = ctypes.byref(read_one(library, game)[1])
        assert library.fut_write_id(native, out) == len(game) - 1
        assert out.value.decode() == game.rstrip()
        assert library.fut_unequal_accepts(native) == (unequal.refusal(grid) is None)
        library.fut_write_fut(native, out)
        try:
            assert out.value.decode() == dumps(grid)
        except FormatError:
            assert out.value == b""


def test_a_fault_in_memory_has_its_line_and_cause(library):
    count, _, fault = read_one(library, "\ufeffMonday\r\n2\r\n0 0\r\n..\r\n0 3")
    assert (count, fault.line) == (0, 5)
    assert fault.cause.startswith(b'r2c2 holds 3, above the size 2: "0 3"')
