"""What one student did on an assignment. The questions are made again, and marked again."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from chaseace.course.exercises import Checked, Choice, Verdict
from chaseace.course.exercises.base import BLANK
from chaseace.course.homework.assignments import Assignment
from chaseace.course.work import practised
from chaseace.course.work.events import Event
from chaseace.course.work.standing import Standing

OPENED, RELEASED = "opened", "released"
MOST_PAPERS = 10
MOST_ASSIGNMENTS = 200


@dataclass(frozen=True)
class MarkedAnswer:
    """One question's mark. `verdict` is on `text`, the answer that stands."""

    standing: Standing
    text: str
    verdict: Verdict
    right: bool


class Submission:
    def __init__(self, assignment: Assignment, events: Collection[Event]) -> None:
        self.assignment = assignment
        here = sorted(event for event in events if event.lesson == assignment.filed_under)
        code = str(assignment.code)
        notes = [event for event in here if event.key == code]
        opened = [e.text for e in notes if e.kind == OPENED and _is_paper(e.text)]
        self.papers = [int(paper) for paper in dict.fromkeys(opened)][:MOST_PAPERS]
        released = [event.time for event in notes if event.kind == RELEASED]
        self.released = bool(released)
        self._events = [event for event in here if not released or event.time < released[0]]

    @cached_property
    def standings(self) -> list[Standing]:
        """A student who began afresh on another computer has several papers. Each question is
        taken from the one on which it was tried first, so merging loses no answered question.
        """
        papers = map(self.assignment.paper, self.papers)
        return [
            min((Standing(exercise, self._events) for exercise in versions), key=_first_tried)
            for versions in zip(*papers, strict=True)
        ]

    @cached_property
    def marks(self) -> list[MarkedAnswer]:
        return [self._mark(standing) for standing in self.standings]

    @property
    def score(self) -> int:
        return sum(mark.right for mark in self.marks)

    @property
    def answered(self) -> int:
        return sum(bool(mark.text) for mark in self.marks)

    def _mark(self, standing: Standing) -> MarkedAnswer:
        """Homework is marked as a lesson is. In a quiz, the last answer saved is the answer."""
        judged = list(zip(standing.tries, standing.verdicts, strict=True))
        if not judged:
            return self._mark_unsaved(standing)
        if self.assignment.gives_feedback:
            event, verdict = next((pair for pair in judged if pair[1].right), judged[-1])
            return MarkedAnswer(standing, event.text, verdict, standing.scores)
        event, verdict = judged[-1]
        return MarkedAnswer(standing, event.text, verdict, verdict.right)

    def _mark_unsaved(self, standing: Standing) -> MarkedAnswer:
        """In a quiz, a student who filled in a box and pressed nothing has still answered."""
        exercise = standing.exercise
        typed = [e.text for e in self._events if (e.key, e.kind) == (exercise.key, "draft")]
        text = typed[-1] if typed and not self.assignment.gives_feedback else ""
        if isinstance(exercise, Choice):  # Its draft is the place of the option.
            text = {str(place): o.text for place, o in enumerate(exercise.options)}.get(text, "")
        verdict = exercise.judge(text) if isinstance(exercise, Checked) else BLANK
        return MarkedAnswer(standing, text, verdict, verdict.right)


def codes_opened(events: Collection[Event]) -> list[str]:
    """In the order in which they were first opened."""
    places = (practised.HOMEWORK, practised.QUIZZES)
    opened = sorted(event for event in events if event.lesson in places and event.kind == OPENED)
    return list(dict.fromkeys(event.key for event in opened))[:MOST_ASSIGNMENTS]


def submissions(events: Collection[Event]) -> list[Submission]:
    """One student's, leaving out any whose code this copy of chaseace can't read."""
    found = {}
    for code in codes_opened(events):
        with suppress(ValueError):
            assignment = Assignment.read(code)
            found[assignment] = Submission(assignment, events)
    return [submission for submission in found.values() if submission.papers]


def _is_paper(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) <= 20


def _first_tried(standing: Standing) -> float:
    events = [*standing.tries[:1], standing.shown]
    return min((event.time for event in events if event), default=float("inf"))
