"""Predict: the student says which cell a search takes next."""

from spamdesk.models.lessons.steps import Steps


class Quiz:
    """A score, and the step to predict. The start is no question."""

    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self.step = 0 if steps.current(0) else steps.next_choice(0)
        self.right = self.asked = 0
        self.was_right, self.reason = True, ""

    @property
    def is_over(self) -> bool:
        return self.step == self._steps.next_choice(self.step)

    def guess(self, cell: int) -> None:
        if not self.is_over:
            self.was_right, self.reason = self._steps.judge_guess(
                cell, self.step
            )
            self.right += self.was_right
            self.asked += 1
            self.step = self._steps.next_choice(self.step)
