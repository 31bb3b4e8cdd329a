"""Whatever comes in, only our own error may come out, and soon."""

import struct
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spamdesk import SpamdeskError
from tests.files.readers import READERS
from tests.support import SPAMDESK, launch, linux_only

PIECES = [
    *(symbol.encode() for symbol in '\n\r\t ,;*#SD019x:HF-|o[]"_\0█²٣ß'),
    b"99999",
    b"\xff",
    b"",
]
edits = st.lists(
    st.tuples(st.integers(0, 50), st.integers(0, 3), st.sampled_from(PIECES)),
    max_size=5,
)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", READERS)
@settings(max_examples=1000)
@given(which=st.integers(0, 20), edits=edits)
def test_mutated_files_raise_nothing_but_one_line_errors(name, which, edits):
    read, examples = READERS[name]
    data = bytearray(examples[which % len(examples)])
    for place, length, piece in edits:
        data[place : place + length] = piece
    try:
        read(bytes(data))
    except SpamdeskError as error:
        assert len(str(error).splitlines()) == 1


def one_gigabyte():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


MILLIONS = 30_000_000
TOO_LARGE = {
    "header": ("solve", lambda: b"99999 99999\n*\n"),
    "wide body": ("solve", lambda: b"*" * 2 * MILLIONS),
    "tall body": ("solve", lambda: b"*\n" * MILLIONS),
    "wide numbers": ("solve", lambda: b"0," * MILLIONS),
    "wide micromouse": (
        "solve",
        lambda: b"o---" * (MILLIONS // 3) + b"o\n|\no---o",
    ),
    "deep list": ("solve", lambda: b"[" * MILLIONS),
    "wide list": ("solve", lambda: b"[[" + b"0," * MILLIONS + b"0]]"),
    "wide strings": (
        "solve",
        lambda: b"[[" + b'"#",' * (MILLIONS // 2) + b"]]",
    ),
    "tall list": ("solve", lambda: b"[" + b"[0]," * (MILLIONS // 2) + b"]"),
    "wide blanks": ("solve", lambda: b"0 " * MILLIONS),
    "map header": (
        "solve",
        lambda: b"type octile\nheight 99999\nwidth 99999\nmap\n.",
    ),
    "png": (
        "solve",
        lambda: b"\x89PNG" + bytes(12) + struct.pack(">II", 60000, 60000),
    ),
    "gif": ("solve", lambda: b"GIF89a" + struct.pack("<HH", 60000, 60000)),
    "file": ("solve", lambda: b" " * (64 * 2**20 + 1)),
    "game id": ("play --board", lambda: b"99999x99999:0,0,m00"),
    "layout": ("play --board", lambda: b"*" + b"." * 500),
    "position": ("hint", lambda: b"99999x99999x5\nH"),
    "generate": ("generate 99999 99999", None),
    "deal": ("deal 99999 99999 5 --first 0,0", None),
    "boards": ("deal 9 9 5 --first 0,0 --boards 999999999999", None),
    "endless device": ("solve /dev/zero", None),
}


@linux_only
@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_limit_refuses_within_a_gigabyte(name, write):
    command, content = TOO_LARGE[name]
    files = [write(content())] if content else []
    done = launch(*SPAMDESK, *command.split(), *files, preexec_fn=one_gigabyte)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "at most" in done.stderr or "limit" in done.stderr


def test_importing_the_package_and_text_commands_need_no_tk():
    script = (
        "import sys; sys.modules['tkinter'] = None\n"
        "from spamdesk import *\n"
        "from spamdesk.cli.main import main\n"
        "print(main(['generate', '3', '3']), main([]))"
    )
    done = launch(sys.executable, "-c", script)
    assert done.stdout.endswith("0 2\n")
    assert "python3-tk" in done.stderr
