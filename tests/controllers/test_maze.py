from pathlib import Path

import pytest

from spamdesk.controllers.maze import autosave
from spamdesk.controllers.maze.editor import Tool
from spamdesk.files.maze_files import open_maze, samples
from spamdesk.models.solvers.table import SOLVERS
from tests.support import content, room

FORK = "*******\n*S    *\n* *** *\n*    D*\n*******"
WALLED = FORK.replace("*S ", "*S*")


@pytest.fixture
def app(start):
    app = start("Maze")
    app.paste(FORK)
    return app


def draw_a_wall(app, position=(1, 2)):
    app.tab.editor.choose(Tool.DRAW)
    app.tab.editor.press(position)
    app.tab.editor.release()
    app.event_loop.advance(1)


def test_every_sample_opens(app):
    for title in samples():
        app.do("samples", title)
        assert title in app.words


@pytest.mark.parametrize(
    ("answer", "is_kept"), [("Keep this maze", True), ("Random maze", False)]
)
def test_a_bad_file_names_its_line_and_offers_a_random_maze(
    app, write, answer, is_kept
):
    app.answering(write("***\n*\t*\n***"), answer).keys("Ctrl+O")
    assert "line 2" in app.dialogs.seen[-1]
    assert (repr(app.tab.maze) == FORK) == is_kept


def test_edits_come_back_after_a_kill(app, start):
    draw_a_wall(app)
    again = start()
    assert repr(again.tab.maze) == WALLED
    assert "Pasted maze (edited)" in again.words


def test_a_large_maze_is_packed_in_a_worker(app, start, home, monkeypatch):
    monkeypatch.setattr(autosave, "CELLS_PACKED_A_STEP", 1e-9)
    draw_a_wall(app)
    app.wait((home / "maze.json").exists)
    assert repr(start().tab.maze) == WALLED


def test_discarded_edits_stay_away(app, start):
    draw_a_wall(app)
    assert not app.answering("Cancel").quit()
    assert app.answering("Discard").quit()
    assert repr(start().tab.maze) == FORK


def test_the_last_file_is_read_anew_at_the_next_start(app, start, write):
    app.answering(write(FORK)).keys("Ctrl+O")
    assert app.quit()
    path = write(WALLED)
    assert repr(start().tab.maze) == WALLED
    Path(path).unlink()
    again = start()
    again.finish_work()
    assert "No such file" in again.words


def test_edits_are_never_dropped_without_a_question(app, tmp_path):
    draw_a_wall(app)
    app.answering("Cancel").paste(FORK)
    app.keys("Ctrl+1")
    assert not app.answering("Cancel").quit()
    assert repr(app.tab.maze) == WALLED
    app.answering("Save", tmp_path / "kept.maze").paste(FORK)
    assert repr(open_maze(str(tmp_path / "kept.maze"))) == WALLED
    assert list(app.tab.sources.recent()) == [str(tmp_path / "kept.maze")]
    assert repr(app.tab.maze) == FORK


def test_a_maze_saves_to_its_own_file(app, write):
    path = write(f"5 7\n{FORK}\n")
    app.answering(path).keys("Ctrl+O")
    for position in [(1, 2), (1, 3)]:
        draw_a_wall(app, position)
        app.keys("Ctrl+S")
        assert content(open_maze(path)) == content(app.tab.maze)
    assert "edited" not in app.words


@pytest.mark.parametrize("before", [FORK.replace("*", "#"), f"5 7\n{FORK}"])
def test_saving_asks_before_it_changes_a_layout_or_others_edits(
    app, write, before
):
    path = write(before)
    app.answering(path).keys("Ctrl+O")
    theirs = before.replace("*S ", "*S*")
    write(theirs)
    app.answering("Cancel").keys("Ctrl+S")
    assert Path(path).read_text() == theirs
    app.answering("Replace it").keys("Ctrl+S")
    app.keys("Ctrl+S")
    assert Path(path).read_text() == f"5 7\n{FORK}\n"


def test_a_save_under_way_is_dropped_by_neither_quit_nor_another(
    app, tmp_path
):
    app.paste(room(150, 150))
    app.answering(tmp_path / "out.maze").keys("Ctrl+S", "Ctrl+S")
    assert "still being saved" in app.words
    assert not app.answering("Wait").quit()
    app.finish_work()
    assert (tmp_path / "out.maze").exists()


