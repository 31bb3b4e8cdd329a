"""Five ways to join all rooms with no loop, so that one route remains."""

from array import array
from functools import lru_cache
from random import Random

from spamdesk.models.maze.generators.lattice import Lattice
from spamdesk.models.maze.grid import OPEN

REMEMBERED_ROOMS = 2**16


def backtracker(lattice: Lattice, random: Random) -> None:
    """Tunnel on at random, and back up when stuck. Long, winding passages."""
    trail = [lattice.random_room(random)]
    while trail:
        fresh = [
            room
            for room in lattice.neighbours(trail[-1])
            if not lattice.is_carved(room)
        ]
        if fresh:
            room = random.choice(fresh)
            lattice.join(trail[-1], room)
            trail.append(room)
        else:
            trail.pop()


def kruskal(lattice: Lattice, random: Random) -> None:
    """Open doors in random order, unless their rooms are already linked."""
    leader = array("i", range(len(lattice.cells)))

    def group_of(room: int) -> int:
        while leader[room] != room:
            leader[room] = leader[leader[room]]  # Shorten the next look-up.
            room = leader[room]
        return room

    doors = array("i", lattice.doors())
    random.shuffle(doors)
    for door in doors:
        room, other = lattice.rooms_beside(door)
        group, other_group = group_of(room), group_of(other)
        if group != other_group:
            leader[group] = other_group
            lattice.join(room, other)


def prim(lattice: Lattice, random: Random) -> None:
    """Grow outwards by a random door at a time. Many short dead ends."""
    first = lattice.random_room(random)
    doors = [(first, other) for other in lattice.neighbours(first)]
    while doors:
        chosen = random.randrange(len(doors))
        doors[chosen], doors[-1] = doors[-1], doors[chosen]
        inside, room = doors.pop()
        if not lattice.is_carved(room):
            lattice.join(inside, room)
            doors += [
                (room, other)
                for other in lattice.neighbours(room)
                if not lattice.is_carved(other)
            ]


def wilson(lattice: Lattice, random: Random) -> None:
    """Add random walks with their loops erased. Every maze is as likely."""
    lattice.cells[lattice.random_room(random)] = OPEN
    left_for = array("i", [0]) * len(lattice.cells)
    # A walk in a long, narrow maze passes the same rooms again and again.
    neighbours = lru_cache(REMEMBERED_ROOMS)(lattice.neighbours)
    for first in lattice.rooms():
        room = first
        while lattice.cells[room] != OPEN:
            # Only the last exit from a room is kept, which erases loops.
            left_for[room] = random.choice(neighbours(room))
            room = left_for[room]
        end, room = room, first
        while room != end:
            lattice.join(room, left_for[room])
            room = left_for[room]


def division(lattice: Lattice, random: Random) -> None:
    """Split the area by a wall with one door, then split both halves."""
    areas = [(range(lattice.room_rows), range(lattice.room_cols))]
    while areas:
        rows, cols = areas.pop()
        if len(rows) == len(cols) == 1:
            continue
        if len(rows) + random.random() > len(cols) + 0.5:
            cut, col = random.randrange(1, len(rows)), random.choice(cols)
            door = (rows[cut - 1], col), (rows[cut], col)
            areas += [(rows[:cut], cols), (rows[cut:], cols)]
        else:
            cut, row = random.randrange(1, len(cols)), random.choice(rows)
            door = (row, cols[cut - 1]), (row, cols[cut])
            areas += [(rows, cols[:cut]), (rows, cols[cut:])]
        lattice.join(*(lattice.room_at(*room) for room in door))
