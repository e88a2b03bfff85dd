"""Answers that something is about to show: a warning beforehand, and a record afterwards."""

import html
from collections.abc import Sequence
from dataclasses import dataclass

from chaseace.course.catalogue import Plan
from chaseace.course.exercises import Checked
from chaseace.course.student.question import note
from chaseace.course.work.folder import Work
from chaseace.course.work.standing import Standing


@dataclass(frozen=True)
class Giveaway:
    """Something that belongs to the exercise `source` and shows the answers to `keys`."""

    plan: Plan
    work: Work
    source: str
    keys: Sequence[str]

    def at_stake(self) -> list[str]:
        """The exercises that could still score, and won't once this has been seen."""
        return [key for key in self.plan.exercises if key in self.keys and self._can_score(key)]

    def warning(self, what: str, *, here: str = "") -> str:
        """HTML that says what opening `what` would cost, or "" if it is free.

        `here` is the key of the exercise in which the warning appears, if it is in one.
        """
        labels = ["this one" if key == here else self.plan.label(key) for key in self.at_stake()]
        *others, last = labels or [""]
        if not last:
            return ""
        names = f"answers to {', '.join(others)} and {last}" if others else f"answer to {last}"
        them = "those" if others else "it"
        words = f"{what} shows the {names}. Get {them} right first if you want {them} to count."
        return note(f"⚠ {html.escape(words)}")

    def record(self) -> None:
        for key in self.at_stake():
            self.work.record(self.plan.number, key, "shown", self.source)

    def _can_score(self, key: str) -> bool:
        standing = Standing(self.plan[key], self.work.events(self.plan.number, key))
        return isinstance(standing.exercise, Checked) and not (standing.right or standing.shown)
