"""Puts into words what one maze shows about several solvers."""

from collections.abc import Mapping

from spamdesk.models.basics.wording import amount, listing, plural
from spamdesk.models.grid.route import Route
from spamdesk.models.lessons.replay import Replay


def difference(replays: Mapping[str, Replay], has_terrain: bool) -> str:
    """Say how the routes and the work of some named solvers differ."""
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
    """Name the best and the worst, by the first measure that differs."""
    measures = ["moves", "cost", "turns"]
    for measure in ["cost", "turns", "moves"] if has_terrain else measures:
        values = {title: getattr(routes[title], measure) for title in routes}
        first, *_, last = sorted(values, key=lambda x: round(values[x], 6))
        best, worst = (_words(measure, values[each]) for each in (first, last))
        if best != worst:
            return f"{first} {best}, but {last} {worst}."
    return "Their routes are equally good."


def _words(measure: str, value: int) -> str:
    if measure == "cost":
        return f"pays {amount(value)}"
    verb = "takes" if measure == "moves" else "makes"
    return f"{verb} {plural(value, measure.removesuffix('s'))}"


def _work_words(replays: Mapping[str, Replay]) -> str:
    ranked = sorted(replays, key=lambda title: replays[title].explored)
    least, most = (replays[ranked[end]].explored for end in (0, -1))
    if least == most:
        return f"Each explores {plural(least, 'cell')}."
    explores = f"{ranked[0]} explores {plural(least, 'cell')}"
    return f"{explores}, and {ranked[-1]} {most:,}."
