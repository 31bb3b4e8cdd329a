from itertools import islice

import networkx
import pytest
from hypothesis import given, settings

from spamdesk import Maze, MazeCell, Mouse, SpamdeskError
from spamdesk.models.basics.errors import OverBudgetError
from spamdesk.models.generators.recipes import Recipe, generate
from spamdesk.models.solvers.counting import count_routes
from spamdesk.models.solvers.table import SOLVERS
from tests.models.solvers.brute_force import distance, puzzles, turns
from tests.support import room

every_solver = pytest.mark.parametrize("solver", SOLVERS)


@settings(max_examples=1000)
@given(puzzles())
def test_every_solver_equals_brute_force(puzzle):
    maze, routes = puzzle.maze, puzzle.routes()
    found = {
        name: maze.solve(name, diagonal=puzzle.diagonal) for name in SOLVERS
    }
    listed = [
        route.cells for route in maze.all_paths(diagonal=puzzle.diagonal)
    ]
    assert sorted(listed) == sorted(routes)
    assert maze.count_paths(diagonal=puzzle.diagonal) == len(routes)
    if not routes:
        assert set(found.values()) == {None}
        return
    found["wall"] = found["wall"] or found["bfs"]  # It may give up.
    assert all(route.cells in routes for route in found.values())
    best = min((len(cells) - 1, turns(cells)) for cells in routes)
    assert found["bfs"].moves == found["bidirectional"].moves == best[0]
    assert (found["turns"].moves, found["turns"].turns) == best
    for name in "astar", "dijkstra", "jps":
        assert found[name].distance == pytest.approx(
            min(map(distance, routes))
        )
    assert found["stack"].cells == puzzle.stack_route()


@pytest.mark.parametrize("seed", range(10))
def test_fewest_turns_equals_the_best_of_networkx_shortest_paths(seed):
    maze = generate(Recipe(21, 21, "kruskal", 40, seed))
    graph = networkx.grid_2d_graph(21, 21)
    rows = repr(maze).split("\n")
    graph.remove_nodes_from(
        [cell for cell in graph if rows[cell[0]][cell[1]] == "*"]
    )
    shortest = list(
        networkx.all_shortest_paths(graph, maze.start, *maze.destinations)
    )
    route = maze.solve("turns")
    assert route.cells in shortest
    assert route.turns == min(map(turns, shortest))


def test_fewest_turns_across_an_open_room():
    route = Maze.parse(room(10, 10)).solve("turns")
    assert (route.moves, route.turns) == (18, 1)


@pytest.mark.parametrize(
    ("side", "routes"),
    list(
        enumerate(
            [
                2,
                12,
                184,
                8512,
                1262816,
                575780564,
                789360053252,
                3266598486981642,
                41044208702632496804,
            ],
            2,
        )
    ),
)
@pytest.mark.slow
def test_open_rooms_have_the_counts_of_oeis_a007764(side, routes):
    assert Maze.parse(room(side, side)).count_paths() == routes


@pytest.mark.parametrize(
    ("side", "routes"), list(enumerate([5, 235, 96371, 447544629], 2))
)
def test_open_rooms_with_diagonals_have_the_counts_of_oeis_a140518(
    side, routes
):
    assert Maze.parse(room(side, side)).count_paths(diagonal=True) == routes


def test_counting_says_when_its_budget_runs_out():
    with pytest.raises(OverBudgetError, match="budget of 5,000 steps"):
        count_routes(Maze.parse(room(12, 12)).problem(), 5_000)


def test_all_paths_is_lazy():
    routes = list(islice(Maze.parse(room(30, 30)).all_paths(), 50))
    assert len({tuple(route.cells) for route in routes}) == 50


@pytest.mark.parametrize("rows", [5, 1000])
@pytest.mark.slow
def test_all_paths_follows_a_long_corridor(rows):
    """It snakes through `rows` lanes of 1,000 cells."""
    lines = []
    for lane in range(rows):
        lines += [" " * 1000, " " + "*" * 999 if lane % 2 else "*" * 999 + " "]
    maze = Maze.parse("\n".join([f"{2 * rows} 1000", *lines]))
    end = 2 * rows - 1, 0 if rows % 2 == 0 else 999
    assert [route.moves for route in maze.all_paths((0, 0), end)] == [
        1001 * rows - 1
    ]


def test_all_paths_ignores_a_room_that_hangs_off_the_route():
    lines = [
        "32 30",
        "S" + " " * 28 + "D",
        "*" * 15 + " " + "*" * 14,
        *[" " * 30] * 30,
    ]
    maze = Maze.parse("\n".join(lines))
    assert [route.moves for route in maze.all_paths()] == [29]
    assert maze.count_paths() == 1


