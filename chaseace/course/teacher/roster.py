"""Turns a heap of files into a list of students, and accounts for every file."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from chaseace.course import catalogue
from chaseace.course.teacher.files import BLACKBOARD_NOTE, DEBRIS, ReceivedFile
from chaseace.course.teacher.hand_ins import hand_ins_among
from chaseace.course.teacher.markbook import RosterDecision, Whose
from chaseace.course.teacher.names import alphabetical
from chaseace.course.teacher.students import Student, by_name, join, sharing
from chaseace.course.work.events import PRACTICE, spelling


class Roster:
    """`students` are in order of name, each with a name of their own. `rows` has the removed too.

    `outlines` are of the lessons that anyone has begun.
    """

    def __init__(self, files: set[ReceivedFile], decisions: Iterable[RosterDecision] = ()) -> None:
        self._files = sorted(files, key=lambda file: (file.name, file.problem))
        self.rows = join(hand_ins_among(self._files))
        for decision in decisions:
            self._apply(decision)
        # In the order in which they began, which decides who is "Sam" and who is "Sam (2)".
        self.rows.sort(key=lambda row: (min(row.events), row.files))
        self._as_they_began = [row for row in self.rows if not row.removed]
        _give_names(self._as_they_began)
        self.students = sorted(self._as_they_began, key=lambda s: alphabetical(s.name))
        self.outlines, self._missing = _outlines(self.students)

    def shown(self, hide_names: bool) -> list[Student]:
        """Hidden names are not in the alphabet's order, which would tell."""
        numbered = (replace(s, name=f"Student {n}") for n, s in enumerate(self._as_they_began, 1))
        return list(numbered) if hide_names else self.students

    def accounts(self) -> list[tuple[str, str]]:
        """Each file's name, and what became of it."""
        fates = [(f.name, f"Left out: it {f.problem}.") for f in self._files if not f.is_work]
        for row in self.rows:
            fate = "Left out: you removed its row." if row.removed else f"In the row of {row.name}."
            fates += [(name, fate) for name in row.files]
        return sorted(fates)

    def notes(self) -> list[str]:
        """What the teacher should know about how the files were read."""
        quiet = ("", DEBRIS, BLACKBOARD_NOTE)
        faults = [f"{f.name} {f.problem}." for f in self._files if f.problem not in quiet]
        joins = [note for student in self.students for note in _about_join(student)]
        return [*faults, *joins, *self._about_shared_work(), *self._missing]

    def namesakes(self) -> list[list[Student]]:
        """Rows that have one name between them, where the teacher has not yet had a say."""
        groups = by_name(student for student in self.students if student.own_name)
        return [group for group in groups if len(group) > 1 and not all(s.checked for s in group)]

    def _apply(self, decision: RosterDecision) -> None:
        """A decision about hand-ins that aren't here waits until they are."""
        if not (row := decision.student.find(self.rows)):
            return
        if decision.action == "rename":
            row.chosen_name = decision.name
        elif decision.action == "remove":
            row.removed = True
        elif decision.other and (other := decision.other.find(self.rows)):
            if decision.action != "merge" and other is row:
                self.rows += _split(row, decision.student, decision.other)
                return
            row.checked = other.checked = True
            if decision.action == "merge" and other is not row:
                row.chosen_name = row.own_name
                row.hand_ins += other.hand_ins
                self.rows.remove(other)

    def _about_shared_work(self) -> list[str]:
        """One note for each student who shares work with any who are later in the list."""
        groups: dict[Student, list[Student]] = {}
        for one, other in sharing(self.students, lambda student: student.events):
            if not (one.checked and other.checked):
                groups.setdefault(one, [one]).append(other)
        return [
            f"{with_files(*group)} handed in "
            f"{'the same work' if group[0].events == group[-1].events else 'some work in common'}, "
            "and are listed separately. They may have shared a computer or a file."
            for group in groups.values()
        ]


def with_files(*students: Student) -> str:
    return " and ".join(f"{student.name} [{', '.join(student.files)}]" for student in students)


def _split(row: Student, staying: Whose, leaving: Whose) -> list[Student]:
    gone = [h for h in row.hand_ins if leaving.closeness(h) > staying.closeness(h)]
    if not 0 < len(gone) < len(row.hand_ins):
        return []
    row.hand_ins = [hand_in for hand_in in row.hand_ins if hand_in not in gone]
    row.joined_by_name = any(part.joined_by_name for part in join(row.hand_ins))
    row.checked = True
    return [Student(gone, checked=True)]


def _give_names(students: list[Student]) -> None:
    taken = set()
    for student in students:
        usual = student.own_name or f"No name ({student.files[0]})"
        names = (usual + f" ({copy})" * (copy > 1) for copy in count(1))
        student.name = next(name for name in names if spelling(name) not in taken)
        taken.add(spelling(student.name))


def _outlines(students: list[Student]) -> tuple[list[catalogue.Outline], list[str]]:
    """The lessons that anyone has begun, and a note for each one that can't be shown."""
    outlines, missing, known = [], [], catalogue.numbers()
    begun = {number for student in students for number in student.lessons}
    for number in sorted(begun, key=catalogue.place_of):
        if number in known:
            try:
                keys = {e.key for student in students for e in student.lessons.get(number, [])}
                outlines.append(catalogue.load(number).as_met(keys))
            except Exception as error:  # A teacher's own lesson can have any fault.
                missing.append(f"Lesson {number} can't be loaded, so it is not shown: {error}")
        elif number < PRACTICE:
            who = ", ".join(student.name for student in students if number in student.lessons)
            missing.append(
                f"This chaseace has no lesson {number}, so work in it by {who} is not shown. If it "
                "is your own, open this notebook from the class folder that it was built into."
            )
    return outlines, missing


def _about_join(student: Student) -> list[str]:
    notes, names = [], {hand_in.typed_name for hand_in in student.hand_ins} - {""}
    if student.joined_by_name:
        notes.append("was joined on the name alone, as the work doesn't overlap")
    if not student.checked and len(set(map(spelling, names))) > 1:
        notes.append(f"has one student's work under different names: {', '.join(sorted(names))}")
    return [f"{with_files(student)} {n}. If that is two students, split the row." for n in notes]