def test_each_question_about_saving_says_what_is_at_stake(app, write):
    app.answering(write(FORK.replace("*", "#"), "a.txt")).keys("Ctrl+O")
    draw_a_wall(app)
    app.dialogs.seen.clear()
    app.answering("Save", "Save as…", None).paste(FORK)
    assert app.dialogs.seen[:2] == [
        "Save your changes? a.txt has changes that are not saved.",
        "Replace the file? a.txt is laid out in another way, or was changed "
        "elsewhere. Saving replaces all of it with this maze, in Spamdesk's "
        "own layout.",
    ]
    assert app.dialogs.seen[2].startswith("Save the maze ")
    assert Path(app.dialogs.seen[2]).name == "a"
    assert repr(app.tab.maze) == WALLED


def test_a_saved_maze_takes_its_files_name_and_is_no_longer_kept_aside(
    app, start, tmp_path
):
    draw_a_wall(app)
    app.answering(path := tmp_path / "week.maze").keys("Ctrl+S")
    assert (app.tab.remark, app.tab.editor.history.name) == (
        f"Saved {path}.",
        "week.maze",
    )
    path.unlink()
    app.keys("Ctrl+S")
    app.event_loop.advance(1)
    history = start("Maze").tab.editor.history
    assert (history.path, history.is_edited) == (str(path), False)
    assert repr(history.maze) == WALLED


def test_discarding_to_quit_keeps_the_file_for_the_next_start(
    app, start, write
):
    app.answering(path := write(f"5 7\n{FORK}\n")).keys("Ctrl+O")
    draw_a_wall(app)
    assert app.answering("Discard").quit()
    assert start("Maze").tab.editor.history.path == path


def test_a_save_that_fails_says_so_and_keeps_the_edits(app, tmp_path):
    draw_a_wall(app)
    app.answering(tmp_path / "none" / "a.maze", "Close").keys("Ctrl+S")
    assert app.dialogs.seen[-1].startswith("The file was not saved ")
    assert app.tab.editor.history.is_edited


def test_quitting_anyway_stops_the_save(app, tmp_path):
    app.paste(room(150, 150))
    app.answering(tmp_path / "out.maze").keys("Ctrl+S")
    assert app.answering("Quit anyway").quit()
    assert app.dialogs.seen[-1] == (
        "A file is still being saved If you quit now, the file is not written."
    )


def test_the_maze_and_its_route_are_copied_and_exported(app, tmp_path):
    app.keys("Ctrl+C")
    assert (app.tab.remark, app.dialogs.clipboard) == (
        "Copied the maze.",
        f"5 7\n{FORK}\n",
    )
    app.tab.saving.export()
    assert app.tab.remark == "There is no route yet. Press Solve first."
    app.do("solver", "stack")
    app.keys("F5")
    app.do("cells")
    assert app.tab.remark == "Copied the route's cells."
    assert app.dialogs.clipboard.startswith("1,1\n2,1\n")
    app.answering(tmp_path / "solved.maze").tab.saving.export()
    assert app.dialogs.seen[-1].startswith("Export the maze ")
    assert "*So" not in (text := (tmp_path / "solved.maze").read_text())
    assert text.count(SOLVERS["stack"].mark) == 5


def test_all_paths_steps_through_counted_routes(app):
    app.paste(room(8, 8))
    app.do("solver", "all")
    app.keys("F5", "N", "N")
    app.finish_work()
    assert "Route 3 of 789,360,053,252" in app.words
    app.keys("B")
    assert "Route 2 of" in app.words


def test_the_answer_to_an_old_maze_is_dropped(app):
    app.paste(room(200, 200))
    app.keys("F5")
    assert app.tab.busy
    app.paste(FORK)
    assert (app.tab.busy, set(app.screen.figures.values())) == ("", {"–"})


def test_a_long_narrow_wilson_maze_is_made_in_a_worker(app):
    app.answering((5, 2400, "Wilson")).keys("Ctrl+R")
    assert app.tab.busy == "Generating"


def test_a_drawing_that_cannot_be_opened_does_not_count_as_saved(
    app, tmp_path
):
    draw_a_wall(app)
    app.answering(tmp_path / "a.svg").keys("Ctrl+S")
    assert (tmp_path / "a.svg").exists()
    assert not app.answering("Cancel").quit()


def test_a_walk_that_is_still_being_prepared_goes_with_its_mode(app):
    app.paste(room(200, 200))
    app.keys("F8")
    assert app.tab.busy
    app.keys("F8")
    assert (app.tab.busy, app.tab.walk) == ("", None)
