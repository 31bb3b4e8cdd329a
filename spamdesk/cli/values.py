"""Reads the values of flags and of answers."""

from argparse import ArgumentTypeError

from spamdesk.files import disk
from spamdesk.files.outputs import Kinds
from spamdesk.files.symbols.lines import number_pair, whole_numbers
from spamdesk.models.basics.position import Position
from spamdesk.models.benchmark.workloads import MORE_QUEUES
from spamdesk.models.maze import EDGE, End


def position(text: str) -> Position:
    pair = number_pair(text)
    if pair is None:
        raise ArgumentTypeError(
            f"{text!r} is not a row and a column, such as 2,3"
        )
    return pair


def end(text: str) -> End:
    return EDGE if text.strip().lower() == EDGE else position(text)


def positive(text: str) -> int:
    match whole_numbers(text):
        case [number] if number > 0:
            return number
    raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")


def percentage(text: str) -> float:
    return float(text.removesuffix("%"))


def input_file(text: str) -> str:
    first, *others = disk.matching(text)
    if others:
        raise ArgumentTypeError(
            f"{text} names {len(others) + 1} files; give one"
        )
    return first


class Output(str):
    """The name of a file to write, and the kinds of file that it may be."""

    kinds: Kinds


def output(kinds: Kinds, text: str) -> Output | None:
    """Read an output's name. "-" is no file: the result is printed anyway."""
    name = Output(text)
    name.kinds = kinds
    return None if text == "-" else name


def user_queue(text: str) -> tuple[str, str]:
    """Read FILE.py:Class. One of our own queues has an empty path."""
    if text in MORE_QUEUES:
        return "", text
    path, _, class_name = text.rpartition(":")
    if not path or not class_name.isidentifier():
        raise ArgumentTypeError(f"{text!r} is not of the form FILE.py:Class")
    return path, class_name
