"""Writes a maze of rooms in every layout, as other programs would.

A plan is a list of rows of "#", " ", "S" and "D", 2R + 1 by 2C + 1.
"""

import json

from spamdesk.models.generators.recipes import Recipe, generate

WALLS = "#█%@X+*W=H1-0"
FLOORS = " .-*0_1~o"
MARKS = [*["SD", "SE", "SG", "SF", "AB", "MC", "ST", "PE", "23", "QZ", "Y&"]]


def random_plan(random):
    rows, cols = random.randint(2, 7), random.randint(2, 7)
    recipe = Recipe(2 * rows + 1, 2 * cols + 1, loops=random.choice([0, 20]))
    maze = generate(recipe._replace(seed=random.randrange(10**6)))
    plan = [
        ["#" if symbol == "*" else " " for symbol in row]
        for row in repr(maze).split("\n")
    ]
    lines = [*plan[2:-1:2], *list(zip(*plan, strict=True))[2:-1:2]]
    if not all("#" in line[1::2] for line in lines):
        return random_plan(random)  # A drawing could not show that line.
    rooms = [(r, c) for r in range(rows) for c in range(cols)]
    for mark, (row, col) in zip("SD", random.sample(rooms, 2), strict=True):
        plan[2 * row + 1][2 * col + 1] = mark
    return ["".join(row) for row in plan]


def ends_of(plan):
    places = {
        symbol: (row, col)
        for row, text in enumerate(plan)
        for col, symbol in enumerate(text)
    }
    return places["S"], places["D"]


def unmarked(plan):
    return [row.replace("S", " ").replace("D", " ") for row in plan]


def random_symbols(random):
    while True:
        symbols = random.choice(WALLS) + random.choice(FLOORS)
        symbols += random.choice(MARKS)
        if len(set(symbols)) == 4:
            return dict(zip("# SD", symbols, strict=True))


def spelled(plan, symbols):
    return [[symbols[cell] for cell in row] for row in plan]


def parted_by(gap):
    def write(plan, random):
        symbols = random_symbols(random)
        if gap == "," and symbols[" "] == " ":
            symbols[" "] = ""
        return "\n".join(map(gap.join, spelled(plan, symbols)))

    return write


def long_numbers(plan, random):
    symbols = random.choice([("-1", "0"), ("1.0", "0.0"), ("True", "False")])
    rows = spelled(plan, dict(zip("# SD", (*symbols, "S", "E"), strict=True)))
    return "\n".join(map(random.choice([" ", ", ", "\t"]).join, rows))


def size_line(plan, random):
    size = random.sample([len(plan), len(plan[0])], 2)
    return random.choice(["{} {}", "{}x{}", "{},{}", "{}\n{}"]).format(*size)


def sized(plan, random):
    body = parted_by(random.choice(["", " ", ","]))(plan, random)
    return f"{size_line(plan, random)}\n{body}"


def ends_in_notes(plan, random):
    step = random.choice([1, -1])
    size = "{} {}".format(*(len(plan), len(plan[0]))[::step])
    ends = ["{} {}".format(*cell[::step]) for cell in ends_of(plan)]
    body = parted_by(random.choice(["", " "]))(unmarked(plan), random)
    parts = (
        [size, *ends, body] if random.random() < 0.5 else [size, body, *ends]
    )
    return "\n".join(parts)


def commented(plan, random):
    body = parted_by(random.choice(["", ","]))(plan, random)
    return f"# Week 3, the first maze\n// by nobody\n{body}\n\nGood luck!"


def with_solution(plan, random):
    symbols = random_symbols(random)
    body = "\n".join(map("".join, spelled(plan, symbols)))
    solved = body.replace(symbols[" "], "!", 2)
    return f"{body}\n\nSolution:\n{solved}"


def listed(plan, random):
    rows = spelled(plan, random_symbols(random))
    if random.random() < 0.5:
        return f"maze = {[''.join(row) for row in rows]!r}"
    return json.dumps(rows, indent=random.choice([None, 2]))


def listed_numbers(plan, random):
    wall = random.choice([0, 1])
    rows = spelled(unmarked(plan), {"#": wall, " ": 1 - wall})
    start, end = ends_of(plan)
    named = f"start = {start}\ngoal = {end}"
    braces = ",\n".join(f"  {{{str(row)[1:-1]}}}" for row in rows)
    printed = "\n ".join(str(row).replace(",", "") for row in rows)
    return random.choice(
        [
            json.dumps({"maze": rows, "start": start, "goal": end}),
            f"grid = {rows}\n{named}",
            f"int maze[15][15] = {{\n{braces}\n}};\n{named}",
            f"[{printed}]\n{named}",
        ]
    )


