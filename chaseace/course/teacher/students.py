"""A hand-in, and the student whom one or more of them make."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from chaseace.course.catalogue import Outline
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.submissions import Submission, submissions
from chaseace.course.teacher.names import letters, tidied
from chaseace.course.teacher.submitters import Submitter
from chaseace.course.work.events import Event, ids_in, name_in
from chaseace.course.work.scoring import Attempts, Totals, attempts_in, totals

CELL = "yours-"  # A cell that checks an exercise is kept under this and the exercise's key.

Handed = dict[Assignment, dict["Student", Submission]]


@dataclass(frozen=True)
class HandIn:
    """One hand-in's work, and the name of each file from one submitter that held just that."""

    events: frozenset[Event]
    submitter: Submitter | None
    files: tuple[str, ...]

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(sorted(self.events)).encode()).hexdigest()[:16]

    @cached_property
    def ids(self) -> frozenset[str]:
        return ids_in(self.events)

    @property
    def accounts(self) -> set[str]:
        return {self.submitter.account} if self.submitter else set()

    @cached_property
    def typed_name(self) -> str:
        return tidied(name_in(self.events))

    @cached_property
    def name(self) -> str:
        """The submitter's. Canvas writes Ann Lee as "leeann", so then hers is better if it fits."""
        given = self.submitter.name if self.submitter else ""
        run_together = " " not in given and letters(given) == letters(self.typed_name)
        return self.typed_name if run_together or not given else given

    @cached_property
    def named_at(self) -> int:
        return max((e.time for e in self.events if e.kind == "name" and self.name), default=-1)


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
