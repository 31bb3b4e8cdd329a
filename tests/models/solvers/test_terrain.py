"""Every solver against networkx, and terrain in every kind of file."""

from functools import cache
from itertools import pairwise

import networkx
import pytest

from spamdesk import Maze, SpamdeskError
from spamdesk.files.maze_files import open_maze, save_maze
from spamdesk.models.generators.recipes import Recipe, generate
from spamdesk.models.solvers.table import SOLVERS
from tests.models.solvers.plain import Land
from tests.models.solvers.scenarios import (
    SCENARIO_MAPS,
    disagreements,
    scenarios,
)
from tests.support import content, needs_corpus

LEAST = {
    "bfs": "moves", "turns": "moves", "bidirectional": "moves",
    "jps": "distance", "astar": "cost", "dijkstra": "cost",
}  # fmt: skip
SWAMP = "3 7\n*******\n*S 9 D*\n*******"


@cache
def case(seed):
    land, graph = Land(seed, 30), networkx.DiGraph()
    graph.add_nodes_from(land.costs)
    for cell in land.costs.keys() - land.goals:
        for other in land.neighbours(cell):
            cost = land.cost(cell, other)
            graph.add_edge(
                cell,
                other,
                moves=1,
                cost=cost,
                distance=cost / land.costs[other],
            )
    return land, graph


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_solver_agrees_with_networkx(solver):
    for seed in range(240):
        land, graph = case(seed)
        measure, route = LEAST.get(solver, "moves"), land.solve(solver)
        ways = networkx.shortest_path_length(graph, land.start, weight=measure)
        best = min(
            (ways[goal] for goal in land.goals if goal in ways), default=None
        )
        if route is None:
            assert best is None or solver == "wall", seed
            continue
        assert networkx.is_simple_path(graph, route.cells), seed
        assert (route.start, route.end in land.goals) == (land.start, True)
        assert route.cost == pytest.approx(
            sum(land.cost(*move) for move in pairwise(route.cells))
        )
        if solver in LEAST:
            assert getattr(route, measure) == pytest.approx(best), seed


@needs_corpus
@pytest.mark.slow
@pytest.mark.parametrize("name", SCENARIO_MAPS)
def test_jump_points_give_every_published_length(name):
    assert disagreements(name, scenarios(name), "jps") == []


@pytest.mark.parametrize("seed", range(10))
def test_the_wall_follower_solves_any_maze_without_loops(seed):
    maze = generate(Recipe(15, 20, "kruskal", seed=seed))
    assert maze.solve("wall") == maze.solve()


def test_the_wall_follower_says_that_it_failed_and_not_the_maze(run):
    island = "mazes/13-an-island.maze"
    assert run("solve", island).status == 0
    done = run("solve", island, "--solver", "wall")
    assert (done.status, "not solvable" in done.out) == (1, False)
    assert done.out.endswith("it would go round for ever.\n")


def test_the_order_of_neighbours_breaks_ties():
    maze = Maze.parse("2 2\nS \n D")
    assert [maze.solve(order=each).cells[1] for each in ("EWNS", "swen")] == [
        (0, 1),
        (1, 0),
    ]
    with pytest.raises(SpamdeskError, match="once each"):
        maze.solve(order="NNEW")


def test_a_solver_that_ignores_terrain_says_so_and_shows_the_cost(run, write):
    done = run("solve", write(SWAMP))
    assert "4 moves, 0 turns, cost 12" in done.out
    assert "ignores terrain" in done.err
    done = run("solve", write(SWAMP), "--solver", "dijkstra", "--json")
    assert (done.json["routes"][0]["cost"], done.err) == (12, "")


@pytest.mark.parametrize("name", ["a.maze", "a.png"])
@pytest.mark.parametrize("has_route", [False, True])
def test_terrain_reopens_the_same_even_under_the_ends(
    tmp_path, name, has_route
):
    for seed in range(2, 40, 4):
        land = Land(seed, 7)
        rough = sorted(land.costs, key=land.costs.get)
        maze = land.maze.with_ends(rough[-1], rough[-2])
        routes = [maze.solve()] * (has_route and bool(maze.solve()))
        save_maze(str(tmp_path / name), maze, routes)
        assert content(open_maze(str(tmp_path / name))) == content(maze)


@pytest.mark.parametrize(
    "rows", [["2 3", "4 5"], ["2 3", "4 5", "S D"], ["23", "SD"]]
)
def test_rows_of_terrain_are_not_taken_for_a_header(rows):
    text = "\n".join([f"{len(rows)} {len(rows[0])}", *rows])
    assert Maze.parse(text).grid.terrain
    assert repr(Maze.parse(text)).split("\n") == rows


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cost 0,0 = 5", "in a wall"),
        ("cost 1,1 = 0", "from 1 to 250"),
        ("cost 9,9 = 2", "out of range"),
    ],
)
def test_a_bad_cost_line_is_refused(line, cause):
    with pytest.raises(SpamdeskError, match=cause):
        Maze.parse(f"{SWAMP}\n{line}")


def test_terrain_leaves_a_seeds_walls_alone(run):
    plain, rough = (
        run("generate", 21, 21, "--seed", 4, *more).out
        for more in ([], ["--terrain"])
    )
    assert Maze.parse(rough).grid.terrain
    assert Maze.parse(rough).grid.cells == Maze.parse(plain).grid.cells


def test_an_unseeded_maze_tells_its_seed(run):
    first = run("generate", 9, 9)
    again = run("generate", 9, 9, "--seed", first.err.split()[-1])
    assert (again.out, again.err) == (first.out, "")
