"""The C library and Python find the same game IDs and `fut` grids among the lines of a text."""

import io
import json
import random
import subprocess

from _futoshiki_core import ffi, lib
from helpers import random_grid, random_variant

from futoshiki import Grid, dumps, solve
from futoshiki._binding import notation
from futoshiki._binding.puzzle import grid_of
from futoshiki.formats.reading import entries_of_stream, entries_of_text
from futoshiki.formats.runs import runs_of_stream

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


def read_one(text, index=0):
    data, grid, fault = text.encode(), ffi.new("fut_puzzle *"), ffi.new("fut_text_fault *")
    return lib.fut_read(data, len(data), index, grid, fault), grid, fault


def read_in_c(text):
    """Every puzzle, or None if there is an error."""
    grids, count = [], 1
    while len(grids) < count:
        count, grid, _ = read_one(text, len(grids))
        if not count:
            return None
        grids.append(grid_of(grid))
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


def test_both_accept_the_same_texts_with_the_same_reading():
    rng = random.Random(1)
    accepted = 0
    for _ in range(2500):
        text = damaged(rng)
        grids = read_in_python(text)
        assert read_in_c(text) == grids, text
        accepted += grids is not None
    assert 800 < accepted < 1700


def test_a_clue_in_words_spoils_the_same_puzzle_for_each_reader():
    clue, grid = "Row 1 is increasing\n", Grid(3, [(0, 0, 1)])
    for puzzle in dumps(grid), dumps(grid, "unequal"):
        for text, readable in [
            (puzzle + clue, [False]),
            (f"{puzzle}Notes\n{clue}", [False]),
            (f"{puzzle}r1c1 > r1c2\n", [False]),
            (clue + puzzle * 2, [False, False, True]),
            (puzzle * 2 + clue + puzzle, [True, False, True]),
        ]:
            in_c = [read_one(text, index)[0] for index in range(len(readable))]
            assert in_c == [len(readable) * each for each in readable], text
            for read in entries_of_stream, runs_of_stream:
                found = read(io.BytesIO(text.encode()), "", None)
                assert [not entry.error for entry in found] == readable, text


def test_what_is_written_reads_back():
    rng = random.Random(2)
    grids = [random_grid(size, rng) for size in (1, 2, 3, 9, 10, 32, 33)]
    grids += [Grid(1, boxes=(1, 1), adjacent=[]), random_variant(64, rng, (4, 16), True, 1, 1)]
    for boxes, adjacent in ((None, True), ((2, 3), False), ((3, 2), True)):
        grids += [random_variant(6, rng, boxes, adjacent, signs=signs) for signs in (0, 0.5)]
    for grid in grids:
        game, text = notation.write_id(grid), notation.write_fut(grid)
        assert read_in_c(f"{game}\n{text}") == [grid, grid]
        assert notation.parse_id(game) == notation.parse_fut(text.splitlines()) == grid


def test_a_batch_of_ids_keeps_the_boxes_and_bars_of_each(program):
    rng = random.Random(3)
    kinds = [(6, (2, 3), False), (6, None, False), (6, (3, 2), True), (12, (3, 4), False)]
    kinds += [(6, None, True), (20, (2, 10), False)]
    grids = [random_variant(size, rng, *kind, givens=0.3) for size, *kind in kinds]
    games = [notation.write_id(grid) + "\n" for grid in grids]
    text = "".join(games + [game.replace(":", "dx:") for game in games])
    done = subprocess.run(
        [program, "solve", "--json", "-"], input=text, capture_output=True, encoding="utf-8"
    )
    found = [json.loads(line)["solution"] for line in done.stdout.splitlines()]
    assert found == [list(map(list, solve(grid).solution)) for grid in grids] * 2


def test_the_notation_of_boxes_and_bars():
    grid = Grid(2, [], [(0, 0, 0, 1), (0, 0, 1, 0)], (1, 2), [(0, 0, 0, 1), (0, 0, 1, 0)])
    assert notation.write_id(grid) == "2ab1x2:0RD,0LW,0UN,0,"
    assert notation.write_fut(grid) == "2 boxes 1x2 adjacent\n0<|0\n(^-).\n0 0\n"
    assert notation.write_fut(Grid(3, less=[(0, 0, 1, 0), (1, 0, 0, 0)])) == ""
    assert notation.unequal_accepts(Grid(4, adjacent=[(0, 0, 0, 1)]))
    assert not notation.unequal_accepts(Grid(4, boxes=(2, 2)))
    assert not notation.unequal_accepts(Grid(4, less=[(0, 0, 0, 1)], adjacent=[]))


def test_a_fault_in_memory_has_its_line_and_cause():
    count, _, fault = read_one("\ufeffMonday\r\n2\r\n0 0\r\n..\r\n0 3")
    assert (count, fault.line) == (0, 5)
    assert ffi.string(fault.cause).startswith(b'r2c2 holds 3, above the size 2: "0 3"')
