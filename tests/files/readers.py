"""Every parser of ours, and a valid input for each to be mutated."""

from pathlib import Path

from spamdesk import Maze
from spamdesk.files import pictures
from spamdesk.files.boards import mbf, read_board_text, read_position_text
from spamdesk.files.disk import decode
from spamdesk.files.readers import pixels
from spamdesk.files.readers.pictures import read_picture
from spamdesk.models.coach.hints import find_hint

HINT_STEPS = 10_000
DOTS = Path(__file__).parent / "cases" / "red-and-orange-dots.png"
PICTURES = Path(__file__).parent / "storage" / "pictures"


def read_any_picture(data):
    if kind := pixels.picture_format(data):
        read_picture(pixels.Picture(kind, pictures.decode(data, kind)), None)


READERS = {
    "maze": (
        lambda data: Maze.parse(decode(data)),
        [
            b"3 5\n*****\n*S D*\n*****\n",
            b"Title\n2 3\n0 0\n1 2\n.*.\n...\n",
            b"2 3\n2,0,1\n1,0,3\n",
            b"%%%%\n%P.%\n%%%%\n",
            b"-@\n--\n",
            b"1 4\nS29D\ncost 0,3 = 5\n",
            b"o---o---o\n| S   G |\no---o---o\n",
            b"5 3\n1 1\n3 1\nW W W W W\nW - - - W\nW W W W W\n",
            b'{"maze": [[0, 1], [0, 0]], "start": [0, 0], "goal": [1, 1]}',
            b"m = ['S#.', '..E']\n",
            b" _ _\n|_  |\n|_ _|\n",
            "┌─┬─┐\n│S╵D│\n└───┘\n".encode(),
            b"D53\nD56\n\n0,0\n1,0\n",
            b'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n',
            b"0 0 1 0 1 1\n1 0 1 1 1 0\n",
            b"2 2 weights\nS,20\n*,D\n",
            b"type octile\nheight 2\nwidth 2\nmap\n.@\n..\n",
        ],
    ),
    "picture": (
        read_any_picture,
        [
            path.read_bytes()
            for path in [*sorted(PICTURES.glob("*.[pg]??")), DOTS]
        ],
    ),
    "board": (
        lambda data: read_board_text(decode(data)),
        [
            b"*..\n..*\n",
            b"4x3:3,0,u802",
            b"3x3:1,1,m5a8",
            b"2 3 1\n*10\n110\n",
            b"Board:\n*0\n00\n",
            b"[[-1, 1], [1, 1]]",
        ],
    ),
    "mbf": (mbf.read, [bytes([3, 3, 0, 2, 0, 0, 1, 2])]),
    "position": (
        lambda data: find_hint(
            read_position_text(decode(data)), steps=HINT_STEPS
        ),
        [b"3x2x2\nF2H\nHHH\n", b"1##\n###\n"],
    ),
}
