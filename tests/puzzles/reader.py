"""A reader who takes nothing on trust, and shares nothing with the reasoner.

It keeps pencil marks as plain sets, parses each English sentence, and asserts that the sentence
follows from what it cites. Inside a supposition a placement removes nothing from other cells until
a line says so, which is how a skipped link is caught.
"""

import re
from itertools import pairwise, product

CELL = r"r\d+c\d+"
LINE = r"(?:row|column) \d+"
SUBSETS = {"pair": 2, "triple": 3, "quad": 4, "x-wing": 2, "swordfish": 3, "jellyfish": 4}
TRIALS = ("forcing-chain", "case-split", "nested-split")


def cells_in(text):
    return [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", text)]


def cell_in(text):
    [cell] = cells_in(text)
    return cell


def numbers_in(text):
    """`1, 2 or 4` and `1 to 4`."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    return set(range(numbers[0], numbers[1] + 1) if " to " in text else numbers)


def parsed(pattern, text):
    match = re.fullmatch(pattern, text)
    assert match, f"not a sentence that the reader knows: {text}"
    return match.groups()


def are_peers(one, other):
    return one != other and (one[0] == other[0] or one[1] == other[1])


class Reader:
    def __init__(self, grid, pencil_marks=()):
        self.size = grid.size
        self.values = set(range(1, grid.size + 1))
        self.marks = {cell: set(self.values) for cell in product(range(grid.size), repeat=2)}
        self.signs = {(sign[:2], sign[2:]) for sign in grid.less}
        self.filled = {}
        for row, column, value in grid.givens:
            self.place((row, column), value)
        for cell in {mark[:2] for mark in pencil_marks} - set(self.filled):
            self.marks[cell] &= {mark[2] for mark in pencil_marks if mark[:2] == cell}

    def line(self, name):
        kind, number = name.split()
        cells = [(int(number) - 1, index) for index in range(self.size)]
        return cells if kind == "row" else [cell[::-1] for cell in cells]

    def peers(self, cell):
        return {*self.line(f"row {cell[0] + 1}"), *self.line(f"column {cell[1] + 1}")} - {cell}

    def place(self, cell, value):
        assert cell not in self.filled and value in self.marks[cell]
        self.filled[cell], self.marks[cell] = value, {value}
        for peer in self.peers(cell):
            self.marks[peer].discard(value)

    def unmarked(self, cell):
        if cell in self.filled:
            return {self.filled[cell]}
        return self.values - {self.filled.get(peer) for peer in self.peers(cell)}

    def follow(self, step):
        """Check a step's sentences, and that its data say the same, then take it."""
        self.step, self.struck = step, set()
        assert set(cells_in(" ".join((step.text, *step.lines)))) <= set(step.cells)
        assert len(step.lines) == len(step.depths)
        claim = re.match(rf"({CELL}) is (\d+): (.*)", step.text)
        placed = [(*cell_in(claim[1]), int(claim[2]))] if claim else []
        if step.rule in TRIALS:
            self.follow_trial()
        elif claim:
            self.follow_single(placed[0][:2], placed[0][2], claim[3])
        elif step.rule in ("sign", "chain"):
            self.follow_signs()
        else:
            self.follow_pattern()
        assert list(step.placed) == placed
        assert sorted(step.removed) == sorted(self.struck)
        assert placed or self.struck
        for row, column, value in placed:
            self.place((row, column), value)

    def seen(self, cell):
        """A step may read only the cells that it lists."""
        assert cell in self.step.cells
        return self.marks[cell]

    def strike(self, cell, values):
        self.struck |= {(*cell, value) for value in self.seen(cell) & values}
        self.marks[cell] = self.marks[cell] - values

    def beyond(self, cell, relation, other, limits):
        """The values that a sign denies a cell, if its neighbour is one of `limits`."""
        if relation == "less":
            assert (cell, other) in self.signs
            return {value for value in self.values if value >= max(limits)}
        assert (other, cell) in self.signs
        return {value for value in self.values if value <= min(limits)}

    def by_sign(self, cell, reason):
        pattern = rf"it is (less|greater) than ({CELL})(?:, which is (at most |at least |)(\d+))?"
        relation, name, side, limit = parsed(pattern, reason)
        other, stated = cell_in(name), self.values
        if limit:
            compare = {"at most ": int.__le__, "at least ": int.__ge__, "": int.__eq__}[side]
            stated = {value for value in self.values if compare(value, int(limit))}
        assert (self.unmarked(other) if self.step.rule == "sign" else self.seen(other)) <= stated
        return self.beyond(cell, relation, other, stated)

    def follow_bound(self, text):
        name, values, reason = parsed(rf"({CELL}) cannot be (.*?): (.*)", text)
        assert numbers_in(values) <= self.by_sign(cell_in(name), reason)
        self.strike(cell_in(name), numbers_in(values))

    def follow_single(self, cell, value, reason):
        for line in self.step.lines:
            self.follow_bound(line)
        if reason.startswith("it is "):
            self.strike(cell, self.by_sign(cell, reason))
        rules = {"sign", "chain"} if self.struck else {"naked-single", "hidden-single"}
        assert self.step.rule in rules
        if "no other place" in reason or "no other cell" in reason:
            line = self.line(re.search(LINE, reason)[0])
            assert [each for each in line if value in self.seen(each)] == [cell]
            return
        assert self.seen(cell) == {value}
        if reason.startswith("it completes"):
            assert set(self.line(re.search(LINE, reason)[0])) - set(self.filled) == {cell}
        if reason.startswith("its row and column"):
            assert self.unmarked(cell) == {value}

    def follow_signs(self):
        step = self.step
        if " < " not in step.text:
            self.follow_bound(step.text)
            return
        names, rest = step.text.split(", ", 1)
        chain = cells_in(names)
        assert set(pairwise(chain)) <= self.signs
        if step.rule == "sign":
            assert len(chain) == 2
        least, most = {}, {}
        known = self.unmarked if step.rule == "sign" else self.seen
        for cells, bounds, sign in ((chain, least, 1), (chain[::-1], most, -1)):
            floor = -self.size - 1
            for cell in cells:
                floor = min(sign * value for value in known(cell) if sign * value > floor)
                bounds[cell] = sign * floor
        claims = re.findall(rf"({CELL}) is (\d+(?: (?:to|or) \d+)?)", " ".join((rest, *step.lines)))
        assert [cell_in(name) for name, _ in claims] == chain
        for cell, (_, values) in zip(chain, claims, strict=True):
            possible = {value for value in self.seen(cell) if least[cell] <= value <= most[cell]}
            assert possible <= numbers_in(values)
            self.strike(cell, self.values - numbers_in(values))

    def follow_pattern(self):
        losses, reason = self.step.text.split(": ")
        rule = self.step.rule
        if rule == "fork":
            excluded = self.by_fork(cells_in(losses)[0], reason)
        elif rule.startswith(("naked", "hidden")):
            excluded = self.by_subset(rule, reason)
        else:
            excluded = self.by_fish(reason)
        excluded = {(*cell, v) for cell, values in excluded for v in values & self.marks[cell]}
        said = {
            (*cell, value)
            for names, values in re.findall(r"(.*?) cannot be ((?:\d+(?:, | or | to )?)+)", losses)
            for cell in cells_in(names)
            for value in numbers_in(values)
        }
        assert said == excluded or losses == f"{len(excluded)} candidates are ruled out"
        for row, column, value in excluded:
            self.strike((row, column), {value})

    def by_fork(self, cell, reason):
        pattern = r"it is (\w+) than both (.*), which differ, so one of them is at \w+ (\d+)"
        relation, names, limit = parsed(pattern, reason)
        one, other = cells_in(names)
        assert are_peers(one, other)
        extreme = max if relation == "greater" else min
        for pair in product(self.seen(one), self.seen(other)):
            assert pair[0] == pair[1] or extreme(*pair, int(limit)) in pair
        return [(cell, self.beyond(cell, relation, each, [int(limit)])) for each in (one, other)]

    def by_subset(self, rule, reason):
        kind, size = rule.split("-")
        if kind == "naked":
            name, cells, values = parsed(rf"in ({LINE}), (.*) must hold (.*) between them", reason)
        else:
            pattern = rf"in ({LINE}), the values (.*) fit only in (.*), and so fill them"
            name, values, cells = parsed(pattern, reason)
        line, cells, values = set(self.line(name)), set(cells_in(cells)), numbers_in(values)
        assert cells <= line and len(cells) == len(values) == SUBSETS[size]
        if kind == "naked":
            assert all(self.seen(cell) <= values for cell in cells)
            return [(cell, values) for cell in line - cells]
        assert not any(self.seen(cell) & values for cell in line - cells)
        return [(cell, self.values - values) for cell in cells]

    def by_fish(self, reason):
        pattern = r"in (\w+)s (.*), the value (\d+) fits only in (\w+)s (.*), which .* \3 .* \4s"
        kind, numbers, value, crossing_kind, crossing = parsed(pattern, reason)
        base, cover = (
            {cell for number in numbers_in(text) for cell in self.line(f"{axis} {number}")}
            for axis, text in ((kind, numbers), (crossing_kind, crossing))
        )
        assert len(base) == len(cover) == SUBSETS[self.step.rule] * self.size
        assert not any(int(value) in self.seen(cell) for cell in base - cover)
        return [(cell, {int(value)}) for cell in cover - base]

    def follow_trial(self):
        step = self.step
        pattern = rf"({CELL}) (?:cannot be (.*): that|is (\d+): (.*?)) would (.*)"
        name, denied, value, others, outcome = parsed(pattern, step.text)
        cell, denied = cell_in(name), numbers_in(denied or others)
        if step.lines:
            lines = iter(zip(step.lines, step.depths, strict=True))
            supposed, ending = Supposition(self, self.marks, {}, 1).refute(*next(lines), lines)
            assert next(lines, None) is None and supposed == (cell, *denied)
            assert outcome == ("fail in every case" if 2 in step.depths else f"leave {ending}")
            assert (step.rule == "nested-split") == (2 in step.depths)
        else:
            assert outcome.endswith("to spell out")
        self.strike(cell, denied)
        assert not value or self.marks[cell] == {int(value)}
        assert value or step.rule != "forcing-chain"


class Supposition:
    def __init__(self, reader, marks, placed, depth):
        self.reader, self.marks, self.placed, self.depth = reader, dict(marks), dict(placed), depth

    def refute(self, opening, depth, lines):
        """Follow lines up to a contradiction. Returns what was supposed, and what it breaks."""
        name, value = parsed(rf"Suppose (?:also that )?({CELL}) is (\d+)", opening)
        assert depth == self.depth
        self.place(cell_in(name), int(value))
        for text, depth in lines:
            if depth > self.depth:
                inner = Supposition(self.reader, self.marks, self.placed, self.depth + 1)
                (cell, denied), _ = inner.refute(text, depth, lines)
                conclusion = parsed(rf"So ({CELL}) is not (\d+)", next(lines)[0])
                assert (cell_in(conclusion[0]), int(conclusion[1])) == (cell, denied)
                self.remove(cell, {denied})
            elif text.startswith("Then "):
                return (cell_in(name), int(value)), self.contradiction(text.removeprefix("Then "))
            else:
                self.link(text)
        raise AssertionError("the lines end without a contradiction")

    def place(self, cell, value):
        assert value in self.reader.marks[cell]
        self.marks[cell], self.placed[cell] = {value}, value

    def remove(self, cell, values):
        self.marks[cell] = self.marks[cell] - values

    def after_losses(self, cell, losses):
        """The candidates left by `loses 4 and 5 to r1c1 and r2c2`."""
        if not losses:
            return self.marks[cell]
        values, takers = parsed(r"loses (.*) to (.*)", losses)
        assert all(are_peers(cell, taker) for taker in cells_in(takers))
        assert {self.placed[taker] for taker in cells_in(takers)} == numbers_in(values)
        return self.marks[cell] - numbers_in(values)

    def places(self, name, value, reasons):
        """Where a value can go in a line. If any other place is explained, all must be."""
        line = self.reader.line(name)
        if not reasons:
            return [cell for cell in line if value in self.marks[cell]]
        closed = set()
        for reason in re.split(", | and ", reasons):
            if " rules out " in reason:
                taker, cell = cells_in(reason)
                assert self.placed[taker] == value and are_peers(taker, cell)
            else:
                cell, stated = self.claim(reason)
                assert self.marks[cell] <= stated and value not in stated
            closed.add(cell)
        return [cell for cell in line if value in self.reader.marks[cell] and cell not in closed]

    def claim(self, text):
        name, kind, number = parsed(rf"({CELL}) is (at most |at least |not |)(\d+)", text)
        comparisons = {"at most ": int.__le__, "at least ": int.__ge__, "not ": int.__ne__}
        holds = comparisons.get(kind, int.__eq__)
        return cell_in(name), {value for value in self.reader.values if holds(value, int(number))}

    def link(self, text):
        cell = cells_in(text)[0]
        if match := re.fullmatch(rf"(.*), being (\w+) than ({CELL})(?:, which (.*))?", text):
            other, (_, stated) = cell_in(match[3]), self.claim(match[1])
            limits = self.after_losses(other, match[4])
            assert self.marks[cell] - self.reader.beyond(cell, match[2], other, limits) <= stated
            self.marks[cell] = self.marks[cell] & stated
            if " at " not in match[1]:
                self.place(cell, *stated)
        elif match := re.fullmatch(rf"{CELL} (?:(.*), so it )?is (\d+)(, its last \w+)?", text):
            assert self.after_losses(cell, match[1]) <= {int(match[2])}
            self.place(cell, int(match[2]))
        elif match := re.fullmatch(rf"{CELL} (loses .*)", text):
            self.marks[cell] = self.after_losses(cell, match[1])
        else:
            pattern = (
                rf"{CELL} (?:takes the|is the last place for) (\d+) \w+ ({LINE})(?:, as (.*))?"
            )
            value, line, reasons = parsed(pattern, text)
            assert set(self.places(line, int(value), reasons)) <= {cell}
            self.place(cell, int(value))

    def contradiction(self, text):
        if match := re.fullmatch(rf"({LINE}) has no place for (\d+)(?:, as (.*))?", text):
            assert not self.places(match[1], int(match[2]), match[3])
            return f"{match[1]} no place for {match[2]}"
        name, losses = parsed(rf"({CELL}) (?:(.*), and has nothing|has no candidate) left", text)
        assert not self.after_losses(cell_in(name), losses)
        return f"{name} no candidate"
