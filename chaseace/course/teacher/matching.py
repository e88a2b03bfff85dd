"""Matches the roster to the class list, and asks the teacher wherever there is doubt.

The answer renames the student's row, so it is kept, applied and undone as any renaming is.
"""

from collections import Counter

import ipywidgets

from chaseace.course.homework.templating import fill
from chaseace.course.teacher.class_list import ClassList
from chaseace.course.teacher.controls import RefillableMenu, show_if
from chaseace.course.teacher.names import could_be_one, letters, surely_one
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.students import Student
from chaseace.widgets.parts import Live, Panel, row

NOT_LISTED = " (not on the list)"


class Matches:
    """`sure` has a student's row in the list, and `doubtful` the rows that might be theirs."""

    def __init__(self, listed: ClassList, students: list[Student]) -> None:
        claims = {s: _claims(s, listed) for s in students if not s.chosen_name.endswith(NOT_LISTED)}
        wanted = Counter(index for rows in claims.values() for index in rows)
        self.sure = {s: rows[0] for s, rows in claims.items() if [wanted[n] for n in rows] == [1]}
        unsure = {s: rows or _likely(s, listed) for s, rows in claims.items() if s not in self.sure}
        self.doubtful = {student: rows for student, rows in unsure.items() if rows}
        self.strangers = [s for s in students if s not in self.sure and s not in self.doubtful]
        seen = set(self.sure.values()).union(*self.doubtful.values())
        self.absent = [label for index, label in listed.labels.items() if index not in seen]


def _claims(student: Student, listed: ClassList) -> list[int]:
    """The rows with the teacher's name for them, or else their account, or else their name."""
    accounts = {account for hand_in in student.hand_ins for account in hand_in.accounts}
    chosen = [index for index, label in listed.labels.items() if label == student.chosen_name]
    by_account = [index for account, index in listed.accounts.items() if account in accounts]
    # A Canvas number that is not on Canvas's list may be a namesake's, from another class.
    if chosen or by_account or (listed.is_canvas and any(map(str.isdecimal, accounts))):
        return chosen or by_account
    return [index for index, name in listed.names.items() if surely_one(name, student.own_name)]


def _likely(student: Student, listed: ClassList) -> list[int]:
    def is_like(name: str, other: str) -> bool:
        return bool(name) and (could_be_one(name, other) or letters(name) == letters(other))

    names = {student.own_name, *(hand_in.typed_name for hand_in in student.hand_ins)}
    return [n for n, other in listed.names.items() if any(is_like(one, other) for one in names)]


class MatchQuestion(ipywidgets.VBox):
    """Says who is missing, and asks about one doubtful match at a time."""

    def __init__(self, panel: Panel, records: ClassRecords) -> None:
        self._records, self.said, self.who = records, Live(), RefillableMenu(panel, "It is")
        self._asking = row(self.who, panel.button("Match", self.match))
        super().__init__([self.said, self._asking], layout={"grid_gap": "6px"})
        self._refresh()
        records.on_roster.append(self._refresh)

    def match(self) -> None:
        if not self.who.value:
            raise ValueError("Choose whose work it is first.")
        self._records.rename(*self.who.value)

    def _refresh(self) -> None:
        listed = self._records.class_list or ClassList([["Name"]], ",")
        self.matches = matches = Matches(listed, self._records.roster.students)
        # Someone who has not been named by the teacher is asked about first.
        student = min(matches.doubtful, key=lambda one: bool(one.chosen_name), default=None)
        options = []
        if student:
            labels = [*(listed.labels[n] for n in matches.doubtful[student]), *matches.absent]
            options = [(label, (student, label)) for label in labels]
            options.append(("nobody on the list", (student, student.name[:60] + NOT_LISTED)))
        self.who.fill([("Choose…", ""), *options])
        show_if(student, self._asking)
        self.said.say(fill("teacher/matches.html", sheet=listed, matches=matches, who=student))
