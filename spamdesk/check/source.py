"""What the text of a student's file tells, without running it."""

# A source lasts as long as its worker, so its answers may be kept as long.
# ruff: noqa: B019

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from textwrap import dedent
from typing import Any

Function = ast.FunctionDef
DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
IMPORTS = ast.Import, ast.ImportFrom
USUAL_SIZES = range(4, 31)
ASSIGNMENTS = ast.Assign, ast.AnnAssign, ast.AugAssign


class Source:
    def __init__(self, tree: ast.Module, path: str, lines: list[str]) -> None:
        self.tree, self.path, self.lines = tree, path, lines
        self.statements = list(_with_main_block(tree.body))
        self.classes = {
            node.name: node
            for node in tree.body
            if isinstance(node, ast.ClassDef)
        }
        self.functions = _functions(tree.body, "")
        for name, node in self.classes.items():
            self.functions |= _functions(node.body, f"{name}.")
        self._free = {
            name: free_in(node) for name, node in self.functions.items()
        }
        self.assigned = {
            name: statement
            for statement in self.statements
            if isinstance(statement, ASSIGNMENTS)
            for name in stored_in(statement)
        }

    @classmethod
    def empty(cls) -> "Source":
        return cls(ast.Module([], []), "", [])

    @property
    def has_a_demo(self) -> bool:
        """Say whether it does more than define things when it is run."""
        quiet = (*DEFINITIONS, *IMPORTS)
        top = (it for it in self.tree.body if not isinstance(it, quiet))
        return any(
            isinstance(it, ast.Call) for each in top for it in ast.walk(each)
        )

    @cache
    def reach(self, name: str) -> dict[str, Function]:
        """A function, and all in the file that it may come to call."""
        owner = name.rpartition(".")[0]
        return self._with_callees([name, f"{owner or name}.__init__"])

    def calls(self, name: str) -> list[str]:
        return self._calls.get(name, [])

    def defines(self, name: str) -> bool:
        """Say whether it has a function, a method or a class of this name."""
        return name in self.classes or any(
            each.rpartition(".")[2] == name for each in self.functions
        )

    def has_no_test(self, name: str) -> bool:
        """Say whether it does the same, whatever state it finds."""
        tests = ast.If, ast.IfExp, ast.Try, ast.Assert, ast.While, ast.BoolOp
        return name in self.functions and not any(
            isinstance(node, tests) for node in self.nodes(name)
        )

    def repeats(self, name: str) -> bool:
        """Say whether it has a loop or a recursion, as any search must."""
        has_a_for = any(isinstance(each, ast.For) for each in self.nodes(name))
        return has_a_for or self.goes_on(name)

    @cache
    def goes_on(self, name: str) -> bool:
        """Say whether it repeats other than by a `for`."""
        return any(
            isinstance(node, ast.While)
            or (isinstance(node, Function) and _calls_itself(node))
            for node in self.nodes(name)
        ) or any(
            each in self._with_callees(self.calls(each))
            for each in self.reach(name)
        )

    @cache
    def globals_read(self, name: str) -> list[str]:
        """The variables that it uses, and those that they are made from."""
        free = self._free_in_reach(name)
        for variable in reversed(self.assigned):
            if variable in free:
                free |= names_in(self.assigned[variable])
        return [each for each in self.variables if each in free]

    @cache
    def attributes_read(self, name: str) -> list[str]:
        """What a method takes from `self`, other than methods."""
        owner = name.rpartition(".")[0]
        read = (
            node.attr
            for each, function in self.reach(name).items()
            if owner and not each.endswith(".__init__")
            for node in ast.walk(function)
            if isinstance(node, ast.Attribute)
            and ast.unparse(node.value) == "self"
            and f"{owner}.{node.attr}" not in self.functions
        )
        return list(dict.fromkeys(read))

    def words(self, name: str) -> set[str]:
        """The names and attributes that it uses, and its kinds of node."""
        return {
            getattr(node, "id", "")
            or getattr(node, "attr", "")
            or type(node).__name__
            for node in self.nodes(name)
        }

    def constants(self, name: str) -> list[Any]:
        """Those in its own code come first, and then those in its globals."""
        found = []
        for node in self.nodes(name):
            if isinstance(node, ast.Constant | ast.UnaryOp):
                with suppress(ValueError):
                    found.append(ast.literal_eval(node))
        return found

    @cached_property
    def variables(self) -> list[str]:
        """Its globals, with those that only a loop or a function sets."""
        top = [it for it in self.tree.body if not isinstance(it, DEFINITIONS)]
        in_demo = (name for each in top for name in stored_in(each))
        declared = (
            name
            for node in ast.walk(self.tree)
            if isinstance(node, ast.Global)
            for name in node.names
        )
        return list(dict.fromkeys([*self.assigned, *in_demo, *declared]))

    @cached_property
    def imports(self) -> set[str]:
        """The names that it imports, with "*" if it imports all of some."""
        every = (it for it in ast.walk(self.tree) if isinstance(it, ast.alias))
        return {each.asname or each.name for each in every}

    @cached_property
    def sizes(self) -> list[int]:
        """The sizes that it may have built in, the likeliest first."""
        bounds = (
            each.value + is_last
            for node in ast.walk(self.tree)
            if isinstance(node, ast.Compare | ast.Assign | ast.Call)
            for is_last in (0, 1)
            for each in ast.walk(node)
            if isinstance(each, ast.Constant) and type(each.value) is int
        )
        sizes = dict.fromkeys([*map(len, self.samples), *bounds])
        return [size for size in sizes if size in USUAL_SIZES]

    @cached_property
    def samples(self) -> list[list[Any]]:
        """The rectangles that are written out, which may be mazes."""
        written = map(_rows_in, ast.walk(self.tree))
        return [rows for rows in written if _is_a_rectangle(rows)]

    @cache
    def tables(self, name: str) -> set[str]:
        """The variables and attributes of which it tests `each[row][col]`."""
        return {
            ast.unparse(node.value.value).rpartition(".")[2]
            for test in self.nodes(name)
            if isinstance(test, ast.Compare | ast.BoolOp)
            for node in ast.walk(test)
            if isinstance(node, ast.Subscript)
            and isinstance(node.value, ast.Subscript)
        }

    @cache
    def setters_of(self, attribute: str) -> set[str]:
        """The functions that set it, with "" for the top of the file."""
        top = [it for it in self.tree.body if not isinstance(it, DEFINITIONS)]
        places = [*self.functions.items(), *(("", each) for each in top)]
        return {
            name.rpartition(".")[2]
            for name, place in places
            for node in ast.walk(place)
            if isinstance(node, ast.Attribute)
            and isinstance(node.ctx, ast.Store)
            and node.attr == attribute
        }

    def compared(self, name: str) -> list[ast.expr]:
        """What it holds the items of its lists against, as `WALL` or "#"."""
        sides = (
            [node.left, *node.comparators]
            for node in self.nodes(name)
            if isinstance(node, ast.Compare)
        )
        return [
            each
            for pair in sides
            if any(isinstance(side, ast.Subscript) for side in pair)
            for side in pair
            for each in getattr(side, "elts", [side])
            if not any(isinstance(node, ast.Call) for node in ast.walk(each))
        ]

    def _with_callees(self, names: list[str]) -> dict[str, Function]:
        waiting, found = list(names), {}
        for each in waiting:
            if each in self.functions and each not in found:
                found[each] = self.functions[each]
                waiting += self.calls(each)
        return found

    def _free_in_reach(self, name: str) -> set[str]:
        return set().union(*(self._free[each] for each in self.reach(name)))

    def _parts(self, name: str) -> list[ast.AST]:
        if not name:
            return [self.tree]
        read = self.globals_read(name)
        used = (self.assigned[each] for each in read if each in self.assigned)
        owner = self.classes.get(name.rpartition(".")[0])
        shared = (
            [each for each in owner.body if isinstance(each, ASSIGNMENTS)]
            if owner
            else []
        )
        return [*self.reach(name).values(), *shared, *used]

    @cache
    def nodes(self, name: str) -> list[ast.AST]:
        """All the code that it uses. With no name, the whole file."""
        return [node for part in self._parts(name) for node in ast.walk(part)]

    @cached_property
    def _calls(self) -> dict[str, list[str]]:
        calls = {}
        for name, function in self.functions.items():
            words = _mentioned(function)
            calls[name] = [
                other
                for other in self.functions
                if other.removesuffix(".__init__").rpartition(".")[2] in words
            ]
        return calls


