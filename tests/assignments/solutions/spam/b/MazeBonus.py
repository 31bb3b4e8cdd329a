import sys

lines = open(sys.argv[1]).read().split("\n")
height, width = (int(n) for n in lines[0].split())
grid = {(r, c): lines[r + 1][c] for r in range(height) for c in range(width)}
where = {symbol: cell for cell, symbol in grid.items()}
ways = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}


def show():
    for r in range(height):
        print("".join(grid[r, c] for c in range(width)).rstrip())


level, done = {(where["S"], ""): []}, {where["S"]}
while level and where["D"] not in done:
    new = {}
    for ((r, c), last), legs in level.items():
        for way, (a, b) in ways.items():
            cell = r + a, c + b
            if grid.get(cell, "*") != "*" and cell not in done:
                longer = legs[:-1] + [(way, legs[-1][1] + 1)] if way == last else legs + [(way, 1)]
                if len(longer) < len(new.get((cell, way), longer + [0])):
                    new[cell, way] = longer
    level = new
    done |= {cell for cell, _ in new}
if not level:
    print("Maze not solvable!")
    show()
    sys.exit()
legs = min((legs for (cell, _), legs in level.items() if cell == where["D"]), key=len)
r, c = where["S"]
for way, cells in legs:
    for _ in range(cells):
        r, c = r + ways[way][0], c + ways[way][1]
        grid[r, c] = "o"
grid[r, c] = "D"
show()
total = sum(cells for _, cells in legs)
print(f"\nTrip length: {total} cell{'s' * (total > 1)}\nNumber of turns: {len(legs) - 1}\n")
for leg in range(len(legs)):
    way, cells = legs[leg]
    if leg > 0:
        print("Turn to the " + way + ".")
    print("Go %s %d cell%s." % (way, cells, "s" * (cells > 1)))
print("You have arrived at your destination.")
