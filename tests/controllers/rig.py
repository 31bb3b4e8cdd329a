"""The application with no Tk: scripted answers, and a clock set by hand."""

from collections import deque
from itertools import count

from spamdesk.controllers.app_controller import AppController
from spamdesk.controllers.context import Context
from spamdesk.files.storage.settings import Preferences
from spamdesk.tabs import TABS
from tests.support import wait_for


class Timers:
    def __init__(self):
        self.now, self.due, self._names = 0.0, {}, count()

    def after(self, ms, func):
        name = str(next(self._names))
        self.due[name] = self.now + ms / 1000, func
        return name

    def after_idle(self, func):
        return self.after(0, func)

    def after_cancel(self, name):
        del self.due[name]

    def advance(self, seconds):
        until = self.now + seconds
        while ripe := [
            name for name in self.due if self.due[name][0] <= until
        ]:
            self.now, func = self.due.pop(
                min(ripe, key=lambda name: self.due[name][0])
            )
            func()
        self.now = until


class Dialogs:
    """Any question that has no answer waiting fails the test."""

    def __init__(self):
        self.answers, self.seen, self.warnings = deque(), [], []
        self.clipboard = ""
        self.warn = self.warnings.append

    def next_answer(self, *words):
        self.seen.append(" ".join(map(str, words)))
        assert self.answers, f"nobody expected: {self.seen[-1]}"
        self.on_change(True)
        answer = self.answers.popleft()
        answer = answer() if callable(answer) else answer
        self.on_change(False)
        return answer

    def ask(self, title, text, answers):
        answer = self.next_answer(title, text)
        assert answer in answers
        return answer

    def ask_form(self, title, fields, read):
        values = map(str, self.next_answer(title))
        return read(
            {field.label: next(values, str(field.value)) for field in fields}
        )

    def ask_legend(self, form):
        """The answer changes some meanings, and may hold "remember"."""
        self.form, changes = form, self.next_answer(form.title, form.advice)
        if changes is None:
            return None
        answers = {
            row.symbol: changes.get(row.label, row.chosen) for row in form.rows
        }
        return answers, "remember" in changes

    def ask_to_open(self, title, _types=None, *name):
        return str(self.next_answer(title, *name) or "")

    ask_to_save = ask_for_folder = ask_to_open

    def show_page(self, title, tables):
        self.next_answer(title, tables)

    def show_code(self, title, lines, top):
        self.next_answer(title, lines[top - 1])

    def copy(self, text):
        self.clipboard = text

    def paste(self):
        return self.clipboard


class Rig:
    def __init__(self, folder, dialogs=None):
        self.event_loop, self.dialogs = Timers(), dialogs or Dialogs()
        preferences = Preferences(folder, self.dialogs.warn)
        context = Context(
            self.dialogs,
            self.event_loop,
            lambda: self.event_loop.now,
            folder,
            preferences,
        )
        self.application = AppController(context, TABS)

    @property
    def tab(self):
        return self.application.front

    @property
    def screen(self):
        return self.tab.screen()

    @property
    def words(self):
        """Every notice, and the status line."""
        parts = [each for each in self.screen if hasattr(each, "text")]
        return " ".join(str(word) for part in parts for word in part)

    def answering(self, *answers):
        self.dialogs.answers.extend(answers)
        return self

    def keys(self, *keys):
        for key in keys:
            self.application.press(key)
        assert not self.dialogs.answers, "a question was not asked"

    def do(self, name, option=""):
        assert self.application.actions[name].enabled()
        self.application.perform(name, option)
        assert not self.dialogs.answers, "a question was not asked"

    def export(self, kind, *answers):
        """Choose a kind in the Maze tab's Export, and wait for the file."""
        self.answering([kind], *answers).do("export")
        self.finish_work()

    def paste(self, text):
        self.dialogs.clipboard = str(text)
        self.keys("Ctrl+V")

    def wait(self, condition):
        return wait_for(condition, lambda: self.event_loop.advance(0.015))

    def finish_work(self):
        self.wait(lambda: not self.tab.busy)

    def quit(self):
        """Say whether it did quit."""
        quits = []
        self.application.quit(lambda: quits.append(self.application.close()))
        return bool(quits)
