"""The panel in which a teacher marks explanations and code, and gives feedback."""

import re
from collections.abc import Sequence

import ipywidgets
from markupsafe import Markup

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Explanation
from chaseace.course.homework.templating import fill
from chaseace.course.paper.pages import feedback_zip
from chaseace.course.teacher.controls import RefillableMenu, warnings
from chaseace.course.teacher.files import NamedBytes
from chaseace.course.teacher.markbook import WHOLE_LESSON, Markbook
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.reports import marked_keys, written_keys
from chaseace.course.teacher.students import Student
from chaseace.course.work.events import MOST_BYTES
from chaseace.widgets.parts import Download, Live, Panel, Upload, WholeBox, row, show_if

THIS_LESSON, EVERY_LESSON = "the lesson below", "every lesson"
HOMEWORK = "homework and quizzes, with their solutions"
CHANGED = "This has changed since you marked it."


class MarkingPanel(Panel):
    def __init__(self, records: ClassRecords) -> None:
        super().__init__(label="Mark explanations and code")
        self._records = records
        self.lesson = RefillableMenu(self, "Lesson", self._show)
        self.question = RefillableMenu(self, "Question", self._show)
        self.out_of = WholeBox(0, "Out of", "130px")
        self.covering = RefillableMenu(self, "on")
        self.said, self._asked, self.answers = Live(), ipywidgets.HTML(), ipywidgets.VBox()
        self._returning = row(Download(self, "Download feedback", self.feedback), self.covering)
        self._choosing = row(self.lesson, self.question, self.out_of)
        upload = Upload(self, "Upload marks", self.upload, limit=MOST_BYTES)
        files = row(Download(self, "Download marks", self.download), upload)
        self.show(files, self._returning, self.said, self._choosing, self._asked, self.answers)
        records.follow(self._refresh)
        self.watch(self._rescale, self.out_of)

    def download(self) -> NamedBytes:
        return "chaseace-marks.json", self._records.download()

    def upload(self, files: Sequence[NamedBytes]) -> None:
        added, faults = {}, []
        for name, contents in files:
            try:
                added[name] = Markbook.decode(contents)
            except ValueError as error:
                faults.append(f"{name} {error}. Nothing here was changed.")
        for book in added.values():
            self._records.restore(book)
        self.said.say(fill("teacher/marks_added.html", added=added, faults=faults))

    def feedback(self) -> NamedBytes:
        pages = {s.name: Markup().join(self._feedback(s)) for s in self._records.roster.students}
        return "chaseace-feedback.zip", feedback_zip(pages)

    def _feedback(self, student: Student) -> list[str]:
        records, choice = self._records, self.covering.value
        if choice == HOMEWORK:
            # A pre-test's answers would spoil the post-test.
            papers = [one for one in student.submissions if one.assignment.code.prefix != "PRE"]
            return [records.marked_paper(one) for one in papers if records.may_mark(one)]
        outlines = records.roster.outlines if choice == EVERY_LESSON else [self.lesson.value]
        return [_lesson_feedback(records, student, outline) for outline in outlines]

    def _refresh(self) -> None:
        outlines = self._records.roster.outlines
        self.lesson.fill_with_lessons(outlines)
        choices = [THIS_LESSON, EVERY_LESSON, HOMEWORK] if outlines else [HOMEWORK]
        self.covering.fill([])  # So that it doesn't stay on the only choice of an empty class.
        self.covering.fill((choice, choice) for choice in choices)
        show_if(self._records.roster.students, self._returning)
        show_if(outlines, self._choosing)
        self._asked.value = "No hand-in has any work in a lesson to mark."
        self.answers.children = []
        if outlines:
            self._show()

    def _show(self) -> None:
        outline, students = self.lesson.value, self._records.roster.students
        options = [(outline.label(key), key) for key in written_keys(students, outline)]
        self.question.fill([*options, ("The lesson as a whole", WHOLE_LESSON)])
        key = self.question.value
        self.out_of.value = self._records.book.out_of(outline.number, key)
        show_if(key != WHOLE_LESSON, self.out_of)
        marked = students if key == WHOLE_LESSON else self._records.marks_for(outline, key)
        shown = [one for one in students if one in marked or one.written(outline, key)]
        self._asked.value = fill(
            "teacher/marking.html",
            outline=outline,
            key=key,
            has_model=isinstance(outline.exercises.get(key), Explanation),
            silent=[student.name for student in students if student not in shown],
        )
        self.answers.children = [AnswerToMark(self._records, s, outline, key) for s in shown]

    def _rescale(self) -> None:
        outline, key = self.lesson.value, self.question.value
        before = self._records.book.out_of(outline.number, key)
        if self.out_of.number != before:
            try:
                self._records.set_out_of(outline, key, self.out_of.number)
                self.said.say("")
            except ValueError as error:
                self.out_of.value = before
                self.said.say(warnings([str(error)]))


