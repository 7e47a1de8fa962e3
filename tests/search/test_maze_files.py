"""Mazes as people type them, and Moving AI's terrain and scenarios."""

import random

import pytest

import search
from search.problems import maze

MAP = "type octile\nheight 3\nwidth 4\nmap\n..S.\n.@..\nWWWW\n"


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("  #####\n  S.#.#\n  ###.#\n  G...#\n  #####\n", None),
        ("\t#####\n\tS # #\n\t### #\n\tG   #\n\t#####\n", None),
        ("#####  \n#.#.S  \n#.###  \n#...G  \n#####  \n", None),
        ("#####  \n# # S  \n# ###  \n#   G  \n#####  \n", None),
        ("\n    S..\n    ##.\n    G..\n\n", 6),
        ("S  \n## \nG  \n", 6),
        ("S  #\n##\nG  #\n", 6),
        ("   \nS#G\n", 4),
        ("S #\n\n# G\n", 4),
        ("#####\n\n#S#G#\n\n#####\n", None),
        ("S#G\r\r\n.#.\r\r\n...\r\r\n", 6),
        ("S . .\n# # .\nG . .\n", 6),
    ],
)
def test_margins_are_no_corridor_and_spaces_are_floor(text, cost):
    assert search.astar(maze.problem(maze.parse_maze(text))).cost == cost


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("  S\n ##\n  G\n", "line 1: the indent could be floor"),
        (" S \n##   \n G\n", "line 2: the spaces that end the rows"),
        ("#####\n#S#G#\n\n#####\n", "line 3: there is an empty line"),
        ("####\n  S.G#\n  ####\n", "line 2: this row's indent differs"),
    ],
)
def test_ambiguous_spaces_are_named(text, message):
    with pytest.raises(search.InputError, match=message):
        maze.parse_maze(text)


@pytest.mark.parametrize("jump", [False, True])
def test_water_is_crossed_and_left_but_not_entered(jump):
    world = maze.parse_maze(MAP)
    trips = [((0, 2), (3, 2)), ((0, 2), (0, 0)), ((0, 0), (0, 2)), ((0, 1), (2, 1))]
    costs = [search.astar(maze.problem(world, *trip, jump=jump)).cost for trip in trips]
    assert costs == [3, 2, None, 4]


def test_backward_moves_agree_beside_water():
    rng = random.Random(0)
    rows = "\n".join("".join(rng.choices("..WW@", k=8)) for _ in range(8))
    world = maze.parse_maze(f"type octile\nheight 8\nwidth 8\nmap\n{rows}")
    cells = [*world.free, *world.water]
    forward = {(a, name, b, cost) for a in cells for name, b, cost in world.successors(a)}
    assert forward == {(a, name, b, cost) for b in cells for name, a, cost in world.predecessors(b)}


def test_one_bad_query_is_one_error_row(command, tmp_path):
    queries = [
        "m.map 4 3 0 0 3 0 3",
        "m.map 4 3 0 0 1 1 0",
        "m.map 4 3 0 0",
        "m.map 8 6 0 1 2 1 2",
        "other.map 4 3 0 0 3 0 3",
        "maps\\m.map 4 3 3 0 3 1 1",
    ]
    (tmp_path / "m.map").write_text(MAP)
    (path := tmp_path / "q.scen").write_text("version 1\n" + "".join(f"0 {q}\n" for q in queries))
    for inputs in [path], [tmp_path / "m.map", path]:
        done = command("solve", "maze", *inputs, "--json")
        assert done.code == 2
        assert [r.get("cost", r["status"]) for r in done.records] == [3, *["error"] * 4, 1]
        assert "line 5: this query is for a map of 8 by 6, not 4 by 3" in done.err


def test_heuristics(command):
    world = maze.parse_maze("S...\n....\n....\n....\n...G", diagonal=True)
    names = ["manhattan", "octile", "euclidean", "chebyshev"]
    puzzles = [maze.problem(world, heuristic=name) for name in names]
    assert [p.heuristic(p.initial) for p in puzzles] == pytest.approx([7, 1 + 3 * 2**0.5, 5, 4])
    assert [search.audit(p).admissible for p in puzzles] == [False, True, True, True]
    for name in names:
        assert command("solve", "maze", "--heuristic", name, "--json").records[0]["cost"] == 26


def test_a_missing_map_is_not_given_the_line_of_its_query(command, tmp_path):
    (path := tmp_path / "q.scen").write_text("version 1\n0 gone.map 4 3 0 0 1 0 1\n")
    assert "gone.map: No such file" in command("solve", "maze", path).err
