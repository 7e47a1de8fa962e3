import math
import random
import re
from itertools import pairwise, permutations, product

import pytest
from helpers import random_grid

import futoshiki
import search
from search.problems import (
    blocks,
    diophantine,
    expressions,
    graph,
    integration,
    knight,
    linear,
    maze,
    missionaries,
    pegs,
    queens,
    river,
    rubik,
    sat,
    sliding,
    subgraph,
    sudoku,
    theorem,
    tiles,
)
from search.problems import futoshiki as futoshiki_problem

UNEVEN = {"north": 1, "south": 4, "east": 2, "west": 3}
SMALL = {
    "sliding": sliding.problem([5, 4, 3, 2, 0, 1], width=3),
    "sliding, uneven": sliding.problem([3, 2, 0, 1, 4, 5], width=2, costs=UNEVEN),
    "sliding, partial": sliding.problem(
        range(6), [2, 1, None, 5, None, None], width=3, costs=UNEVEN
    ),
    "manhattan": sliding.problem([5, 4, 3, 2, 0, 1], width=3, costs=UNEVEN, heuristic="manhattan"),
    "misplaced": sliding.problem([5, 4, 3, 2, 0, 1], width=3, costs=UNEVEN, heuristic="misplaced"),
    "linear": linear.problem([3, 1, 3, 2, 0]),
    "roads": graph.problem(graph.road_map()),
    "maze": maze.problem(maze.parse_maze(maze.DEFAULT, diagonal=True)),
    "missionaries": missionaries.problem(),
    "five pairs": missionaries.problem(5, 3),
    "river": river.problem(),
    "blocks": blocks.problem(["ABC", "DE"], ["BEA", "CD"]),
    "tiles": tiles.problem(["abcd", "dbab", "ccab"], width=3),
}


@pytest.mark.parametrize("problem", SMALL.values(), ids=SMALL)
def test_heuristics_are_admissible_and_backward_moves_agree(problem, replay):
    assert search.audit(problem).admissible
    optimum = replay(problem, search.uniform_cost(problem)).cost
    backwards = [search.bidirectional, search.perimeter] if problem.goals else []
    for algorithm in (search.astar, *backwards):
        assert replay(problem, algorithm(problem)).cost == pytest.approx(optimum)


def test_sma_star_retracts_and_stays_optimal(replay):
    puzzle = sliding.problem([3, 2, 5, 7, 0, 8, 6, 4, 1], heuristic="manhattan")
    optimum = search.astar(puzzle)
    tight = replay(puzzle, search.sma_star(puzzle, optimum.cost + 1))
    assert (tight.cost, tight.stats.max_frontier) == (optimum.cost, optimum.cost + 1)


def test_linear_conflict_dominates_manhattan():
    found = search.audit(SMALL["sliding"], rival=sliding.Board(3, range(6)).manhattan)
    assert found.dominates
    assert found.consistent


@pytest.mark.parametrize(("width", "size"), [(2, 4), (1, 4), (4, 4), (2, 6), (3, 6)])
def test_sliding_parity_agrees_with_search(width, size):
    rng = random.Random(size * width)
    for _ in range(25):
        goal = [tile if rng.random() < 0.8 else None for tile in rng.sample(range(size), size)]
        puzzle = sliding.problem(rng.sample(range(size), size), goal, width=width)
        blind = search.Problem(puzzle.initial, puzzle.successors, puzzle.is_goal)
        assert search.breadth_first(blind).solved == (not puzzle.impossible)


def test_known_optima():
    assert search.astar(missionaries.problem()).cost == 11
    assert search.astar(missionaries.problem(4, 2)).status == "unsolvable"
    assert search.astar(river.problem()).cost == 7
    assert search.astar(blocks.problem(["AC", "B"], ["CBA"])).cost == 3


def test_jumps_find_the_same_costs_as_steps():
    rng = random.Random(0)
    for _ in range(60):
        walls = rng.choice([0.05, 0.2, 0.35])
        free = [cell for cell in product(range(12), range(9)) if rng.random() > walls]
        world = maze.Maze(free, diagonal=True)
        for _ in range(5):
            ends = rng.choices(free, k=2)
            jumped = search.astar(maze.problem(world, *ends, jump=True))
            assert jumped.cost == search.uniform_cost(maze.problem(world, *ends)).cost


