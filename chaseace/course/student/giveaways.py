"""Answers that something is about to show: a warning beforehand, and a record afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from chaseace.course import catalogue
from chaseace.course.catalogue import Outline, settings_in
from chaseace.course.practice.wording import listed
from chaseace.course.work.events import TRIES
from chaseace.course.work.scoring import attempts_at, carries_a_mark
from chaseace.course.work.store import Work

_PAST_A_QUESTION = (*TRIES, "prediction", "writing", "solution")
_GIVES_AWAY = "⚠ This lesson gives away {}. For that to count, get it right before you answer here."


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
        """What opening `what` would cost, or "" if it is free.

        `here` is the key of the exercise in which the warning appears, if it is in one.
        """
        labels = ["this one" if key == here else self.outline.label(key) for key in self.at_stake()]
        if not labels:
            return ""
        answers, them = ("answers", "those") if len(labels) > 1 else ("answer", "it")
        advice = f"Get {them} right first if you want {them} to count."
        return f"⚠ {what} shows the {answers} to {listed(labels)}. {advice}"

    def record(self) -> None:
        for key in self.at_stake():
            self.work.record(self.outline.number, key, "shown", self.source)

    def _can_score(self, key: str) -> bool:
        attempts = attempts_at(self.outline, key, self.work)
        return carries_a_mark(attempts.exercise) and not (attempts.right or attempts.shown)


def cost_of_a_try(here: Outline, key: str, work: Work) -> str:
    """A warning, if a try at this exercise would cost a mark in another lesson."""
    return " ".join(
        _GIVES_AWAY.format(catalogue.load(lesson).label(other))
        for (lesson, other), after in here.shows.items()
        if after in ("", key) and after not in _passed(here.number, work)
        if lesson in catalogue.numbers() and _elsewhere(here.number, lesson, other, work).at_stake()
    )


def record_shown_elsewhere(here: Outline, work: Work) -> None:
    """Record, now and as the work changes, the answers that one lesson has shown of another's.

    Nothing is written in a lesson that is neither open nor begun, or it would seem begun. That
    record is made when it is opened.
    """
    shows = {number: settings_in(folder).shows for number, folder in catalogue.folders().items()}

    def record() -> None:
        begun = {here.number, *(event.lesson for event in work.events())} & shows.keys()
        for source in begun:
            for (lesson, key), after in shows[source].items():
                if lesson in begun and after in _passed(source, work):
                    _elsewhere(source, lesson, key, work).record()

    record()
    work.on_change(record)


def _passed(lesson: int, work: Work) -> set[str]:
    """The keys that have been tried, and "" if any has. Merely opening a lesson costs nothing."""
    tried = {event.key for event in work.events(lesson) if event.kind in _PAST_A_QUESTION}
    return tried and tried | {""}


def _elsewhere(source: int, lesson: int, key: str, work: Work) -> Giveaway:
    return Giveaway(catalogue.load(lesson), work, f"lesson {source}", [key])
