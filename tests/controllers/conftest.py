import pytest

from tests.controllers.rig import Rig


@pytest.fixture
def start(home):
    """Each call is another window. One that is not told to quit was killed."""
    rigs = []

    def start(tab=None):
        rigs.append(Rig(home))
        if tab:
            rigs[-1].application.select_tab(tab)
        return rigs[-1]

    yield start
    for rig in rigs:
        rig.application.close()