def test_jumps_are_legal_steps_and_serve_backwards(replay):
    rng = random.Random(5)
    for walls in [0.03, 0.1, 0.2, 0.35] * 15:
        cells = [(x, y) for x in range(14) for y in range(11) if rng.random() > walls]
        world = maze.Maze(cells, diagonal=True)
        for _ in range(5):
            start, goal = rng.choices(cells, k=2)
            jumping = maze.problem(world, start, goal, jump=True)
            result = search.bidirectional(jumping)
            assert result.cost == search.astar(maze.problem(world, start, goal)).cost
            if result.solved:
                cell = start
                for leg in re.finditer(
                    r"([a-z-]+)\*(\d+)", " ".join(replay(jumping, result).actions)
                ):
                    for _ in range(int(leg[2])):
                        cell = {name: to for name, to, _ in world.successors(cell)}[leg[1]]
                assert cell == goal


def test_a_diagonal_needs_both_sides_free():
    costs = [
        search.astar(maze.problem(maze.parse_maze(text, diagonal=True))).cost
        for text in ("S.\n.G", "S#\n.G", "S#\n#G")
    ]
    assert costs == [pytest.approx(math.sqrt(2), abs=1e-11), 2, None]


@pytest.mark.parametrize("size", [1, 5, 8, 20])
def test_knights_tours(size):
    squares = [divmod(s, size) for s in search.depth_first(knight.problem(size)).states[-1]]
    assert len(set(squares)) == size * size
    assert all(math.dist(a, b) == math.sqrt(5) for a, b in pairwise(squares))


def test_boards_with_no_tour():
    assert search.depth_first(knight.problem(4)).status == "unsolvable"
    assert search.depth_first(knight.problem(7, (0, 1))).status == "unsolvable"


def test_tabu_starts_again_from_a_dead_end(replay):
    replay(queens.problem(8), search.tabu(queens.problem(8)))


def test_tabu_repairs_queens():
    columns = search.tabu(queens.repair_problem(16)).states[-1]
    assert search.depth_first(queens.problem(16, columns)).solved


def test_peg_solitaire(replay):
    for hole in ("d1", "c1", "d2", "c2", "d3", "c3", "d4"):
        board = pegs.problem(hole)
        assert replay(board, search.greedy(board, max_nodes=6000)).cost == 31
    assert len({board.key(state) for _, state, _ in board.successors(board.initial)}) == 1
    finishes = {hole for hole in pegs.HOLES if not pegs.problem("d4", hole).impossible}
    assert finishes == {"d1", "a4", "d4", "g4", "d7"}


@pytest.mark.parametrize(("size", "counts"), [(2, [1, 9, 54, 321, 1847]), (3, [1, 18, 243, 3240])])
def test_cube_positions_at_each_distance(size, counts):
    cube = rubik.cube(size)
    seen = level = {cube.solved}
    for count in counts[1:]:
        level = {child for state in level for _, child, _ in cube.successors(state)} - seen
        seen = seen | level
        assert len(level) == count


def test_cube_stickers():
    cube = rubik.cube(3)
    faces = cube.faces(cube.scrambled("R U"))
    assert (faces["U"], faces["F"]) == (["UUU", "UUU", "FFF"], ["RRR", "FFD", "FFD"])
    assert (faces["B"], faces["D"]) == (["LLL", "UBB", "UBB"], ["DDB", "DDB", "DDB"])


def test_cube_turns_have_their_known_orders():
    cube = rubik.cube(3)
    for moves, order in (("R U ", 105), ("R U' ", 63), ("R U R' U' ", 6)):
        assert next(n for n in range(1, 106) if cube.scrambled(moves * n) == cube.solved) == order
    assert rubik.cube(2).scrambled("R L'") == rubik.cube(2).solved


@pytest.mark.parametrize(
    ("size", "scramble"), [(2, "D L2 B' R U F2 D' L B U2 R' F D2"), (3, "B L' D2 R F U'")]
)
def test_cubes_are_solved(size, scramble):
    puzzle, cube = rubik.problem(scramble, size), rubik.cube(size)
    result = search.bidirectional(puzzle)
    assert cube.scrambled(" ".join([scramble, *result.actions])) == cube.solved
    assert search.ida_star(puzzle).cost == result.cost


