"""Moving AI's problems, each with its published optimal length."""

import math

from spamdesk import Maze, SpamdeskError
from tests.support import CORPUS

SCENARIO_MAPS = ["arena.map", "Berlin_0_256.map", "rmtst01.map"]


def scenarios(name):
    lines = (
        (CORPUS / "mazes/movingai" / f"{name}.scen").read_text().splitlines()
    )
    fields = [line.split()[4:] for line in lines[1:] if line.strip()]
    return [
        ((int(y), int(x)), (int(to_y), int(to_x)), float(length))
        for x, y, to_x, to_y, length in fields
    ]


def disagreements(name, problems, solver="astar"):
    maze = Maze.parse((CORPUS / "mazes/movingai" / name).read_text())

    def length(start, end):
        """Some files give 0 for a goal that cannot be reached."""
        try:
            route = maze.solve(solver, start, end, diagonal=True)
        except SpamdeskError:
            return 0
        return route.distance if route else 0

    return [
        (start, end, published)
        for start, end, published in problems
        if not math.isclose(
            length(start, end), published, rel_tol=1e-5, abs_tol=1e-4
        )
    ]
