"""Which question a student gets next: a fresh one, leaning towards their mistakes."""

import random
from collections.abc import Collection, Iterable, Sequence

from chaseace.course import catalogue
from chaseace.course.catalogue import question_families
from chaseace.course.exercises import Checked
from chaseace.course.exercises.calculated import Calculated
from chaseace.course.exercises.markup import words
from chaseace.course.practice.family import Family
from chaseace.course.work import practised
from chaseace.course.work.events import HOMEWORK, PRACTICE, Event
from chaseace.course.work.scoring import Attempts, attempts_in

AFTER_A_SLIP = 6.0  # An idea that went wrong comes up this many times as often as one that didn't.
SAME_MISTAKE = 2.0  # The weight of any other idea that has room for the same mistake.
SEEDS_TO_TRY = 40


def lessons_begun(events: Collection[Event]) -> list[int]:
    answered = {event.lesson for event in events if event.kind in ("answer", "solution")}
    return [lesson for lesson in sorted(answered) if question_families.families_of(lesson)]


def weights(events: Collection[Event], lessons: Iterable[int]) -> dict[Family, float]:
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
