"""What one student did on an assignment. The questions are made again, and marked again."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property

from markupsafe import Markup

from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.templating import fill
from chaseace.course.work.events import HOMEWORK, QUIZZES, Event
from chaseace.course.work.scoring import Attempts, QuizAttempts, Totals, totals

OPENED, RELEASED = "opened", "released"
RESUMED = "resumed"  # Noted on a version 1 quiz, to tell new answers from release 2's.
MOST_PAPERS = 10
MOST_ASSIGNMENTS = 200


class Submission:
    def __init__(self, assignment: Assignment, events: Collection[Event]) -> None:
        self.assignment = assignment
        here = sorted(event for event in events if event.lesson == assignment.filed_under)
        code = str(assignment.code)
        notes = [event for event in here if event.key == code]
        opened = [e.text for e in notes if e.kind == OPENED and _is_paper(e.text)]
        self.papers = [int(paper) for paper in dict.fromkeys(opened)][:MOST_PAPERS]
        self.resumed = next((event for event in notes if event.kind == RESUMED), None)
        self.released = next((event for event in notes if event.kind == RELEASED), None)
        self._events = [e for e in here if not self.released or e.time < self.released.time]

    @cached_property
    def attempts(self) -> list[Attempts]:
        """A student who began afresh on another computer has several papers. Each question is
        taken from the one on which it was tried first, so merging loses no answered question.
        """
        rule = Attempts if self.assignment.gives_feedback else QuizAttempts
        papers = map(self.assignment.paper, self.papers)
        return [
            min((rule(exercise, self._events) for exercise in versions), key=_first_tried)
            for versions in zip(*papers, strict=True)
        ]

    @property
    def totals(self) -> Totals:
        return totals(self.attempts)

    @property
    def is_sealed(self) -> bool:
        """Whether the student has yet to be told what was right."""
        return not (self.assignment.gives_feedback or self.released)

    @property
    def was_sat_in_release_2(self) -> bool:
        """If so, no answer in it can be a guess that was made just now, to see it marked."""
        tries = [event for one in self.attempts for event in one.tries]
        answered_since = self.resumed and any(event > self.resumed for event in tries)
        return not (self.assignment.code.lock or answered_since)

    def marked_paper(self, *, solutions: bool = True) -> Markup:
        return fill("paper/marked.html", submission=self, solutions=solutions)


def codes_opened(events: Collection[Event]) -> list[str]:
    """In the order in which they were first opened."""
    opened = sorted(e for e in events if e.lesson in (HOMEWORK, QUIZZES) and e.kind == OPENED)
    return list(dict.fromkeys(event.key for event in opened))[:MOST_ASSIGNMENTS]


def submissions(events: Collection[Event]) -> list[Submission]:
    """One student's, leaving out any whose code this copy of chaseace can't read."""
    found = {}
    for code in codes_opened(events):
        with suppress(Exception):  # A teacher's own lesson can have any fault.
            assignment = Assignment.read(code)
            found[assignment] = Submission(assignment, events)
    return [submission for submission in found.values() if submission.papers]


def _is_paper(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) <= 20


def _first_tried(attempts: Attempts) -> float:
    sent = attempts.saved if isinstance(attempts, QuizAttempts) else attempts.tries
    return min((e.time for e in [*sent[:1], attempts.shown] if e), default=float("inf"))
