"""Five ways to join all rooms with no loop, so that one route remains.

Each yields at every step: what it did, to which two rooms, and its container.
"""

from array import array
from functools import lru_cache
from random import Random

from spamdesk.models.generators.lattice import JOIN, PASS, Carving, Lattice
from spamdesk.models.grid.cells import OPEN

REMEMBERED_ROOMS = 2**16


def backtracker(lattice: Lattice, random: Random) -> Carving:
    """Tunnel on at random, and back up when stuck. Long, winding passages."""
    trail = [lattice.random_room(random)]
    while trail:
        here = trail[-1]
        if fresh := lattice.uncarved_neighbours(here):
            room = random.choice(fresh)
            lattice.join(here, room)
            trail.append(room)
            yield JOIN, here, room, trail
        else:
            trail.pop()
            yield PASS, here, here, trail


def kruskal(lattice: Lattice, random: Random) -> Carving:
    """Open doors in random order, unless their rooms are already linked."""
    leader = array("i", range(len(lattice.cells)))

    def group_of(room: int) -> int:
        while (above := leader[room]) != room:
            leader[room] = room = leader[above]  # Shorten the next look-up.
        return room

    doors = array("i", lattice.doors())
    random.shuffle(doors)
    doors.reverse()
    while doors:
        room, other = lattice.rooms_beside(doors.pop())
        group, other_group = group_of(room), group_of(other)
        if group != other_group:
            leader[group] = other_group
            lattice.join(room, other)
            yield JOIN, room, other, doors
        else:
            yield PASS, room, other, doors


def prim(lattice: Lattice, random: Random) -> Carving:
    """Grow outwards by a random door at a time. Many short dead ends."""
    first = lattice.random_room(random)
    doors = [(first, other) for other in lattice.uncarved_neighbours(first)]
    while doors:
        chosen = random.randrange(len(doors))
        doors[chosen], doors[-1] = doors[-1], doors[chosen]
        inside, room = doors.pop()
        if lattice.cells[room] == OPEN:
            yield PASS, inside, room, doors
            continue
        lattice.join(inside, room)
        for other in lattice.uncarved_neighbours(room):
            doors.append((room, other))
        yield JOIN, inside, room, doors


def wilson(lattice: Lattice, random: Random) -> Carving:
    """Add random walks with their loops erased. Every maze is as likely."""
    cells = lattice.cells
    cells[lattice.random_room(random)] = OPEN
    left_for = array("i", [0]) * len(cells)
    # A walk in a long, narrow maze passes the same rooms again and again.
    neighbours = lru_cache(REMEMBERED_ROOMS)(lattice.neighbours)
    for first in lattice.rooms():
        room = first
        while cells[room] != OPEN:
            # Only the last exit from a room is kept, which erases loops.
            left_for[room] = room = random.choice(neighbours(room))
        walk = [first]
        while walk[-1] != room:
            walk.append(left_for[walk[-1]])
        while len(walk) > 1:
            inside = walk.pop()
            lattice.join(inside, walk[-1])
            yield JOIN, inside, walk[-1], walk


def division(lattice: Lattice, random: Random) -> Carving:
    """Split the area by a wall with one door, then split both halves."""
    areas = [(range(lattice.room_rows), range(lattice.room_cols))]
    while areas:
        rows, cols = areas.pop()
        if len(rows) == len(cols) == 1:
            continue
        if len(rows) + random.random() > len(cols) + 0.5:
            cut, col = random.randrange(1, len(rows)), random.choice(cols)
            room = lattice.room_at(rows[cut - 1], col)
            other = lattice.room_at(rows[cut], col)
            areas += [(rows[:cut], cols), (rows[cut:], cols)]
        else:
            cut, row = random.randrange(1, len(cols)), random.choice(rows)
            room = lattice.room_at(row, cols[cut - 1])
            other = lattice.room_at(row, cols[cut])
            areas += [(rows, cols[:cut]), (rows, cols[cut:])]
        lattice.join(room, other)
        yield JOIN, room, other, areas