@every_solver
def test_a_diagonal_never_squeezes_between_walls(solver):
    assert Maze.parse("S*\n*D").solve(solver, diagonal=True) is None


@every_solver
def test_walls_may_be_two_cells_thick(solver):
    maze = Maze.parse(
        "********\n********\n**S**D**\n** ** **\n**    **\n********\n********"
    )
    assert maze.solve(solver).moves == 7


def test_solving_leaves_the_maze_as_it_was():
    maze = generate(Recipe(loops=20))
    before = repr(maze)
    first = [maze.solve(solver) for solver in SOLVERS]
    assert [maze.solve(solver) for solver in reversed(SOLVERS)] == first[::-1]
    assert repr(maze) == before


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ((0, 1), r"\(0, 1\) is in a wall"),
        ((2, 0), r"\(2, 0\) is out of range"),
        ((-1, 0), "out of range"),
    ],
)
def test_a_bad_start_names_the_cell_and_the_range(start, cause):
    with pytest.raises(SpamdeskError, match=f"{cause}.*0 to 1.*0 to 2"):
        Maze.parse("S* \n  D").solve("bfs", start=start)


def test_positions_are_row_first():
    route = Maze.parse(room(227, 304)).solve("bfs", end=(222, 268))
    assert (route.cells[-1], route.moves) == ((222, 268), 490)


def test_directions():
    maze = Maze.parse("*****\n*   *\n*D* *\n***S*\n*****")
    assert maze.solve("turns").directions().splitlines() == [
        "Trip length: 5 cells",
        "Number of turns: 2",
        "",
        "Go north 2 cells.",
        "Turn to the west.",
        "Go west 2 cells.",
        "Turn to the south.",
        "Go south 1 cell.",
        "You have arrived at your destination.",
    ]


def test_the_course_methods_mark_the_route(capsys):
    maze = Maze.parse("*****\n*S D*\n*****")
    assert maze.findMazeCell("x") is None
    assert maze.BFS(maze.findMazeCell("S"), maze.findMazeCell("D")) is None
    assert (repr(maze), capsys.readouterr().out) == ("*****\n*SoD*\n*****", "")


def test_the_course_methods_say_when_there_is_no_route(capsys):
    maze = Maze.parse("S*D")
    maze.BFS(maze.findMazeCell("S"), maze.findMazeCell("D"))
    assert (repr(maze), capsys.readouterr().out) == (
        "S*D",
        "Maze not solvable!\n",
    )


def test_a_failed_search_leaves_no_earlier_route_marked():
    maze = Maze.parse("1 5\nS D* ")
    start = maze.findMazeCell("S")
    maze.BFS(start, maze.findMazeCell("D"))
    maze.BFS(start, MazeCell(0, 4, " "))
    assert repr(maze) == "S D* "


def test_a_mouse_runs_both_depth_first_solvers():
    mouse = Mouse(Maze.parse(room(2, 2)))
    assert mouse.find_path().cells == [(0, 0), (1, 0), (1, 1)]
    assert len(list(mouse.all_paths())) == 2


def test_all_paths_counts_each_cell_that_it_explored_once():
    solutions = Maze.parse(room(3, 4)).search("all")
    counts = [
        (each.explored, sum(map(bool, each.reached))) for each in solutions
    ]
    assert all(explored == reached for explored, reached in counts)
    assert counts[-1] == (12, 12)


def test_a_wrong_name_is_answered_with_the_solvers():
    with pytest.raises(
        SpamdeskError, match=r"no solver 'x'; use bfs, turns, .* or \w+$"
    ):
        Maze.parse("S*D").solve("x")


def test_a_star_runs_on_two_stacks_where_they_will_do():
    def container(text, diagonal=False):
        problem = Maze.parse(text).problem(diagonal)
        return SOLVERS["astar"].for_problem(problem).new_container

    assert container("S* \n  D") is list
    assert list not in (container("S*D\n  D"), container("S*\n D", True))


def test_a_maze_too_wide_to_count_is_refused_at_once():
    with pytest.raises(OverBudgetError, match=r"32 junctions side by side$"):
        Maze.parse(room(40, 40)).count_paths()


@pytest.mark.parametrize(
    ("recipe", "steps"),
    [
        ((41, 41, "kruskal", 18, 1), 63000),
        ((15, 61, "prim", 45, 2), 24800),
        ((45, 45, "backtracker", 12, 3), 11700),
    ],
)
def test_counting_needs_no_more_work_than_it_did(recipe, steps):
    """A worse order or a missed simplification costs many times as much."""
    assert count_routes(generate(Recipe(*recipe)).problem(), steps) > 0
