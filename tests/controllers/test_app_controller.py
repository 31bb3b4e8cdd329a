from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import pytest

from spamdesk.controllers.actions import Action
from spamdesk.controllers.routing import tab_for
from spamdesk.models.grid.headings import STRAIGHT
from spamdesk.models.play.daily import daily_board, daily_name
from spamdesk.models.play.game import Game
from spamdesk.tabs import TABS
from tests.controllers.rig import Dialogs, Rig
from tests.controllers.test_coach import MONDAY


@pytest.mark.parametrize("tab", TABS)
def test_no_name_or_shortcut_hides_another(start, tab):
    app = start(tab).application
    menus = [*app.own_menus(tab).values(), *app.common.values()]
    pairs = [pair for menu in menus for it in menu for pair in it.items()]
    keys = [key for _, it in pairs for key in getattr(it, "keys", "").split()]
    assert max(Counter([*keys, *(name for name, _ in pairs)]).values()) == 1


def test_a_bare_key_means_one_thing_on_every_tab(start):
    app, meanings = start(), defaultdict(set)
    for tab in TABS:
        app.application.select_tab(tab)
        for name, action in app.application.actions.items():
            for key in getattr(action, "keys", "").split():
                meanings[key].add("play" if name == "pause" else name)
    assert {k: it for k, it in meanings.items() if len(k) == 1 < len(it)} == {}


FILES = {
    "maze.txt": ("#####\n#S D#\n#####", "Maze"),
    "stars.txt": ("*****\n*S D*\n*****", "Maze"),
    "digits.csv": ("1,2,1\n1,0,1\n1,3,1", "Maze"),
    "board.txt": ("*...\n....\n..*.", "Sweeper"),
    "position.txt": ("1 ? ?\n1 2 ?\n0 1 ?", "Sweeper"),
    "mine.py": ("def solve(maze):\n    pass\n", "Check"),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("front", TABS)
def test_one_open_sends_a_file_to_its_tab(write, front, name):
    text, tab = FILES[name]
    assert tab_for(write(text, name), front) == tab


@pytest.mark.parametrize("front", TABS)
def test_a_folder_goes_to_check(tmp_path, front):
    assert tab_for(str(tmp_path), front) == "Check"


@pytest.mark.usefixtures("brief_benchmark")
def test_the_timings_of_another_maze_are_not_shown(start):
    app = start("Benchmark")
    app.do("workload", "maze")
    app.keys("F5")
    app.finish_work()
    assert app.screen.report.points
    app.keys("Ctrl+2", "Ctrl+I", "Ctrl+3")
    assert not app.screen.report.points


class Whims(Dialogs):
    def __init__(self, random):
        super().__init__()
        self._random = random

    def ask(self, _title, _text, answers):
        return self._random.choice(answers)

    def ask_form(self, *_):
        return None

    ask_to_open = ask_to_save = ask_for_folder = ask_form
    show_page = show_code = ask_form

    def ask_legend(self, form):
        """As in the window, answers that give no maze cannot be taken."""
        choose = self._random.choice
        answers = {row.symbol: choose(row.options) for row in form.rows}
        return (
            (answers, choose([False, True]))
            if form.preview(answers).scene
            else None
        )


def poke(app, random):
    """Use the pointer, as a view would report it."""
    if app.application.tab == "Sweeper":
        move = random.choice(
            ["clear"] * 5 + ["mark", "defuse", "clear_around"]
        )
        getattr(app.tab, move)(random.randrange(app.screen.size.cell_count))
    elif app.application.tab == "Maze":
        maze, editor = app.tab.maze, app.tab.editor
        for stage in (app.tab.press, editor.drag):
            stage((random.randrange(maze.rows), random.randrange(maze.cols)))
        if random.random() < 0.9:
            editor.release()


def at_stake(app):
    """A game, its review, the streak, a walk and an edit."""
    sweeper, maze = map(app.application.controller, ("Sweeper", "Maze"))
    game, history = sweeper.session.game, maze.editor.history
    has_a_game = game and sweeper.session.has_begun
    walks = [each.positions for each in maze._walks.values()]
    return {
        "game": has_a_game and not sweeper.session.puzzle and [*game.moves],
        "streak": sweeper.session.is_first_daily_try,
        "daily": [app.application.context.preferences.now.last_daily],
        "walk": [*walks[0]] if walks else [],
        "edit": history.is_edited and [repr(maze.maze)],
    }


class Refusals(Whims):
    def ask(self, _title, _text, answers):
        return answers[-1]

    def ask_legend(self, _form):
        return None


def test_no_single_key_or_click_loses_anything_for_good(home):
    """With every question refused, one undo at most brings it all back."""
    random = Random(4)
    app = Rig(home, Refusals(random))
    sweeper, maze = map(app.application.controller, ("Sweeper", "Maze"))
    kinds = set()
    for _ in range(250):
        app.application.select_tab(random.choice(["Sweeper", "Maze"]))
        if sweeper.session.is_in_review and random.random() < 0.3:
            board = daily_board(MONDAY)
            sweeper.begin(Game(board, is_unaided=True), daily_name(MONDAY))
        poke(app, random)
        maze.editor.release()
        maze.take_step(random.choice(STRAIGHT))
        app.finish_work()
        for name, action in random.sample(
            list(app.application.actions.items()), 6
        ):
            options = [""] if isinstance(action, Action) else action.options()
            tab, before = app.application.tab, at_stake(app)
            kinds |= {kind for kind in before if before[kind]}
            if options and name not in app.application.tabs:
                app.application.perform(name, random.choice(list(options)))
                app.finish_work()
            if lost(before, at_stake(app)):
                app.application.select_tab(tab)
                app.keys("Ctrl+Y" if name == "undo" else "Ctrl+Z")
            assert lost(before, at_stake(app)) == [], name
            app.application.select_tab(tab)
    assert kinds == set(before)
    app.application.close()


def lost(before, after):
    return [kind for kind, it in before.items() if it and it != after[kind]]


def test_random_use_raises_nothing(home):
    random = Random(9)
    app = Rig(home, Whims(random))
    for _ in range(2500):
        name, action = random.choice(list(app.application.actions.items()))
        options = [""] if isinstance(action, Action) else action.options()
        with suppress(IndexError):  # There may be no recent mazes.
            option = random.choice(list(options))
        if name not in ("run", "race"):
            app.application.perform(name, option)
        poke(app, random)
        app.event_loop.advance(0.05)
        assert app.screen.status.text
    app.application.close()
    assert (app.dialogs.warnings, app.event_loop.due) == ([], {})
