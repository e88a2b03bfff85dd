"""The class's marks: one for each lesson or homework, and the detail behind them."""

import io
import re
from collections import Counter
from collections.abc import Callable

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Code, Explanation, Prediction
from chaseace.course.homework.submissions import Submission
from chaseace.course.teacher.class_list import Tasks
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.reports import marked_keys
from chaseace.course.teacher.students import Handed, Student, by_assignment
from chaseace.course.work.scoring import Totals, carries_a_mark
from chaseace.views import Grid

_DONE = {
    Prediction: "predictions made",
    Explanation: "explanations written",
    Code: "extensions tried",
}
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")

# By heading. A student who is not in a column has a gap there.
Columns = dict[str, dict[Student, float]]


class Gradebook:
    """`tasks` have one mark each. `details` has the columns behind them, by the name of a sheet."""

    def __init__(self, records: ClassRecords, may_mark: Callable[[Submission], bool]) -> None:
        self._records, self._students = records, records.roster.students
        self.tasks: Tasks = {}
        self.details: dict[str, Columns] = {}
        for outline in records.roster.outlines:
            self._add_lesson(outline)
        self._add_homework(by_assignment(self._students, may_mark))

    def everything(self) -> Grid:
        return self._grid({k: v for sheet in self.details.values() for k, v in sheet.items()})

    def workbook(self) -> bytes:
        import openpyxl  # Slow to import, and only a teacher needs it.
        from openpyxl.styles import Alignment, Font

        book, stream = openpyxl.Workbook(), io.BytesIO()
        book.remove(book.worksheets[0])
        summary = {f"{title} (of {most})": marks for (title, most), marks in self.tasks.items()}
        for title, columns in {"Marks": summary, **self.details}.items():
            sheet = book.create_sheet(title)
            sheet.append(["Name", *columns])
            for name, cells in self._grid(columns).rows():
                sheet.append([_NOT_IN_XML.sub("", name), *cells])
            for cell in sheet["A"]:
                cell.data_type = "s"  # Or else the name "=1+1" would be a formula.
            for cell in sheet[1]:
                cell.font = Font("Calibri", 11, bold=True)
                cell.alignment = Alignment("right" if cell.column > 1 else "left", wrap_text=True)
                sheet.column_dimensions[cell.column_letter].width = 16 if cell.column > 1 else 28
            sheet.row_dimensions[1].height = 48  # LibreOffice doesn't grow it to fit.
            sheet.freeze_panes = "B2"
        book.save(stream)
        return stream.getvalue()

    def _grid(self, columns: Columns) -> Grid:
        cells = [[column.get(one) for column in columns.values()] for one in self._students]
        return Grid(cells, [student.name for student in self._students], list(columns), "Name")

    def _add_lesson(self, outline: Outline) -> None:
        title, students = f"Lesson {outline.place}", self._students
        columns = self.details[title] = {}
        out_of = sum(map(carries_a_mark, outline.on_page.values()))
        for student in students:
            for caption, value in _lesson_totals(student, outline, out_of).items():
                columns.setdefault(f"{title} {caption}", {})[student] = value
        begun = [s for s in students if any(one.text for one in s.attempts(outline).values())]
        marks = {student: _score(student.totals(outline), out_of) for student in begun}
        for key in outline.exercises:
            entries = self._records.marks_for(outline, key).items()
            if given := {s: entry.mark for s, entry in entries if entry.mark is not None}:
                full_marks = self._records.book.out_of(outline.number, key)
                columns[f"Mark for {outline.label(key)} (of {full_marks})"] = given
                marks |= {s: marks.get(s, 0) + mark for s, mark in given.items()}
                out_of += full_marks
        for key in marked_keys(outline):
            tried = {student: student.attempts(outline)[key] for student in begun}
            columns[outline.label(key)] = {s: int(a.scores) for s, a in tried.items() if a.text}
        if marks and out_of:
            self.tasks[title, out_of] = {student: round(mark, 2) for student, mark in marks.items()}

    def _add_homework(self, handed: Handed) -> None:
        names = Counter(assignment.name for assignment in handed)  # Two tags can be the same.
        asked: list[dict[Student, float]] = []
        for assignment, sat in handed.items():
            totals = {student: submission.totals for student, submission in sat.items()}
            title = assignment.name if names[assignment.name] == 1 else str(assignment.code)
            out_of, columns = len(assignment.families), self.details.setdefault("Homework", {})
            marks = columns[f"{title} (out of {out_of})"] = {s: t.score for s, t in totals.items()}
            # The room makes a homework of each question that it asks, and gives it no lock.
            if out_of == 1 and not assignment.code.lock:
                asked.append(marks)
            else:
                self.tasks[title, out_of] = marks
            for student, one in totals.items() if assignment.gives_feedback else ():
                for caption, value in _effort(one).items():
                    columns.setdefault(f"{title}: {caption}", {})[student] = value
        if asked:
            sums = {s: sum(one.get(s, 0) for one in asked) for present in asked for s in present}
            self.tasks["Questions in class", len(asked)] = sums


def _lesson_totals(student: Student, outline: Outline, out_of: int) -> dict[str, float]:
    totals = student.totals(outline)
    row = {f"score (of {out_of})": _score(totals, out_of), **_effort(totals)} if out_of else {}
    unmarked = [a for a in student.attempts(outline).values() if not carries_a_mark(a.exercise)]
    for kind, caption in _DONE.items():
        if done := [bool(one.text) for one in unmarked if isinstance(one.exercise, kind)]:
            row[f"{caption} (of {len(done)})"] = sum(done)
    return row


def _score(totals: Totals, out_of: int) -> float:
    """Whoever answered a retired exercise has a larger total, which is scaled to today's."""
    is_larger = totals.out_of > out_of
    return round(totals.score * out_of / totals.out_of, 2) if is_larger else totals.score


def _effort(totals: Totals) -> dict[str, int]:
    first, tries, hints = totals.right_first_time, totals.tries, totals.hints
    return {"right first time": first, "tries": tries, "hints": hints}
