import pytest

from tests.views.driver import Driver
from tests.views.sweeping import LAYOUT


class Clock:
    """Time passes only when a test says so."""

    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(display, home, clock):
    """Start the app. Starting it again first closes the old window."""
    drivers = []

    def start():
        if drivers:
            drivers[-1].close()
        drivers.append(Driver(home, clock))
        return drivers[-1]

    yield start
    drivers[-1].close()
    log = home / "errors.log"
    assert not log.exists(), log.read_text()


@pytest.fixture
def app(start):
    return start()


@pytest.fixture
def known(app):
    app.paste(LAYOUT)
    return app
