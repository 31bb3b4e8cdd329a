import pytest
from PIL import Image

from spamdesk.controllers.maze.sample_questions import QUESTIONS
from spamdesk.controllers.maze.solving import Mode
from spamdesk.files.maze_files import samples
from spamdesk.models.solvers.table import WATCHABLE
from tests.support import content, room

FORK = "*******\n*S    *\n* *** *\n*    D*\n*******"


@pytest.fixture
def app(start):
    app = start("Maze")
    app.paste(FORK)
    return app


def shows_the_answer(app):
    return any(scene.solved for scene in app.screen.scenes)


@pytest.mark.parametrize("maze", [FORK, room(90, 90)], ids=["small", "large"])
def test_watching_begins_at_the_start_and_hides_the_answer(app, maze):
    app.paste(maze)
    app.keys("Next")
    app.wait(lambda: shows_the_answer(app) or not app.tab.busy)
    assert not shows_the_answer(app)
    assert app.screen.figures == {
        "Explored": "1",
        "Waiting": "2",
        "Distance": "0",
    }
    app.keys("Prior")
    assert "It begins with" in app.words
    app.keys("F5")
    app.finish_work()
    assert shows_the_answer(app)


def test_the_slowest_speed_is_a_step_in_two_seconds(app):
    app.do("speed", "A step in two seconds")
    app.keys("P")
    app.event_loop.advance(6.5)
    assert app.tab.solving.timeline.step == 3


def test_a_search_too_long_to_explain_still_replays(app):
    app.paste(room(150, 150))
    app.keys("Next")
    app.finish_work()
    assert "too long to be explained" in app.words
    assert app.screen.containers[0].size == 2
    app.keys("F6")
    app.finish_work()
    assert (app.tab.solving.mode, "too long" in app.words) == (
        Mode.WATCH,
        True,
    )


@pytest.mark.parametrize(
    ("solver", "guess", "reason"),
    [
        ("bfs", (2, 1), "(1, 2) went in before (2, 1). A queue serves"),
        ("stack", (1, 2), "A stack serves the cell that was pushed last"),
        ("bfs", (3, 3), "has not been found"),
        ("bfs", (1, 1), "is explored already"),
    ],
)
def test_a_wrong_prediction_is_explained_by_the_rule(
    app, solver, guess, reason
):
    app.do("solver", solver)
    app.keys("F6")
    app.tab.press(guess)
    assert (reason in app.words, app.screen.figures["Right"]) == (
        True,
        "0 of 1",
    )


def test_a_prediction_is_judged_by_the_priority_and_a_tie_is_right(app):
    app.paste("3 3\nS5 \n   \n  D")
    app.do("solver", "dijkstra")
    app.keys("F6")
    app.tab.press((0, 1))
    assert "(0, 1) has cost 5, but (1, 0) has 1." in app.words
    app.tab.press((1, 1))
    assert (
        "is as good as (2, 0)" in app.words,
        app.screen.figures["Right"],
    ) == (True, "1 of 2")


@pytest.mark.parametrize("solver", WATCHABLE)
def test_predicting_never_shows_the_answer_first(app, solver):
    app.do("solver", solver)
    app.keys("F6")
    quiz, steps = app.tab.quiz, app.tab.solving.chosen.steps
    while not quiz.is_over:
        app.keys("End", "Next", "P", "N", "Ctrl+Shift+C")
        assert not shows_the_answer(app)
        assert app.dialogs.clipboard == FORK
        app.tab.press(steps.current(steps.next_choice(quiz.step)))
    assert quiz.right == quiz.asked > 0
    assert repr(app.tab.maze) == FORK


def test_the_waiting_cells_of_a_prediction_are_not_in_serving_order(app):
    shown = []
    for solver in ("bfs", "stack"):
        app.do("solver", solver)
        app.tab.enter(Mode.PREDICT)
        shown.append(app.screen.containers)
    assert shown[0] == shown[1]


def test_from_two_to_six_solvers_are_compared(app):
    app.keys("F7")
    app.do("solver", "bfs")
    assert (len(app.screen.scenes), "from 2 to 6" in app.words) == (2, True)
    for solver in ("plain", "astar", "dijkstra", "greedy", "jps"):
        app.do("solver", solver)
    app.keys("F5")
    titles = [scene.title.partition(":")[0] for scene in app.screen.scenes]
    assert titles == [
        "Breadth-first",
        "Stack",
        "Plain recursion",
        "A*",
        "Dijkstra",
        "Greedy",
    ]
    assert [scene.caption.split()[0] for scene in app.screen.scenes[:2]] == [
        "12",
        "7",
    ]


