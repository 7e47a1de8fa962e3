"""Each family as people write it, in code that shares nothing with our writers."""

from functools import partial

from futoshiki import Grid


def across(grid, less="<", more=">", none=" "):
    n, pairs = grid.size, set(grid.less)
    return [
        [
            less if (r, c, r, c + 1) in pairs else more if (r, c + 1, r, c) in pairs else none
            for c in range(n - 1)
        ]
        for r in range(n)
    ]


def down(grid, less="^", more="v", none=" "):
    n, pairs = grid.size, set(grid.less)
    return [
        [
            less if (r, c, r + 1, c) in pairs else more if (r + 1, c, r, c) in pairs else none
            for c in range(n)
        ]
        for r in range(n - 1)
    ]


def held_by(format, grid):
    """The grid without the signs that a format has no place for."""
    if format in ("pls", "square"):
        return Grid(grid.size, grid.givens)
    return across_only(grid) if format == "nested-list" else grid


def across_only(grid):
    return Grid(grid.size, grid.givens, [pair for pair in grid.less if pair[0] == pair[2]])


def cells(grid, empty="0"):
    return [[str(value or empty) for value in row] for row in grid.rows]


def weave(outer, inner):
    return [item for pair in zip(outer, [*inner, None], strict=True) for item in pair][:-1]


def lattice(grid, empty, sideways="<> ", upright="^v ", corner=" "):
    rows = map(weave, cells(grid, empty), across(grid, *sideways))
    return weave([*rows], [weave(row, [corner] * (grid.size - 1)) for row in down(grid, *upright)])


def joined(rows, separator=" "):
    return [separator.join(map(str, row)) for row in rows]


def drawn(grid, empty=".", gap="", left="", right="", size=False, trim=True, **marks):
    lines = [left + line + right for line in joined(lattice(grid, empty, **marks), gap)]
    return [grid.size] * size + [line.rstrip() if trim else line for line in lines]


def ruled(grid, corners="+++++++++", bar="|", dash="-"):
    def rule(signs, at):
        first, middle, last = corners[at : at + 3]
        return first + middle.join(dash + sign + dash for sign in signs) + last

    rows = map(weave, cells(grid, "."), across(grid, none=bar))
    rules = [rule(signs, 3) for signs in down(grid, none=dash)]
    body = weave([f"{bar} {row} {bar}" for row in joined(rows)], rules)
    return [rule(dash * grid.size, 0), *body, rule(dash * grid.size, 6)]


def packed(grid, empty="0", sideways="<> ", upright="^v.", size=True):
    rows = joined(map(weave, cells(grid, empty), across(grid, *sideways)), "")
    return [grid.size] * size + weave(rows, joined(down(grid, *upright), ""))


def blocks(grid, separator=" ", size=True, heads=("", "", ""), symbols=False):
    marks = ("<>0", "^v0") if symbols else [(1, -1, 0)] * 2
    parts = cells(grid), across(grid, *marks[0]), down(grid, *marks[1])
    lines = [grid.size] * size
    for head, rows in zip(heads, parts, strict=True):
        lines += [head] * (head is not None) + joined(rows, separator)
    return lines


def listed(grid, reverse=False):
    return [[at + 1 for at in (p[2:] + p[:2] if reverse else p)] for p in reversed(grid.less)]


def pairs_less(grid, count=False, gap=False):
    header = [1] * count + [f"{grid.size} {len(grid.less)}"]
    return header + [""] * gap + joined(cells(grid)) + [""] * gap + joined(listed(grid))


def counted_givens(grid, comments=False):
    givens = [(r + 1, c + 1, value) for r, c, value in grid.givens]
    size, known, signs = (" # size", " # givens", " # signs") if comments else ("", "", "")
    lines = [f"{grid.size}{size}", f"{len(givens)}{known}", *joined(givens)]
    return [*lines, f"{len(grid.less)}{signs}", *joined(listed(grid, reverse=True))]


def minus_ones(grid):
    return [grid.size, *joined(cells(grid, -1)), "", *joined(listed(grid, reverse=True))]


def signed(grid, pattern):
    numbers = [(*p, p[0] * grid.size + p[1], p[2] * grid.size + p[3]) for p in grid.less]
    pairs = [pattern.format(*(at + 1 for at in p[:4]), *p[4:]) for p in numbers]
    return [grid.size, *joined(cells(grid, -1 if "{4}" in pattern else 0)), len(pairs), *pairs]


def start_rel(grid, separator=";", gap=False):
    pairs = [(f"{chr(64 + a)}{b}", f"{chr(64 + c)}{d}") for a, b, c, d in listed(grid)]
    rows = joined(cells(grid), separator)
    return [grid.size, "START:", *rows, *[""] * gap, "REL:", *joined(pairs, separator)]


