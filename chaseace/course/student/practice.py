"""Practice: fresh questions, which lean towards a student's mistakes.

They come under a lesson's exercise, and on a page of their own.
"""

import random
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

import ipywidgets

from chaseace.course import catalogue
from chaseace.course.catalogue import place_of, question_families
from chaseace.course.exercises import Calculated, Checked, words
from chaseace.course.practice import Family
from chaseace.course.practice.wording import many
from chaseace.course.student.marked import Marked
from chaseace.course.student.ticks import Ticks
from chaseace.course.work import practised
from chaseace.course.work.events import HOMEWORK, PRACTICE, Event
from chaseace.course.work.scoring import Attempts, attempts_in, totals
from chaseace.course.work.store import Work
from chaseace.widgets.parts import Panel, row

Weights = Callable[[], Mapping[Family, float]]

AFTER_A_SLIP = 6.0  # An idea that went wrong comes up this many times as often as one that didn't.
SAME_MISTAKE = 2.0  # The weight of any other idea that has room for the same mistake.
SEEDS_TO_TRY = 40
REMEMBERED = 60
NOTHING_YET = (
    "There is no lesson work here yet. Upload your hand-in to bring it back, or tick the lessons "
    "that you want to practise."
)


class QuestionStream(ipywidgets.VBox):
    """Its questions are noted in the saved work under `place`, so the last one comes back.

    `weights()` says how often each family should come up. `panel` shows any error.
    """

    def __init__(self, panel: Panel, work: Work, place: str, weights: Weights, button: str) -> None:
        super().__init__(layout={"grid_gap": "6px"})
        self._work, self._place, self._weights = work, place, weights
        self.chooser = random.Random()
        self.question: Marked | None = None
        self.button = panel.button(button, self.draw)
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
        self._work.record(PRACTICE, self._place, "drawn", exercise.key)

    def _seen(self, latest: int) -> list[tuple[Family, Checked]]:
        drawn = self._work.events(PRACTICE, self._place)[-latest:]
        return [pair for event in drawn if (pair := practised.rebuilt(event.text))]

    def _show_latest(self) -> None:
        for family, exercise in self._seen(1):
            old = self.question
            if old is None or old.form.exercise.key != exercise.key:
                label = f"Practice for lesson {place_of(family.lesson)}: {family.idea}"
                outline = practised.LoneQuestion(PRACTICE, label, {exercise.key: exercise})
                self.question = Marked(outline, exercise, self._work, typed=True)
                self._slot.children = [self.question]
                if old is not None:
                    old.close()


def with_another(panel: Marked, lesson: int, work: Work) -> Marked:
    """Add the button to an exercise's panel once it has been tried, if any family follows it."""
    key = panel.attempts.exercise.key
    weights = dict.fromkeys(question_families.following(lesson, key), 1.0)

    def offer() -> None:
        offered = any(isinstance(child, QuestionStream) for child in panel.children)
        if not offered and panel.attempts.tried:
            place = f"after {lesson} {key}"
            stream = QuestionStream(panel, work, place, lambda: weights, "Try another")
            panel.show(panel.form, stream)

    if weights:
        work.on_change(offer)
        offer()
    return panel


class PracticePage(Panel):
    def __init__(self, work: Work) -> None:
        super().__init__(label="Practice")
        self._work = work
        self._begun: set[int] = set()
        self.lessons = Ticks({n: f"Lesson {place_of(n)}" for n in question_families.lessons()})
        self.status = ipywidgets.HTML()
        self.stream = QuestionStream(self, self._work, "mixed", self._weights, "New question")
        self.show(self.lessons, self.status, self.stream)
        self._refresh()
        self._work.on_change(self._refresh)

    def _weights(self) -> dict[Family, float]:
        if not self.lessons.value:
            raise ValueError("Tick at least one lesson first.")
        return family_weights(self._work.events(), self.lessons.value)

    def _refresh(self) -> None:
        events = self._work.events()
        # Only a newly begun lesson is ticked, so that one which the student unticked stays so.
        begun = {event.lesson for event in events if event.kind in ("answer", "solution")}
        for lesson in (begun - self._begun) & self.lessons.boxes.keys():
            self._begun.add(lesson)
            self.lessons.boxes[lesson].value = True
        so_far = totals(attempts for _, attempts in practised.tried(events, PRACTICE))
        if so_far.out_of:
            done, right = many(so_far.out_of, "practice question"), so_far.right_first_time
            self.status.value = f"You have tried {done}, and got {right} right first time."
        else:
            self.status.value = "" if self._begun else NOTHING_YET


def family_weights(events: Collection[Event], lessons: Iterable[int]) -> dict[Family, float]:
    """How often each idea should come up. Quizzes play no part, which would give away marks."""
    drawn = practised.tried(events, PRACTICE, HOMEWORK)
    in_lessons = {lesson: _tried_in(lesson, events) for lesson in lessons}
    everything = [attempts for _, attempts in drawn]
    everything += [attempts for tried in in_lessons.values() for attempts in tried.values()]
    made = {verdict.mistake for attempts in everything for verdict in attempts.verdicts}
    found = {}
    for lesson, tried in in_lessons.items():
        families = question_families.families_of(lesson)
        reached = [family for family in families if not tried.keys().isdisjoint(family.follows)]
        for family in reached or families:
            weight = SAME_MISTAKE if made & _mistakes(family) else 1.0
            if any(not tried[key].right_first_time for key in family.follows if key in tried):
                weight = AFTER_A_SLIP
            for attempts in (attempts for other, attempts in drawn if other is family):
                weight = max(weight / 2, 1.0) if attempts.right_first_time else AFTER_A_SLIP
            found[family] = weight
    return found


def fresh_question(family: Family, seen: Sequence[Checked], chooser: random.Random) -> Checked:
    """One that isn't in `seen`, or is the oldest there, and gives away no lesson's answer."""
    last_seen = {words(exercise.question): place for place, exercise in enumerate(seen)}
    candidates = []
    for _ in range(SEEDS_TO_TRY):
        exercise = practised.question(family, chooser.randrange(10**9))
        staleness = (_gives_away(family, exercise), last_seen.get(words(exercise.question), -1))
        if staleness == (False, -1):
            return exercise
        candidates.append((staleness, exercise))
    return min(candidates, key=lambda candidate: candidate[0])[1]


def _tried_in(lesson: int, events: Collection[Event]) -> dict[str, Attempts]:
    everything = attempts_in(catalogue.load(lesson), events)
    return {key: attempts for key, attempts in everything.items() if attempts.tried}


def _mistakes(family: Family) -> set[str]:
    return {name for name, _, _ in practised.question(family, 0).wrong_routes()}


def _gives_away(family: Family, exercise: Checked) -> bool:
    """Whether its answer would be marked right at an exercise that the family follows."""
    followed = (catalogue.load(family.lesson).exercises.get(key) for key in family.follows)
    answer = exercise.model_answer()
    return any(isinstance(other, Calculated) and other.judge(answer).right for other in followed)
