"""Puts into words what one maze shows about several solvers."""

from collections.abc import Callable, Mapping

from spamdesk.models.basics.wording import amount, listing, plural
from spamdesk.models.grid.route import Route
from spamdesk.models.lessons.replay import Replay

# The first of these in which the routes differ is the one that is told.
MEASURES: list[tuple[Callable[[Route], float], Callable[[Route], str]]] = [
    (
        lambda route: route.moves,
        lambda route: f"takes {plural(route.moves, 'move')}",
    ),
    (lambda route: route.cost, lambda route: f"pays {amount(route.cost)}"),
    (
        lambda route: route.turns,
        lambda route: f"makes {plural(route.turns, 'turn')}",
    ),
]


def difference(replays: Mapping[str, Replay], has_terrain: bool) -> str:
    """The replays are by their solvers' titles."""
    routes = {
        title: each.route for title, each in replays.items() if each.route
    }
    lost = [title for title in replays if title not in routes]
    if not routes:
        outcome = "None of them finds a route."
    elif lost:
        outcome = f"There is a route, but {listing(lost)} did not find it."
    else:
        outcome = _routes_words(routes, has_terrain)
    return f"{outcome} {_work_words(replays)}"


def _routes_words(routes: Mapping[str, Route], has_terrain: bool) -> str:
    for measure, words in (
        MEASURES[1:] + MEASURES[:1] if has_terrain else MEASURES
    ):
        ranked = sorted(
            routes, key=lambda title: round(measure(routes[title]), 6)
        )
        best, worst = (words(routes[ranked[end]]) for end in (0, -1))
        if best != worst:
            return f"{ranked[0]} {best}, but {ranked[-1]} {worst}."
    return "Their routes are equally good."


def _work_words(replays: Mapping[str, Replay]) -> str:
    ranked = sorted(replays, key=lambda title: replays[title].explored)
    least, most = (replays[ranked[end]].explored for end in (0, -1))
    if least == most:
        return f"Each explores {plural(least, 'cell')}."
    return (
        f"{ranked[0]} explores {plural(least, 'cell')}, and {ranked[-1]} "
        f"{most:,}."
    )
