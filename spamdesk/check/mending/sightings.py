"""What ran on the smallest case, and which names could stand for which."""

import ast
from collections import defaultdict
from difflib import get_close_matches
from types import FrameType

MOST_NEIGHBOURS, MOST_LOOKS = 6, 3_000


class Sightings:
    """`watch` is called before each line that runs."""

    def __init__(self, tree: ast.Module) -> None:
        self._looks = 0
        # The variables on each line that ran, with their kinds.
        self._lines: dict[int, dict[str, set[type]]] = {}
        self._attributes: dict[str, dict[str, None]] = defaultdict(dict)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute):
                self._attributes[ast.dump(node.value)][node.attr] = None

    def watch(self, frame: FrameType) -> None:
        self._looks += 1
        if self._looks < MOST_LOOKS or frame.f_lineno not in self._lines:
            kinds = self._lines.setdefault(frame.f_lineno, {})
            for name, value in (
                frame.f_globals | dict(frame.f_locals)
            ).items():
                if not (name.startswith("__") or callable(value)):
                    kinds.setdefault(name, set()).add(type(value))

    def has_run(self, node: ast.AST) -> bool:
        """A `def` or a `try` is not watched, but what is in it is."""
        if isinstance(node, ast.FunctionDef | ast.Try):
            return any(map(self.has_run, node.body))
        return isinstance(node, ast.stmt) and node.lineno in self._lines

    def neighbours(self, name: ast.Name) -> list[str]:
        """Give variables that held the same kind, the most alike first."""
        above = [line for line in self._lines if line <= name.lineno]
        kinds = self._lines[max(above)] if above else {}
        if own := kinds.get(name.id):
            alike = [it for it in kinds if it != name.id and kinds[it] & own]
            return get_close_matches(name.id, alike, MOST_NEIGHBOURS, 0)
        return get_close_matches(name.id, kinds.keys() - {name.id})

    def fellows(self, node: ast.Attribute) -> list[str]:
        """Give the other attributes that the code reads of the same thing."""
        others = self._attributes[ast.dump(node.value)].keys() - {node.attr}
        return get_close_matches(node.attr, others, MOST_NEIGHBOURS, 0)
