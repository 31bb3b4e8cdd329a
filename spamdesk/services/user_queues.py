"""Loads a queue class from a user's own Python file."""

import ast
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from spamdesk.models.benchmark.contract import check_contract
from spamdesk.models.benchmark.measuring import QueueClass
from spamdesk.models.errors import SpamdeskError
from spamdesk.services import files

MODULE_NAME = "user_queue"
NOT_BUNDLED = (
    "; this executable holds only common modules, "
    "but Spamdesk run from source can import any"
)


class UserQueue(NamedTuple):
    path: str
    class_name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.class_name}"


def queue_classes(path: str) -> list[str]:
    """Name the classes that could be queues, without running the file."""
    with files.naming(path):
        classes = [
            node
            for node in _parse(path).body
            if isinstance(node, ast.ClassDef)
        ]
        if not classes:
            raise SpamdeskError("the file defines no class")
    likely = [
        node
        for node in classes
        if node.bases
        or any(getattr(item, "name", "") == "enqueue" for item in node.body)
    ]
    return [node.name for node in likely or classes]


def load_queue(queue: UserQueue) -> tuple[str, QueueClass]:
    """Run the file and check the class. This belongs in a worker process."""
    code = compile(_parse(queue.path), queue.path, "exec")
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
    module.__file__ = queue.path
    sys.path.append(str(Path(queue.path).resolve().parent))
    exec(code, vars(module))
    queue_class = vars(module).get(queue.class_name)
    if not callable(queue_class):
        raise SpamdeskError("the file has no class of that name")
    return check_contract(queue_class, time.perf_counter), queue_class


@contextmanager
def blaming(queue: UserQueue) -> Iterator[None]:
    """Turn whatever the user's code raises into one line."""
    try:
        yield
    except (SpamdeskError, GeneratorExit):
        raise
    except BaseException as error:
        if isinstance(error, OSError) and error.filename == queue.path:
            raise SpamdeskError(error.strerror) from None
        frames = traceback.extract_tb(error.__traceback__)
        lines = [
            frame.lineno for frame in frames if frame.filename == queue.path
        ]
        place = f"line {lines[-1]}: " if lines else ""
        is_bundled = getattr(sys, "frozen", False)
        advice = (
            NOT_BUNDLED
            if is_bundled and isinstance(error, ImportError)
            else ""
        )
        raise SpamdeskError(
            f"{place}it raised {error!r:.200}{advice}"
        ) from None


def _parse(path: str) -> ast.Module:
    try:
        return ast.parse(files.read_bytes(path, files.MEGABYTE), path)
    except SyntaxError as error:
        raise SpamdeskError(f"line {error.lineno or 1}: {error.msg}") from None
    except (RecursionError, MemoryError, ValueError) as error:
        raise SpamdeskError(str(error) or "it is too deeply nested") from None
