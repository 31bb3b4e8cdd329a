"""What a check has found so far, and which part of it is on show."""

from spamdesk.check.result import Result, Verdict
from spamdesk.check.run.checks import Checked
from spamdesk.check.run.submissions import Target
from spamdesk.check.tracing import Story
from spamdesk.controllers.tab import Tone

TONES = {
    Verdict.PASSED: Tone.GOOD,
    Verdict.FAILED: Tone.BAD,
    Verdict.NOT_UNDERSTOOD: Tone.PLAIN,
}


class CheckResults:
    """The verdicts so far. `target` is None while a folder is listed."""

    def __init__(self, path: str, targets: list[Target]) -> None:
        self.path, self.targets = path, targets
        self.is_folder = [it.path for it in targets] not in ([], [path])
        self.target = None if self.is_folder else next(iter(targets), None)
        self.name = ""
        self.checked: dict[Target, Checked] = {}
        self.done = 0

    @property
    def on_show(self) -> Checked | None:
        return self.checked.get(self.target) if self.target else None

    @property
    def results(self) -> list[Result]:
        return self.on_show.results if self.on_show else []

    @property
    def all_results(self) -> list[Result]:
        return [
            result for each in self.checked.values() for result in each.results
        ]

    @property
    def result(self) -> Result | None:
        return next(
            (each for each in self.results if each.name == self.name), None
        )

    @property
    def story(self) -> Story | None:
        return self.on_show.stories.get(self.name) if self.on_show else None

    def add(self, checked: Checked) -> None:
        self.checked[checked.target] = checked
        self.done += 1
        if self.result is None:
            self.choose_file(self.target)

    def choose_file(self, target: Target | None) -> None:
        """Show a file, beginning with its worst result."""
        self.target = target
        self.name = worst_of(self.results).name if self.results else ""

    def keep_story(self, story: Story) -> None:
        if self.on_show:
            self.on_show.stories[self.name] = story


def worst_of(results: list[Result]) -> Result:
    return max(results, key=lambda each: list(Verdict).index(each.verdict))
