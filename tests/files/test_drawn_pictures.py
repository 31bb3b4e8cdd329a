"""Pictures as other programs draw them, reduced to their cells."""

from itertools import accumulate
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from spamdesk import SpamdeskError
from spamdesk.files.legend.legend import Legend
from spamdesk.files.maze_files import open_maze
from tests.files.layouts import ends_of, random_plan


def picture_of(
    plan, line, room, margin=0, ink="black", paper="white", rule=""
):
    def edges(count):
        widths = (room if index % 2 else line for index in range(count))
        return list(accumulate(widths, initial=margin))

    tops, lefts = edges(len(plan)), edges(len(plan[0]))
    size = lefts[-1] + margin, tops[-1] + margin
    picture = Image.new("RGB", size, paper)
    pen = ImageDraw.Draw(picture)

    def box(row, col, inset=0):
        return (
            lefts[col] + inset,
            tops[row] + inset,
            lefts[col + 1] - 1 - inset,
            tops[row + 1] - 1 - inset,
        )

    for row, text in enumerate(plan):
        for col, symbol in enumerate(text):
            fill = ink if symbol == "#" else paper
            pen.rectangle(box(row, col), fill, rule or None)
    for cell, colour in zip(ends_of(plan), ("#20b040", "red"), strict=True):
        pen.ellipse(box(*cell, inset=room // 5), colour)
    return picture


def pen_drawing(plan, width):
    """Lines from post to post, and a letter in one room."""
    picture = Image.new(
        "RGB", (15 * len(plan[0]) + 25, 15 * len(plan) + 25), "white"
    )
    pen = ImageDraw.Draw(picture)

    def spot(row, col):
        return 20 + 15 * col, 20 + 15 * row

    for row, text in enumerate(plan):
        for col, symbol in enumerate(text):
            if symbol == "#" and (row + col) % 2:
                down, right = row % 2, col % 2
                ends = (
                    spot(row - down, col - right),
                    spot(row + down, col + right),
                )
                pen.line(ends, "black", width)
    pen.text(spot(1, 1), "H", "black", anchor="mm")
    for cell, colour in zip(ends_of(plan), ("green", "red"), strict=True):
        pen.circle(spot(*cell), 8, colour)
    return picture


def blurred(picture):
    size = (round(side * 1.37) for side in picture.size)
    return picture.resize(tuple(size), Image.Resampling.BILINEAR)


STYLES = {
    "thin walls": lambda plan: picture_of(plan, 2, 14),
    "hairlines and a margin": lambda plan: picture_of(plan, 1, 20, margin=13),
    "a fine pen": lambda plan: pen_drawing(plan, 2),
    "a broad pen": lambda plan: pen_drawing(plan, 5),
    "blocks": lambda plan: picture_of(plan, 10, 10),
    "blocks and a margin": lambda plan: picture_of(plan, 12, 12, margin=17),
    "grey": lambda plan: picture_of(plan, 3, 15, 4, "#909090", "#f0f0f0"),
    "navy on cream": lambda plan: picture_of(
        plan, 4, 18, 0, "navy", "#fff8d0"
    ),
    "light on dark": lambda plan: picture_of(plan, 2, 16, 9, "white", "black"),
    "pale grid lines": lambda plan: picture_of(plan, 16, 16, rule="#d0d0d0"),
    "dark grid lines": lambda plan: picture_of(plan, 16, 16, rule="black"),
    "scaled thin walls": lambda plan: blurred(picture_of(plan, 2, 14, 6)),
    "scaled blocks": lambda plan: blurred(picture_of(plan, 9, 9)),
}


@pytest.mark.parametrize("style", STYLES)
def test_a_picture_is_reduced_to_its_cells(style, tmp_path):
    for seed in range(4):
        plan = random_plan(Random(seed))
        STYLES[style](plan).save(tmp_path / "maze.png")
        maze = open_maze(str(tmp_path / "maze.png"))
        assert repr(maze) == "\n".join(plan).replace("#", "*")


def test_a_margin_round_a_maze_with_no_rim_is_asked_about(tmp_path):
    plan = ["S #  # ", "  #    ", "#   ## ", " #     ", "   # #D"]
    picture_of(plan, 12, 12, margin=17).save(path := tmp_path / "maze.png")
    with pytest.raises(SpamdeskError, match="where the maze ends and its"):
        open_maze(str(path))


def test_a_given_start_keeps_one_pixel_a_cell(tmp_path):
    picture = picture_of(random_plan(Random(1)), 2, 14)
    picture.save(tmp_path / "maze.png")
    maze = open_maze(str(tmp_path / "maze.png"), Legend(start=(3, 3)))
    assert (maze.cols, maze.rows, maze.start) == (*picture.size, (3, 3))


def test_a_picture_with_no_grid_keeps_one_pixel_a_cell(tmp_path):
    picture = Image.new("L", (120, 90))
    for inset in range(0, 40, 9):
        box = inset, inset, 119 - inset, 89 - inset
        ImageDraw.Draw(picture).ellipse(box, outline=255, width=3)
    ImageOps.invert(picture).save(tmp_path / "rings.png")
    maze = open_maze(str(tmp_path / "rings.png"))
    assert (maze.rows, maze.cols) == (90, 120)


def test_coloured_pixels_are_ends_and_a_route_but_no_walls(tmp_path):
    plan = ["#######", "#S  ..#", "#.###.#", "#...D #", "#######"]
    inks = {"#": "black", " ": "white", ".": "white", "S": "lime", "D": "red"}
    for trail in ("white", "blue"):
        picture = Image.new("RGB", (7, 5))
        for row, text in enumerate(plan):
            for col, symbol in enumerate(text):
                is_trail = symbol == "." and col < 4
                ink = trail if is_trail else inks[symbol]
                picture.paste(ink, (col, row, col + 1, row + 1))
        picture.save(tmp_path / "maze.png")
        maze = open_maze(str(tmp_path / "maze.png"))
        assert (maze.solve().moves, maze.warnings) == (5, [])
