import sys

lines = open(sys.argv[1]).read().split("\n")
height, width = (int(n) for n in lines[0].split())
grid = {(r, c): lines[r + 1][c] for r in range(height) for c in range(width)}
where = {symbol: cell for cell, symbol in grid.items()}
ways = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}


def show():
    for r in range(height):
        print("".join(grid[r, c] for c in range(width)).rstrip())


print("The maze:")
show()
far, ring = {where["D"]: 0}, [where["D"]]
for r, c in ring:
    for a, b in ways.values():
        if grid.get((r + a, c + b), "*") != "*" and (r + a, c + b) not in far:
            far[r + a, c + b] = far[r, c] + 1
            ring.append((r + a, c + b))
r, c = where["S"]
if (r, c) not in far:
    print("Maze not solvable!")
else:
    while far[r, c] > 1:
        r, c = min(((r + a, c + b) for a, b in ways.values() if (r + a, c + b) in far), key=far.get)
        grid[r, c] = "o"
    print("Solved:")
show()
