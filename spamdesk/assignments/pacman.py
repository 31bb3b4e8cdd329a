"""Pacman: Berkeley CS 188's four searches"""

from typing import Any

from spamdesk import parts
from spamdesk.parts import HandedMaze

WAYS = {"North": (-1, 0), "South": (1, 0), "East": (0, 1), "West": (0, -1)}
TASK: Any = {"assume": ["solvable"]}

parts.supply(
    "game.py",
    """
class Directions:
    NORTH, SOUTH, EAST, WEST, STOP = "North", "South", "East", "West", "Stop"
""",
)
parts.supply(
    "util.py",
    """
import heapq
from collections import Counter

class Stack:
    def __init__(self): self.list = []
    def push(self, item): self.list.append(item)
    def pop(self): return self.list.pop()
    def isEmpty(self): return not self.list

class Queue(Stack):
    def push(self, item): self.list.insert(0, item)

class PriorityQueue:
    def __init__(self): self.heap, self.count = [], 0
    def pop(self): return heapq.heappop(self.heap)[2]
    def isEmpty(self): return not self.heap
    def push(self, item, priority):
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1
    def update(self, item, priority):
        places = [n for n, each in enumerate(self.heap) if each[2] == item]
        if not places:
            PriorityQueue.push(self, item, priority)
        elif priority < (old := self.heap[places[0]])[0]:
            self.heap[places[0]] = priority, old[1], item
            heapq.heapify(self.heap)

class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction):
        super().__init__()
        self.priorityFunction = priorityFunction
    def push(self, item): super().push(item, self.priorityFunction(item))

def manhattanDistance(a, b): return abs(a[0] - b[0]) + abs(a[1] - b[1])
def raiseNotDefined(): raise NotImplementedError("it is not written yet")
""",
)


class PacmanProblem:
    """A move costs what the cell that it leaves does.

    The cheapest route is the same as if it cost the cell that it enters, but
    a search that stops on first sight of the goal now goes wrong.
    """

    def __init__(self, maze: HandedMaze) -> None:
        self.maze, self.goal = maze, maze.goal

    def getStartState(self) -> Any:
        return self.maze.start

    def isGoalState(self, state: Any) -> bool:
        return bool(state == self.goal)

    def getSuccessors(self, state: Any) -> list[Any]:
        near, cost = self.maze.neighbours(state), self.maze.cost(state)
        return [
            (cell, way, cost)
            for way, (down, right) in WAYS.items()
            if (cell := (state[0] + down, state[1] + right)) in near
        ]

    def getCostOfActions(self, actions: Any) -> int:
        return sum(map(self.maze.cost, (self.maze.walk(actions) or [])[:-1]))


def estimate(state: Any, problem: Any) -> Any:
    return abs(state[0] - problem.goal[0]) + abs(state[1] - problem.goal[1])


@parts.maze("search.py", knows=["depthFirstSearch", "isGoalState"], **TASK)
def depth_first(student: Any, maze: HandedMaze) -> Any:
    return maze.walk(student.depthFirstSearch(PacmanProblem(maze)))


@parts.maze(
    "search.py",
    promise="shortest",
    terrain=True,
    knows=["breadthFirstSearch", "isGoalState"],
    **TASK,
)
def breadth_first(student: Any, maze: HandedMaze) -> Any:
    return maze.walk(student.breadthFirstSearch(PacmanProblem(maze)))


@parts.maze(
    "search.py",
    promise="cheapest",
    knows=["uniformCostSearch", "isGoalState"],
    **TASK,
)
def uniform_cost(student: Any, maze: HandedMaze) -> Any:
    return maze.walk(student.uniformCostSearch(PacmanProblem(maze)))


@parts.maze(
    "search.py",
    promise="cheapest",
    knows=["aStarSearch", "isGoalState"],
    **TASK,
)
def a_star(student: Any, maze: HandedMaze) -> Any:
    return maze.walk(student.aStarSearch(PacmanProblem(maze), estimate))
