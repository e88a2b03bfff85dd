"""Each lesson's lesson.toml, and the order of teaching that follows from them."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from chaseace.course.catalogue.order import number_of, our_numbers, place_of
from chaseace.course.catalogue.own_lessons import SETTINGS

_EXAMPLES = {"number": "437", "after": '"seats"', "topic": '"Trees"', "released": '{a = "3"}'}
_EXAMPLES["shows"] = '{"no_swaps:five" = "sevens"}'
_TYPES: dict[str, list[type]] = {"number": [int], "after": [str, int], "topic": [str]}
_TYPES |= {"released": [dict], "shows": [dict]}


@dataclass(frozen=True)
class LessonSettings:
    """What can be known about a lesson without running any of its code."""

    number: int | None = None  # Students' work is filed under it.
    after: int | None = None  # The lesson that it is best taught after.
    topic: str = ""
    released: dict[str, str] = field(default_factory=dict)  # Places that must stay, as "3" or "3b".
    # Other lessons' answers that it shows, each once this exercise is tried, or any for "".
    shows: dict[tuple[int, str], str] = field(default_factory=dict)


def settings_in(folder: Path) -> LessonSettings:
    path = folder / SETTINGS
    try:
        return _checked(_read(path)) if path.exists() else LessonSettings()
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise ValueError(
            f'{error}. Write each line as `number = 437` or `topic = "Trees"`, '
            "with straight quotes, and save the file as UTF-8."
        ) from None


def _checked(stored: dict[str, Any]) -> LessonSettings:
    """The settings, with a number for each lesson that they name."""
    for name, value in stored.items():
        if name not in _TYPES:
            raise ValueError(f"there is no setting {name!r}. Use {', '.join(_TYPES)}.")
        if type(value) not in _TYPES[name]:
            raise ValueError(f"write {name} like this: {name} = {_EXAMPLES[name]}")
    for key, place in stored.get("released", {}).items():
        if not (isinstance(place, str) and re.fullmatch("[0-9]{1,3}[b-z]?", place)):
            raise ValueError(
                f'give {key} the end of its label, in quotes: {key} = "3" for '
                f'Exercise 437.3, or {key} = "3b".'
            )
    shows = {}
    for answer, after in stored.get("shows", {}).items():
        if not ((named := re.fullmatch(r"(\w+):([^:]+)", answer)) and isinstance(after, str)):
            raise ValueError(f"write shows like this: shows = {_EXAMPLES['shows']}")
        shows[number_of(named[1]), named[2]] = after
    if "after" in stored:
        stored["after"] = number_of(stored["after"])
    return replace(LessonSettings(**stored), shows=shows)


def teaching_order(folders: Mapping[int, Path]) -> list[int]:
    """Ours in their order, and each of a teacher's own straight after the one that it names.

    Those that name none that is here come last, by number.
    """
    after = {number: settings_in(folders[number]).after for number in sorted(folders, key=place_of)}
    after |= {later: earlier for earlier, later in pairwise(our_numbers()) if later in after}

    def onwards_from(number: int) -> Iterator[int]:
        yield number
        for follower in reversed(after):
            if after[follower] == number:
                yield from onwards_from(follower)

    order = [n for first in after if after[first] not in after for n in onwards_from(first)]
    if left_out := sorted(after.keys() - set(order)):
        raise ValueError(
            f"The `after` settings of lessons {left_out} lead round in a circle. "
            f"Change one of them, such as that in {folders[left_out[0]] / SETTINGS}."
        )
    return order
