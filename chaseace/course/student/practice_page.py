"""The practice page: questions from the lessons that a student has done."""

import ipywidgets

from chaseace.course.catalogue import question_families
from chaseace.course.practice.family import Family
from chaseace.course.practice.wording import many
from chaseace.course.student import choosing
from chaseace.course.student.showing import show_with_bar
from chaseace.course.student.stream import QuestionStream
from chaseace.course.student.ticks import Ticks
from chaseace.course.work import practised
from chaseace.course.work.current import current_work
from chaseace.course.work.store import Work
from chaseace.widgets.parts import Panel

NOTHING_YET = (
    "There is no lesson work here yet. Upload your hand-in to bring it back, or tick the lessons "
    "that you want to practise."
)


def open_practice() -> None:
    """Show the practice page."""
    work = current_work()
    show_with_bar(PracticePage(work), work)


class PracticePage(Panel):
    def __init__(self, work: Work) -> None:
        super().__init__(label="Practice")
        self._work = work
        self._begun: set[int] = set()
        self.lessons = Ticks({lesson: f"Lesson {lesson}" for lesson in question_families.lessons()})
        self.status = ipywidgets.HTML()
        self.stream = QuestionStream(self, self._work, "mixed", self._weights, "New question")
        self.show(self.lessons, self.status, self.stream)
        self._refresh()
        self._work.on_change(self._refresh)

    def _weights(self) -> dict[Family, float]:
        if not self.lessons.value:
            raise ValueError("Tick at least one lesson first.")
        return choosing.weights(self._work.events(), self.lessons.value)

    def _refresh(self) -> None:
        events = self._work.events()
        # Only a newly begun lesson is ticked, so that one which the student unticked stays so.
        for lesson in set(choosing.lessons_begun(events)) - self._begun:
            self._begun.add(lesson)
            self.lessons.boxes[lesson].value = True
        tried = [standing for _, standing in practised.tried(events, practised.PRACTICE)]
        right = sum(standing.right_first_time for standing in tried)
        if tried:
            done = many(len(tried), "practice question")
            self.status.value = f"You have tried {done}, and got {right} right first time."
        else:
            self.status.value = "" if self._begun else NOTHING_YET
