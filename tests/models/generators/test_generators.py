import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamdesk.files.maze_files import open_maze, samples
from spamdesk.models.generators.recipes import GENERATORS, Recipe, generate
from tests.support import content

CARVERS = [name for name in GENERATORS if name != "scatter"]
sides, seeds = st.integers(1, 24), st.integers(0, 10**6)


@pytest.mark.parametrize("algorithm", GENERATORS)
@given(rows=sides, cols=sides, loops=st.sampled_from([0, 10, 100]), seed=seeds)
def test_any_size_is_solvable_and_repeatable(
    algorithm, rows, cols, loops, seed
):
    recipe = Recipe(rows, cols, algorithm, loops, seed)
    maze = generate(recipe)
    assert (maze.rows, maze.cols) == (rows, cols)
    assert maze.solve() is not None
    assert content(maze) == content(generate(recipe))


@pytest.mark.parametrize("algorithm", CARVERS)
@given(rows=sides, cols=sides, seed=seeds)
def test_without_loops_there_is_exactly_one_route(algorithm, rows, cols, seed):
    maze = generate(Recipe(rows, cols, algorithm, 0, seed))
    assert len(list(maze.all_paths())) == 1


@pytest.mark.parametrize("algorithm", CARVERS)
def test_loops_add_routes(algorithm):
    assert generate(Recipe(15, 15, algorithm, 30)).count_paths() > 1


def test_each_algorithm_and_seed_gives_its_own_maze():
    mazes = {
        content(generate(Recipe(algorithm=name, seed=seed)))
        for name in GENERATORS
        for seed in range(3)
    }
    assert len(mazes) == 3 * len(GENERATORS)


def sample(title):
    return open_maze(samples()[title])


def test_the_samples_teach_what_their_titles_say():
    def moves(title, solver="bfs", **options):
        return sample(title).solve(solver, **options).moves

    assert moves("Queue against stack", "stack") > 3 * moves(
        "Queue against stack"
    )
    assert (
        sample("Fewest turns").solve("turns").turns
        < sample("Fewest turns").solve("bfs").turns
    )
    assert sample("Twelve routes").count_paths() == 12
    assert sample("Out by any edge").destinations == []
    assert sample("No way through").solve() is None
    assert moves("Diagonal shortcut", diagonal=True) < moves(
        "Diagonal shortcut"
    )
    assert sample("Billions of routes").count_paths() > 10**9
    assert len(sample("The nearest of three").destinations) == 3
    assert [title for title in samples() if not sample(title).solve()] == [
        "No way through"
    ]


@pytest.mark.parametrize(
    ("algorithm", "digest"),
    [
        ("backtracker", 3390564580),
        ("kruskal", 185278685),
        ("prim", 1136622331),
        ("wilson", 4269762035),
        ("division", 757865025),
        ("scatter", 3908007072),
    ],
)
def test_a_seed_gives_one_maze_in_every_release(algorithm, digest):
    maze = generate(Recipe(14, 23, algorithm, 10, 7))
    assert zlib.crc32(repr(maze).encode()) == digest


def test_wilsons_work_follows_the_longer_side():
    assert Recipe(5, 2400, "wilson").work == 2400**2
    assert Recipe(5, 2400, "prim").work == 12_000
