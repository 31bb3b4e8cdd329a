"""Opening and saving boards and positions."""

from spamdesk.models.sweeper.formats import game_id, mbf, read_board_text, text
from spamdesk.models.sweeper.layout import Layout
from spamdesk.models.sweeper.sight import Sight
from spamdesk.services import files

# The largest board, saved by a spreadsheet, is under half of this.
LARGEST_FILE = files.MEGABYTE
MBF = ".mbf"


def open_board(path: str) -> Layout:
    """Read an MBF file, a text layout or a game ID. Content decides."""
    with files.naming(path):
        data = files.read_bytes(path, LARGEST_FILE)
        if mbf.recognises(data):
            return mbf.read(data)
        return read_board_text(files.decode(data))


def open_board_or_id(source: str) -> Layout:
    if game_id.recognises(source):
        return game_id.read(source.strip())
    return open_board(source)


def save_board(path: str, layout: Layout) -> None:
    write = mbf.write if files.extension(path) == MBF else text.write_layout
    files.save(path, write(layout))


def open_position(path: str) -> Sight:
    with files.naming(path):
        return text.read_position(
            files.decode(files.read_bytes(path, LARGEST_FILE))
        )