def test_sudoku():
    (result,) = search.solutions(sudoku.problem(sudoku.DEFAULT))
    grid = result.states[-1]
    assert all(
        given in (".", str(digit)) for given, digit in zip(sudoku.DEFAULT, grid, strict=True)
    )
    boxes = [
        [grid[27 * a + 3 * b + 9 * r + c] for r in range(3) for c in range(3)]
        for a in range(3)
        for b in range(3)
    ]
    lines = [line for n in range(9) for line in (grid[n::9], grid[9 * n : 9 * n + 9])]
    assert all(sorted(unit) == list(range(1, 10)) for unit in boxes + lines)
    assert search.depth_first(sudoku.problem("11" + "." * 79)).status == "unsolvable"


@pytest.mark.parametrize("forward_checking", [True, False])
def test_futoshiki(forward_checking):
    for seed in range(5):
        grid = random_grid(4, random.Random(seed))
        model = futoshiki_problem.csp(grid)
        result = search.depth_first(model.problem(forward_checking=forward_checking))
        values = model.values(result.states[-1])
        assert futoshiki.is_solution(grid, [[values[r, c] for c in range(4)] for r in range(4)])


def test_csps_agree_with_brute_force():
    rng = random.Random(0)
    for _ in range(60):
        scopes = [rng.choices(range(4), k=rng.randint(1, 3)) for _ in range(4)]
        banned = zip(scopes, rng.choices(range(4), k=4), strict=True)
        constraints = [(scope, lambda *v, k=k: sum(v) % 4 != k) for scope, k in banned]
        constraints += search.all_different([0, 1])
        wanted = [
            v
            for v in product(range(3), repeat=4)
            if all(test(*[v[n] for n in scope]) for scope, test in constraints)
        ]
        model = search.CSP(dict.fromkeys(range(4), range(3)), constraints)
        for checking, order in product([True, False], ["dom", "lex"]):
            found = search.solutions(model.problem(forward_checking=checking, order=order))
            assert sorted(tuple(model.values(r.states[-1]).values()) for r in found) == wanted


def test_edge_matching():
    pieces = tiles.DEFAULT.split()
    puzzle, model = tiles.problem(pieces), tiles.csp(pieces)
    assert len(list(puzzle.successors(puzzle.initial))) == 10
    placed = model.values(search.depth_first(model.problem()).states[-1]).values()
    assert sorted(number for number, _ in placed) == [0, 1, 2, 3]
    for a, b, c, d in ([edges for _, edges in placed], search.astar(puzzle).states[-1]):
        assert (a[1], c[1], a[2], b[2]) == (b[3], d[3], c[0], d[0])


def test_sat_models_agree_with_truth_tables():
    rng = random.Random(0)
    literals = [*range(-5, 0), *range(1, 6)]
    for _ in range(100):
        clauses = [rng.choices(literals, k=rng.randint(1, 4)) for _ in range(rng.randrange(14))]
        rows = product(*[(-v, v) for v in range(1, 6)])
        models = sorted(sorted(row) for row in rows if all(set(row) & set(c) for c in clauses))
        found = search.solutions(sat.problem(5, clauses))
        assert sorted(sorted(result.actions) for result in found) == models
    assert search.depth_first(sat.problem(1, [[]])).status == "unsolvable"


@pytest.mark.parametrize(("induced", "count"), [(False, 16), (True, 4)])
def test_subgraphs(induced, count):
    path, diamond = graph.parse_graph("a b\nb c"), graph.parse_graph("1 2\n2 3\n3 4\n4 1\n1 3")
    assert len(list(search.solutions(subgraph.problem(path, diamond, induced=induced)))) == count


def test_equations():
    assert diophantine.parse_equation("3 + x = 2*y - x + 10") == ({"x": 2, "y": -2}, 7)
    assert search.breadth_first(diophantine.problem({"x": 2, "y": 4}, 7)).status == "unsolvable"
    for weights in permutations([6, -10, 15]):
        equation = diophantine.problem(dict(zip("xyz", weights, strict=True)), 1)
        assert search.astar(equation).cost == search.breadth_first(equation).cost == 3


