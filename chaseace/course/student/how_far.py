"""How far a student has got: in one lesson, or in every lesson that they have begun."""

import ipywidgets

from chaseace.course import catalogue
from chaseace.course.catalogue import Plan
from chaseace.course.exercises import Checked, Code, Explanation, Prediction
from chaseace.course.work.events import Event
from chaseace.course.work.scoring import Attempts
from chaseace.course.work.store import Work
from chaseace.widgets.parts import Panel


class HowFar(Panel):
    """With no `plan` it is the start page's, and has a line for every lesson begun."""

    def __init__(self, work: Work, plan: Plan | None = None) -> None:
        self.status = ipywidgets.HTML()
        label = f"Your work in lesson {plan.number}" if plan else "Your work so far"
        super().__init__(self.status, label=label)
        self._work, self._plan = work, plan
        self._count()
        work.on_change(self._count)

    def _count(self) -> None:
        events = self._work.events()
        begun = sorted({event.lesson for event in events} & set(catalogue.numbers()))
        plans = [self._plan] if self._plan else map(catalogue.load, begun)
        lines = [_progress(plan, events) for plan in plans] or ["You haven't begun a lesson yet."]
        self.status.value = "".join(f"<p>{line}</p>" for line in lines)


def _progress(plan: Plan, events: list[Event]) -> str:
    here = [event for event in events if event.lesson == plan.number]
    standings = [Attempts(exercise, here) for exercise in plan.exercises.values()]
    counts = []
    for kind, caption in (
        (Checked, "Exercises right"),
        (Prediction, "Predictions"),
        (Explanation, "Explanations"),
        (Code, "Code"),
    ):
        if asked := [s for s in standings if isinstance(s.exercise, kind)]:
            done = sum(s.right if kind in (Checked, Code) else bool(s.text) for s in asked)
            counts.append(f"{caption}: {done} of {len(asked)}")
    return f"<b>Lesson {plan.number}.</b> {' · '.join(counts)}"
