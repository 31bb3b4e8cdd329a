"""What is said about each generator. A door lies between two rooms."""

from spamdesk.models.solvers.lesson import Lesson

LOOPS = "open some more doors, for loops     # loop"

BACKTRACKER = Lesson(
    f"""
push a random room                  # begin
while the stack is not empty:
  if the top has new neighbours:
    dig to one, and push it         # join
  else: pop it                      # pass
{LOOPS}
""",
    why="Each room is dug into only once, so there is no loop. It is "
    "depth-first search, which makes the passages long and winding.",
    containers=("Stack",),
    ends=("top", "bottom"),
    entering="Dug from {room} to {other}, which is pushed.",
    leaving="{room} has no new neighbour, so it is popped.",
)
KRUSKAL = Lesson(
    f"""
shuffle all the doors               # begin
for each door:
  if its rooms are not yet linked:  # pass
    open it                         # join
{LOOPS}
""",
    why="A door between linked rooms would close a loop. Every other door "
    "merges two parts, until one is left.",
    containers=("Doors",),
    ends=("next", "last"),
    entering="{room} and {other} are not linked, so their door is opened.",
    leaving="{room} and {other} are linked already, so their door stays shut.",
)
PRIM = Lesson(
    f"""
list the doors of a random room     # begin
while any door is listed:
  take one at random
  if it leads to a new room:        # pass
    open it, list that room's doors # join
{LOOPS}
""",
    why="Each room is entered only once, so there is no loop. It grows all "
    "round its edge at once, which leaves many short dead ends.",
    containers=("Doors",),
    entering="Opened the door from {room} to {other}, whose doors are listed.",
    leaving="The door from {room} stays shut, since {other} is in the maze.",
)
WILSON = Lesson(
    f"""
put one random room in the maze     # begin
for each room outside it:
  wander until you meet the maze
  erase the loops from that walk
  dig back along what is left       # join
{LOOPS}
""",
    why="A walk with its loops erased adds one branch and no loop. Every "
    "possible maze comes out equally often.",
    containers=("Walk",),
    ends=("end", "start"),
    entering="Dug from {room} to {other}, back along a random walk.",
)
DIVISION = Lesson(
    f"""
push the whole area                 # begin
while the stack is not empty:
  pop an area; skip a single room
  wall it in two, but for one door  # join
  push both halves
{LOOPS}
""",
    why="The two halves of an area meet at exactly one door, so there is "
    "one way between any two rooms.",
    containers=("Areas",),
    ends=("top", "bottom"),
    entering="Walled an area in two, with a door between {room} and {other}.",
)
SCATTER = Lesson(
    """
for each row:                       # begin
  make each cell a wall, by chance  # pass
shuffle moves down and right
for each of those moves:
  clear the cell that it reaches    # join
""",
    why="The walls might cut the corners off from each other. A staircase "
    "between them makes sure of a route.",
    containers=("Staircase",),
    ends=("next", "last"),
    entering="Cleared {room}, on the staircase.",
    leaving="Scattered walls along row {row}.",
)
