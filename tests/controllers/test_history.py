from spamdesk import Maze
from spamdesk.controllers.maze.history import History
from spamdesk.models.basics.position import line_between
from spamdesk.models.generators.recipes import blank
from spamdesk.models.grid.cells import WALL


def test_a_stroke_undoes_as_one_and_never_covers_an_end():
    history = History(blank(5, 5), "")
    for cells in ([(1, 1), (1, 2)], [(2, 2)], [(3, 3)]):
        history.edit(history.maze.with_cells(cells, WALL), stroke=True)
    assert repr(history.maze) == "*****\n*S* *\n* * *\n*  D*\n*****"
    history.undo()
    assert (history.is_edited, history.earlier) == (False, [])
    history.redo()
    assert history.maze.grid.is_wall((2, 2))


def test_a_new_edit_leaves_nothing_to_redo():
    history = History(blank(5, 5), "")
    history.edit(history.maze.with_cells([(1, 2)], WALL))
    history.undo()
    history.edit(history.maze.with_cells([(2, 1)], WALL))
    assert history.undone == []


def test_old_destinations_return_wherever_no_wall_has_come():
    before = Maze.parse("S*D D")
    after = before.with_ends(end="edge").with_cells([(0, 2)], WALL)
    grid = after.grid.with_goals_of(before.grid)
    assert repr(Maze(grid, after.start)) == "S** D"


def test_a_fast_drag_leaves_no_gap():
    assert line_between((0, 0), (2, -2)) in (
        [(0, 0), (0, -1), (1, -1), (2, -1), (2, -2)],
        [(0, 0), (1, 0), (1, -1), (1, -2), (2, -2)],
    )
