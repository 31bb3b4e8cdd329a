from spamdesk.drawing.palette import LIGHT, channels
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