def posts(plan, random, post=None):
    width, height = random.randint(1, 4), random.randint(1, 2)
    post = post or random.choice("+o")
    lines = []
    for index, row in enumerate(plan):
        for line in range(height if index % 2 else 1):
            across = {"#": "-" * width, " ": " " * width}
            upright = {"#": "|" if index % 2 else post, " ": " "}
            lines.append(
                "".join(
                    across.get(cell, (" " if line else cell).center(width))
                    if col % 2
                    else upright[cell]
                    for col, cell in enumerate(row)
                )
            )
    return "\n".join(lines)


def boxes(plan, random):
    def is_wall(row, col):
        inside = 0 <= row < len(plan) and 0 <= col < len(plan[0])
        return inside and plan[row][col] == "#"

    def glyph(row, col):
        around = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
        arms = sum(is_wall(*cell) << bit for bit, cell in enumerate(around))
        return " ╵╶└╷│┌├╴┘─┴┐┤┬┼"[arms]

    width = random.randint(1, 3)
    return "\n".join(
        "".join(
            (glyph(row, col) * width if cell == "#" else cell.center(width))
            if col % 2
            else (glyph(row, col) if cell == "#" else " ")
            for col, cell in enumerate(text)
        )
        for row, text in enumerate(plan)
    )


def underscores(plan, random):
    width = random.randint(1, 3)
    joint = random.choice(" _")
    lines = [" " + "_" * ((width + 1) * (len(plan[0]) // 2) - 1)]
    for row, below in zip(plan[1::2], plan[2::2], strict=True):
        lines.append(
            "".join(
                ("_" if below[col] == "#" else " ") * width
                if col % 2
                else ("|" if row[col] == "#" else joint)
                for col in range(len(row))
            )
        )
    return "\n".join(lines)


def walls_of_rooms(plan):
    """For each (row, column), whether it has a wall to the N, E, S and W."""
    return {
        (row // 2, col // 2): [
            int(plan[row + down][col + right] == "#")
            for down, right in ((-1, 0), (0, 1), (1, 0), (0, -1))
        ]
        for row in range(1, len(plan), 2)
        for col in range(1, len(plan[0]), 2)
    }


def pyamaze(plan, _random):
    rooms = sorted(
        walls_of_rooms(plan).items(), key=lambda each: each[0][::-1]
    )
    return "  cell  ,E,W,N,S\n" + "\n".join(
        f'"({row + 1}, {col + 1})",'
        f"{1 - east},{1 - west},{1 - north},{1 - south}"
        for (row, col), (north, east, south, west) in rooms
    )


def num(plan, _random):
    top = len(plan) // 2 - 1
    return "\n".join(
        " ".join(map(str, [col, top - row, *walls]))
        for (row, col), walls in walls_of_rooms(plan).items()
    )


def hex_digits(plan, random):
    bits = random.choice([(1, 2, 4, 8), (2, 4, 8, 1), (8, 4, 2, 1)])
    rows = [[] for _ in plan[1::2]]
    for (row, _), walls in walls_of_rooms(plan).items():
        rows[row].append(sum(a * b for a, b in zip(bits, walls, strict=True)))
    form, gap = random.choice([("X", ""), ("x", " "), ("d", ",")])
    return "\n".join(
        gap.join(f"{code:{form}}" for code in row) for row in rows
    )


def json_rooms(plan, _random):
    sides = "top", "right", "bottom", "left"
    return json.dumps(
        [
            dict(zip(sides, map(bool, walls), strict=True))
            for walls in walls_of_rooms(plan).values()
        ]
    )


WITH_ENDS = {
    "characters": parted_by(""),
    "blanks": parted_by(" "),
    "commas": parted_by(","),
    "semicolons": parted_by("; "),
    "long cells": long_numbers,
    "size line": sized,
    "ends in notes": ends_in_notes,
    "comments": commented,
    "solution below": with_solution,
    "list": listed,
    "list of numbers": listed_numbers,
    "posts": posts,
    "boxes": boxes,
}
WITHOUT_ENDS = {
    "underscores": underscores,
    "pyamaze": pyamaze,
    "num": num,
    "hex digits": hex_digits,
    "JSON rooms": json_rooms,
}
LAYOUTS = WITH_ENDS | WITHOUT_ENDS
