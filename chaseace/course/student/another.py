"""The "Try another" button under a lesson's exercise."""

from chaseace.course.catalogue import question_families
from chaseace.course.student.marked import Marked
from chaseace.course.student.stream import QuestionStream
from chaseace.course.work.store import Work


def with_another(panel: Marked, lesson: int, work: Work) -> Marked:
    """Add the button to an exercise's panel once it has been tried, if any family follows it."""
    key = panel.standing.exercise.key
    weights = dict.fromkeys(question_families.following(lesson, key), 1.0)

    def offer() -> None:
        offered = any(isinstance(child, QuestionStream) for child in panel.children)
        if not offered and panel.standing.tried:
            place = f"after {lesson} {key}"
            panel.add_below(QuestionStream(panel, work, place, lambda: weights, "Try another"))

    if weights:
        offer()
        work.on_change(offer)
    return panel