def stored_in(node: ast.AST) -> list[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return [each.id for each in names if isinstance(each.ctx, ast.Store)]


def set_by(statement: ast.stmt) -> set[str]:
    """The variables that it does nothing but set or fill."""
    if isinstance(statement, ast.Assign):
        return {name for each in statement.targets for name in _roots(each)}
    if not isinstance(statement, ast.For | ast.Expr | ast.With):
        return set()
    nodes = list(ast.walk(statement))
    filled = [
        node.value
        for node in nodes
        if (isinstance(node, ast.Attribute) and node.attr == "append")
        or (
            isinstance(node, ast.Subscript)
            and isinstance(node.ctx, ast.Store)
            and names_in(statement) & {"random", "input"}
        )
    ]
    roots = {name for each in filled for name in _roots(each)}
    return roots - set(stored_in(statement))


def _roots(target: ast.expr) -> list[str]:
    if isinstance(target, ast.Tuple | ast.List):
        return [name for each in target.elts for name in _roots(each)]
    if isinstance(target, ast.Subscript):
        return _roots(target.value)
    return [ast.unparse(target)]


def is_main_block(statement: ast.If) -> bool:
    return "__name__" in names_in(statement.test)


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def returned_by(function: ast.AST | None) -> list[ast.expr]:
    """Give what stands after each `return` in a function."""
    nodes = ast.walk(function) if function else ()
    return [
        it.value for it in nodes if isinstance(it, ast.Return) and it.value
    ]


def free_in(definition: ast.AST) -> set[str]:
    """The names that a function or a class takes from its module."""
    if isinstance(definition, ast.ClassDef):
        parts = [
            *definition.body,
            *definition.bases,
            *definition.decorator_list,
        ]
        return set().union(*map(free_in, parts))
    nodes = list(ast.walk(definition))
    own = {node.arg for node in nodes if isinstance(node, ast.arg)}
    declared = (node.names for node in nodes if isinstance(node, ast.Global))
    defaults = (
        each
        for node in nodes
        if isinstance(node, ast.arguments)
        for each in node.defaults
    )
    free = names_in(definition) - own - set(stored_in(definition))
    return free.union(*declared, *map(names_in, defaults))


def _rows_in(node: ast.AST) -> list[Any]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return dedent(node.value).strip("\n").splitlines()
    if isinstance(node, ast.List | ast.Tuple):
        with suppress(ValueError, TypeError, SyntaxError):
            return list(ast.literal_eval(node))
    return []


def _is_a_rectangle(rows: list[Any]) -> bool:
    if not all(isinstance(row, str | list | tuple) for row in rows):
        return False
    kinds = {type(each) for row in rows for each in row}
    # Rows such as (1, 0, "D") are a table of moves.
    return (
        len(set(map(len, rows))) == 1
        and min(len(rows), len(rows[0]) - (len(kinds) > 1)) > 2
        and kinds <= {str, int, bool}
    )


def _with_main_block(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Functions often rely on globals that are set under `if __name__`."""
    for statement in body:
        if isinstance(statement, ast.If) and is_main_block(statement):
            kept = (*ASSIGNMENTS, *IMPORTS)
            yield from (
                each for each in statement.body if isinstance(each, kept)
            )
            yield from statement.orelse
        else:
            yield statement


def _functions(body: Iterable[ast.stmt], prefix: str) -> dict[str, Function]:
    return {
        prefix + node.name: node for node in body if isinstance(node, Function)
    }


def _mentioned(function: Function) -> set[str]:
    nodes = [node for part in function.body for node in ast.walk(part)]
    called = (node.func for node in nodes if isinstance(node, ast.Call))
    return {node.id for node in nodes if isinstance(node, ast.Name)} | {
        node.attr for node in called if isinstance(node, ast.Attribute)
    }


def _calls_itself(function: Function) -> bool:
    return function.name in _mentioned(function)
