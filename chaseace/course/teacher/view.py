"""The panel that takes a class's hand-ins and shows what is in them."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import ipywidgets

from chaseace.course import catalogue
from chaseace.course.teacher import pages
from chaseace.course.teacher.controls import RefillableMenu, show_if
from chaseace.course.teacher.files import NamedBytes, receive, receive_folder
from chaseace.course.teacher.gradebook import as_frame, gradebook
from chaseace.course.teacher.homework_marks import MarkHomework
from chaseace.course.teacher.lesson_report import lesson_report, pooled_hands
from chaseace.course.teacher.marking import MarkingPanel
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.roster import Student
from chaseace.course.teacher.roster_editor import RosterEditor
from chaseace.course.teacher.spreadsheet import as_csv
from chaseace.course.work.events import MOST_BYTES
from chaseace.views.grid import Grid
from chaseace.widgets.parts import Download, Live, Panel, Upload, row

if TYPE_CHECKING:
    import pandas as pd

SEPARATORS = {"Commas": ",", "Semicolons (where 0,5 is a half)": ";"}
MOST_OPEN_NOTES = 8


class Classroom(Panel):
    """Hand-ins go in; marks, mistakes, predictions, writing and a gradebook come out."""

    def __init__(self, *, keep_hand_ins: bool = False) -> None:
        super().__init__(label="Your class")
        self.records = ClassRecords(keep_hand_ins=keep_hand_ins)
        self.summary, self.files = Live(), ipywidgets.HTML()
        self.editor = RosterEditor(self.records)
        self._correcting = ipywidgets.Accordion(
            [self.editor], titles=["Merge, split, rename or remove a student"]
        )
        self.lesson = RefillableMenu(self, "Lesson", self._show_lesson)
        self.hide_names = ipywidgets.Checkbox(description="Hide names", indent=False)
        self.report, self.pooled = ipywidgets.VBox(), ipywidgets.VBox()
        self._separator = ipywidgets.Dropdown(description="Columns parted by", options=SEPARATORS)
        self._separator.layout.width = "max-content"
        self._export = row(Download(self, "Download gradebook", self.download), self._separator)
        folder = ipywidgets.Text(description="or a folder", placeholder="hand-ins")
        self._results = ipywidgets.VBox(
            [
                row(self.lesson, self.hide_names),
                self.report,
                ipywidgets.HTML(pages.heading("Their hands")),
                row(self.button("Pool the hands in these hand-ins", self.pool_hands)),
                self.pooled,
            ]
        )
        # Errors go above the report, where they can be seen from the buttons that cause them.
        self.children = [
            row(
                Upload(self, "Upload hand-ins", self.add, limit=MOST_BYTES),
                folder,
                self.button("Read folder", lambda: self.read_folder(folder.value)),
                self.button("Start again", self._clear),
            ),
            *self.children,
            self.summary,
            self.files,
            self._correcting,
            self._export,
            self._results,
        ]
        self._refresh()
        self.records.on_change(self._refresh)
        self.watch(self._refresh, self.hide_names)

    def read_folder(self, folder: str | Path) -> None:
        self.records.add(receive_folder(folder))

    def add(self, files: Iterable[NamedBytes]) -> None:
        """Take in hand-ins, as (file name, contents)."""
        self.records.add(receive(files))

    def gradebook(self) -> "pd.DataFrame":
        """A row for each student, across all lessons."""
        return as_frame(gradebook(self.records))

    def download(self) -> NamedBytes:
        return "chaseace-gradebook.csv", as_csv(gradebook(self.records), self._separator.value)

    def marking(self) -> MarkingPanel:
        """A panel for marking this class's explanations and code, and returning feedback."""
        return MarkingPanel(self.records)

    def homework(self) -> MarkHomework:
        """A panel with this class's marks for homework, quizzes and tests."""
        panel = MarkHomework(lambda: {s.name: s.events for s in self._students()})
        self.records.on_change(panel.refresh)
        self.watch(panel.refresh, self.hide_names)
        return panel

    def pool_hands(self) -> None:
        plan = catalogue.load(self.lesson.value)
        self.pooled.children = pooled_hands(self._students(), plan)

    def _clear(self) -> None:
        self.hide_names.value = False
        self.records.forget_hand_ins()

    def _students(self) -> list[Student]:
        roster = self.records.roster
        return roster.anonymous() if self.hide_names.value else roster.students

    def _refresh(self) -> None:
        roster, hidden = self.records.roster, self.hide_names.value
        accounts = roster.accounts()
        names, fates = [name for name, _ in accounts], [[fate] for _, fate in accounts]
        listed = pages.table(Grid(fates, names, ["What became of it"], "File"))
        self.files.value = "" if hidden or not accounts else pages.folded("Every file", listed)
        self.lesson.fill_with_lessons(roster.plans)
        show_if(roster.piles and not hidden, self._correcting)
        show_if(roster.students, self._export)
        show_if(roster.plans or hidden, self._results)
        if (said := self._summary(len(accounts))) != self.summary.html:
            self.summary.say(said)
        self._show_lesson()

    def _summary(self, files: int) -> str:
        students, notes = self.records.roster.students, self.records.roster.notes()
        if notes and self.hide_names.value:
            notes = ["There are notes about the files. Show the names to read them."]
        count = f"<b>{pages.counted(len(students), 'student')}</b>"
        said = f"<p>Hand-ins from {count}, out of {pages.counted(files, 'file')}.</p>"
        said = said if files else "<p>No hand-ins yet.</p>"
        said += pages.warnings(self.records.warnings + notes[:MOST_OPEN_NOTES])
        if rest := notes[MOST_OPEN_NOTES:]:
            said += pages.folded(f"⚠ {pages.counted(len(rest), 'more note')}", pages.warnings(rest))
        return said

    def _show_lesson(self) -> None:
        self.pooled.children = self.report.children = []
        if self.lesson.value:
            self.report.children = lesson_report(
                self._students(), catalogue.load(self.lesson.value)
            )
