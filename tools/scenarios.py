"""Check A* against every published Moving AI length in the corpus."""

import sys

from tests.models.solvers.scenarios import (
    SCENARIO_MAPS,
    disagreements,
    scenarios,
)

if __name__ == "__main__":
    wrong = []
    for name in SCENARIO_MAPS:
        problems = scenarios(name)
        missed = disagreements(name, problems)
        print(
            f"{name}: {len(problems) - len(missed)} of {len(problems)} agree"
        )
        wrong += missed
    sys.exit(f"These disagree: {wrong}" if wrong else 0)
