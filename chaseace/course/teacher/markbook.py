"""The marks file: a teacher's marks, comments, corrections to the roster, and secrets.

Every entry has its time, so two copies merge without loss.
"""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, is_dataclass, replace
from typing import Any, Literal, get_args, get_origin

from chaseace.course.classdata.class_file import pack, unpack
from chaseace.course.homework.codes import read_code
from chaseace.course.teacher.hand_ins import HandIn
from chaseace.course.teacher.names import could_be_one
from chaseace.course.teacher.students import Student
from chaseace.course.work.events import LATEST_COUNTS, MOST_BYTES, Event, printable, spelling

USUAL_OUT_OF = 3
HIGHEST_MARK = 100
WHOLE_LESSON = ""  # The key of a comment on a lesson, as opposed to one question.

Action = Literal["merge", "split", "apart", "rename", "remove"]


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Whose:
    """Enough about a student's hand-ins to know the student again in later ones."""

    digests: tuple[str, ...]
    ids: tuple[str, ...]
    starts: tuple[int, ...]
    names: tuple[str, ...]
    submitters: tuple[str, ...] = ()

    @classmethod
    def of(cls, hand_ins: Sequence[HandIn]) -> "Whose":
        return cls(
            tuple(sorted(hand_in.digest for hand_in in hand_ins)),
            tuple(sorted({identity for hand_in in hand_ins for identity in hand_in.ids})),
            tuple(sorted(set(map(_start, hand_ins)))),
            tuple(sorted({hand_in.typed_name for hand_in in hand_ins})),
            tuple(sorted(set(map(_submitter, hand_ins)) - {""})),
        )

    def closeness(self, hand_in: HandIn) -> tuple[bool, ...]:
        """The evidence that this is the same student, strongest first. Empty if there is none."""
        if self.submitters and _submitter(hand_in) not in ("", *self.submitters):
            return ()
        typed = hand_in.typed_name
        evidence = (
            hand_in.digest in self.digests,
            not hand_in.ids.isdisjoint(self.ids),
            any(event.time in self.starts for event in hand_in.events)
            and any(could_be_one(name, typed) for name in self.names),
        )
        one_name = spelling(typed) in map(spelling, self.names)
        # Of two who submitted one file, it is the work of the one whose name is typed in it.
        return (*evidence, one_name, could_be_one(typed, hand_in.name)) if any(evidence) else ()

    def find(self, students: Iterable[Student]) -> Student | None:
        closeness = {student: max(map(self.closeness, student.hand_ins)) for student in students}
        return max(filter(closeness.get, closeness), key=closeness.__getitem__, default=None)

    def nameless(self) -> "Whose":
        return replace(self, names=("",))


def _start(hand_in: HandIn) -> int:
    """A later hand-in has this moment too, as long as it wasn't that of a draft."""
    return min((event.kind in LATEST_COUNTS, event.time) for event in hand_in.events)[1]


def _submitter(hand_in: HandIn) -> str:
    """Enough to tell apart two who sent one file, and too little to work back to a name."""
    return fingerprint(hand_in.submitter.name)[:3] if hand_in.submitter else ""


@dataclass(frozen=True)
class TeacherMark:
    """`seen` is the fingerprint of the text that was marked."""

    time: int
    lesson: int
    key: str
    student: Whose
    mark: float | None
    comment: str
    seen: str

    def is_outdated(self, work: Event | None) -> bool:
        return self.seen != fingerprint(work.text if work else "")


@dataclass(frozen=True)
class FullMarks:
    time: int
    lesson: int
    key: str
    out_of: int


@dataclass(frozen=True)
class RosterDecision:
    """`other` is merged into `student`, split from them or kept apart. `words` lists it."""

    time: int
    action: Action
    words: str
    student: Whose
    other: Whose | None = None
    name: str = ""

    def nameless(self) -> "RosterDecision":
        student, other = self.student.nameless(), self.other and self.other.nameless()
        return replace(self, words=f"Earlier change: {self.action}", student=student, other=other)


