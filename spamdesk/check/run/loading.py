"""Loads a student's file, without its demo and whatever else is at its top."""

import __future__

import ast
import builtins
import collections
import functools
import heapq
import importlib.util
import inspect
import itertools
import json
import math
import random
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from textwrap import dedent
from threading import Lock
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from spamdesk.check.run.guard import Guard
from spamdesk.check.run.stand_in import DRAWING_LIBRARIES, stand_in_for
from spamdesk.check.running import GIVEN, OPEN, MissingLibraryError
from spamdesk.check.source import (
    ASSIGNMENTS,
    DEFINITIONS,
    IMPORTS,
    Source,
    free_in,
    names_in,
    set_by,
)
from spamdesk.files import disk

IMPORT_SECONDS, STATEMENT_SECONDS = 20, 1
PACKAGE_DEPTH = 3
ONLINE_CLASS = "Solution"
MAZE_FILE = "maze.txt"

# Python 3.11 raises SystemError if two threads parse at once.
_PARSING = Lock()


def read_source(path: str) -> Source:
    """Raises SyntaxError. Comments are often in an old code page."""
    data = disk.read_bytes(path, disk.MEGABYTE)
    try:
        text = importlib.util.decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        text = data.decode(json.detect_encoding(data), "replace")
    try:
        with _PARSING:
            return Source(ast.parse(text, path), path, text.split("\n"))
    except (RecursionError, MemoryError, ValueError) as error:
        raise SyntaxError(str(error) or "it is nested too deeply") from None


def needed_statements(source: Source, needs_all: bool) -> list[ast.stmt]:
    """The definitions, and whatever sets the globals that they use."""
    definitions = [
        each for each in source.statements if isinstance(each, DEFINITIONS)
    ]
    own = {each.name for each in definitions}
    needed = set().union(*map(free_in, definitions)) - own
    needed |= set(source.assigned) if needs_all else set()
    kept = []
    for statement in reversed(source.statements):
        names = names_in(statement)
        if isinstance(statement, ASSIGNMENTS):
            targets = getattr(statement, "targets", None) or [statement.target]  # type: ignore[union-attr]
            is_needed = not _hides_its_class(statement) and any(
                names_in(target) & (needed | own) for target in targets
            )
        else:
            is_needed = _is_setup(
                statement, own, needed & source.assigned.keys()
            )
        if is_needed:
            kept.append(statement)
            needed |= (
                set() if isinstance(statement, DEFINITIONS) else names - own
            )
    return kept[::-1]


def _hides_its_class(statement: ast.stmt) -> bool:
    """As a demo does with `queue = queue()`."""
    return bool(re.match(r"(\w+) = \1\(", ast.unparse(statement)))


def _is_setup(statement: ast.stmt, own: set[str], variables: set[str]) -> bool:
    """Such as a loop that fills a table, or a `try` around an import."""
    if isinstance(statement, (*DEFINITIONS, *IMPORTS)):
        return True
    names = names_in(statement)
    if isinstance(statement, ast.While) or names & {
        *own,
        "print",
        "input",
        "exit",
        "quit",
    }:
        return False
    has_import = any(isinstance(node, IMPORTS) for node in ast.walk(statement))
    is_about_sys = ast.unparse(statement).startswith(
        ("sys.path", "sys.setrec")
    )
    return has_import or is_about_sys or bool(names & variables)


def _open_by_name(file: Any, *arguments: Any, **options: Any) -> Any:
    """A number would name one of the worker's own pipes."""
    return Path(file).open(*arguments, **options)


@cache
def _imported_by_judges() -> dict[str, Any]:
    """Sites such as LeetCode import these before they run a solution."""
    modules = collections, functools, heapq, itertools, math
    members = {
        name: each
        for module in modules
        for name, each in vars(module).items()
        if name[0] != "_" and not hasattr(builtins, name)
    }
    return members | {module.__name__: module for module in modules}


class _Statement(NamedTuple):
    code: CodeType
    seconds: float
    sets: set[str]


class _Scratch:
    folder = Path()

    def write(self, text: str) -> str:
        path = self.folder / MAZE_FILE
        path.write_text(text, encoding="locale", errors="replace")
        return str(path)


