"""What a name asks for: a parameter's, a global's or an attribute's."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import islice
from typing import Any

from spamdesk.check.guessing.demo import sample_in
from spamdesk.check.mazes.values import cell_of

_COORDINATE = (
    r"^_?[xyijlrcabuv][0-9]?$|[a-z0-9]_?[xy]$|^[sdetgcf][rcij]$|_[rcij]$|row$|"
    r"col$|column$|^[xy]_|^[xy](pos|co|cur|st|end|goal|dest|fin)|"
    r"^(row|col|column)_|^(fila|linha|ligne|col[uo]\w?n[ae])$"
)
_START = (
    r"start|src|source|begin|origin|entr|init|cur|pos|inic|depart|"
    r"^s[xyrcij]?$|^[xyrc][01]$"
)
_GOAL = (
    r"goal|end|dest|target|exit|fin|stop|dst|sal?ida|sortie|ziel|arriv|meta|"
    r"objet|^fim$|^[tdeg][xyrcij]?$|^[xyrc]2$"
)
_GRID = (
    r"maze|grid|board|mat(ri[xz]|rice)?|map|lab[ey]?[ir][a-z]*|arr(ay)?|field|"
    r"world|terrain|graph|miro"
)
WALLS = r"walls$|obstac|barriers|blocked$"
# What may be passed for a parameter, and the names that ask for it.
ROLES = {
    "grid": _GRID + r"|file|^[mag]$|" + WALLS,
    "start": _START + "|cell|node|point",
    "goal": _GOAL,
    "start_row": _COORDINATE,
    "goal_row": f"(?=.*({_GOAL}))(?=.*({_COORDINATE}))",
    "size": r"^n$|size|dim|^(m|maze|grid|side)_?len",
    "shape": r"size|dim|shape",
    "rows": r"rows|height|^[nmrh]$",
    "cols": r"col(umn)?s|width|^[nmcw]$",
}
# Recursive solvers are handed something to work in.
WORKSPACES = {
    "[]": r"path|route|ans|res|vis|seen|out|sol|moves|list|stack|queue",
    "set()": r"vis|seen|explored|closed",
    "zeros": r"vis|seen|sol|path|mark|used",
    "''": r"path|route|str|move|psf",
    "[start]": r"path|route",
    "{start}": r"vis|seen",
    "0": r"step|dist|count|depth|len|cost|delay|speed",
    "{}": r"memo|parent|prev|came",
    "plenty": r"max|limit",
    "screen": r"scr|^win|canvas|draw|callback|surface|^ax$|turtle|^pen$|clock",
    "estimate": r"heur",
}
BLANKS: dict[str, object] = {
    "[]": [], "set()": set(), "''": "", "0": 0, "{}": {}, "[start]": [0],
    "{start}": {0}, "plenty": 1,
}  # fmt: skip
_ONLY_BY_NAME = "shape", "plenty", "screen", "estimate"
ENDS_AND_GRID = "grid", "start", "goal"

_SIZE = r"(\w+_)?(size|dim)|(maze|grid)size"
_ROWS = rf"[nmrh]|{_SIZE}|({_SIZE})_?x|\w*(rows?|height)|filas|linhas|alto"
_COLS = rf"[cw]|({_SIZE})_?y|\w*(col(umn)?s?|width)|colu\w?nas|ancho"
_NO_SIZE = re.compile("cell|screen|win|tile|block|start|end|goal|exit|cur")
_NO_STATE = re.compile(
    "vis|sol|colou?r|char|mark|^d[xyrcij]$|dir|time|path|^cell$|stack|queue"
)


@cache
def affinity(name: str, role: str) -> int:
    """2 if the name asks for this role, 0 if it is silent, and else less."""
    name = re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
    role = role.replace("_col", "_row")
    patterns = ROLES | WORKSPACES
    asked = {each for each in patterns if re.search(patterns[each], name)}
    if len(name) > 1 and "goal_row" in asked:
        asked = {"goal_row"}
    if "start_row" in asked and len(name) > 1:
        asked -= {"start"}
    if "plenty" in asked and "start_row" not in asked:
        asked &= {"plenty", "size", "rows", "cols"}
    if "screen" in asked:
        asked = {"screen"}
    if role in asked:
        return 2
    if role == "goal_row" and "start_row" in asked:
        return 1
    if role == "zeros" and asked == {"grid"}:
        return -1  # Of two grids, one may be to write in.
    return -2 if asked else -(role in WORKSPACES) - (role in _ONLY_BY_NAME)


def state_roles(
    names: list[str], known: Mapping[str, Any], tables: set[str]
) -> list[dict[str, str]]:
    """The ways in which these variables may hold a maze, its size or ends.

    `tables` are those that the code looks cells up in.
    """
    named = ((each, _state_role(each)) for each in names)
    roles = {it: role for it, role in named if _may_be(known.get(it), role)}
    if "grid" not in roles.values():
        unnamed = (
            each
            for each in names
            if each in tables and not re.search("vis|seen|dist", each.lower())
        )
        roles |= dict.fromkeys(islice(unnamed, 1), "grid")
    grids = [each for each in roles if roles[each] == "grid"]
    for each in sorted(grids, key=lambda it: not is_just_a_grid(it))[1:]:
        del roles[each]
    heights = [each for each in roles if roles[each] == "rows"]
    if len(heights) > 1 and "cols" not in roles.values():  # Such as n and m.
        roles[heights[-1]] = "cols"
    sizes = [each for each in roles if roles[each] in ("rows", "cols")]
    # With grid[x][y], the width is the number of lists.
    if len(sizes) > 1 and not re.search("row|col", " ".join(sizes).lower()):
        other = {"rows": "cols", "cols": "rows"}
        return [
            roles,
            {it: other.get(role, role) for it, role in roles.items()},
        ]
    return [roles]


def _may_be(value: Any, role: str) -> bool:
    """START = "S" names a symbol, and is no cell."""
    if value is None or not role:
        return bool(role)
    if role == "grid":
        return bool(sample_in(value)) or value in ([], "")
    return (
        bool(cell_of(value)) if role in ENDS_AND_GRID else type(value) is int
    )


def _state_role(name: str) -> str:
    word = name.lower().lstrip("_")
    for pattern, role in ((_ROWS, "rows"), (_COLS, "cols")):
        if re.fullmatch(pattern, word) and not _NO_SIZE.search(word):
            return role
    if _NO_STATE.search(word):
        return ""
    # An end may be named after its maze, but no maze after an end.
    for end in sorted(ENDS_AND_GRID, key=lambda each: each == "grid"):
        if re.search(ROLES[end], word) and not is_just_a_grid(word):
            return _with_axis(end, word)
    return "grid" if is_just_a_grid(word) else ""


def is_a_set_of_walls(name: str) -> bool:
    return bool(re.search(WALLS, name.lower()))


def workspace_for(name: str, is_a_table: bool) -> str:
    """What a variable of this name is likely to begin as."""
    named = (each for each in WORKSPACES if affinity(name, each) > 0)
    return "zeros" if is_a_table else next(named, "0")


def _with_axis(end: str, word: str) -> str:
    axis = re.search(r"(row|x|[_st]r|i)$|(col|y|c|j)$", word)
    if end == "grid" or not axis or word in ("src", "entry"):
        return end
    return f"{end}_{'row' if axis[1] else 'col'}"


def is_just_a_grid(name: str) -> bool:
    return bool(re.fullmatch(rf"_*(my_?)?({_GRID})|[ag]", name.lower()))
