"""The panel in which a teacher marks explanations and code, a question at a time."""

from collections.abc import Sequence
from html import escape

import ipywidgets

from chaseace.course import catalogue
from chaseace.course.catalogue import Plan
from chaseace.course.exercises import Explanation
from chaseace.course.exercises.markup import to_html
from chaseace.course.teacher import pages, written
from chaseace.course.teacher.controls import RefillableMenu, show_if
from chaseace.course.teacher.feedback import feedback_zip
from chaseace.course.teacher.files import NamedBytes
from chaseace.course.teacher.markbook import WHOLE_LESSON, Markbook
from chaseace.course.teacher.marking_slip import MarkingSlip
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.roster import Student
from chaseace.course.work.events import MOST_BYTES
from chaseace.widgets.parts import Download, Live, Panel, Upload, row
from chaseace.widgets.parts.whole_box import WholeBox

THIS_LESSON, EVERY_LESSON = "the lesson below", "every lesson"
HOMEWORK = "homework and quizzes, with their solutions"


class MarkingPanel(Panel):
    def __init__(self, records: ClassRecords) -> None:
        super().__init__(label="Mark explanations and code")
        self._records = records
        self.lesson = RefillableMenu(self, "Lesson", self._show_lesson)
        self.question = RefillableMenu(self, "Question", self._show_question)
        self.out_of = WholeBox(0, "Out of", "130px")
        self.covering = RefillableMenu(self, "on")
        self.said, self._asked, self.slips = Live(), ipywidgets.HTML(), ipywidgets.VBox()
        self._returning = row(Download(self, "Download feedback", self.feedback), self.covering)
        self._choosing = row(self.lesson, self.question, self.out_of)
        self.show(
            row(
                Download(self, "Download marks", self.download),
                Upload(self, "Upload marks", self.upload, limit=MOST_BYTES),
            ),
            self._returning,
            self.said,
            self._choosing,
            self._asked,
            self.slips,
        )
        self._refresh()
        self.watch(self._rescale, self.out_of)
        records.on_change(self._refresh)

    def download(self) -> NamedBytes:
        return "chaseace-marks.json", self._records.book.encode()

    def upload(self, files: Sequence[NamedBytes]) -> None:
        said = ""
        for name, contents in files:
            try:
                book = Markbook.decode(contents)
            except ValueError as error:
                said += pages.warnings([f"{name} {error}. Nothing here was changed."])
                continue
            self._records.restore(book)
            said += (
                f"<p>Added {escape(name)}: {pages.counted(len(book.marks), 'marked answer')} and "
                f"{pages.counted(len(book.decisions), 'change')} to the list of students. "
                "Each shows once its hand-in is here.</p>"
            )
        self.said.say(said)

    def feedback(self) -> NamedBytes:
        choice = self.covering.value
        plans = self._records.roster.plans if choice == EVERY_LESSON else []
        plans = [self._plan()] if choice == THIS_LESSON else plans
        contents = feedback_zip(self._records, plans, homework=choice == HOMEWORK)
        return "chaseace-feedback.zip", contents

    def _plan(self) -> Plan:
        return catalogue.load(self.lesson.value)

    def _refresh(self) -> None:
        plans = self._records.roster.plans
        self.lesson.fill_with_lessons(plans)
        choices = [THIS_LESSON, EVERY_LESSON, HOMEWORK] if plans else [HOMEWORK]
        self.covering.fill([])  # So that it doesn't stay on the only choice of an empty class.
        self.covering.fill((choice, choice) for choice in choices)
        show_if(self._records.roster.students, self._returning)
        show_if(plans, self._choosing)
        if plans:
            self._show_lesson()
        else:
            self._asked.value = "<p>No hand-in has any work in a lesson to mark.</p>"
            self.slips.children = []

    def _show_lesson(self) -> None:
        plan = self._plan()
        keys = written.markable(self._records.roster.students, plan)
        keys.sort(key=lambda key: not isinstance(plan[key], Explanation))
        options = [(plan.label(key), key) for key in keys]
        self.question.fill([*options, ("The lesson as a whole", WHOLE_LESSON)])
        self._show_question()

    def _show_question(self) -> None:
        plan, key, students = self._plan(), self.question.value, self._records.roster.students
        self.out_of.value = self._records.book.out_of(plan.number, key)
        show_if(key != WHOLE_LESSON, self.out_of)
        self._asked.value = "<p>A comment here goes at the top of the student's feedback.</p>"
        if key != WHOLE_LESSON:
            marked = self._records.marks_for(plan, key)
            silent = [
                s for s in students if not (written.written_by(s, plan, key) or s.pile in marked)
            ]
            students = [student for student in students if student not in silent]
            self._asked.value = _introduction(plan, key, silent)
        self.slips.children = [MarkingSlip(self._records, s, plan, key) for s in students]

    def _rescale(self) -> None:
        plan, key = self._plan(), self.question.value
        before = self._records.book.out_of(plan.number, key)
        if self.out_of.number != before:
            try:
                self._records.set_out_of(plan, key, self.out_of.number)
                self.said.say("")
            except ValueError as error:
                self.out_of.value = before
                self.said.say(pages.warnings([str(error)]))


def _introduction(plan: Plan, key: str, silent: list[Student]) -> str:
    page = pages.question(plan, key)
    if isinstance(plan[key], Explanation):
        page += pages.folded("One good answer", to_html(plan[key].shown_answer()))
    names = escape(", ".join(student.name for student in silent))
    return page + f'<p class="ca-quiet">Nothing to mark from: {names}.</p>' * bool(silent)
