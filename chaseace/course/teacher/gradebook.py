"""One table of the whole class across all its lessons."""

from collections.abc import Callable, Iterable

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Code, Explanation, Prediction
from chaseace.course.homework.submissions import Submission
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.students import Student
from chaseace.course.work.scoring import Totals, carries_a_mark
from chaseace.views.grid import Grid

_DONE = {
    Prediction: "predictions made",
    Explanation: "explanations written",
    Code: "extensions tried",
}

Columns = dict[str, float | None]


def gradebook(records: ClassRecords, may_mark: Callable[[Submission], bool]) -> Grid:
    """Each lesson's totals, the teacher's marks, each exercise, and then homework and quizzes."""
    rows: dict[Student, Columns] = {student: {} for student in records.roster.students}
    for outline in records.roster.outlines:
        for student, row in rows.items():
            row |= _lesson_columns(student, outline)
    for outline in records.roster.outlines:
        for key in outline.exercises:
            marks = {s: given.mark for s, given in records.marks_for(outline, key).items()}
            name = f"Mark for {outline.label(key)} (of {records.book.out_of(outline.number, key)})"
            if any(mark is not None for mark in marks.values()):
                for student, row in rows.items():
                    row[name] = marks.get(student)
    for student, row in rows.items():
        for outline in records.roster.outlines:
            for key, attempts in student.attempts(outline).items():
                if carries_a_mark(attempts.exercise):
                    row[outline.label(key)] = int(attempts.scores) if attempts.text else None
        row |= homework_columns(filter(may_mark, student.submissions))
    columns = list(dict.fromkeys(name for row in rows.values() for name in row))
    cells = [[row.get(name) for name in columns] for row in rows.values()]
    return Grid(cells, [student.name for student in rows], columns, "Name")


def homework_columns(submissions: Iterable[Submission]) -> Columns:
    columns: Columns = {}
    for submission in submissions:
        name, totals = submission.assignment.name, submission.totals
        if any(heading.startswith(name) for heading in columns):  # Two tags can be the same.
            name = str(submission.assignment.code)
        columns[f"{name} (out of {totals.out_of})"] = totals.score
        if submission.assignment.gives_feedback:
            columns |= {f"{name}: {caption}": value for caption, value in _effort(totals).items()}
    return columns


def _lesson_columns(student: Student, outline: Outline) -> Columns:
    totals = student.totals(outline)
    row = {f"score (of {totals.out_of})": totals.score, **_effort(totals)} if totals.out_of else {}
    unmarked = [a for a in student.attempts(outline).values() if not carries_a_mark(a.exercise)]
    for kind, caption in _DONE.items():
        if done := [bool(one.text) for one in unmarked if isinstance(one.exercise, kind)]:
            row[f"{caption} (of {len(done)})"] = sum(done)
    return {f"Lesson {outline.place} {caption}": value for caption, value in row.items()}


def _effort(totals: Totals) -> dict[str, int]:
    first, tries, hints = totals.right_first_time, totals.tries, totals.hints
    return {"right first time": first, "tries": tries, "hints": hints}
