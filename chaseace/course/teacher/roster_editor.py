"""The controls with which a teacher says who is who."""

from collections.abc import Callable
from html import escape

import ipywidgets

from chaseace.course.homework.templating import fill
from chaseace.course.teacher.class_list import NOT_LISTED, ClassList, Matches
from chaseace.course.teacher.controls import RefillableMenu, warnings
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.roster import with_files
from chaseace.course.teacher.students import Student
from chaseace.widgets.parts import Live, Panel, column, row, show_if


class NamesakeQuestion(ipywidgets.VBox):
    """Asks about one name at a time."""

    def __init__(self, panel: Panel, records: ClassRecords) -> None:
        self._records, self.said = records, Live()
        self._all = panel.button("One student, for every such name", self.merge_all)
        same = panel.button("One student", lambda: self.answer(records.merge))
        different = panel.button("Different students", lambda: self.answer(records.keep_apart))
        super().__init__([self.said, row(same, different, self._all)], layout={"grid_gap": "6px"})
        records.follow(self._refresh)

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


class MatchQuestion(ipywidgets.VBox):
    """Says who on the class list is missing, and asks about one doubtful match at a time.

    The answer renames the student's row, so it is kept, applied and undone as any renaming is.
    """

    def __init__(self, panel: Panel, records: ClassRecords) -> None:
        self._records, self.said = records, Live()
        self.who = RefillableMenu(panel, "It is", prompt="Choose…")
        self._asking = row(self.who, panel.button("Match", self.match))
        super().__init__([self.said, self._asking], layout={"grid_gap": "6px"})
        records.follow(self._refresh)

    def match(self) -> None:
        if not self.who.value:
            raise ValueError("Choose whose work it is first.")
        self._records.rename(*self.who.value)

    def _refresh(self) -> None:
        listed = self._records.class_list or ClassList([["Name"]], ",")
        self.matches = matches = Matches(listed, self._records.roster.students)
        # Someone who has not been named by the teacher is asked about first.
        student = min(matches.doubtful, key=lambda one: bool(one.chosen_name), default=None)
        self.who.fill([])  # One student's answer mustn't stand ready for the next.
        if student:
            labels = [*(listed.labels[n] for n in matches.doubtful[student]), *matches.absent]
            nobody = ("nobody on the list", (student, student.name[:60] + NOT_LISTED))
            self.who.fill([*((label, (student, label)) for label in labels), nobody])
        show_if(student, self._asking)
        self.said.say(fill("teacher/matches.html", sheet=listed, matches=matches, who=student))


class RosterEditor(Panel):
    def __init__(self, records: ClassRecords) -> None:
        super().__init__(label="Correct the list of students")
        self._records, self._said = records, Live()
        self.student = RefillableMenu(self, "Student", self._refresh, prompt="Choose…")
        self.other = RefillableMenu(self, "is the same person as", prompt="Choose…")
        self.file = RefillableMenu(self, "did not hand in")
        self.name = ipywidgets.Text(description="is really called")
        self.decision = RefillableMenu(self, "Your changes")
        removing = self._row(self.student, "Remove", self._remove)
        renaming = self._row(self.name, "Rename", lambda s: records.rename(s, self.name.value))
        self._merging = self._row(self.other, "Merge", lambda s: records.merge(s, _in(self.other)))
        self._splitting = self._row(self.file, "Split", lambda s: records.split(s, self.file.value))
        self._undoing = row(self.decision, self.button("Undo", self._undo))
        self._editing = column(removing, renaming, self._merging, self._splitting)
        self.show(self._editing, self._undoing, self._said)
        records.follow(self._refresh)

    def _row(
        self, box: ipywidgets.Widget, label: str, decide: Callable[[Student], None]
    ) -> ipywidgets.HBox:
        """`box`, and a button that decides something about the chosen student and says so."""

        def press() -> None:
            decide(_in(self.student))
            self.name.value, self.decision.value = "", self._records.book.decisions[-1]
            self._said.say(f"{escape(self.decision.label)}.")

        return row(box, self.button(label, press))

    def _remove(self, student: Student) -> None:
        self.student.value = ""  # Or a double click would remove "Sam (2)", who is now "Sam".
        self._records.remove(student)

    def _undo(self) -> None:
        decision = self.decision.value
        self._records.undo(decision)
        self._said.say(f"Undone: {escape(decision.words)}.")

    def _refresh(self) -> None:
        students, decisions = self._records.roster.students, self._records.book.decisions
        self.student.fill((student.name, student) for student in students)
        chosen = self.student.value
        self.other.fill((student.name, student) for student in students if student is not chosen)
        hand_ins = sorted(chosen.hand_ins if chosen else [], key=lambda hand_in: hand_in.files)
        self.file.fill((", ".join(hand_in.files), hand_in) for hand_in in hand_ins)
        self.decision.fill(((decision.words, decision) for decision in decisions), last=True)
        self._said.say("")
        show_if(students, self._editing)
        show_if(len(self.other.options) > 1, self._merging)
        show_if(len(hand_ins) > 1, self._splitting)
        show_if(decisions, self._undoing)


def _in(menu: RefillableMenu) -> Student:
    if not isinstance(menu.value, Student):
        raise ValueError("Choose a student first.")
    return menu.value
