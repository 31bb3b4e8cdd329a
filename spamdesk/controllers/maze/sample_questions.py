"""The question that each sample asks, and the view that answers it."""

from typing import NamedTuple

from spamdesk.controllers.maze.solving import Mode


class Question(NamedTuple):
    question: str
    solvers: tuple[str, ...]
    diagonal: bool = False
    is_a_quiz: bool = False

    @property
    def mode(self) -> Mode:
        if len(self.solvers) > 1:
            return Mode.COMPARE
        return Mode.PREDICT if self.is_a_quiz else Mode.WATCH


QUESTIONS = {
    "First steps": Question(
        "Why is the first route that a queue finds a shortest one?", ("bfs",)
    ),
    "Queue against stack": Question(
        "Why is the stack's route so long?", ("bfs", "stack")
    ),
    "Fewest turns": Question(
        "Both routes are shortest. Why is one straighter?", ("bfs", "turns")
    ),
    "Twelve routes": Question(
        "How does recursion get from one route to the next?", ("plain",)
    ),
    "Out by any edge": Question(
        "Which way out does a queue find? Predict each step.",
        ("bfs",),
        is_a_quiz=True,
    ),
    "No way through": Question(
        "How does a search know that there is no route?", ("bfs",)
    ),
    "Diagonal shortcut": Question(
        "How few cells need be looked at on open ground?",
        ("astar", "jps"),
        diagonal=True,
    ),
    "A trap for the greedy": Question(
        "Why does heading straight for D take longer?", ("greedy", "astar")
    ),
    "Billions of routes": Question(
        "How many routes cross one small room?", ("all",)
    ),
    "The nearest of three": Question(
        "How does one search find the nearest of three?", ("bfs",)
    ),
    "Large labyrinth": Question(
        "What is saved by searching from both ends?", ("bfs", "bidirectional")
    ),
    "Round the swamp": Question(
        "Why is the shortest route not the cheapest?", ("bfs", "dijkstra")
    ),
    "An estimate helps": Question(
        "Why can A* leave so much unexplored?", ("astar",)
    ),
    "An island": Question(
        "Why does the right-hand rule never get there?", ("wall",)
    ),
}
