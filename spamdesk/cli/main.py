"""The way in: picks the window or a command, and turns errors into lines."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from spamdesk.models.basics.errors import (
    NO_TK,
    OUT_OF_MEMORY,
    WITHOUT_A_WINDOW,
    SpamdeskError,
)

DONE, NOT_SOLVABLE, BAD_INPUT = 0, 1, 2
# As a shell reports a program that these signals ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run Spamdesk, and return its exit status."""
    _prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except SpamdeskError as error:
        return _fail(str(error), BAD_INPUT)
    except MemoryError:
        return _fail(OUT_OF_MEMORY, BAD_INPUT)
    except KeyboardInterrupt:
        return _fail("interrupted", INTERRUPTED)
    except OSError as error:
        _abandon_output()
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        return _fail(error.strerror or str(error), BAD_INPUT)
    return status


def open_window(file: str | None) -> int:
    try:
        from spamdesk.app import run_window
    except ImportError as error:
        if "tk" not in str(error).lower():
            raise
        raise SpamdeskError(f"{NO_TK}; {WITHOUT_A_WINDOW}") from None
    run_window(file)
    return DONE


def _run(arguments: list[str]) -> int:
    if not arguments:  # The usual case need not wait for the parser.
        return open_window(None)
    from spamdesk.cli.parser import parse

    options = parse(arguments)
    if "run" not in options:
        return open_window(options.file)
    outcome: int | None = options.run(options)
    if isinstance(outcome, bool):
        return DONE if outcome else NOT_SOLVABLE
    return outcome or DONE


def _is_closed_pipe(error: OSError) -> bool:
    is_windows_form = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or is_windows_form


def _prepare_streams() -> None:
    """Make sure that all three streams exist, and that pipes carry UTF-8."""
    # Windowed builds have no streams, and Windows gives pipes a code page.
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                piped = "utf-8-sig" if stream is sys.stdin else "utf-8"
                encoding = stream.encoding if stream.isatty() else piped
                stream.reconfigure(encoding=encoding, errors="replace")


def _abandon_output() -> None:
    """Drop unwritten output, or Python would complain of it on exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> int:
    print("spamdesk:", *message.splitlines(), file=sys.stderr)
    return status