class AnswerToMark(ipywidgets.VBox):
    """One student's answer, with boxes for a mark and a comment. Each box saves itself."""

    def __init__(self, records: ClassRecords, student: Student, outline: Outline, key: str) -> None:
        self._records, self._place = records, (student, outline, key)
        given, work = records.marks_for(outline, key).get(student), student.written(outline, key)
        self._mark = given.mark if given else None
        self.mark = ipywidgets.Text(description="Mark", continuous_update=False)
        self.mark.value = "" if self._mark is None else f"{self._mark:g}"
        self.mark.layout.width = "110px"
        self.comment = ipywidgets.Textarea(description="Comment", layout={"flex": "1 1 240px"})
        self.comment.value = given.comment if given else ""
        changed = given and work and given.is_outdated(work)
        self.status = ipywidgets.HTML(warnings([CHANGED] if changed else []))
        answer = fill("teacher/answer.html", student=student, outline=outline, key=key)
        show_if(key != WHOLE_LESSON, self.mark)
        super().__init__([ipywidgets.HTML(answer), row(self.mark, self.comment), self.status])
        for box in (self.mark, self.comment):
            box.observe(lambda _: self._save(), names="value")

    def _save(self) -> None:
        """A fault is shown here, as the panel's own place for errors may be a long way down."""
        (_, outline, key), faults = self._place, []
        try:
            self._mark = _read_mark(self.mark.value, self._records.book.out_of(outline.number, key))
        except ValueError as error:  # The comment is still saved, with the last good mark.
            faults.append(f"That mark was not saved. {error}")
        try:
            self._records.mark(*self._place, self._mark, self.comment.value)
        except ValueError as error:
            faults.append(f"Not saved. {error}")
        self.status.value = warnings(faults + self._records.warnings) or "✓ Recorded"


def _read_mark(typed: str, out_of: int) -> float | None:
    """Takes 2, 1.5, 1,5 or 2/3."""
    number = typed.replace(" ", "").removesuffix(f"/{out_of}").replace(",", ".")
    if not typed.strip():
        return None
    if not re.fullmatch(r"\d{1,3}(\.\d{0,2})?|\.\d\d?", number) or float(number) > out_of:
        raise ValueError(f"Give a number from 0 to {out_of}.")
    return float(number)


def _lesson_feedback(records: ClassRecords, student: Student, outline: Outline) -> Markup:
    keys = [WHOLE_LESSON, *outline.exercises]
    marks = {key: records.marks_for(outline, key).get(student) for key in keys}
    given = {k: m for k, m in marks.items() if m and (m.mark is not None or m.comment.strip())}
    attempts = student.attempts(outline)
    judged = [key for key in marked_keys(outline) if attempts[key].text]
    shown = [k for k in attempts if k in judged or k in given or student.written(outline, k)]
    untried = [key for key in outline.on_page if key not in shown and not attempts[key].text]
    return fill(
        "paper/lesson_feedback.html",
        student=student,
        outline=outline,
        book=records.book,
        given=given,
        judged=judged,
        shown=shown,
        untried=[outline.label(key) for key in untried],
    )
