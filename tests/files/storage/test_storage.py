"""`v1/` holds files as they were first released. Never change them."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spamdesk import SpamdeskError
from spamdesk.files import disk
from spamdesk.files.maze_files import open_maze
from spamdesk.files.storage.error_log import ErrorLog
from spamdesk.files.storage.saved_games import RECORDS, SAVED_GAMES
from spamdesk.files.storage.saved_mazes import SAVED_MAZE
from spamdesk.files.storage.settings import SETTINGS, Preferences, Settings
from spamdesk.files.storage.store import Store
from spamdesk.models.coach.layout import Size
from spamdesk.models.coach.levels import Level
from spamdesk.models.gameboard import Outcome
from spamdesk.models.play.records import GameRecord
from tests.support import launch

V1 = Path(__file__).parent / "v1"
WIN = GameRecord(
    Size(9, 9, 10), None, Outcome.CLEARED_ALL, 20.0, 30, "2026-12-25"
)
every_file = pytest.mark.parametrize(
    "codec",
    [SETTINGS, SAVED_GAMES, RECORDS, SAVED_MAZE],
    ids=lambda codec: codec.file_name,
)


@pytest.fixture
def v1(home):
    return shutil.copytree(V1, home)


def test_version_1_opens_whole(v1):
    assert Preferences(v1, pytest.fail).now == Settings(
        "dark",
        125,
        (1000, 640),
        "Maze",
        Size(9, 9, 10),
        Level.RANDOM,
        right_click_marks=True,
        recent_mazes=("week 3.maze",),
    )
    [(game, seconds, _)] = Store(v1, SAVED_GAMES, pytest.fail).load()
    assert (
        seconds,
        game.played,
        len(game.moves),
        game.marks,
        game.board.cans_remaining,
    ) == (12.5, 3, 4, {0}, 1)
    results = Store(v1, RECORDS, pytest.fail).load()
    assert results[0] == WIN
    assert [each.level for each in results] == [None, None, "random", "random"]
    assert (game.board.no_guess, game.board.level) == (True, None)
    assert {result.outcome for result in results} == set(Outcome) - {
        Outcome.PLAYING
    }
    assert open_maze(str(v1 / "saved.maze")).solve().moves == 4
    last = Store(v1, SAVED_MAZE, pytest.fail).load()
    assert last[:3] == ("week 3.maze", "/lab/week 3.maze", True)
    assert repr(last.maze) == "*****\n*S D*\n*****"


def test_version_1_is_written_as_version_2_with_nothing_lost(v1):
    for codec in (SETTINGS, RECORDS):
        before = (store := Store(v1, codec, pytest.fail)).load()
        store.save(before)
        assert '"version": 2' in (v1 / codec.file_name).read_text()
        assert Store(v1, codec, pytest.fail).load() == before


def test_version_2_opens_whole(home):
    v2 = shutil.copytree(V1.with_name("v2"), home)
    settings = Preferences(v2, pytest.fail).now
    assert settings[5:7] == (Level.HARD, "Daily 2026-12-28")
    [(game, _, name)] = Store(v2, SAVED_GAMES, pytest.fail).load()
    assert (game.board.level, name) == (Level.EASY, "Daily 2026-12-28")
    assert Store(v2, RECORDS, pytest.fail).load() == [
        WIN,
        WIN._replace(level="hard", game="a", mistakes=2, missed=("1-2",)),
    ]


@every_file
def test_what_is_saved_loads_again(v1, codec):
    store = Store(v1, codec, pytest.fail)
    before = codec.write(store.load())
    store.save(store.load())
    assert codec.write(Store(v1, codec, pytest.fail).load()) == before


@every_file
@pytest.mark.parametrize(
    ("content", "trouble"),
    [
        (b"", "damaged"),
        (b'{"version": 1, "ga', "damaged"),
        (b"\xff\0", "damaged"),
        (b"[]", "damaged"),
        (b'{"version": 1, "theme": 5, "board": 5, "games": 5}', "damaged"),
        (b'{"version": 99}', "newer"),
    ],
)
@pytest.mark.parametrize("is_loaded_first", [True, False])
def test_an_unusable_file_is_set_aside_and_never_overwritten(
    v1, codec, content, trouble, is_loaded_first
):
    warnings = []
    store = Store(v1, codec, warnings.append)
    value = store.load()
    (v1 / codec.file_name).write_bytes(content)
    if is_loaded_first:
        assert store.load() is None
    store.save(value)
    assert Store(v1, codec, pytest.fail).load() is not None
    assert [path.read_bytes() for path in v1.glob("*.kept")] == [content]
    assert [trouble in warning for warning in warnings] == [True]


def full_disk(_descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_warns_once_and_loses_nothing(v1, monkeypatch):
    warnings = []
    book = Store(v1, RECORDS, warnings.append)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        book.update(lambda results: [*results, WIN])
        book.update(lambda results: [*results, WIN])
        with pytest.raises(SpamdeskError, match=r"saved\.maze: No space"):
            disk.save(str(v1 / "saved.maze"), "new")
    assert ["No space" in warning for warning in warnings] == [True]
    assert (v1 / "saved.maze").read_bytes() == (V1 / "saved.maze").read_bytes()
    assert (len(book.load()), list(v1.glob(".*.tmp"))) == (6, [])
    book.flush()
    assert len(Store(v1, RECORDS, pytest.fail).load()) == 6


def test_a_folder_that_cannot_be_made_keeps_settings_in_memory(write):
    warnings = []
    preferences = Preferences(Path(write("a file")) / "below", warnings.append)
    preferences.change(theme="dark")
    assert preferences.now.theme == "dark"
    assert "could not be saved" in warnings[-1]


def test_a_kill_in_the_middle_of_a_save_leaves_the_old_file(write):
    path = write("old")
    script = (
        "import os, sys; from spamdesk.files import disk\n"
        "os.fsync = lambda descriptor: os._exit(9)\n"
        "disk.save(sys.argv[1], 'new')"
    )
    assert launch(sys.executable, "-c", script, path).returncode == 9
    assert Path(path).read_text() == "old"


def test_windows_at_once_keep_each_others_records(v1):
    script = (
        "import pathlib, sys\n"
        "from spamdesk.files.storage.saved_games import *\n"
        "from spamdesk.files.storage.store import Store\n"
        "book = Store(pathlib.Path(sys.argv[1]), RECORDS, sys.exit)\n"
        "for _ in range(40): book.update(lambda old: old + old[:1])"
    )
    windows = [
        subprocess.Popen([sys.executable, "-c", script, v1]) for _ in range(3)
    ]
    assert [window.wait() for window in windows] == [0, 0, 0]
    assert len(Store(v1, RECORDS, pytest.fail).load()) == 4 + 3 * 40


def test_two_windows_keep_each_others_settings(home):
    first, second = (
        Preferences(home, pytest.fail),
        Preferences(home, pytest.fail),
    )
    first.change(theme="dark")
    second.change(tab="Maze")
    assert Preferences(home, pytest.fail).now == Settings(
        theme="dark", tab="Maze"
    )


def test_an_error_is_logged_and_told_once(home):
    log, messages = ErrorLog(home), []
    for number in range(3):
        try:
            raise KeyError(number)
        except KeyError as error:
            messages.append(log.note(error))
    assert str(home / "errors.log") in messages[0]
    assert messages[1:] == [None, None]
    assert (home / "errors.log").read_text().count("Traceback") == 1
