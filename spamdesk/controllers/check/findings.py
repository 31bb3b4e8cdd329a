"""What a check has found, and which result is on show."""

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
    """The verdicts on one file or folder, which may be a `student`'s."""

    def __init__(
        self, target: Target | None = None, name: str = "", student: str = ""
    ) -> None:
        self.target, self.name, self.student = target, name, student
        self.checked: Checked | None = None

    @property
    def path(self) -> str:
        return self.target.path if self.target else ""

    @property
    def results(self) -> list[Result]:
        return self.checked.results if self.checked else []

    @property
    def result(self) -> Result | None:
        return next((it for it in self.results if it.name == self.name), None)

    @property
    def story(self) -> Story | None:
        return self.checked.stories.get(self.name) if self.checked else None

    def add(self, checked: Checked) -> None:
        """Keep to the same result if it is there, or else take the worst."""
        self.checked = checked
        if self.result is None and self.results:
            self.name = max(self.results, key=_weight).name

    def keep_story(self, story: Story) -> None:
        if self.checked:
            self.checked.stories[self.name] = story


def tone_of(result: Result) -> Tone:
    return Tone.PLAIN if result.is_missing else TONES[result.verdict]


def _weight(result: Result) -> tuple[bool, int]:
    return not result.is_missing, list(Verdict).index(result.verdict)
