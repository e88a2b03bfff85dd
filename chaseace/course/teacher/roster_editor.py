"""The controls with which a teacher says who is who."""

from collections.abc import Callable
from html import escape

import ipywidgets

from chaseace.course.teacher.controls import RefillableMenu, show_if, warnings
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.roster import with_files
from chaseace.course.teacher.students import Student
from chaseace.widgets.parts import Live, Panel, row


class NamesakeQuestion(ipywidgets.VBox):
    """Asks about one name at a time."""

    def __init__(self, panel: Panel, records: ClassRecords) -> None:
        self._records, self.said = records, Live()
        self._all = panel.button("One student, for every such name", self.merge_all)
        same = panel.button("One student", lambda: self.answer(records.merge))
        different = panel.button("Different students", lambda: self.answer(records.keep_apart))
        super().__init__([self.said, row(same, different, self._all)], layout={"grid_gap": "6px"})
        self._refresh()
        records.on_roster.append(self._refresh)

    def answer(self, decide: Callable[[Student, Student], None]) -> None:
        for first, *others in self._records.roster.namesakes()[:1]:
            for other in others:
                decide(first, other)

    def merge_all(self) -> None:
        for _ in self._records.roster.namesakes():
            self.answer(self._records.merge)

    def _refresh(self) -> None:
        groups = self._records.roster.namesakes()
        doubt = "have one name, and work that overlaps. Are they one student?"
        self.said.say(warnings(f"{with_files(*group)} {doubt}" for group in groups[:1]))
        show_if(groups, self)
        show_if(len(groups) > 1, self._all)


class RosterEditor(Panel):
    def __init__(self, records: ClassRecords) -> None:
        super().__init__(label="Correct the list of students")
        self._records = records
        self.student = RefillableMenu(self, "Student", self._show_student)
        self.other = RefillableMenu(self, "is the same person as")
        self.file = RefillableMenu(self, "did not hand in")
        self.name = ipywidgets.Text(description="is really called")
        self.decision = RefillableMenu(self, "Your changes")
        self._said = Live()
        self._merging = row(self.other, self.button("Merge", self.merge))
        self._splitting = row(self.file, self.button("Split", self.split))
        self._undoing = row(self.decision, self.button("Undo", self.undo))
        removing = row(self.student, self.button("Remove", self.remove))
        renaming = row(self.name, self.button("Rename", self.rename))
        rows = [removing, renaming, self._merging, self._splitting]
        self._editing = ipywidgets.VBox(rows, layout={"grid_gap": "6px"})
        self.show(self._editing, self._undoing, self._said)
        self._refresh()
        records.on_roster.append(self._refresh)

    def merge(self) -> None:
        self._records.merge(self._chosen(self.student), self._chosen(self.other))
        self._confirm()

    def split(self) -> None:
        self._records.split(self._chosen(self.student), self.file.value)
        self._confirm()

    def rename(self) -> None:
        self._records.rename(self._chosen(self.student), self.name.value)
        self.name.value = ""
        self._confirm()

    def remove(self) -> None:
        self._records.remove(self._chosen(self.student))
        self._confirm()

    def undo(self) -> None:
        decision = next(d for d in self._records.book.decisions if d.time == self.decision.value)
        self._records.undo(decision)
        self._said.say(f"Undone: {escape(decision.words)}.")

    def _chosen(self, menu: RefillableMenu) -> Student:
        for student in self._records.roster.students:
            if student.name == menu.value:
                return student
        raise ValueError("Choose a student first.")

    def _confirm(self) -> None:
        decision = self._records.book.decisions[-1]
        self.decision.value = decision.time
        self._said.say(f"{escape(decision.words)}.")

    def _refresh(self) -> None:
        roster, decisions = self._records.roster, self._records.book.decisions
        # Nobody is chosen after a removal, so a double click can't remove a second student.
        self.student.fill([("Choose…", ""), *((s.name, s.name) for s in roster.students)])
        self.decision.fill(((decision.words, decision.time) for decision in decisions), last=True)
        show_if(roster.students, self._editing)
        self._said.say("")
        show_if(decisions, self._undoing)
        self._show_student()

    def _show_student(self) -> None:
        students, chosen = self._records.roster.students, self.student.value
        others = [(student.name, student.name) for student in students if student.name != chosen]
        hand_ins = [h for s in students if s.name == chosen for h in s.hand_ins]
        self.other.fill([("Choose…", ""), *others])
        self.file.fill(
            sorted(((", ".join(h.files), h) for h in hand_ins), key=lambda pair: pair[0])
        )
        show_if(others, self._merging)
        show_if(len(hand_ins) > 1, self._splitting)
