"""What the Sweeper tab says in its banner, its panel and its status line."""

from collections.abc import Sequence

from spamdesk.controllers.sweeper.reviewer import Reviewer
from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.tab import Notice, Tone
from spamdesk.files.storage.settings import Settings
from spamdesk.models.basics.wording import plural
from spamdesk.models.coach.hints.hint import Hint, Stage
from spamdesk.models.coach.levels import NEEDS, Level
from spamdesk.models.coach.patterns import LESSONS, Pattern
from spamdesk.models.gameboard import ENDINGS
from spamdesk.models.play import daily
from spamdesk.models.play.game import Game
from spamdesk.models.play.review import Grade, Graded, Judgement

WELCOME = Notice(
    "Spamsweeper",
    "Cans of Spam are hidden here. Click any cell to begin.",
    "A number counts the cans around it. Clear every free cell, or "
    "right-click to defuse every can. One wrong move loses.",
)
POSITION = Notice(
    "Position",
    "A game from another program.",
    "Its cans are not known, so it shows hints and takes no moves.",
)
FIRST_TRY = Notice(
    "Daily",
    "Today's board. The clock is running.",
    "Only this first try counts towards your streak.",
)
ODDS = Notice(
    "Odds",
    "The chance of a can, in percent.",
    "A green cell is certainly free. The redder a cell, the likelier a can.",
)
TAKE_BACK, PLAY_AGAIN = ("again", "Take back that move"), ("new", "Play again")
PLAY_FROM_HERE = "resume", "Play from here"
REVIEW = Notice(
    "Review",
    "You are looking back at your game.",
    "Click a move below the board to see what could be known then.",
    next_step=PLAY_FROM_HERE,
)
NEXT_PUZZLE, SHARE = ("puzzle", "Next puzzle"), ("share", "Copy result")
AFTER_A_LOSS = "The other cans stay hidden."
PRESS_AGAIN = {
    Stage.WHERE: "\nPress Hint again to see why.",
    Stage.WHY: "\nPress Hint again to mark the move.",
}


def banner(session: Session, reviewer: Reviewer, remark: str) -> Notice:
    if session.position:
        return POSITION
    if (game := session.game) is None:
        return WELCOME._replace(headline=remark or WELCOME.headline)
    if session.puzzle:
        return _on_a_puzzle(session.puzzle, reviewer.verdict)
    if session.is_first_daily_try and not game.moves:
        return FIRST_TRY
    if game.board.won:
        return _on_a_win(session, game)
    if game.board.lost:
        return _on_a_loss(game, reviewer.verdict)
    return REVIEW if session.is_in_review else Notice()


def on_a_hint(hint: Hint, stage: Stage | None) -> Notice:
    text = hint.reason + PRESS_AGAIN.get(stage or Stage.MOVE, "")
    tone = Tone.GOOD if hint.free else Tone.PLAIN
    return Notice(f"Hint: {hint.rule.value}", hint.headline, text, tone)


def on_a_move(move: Graded, hint: Hint, moves: Sequence[Graded]) -> Notice:
    name = f"Move {moves.index(move) + 1:,}" if move in moves else "Your move"
    return Notice(f"{name}: {move.grade.value}", hint.headline, hint.reason)


def offer(reviewer: Reviewer) -> Notice:
    if reviewer.weakness is None:
        return Notice()
    pattern, missed, games = reviewer.weakness
    when = f"{missed} of your last {games} games" if games > 1 else "this game"
    return Notice(
        headline=f"Learn {pattern.caption}",
        text=f"You missed it in {when}.",
        next_step=(NEXT_PUZZLE[0], "Practise it"),
    )


def about_the_board(
    session: Session, reviewer: Reviewer, settings: Settings
) -> str:
    if session.position:
        return "A position cannot be played here."
    if session.puzzle:
        return "A puzzle from a real deal. New game goes back to playing."
    game = session.game
    level = reviewer.level if game else settings.level
    text = f"This board {NEEDS[Level.RANDOM]}."
    if level is not None:
        text = f"{level.title()}: this board {NEEDS[level]}."
    if game and session.name.startswith(daily.NAME):
        text = f"{session.name}. {text}"
    if game and not (game.is_unaided or session.is_in_review):
        text += " This game sets no record."
    return text


def _on_a_puzzle(pattern: Pattern, verdict: Judgement | None) -> Notice:
    lesson = LESSONS[pattern]
    if verdict is None:
        task = f"Find one certain move, by {pattern.caption}."
        return Notice("Practice", task, lesson)
    grade = verdict.move.grade
    if grade.is_certain:
        praise = "Right: that move was certain."
        return Notice("Result", praise, lesson, Tone.GOOD, NEXT_PUZZLE)
    is_wrong = grade is Grade.MISTAKE
    blame = "The opposite was certain." if is_wrong else "That was a guess."
    return Notice("Result", blame, lesson, Tone.BAD, NEXT_PUZZLE)


def _on_a_loss(game: Game, verdict: Judgement | None) -> Notice:
    headline, text = ENDINGS[game.board.outcome]
    if verdict:
        text = f"{verdict.on_losing} {AFTER_A_LOSS}"
    return Notice("Result", headline, text, Tone.BAD, TAKE_BACK)


def _on_a_win(session: Session, game: Game) -> Notice:
    outcome, result = game.board.outcome, session.result
    headline, text = ENDINGS[outcome]
    if not (result and result.outcome is outcome):
        return Notice("Result", headline, text, Tone.GOOD, PLAY_AGAIN)
    if result.seconds:
        text += f" It took {result.seconds:.1f} seconds."
        text += " That is your best time." if session.is_best_time else ""
    if result.game != daily.daily_name(session.today):
        return Notice("Result", headline, text, Tone.GOOD, PLAY_AGAIN)
    days = daily.streak(session.results, session.today)
    headline += f" Your streak is {plural(days, 'day')}."
    return Notice("Result", headline, text, Tone.GOOD, SHARE)
