import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamdesk import SpamdeskError
from spamdesk.files.board_files import (
    open_board,
    open_board_or_id,
    open_position,
)
from spamdesk.files.boards import game_id, mbf, read_board_text, text
from spamdesk.files.boards.rows import read_rows
from spamdesk.models.coach.dealing import deal
from spamdesk.models.coach.layout import Size
from tests.files.messy import MESSY
from tests.support import CORPUS, corpus_cases, needs_corpus

ROWS = ["*...", "....", "..*."]


@needs_corpus
@pytest.mark.parametrize("case", corpus_cases("boards.json"))
def test_boards_from_other_programs(case):
    layout = open_board_or_id(case.get("id") or str(CORPUS / case["file"]))
    assert (layout.text_rows(), layout.three_bv()) == (
        case["layout"],
        case["three_bv"],
    )
    if "id" in case:
        assert list(layout.size.position_of(layout.first)) == case["first"]
    if ",m" in case.get("id", ""):
        assert game_id.write(layout) == case["id"]


@given(
    st.integers(1, 20), st.integers(2, 20), st.randoms(use_true_random=True)
)
def test_every_format_keeps_the_board(rows, cols, random):
    size = Size(rows, cols, random.randrange(1, rows * cols))
    layout = deal(
        size, random.randrange(rows * cols), random.random(), no_guess=False
    )
    from_id = read_board_text(game_id.write(layout))
    assert from_id.first == layout.first
    assert mbf.recognises(mbf.write(layout))
    for copy in (
        from_id,
        mbf.read(mbf.write(layout)),
        read_board_text(text.write_layout(layout)),
    ):
        assert (copy.size, copy.cans) == (size, layout.cans)


@pytest.mark.parametrize("mess", MESSY)
@pytest.mark.parametrize(
    "content",
    [
        "4x3:3,0,u802",
        "4x3:802",
        *(
            "\n".join(gap.join(row) for row in ROWS)
            for gap in ("", " ", ",", ";", "\t")
        ),
        "3 4\n*...\n....\n..*.",
        "4 3 2\n* . . .\n. . . .\n. . * .",
        "*100\n1211\n01*1",
        "9 1 0 0\n1 2 1 1\n0 1 9 1",
        "M100\n1211\n01M1",
        "X1..\n1211\n.1X1",
        "[[-1, 1, 0, 0], [1, 2, 1, 1], [0, 1, -1, 1]]",
        "1,0,0,0\n0,0,0,0\n0,0,1,0",
        '["*   ", "    ", "  * "]',
        "RawVF_Version: Rev5\nMines: 2\nBoard:\n*000\n0000\n00*0\nEvents:\n"
        + "0.00 lc 1 1 (8 8)\n" * 999,
        "https://example.org/puzzles/mines.html#4x3n2%3A3,0,u802",
    ],
)
def test_a_board_reads_alike_however_it_was_saved(content, mess, write):
    assert open_board(write(MESSY[mess](content))).text_rows() == ROWS


@pytest.mark.parametrize("mess", MESSY)
@pytest.mark.parametrize(
    "content",
    ["3x2x2\nF2H\nHHH", "3,2,2\nF,2,H\nH,H,H", "3x2x2\nF2?\nHHH\nMSG:note"],
)
def test_a_position_reads_alike_however_it_was_saved(content, mess, write):
    assert open_position(write(MESSY[mess](content))) == (
        (2, 3, 2),
        bytes([10, 2, 9, 9, 9, 9]),
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("*..\n.x.", "line 2: 'X'"),
        ("*..\n..", "line 2: .*2 cells wide"),
        ("*,,.\n.,*,", "line 1: a cell is empty"),
        ("...\n...", "at least one can"),
        ("..XX\n*...\n....", "line 1: 'X'"),
        ("*..\n...\n\n..*\n...", "line 4: a second board"),
        ("*10\n120", r"line 2: the 2 at \(1, 1\) has 1 can"),
        ("2 3 2\n*..\n...", "line 1: the header gives 2 cans"),
        ("2 4\n*..\n...", "line 1: .*a height of 2 and a width of 4"),
        ("XXOO\n*...\n....", "line 1: 'X'"),
        ("Height: 3\nBoard:\n*00\n000", "are 2 × 3"),
        ("1##\n###", "looks like a position"),
        ("3x2n5:2,1,u80", "counts 5 cans"),
        ("9x9n10#12345", "click once"),
        ("https://example.org/mines.html#9x9:r10,u,ab12", "click once"),
        ("4x3:3,0,u80", "3 hex digits"),
        ("4x3:0,0,u802", "first click is on a can"),
        ("4x3:9,0,u802", "out of range"),
        (bytes([3, 3, 0, 2, 0, 0]), "length does not match"),
        (bytes([3, 3, 0, 2, 0, 0, 0, 0]), "two cans on one cell"),
    ],
)
def test_a_refusal_names_the_cause(content, message, write):
    with pytest.raises(SpamdeskError, match=message):
        open_board(write(content))


@pytest.mark.parametrize("hidden", "#?x.H")
def test_with_no_count_a_hint_holds_for_any_count(run, write, hidden):
    path = write("1##\n###".replace("#", hidden))
    alone = run("hint", path, "--json").json
    assert (alone["free"], alone["cans"], alone["odds"]) == ([], [], None)
    counted = run("hint", path, "--json", "--cans", "1").json
    assert counted["free"] == [[0, 2], [1, 2]]


def test_with_no_count_the_numbers_alone_still_decide(run, write):
    found = run("hint", write("#####\n11211\n00000"), "--json").json
    assert found["free"] == [[0, 0], [0, 2], [0, 4]]
    assert found["cans"] == [[0, 1], [0, 3]]


@pytest.mark.parametrize(
    "content",
    ["2 3 1\n. . *\n. . .", "  *\n   ", ",,*\n,,", "2 3\n  *\n   \n"],
)
def test_a_small_board_keeps_every_free_cell(content):
    assert read_board_text(content).text_rows() == ["..*", "..."]


def test_a_row_of_three_numbers_is_no_header(run, write):
    found = run("hint", write("1 2 1\n# # #"), "--json").json
    assert (found["free"], found["cans"]) == ([[1, 1]], [[1, 0], [1, 2]])


@pytest.mark.parametrize("content", ["1##\n##", "  1#\n  1#\n  1#"])
def test_no_cell_of_a_position_is_invented_or_lost(run, write, content):
    assert run("hint", write(content)).status == 2


@pytest.mark.parametrize("text", ["  \n* \n", ",\n*,\n"])
def test_a_first_row_of_blanks_is_no_header(text):
    assert read_rows(text).table.rows == 2


def test_a_header_that_is_no_size_is_refused():
    with pytest.raises(SpamdeskError, match="neither a size"):
        read_rows("1xx,x\n* \n")
