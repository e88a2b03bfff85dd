"""How a family's questions are filed in a student's work, apart from every lesson's score."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from chaseace.course.catalogue import Outline, question_families
from chaseace.course.exercises import Checked
from chaseace.course.practice import Family
from chaseace.course.work.events import Event
from chaseace.course.work.scoring import Attempts

_KEY = re.compile(r"([0-9]{1,3})\.([0-9]{1,2}) ([0-9]{1,20})")


class LoneQuestion(Outline):
    """The outline of one question that is in no lesson. Its title is the question's label."""

    def label(self, key: str) -> str:
        return self.title


@lru_cache(maxsize=4096)
def question(family: Family, seed: int) -> Checked:
    """The same object each time, so that its answers are judged only once."""
    return family.question(seed)


def rebuilt(key: str) -> tuple[Family, Checked] | None:
    """The family and question that a key names, or None if that family is not here."""
    parts = _KEY.fullmatch(key)
    family = parts and question_families.find(int(parts[1]), int(parts[2]))
    return (family, question(family, int(parts[3]))) if parts and family else None


def tried(events: Iterable[Event], *places: int) -> list[tuple[Family, Attempts]]:
    """Each question that was tried under those lesson numbers, oldest first."""
    by_key: dict[str, list[Event]] = defaultdict(list)
    for event in sorted(event for event in events if event.lesson in places):
        by_key[event.key].append(event)
    found = ((rebuilt(key), happened) for key, happened in by_key.items())
    made = [(pair[0], Attempts(pair[1], happened)) for pair, happened in found if pair]
    return [(family, attempts) for family, attempts in made if attempts.tried]