@dataclass(frozen=True)
class SetWork:
    """A code that the teacher gave out, and the secret that they kept."""

    time: int
    code: str
    secret: str


@dataclass(frozen=True)
class Markbook:
    """Each part is oldest first. `undone` has the times of decisions that were taken back."""

    marks: tuple[TeacherMark, ...] = ()
    scales: tuple[FullMarks, ...] = ()
    decisions: tuple[RosterDecision, ...] = ()
    undone: tuple[int, ...] = ()
    set_work: tuple[SetWork, ...] = ()

    @property
    def latest(self) -> int:
        entries: list[Any] = [*self.marks, *self.scales, *self.decisions, *self.set_work]
        return max([0, *self.undone, *(entry.time for entry in entries)])

    def out_of(self, lesson: int, key: str) -> int:
        chosen = {(scale.lesson, scale.key): scale.out_of for scale in self.scales}
        return chosen.get((lesson, key), USUAL_OUT_OF)

    def merged(self, other: "Markbook") -> "Markbook":
        """Where both speak of one thing the later counts, and then the one that has names."""
        undone = tuple(sorted({*self.undone, *other.undone}))
        decisions = [d for d in self.decisions + other.decisions if d.time not in undone]
        marks = sorted(self.marks + other.marks, key=lambda mark: mark.student.names)
        return Markbook(
            _latest(marks, lambda mark: (mark.lesson, mark.key, mark.student.nameless())),
            _latest(self.scales + other.scales, lambda scale: (scale.lesson, scale.key)),
            _latest(sorted(decisions, key=lambda d: d.student.names), lambda d: d.time),
            undone,
            _latest(self.set_work + other.set_work, lambda work: work.code),
        )

    def nameless(self) -> "Markbook":
        """A copy for a place that others can read. A renaming is left out."""
        marks = tuple(replace(mark, student=mark.student.nameless()) for mark in self.marks)
        decisions = tuple(d.nameless() for d in self.decisions if d.action != "rename")
        return replace(self, marks=marks, decisions=decisions)

    def encode(self) -> bytes:
        return pack("marks", **asdict(self))

    @classmethod
    def decode(cls, data: bytes) -> "Markbook":
        """Raises ValueError with words that can follow the file's name."""
        if len(data) == MOST_BYTES + 1:  # Upload cut it short.
            raise ValueError(f"is over the {MOST_BYTES // 10**6} MB that uploads")
        stored = unpack("marks", data)
        with suppress(KeyError, TypeError, ValueError):
            book: Markbook = _typed(cls, stored)
            for work in book.set_work:
                read_code(work.code)
            numbers = [mark.mark or 0 for mark in book.marks] + [s.out_of for s in book.scales]
            if all(0 <= number <= HIGHEST_MARK for number in numbers):
                return book.merged(cls())
        raise ValueError("is damaged")


def _latest(entries: Iterable[Any], subject: Callable[[Any], Hashable]) -> tuple[Any, ...]:
    latest = {subject(entry): entry for entry in sorted(entries, key=lambda entry: entry.time)}
    return tuple(sorted(latest.values(), key=lambda entry: entry.time))


def _typed(kind: Any, value: Any) -> Any:
    """JSON's `value` as the `kind` that an annotation above asks for, or else a TypeError."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is tuple:
        return tuple(_typed(parts[0], item) for item in _typed(list, value))
    if type(None) in parts:
        return None if value is None else _typed(parts[0], value)
    if isinstance(kind, type) and is_dataclass(kind):
        kinds = kind.__annotations__
        return kind(**{name: _typed(kinds[name], v) for name, v in _typed(dict, value).items()})
    if type(value) is kind or (kind, type(value)) == (float, int) or value in parts:
        return printable(value) if kind is str else value
    raise TypeError
