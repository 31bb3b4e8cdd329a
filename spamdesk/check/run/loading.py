"""Loads a student's file as a module, without its demo."""

import ast
import builtins
import importlib
import random
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from importlib.machinery import PathFinder
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from spamdesk.check.run.guard import Guard
from spamdesk.check.run.setting_up import (
    GIVEN,
    needed_statements,
    runs_again,
    sparing,
)
from spamdesk.check.run.stand_in import (
    DRAWING_LIBRARIES,
    MissingLibraryError,
    StandIn,
)
from spamdesk.check.run.steps import (
    COUNTED,
    PLAIN,
    WATCH,
    WATCHED,
    compiled,
)
from spamdesk.check.run.submissions import read_source
from spamdesk.check.running import USUAL_SECONDS, Run, Watcher, brief
from spamdesk.check.source import Source
from spamdesk.models.basics.errors import SpamdeskError

SET_UP_STEPS, PREFIX = 3_000_000, "student_"
OWNER, SOURCE = "__spamdesk__", "__source__"  # Names in each loaded module.
# Sites such as LeetCode import these before they run a class of this name.
ONLINE_CLASS = "Solution"
ONLINE_MODULES = "collections", "functools", "heapq", "itertools", "math"
NOTHING = compile("", "", "exec")
UNSET = "It needs {}, which only its demo sets, or which could not be set."
HIDES = "{0}.py beside it hides Python's own {0} module. Rename that file."


def code_of(student: Any) -> "StudentCode":
    if not isinstance(code := getattr(student, OWNER, None), StudentCode):
        raise SpamdeskError("the first argument must be `student`")
    return code


class GuardedCode:
    """What code from a file and code in this process have in common."""

    def __init__(self, source: Source, guard: Guard) -> None:
        self.source, self._guard = source, guard
        self.imported: list[Source] = []
        self.printed, self.is_deliberate = guard.printed, guard.is_deliberate
        guard.main_file = source.path
        guard.files.add(source.path)

    def save(self, name: str, text: str) -> str:
        path = Path(Path(name).name)
        path.touch()  # Emptying a file first would take ten times as long.
        with path.open("r+", encoding="locale", errors="replace") as file:
            file.write(text)
            file.truncate()
        return str(path)


