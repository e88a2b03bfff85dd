"""A student, and which hand-ins are one student's. Their order makes no difference."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, pairwise
from typing import TypeVar

from chaseace.course.catalogue import Outline
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.submissions import Submission, submissions
from chaseace.course.teacher.hand_ins import HandIn
from chaseace.course.teacher.names import could_be_one
from chaseace.course.work.events import TRIES, Event, spelling
from chaseace.course.work.scoring import Attempts, Totals, attempts_in, totals

CELL = "yours-"  # A cell that checks an exercise is kept under this and the exercise's key.
_ANSWERS = (*TRIES, "prediction", "writing", "opened")

Item = TypeVar("Item")
Handed = dict[Assignment, dict["Student", Submission]]


@dataclass(eq=False)
class Student:
    """One row of the roster. Its `name` is set, and its marks asked for, once it is complete."""

    hand_ins: list[HandIn]
    name: str = ""
    chosen_name: str = ""
    joined_by_name: bool = False
    checked: bool = False  # The teacher has said who it is, and needs no warning about it.
    removed: bool = False
    _attempts: dict[int, dict[str, Attempts]] = field(default_factory=dict)

    @property
    def own_name(self) -> str:
        """The teacher's choice, or else a course system's, or else the one typed last."""
        names = [(bool(h.submitter), h.named_at, h.name) for h in self.hand_ins]
        return self.chosen_name or max(names)[-1]

    @property
    def events(self) -> set[Event]:
        return set[Event]().union(*(hand_in.events for hand_in in self.hand_ins))

    @property
    def files(self) -> list[str]:
        return sorted(name for hand_in in self.hand_ins for name in hand_in.files)

    @cached_property
    def lessons(self) -> dict[int, list[Event]]:
        """Oldest first. A widget saves its state when it is merely shown, so that is not work."""
        lessons: dict[int, list[Event]] = {}
        for event in sorted(self.events):
            if event.lesson and event.kind != "state":
                lessons.setdefault(event.lesson, []).append(event)
        return lessons

    @cached_property
    def submissions(self) -> list[Submission]:
        return submissions(self.events)

    def attempts(self, outline: Outline) -> dict[str, Attempts]:
        number = outline.number
        if number not in self._attempts:
            self._attempts[number] = attempts_in(outline, self.lessons.get(number, []))
        return self._attempts[number]

    def totals(self, outline: Outline) -> Totals:
        return totals(self.attempts(outline).values())

    def written(self, outline: Outline, key: str) -> Event | None:
        """The latest explanation, checked function or typed cell, unless that is empty."""
        places = {(key, "writing"), (key, "passed"), (key, "failed"), (CELL + key, "code")}
        found = [e for e in self.lessons.get(outline.number, []) if (e.key, e.kind) in places]
        return found[-1] if found and found[-1].text.strip() else None

    def other_cells(self, outline: Outline) -> list[Event]:
        """The latest code in each cell that belongs to no exercise."""
        latest = {e.key: e for e in self.lessons.get(outline.number, []) if e.kind == "code"}
        loose = [e for e in latest.values() if e.key.removeprefix(CELL) not in outline.exercises]
        return [event for event in loose if event.text]


def by_assignment(students: list[Student], wanted: Callable[[Submission], bool]) -> Handed:
    handed: Handed = {}
    for student in students:
        for submission in filter(wanted, student.submissions):
            handed.setdefault(submission.assignment, {})[student] = submission
    return handed


def join(hand_ins: Iterable[HandIn]) -> list[Student]:
    """By submitter, identity or shared work, and then by name."""
    students = []
    for alike in by_name(join_by_evidence(hand_ins)):
        if len(alike) > 1 and alike[0].own_name and not _overlap(alike):
            together = [hand_in for student in alike for hand_in in student.hand_ins]
            students.append(Student(together, joined_by_name=True))
        else:
            students += alike
    return students


def join_by_evidence(hand_ins: Iterable[HandIn]) -> list[Student]:
    ordered = sorted(hand_ins, key=lambda hand_in: (hand_in.digest, hand_in.files))
    row_of = {hand_in: Student([hand_in]) for hand_in in ordered}
    pairs = sharing(ordered, lambda hand_in: hand_in.events | hand_in.ids | hand_in.accounts)
    # A file with no name, or half of one, could belong to either of two: so surest pairs first.
    for one, another in sorted(pairs, key=lambda pair: _doubt(*pair)):
        kept, other = row_of[one], row_of[another]
        if kept is not other and _are_one(kept, other):
            kept.hand_ins += other.hand_ins
            row_of.update(dict.fromkeys(other.hand_ins, kept))
    return list(dict.fromkeys(row_of.values()))


def by_name(students: Iterable[Student]) -> list[list[Student]]:
    groups = defaultdict(list)
    for student in students:
        groups[spelling(student.own_name)].append(student)
    return list(groups.values())


def sharing(
    items: Sequence[Item], things_of: Callable[[Item], Iterable[Hashable]]
) -> list[tuple[Item, Item]]:
    """Each pair of items that have a thing in common."""
    holders = defaultdict(list)
    for position, item in enumerate(items):
        for thing in things_of(item):
            holders[thing].append(position)
    pairs = {pair for group in set(map(tuple, holders.values())) for pair in combinations(group, 2)}
    return [(items[first], items[second]) for first, second in sorted(pairs)]


def _doubt(one: HandIn, other: HandIn) -> tuple[bool, ...]:
    return (
        one.accounts.isdisjoint(other.accounts),
        one.ids.isdisjoint(other.ids),
        not (one.name and other.name),
        spelling(one.name) != spelling(other.name),
        not could_be_one(one.name, other.name),
    )


def _are_one(one: Student, other: Student) -> bool:
    """Of two that have something in common. Work can be copied, or done on a shared computer."""
    pairs = [(a, b) for a in one.hand_ins for b in other.hand_ins]
    if submitted := [(a.submitter, b.submitter) for a, b in pairs if a.submitter and b.submitter]:
        # Moodle gives a student a new number for each assignment, and so in each download.
        return any(
            a.account == b.account or (a.name == b.name and a.download != b.download)
            for a, b in submitted
        )
    one_identity = any(a.ids & b.ids for a, b in pairs)
    one_name = any(a.name and spelling(a.name) == spelling(b.name) for a, b in pairs)
    return one_identity or one_name or could_be_one(one.own_name, other.own_name)


def _overlap(namesakes: list[Student]) -> bool:
    """They may be two people if both did one exercise, worked at one time or submitted apart."""

    def answered(student: Student) -> set[tuple[int, str]]:
        return {(event.lesson, event.key) for event in student.events if event.kind in _ANSWERS}

    def downloads(student: Student) -> set[str]:
        return {h.submitter.download for h in student.hand_ins if h.submitter}

    times = ([event.time for event in s.events if event.kind in _ANSWERS] for s in namesakes)
    spans = sorted((min(moments), max(moments)) for moments in times if moments)
    at_one_time = any(start < end for (_, end), (start, _) in pairwise(spans))
    return at_one_time or bool(sharing(namesakes, answered) or sharing(namesakes, downloads))