@pytest.mark.parametrize(
    ("title", "finding"),
    [
        ("Queue against stack", "takes 50 moves, but Stack takes 202"),
        ("Fewest turns", "Fewest turns makes 1 turn, but"),
        ("Round the swamp", "Dijkstra pays 14, but"),
        ("A trap for the greedy", "moves, but Greedy takes"),
        ("Diagonal shortcut", "Jump points explores"),
        ("Large labyrinth", "Bidirectional explores"),
        ("An island", "The wall follower failed"),
        ("No way through", "Maze not solvable!"),
    ],
)
def test_a_sample_opens_in_the_view_that_answers_its_question(
    app, title, finding
):
    app.do("samples", title)
    assert app.screen.question == QUESTIONS[title].question
    app.keys("F5")
    app.finish_work()
    assert finding in app.words


def test_a_question_about_the_queue_is_not_put_over_the_stack(app):
    app.do("samples", "First steps")
    app.do("solver", "stack")
    assert app.screen.question == ""
    app.do("compare")
    assert "queue" in app.screen.question


def test_every_sample_has_a_question():
    assert QUESTIONS.keys() == samples().keys()


def test_terrain_is_painted_round_walls_kept_and_erased(app, start):
    app.do("cost", "7")
    editor = app.tab.editor
    editor.press((1, 3))
    editor.drag((3, 3))
    editor.release()
    app.event_loop.advance(1)
    assert repr(app.tab.maze) == FORK.replace("S  ", "S 7").replace(
        "*    D", "*  7 D"
    )
    assert content(start().tab.maze) == content(app.tab.maze)
    app.do("erase")
    for position in (1, 3), (3, 3):
        editor.press(position)
        editor.release()
    assert not editor.history.is_edited


def test_a_walk_is_scored_on_moves_turns_and_cost(app):
    app.paste("2 3\nS9D\n   ")
    app.keys("F8")
    for heading in 8, 1, 1, 4:
        app.tab.take_step(heading)
    assert app.screen.figures == {
        "Moves": "4 / 2",
        "Turns": "2 / 0",
        "Cost": "4 / 4",
    }
    assert "2 more than the best. No route is cheaper." in app.words


def test_a_generator_plays_on_the_timeline(app):
    app.answering((7, 9, "Kruskal", 0, 1)).keys("Ctrl+R")
    app.do("build")
    app.keys("P", "Next")
    assert "their door is opened" in app.words
    app.answering(None).keys("Y")
    assert "carving.py def kruskal" in app.dialogs.seen[-1]
    app.keys("F5")
    assert shows_the_answer(app)


def test_the_source_is_that_of_the_search_that_runs(app):
    app.do("solver", "astar")
    app.answering(None).keys("Y")
    app.paste(room(150, 150))
    app.answering(None).keys("Y")
    assert [each.split()[0] for each in app.dialogs.seen] == [
        "a_star.py",
        "two_stacks.py",
    ]


def test_a_comparison_and_a_worksheet_are_exported(app, tmp_path):
    app.keys("F7", "Next")
    app.export("A picture of this step", tmp_path / "a.svg")
    app.export("An animation of every step", tmp_path / "a.gif")
    assert ">Stack<" in (tmp_path / "a.svg").read_text()
    with Image.open(tmp_path / "a.gif") as film:
        assert film.n_frames == 13
    app.export("Worksheets to print", (2, "Stack"), tmp_path / "a.html")
    assert "Stack: maze 2" in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize("solver", WATCHABLE)
@pytest.mark.parametrize("maze", ["*****\n*S*D*\n*****", "***\n*S*\n***"])
def test_a_search_with_nothing_to_choose_can_be_predicted(app, solver, maze):
    app.paste(maze)
    app.do("solver", solver)
    app.tab.toggle(Mode.PREDICT)
    app.finish_work()
    assert app.screen.status.text


def test_compare_keeps_the_solver_that_was_being_watched(app):
    app.do("solver", "astar")
    app.keys("F7")
    assert [it.title for it in app.screen.containers] == ["Dijkstra", "A*"]
