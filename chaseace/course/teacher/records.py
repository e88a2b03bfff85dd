"""All that the teacher's notebook knows about a class, and every change that can be made to it."""

import secrets
import time
from collections.abc import Callable
from functools import cache

from chaseace.course.catalogue import Outline
from chaseace.course.classdata.class_file import ClassFolder, pack, unpack
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.submissions import Submission
from chaseace.course.paper.panel import find_sheet
from chaseace.course.teacher import markbook
from chaseace.course.teacher.class_list import ClassList
from chaseace.course.teacher.files import ReceivedFile
from chaseace.course.teacher.hand_ins import HandIn
from chaseace.course.teacher.markbook import HIGHEST_MARK, Action, Markbook, TeacherMark, Whose
from chaseace.course.teacher.names import tidied
from chaseace.course.teacher.roster import Roster
from chaseace.course.teacher.students import Student, by_assignment, join_by_evidence
from chaseace.course.work.events import LONGEST_NAME, LONGEST_TEXT, printable, salvage_rows


class ClassRecords:
    """The markbook is kept in my-class/, and so are the hand-ins and list if `keep_hand_ins`.

    Listeners in `on_roster` hear of changes to who is in the class and what they may be marked
    on. Those in `on_marks` hear of every change to the markbook.
    """

    def __init__(self, *, keep_hand_ins: bool = False) -> None:
        self.on_roster: list[Callable[[], object]] = []
        self.on_marks: list[Callable[[], object]] = []
        self._folder, self._uploads = ClassFolder(), ClassFolder(wanted=keep_hand_ins)
        self._files = set[ReceivedFile]().union(*self._uploads.load("hand-ins*", _read_upload))
        self.class_list = next(self._uploads.load("class-list", _read_list), None)
        self.book = self._saved_book()
        self.downloaded = self.book == Markbook()  # Whether a download has every change.
        self.in_folder = True  # Whether my-class/ has.
        self._rebuild()

    @property
    def warnings(self) -> list[str]:
        return sorted({*self._folder.warnings.values(), *self._uploads.warnings.values()})

    def follow(self, listener: Callable[[], object]) -> None:
        """Call `listener` now, and at each change to the roster."""
        self.on_roster.append(listener)
        listener()

    def add(self, files: set[ReceivedFile]) -> None:
        """Each upload is kept in a file of its own, so two notebooks can't overwrite each other."""
        new = sorted([name, sorted(events), fault] for name, events, fault in files - self._files)
        if new:
            self._uploads.save(f"hand-ins-{secrets.token_hex(6)}", pack("hand-ins", files=new))
        self._files |= files
        self._rebuild()

    def set_class_list(self, listed: ClassList) -> None:
        stored = pack("class-list", rows=listed.rows, delimiter=listed.delimiter)
        self._uploads.save("class-list", stored)
        self.class_list = listed
        self._rebuild()

    def forget_hand_ins(self) -> None:
        self._uploads.remove("hand-ins*")
        self._files = set()
        self._rebuild()

    def forget_everything(self) -> None:
        self._folder.remove("marks*", "hand-ins*", "class-list*", "unread*", "guesses*", "pool*")
        self.book, self.downloaded, self.class_list = Markbook(), True, None
        self.forget_hand_ins()
        _call(self.on_marks)

    def merge(self, student: Student, other: Student) -> None:
        words = f"Merged {other.name} into {student.name}"
        self._decide("merge", words, student.hand_ins, other.hand_ins)

    def keep_apart(self, student: Student, other: Student) -> None:
        words = f"Kept {other.name} apart from {student.name}"
        self._decide("apart", words, student.hand_ins, other.hand_ins)

    def split(self, student: Student, hand_in: HandIn) -> None:
        """Give `hand_in` a row of its own, along with any that are surely the same student's."""
        everything = student.hand_ins
        part = next(p.hand_ins for p in join_by_evidence(everything) if hand_in in p.hand_ins)
        leaving = part if len(part) < len(everything) else [hand_in]
        staying = [one for one in everything if one not in leaving]
        self._decide("split", f"Split {hand_in.files[0]} from {student.name}", staying, leaving)

    def rename(self, student: Student, name: str) -> None:
        name = tidied(printable(name))
        if not 0 < len(name) <= LONGEST_NAME:
            raise ValueError(f"Type the new name first, in {LONGEST_NAME} characters or fewer.")
        self._decide("rename", f"Renamed {student.name} as {name}", student.hand_ins, [], name)

    def remove(self, student: Student) -> None:
        self._decide("remove", f"Removed {student.name}", student.hand_ins, [])

    def undo(self, decision: markbook.RosterDecision) -> None:
        self._change(Markbook(undone=(decision.time,)))

    def marks_for(self, outline: Outline, key: str) -> dict[Student, TeacherMark]:
        """The latest mark on one question for each student who has one."""
        given = [m for m in self.book.marks if (m.lesson, m.key) == (outline.number, key)]
        return {student: mark for mark in given if (student := self._owner(mark.student))}

    def mark(
        self, student: Student, outline: Outline, key: str, mark: float | None, comment: str
    ) -> None:
        if len(comment) > LONGEST_TEXT:
            raise ValueError(f"Keep a comment to {LONGEST_TEXT:,} characters.")
        work = student.written(outline, key)
        # Tied to the hand-ins with this very text, so that it follows them if the row is split.
        whose = Whose.of([h for h in student.hand_ins if work is None or work in h.events])
        seen = markbook.fingerprint(work.text if work else "")
        given = TeacherMark(self._now(), outline.number, key, whose, mark, printable(comment), seen)
        self._change(Markbook(marks=(given,)))

    def set_out_of(self, outline: Outline, key: str, out_of: int) -> None:
        given = [entry.mark or 0 for entry in self.marks_for(outline, key).values()]
        if not max([1, *given]) <= out_of <= HIGHEST_MARK:
            raise ValueError(
                f"“Out of” can be from 1 to {HIGHEST_MARK}, and no less than a mark that you have "
                "already given."
            )
        scale = markbook.FullMarks(self._now(), outline.number, key, out_of)
        self._change(Markbook(scales=(scale,)))

    def set_work(self, assignment: Assignment, secret: str) -> None:
        for one in assignment.given_out(secret):
            given = markbook.SetWork(self._now(), str(one.code), secret)
            self._change(Markbook(set_work=(given,)))

    def secret_of(self, assignment: Assignment) -> str | None:
        """None if this notebook may not show the assignment's word, keys or solutions."""
        kept = {work.code: work.secret for work in self.book.set_work}
        secret = kept.get(str(assignment.code), "")
        return secret if unlocks(secret, assignment) else None

    def may_mark(self, submission: Submission) -> bool:
        """A student can open this notebook too, and must not learn from it if a guess is right."""
        if submission.assignment.gives_feedback or submission.was_sat_in_release_2:
            return True
        return self.secret_of(submission.assignment) is not None

    def marked_paper(self, submission: Submission) -> str:
        return submission.marked_paper(solutions=self.secret_of(submission.assignment) is not None)

    def locked(self) -> list[Assignment]:
        """The quizzes and tests in the hand-ins that can't be marked here."""
        return list(by_assignment(self.roster.students, lambda one: not self.may_mark(one)))

    def restore(self, book: Markbook) -> None:
        """Add a copy of the markbook. Where both mark one answer, the later mark counts."""
        if self.book.merged(book) != self.book:
            self._save(book)
            self._rebuild()

    def download(self) -> bytes:
        self.downloaded = True
        _call(self.on_marks)
        return self.book.encode()

    def _decide(
        self, action: Action, words: str, student: list[HandIn], other: list[HandIn], name: str = ""
    ) -> None:
        first, second = Whose.of(student), Whose.of(other) if other else None
        decision = markbook.RosterDecision(self._now(), action, words, first, second, name)
        self._change(Markbook(decisions=(decision,)))

    def _now(self) -> int:
        return max(time.time_ns() // 10**6, self.book.latest + 1)

    def _change(self, entries: Markbook) -> None:
        self.downloaded = False
        self._save(entries)
        if entries.decisions or entries.undone or entries.set_work:
            self._rebuild()

    def _save(self, entries: Markbook) -> None:
        """Another open notebook may have changed the file since it was read."""
        self.book = self.book.merged(self._saved_book()).merged(entries)
        self.in_folder = self._folder.save("marks", self.book.encode())
        _call(self.on_marks)

    def _saved_book(self) -> Markbook:
        return next(self._folder.load("marks", Markbook.decode), Markbook())

    def _rebuild(self) -> None:
        self.roster = Roster(self._files, self.book.decisions)
        self._owner = cache(lambda whose: whose.find(self.roster.rows))
        _call(self.on_roster)


def unlocks(secret: str, assignment: Assignment) -> bool:
    """A version 1 code has no lock, so it opens only where the lessons' answer keys are kept."""
    if not assignment.code.lock:
        return not secret and find_sheet(1, "-key") is not None
    return assignment.accepts(assignment.feedback_word(secret))


def _call(listeners: list[Callable[[], object]]) -> None:
    for listener in listeners:
        listener()


def _read_list(data: bytes) -> ClassList:
    return ClassList(**unpack("class-list", data))


def _read_upload(data: bytes) -> set[ReceivedFile]:
    return {
        ReceivedFile(str(name), frozenset(salvage_rows(rows)[0]), str(problem))
        for name, rows, problem in unpack("hand-ins", data)["files"]
    }
