"""Answers that something is about to show: a warning beforehand, and a record afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from chaseace.course import catalogue
from chaseace.course.catalogue import Outline
from chaseace.course.catalogue.settings import settings_in
from chaseace.course.student.question import nudge
from chaseace.course.work.events import TRIES
from chaseace.course.work.scoring import attempts_at, carries_a_mark
from chaseace.course.work.store import Work

_PAST_A_QUESTION = (*TRIES, "solution")


@dataclass(frozen=True)
class Giveaway:
    """Something that belongs to the exercise `source` and shows the answers to `keys`."""

    outline: Outline
    work: Work
    source: str
    keys: Sequence[str]

    def at_stake(self) -> list[str]:
        """The exercises that could still score, and won't once this has been seen."""
        return [key for key in self.outline.on_page if key in self.keys and self._can_score(key)]

    def warning(self, what: str, *, here: str = "") -> str:
        """HTML that says what opening `what` would cost, or "" if it is free.

        `here` is the key of the exercise in which the warning appears, if it is in one.
        """
        labels = ["this one" if key == here else self.outline.label(key) for key in self.at_stake()]
        *others, last = labels or [""]
        if not last:
            return ""
        names = f"answers to {', '.join(others)} and {last}" if others else f"answer to {last}"
        them = "those" if others else "it"
        words = f"{what} shows the {names}. Get {them} right first if you want {them} to count."
        return nudge(f"⚠ {words}")

    def record(self) -> None:
        for key in self.at_stake():
            self.work.record(self.outline.number, key, "shown", self.source)

    def _can_score(self, key: str) -> bool:
        attempts = attempts_at(self.outline, key, self.work)
        return carries_a_mark(attempts.exercise) and not (attempts.right or attempts.shown)


def record_shown_elsewhere(here: Outline, work: Work) -> None:
    """Record, now and as the work changes, the answers that one lesson has shown of another's.

    Nothing is written in a lesson that is neither open nor begun, or it would seem begun. That
    record is made when it is opened.
    """
    shows = {number: settings_in(folder).shows for number, folder in catalogue.folders().items()}

    def record() -> None:
        events = work.events()
        begun = {here.number, *(event.lesson for event in events)} & shows.keys()
        tried = {(event.lesson, event.key) for event in events if event.kind in _PAST_A_QUESTION}
        for source in begun:
            for answer, after in shows[source].items():
                lesson, key = answer.split(":")
                if int(lesson) in begun and (not after or (source, after) in tried):
                    Giveaway(catalogue.load(int(lesson)), work, f"lesson {source}", [key]).record()

    record()
    work.on_change(record)
