"""One student's marks, as the gradebook's columns and as a page to read."""

from collections.abc import Collection
from html import escape

from chaseace.course.exercises import Checked
from chaseace.course.exercises.markup import to_html, to_inline_html, words
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.submissions import MarkedAnswer, Submission, submissions
from chaseace.course.work.events import Event

_REASONS = {
    "blank": "No answer",
    "close": "Close, but not precise enough",
    "unreadable": "Could not be read as an answer",
}


def gradebook_columns(events: Collection[Event]) -> dict[str, int | float | str | None]:
    columns: dict[str, int | float | str | None] = {}
    for submission in submissions(events):
        name, standings = submission.assignment.name, submission.standings
        if any(heading.startswith(name) for heading in columns):  # Two tags can be the same.
            name = str(submission.assignment.code)
        columns[f"{name} (out of {len(standings)})"] = submission.score
        if submission.assignment.gives_feedback:
            columns[f"{name}: right first time"] = sum(s.right_first_time for s in standings)
            columns[f"{name}: tries"] = sum(standing.try_count for standing in standings)
            columns[f"{name}: hints"] = sum(standing.hints for standing in standings)
    return columns


def feedback_html(events: Collection[Event]) -> str:
    """For the page that a student gets back. A pre-test's answers would spoil the post-test."""
    shown = [one for one in submissions(events) if one.assignment.code.prefix != "PRE"]
    return "".join(map(marked_paper, shown))


def marked_paper(submission: Submission) -> str:
    title = f"{submission.assignment.name}: {submission.score} out of {len(submission.marks)}"
    questions = (_marked(number, mark) for number, mark in enumerate(submission.marks, 1))
    return f"<h3>{title}</h3>{''.join(questions)}"


def folded_word(assignment: Assignment) -> str:
    """A quiz's feedback word, where a glance at the teacher's screen won't find it."""
    if assignment.gives_feedback:
        return ""
    return (
        f"<details><summary>The feedback word for {assignment.name}</summary>Once you have the "
        f"hand-ins, give out <code>{assignment.feedback_word}</code>. It shows students their "
        "marks and the solutions.</details>"
    )


def outcome(mark: MarkedAnswer) -> str:
    """A mark in a few plain words."""
    if mark.right:
        return "✓ Right"
    if mark.verdict.right:
        return "✗ Right, but after the solution"
    return f"✗ {mark.verdict.mistake or _REASONS.get(mark.verdict.status, 'Wrong')}"


def solved(exercise: Checked) -> str:
    """The worked solution and the answer, in Markdown."""
    return f"{words(exercise.solution)}\n\n**Answer:** {exercise.shown_answer()}"


def _marked(number: int, mark: MarkedAnswer) -> str:
    exercise = mark.standing.exercise
    assert isinstance(exercise, Checked)
    given = f" Answer given: <code>{escape(mark.text)}</code>" if mark.text else ""
    # A choice's reason comes with its answer.
    explained = mark.verdict.status == "mistake" and exercise.solution
    why = f" {to_inline_html(mark.verdict.message.split('** ', 1)[-1])}" if explained else ""
    return (
        f'<section class="ca-note {"ca-good" if mark.right else "ca-bad"}">'
        f"{to_html(f'**Question {number}.** {words(exercise.question)}')}"
        f"<p><b>{escape(outcome(mark))}.</b>{why}{given}</p>{to_html(solved(exercise))}</section>"
    )
