"""`spam` and `mouse`: right work in two styles, and real mistakes."""

import shutil
from pathlib import Path

import pytest

from tests.check.students import changed

SOLUTIONS = Path(__file__).parent / "solutions"
PARTS = {
    "spam": {
        "game": ("Spamsweeper.py", 35), "raw_queue": ("Queue.py", 13),
        "list_queue": ("Queue.py", 12), "bfs": ("Maze.py", 40),
        "fewest_turns": ("MazeBonus.py", 15),
    },
    "mouse": {
        "maze_class": ("maze.py", 20), "stack": ("mousestack.py", 35),
        "recursion": ("mouserecursion.py", 35), "driver": ("testmouse.py", 10),
    },
}  # fmt: skip
# What is right, what takes its place, and words of the failure.
MISTAKES = {
    "game": [
        ("row + down, col + right", "row + down, col + right * (not down)", "should be exposed"),
        ("row < 0 or col < 0 or ", "", "off the board"),
        ("    if cell.exposed:\n        return\n", "", "RecursionError"),
        ("cans == 0 or ", "", "you win"),
        (" or is_cleared(board)", "", "you win"),
        ('cell.mined != (move == "s")', 'cell.mined and move == "f"', "you lose"),
        ("if not cell.exposed:", "if True:", "the game is not over"),
        ('"Cans remaining:", cans', '"Cans remaining:", cans + 1', "cans remaining"),
        ("12 12 20", "10 10 20", "Gameboard(10, 10, 20)"),
    ],
    "raw_queue": [
        ("return cell.data", "return cell", "take"),
        ("return self.front.data", "return self.back.data", "peek"),
        ("        self.back = cell\n", "        self.back = self.back or cell\n", "back"),
        ("return self.front is None", "return self.back is None", "empty"),
        ('return "RawQ"', "return RawQ", "getType"),
        ('text + "<BACK>"', 'text + " <BACK>"', "repr"),
    ],
    "list_queue": [
        ("pop(0)", "pop()", "dequeue"),
        ("self.items[0]", "self.items[-1]", "peek"),
        ("len(self.items) == 0", "len(self.items)", "empty"),
        ("*map(str, self.items)", "*self.items", "TypeError"),
        ("self.items.append(item)", "self.items.insert(0, item)", "repr"),
    ],
    "bfs": [
        ("0 <= row < self.rows and 0 <= col < self.cols", "True", "IndexError"),
        ("cell = parents[destination]", "cell = destination", "maze unchanged"),
        ('print("Maze not solvable!")', 'print("No path")', "not solvable"),
        (", (0, -1))", ")", "no route"),
        ("parents[other] = cell\n", 'parents[other] = cell; other.contents = other.contents.replace(" ", "o")\n', "mark"),
        ("from Queue import RawQ", "class RawQ(list):\n    enqueue, dequeue, empty = list.append, list.pop, lambda it: not it", "are enough"),
    ],
    "fewest_turns": [
        ("turns + turned", "turns", "turns"),
        ('"east", (1, 0): "south", (0, -1): "west"', '"west", (1, 0): "south", (0, -1): "east"', "leaves the maze"),
        ('length:", moves,', 'length:", moves + 1,', "Trip length"),
        ("way is not None and new != way", "new != way", "Number of turns"),
        ("ways.insert(0, state[1])", "ways.append(state[1])", "directions"),
        ("            if number:\n", "            if True:\n", "Turn to"),
    ],
    "maze_class": [
        ("0 <= row < 12 and 0 <= col < 12", "row < 12 and col < 12", "is_in_maze"),
        ("0 <= col < 12", "0 <= col <= 12", "is_in_maze"),
        ('line.rstrip("\\n")', "line.strip()", ""),
        ("return self.grid[row][col]\n", "return self.grid[col][row]\n", "get_value"),
        ("self.grid[row][col] = value", "self.grid[row][col] == value", "set_value"),
        ('random.choice("*  ")', '" "', "new Maze"),
    ],
    "stack": [
        ("maze.is_in_maze(r, c) and ", "", "IndexError"),
        (", (row - 1, col)", "", "route"),
        ('            maze.set_value(row, col, "!")\n', "", ""),
        ("(row, col) == (exit_row, exit_col)", "row == exit_row or col == exit_col", "route"),
        ("(exit_row, exit_col):", "(exit_col, exit_row):", "route"),
    ],
    "recursion": [
        ('        maze.set_value(row, col, " ")\n', "", ""),
        (", (-1, 0)", "", "route"),
        ("not maze.is_in_maze(row, col) or ", "", "IndexError"),
        ("            print()\n", "            print(maze)\n", "twice"),
        ("            print()\n", "            exit()\n", ""),
    ],
    "driver": [
        ("row, col, exit_row, exit_col)", "col, row, exit_col, exit_row)", "passes on"),
        ('int(input("Exit row? "))', 'input("Exit row? ")', "passes on"),
        ("except OSError", "except ValueError", "FileNotFoundError"),
        ('maze.read_maze(input("File? "))', 'input("File? ")', "not the file's maze"),
        ("\nmain()", "", "does not call"),
    ],
}  # fmt: skip


