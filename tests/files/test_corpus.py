"""Mazes that other people made, with answers worked out elsewhere."""

from random import Random

import pytest

from spamdesk import SpamdeskError
from spamdesk.files.maze_files import open_maze
from tests.models.solvers.scenarios import (
    SCENARIO_MAPS,
    disagreements,
    scenarios,
)
from tests.support import CORPUS, corpus_cases, needs_corpus

pytestmark = needs_corpus
SAMPLE = 40


def as_end(value):
    return tuple(value) if isinstance(value, list) else value


@pytest.mark.parametrize(
    "case", corpus_cases("expected.json"), ids=lambda case: case["file"]
)
def test_expected_answers(case):
    ends = as_end(case.get("start")), as_end(case.get("end"))
    maze = open_maze(str(CORPUS / case["file"])).with_ends(*ends)
    text = repr(maze).replace("\n", "")
    answers = {
        "rows": lambda: maze.rows,
        "cols": lambda: maze.cols,
        "open_cells": lambda: len(text) - text.count("*"),
        "solved": lambda: maze.solve("astar") is not None,
        "moves": lambda: maze.solve("bfs").moves,
        "fewest_turns": lambda: maze.solve("turns").turns,
        "stack_moves": lambda: maze.solve("stack").moves,
        "paths": maze.count_paths,
    }
    expected = {key: case[key] for key in answers if key in case}
    assert {key: answers[key]() for key in expected} == expected
    if case.get("paths", 1000) < 1000:
        assert len(list(maze.all_paths())) == case["paths"]


def test_two_starts_are_refused():
    with pytest.raises(SpamdeskError, match="two starts"):
        open_maze(str(CORPUS / "mazes/grid01/stratiuk-matrix2.csv"))


@pytest.mark.parametrize("name", SCENARIO_MAPS)
def test_a_star_finds_the_published_lengths(name):
    assert disagreements(name, Random(1).sample(scenarios(name), SAMPLE)) == []
