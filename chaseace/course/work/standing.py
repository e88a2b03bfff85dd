"""Where a student stands on one exercise. Marks are never stored: they are worked out here."""

from collections.abc import Iterable
from functools import lru_cache

from chaseace.course.exercises import Checked, Code, Exercise, Verdict
from chaseace.course.work.events import Event

MOST_ATTEMPTS = 100

_TRIES = ("answer", "passed", "failed", "prediction", "writing")


@lru_cache(maxsize=4096)
def _judged(exercise: Checked, text: str) -> Verdict:
    return exercise.judge(text)


class Standing:
    def __init__(self, exercise: Exercise, events: Iterable[Event]) -> None:
        self.exercise = exercise
        self._events = sorted(event for event in events if event.key == exercise.key)
        tries = [event for event in self._events if event.kind in _TRIES]
        self.tries = tries[:-1][: MOST_ATTEMPTS - 1] + tries[-1:]

    @property
    def text(self) -> str:
        """The answer that stands: the first prediction, or the latest of anything else."""
        if not self.tries:
            return ""
        return self.tries[0 if self.tries[0].kind == "prediction" else -1].text

    @property
    def verdicts(self) -> list[Verdict]:
        """One for each try, if the exercise is marked."""
        if isinstance(self.exercise, Checked):
            return [_judged(self.exercise, event.text) for event in self.tries]
        if isinstance(self.exercise, Code):
            return [_PASSED if event.kind == "passed" else _FAILED for event in self.tries]
        return []

    @property
    def right(self) -> bool:
        return any(verdict.right for verdict in self.verdicts)

    @property
    def right_unaided(self) -> bool:
        """Right before the worked solution was opened."""
        opened = min((e.time for e in self._events if e.kind == "solution"), default=float("inf"))
        judged = zip(self.tries, self.verdicts, strict=False)
        return any(verdict.right and event.time < opened for event, verdict in judged)

    @property
    def hints(self) -> int:
        return len({event.text for event in self._events if event.kind == "hint"})

    @property
    def seen_answer(self) -> bool:
        return any(event.kind in ("solution", "reveal") for event in self._events)

    @property
    def tried(self) -> bool:
        return bool(self.text) or self.seen_answer


_PASSED = Verdict("right", "Your function worked when you last checked it.")
_FAILED = Verdict("wrong", "Your function did not work when you last checked it.")