def marks(done):
    return {it["name"]: it["points"] for it in done.json["results"]}


@pytest.mark.parametrize("style", "ab")
@pytest.mark.parametrize("course", PARTS)
def test_right_work_gets_full_marks(run, course, style):
    folder = SOLUTIONS / course / style
    done = run("check", folder, "--assignment", course, "--json")
    assert marks(done) == {name: it[1] for name, it in PARTS[course].items()}
    assert done.status == 0


@pytest.mark.parametrize("course", PARTS)
@pytest.mark.usefixtures("verdicts_only")
def test_the_starter_gets_nothing_and_replaces_no_file(run, tmp_path, course):
    assert run("start", course, tmp_path).status == 0
    done = run("check", tmp_path, "--assignment", course, "--json")
    assert marks(done) == dict.fromkeys(PARTS[course], 0)
    mine = tmp_path / next(iter(PARTS[course].values()))[0]
    mine.write_text("my work")
    assert f"Kept your own {mine}" in run("start", course, tmp_path).out
    assert mine.read_text() == "my work"


@pytest.mark.parametrize(
    ("course", "part", "number"),
    [
        (course, part, number)
        for course in PARTS
        for part in PARTS[course]
        for number in range(len(MISTAKES[part]))
    ],
)
@pytest.mark.usefixtures("verdicts_only")
def test_a_mistake_costs_points(run, tmp_path, course, part, number):
    *change, words = MISTAKES[part][number]
    name, points = PARTS[course][part]
    folder = shutil.copytree(SOLUTIONS / course / "a", tmp_path / "work")
    (folder / name).write_text(changed((folder / name).read_text(), change))
    done = run("check", f"{folder}:{part}", "--assignment", course, "--json")
    [result] = done.json["results"]
    assert result["verdict"] == "failed", result["notes"]
    assert words in result["failure"]["message"]
    assert result["points"] < points


def test_a_search_that_needs_a_rim_still_earns_something(run, write):
    right = (SOLUTIONS / "spam/a/Maze.py").read_text()
    mine = write(changed(right, MISTAKES["bfs"][0][:2]), "Maze.py")
    done = run("check", mine, "--assignment", "spam", "--json")
    assert 0 < marks(done)["bfs"] < 20


def test_a_lone_file_is_known_by_its_names_and_gets_a_right_queue(run, write):
    mine = write((SOLUTIONS / "spam/a/Maze.py").read_text(), "Maze.py")
    [result] = run("check", mine, "--json").json["results"]
    assert (result["name"], result["verdict"]) == ("bfs", "passed")
    assert "the assignment spam" in result["notes"][-1]


def test_a_name_picks_the_part_that_calls_it(run):
    done = run("check", f"{SOLUTIONS / 'spam/a/Queue.py'}:ListQ", "--json")
    assert [it["name"] for it in done.json["results"]] == ["list_queue"]


def test_a_game_fails_on_the_smallest_board_and_the_fewest_moves(run, write):
    right = (SOLUTIONS / "spam/a/Spamsweeper.py").read_text()
    wrong = changed(right, MISTAKES["game"][3][:2])
    done = run("check", write(wrong, "Spamsweeper.py"), "--json")
    failure = done.json["results"][0]["failure"]
    assert len("".join(failure["maze"])) == 2
    assert [call.split()[0] for call in failure["calls"]] == ["defuse"]


def test_a_games_mistake_gets_its_line(run, write):
    right = (SOLUTIONS / "spam/a/Spamsweeper.py").read_text()
    said, wrong, _ = MISTAKES["game"][7]
    line = right[: right.index(said)].count("\n") + 1
    mine = write(changed(right, (said, wrong)), "Spamsweeper.py")
    [result] = run("check", mine, "--json").json["results"]
    assert line in result["failure"]["mend_lines"]
