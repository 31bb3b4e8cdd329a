import signal
import subprocess
import sys
from functools import partial

import pytest

from spamdesk import Gameboard, Maze, __version__
from spamdesk.cli import boards, mazes
from spamdesk.cli.main import main
from spamdesk.cli.parser import COMMANDS
from spamdesk.models.coach.odds import exact_odds
from tests.support import SPAMDESK, launch, linux_only, room

FORK = "*****\n*S  *\n* * *\n*  D*\n*****\n"
LAYOUT = "*...\n....\n..*.\n"


@pytest.mark.parametrize(
    "command", [[], ["some.maze"], *([name] for name in COMMANDS)]
)
def test_help_and_version_work_everywhere(run, command):
    assert run(*command, "--version") == (0, f"Spamdesk {__version__}\n", "")
    assert run(*command, "--help").out.startswith("usage: spamdesk")


def test_help_needs_no_streams(monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    with pytest.raises(SystemExit) as leaving:
        main(["--help"])
    assert leaving.value.code == 0


@pytest.mark.parametrize(
    ("solver", "drawing"),
    [
        ("bfs", "*Soo*\n* *o*\n*  D*"),
        ("stack", "*S  *\n*!* *\n*!!D*"),
        ("turns", "Trip length: 4 cells\nNumber of turns: 1"),
        ("all", "Found 2 routes in all."),
    ],
)
def test_solve_prints_the_route(run, solver, drawing):
    done = run("solve", "-", "--solver", solver, typed=FORK)
    assert done.status == 0
    assert drawing in done.out


def test_the_stack_shows_abandoned_cells(run):
    done = run("solve", "-", "--solver", "stack", typed="*  S D*")
    assert done.out.endswith("*..S!D*\n")


def test_solve_as_json(run):
    answer = run(
        "solve", "-", "--json", "--start", "1,2", "--end", "2,3", typed=FORK
    ).json
    assert answer["routes"] == [
        {
            "cells": [[1, 2], [1, 3], [2, 3]],
            "moves": 2,
            "turns": 1,
            "distance": 2,
            "cost": 2,
        }
    ]
    assert [
        answer[key] for key in ("solver", "rows", "cols", "solved", "complete")
    ] == ["bfs", 5, 5, True, True]


@pytest.mark.parametrize(
    ("limit", "routes", "complete"),
    [(1, 1, False), (2, 2, True), (3, 2, True)],
)
def test_a_limit_says_whether_it_cut_the_list(run, limit, routes, complete):
    command = "solve", "-", "--solver", "all", "--limit", limit
    answer = run(*command, "--json", typed=FORK).json
    assert (len(answer["routes"]), answer["complete"]) == (routes, complete)
    assert (
        "Stopped at the limit" in run(*command, typed=FORK).out
    ) != complete


def test_no_route_exits_with_1(run):
    done = run("solve", "-", typed="S*D")
    assert (done.status, done.out.splitlines()[1:]) == (
        1,
        ["S*D", "Maze not solvable!"],
    )
    assert run("solve", "-", "--json", typed="S*D").json["routes"] == []


def test_count(run):
    assert run("count", "-", "--json", typed=room(4, 4)).json["paths"] == 184
    assert run("count", "-", "--diagonal", typed=room(3, 3)).out.startswith(
        "235 routes"
    )


def test_a_generated_maze_saves_and_solves(run, tmp_path):
    path = tmp_path / "new.maze"
    printed = run("generate", 8, 13, "--seed", 5).out
    run("generate", 8, 13, "--seed", 5, "--output", path)
    assert printed == path.read_text()
    assert printed.startswith("8 13\n")
    assert run("solve", path, "--output", tmp_path / "solved.txt").status == 0
    assert (
        Maze.parse((tmp_path / "solved.txt").read_text()).solve()
        == Maze.parse(printed).solve()
    )


@pytest.mark.parametrize(
    ("command", "typed", "cause"),
    [
        ("solve nowhere.maze", "", "nowhere.maze: No such file"),
        ("solve -", "***\n*?*", "standard input: line 2"),
        ("solve -", "***\n* *\n***", "--start"),
        ("solve - --start 0,0", FORK, "(0, 0) is in a wall"),
        ("solve - --start x", FORK, "row and a column"),
        ("solve - --solver best", FORK, "invalid choice"),
        ("solve - --output no/such/folder.txt", FORK, "folder.txt"),
        ("solve - --output maze.jpg", FORK, ".png"),
        ("slove x", "", "neither a file"),
        ("generate 5 5 --loops 200", "", "0 to 100"),
        ("generate 5 5 --loops nan", "", "0 to 100"),
        ("deal 5 5 17 --first 2,2", "", "needs no guess"),
        ("hint -", "3x1x1\nH2H", "fit"),
        ("bench --output results.doc", "", ".csv"),
    ],
)
def test_an_error_is_one_line(run, command, typed, cause):
    done = run(*command.split(), typed=typed)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("0\na\ns\n2 C s\n", "You win"),
        ("0 a f\n", "You lose"),
        ("1 b s\n", "You lose"),
        ("0b f\n0 d f\n1 a f\n2 a f\n2 d f\n", "You win"),
    ],
)
def test_the_text_game_ends(run, write, typed, ending):
    done = run("play", "--board", write(LAYOUT), typed=typed)
    assert ending in done.out.splitlines()[-1]
    assert done.status == 0


