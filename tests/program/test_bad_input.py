"""Bad input and bad usage get one line with the place and the cause, and exit code 2."""

import pytest

GOOD_ID = "2:1,0,0,0,\n"
GOOD_FUT = "2\n1 0\n..\n0 0\n"

FAULTS = [
    ("3\n0 0 0\n...\n0 0\n...\n0 0 0\n", 4, "row 2 has 2 cells, not 3"),
    ("2\n0 0\n..\n0\n", 4, "row 2 has 1 cell, not 2"),
    ("2\n0 0 0\n..\n0 0\n", 2, "row 1 has more than 2 cells"),
    ("2\n0 0\n..\n0 3\n", 4, "r2c2 holds 3, above the size 2"),
    ("2\n0 0\n..\n0 258\n", 4, "r2c2 holds 258"),
    ("2\n0 0\n..\n0 -1\n", 4, "r2c2 is not a number"),
    ("2\n0<>0\n..\n0 0\n", 2, "two opposite signs"),
    ("2\n0 0<\n..\n0 0\n", 2, "a sign of r1c2 points off the edge"),
    ("2\n0 0\n.\n0 0\n", 3, "the signs below row 1 have 1 mark, not 2"),
    ("2\n0 0\n.x\n0 0\n", 3, "may only be"),
    ("2\n0 0\n..\n0 0\n.v\n", 5, "this follows the last row"),
    ("3\n0 0 0\n...\n0 0 0\n", 1, "cut short after 2 of its 3 rows"),
    ("65\n", 1, "the size is 65, not 1 to 64"),
    ("0\n", 1, "the size is 0"),
    ("2:0,0,0,\n", 1, "the ID has 3 cells, not 4"),
    ("2:0,0,0,0,0,\n", 1, "the ID has more than 4 cells"),
    ("2:0,0,3,0,\n", 1, "r2c1 holds 3, above the size 2"),
    ("2:0,0,4294967297,0,\n", 1, "above the size 2"),
    ("2:0,0X,0,0,\n", 1, "only U, R, D and L may follow the number of r1c2"),
    ("2:0,0\0,0,0,\n" + "\n" * 60, 1, "only U, R, D and L"),
    ("2:0,,0,0,\n", 1, "r1c2 does not start with a number"),
    ("2:0,0,0D,0,\n", 1, "a sign of r2c1 points off the edge"),
    ("65:0,0,0,0,\n", 1, "the size is 65"),
    ("2a:0R,0,0,0,\n", 1, "r1c1 has a bar to r1c2, which has none back"),
    ("2a:0L,0,0,0,\n", 1, "a bar of r1c1 points off the edge"),
    ("2b2x2:0,0,0,0,\n", 1, "boxes of 2x2 do not tile a 2x2 grid"),
    ("2b0x0:0,0,0,0,\n", 1, "boxes of 0x0 do not tile"),
    ("2 boxes 0x0\n0 0\n..\n0 0\n", 1, "do not tile"),
    ("2\n0|0\n..\n0 0\n", 2, "not followed by 'adjacent'"),
    ("2 adjacent\n0 0|\n..\n0 0\n", 2, "a bar of r1c2 points off the edge"),
    ("2 adjacent\n0 0\n.(^-\n0 0\n", 3, "is not closed"),
    ("5de#123\n", 1, "random seed"),
    ("2q:0,0,0,0,\n", 1, "parameters"),
    ("https://example.org/js/keen.html#2:0,0,0,0,\n", 1, "another puzzle"),
    ("SAVEFILE:1:x\nGAME    :4:Keen\nDESC    :2:a,\n", 2, "another puzzle"),
    ("SAVEFILE:1:x\nGAME    :7:Unequal\n", 1, "no DESC line"),
]
UNUSABLE_FILES = {
    "empty": ("", 1, "there is no puzzle here"),
    "prose": ("\nDear reader\n", 2, "there is no puzzle here"),
    "binary": (bytes(range(256)), 1, "binary file"),
    "another format": ("[[1,'<',0],[0,'.',0]]\n", 1, "python -m futoshiki convert"),
    "utf-16 with no mark": ("2\n0 0\n..\n0 0\n".encode("utf-16-le"), 1, "no byte order mark"),
    "half a character": ("2\n0 0".encode("utf-16")[:-1], 2, "in the middle of a character"),
    "long line": ("2:" + "0," * 600_000, 1, "limit of 1,000,000 bytes"),
    "many blank lines": ("\n" * 200_000, 100_001, "limit of 100,000 lines"),
    "much prose": ("Some words\n" * 20_000, 10_001, "limit of 10,000 lines of prose"),
    "long comments": (("#" * 900_000 + "\n") * 6, 5, "limit of 4,000,000 bytes"),
}


def assert_refused(done, line, cause):
    [message] = done.messages
    assert message.startswith(f"futoshiki: in:{line}: ")
    assert cause in message
    assert (done.code, done.field("error")) == (2, [message.removeprefix("futoshiki: ")])


@pytest.mark.parametrize(("content", "line", "cause"), FAULTS)
def test_a_fault_is_named_with_its_line(solve, content, line, cause):
    assert_refused(solve(content), line, cause)


@pytest.mark.parametrize("name", UNUSABLE_FILES)
def test_an_unusable_file_is_refused(solve, name):
    content, line, cause = UNUSABLE_FILES[name]
    assert_refused(solve(content), line, cause)


@pytest.mark.parametrize("good", [GOOD_ID, GOOD_FUT], ids=["id", "fut"])
def test_a_fault_costs_only_its_own_puzzle(solve, good):
    done = solve(good + "".join(content + good for content, _, _ in FAULTS))
    assert done.field("status") == ["solved", *["error", "solved"] * len(FAULTS)]
    assert done.field("index") == list(range(1 + 2 * len(FAULTS)))


def test_a_message_quotes_little_of_the_line_and_no_control_code(solve):
    [message] = solve(b"2:0,\x1b[2J\xff" + b"0," * 500).messages
    quoted = message.partition('"')[2].removesuffix('"')
    assert quoted.startswith("2:0,?[2J?0,")
    assert len(quoted) == 200


@pytest.mark.parametrize(("format", "text"), [("fut", GOOD_ID), ("unequal", GOOD_FUT)])
def test_a_named_format_excludes_the_other(solve, format, text):
    assert solve(text, "--format", format).field("status") == ["error"]


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ([], "give an INPUT"),
        (["absent", "--algorithm", "magic", "--jobs", 4], "fc-nary-gac"),
        (["absent", "--algorithm", "fc-binary", "--heuristic", "magic"], "dom/wdeg"),
        (["absent", "--timeout", "nan"], "--timeout takes zero or more seconds"),
        (["absent", "--timeout"], "no value follows '--timeout'"),
        (["absent", "--max-nodes=-1"], "--max-nodes takes a whole number"),
        (["absent", "--jobs", "two"], "--jobs takes a whole number"),
        (["absent", "--limit", 2], "--limit goes with count"),
        (["absent", "--unique=no"], "--unique takes no value"),
        (["absent", "--format", "drawn"], "convert"),
        (["absent", "--magic"], "unknown option '--magic'"),
    ],
)
def test_bad_usage_is_refused_before_any_input_is_read(solve, arguments, hint):
    done = solve(None, *arguments)
    [message] = done.messages
    assert (done.code, done.answers) == (2, [])
    assert hint in message


def test_a_command_of_the_python_program_is_pointed_there(solve):
    done = solve(GOOD_ID, command="generate")
    assert done.code == 2
    assert "python -m futoshiki" in done.messages[0]
