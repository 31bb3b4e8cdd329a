"""Assignments that someone wrote, of which nothing is guessed."""

import json

import pytest

from spamdesk import SpamdeskError, assert_correct
from tests.check.students import (
    A_STAR,
    CONVENTIONS,
    LINKED,
    PROGRAM,
    SEARCH,
    changed,
)

pytestmark = pytest.mark.usefixtures("verdicts_only")

RIGHT = SEARCH + CONVENTIONS["numbers"]
CALL = "student.bfs(maze.lists(wall=1, floor=0), maze.start, maze.goal)"
LAB = f'''"""Lab 4"""

from spamdesk import parts


@parts.maze("lab4.py", points=10, promise="shortest", assume=["walled"])
def breadth_first(student, maze):
    return {CALL}


@parts.queue("line.py", points=5)
def linked_queue(student):
    line = student.Queue()
    return {{"put": line.enqueue, "take": line.dequeue}}
'''


@pytest.fixture
def part(run, write):
    """Check some code by one maze part with this body."""

    def part(body, options="", code=RIGHT):
        lines = "\n    ".join(body.splitlines())
        text = (
            f"from spamdesk import parts\n@parts.maze('any.py', {options})\n"
            f"def mine(student, maze):\n    {lines}\n"
        )
        given = write(code, "mine.py"), "--assignment", write(text, "lab.py")
        return run("check", *given, "--json")

    return part


def message(done):
    [result] = done.json["results"]
    return (
        result["failure"]["message"]
        if result["failure"]
        else result["verdict"]
    )


def test_each_part_gives_a_result_with_its_points(run, write, tmp_path):
    write(changed(RIGHT, ("popleft", "pop")), "lab4.py")
    lab, scope = write(LAB, "lab.py"), tmp_path / "results.json"

    def marks(given, *flags):
        done = run("check", given, "--assignment", lab, "--json", *flags)
        return [
            (it["name"], it["verdict"], it["points"], it["max_points"])
            for it in done.json["results"]
        ]

    assert marks(tmp_path) == [
        ("breadth_first", "failed", 3.33, 10),
        ("linked_queue", "failed", 0, 5),
    ]
    assert (
        "There is no line.py"
        in run("check", tmp_path, "--assignment", lab).out
    )
    write(RIGHT, "lab4.py")
    assert marks(write(LINKED, "line.py")) == [
        ("linked_queue", "passed", 5, 5)
    ]
    marks(tmp_path, "--gradescope", scope)
    assert json.loads(scope.read_text())["score"] == 15
    assert_correct(tmp_path, assignment=lab)
    with pytest.raises(SpamdeskError, match="its own promise"):
        assert_correct(tmp_path, "any", assignment=lab)


def test_a_failure_earns_the_families_that_it_passes_whole(part):
    done = part(f"return {CALL} if maze.rows < 200 else None", "points=10")
    assert done.json["results"][0]["points"] == 8.33


def test_a_results_part_holds_that_part_alone(run, write, tmp_path):
    done = run(
        "check", tmp_path, "--assignment", write(LAB, "lab.py"), "--json"
    )
    first, second = (each["part"] for each in done.json["results"])
    assert first == LAB.partition("\n\n\n@parts.queue")[0] + "\n"
    assert ("linked_queue" in second, "breadth_first" in second) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("answer", "options", "words"),
    [
        ("route", "", "passed"),
        ("route and route[::-1]", "", "begins at"),
        ("route and route[1:]", "", "begins at"),
        ("route or []", "", "It gave [], which is not a list of cells"),
        ("route and len(route) - 1", "answer='moves'", "passed"),
        ("route and len(route)", "answer='moves'", "It counts 2 moves"),
        ("route and set(route)", "answer='marks'", "passed"),
        ("bool(route)", "answer='yes'", "passed"),
        ("bool(route)", "answer='yes', promise='shortest'", "only shows"),
        ("int(bool(route))", "answer='count'", "the right count is 2"),
        ("route and [route]", "answer='routes', promise='all'", "leaves out"),
        ("route", "promise='cheapest'", "a cheapest one costs"),
        (
            "route",
            "promise='shortest', assume='diagonal'",
            "are enough|is enough",
        ),
    ],
)
def test_an_answer_is_read_exactly_as_declared(part, answer, options, words):
    said = message(part(f"route = {CALL}\nreturn {answer}", options))
    assert any(each in said for each in words.split("|"))


def test_terrain_is_passed_by_a_search_that_heeds_it(part):
    code = changed(A_STAR, ("cost[cell] + 1", "cost[cell] + is_open(r, c)"))
    body = (
        "grid = maze.costs(wall=0)\nreturn student.search("
        "lambda r, c: grid[r][c], maze.rows, maze.cols, maze.start, maze.goal)"
    )
    assert message(part(body, "promise='cheapest'", code)) == "passed"


def test_with_edge_any_open_cell_of_the_rim_is_an_exit(part):
    code = changed(RIGHT, ("cell == goal", "cell in goal"))
    body = f"return {CALL.replace('goal', 'exits')}"
    options = "promise='shortest', assume='edge'"
    assert message(part(body, options, code)) == "passed"
    assert part(body.replace("exits", "exits[:1]"), options, code).status == 1


def test_a_rule_of_the_teachers_own_fails_and_shrinks(part):
    done = part(f"assert maze.cols < 5, 'too wide for it'\nreturn {CALL}")
    failure = done.json["results"][0]["failure"]
    assert failure["message"].startswith("Too wide for it.")
    assert len("".join(failure["maze"])) == 5


def test_a_whole_file_is_run_with_arguments_and_typed_answers(part):
    code = "assert input('Go? ') == 'yes'\n" + PROGRAM
    body = (
        "name = maze.file('*', ' ', 'S', 'D', head='{rows} {cols}')\n"
        "drawn = maze.answers(parts.run(student, name, typed=['yes']))\n"
        "return drawn[-1] if drawn else None"
    )
    options = "answer='marks', promise='shortest'"
    assert message(part(body, options, code)) == "passed"
    assert "enough" in message(
        part(body, options, changed(code, ("popleft", "pop")))
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return student.dfs()", "has no dfs"),
        ("return student.bfs()", "cannot be called as the part asks"),
    ],
)
def test_a_missing_name_is_the_students_failure(part, body, words):
    assert words in message(part(body))


@pytest.mark.parametrize(
    ("body", "options", "line"),
    [
        ("return (", "", 4),
        ("return gird", "", 4),
        ("return maze.list(1, 0)", "", 4),
        (f"{CALL}\nreturn 1 / 0", "", 5),
        (f"{CALL}\nreturn maze.begin", "", 5),
        ("pass", "promise='best'", 2),
        ("pass", "assume='round'", 2),
        ("pass", "points='ten'", 2),
        ("pass", "point=1", 2),
    ],
)
def test_a_mistake_in_the_assignment_is_an_error_with_its_line(
    part, body, options, line
):
    done = part(body, options)
    assert (done.status, done.out) == (2, "")
    assert f"lab.py: line {line}: " in done.err


def test_a_containers_part_without_a_take_is_an_error(run, write):
    lab = write(changed(LAB, ('"take"', '"get"')), "lab.py")
    done = run("check", write(LINKED, "line.py"), "--assignment", lab)
    assert (done.status, "lab.py: line 11: a part for" in done.err) == (
        2,
        True,
    )


def test_an_answer_that_the_part_cannot_use_is_nobodys_failure(part):
    done = part(f"return {CALL}[:]")
    assert (done.status, message(done)) == (2, "not understood")
