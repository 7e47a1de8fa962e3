"""Tells a title or a note from a line of a puzzle, even a mistyped one."""

import re
from collections.abc import Iterator
from itertools import islice

# In English or in French: r2c4 or L2C4.
NAMED_CELL = re.compile(r"\b[rl]([0-9]{1,3})c([0-9]{1,3})\b", re.IGNORECASE)
_STATED_SIZE = re.compile(
    r"\b([0-9]{1,3}) ?[x×] ?\1\b|^(?:size|order|taille|n)[\s=:,;]+([0-9]{1,3})$", re.IGNORECASE
)
# A bullet or a label before clues. Other labels, such as "Hint:", may not introduce clues at all.
CLUE_LEAD = re.compile(
    r"^(?:[-*•]\s+|(?:givens?|signs?|clues?|inequalities|constraints)\s*:\s*)(?=[rl][0-9])",
    re.IGNORECASE,
)
_ORDER = re.compile(r"order[\s,;]+([0-9]{1,3})", re.IGNORECASE)
# Lines that have words in them, yet belong to a puzzle.
_STRUCTURE = re.compile(
    r"""\{ | \[\s*[\[{(] | <(game|\?xml|!--) | savefile\s*: | (start|rel)\s*:$
    | [\w.]+\s*(:[^=]*)?=\s*[\[({] | \d+(d[a-z])?:[a-z]+\d
    | [^\#]*(/|\.htm)[^\#]*\#\d+[a-z]*(\#\d|\s*%\d|\s*:\s*[a-z]*\d) | desc\s*:\d+:""",
    re.IGNORECASE | re.VERBOSE,
)
# Lines that have no words, yet cannot be rows: a date, a size such as 5x5, or a rule.
_WORDLESS = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.]\d{4} | (\d+)[x×]\1 | [=*~`]{3,}"
    r"| ([4-9]|\d\d)\ [x×]\ \2"
    r"| n[o°º]?\.?\s*[=:]?\s*\d{3,} | n(o\.?|[°º]|\s*[=:])\s*\d+",
    re.IGNORECASE | re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]{3,}|[\u2e80-\ud7ff]+")
_NOT_A_WORD = re.compile(r"[xvo]+|[urdl]+", re.IGNORECASE)
_CELL_NAME = re.compile(r"[a-z]\d\d?", re.IGNORECASE)
_CELL = re.compile(r"-?\d\d?[urdl]*|[xv^._?·]|[-.^v_]{3,}", re.IGNORECASE)


def heads_puzzle(text: str, below: Iterator[str]) -> bool:
    """Whether what reads as a title is the size of the typed clues or the `pls` rows below it."""
    if order := _ORDER.fullmatch(text):
        row = re.findall(r"[^\s,;]+", next(below, "")[:1000])
        # In `pls`, 0 is a value, so a full row has one.
        is_full = sorted(row) == sorted(map(str, range(int(order[1]))))
        return is_full or "-1" in row
    return heads_clues(text, below)


def heads_clues(text: str, below: Iterator[str]) -> bool:
    """A label such as "Givens:" may come between the size and the first clue."""
    if not stated_size(text):
        return False
    with_digits = (line for line in islice(below, 3) if re.search("[0-9]", line))
    return starts_with_clue(next(with_digits, ""))


def stated_size(text: str) -> str | None:
    """The digits of the size in a line such as "Monday, 5x5" or "size: 5"."""
    match = _STATED_SIZE.search(text[:1000])
    return match and (match[1] or match[2])


def starts_with_clue(text: str) -> bool:
    return bool(NAMED_CELL.match(CLUE_LEAD.sub("", text)))


def reads_as_prose(text: str) -> bool:
    """Prose has words, and they outweigh whatever in it looks like cells and signs."""
    text = text[:1000].strip(' \t,;"')
    if _STRUCTURE.match(text):
        return False
    if _WORDLESS.fullmatch(text):
        return True
    if text[:1].isdigit():
        # What follows a hash here is a comment on a row.
        text = text.partition("#")[0]
    words = sum(not _NOT_A_WORD.fullmatch(word) for word in _WORD.findall(text))
    items = re.split(r"""[\s,;<>|"'\[\]]+""", text)
    cells = sum(3 if _CELL_NAME.fullmatch(item) else bool(_CELL.fullmatch(item)) for item in items)
    cells += len(re.findall(r"[\d.][-<>_()](?=[\d.])", text)) // 3
    starts_with_word = _WORD.search(items[0]) is not None
    return words > 0 and cells <= words + starts_with_word
