from spamdesk.drawing.palette import LIGHT, channels
from tests.assignments.test_grading import BOTH, LAB, WRONG, within, zipped
from tests.assignments.test_two_courses import MISTAKES, SOLUTIONS
from tests.check.students import changed
from tests.views.driver import middle


def test_a_solver_is_stepped_through_with_its_cells_painted(app):
    app.keys("Ctrl+4")
    app.finish_work()
    assert "are enough" in app.text()
    mazes, code = app.view.picture, app.view.code.text
    assert {"Yours: 4 moves", "Shortest: 2 moves"} <= set(app.drawn(mazes))

    def painted():
        yours = mazes.painter.pictures[0]
        return channels(LIGHT.frontier) in {
            bytes(yours.get(x, y))
            for x in range(0, yours.width(), 9)
            for y in range(0, yours.height(), 9)
        }

    assert painted()
    app.keys("Home")
    assert not painted()
    assert "todo = deque" in code.get("lit.first", "lit.last")


def test_no_step_leaves_half_a_line_at_the_top_of_the_code(app):
    app.keys("Ctrl+4")
    app.finish_work()
    code = app.view.code.text
    for key in ["Home", *["period"] * 15, "End"]:
        app.keys(key)
        assert code.dlineinfo("@0,0")[1] >= 0
        assert code.bbox("lit.first")


def test_the_part_can_be_saved_without_scrolling_on_a_laptop(app, tmp_path):
    app.resize(1150, 640)
    app.keys("Ctrl+4")
    app.finish_work()
    mine = str(tmp_path / "mine.py")
    app.pick_file(mine, then=lambda: app.answer("Run the file"))
    app.press("exercise")
    app.finish_work()
    link, panel = app.view.buttons["save_parts"], app.view.panel
    bottom = link.winfo_rooty() + link.winfo_height()
    assert bottom <= panel.winfo_rooty() + panel.winfo_height()
    app.pick_file(str(saved := tmp_path / "mine_parts.py"))
    app.press("save_parts")
    app.finish_work()
    assert "@parts.maze" in saved.read_text()
    assert not link.winfo_ismapped()


def test_a_queue_is_drawn_as_boxes_and_a_call_can_be_clicked(app):
    app.keys("Ctrl+4")
    app.choose("File", "Examples", "A queue that forgets")
    app.finish_work()
    picture = app.view.picture
    assert {"enqueue(2)", "Node, gone", "tail"} <= set(app.drawn(picture))
    app.drag(picture, middle(picture.hotspots[0]))
    assert "in call 1" in app.drawn(picture)
    app.click(app.view.subjects.winfo_children()[1])
    app.finish_work()
    assert "last in, first out" in app.text()


def test_a_game_is_drawn_beside_the_right_board(app, write):
    right = (SOLUTIONS / "spam/a/Spamsweeper.py").read_text()
    app.keys("Ctrl+4")
    mine = write(changed(right, MISTAKES["game"][3][:2]), "Spamsweeper.py")
    app.pick_file(mine, then=lambda: app.answer("Run the file"))
    app.keys("Ctrl+o")
    app.finish_work()
    shown = set(app.drawn(app.view.picture))
    assert {"Yours: plays on", "Right: you win"} <= shown


def test_a_score_of_the_gradebook_opens_its_failure(app, write):
    app.keys("Ctrl+4")
    app.application.context.preferences.change(runs_code=True)
    app.tab.use_assignment(write(LAB, "lab.py"))
    files = within("a", BOTH) | within("b", BOTH | {"Line.py": WRONG})
    download = write(zipped(files), "class.zip")
    app.answer("Open a zip…", then=lambda: app.pick_file(download))
    app.press("grade")
    app.finish_work()
    tree = app.view.table.tree
    assert tree.set("1", 1) == "× 0"
    app.click(app.view.summary.cards[0].body)
    assert tree.get_children() == ("1",)
    left, top, *_ = tree.bbox("1", 1)
    for _ in range(2):
        app.drag(tree, (left + 5, top + 5))
    app.finish_work()
    assert "line: 0 of 4" in app.view.subjects.winfo_children()[0]["text"]
    app.tab.grading.is_unsaved = False