class StudentCode(GuardedCode):
    """A load runs the statements one by one, and skips any that fails."""

    def __init__(self, source: Source, guard: Guard) -> None:
        super().__init__(source, guard)
        self.name = ""  # Its path within the submission.
        self.hidden: dict[str, None] = {}  # Notes on hidden standard modules.
        self.replaced: dict[str, Any] = {}  # A part's own, for some modules.
        self._added = COUNTED
        self._modules: dict[str, ModuleType] = {}
        self._troubles: dict[ast.stmt, str] = {}
        self._codes: dict[tuple[ast.stmt, int], CodeType] = {}
        self._stand_ins: dict[str, StandIn] = {}
        self._folder, self._usual_path = (
            str(Path(source.path).parent),
            set(sys.path),
        )
        self._chosen, self._find = cache(self._choose), cache(self._locate)
        self._read = cache(self._read_import)
        guard.builtins["__import__"] = self._import
        if ONLINE_CLASS in source.classes:
            guard.builtins |= _imported_by_judges() | guard.builtins

    def load(self, watcher: Watcher | None = None) -> ModuleType:
        def watch() -> None:
            if watcher:
                watcher(sys._getframe(1))

        self._added = WATCHED if watcher else COUNTED
        self._guard.builtins[WATCH] = watch
        random.seed(0)
        return self.load_again()

    def load_plainly(self) -> ModuleType:
        """Load it with no count of steps, so that it can be timed."""
        self._added = PLAIN
        return self.load_again()

    def load_again(self) -> ModuleType:
        self._modules = {}
        return self._loaded(self.source, PREFIX + Path(self.source.path).stem)

    def import_module(self, name: str) -> Any:
        return self._import(name)

    def set_up(self, module: ModuleType, given: Mapping[str, Any]) -> None:
        vars(module).update(given, **{GIVEN: given})
        again = self._chosen(self.source, frozenset(given), "again")
        self._execute(again, module)

    def run_as_main(
        self, arguments: list[str], given: Mapping[str, Any]
    ) -> None:
        module, self._modules = self._new_module(self.source, "__main__"), {}
        vars(module).update(given, **{GIVEN: given})
        sys.argv = [Path(self.source.path).name, *arguments]
        whole = self._chosen(self.source, frozenset(given), "whole")
        main, sys.modules["__main__"] = sys.modules["__main__"], module
        try:
            with suppress(SystemExit):
                for each in whole:
                    key = self._compile(each, module)
                    exec(self._codes[key], vars(module))
        finally:
            sys.modules["__main__"] = main

    def run(
        self,
        work: Callable[[], object],
        steps: int,
        seconds: float = USUAL_SECONDS,
    ) -> Run:
        run = self._guard.run(work, steps, seconds)
        return run._replace(lack=run.lack or self._lack(run.error))

    def _lack(self, error: BaseException | None) -> str:
        """Explain a name that is missing through no fault of the code's."""
        name = getattr(error, "name", None)
        is_absent = type(error) is NameError or isinstance(
            getattr(error, "obj", None), ModuleType
        )
        if not (name and is_absent):
            return ""
        sources = [self.source, *self.imported]
        imported = {it for each in sources for it in each.imports}
        for stand_in in self._stand_ins.values() if "*" in imported else ():
            return stand_in.explanation()
        is_set = any(
            name in it.variables or it.defines(name) for it in sources
        )
        if not (is_set or name in imported):
            return ""
        causes = [*self.hidden, *self._troubles.values()][:1]
        return " ".join([UNSET.format(name), *causes])

    def forget(self, line: int) -> None:
        """Compile again what holds this line, since it has been edited."""
        self._codes = {
            key: code
            for key, code in self._codes.items()
            if not key[0].lineno <= line <= (key[0].end_lineno or line)
        }

    def _choose(
        self, source: Source, given: frozenset[str], which: str
    ) -> list[ast.stmt]:
        if which == "whole":
            return sparing(source.tree.body, given)
        needed = needed_statements(source, source is not self.source)
        return [
            each
            for each in sparing(needed, given)
            if which == "first" or runs_again(each, source)
        ]

    def _compile(
        self, statement: ast.stmt, module: ModuleType
    ) -> tuple[ast.stmt, int]:
        """Give the key of its code."""
        path = vars(module)[SOURCE].path
        is_own = path == self.source.path  # An import is never watched.
        key = statement, self._added if is_own else min(self._added, COUNTED)
        if key not in self._codes:
            self._codes[key] = compiled(statement, path, key[1])
        return key

    def _new_module(self, source: Source, name: str) -> ModuleType:
        module = ModuleType(name)
        own = {"__file__": source.path, "__builtins__": self._guard.builtins}
        vars(module).update(own, **{OWNER: self, SOURCE: source})
        return module

    def _loaded(self, source: Source, name: str) -> ModuleType:
        module = sys.modules[name] = self._new_module(source, name)
        self._modules[source.path] = module
        self._execute(self._chosen(source, frozenset(), "first"), module)
        return module

    def _execute(self, statements: list[ast.stmt], module: ModuleType) -> None:
        for statement in statements:
            key = self._compile(statement, module)
            work = partial(self._try, statement, self._codes[key], module)
            if self._guard.is_running:
                work()
            elif self._guard.run(work, SET_UP_STEPS).stop:
                self._codes[key] = NOTHING  # It would hang at each load.

    def _try(
        self, statement: ast.stmt, code: CodeType, module: ModuleType
    ) -> None:
        lack = self._guard.lack
        try:
            exec(code, vars(module))
        except (Exception, SystemExit, MissingLibraryError) as error:
            raised = f"Loading it raised {brief(error, most=120)}."
            self._troubles.setdefault(statement, self._guard.lack or raised)
            self._guard.lack = lack

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: object = None,
        fromlist: Any = (),
        level: int = 0,
    ) -> Any:
        """Look beside the file first, as Python would, and then further."""
        if name in self.replaced:
            return self.replaced[name]
        folders = [self._folder]
        folders += [it for it in sys.path if it not in self._usual_path]
        if level and globals:
            folders = [str(Path(globals["__file__"]).parents[level - 1])]
            if not name:
                return self._with_members(ModuleType(""), folders, fromlist)
        library = name.partition(".")[0]
        if self._find(library, tuple(folders)):
            return self._import_own(name, folders, fromlist)
        if not (
            level or library in DRAWING_LIBRARIES or name in self._stand_ins
        ):
            with suppress(ModuleNotFoundError):
                return builtins.__import__(name, {}, {}, fromlist)
        stand_in = StandIn(library, library in DRAWING_LIBRARIES)
        return self._stand_ins.setdefault(name, stand_in)

    def _import_own(self, name: str, folders: list[str], members: Any) -> Any:
        chain = [ModuleType("")]
        for word in name.split("."):
            if not (spec := self._find(word, tuple(folders))):
                raise ModuleNotFoundError(f"No module named {name!r}")
            module = self._modules.get(spec.origin) or ModuleType(word)
            if spec.origin and spec.origin not in self._modules:
                module = self._loaded(self._read(spec.origin), PREFIX + word)
            setattr(chain[-1], word, module)
            chain.append(module)
            folders = spec.folders
        return (
            self._with_members(chain[-1], folders, members)
            if members
            else chain[1]
        )

    def _with_members(
        self, package: ModuleType, folders: list[str], members: Any
    ) -> ModuleType:
        for member in members:
            if not hasattr(package, member) and self._find(
                member, tuple(folders)
            ):
                setattr(package, member, self._import_own(member, folders, ()))
        return package

    def _locate(self, word: str, folders: tuple[str, ...]) -> Any:
        """Ask Python's own finder, for a file of source or a package."""
        spec = PathFinder.find_spec(word, folders)
        if spec is None or word in sys.builtin_module_names:
            return None
        is_standard = word in sys.stdlib_module_names
        if spec.origin is None:  # A mere folder gives way to any library.
            is_own = not (is_standard or PathFinder.find_spec(word))
        else:
            is_itself = is_standard and spec.origin == self.source.path
            is_own = spec.origin.endswith(".py") and not is_itself
        if is_own and is_standard:
            self.hidden[HIDES.format(word)] = None
        inside = [
            str(Path(it, word)) for it in folders if Path(it, word).is_dir()
        ]
        return (
            SimpleNamespace(origin=spec.origin, folders=inside)
            if is_own
            else None
        )

    def _read_import(self, path: str) -> Source:
        self.imported.append(read_source(path))
        self._guard.files.add(path)
        return self.imported[-1]


@cache
def _imported_by_judges() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in ONLINE_MODULES}
    members = (each for it in modules.values() for each in vars(it).items())
    return {name: each for name, each in members if name[0] != "_"} | modules
