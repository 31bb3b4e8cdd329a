"""The commands `start` and `grade`."""

import sys
from argparse import Namespace
from pathlib import Path

from spamdesk.check.grading import kit, saving
from spamdesk.check.grading.gradebook import Gradebook
from spamdesk.check.grading.grader import Grader
from spamdesk.check.run import catalogue, jobs
from spamdesk.cli.check import warn_once
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import listing, plural

BAR, MOST_MISTAKES = 30, 5


def start(options: Namespace) -> None:
    written = catalogue.start(options.name, options.folder)
    for path, is_new in written.items():
        print("Wrote" if is_new else "Kept your own", path)
    print(
        f"\nRead {catalogue.HANDOUT} first. To see your marks, run:\n"
        f'  spamdesk check "{options.folder}" --assignment {options.name}'
    )


def grade(options: Namespace) -> None:
    assignment = catalogue.open_assignment(options.assignment)
    given = options.submissions, options.output
    if any(given) != all(given) or not (options.kit or any(given)):
        raise SpamdeskError("give SUBMISSIONS and --output FOLDER, or --kit")
    if options.kit:
        with disk.naming(options.assignment):
            jobs.blanks(assignment)
        disk.save(options.kit, kit.kit(assignment))
        print(f"Upload {options.kit} to Gradescope as the autograder.")
    if options.submissions:
        if Path(options.output).resolve() == Path(given[0]).resolve():
            raise SpamdeskError("the output must be a folder of its own")
        with disk.naming(options.submissions):
            Path(options.submissions).stat()
        saving.prepare(options.output)
        warn_once()
        _grade_the_class(Grader(assignment, *given), options.output)


def _grade_the_class(grader: Grader, output: str) -> None:
    messages = grader.results()
    book: Gradebook = next(messages)
    try:
        for number, row in messages:
            book.rows[number] = row
            _show_progress(book)
    finally:  # Ctrl-C keeps the rows that are done.
        grader.stop()
        saving.save(book, output)
        _show_summary(book, output)
    if grader.assignment_error:
        raise grader.assignment_error


def _show_progress(book: Gradebook) -> None:
    if sys.stderr.isatty():
        done, count = book.graded, len(book.rows)
        bar = ("#" * (BAR * done // count)).ljust(BAR, "-")
        end = "\n" if done == count else "\r"
        print(
            f"[{bar}] {done} of {count}", end=end, file=sys.stderr, flush=True
        )


def _show_summary(book: Gradebook, output: str) -> None:
    print(
        f"Graded {book.graded:,} of {plural(len(book.rows), 'student')}. "
        f"Median: {book.median} of {book.full_marks:g}. "
        f"Needing a look: {book.in_doubt:,}."
    )
    if book.left_out:
        print(f"Left out, as no student's: {listing(book.left_out)}.")
    if mistakes := book.mistakes()[:MOST_MISTAKES]:
        print("\nWhat to teach again:")
    for each in mistakes:
        print(f"{len(each.rows):5}  {each.part}: {each.words}")
    print(f"\nSaved {saving.GRADES} and {saving.FEEDBACK} in {output}")
