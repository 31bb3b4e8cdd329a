import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamdesk import SpamdeskError
from spamdesk.models.sweeper.dealing import deal
from spamdesk.models.sweeper.formats import game_id, mbf, read_board_text, text
from spamdesk.models.sweeper.layout import Size
from spamdesk.services.board_files import (
    open_board,
    open_board_or_id,
    open_position,
)
from tests.messy import MESSY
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
    ],
)
def test_a_board_reads_alike_however_it_was_saved(content, mess, write):
    assert open_board(write(MESSY[mess](content))).text_rows() == ROWS


@pytest.mark.parametrize("mess", MESSY)
@pytest.mark.parametrize("content", ["3x2x2\nF2H\nHHH", "3,2,2\nF,2,H\nH,H,H"])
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