def nested(grid, opening="[", row="{},", closing="]", none=".", quote=repr):
    signs = [map(quote, signs) for signs in across(grid, none=none)]
    rows = joined(map(weave, cells(grid), signs), ", ")
    return [opening, *(row.format(f"[{text}]") for text in rows), closing]


def game_id(grid, pattern):
    sides = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
    pairs = set(grid.less)
    text = "".join(
        f"{value}{''.join(s for s, (y, x) in sides.items() if (r + y, c + x, r, c) in pairs)},"
        for r, row in enumerate(grid.rows)
        for c, value in enumerate(row)
    )
    return [pattern.format(n=grid.size, text=text, length=len(text))]


def website(grid, pattern):
    return [pattern.format("".join(joined(lattice(grid, ".", "()_", "^v_", "_"), "")))]


URL = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/unequal.html"
SAVE_FILE = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :7:Unequal
PARAMS  :3:{n}de
CPARAMS :3:{n}de
DESC    :{length}:{text}
NSTATES :1:1"""
NO_HEADS = (None, None, None)

STYLES = {
    "fut": packed,
    "fut with < and > down": partial(packed, upright="<>."),
    "fut with dots": partial(packed, empty="."),
    "packed, dashes": partial(packed, empty="x", sideways="<>-", upright="<>-", size=False),
    **{
        f"drawn, {empty!r} {2 + 2 * len(gap)} apart": partial(drawn, empty=empty, gap=gap)
        for empty in "0._·?x-"
        for gap in ("", " ")
    },
    "drawn, size line": partial(drawn, gap=" ", size=True),
    "drawn, indented": partial(drawn, left="    ", empty="_", upright="^V "),
    "drawn, wedges": partial(drawn, gap=" ", upright="∧∨ "),
    "drawn, < and > down": partial(drawn, empty="0", upright="<> "),
    "drawn, untrimmed": partial(drawn, trim=False),
    "drawn, framed": partial(drawn, empty="-", left="|", right="|", size=True),
    "drawn, wide frame": partial(drawn, gap=" ", left="| ", right=" |"),
    "drawn, bars": partial(drawn, empty="0", gap=" ", sideways="<>|", upright="^v-"),
    "drawn, only bars": partial(drawn, empty="0", sideways="<>|", upright="<>|", corner="|"),
    "drawn, dashes": partial(drawn, empty="0", sideways="<>-", upright="^v-"),
    "drawn, commas": partial(drawn, empty="0", gap=",", trim=False),
    "drawn, sheet": partial(drawn, empty="", gap=",", sideways=("<", ">", ""), corner=""),
    "drawn, spaces": partial(drawn, empty=" ", trim=False),
    "drawn, framed spaces": partial(drawn, empty=" ", left="|", right="|"),
    "drawn, ruled": ruled,
    "drawn, boxed": partial(ruled, corners="┌┬┐├┼┤└┴┘", bar="│", dash="─"),
    "blocks": blocks,
    "blocks, tight": partial(blocks, separator=",", heads=NO_HEADS),
    "blocks, no size": partial(blocks, separator=", ", size=False),
    "blocks, symbols": partial(blocks, size=False, symbols=True),
    "blocks, comments": partial(blocks, heads=("# Grid", "# Across (1: <, -1: >)", "# Down")),
    "blocks, headings": partial(blocks, heads=("Grid:", "Horizontal:", "Vertical:")),
    "one-line": lambda grid: ["".join(packed(grid, "0", "<>-", "<>-", size=False))],
    "futoshiki-org": partial(website, pattern="{0}{0}"),
    "futoshiki-org, xml": partial(website, pattern='<?xml version="1.0"?>\n<game>{0}{0}</game>'),
    "start-rel": start_rel,
    "start-rel, commas": partial(start_rel, separator=",", gap=True),
    "pairs-less": pairs_less,
    "pairs-less, counted": partial(pairs_less, count=True, gap=True),
    "pairs-greater": counted_givens,
    "pairs-greater, comments": partial(counted_givens, comments=True),
    "pairs-greater, -1": minus_ones,
    "pairs-signed, <": partial(signed, pattern="{0} {1} < {2} {3}"),
    "pairs-signed, >": partial(signed, pattern="({2},{3}) > ({0},{1})"),
    "pairs-signed, flat": partial(signed, pattern="{5}>{4}"),
    "nested-list": nested,
    "nested-list, named": partial(nested, opening="grid = [", row="    {},  # a row", none=""),
    "nested-list, json": partial(nested, row="  {},", quote='"{}"'.format),
    "unequal": partial(game_id, pattern="{n}dx:{text}"),
    "unequal, url": partial(game_id, pattern=URL + "#{n}:{text}"),
    "unequal, save file": partial(game_id, pattern=SAVE_FILE),
}


def written(style, grid):
    """As much of a grid as a style holds, and its text."""
    grid = across_only(grid) if style.startswith("nested-list") else grid
    return grid, "".join(f"{line}\n" for line in STYLES[style](grid))
