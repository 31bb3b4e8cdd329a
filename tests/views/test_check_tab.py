from spamdesk.drawing.palette import LIGHT


def texts(canvas):
    items = (item for item in canvas.find_all() if canvas.type(item) == "text")
    return [canvas.itemcget(item, "text") for item in items]


def test_a_solver_is_stepped_through_with_its_cells_painted(app):
    app.keys("Ctrl+4")
    app.finish_work()
    assert "are enough" in app.text()
    mazes, code = app.view.mazes, app.view.code.text

    def painted():
        cells = (
            item
            for item in mazes.find_all()
            if mazes.type(item) == "rectangle"
        )
        return LIGHT.frontier in {
            mazes.itemcget(item, "fill") for item in cells
        }

    assert painted()
    app.keys("Home")
    assert (
        painted(),
        "todo = deque" in code.get("lit.first", "lit.last"),
    ) == (False, True)


def test_a_queue_is_drawn_as_boxes_and_a_call_can_be_clicked(app):
    app.keys("Ctrl+4")
    app.choose("File", "Examples", "A queue that forgets")
    app.finish_work()
    insides = app.view.insides
    assert {"enqueue(2)", "Node, gone", "tail"} <= set(texts(insides))
    app.drag(insides, (20, 20))
    assert "INSIDE IT, DURING CALL 1" in texts(insides)
    app.click(app.view.subjects.winfo_children()[1])
    app.finish_work()
    assert "last in, first out" in app.text()
