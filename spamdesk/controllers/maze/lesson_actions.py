"""The Maze menu: solvers, modes, the timeline, and what is shown."""

from functools import partial
from itertools import permutations
from typing import Any, cast

from spamdesk.controllers.actions import Action, Actions, Choice
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.solving import Mode
from spamdesk.models.grid.headings import USUAL_ORDER, order_words
from spamdesk.models.solvers.lesson import Number
from spamdesk.models.solvers.table import WATCHABLE

NUMBERS: dict[str, Number | bool] = {
    "The solver's own": True,
    "None": False,
    **{number.value: number for number in Number},
}


def lesson_groups(tab: MazeController) -> list[Actions]:
    return [_solving(tab), _showing(tab)]


def lesson_buttons(tab: MazeController) -> list[Actions]:
    source = Action("Show the Python source", tab.show_source, "Y")
    return [_modes(tab), _routes(tab), _timeline(tab), {"source": source}]


def _solving(tab: MazeController) -> Actions:
    solving = tab.solving
    orders = map("".join, permutations(USUAL_ORDER))
    order_names = {order: order_words(order).capitalize() for order in orders}
    return {
        "solve": Action("Solve", tab.solve, "F5", "Jump to the answer"),
        "solver": Choice(
            "Solver",
            lambda: {name: solver.title for name, solver in WATCHABLE.items()},
            tab.choose_solver,
            lambda: solving.solver,
            "Choose how to search",
            ticked=lambda: (
                solving.compared if solving.mode is Mode.COMPARE else ()
            ),
        ),
        "order": Choice(
            "Order of neighbours",
            lambda: order_names,
            lambda order: tab.change(order=order),
            lambda: solving.order,
        ),
        "diagonal": Action(
            "Diagonal moves",
            lambda: tab.change(diagonal=not solving.diagonal),
            "Ctrl+G",
            checked=lambda: solving.diagonal,
        ),
    }


def _modes(tab: MazeController) -> Actions:
    def switch(mode: Mode, keys: str, tip: str = "") -> Action:
        def is_on() -> bool:
            return tab.solving.mode is mode

        toggle = partial(tab.toggle, mode)
        return Action(mode.value, toggle, keys, tip, checked=is_on)

    return {
        "watch": switch(Mode.WATCH, "", "Follow one solver, step by step"),
        "predict": switch(Mode.PREDICT, "F6", "Say which cell is taken next"),
        "compare": switch(
            Mode.COMPARE, "F7", "Show two to six solvers side by side"
        ),
        "walk": switch(
            Mode.WALK, "F8", "Try the maze yourself, with the arrow keys"
        ),
        "restart": Action(
            "Start the walk again",
            tab.walk_again,
            enabled=lambda: tab.walk and tab.walk.positions[1:],
        ),
        "build": switch(Mode.BUILD, "")._replace(
            enabled=lambda: tab.sources.recipe_of(tab.maze)
        ),
    }


def _routes(tab: MazeController) -> Actions:
    solving = tab.solving

    def has_next() -> object:
        chosen = solving.chosen
        return solving.mode is Mode.WATCH and chosen and chosen.has_next

    return {
        "previous": Action(
            "Previous route",
            partial(solving.step_route, -1),
            "B",
            enabled=lambda: solving.route_index > 0,
        ),
        "next": Action(
            "Next route", partial(solving.step_route, 1), "N", enabled=has_next
        ),
    }


def _timeline(tab: MazeController) -> Actions:
    """Give the timeline's actions. Going forwards can begin a search."""
    solving = tab.solving

    def is_unbegun() -> bool:
        return solving.maze is None and solving.is_watching

    def beginning(action: Action) -> Action:
        def go_on() -> None:
            if action.enabled():
                action.run()

        return action._replace(
            run=lambda: tab.solve(0, go_on) if is_unbegun() else go_on(),
            enabled=lambda: is_unbegun() or action.enabled(),
        )

    actions = solving.timeline.playing()
    for name in ("play", "forward", "last"):
        actions[name] = beginning(cast("Action", actions[name]))
    return actions


def _showing(tab: MazeController) -> Actions:
    def show(**changes: Any) -> None:
        tab.overlay = tab.overlay._replace(**changes)

    def switch(label: str, name: str) -> Action:
        def is_on() -> object:
            return getattr(tab.overlay, name)

        return Action(
            label, lambda: show(**{name: not is_on()}), checked=is_on
        )

    return {
        "rulers": switch("Rulers", "rulers"),
        "arrows": switch(
            "Arrows to where each cell was reached from", "arrows"
        ),
        "numbers": Choice(
            "Numbers in the cells",
            lambda: {label: label for label in NUMBERS},
            lambda label: show(number=NUMBERS[label]),
            lambda: next(
                each for each in NUMBERS if NUMBERS[each] is tab.overlay.number
            ),
        ),
        "speed": tab.solving.timeline.speeds(),
    }
