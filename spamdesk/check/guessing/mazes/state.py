"""Finds the globals and attributes in which a solver expects its maze."""

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import product

from spamdesk.check.guessing.demo import (
    SCRIPT,
    SELF,
    Values,
)
from spamdesk.check.guessing.mazes import roles
from spamdesk.check.guessing.mazes.slots import (
    ATTRIBUTE,
    GLOBAL,
    MEASURED,
    NEW,
    Handover,
    Signature,
)
from spamdesk.check.source import Source, names_in, stored_in

SIDES = "rows", "cols"


def with_state(
    signature: Signature, source: Source, name: str, known: Values
) -> Iterator[Signature]:
    """Add the globals and attributes that hold a maze, its size or ends."""
    own = "" if name == SCRIPT else name
    tables = set() if signature.gives("grid") else source.tables(own)
    for of_module, of_object in product(
        _in_globals(source, own, known, tables),
        list(_on_self(signature, source, name, known, tables)),
    ):
        slots = [*of_module, *of_object]
        yield signature.plus(0, *slots)
        if any(_is_an_end(each.role) for each in slots):
            kept = (it for it in slots if not _is_an_end(it.role))
            yield signature.plus(0, *kept)  # Marks may show its ends.


def _in_globals(
    source: Source, own: str, known: Values, tables: set[str]
) -> Iterator[list[Handover]]:
    variables = source.globals_read(own) if own else _of_the_script(source)
    for chosen in roles.state_roles(variables, known, tables):
        grids = {each for each, role in chosen.items() if role == "grid"}
        measured = [
            it
            for it in chosen
            if it not in grids and _is_measured(source, it, grids)
        ]
        slots = [
            Handover(GLOBAL, it, chosen[it])
            for it in chosen
            if it not in measured
        ]
        if any(each.role in SIDES for each in slots):
            # With one side given and one measured, it need not be square.
            slots += [
                Handover(MEASURED, it, chosen[it])
                for it in measured
                if chosen[it] in SIDES
            ]
        unset = set(variables) - set(source.assigned) - set(chosen)
        for each in sorted(unset) if slots and own else ():
            role = roles.workspace_for(each, each in source.tables(own))
            slots.append(Handover(GLOBAL, each, role))
        yield slots


def _on_self(
    signature: Signature,
    source: Source,
    name: str,
    known: Values,
    tables: set[str],
) -> Iterator[list[Handover]]:
    setters = {it.rpartition(".")[2] for it in source.reach(name)}
    held = [
        each
        for each in source.attributes_read(name)
        if not source.setters_of(each) & (setters - {"__init__"})
    ]
    values = {it.removeprefix(SELF): known[it] for it in known if SELF in it}
    # A constructor that takes more than sizes and ends builds its own maze.
    is_built = any(
        it.place == NEW and it.role in ("grid", *roles.WORKSPACES)
        for it in signature.slots
    )

    def is_wanted(attribute: str, role: str) -> bool:
        is_lacking = _is_an_end(role) and not signature.gives(
            role.partition("_")[0]
        )
        return not is_built or (
            is_lacking and _is_left_blank(source, attribute)
        )

    for chosen in roles.state_roles(held, values, tables):
        yield [
            Handover(ATTRIBUTE, *it) for it in chosen.items() if is_wanted(*it)
        ]


def _is_an_end(role: str) -> bool:
    return role.startswith(("start", "goal"))


def _of_the_script(source: Source) -> list[str]:
    """Only what is written out may be replaced, and not what it works out."""
    main = getattr(source.functions.get("main"), "body", [])
    stored = Counter(stored_in(source.tree))
    return [
        name
        for statement in (*source.statements, *main)
        if isinstance(statement, ast.Assign)
        and not names_in(statement.value) - {"list", "np", "numpy"}
        for name in stored_in(statement)
        if stored[name] == 1 or name in source.tables("")
    ]


def _is_measured(source: Source, variable: str, grids: set[str]) -> bool:
    """What the file works out from its maze is left to it, right or wrong."""
    return any(
        variable in stored_in(node) and names_in(node.value) & grids
        for node in ast.walk(source.tree)
        if isinstance(node, ast.Assign)
        and (
            node in source.statements
            or node in getattr(source.functions.get("main"), "body", ())
        )
    )


def _is_left_blank(source: Source, attribute: str) -> bool:
    """An end that the class finds for itself is left to it, right or wrong."""
    return all(
        isinstance(node.value, ast.Constant)
        for function in source.functions.values()
        for node in ast.walk(function)
        if isinstance(node, ast.Assign)
        and f"self.{attribute}" in map(ast.unparse, node.targets)
    )
