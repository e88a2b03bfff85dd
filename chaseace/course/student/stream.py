"""One practice question at a time, and a button for the next."""

import random
from collections.abc import Callable, Mapping

import ipywidgets

from chaseace.course.exercises import Checked
from chaseace.course.practice.family import Family
from chaseace.course.student.choosing import fresh_question
from chaseace.course.student.marked import Marked
from chaseace.course.work import practised
from chaseace.course.work.store import Work
from chaseace.widgets.parts import Panel, row

REMEMBERED = 60


class QuestionStream(ipywidgets.VBox):
    """Its questions are noted in the saved work under `place`, so the last one comes back.

    `weights()` says how often each family should come up. `panel` shows any error.
    """

    def __init__(
        self,
        panel: Panel,
        work: Work,
        place: str,
        weights: Callable[[], Mapping[Family, float]],
        button: str,
    ) -> None:
        super().__init__(layout={"grid_gap": "6px"})
        self._work, self._place, self._weights = work, place, weights
        self.chooser = random.Random()
        self.question: Marked | None = None
        self.button = panel.button(button, self.draw)
        self._key = ""
        # The button stays where it is, so that the keyboard keeps its place.
        self._slot = ipywidgets.VBox()
        self.children = [self._slot, row(self.button)]
        self._show_latest()
        work.on_change(self._show_latest)

    def draw(self) -> None:
        seen = self._seen(REMEMBERED)
        weights = dict(self._weights())
        if seen and len(weights) > 1:
            weights.pop(seen[-1][0], None)
        (family,) = self.chooser.choices(list(weights), list(weights.values()))
        exercise = fresh_question(family, [exercise for _, exercise in seen], self.chooser)
        self._work.record(practised.PRACTICE, self._place, "drawn", exercise.key)

    def _seen(self, latest: int) -> list[tuple[Family, Checked]]:
        drawn = self._work.events(practised.PRACTICE, self._place)[-latest:]
        return [pair for event in drawn if (pair := practised.rebuilt(event.text))]

    def _show_latest(self) -> None:
        for family, exercise in self._seen(1):
            if exercise.key != self._key:
                self._key, old = exercise.key, self.question
                label = f"Practice for lesson {family.lesson}: {family.idea}"
                plan = practised.LoosePlan.of(practised.PRACTICE, label, exercise)
                self.question = Marked(plan, exercise, self._work, typed=True, scored=False)
                self._slot.children = [self.question]
                if old is not None:
                    old.close()
