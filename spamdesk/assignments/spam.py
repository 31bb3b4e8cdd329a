"""Spam: a game, queues and a maze"""

import re
from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase
from types import SimpleNamespace
from typing import Any

from spamdesk import parts
from spamdesk.parts import HandedGame, HandedMaze

USUAL = 12, 12, 20
SYMBOLS = "*", " ", "S", "D"
MOST_SHOWN = 8

parts.supply("Queue.py", "from spamdesk import DequeQ, ListQ, QCell, RawQ")


def rigged_board(game: HandedGame, made: list[Any]) -> type:
    """Make a Gameboard that has this game's cans, and prints nothing."""
    size = game.rows, game.cols, len(game.cans)

    class RiggedBoard:
        def __init__(
            self, rows: int = 12, cols: int = 12, cans: int = 20
        ) -> None:
            asked = rows, cols, cans
            assert asked == size, f"it makes Gameboard{asked}, not {size}"
            self.rows, self.cols = rows, cols
            self._cells = {
                (row, col): SimpleNamespace(
                    mined=(row, col) in game.cans,
                    neighbour_count=game.count((row, col)),
                    exposed=False,
                )
                for row in range(rows)
                for col in range(cols)
            }
            made.append(self)
            cells = self._cells.items()
            game.watch(lambda: [at for at, cell in cells if cell.exposed])

        def cell(self, row: int, col: int) -> Any:
            is_inside = (row, col) in self._cells
            assert is_inside, f"it asks for cell({row}, {col}), off the board"
            return self._cells[row, col]

        def printBoard(self) -> None:
            pass

        cheatPrintBoard = printBoard

    return RiggedBoard


@parts.sweeper("Spamsweeper.py", points=35, knows=["Gameboard", "Cans"])
def game(student: Any, game: HandedGame) -> Any:
    size = game.rows, game.cols, len(game.cans)
    typed = ["" if size == USUAL else " ".join(map(str, size))]
    for row, col, move in game.moves:
        typed += [str(row), ascii_uppercase[col], move]
    made: list[Any] = []
    talk = parts.converse(student, typed, Gameboard=rigged_board(game, made))
    assert made, "it makes no Gameboard"
    last = talk.replies[-1]
    if talk.has_ended:
        said = re.findall(r"\b(win|lose).*", last.lower())
        assert said, 'it ends with no line that says "win" or "lose"'
        return {"exposed": game.look(), "outcome": said[-1]}
    heard = "".join(talk.replies) if game.repeats else last
    left = re.findall(r"Cans remaining: *(-?\d+)", heard)
    count = int(left[-1]) if left else None
    return {"exposed": game.look(), "outcome": None, "remaining": count}


def methods(line: Any, name: str, look_inside: Any) -> Any:
    """Give a queue's methods, and a rule that holds after every call."""

    def rule(items: Sequence[Any]) -> None:
        if len(items) <= MOST_SHOWN and "" not in items:
            right = " ".join(["<FRONT>", *map(str, items), "<BACK>"])
            assert repr(line) == right, f"repr() gives {line!r}, not {right}"
            look_inside(list(items))

    kind = line.getType()
    assert kind == name, f"getType() gives {kind!r}, not {name!r}"
    rule([])
    taking = {"take": line.dequeue, "peek": line.peek, "empty": line.empty}
    return {"put": line.enqueue, **taking, "rule": rule}


@parts.queue(
    "Queue.py", points=13, assume=["never-empty"], knows=["RawQ", "getType"]
)
def raw_queue(student: Any) -> Any:
    line = student.RawQ()

    def is_linked(items: list[Any]) -> None:
        cells = [line.front] if items else []
        for cell, item in zip(cells, items, strict=False):
            held = list(parts.inside(cell).values())
            assert item in held, (
                "its front does not lead to a cell for each item"
            )
            cells += [
                it for it in held if type(it) is type(cell) and it not in cells
            ]
        assert len(cells) == len(items), "it has not one cell for each item"
        assert not items or cells[-1] is line.back, (
            "its back is not the last cell"
        )

    return methods(line, "RawQ", is_linked)


@parts.queue(
    "Queue.py", points=12, assume=["never-empty"], knows=["ListQ", "getType"]
)
def list_queue(student: Any) -> Any:
    line = student.ListQ()

    def is_on_a_list(items: list[Any]) -> None:
        held = [line, *parts.inside(line).values()]
        lists = [each for each in held if isinstance(each, list)]
        is_there = any(all(it in each for it in items) for each in lists)
        assert is_there, "it does not keep its items in a list"

    return methods(line, "ListQ", is_on_a_list)


def marked_route(student: Any, maze: HandedMaze) -> Any:
    """Run it on a file, and give the cells that it marks with o."""
    printed = parts.run(student, maze.file(*SYMBOLS, head="{rows} {cols}"))
    marks = maze.copied(printed, "o", *SYMBOLS)
    if "Maze not solvable!" in printed:
        assert not marks, 'it says "Maze not solvable!", but marks the maze'
        return None
    is_told = marks or maze.has_route
    assert is_told, (
        'there is no route, but "Maze not solvable!" is not printed'
    )
    return marks


@parts.maze(
    "Maze.py",
    points=40,
    promise="shortest",
    answer="marks",
    knows=["BFS", "findMazeCell"],
)
def bfs(student: Any, maze: HandedMaze) -> Any:
    return marked_route(student, maze)


def directions(legs: list[tuple[str, int]]) -> list[str]:
    """Give the lines for a trip, with "cell" for both "cell" and "cells"."""
    length, turns = sum(cells for _, cells in legs), len(legs) - 1
    lines = [f"Trip length: {length} cell", f"Number of turns: {turns}"]
    for number, (way, cells) in enumerate(legs):
        if number > 0:
            lines.append(f"Turn to the {way}.")
        lines.append(f"Go {way} {cells} cell.")
    return [*lines, "You have arrived at your destination."]


@parts.maze(
    "MazeBonus.py",
    points=15,
    promise="turns",
    cases=600,
    quick=True,
    knows=["findMazeCell", "Trip"],
)
def fewest_turns(student: Any, maze: HandedMaze) -> Any:
    if (marks := marked_route(student, maze)) is None:
        return None
    printed = parts.printed().replace("cells", "cell")
    said = re.findall(
        r"(?m)^ *((?:Trip|Number|Turn|Go|You have) .*\S)", printed
    )
    legs = re.findall(r"Go (north|east|south|west) (\d{1,3}) cell", printed)
    ways = [way for way, cells in legs for _ in range(int(cells))]
    route = maze.walk(ways)
    assert route, 'it gives no directions, such as "Go north 5 cells."'
    assert set(route[1:-1]) == marks, "its directions do not follow its route"
    right = directions([(way, len(list(run))) for way, run in groupby(ways)])
    for line, wanted in zip([*said, "nothing"], right, strict=False):
        assert line == wanted, f'it says "{line}" where "{wanted}" is due'
    return route