def test_the_text_game_asks_again_and_quits_quietly(run):
    done = run(
        "play", "--seed", 1, typed="5 5 25\nnonsense\n\n99\n3\nzz\nb\nx\nf\n"
    )
    for words in (
        "one free cell",
        "three whole numbers",
        "row from 0 to 11",
        "column from A to L",
        "s for Spam",
    ):
        assert words in done.out
    assert (done.status, done.err, done.out.count("Cans remaining: 20")) == (
        0,
        "",
        2,
    )


def test_the_text_game_says_when_a_board_may_need_a_guess(run):
    assert "plain random board" in run("play", typed="5 5 17\n2 c f\n").out


def test_a_dealt_board_can_be_played_by_its_id(run):
    dealt = run(
        "deal",
        9,
        8,
        10,
        "--first",
        "4,3",
        "--seed",
        3,
        "--boards",
        2,
        "--json",
    ).json["boards"]
    assert dealt[0]["layout"] != dealt[1]["layout"]
    assert Gameboard.parse(dealt[0]["id"]).cell(4, 3).exposed
    moves = [
        f"{row} {'abcdefgh'[col]} s\n"
        for row, text in enumerate(dealt[0]["layout"])
        for col, symbol in enumerate(text)
        if symbol == "*"
    ]
    assert (
        "You win"
        in run("play", "--board", dealt[0]["id"], typed="".join(moves)).out
    )


def test_hint_as_json(run):
    answer = run("hint", "-", "--json", typed="5x1x2\nH1HHF").json
    assert (answer["free"], answer["cans"]) == ([[0, 3]], [])
    assert answer["odds"] == [[0.5, None, 0.5, 0, None]]
    assert answer["reason"].startswith("D0 is free.")


def test_the_mouse_dialogue(run, write):
    out = run("mouse", typed=f"{write(FORK)}\n0,0\n1,1\n3 3\n").out
    assert "is in a wall" in out
    assert out.index("Stack from (1, 1) to (3, 3)") < out.index("Route 2:")


def test_the_mouse_makes_a_maze_when_the_file_will_not_open(run):
    done = run("mouse", "--seed", 1, typed="nowhere\n\n\n")
    assert done.status == 0
    assert all(
        words in done.out
        for words in ("No such file", "random maze", "Route 1:")
    )


@linux_only
@pytest.mark.parametrize("ending", ["pipe", "interrupt"])
def test_no_traceback_on_a_closed_pipe_or_ctrl_c(write, ending):
    command = [
        *SPAMDESK,
        "solve",
        write(room(9, 9)),
        "--solver",
        "all",
        "--limit",
        "999999999",
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=heed_ctrl_c,
    ) as process:
        process.stdout.readline()
        if ending == "pipe":
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert (process.stderr.read(), process.wait()) in (
            ("", 141),
            ("spamdesk: interrupted\n", 130),
        )


def heed_ctrl_c():
    """A shell makes its background jobs ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@linux_only
def test_without_a_display_one_line_names_the_text_commands(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    done = launch(sys.executable, "-m", "spamdesk")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert all(words in done.stderr for words in ("no display", *COMMANDS))


def test_enter_goes_back_a_question_in_the_text_game(run, write):
    done = run("play", "--board", write(LAYOUT), typed="0 a\n\n\n2 c f\n")
    assert done.out.count("Row number") == 2
    assert "You lose" in done.out


@pytest.mark.parametrize(
    ("solver", "appendix"),
    [("all", "Route 2: 4 moves"), ("turns", "Trip length: 4 cells")],
)
def test_a_saved_answer_is_whole_and_opens_as_its_maze(
    run, tmp_path, solver, appendix
):
    path = tmp_path / "answer.txt"
    run("solve", "-", "--solver", solver, "--output", path, typed=FORK)
    assert appendix in path.read_text()
    assert repr(Maze.parse(path.read_text())) == FORK.strip()


def test_many_boards_pass_over_a_seed_that_fails(run):
    command = "deal", 18, 9, 72, "--first", "9,4", "--json", "--seed"
    dealt = run(*command, 16, "--boards", 2).json["boards"]
    assert run(*command, 17).status == 2
    assert dealt == [
        run(*command, seed).json["boards"][0] for seed in (16, 18)
    ]


def test_an_easy_hint_outlasts_the_budget_of_the_odds(run, monkeypatch):
    monkeypatch.setattr(boards, "exact_odds", partial(exact_odds, steps=1))
    position = "8x1x3\nF1HHH1HH"
    answer = run("hint", "-", "--json", typed=position).json
    assert (answer["free"], answer["odds"]) == ([[0, 2]], None)
    assert "too long" in run("hint", "-", typed=position).out


def test_a_slow_shape_of_maze_is_announced(run, monkeypatch):
    monkeypatch.setattr(mazes, "LONG_WORK", 1000)
    assert "slow" in run("generate", 5, 99, "--algorithm", "wilson").err
    assert "slow" not in run("generate", 50, 99, "--algorithm", "wilson").err


@linux_only
@pytest.mark.parametrize("name", ["circle", "no\0name", "caf\udce9/x.maze"])
@pytest.mark.parametrize("command", ["generate 5 5 --output", "solve"])
def test_an_impossible_name_gives_one_line(run, tmp_path, command, name):
    (tmp_path / "circle").symlink_to("circle")
    done = run(*command.split(), f"{tmp_path}/{name}")
    assert (done.status, done.err.count("\n")) == (2, 1)