class StudentCode(_Scratch):
    """Each load runs the statements one by one. One that fails is skipped."""

    def __init__(self, source: Source, guard: Guard) -> None:
        self.source, self.run, self._guard = source, guard.run, guard
        self.missing: set[str] = set()
        self.imported: list[Source] = []
        self._path = Path(source.path)
        self._compiled = {self._path: self._compile(source, needs_all=False)}
        self._modules: dict[Path, ModuleType] = {}
        self._found: dict[tuple[Path, str, int], Path | None] = {}
        self._open: object = _open_by_name
        guard.main_file = source.path

    def rewritten(self, source: Source) -> "StudentCode":
        code = StudentCode(source, self._guard)
        code.folder = self.folder
        return code

    def load(self, given: Mapping[str, object] = {}) -> dict[str, Any]:
        self._open = given.get(OPEN, _open_by_name)
        self._modules = {}
        random.seed(0)
        return vars(self._load(self._path, given))

    def _compile(self, source: Source, needs_all: bool) -> list[_Statement]:
        self._guard.files.add(source.path)
        # Pasted code often names types that it has not imported.
        lazily = __future__.annotations.compiler_flag
        return [
            _Statement(
                compile(ast.Module([each], []), source.path, "exec", lazily),
                IMPORT_SECONDS
                if isinstance(each, (*IMPORTS, ast.Try))
                else STATEMENT_SECONDS,
                set_by(each),
            )
            for each in needed_statements(source, needs_all)
            if getattr(each, "module", "") != "__future__"
        ]

    def _load(self, path: Path, given: Mapping[str, object]) -> ModuleType:
        name = f"student_{path.stem}"
        module = self._modules[path] = sys.modules[name] = ModuleType(name)
        own_builtins = vars(builtins) | {
            "__import__": partial(self._import, path),
            OPEN: self._open,
            "exit": sys.exit,
            "quit": sys.exit,
        }
        names = vars(module)
        names.update(given, __file__=str(path), __builtins__=own_builtins)
        names[GIVEN] = set(given)
        if ONLINE_CLASS in self.source.classes:
            own_builtins |= _imported_by_judges()
        if path not in self._compiled:
            self._compiled[path] = []
            if path.is_file():
                self.imported.append(read_source(str(path)))
                self._compiled[path] = self._compile(self.imported[-1], True)
        for statement in list(self._compiled[path]):
            if statement.sets and statement.sets <= given.keys():
                continue  # It would spoil what was given.
            if not self._execute(
                partial(exec, statement.code, names), statement.seconds, path
            ):
                self._compiled[path].remove(statement)
            names.update(given)
        return module

    def _execute(self, work: Any, seconds: float, path: Path) -> bool:
        """Say whether it ended. An import is within the same limit."""
        if path == self._path:
            return not self.run(work, seconds).stop
        with suppress(Exception, SystemExit, MissingLibraryError):
            work()
        return True

    def _import(
        self,
        importer: Path,
        name: str,
        _globals: Any = None,
        _locals: Any = None,
        members: Any = (),
        level: int = 0,
    ) -> Any:
        library = name.partition(".")[0]
        if path := self._find(importer, name, level):
            return self._import_own(path, name, members)
        if not (level or library in DRAWING_LIBRARIES or name in self.missing):
            try:
                return __import__(name, {}, {}, members)
            except ImportError:
                pass
        self.missing.add(name)
        return stand_in_for(library)

    def _import_own(self, path: Path, name: str, members: Any) -> ModuleType:
        module = self._modules.get(path) or self._load(path, {})
        for member in members or ():
            inner = path.with_name(f"{member}.py")
            if (
                path.stem == "__init__"
                and inner.is_file()
                and not hasattr(module, member)
            ):
                setattr(module, member, self._import_own(inner, member, ()))
        for part in [] if members else name.split(".")[:0:-1]:
            outer = ModuleType(part)
            setattr(outer, part, module)
            module = outer
        return module

    def _find(self, importer: Path, name: str, level: int) -> Path | None:
        """Beside the file, or in the package that it is part of."""
        if (key := (importer, name, level)) not in self._found:
            is_standard = name.partition(".")[0] in sys.stdlib_module_names
            depth = 1 if is_standard else PACKAGE_DEPTH
            folders = (
                importer.parents[level - 1 : level]
                if level
                else importer.parents[:depth]
            )
            places = (folder.joinpath(*name.split(".")) for folder in folders)
            paths = (
                path
                for place in places
                for path in (
                    place.with_name(f"{place.name}.py"),
                    place / "__init__.py",
                )
                if path != importer
                and (
                    path.is_file()
                    or (
                        place.is_dir()
                        and any(place.glob("*.py"))
                        and path.parent == place
                        and not is_standard
                    )
                )
            )
            self._found[key] = next(paths, None)
        return self._found[key]


class LiveCode(_Scratch):
    """A function or a class that exists only in this process."""

    def __init__(self, thing: Any, name: str, guard: Guard) -> None:
        self.run, self._names = guard.run, {name: thing}
        self.missing: set[str] = set()
        self.imported: list[Source] = []
        self.source = Source(ast.Module([], []), name, [])
        with suppress(OSError, TypeError, SyntaxError):
            guard.main_file = inspect.getfile(thing)
            guard.files.add(guard.main_file)
            self.source = Source(
                ast.parse(dedent(inspect.getsource(thing))), name, []
            )

    def rewritten(self, source: Source) -> "LiveCode":
        return self  # It has no file, and so no script.

    def load(self, given: Mapping[str, object] = {}) -> dict[str, Any]:
        return dict(self._names)
