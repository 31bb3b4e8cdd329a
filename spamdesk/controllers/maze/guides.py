"""The question that each sample asks, and the view that answers it."""

from typing import NamedTuple

from spamdesk.controllers.maze.solving import Mode
from spamdesk.models.maze.search.solvers import (
    A_STAR,
    ALL,
    BFS,
    DIJKSTRA,
    GREEDY,
    PLAIN_ALL,
    STACK,
    TURNS,
    WALL_FOLLOWER,
)


class Guide(NamedTuple):
    question: str
    solvers: tuple[str, ...]
    diagonal: bool = False
    is_a_quiz: bool = False

    @property
    def mode(self) -> Mode:
        if len(self.solvers) > 1:
            return Mode.COMPARE
        return Mode.PREDICT if self.is_a_quiz else Mode.WATCH


GUIDES = {
    "First steps": Guide(
        "Why is the first route that a queue finds a shortest one?", (BFS,)
    ),
    "Queue against stack": Guide(
        "Why is the stack's route so long?", (BFS, STACK)
    ),
    "Fewest turns": Guide(
        "Both routes are shortest. Why is one straighter?", (BFS, TURNS)
    ),
    "Twelve routes": Guide(
        "How does recursion get from one route to the next?", (PLAIN_ALL,)
    ),
    "Out by any edge": Guide(
        "Which way out does a queue find? Predict each step.",
        (BFS,),
        is_a_quiz=True,
    ),
    "No way through": Guide(
        "How does a search know that there is no route?", (BFS,)
    ),
    "Diagonal shortcut": Guide(
        "How few cells need be looked at on open ground?",
        (A_STAR, "jps"),
        diagonal=True,
    ),
    "A trap for the greedy": Guide(
        "Why does heading straight for D take longer?", (GREEDY, A_STAR)
    ),
    "Billions of routes": Guide(
        "How many routes cross one small room?", (ALL,)
    ),
    "The nearest of three": Guide(
        "How does one search find the nearest of three?", (BFS,)
    ),
    "Large labyrinth": Guide(
        "What is saved by searching from both ends?", (BFS, "bidirectional")
    ),
    "Round the swamp": Guide(
        "Why is the shortest route not the cheapest?", (BFS, DIJKSTRA)
    ),
    "An estimate helps": Guide(
        "Why can A* leave so much unexplored?", (A_STAR,)
    ),
    "An island": Guide(
        "Why does the right-hand rule never get there?", (WALL_FOLLOWER,)
    ),
}