@pytest.mark.parametrize(
    ("text", "integrand"),
    [
        ("∫ (x²eˣ + x³) dx", lambda x: x**2 * math.exp(x) + x**3),
        ("x^2 sin(3x) - 2/x", lambda x: x**2 * math.sin(3 * x) - 2 / x),
        ("(x+1)^2 ln x", lambda x: (x + 1) ** 2 * math.log(x)),
        (
            "0.5x cos(-2x) + x/exp(x) - x^-3",
            lambda x: x * math.cos(2 * x) / 2 + x / math.exp(x) - x**-3,
        ),
        ("xe^(2x) + 7", lambda x: x * math.exp(2 * x) + 7),
        ("0", lambda x: 0),
    ],
)
def test_antiderivatives_differentiate_back(text, integrand):
    functions = {"": lambda x: 1, "exp": math.exp, "sin": math.sin, "cos": math.cos, "ln": math.log}
    answer = search.astar(integration.problem(text)).states[-1]
    assert expressions.parse(str(answer)) == answer.done

    def value(x):
        return sum(c * x**n * functions[f](rate * x) for c, n, f, rate in answer.done)

    assert (value(1.30001) - value(1.29999)) / 2e-5 == pytest.approx(integrand(1.3), abs=1e-6)


def test_an_integral_beyond_the_rules_is_not_searched_for_ever():
    assert "cannot integrate" in search.astar(integration.problem("x e^x + e^x/x")).reason


def test_theorems():
    proof = search.astar(theorem.problem("p; p -> q; q -> r; r -> s; p & q -> s; p -> t; ? s"))
    assert proof.actions == ["p -> q", "p & q -> s"]
    assert proof.states[-1] == {"p", "q", "s"}
    assert search.astar(theorem.problem("e(a,b); e(X,X) -> loop; ? loop")).status == "unsolvable"


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (graph.parse_graph, "A -- B: 1\nB -- C: -2", "line 2: a cost must be"),
        (graph.parse_graph, "A B nan", "line 1: a cost must be"),
        (graph.parse_graph, "A;B;1,500", "a cost must be"),
        (graph.parse_graph, "A -> B 3", "with a colon"),
        (graph.parse_graph, "A B\nh(C, B) = 1", "line 2: C has an estimate"),
        (graph.parse_graph, "", "no edges"),
        (maze.parse_maze, "S.\n?G", "line 2: '?' is neither"),
        (maze.parse_maze, "S.\nSG", "line 2: a second start"),
        (maze.parse_maze, "type octile\nheight 2\nwidth 2\nmap\n..\n.", "line 6: this row has 1"),
        (maze.parse_scenario, "version 1\n0 a.map 1 2", "line 2: expected bucket"),
        (sat.parse_dimacs, "p cnf 2 1\n1 3 0", "line 2: a literal must be -2 to 2"),
        (sat.parse_dimacs, "p cnf 2 2\n1 2 0", "promises 2 clauses"),
        (sat.parse_dimacs, "1 2 0", "line 1: expected the header"),
        (diophantine.parse_equation, "x^2 = 4", "expected an equation"),
        (diophantine.parse_equation, "x + y + xy = 4", "must be linear"),
        (expressions.parse, "sin(x) cos(x)", "a product of sin and cos"),
        (expressions.parse, "sin(x^2)", "only of a multiple of x"),
        (expressions.parse, "1/0", "division"),
        (expressions.parse, "x +", "cannot read"),
        (theorem.problem, "p\np | q -> r\n? r", "line 2: negation and disjunction"),
        (theorem.problem, "p(X); ? p(a)", "X is a variable"),
        (rubik.problem, "R X", "'X' is not a turn"),
        (sudoku.problem, "123", "81 cells, not 3"),
    ],
)
def test_malformed_input(read, text, message):
    with pytest.raises(search.SearchError, match=re.escape(message)):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "New York -- B: 2.5",
        '"New York" B 2.5',
        "from,to,km\nNew York,B,2.5,",
        "New York;B;2,5 # km",
    ],
)
def test_ways_to_write_an_edge(text):
    assert graph.parse_graph(text).edges == {"New York": {"B": 2.5}, "B": {"New York": 2.5}}


def test_a_header_names_the_columns():
    table = "note,weight,target,source\nnew,2.5,B,A\n"
    assert graph.parse_graph(table, directed=True).edges == {"A": {"B": 2.5}, "B": {}}


def test_a_forgotten_cost_is_not_taken_for_one():
    with pytest.raises(search.InputError, match="line 2: this edge has no cost"):
        graph.parse_graph("A,B,5\nB,C,\n")
