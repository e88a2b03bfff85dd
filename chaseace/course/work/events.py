"""The stored format. Work is a set of events, so two copies merge without losing either."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

FORMAT = "chaseace-work"
VERSION = 2
MOST_BYTES = 8_000_000
MOST_EVENTS = 30_000
MOST_TRIES = 100
LONGEST_TEXT = 10_000
LONGEST_NAME = 80
LONGEST_KEPT = 50_000

# These pages keep their work under a number, as lessons do. Every lesson's number is lower.
PRACTICE, HOMEWORK, QUIZZES = 900, 901, 902

# Each of these replaces the one before it, so typing for an hour adds nothing to a file.
LATEST_COUNTS = ("name", "writing", "draft", "code", "state", "unfinished")
TRIES = ("answer", "passed", "failed")

_LONGEST = {"name": LONGEST_NAME, "code": LONGEST_KEPT, "state": LONGEST_KEPT}
_KIND = re.compile(r"[a-z][a-z_-]{0,23}")


class Event(NamedTuple):
    """One thing that a student did. `time` is in milliseconds since 1970."""

    time: int
    lesson: int
    key: str
    kind: str
    text: str


def encode(events: Iterable[Event]) -> bytes:
    """The contents of a saved file or a hand-in: JSON, with an event to a line."""
    lines = ",\n".join(json.dumps(event) for event in sorted(events))
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "events": [\n{lines}\n]}}\n'.encode()


def decode(contents: bytes) -> set[Event]:
    """Raises ValueError with words that can follow the file's name."""
    if len(contents) > MOST_BYTES:
        raise ValueError(f"is over {MOST_BYTES // 10**6} MB, too big to be chaseace work")
    try:
        stored = json.loads(contents)
    except (ValueError, RecursionError):
        raise ValueError("is damaged, or is not a chaseace hand-in") from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise ValueError("is not a chaseace hand-in (those come from “Download hand-in”)")
    version, events = stored.get("version"), stored.get("events")
    if isinstance(version, int) and version > VERSION:
        raise ValueError("comes from a newer version of chaseace: upgrade chaseace to read it")
    if isinstance(events, list) and len(events) > MOST_EVENTS:
        raise ValueError(f"has more than {MOST_EVENTS:,} entries, too many to be one student's")
    if version not in (1, 2) or not isinstance(events, list) or not all(map(_is_event, events)):
        raise ValueError("is damaged")
    return {Event(*event) for event in events}


def _is_event(stored: object) -> bool:
    if not isinstance(stored, list) or list(map(type, stored)) != [int, int, str, str, str]:
        return False
    event = Event(*stored)
    return (
        0 <= event.time < 2**53
        and _KIND.fullmatch(event.kind) is not None
        and len(event.text) <= longest(event.kind)
        and printable(event.key + event.text) == event.key + event.text
    )


def longest(kind: str) -> int:
    return _LONGEST.get(kind, LONGEST_TEXT)


def compact(events: Iterable[Event]) -> list[Event]:
    """Oldest first, without replaced drafts or the tries that are too many to be judged."""
    kept: list[Event] = []
    latest: dict[tuple[int, str, str], Event] = {}
    tries: dict[tuple[int, str], list[Event]] = defaultdict(list)
    for event in sorted(events):
        if event.kind in LATEST_COUNTS:
            latest[event.lesson, event.key, event.kind] = event
        elif event.kind in TRIES:
            tries[event.lesson, event.key].append(event)
        else:
            kept.append(event)
    for made in tries.values():
        kept += made[:-1][: MOST_TRIES - 1] + made[-1:]
    return sorted([*kept, *latest.values()])


def printable(text: str) -> str:
    """`text` without half-characters, which can't be sent to a browser or written to a file."""
    return text.encode(errors="replace").decode()


def name_in(events: Iterable[Event]) -> str:
    names = [event for event in events if event.kind == "name"]
    return max(names).text if names else ""


def ids_in(events: Iterable[Event]) -> frozenset[str]:
    """Whose work this is. Merged work keeps the id of each part, and version 1 has none."""
    return frozenset(event.text for event in events if event.kind == "student")


def same_name(one: str, other: str) -> bool:
    return _spelling(one) == _spelling(other)


def _spelling(name: str) -> list[str]:
    return unicodedata.normalize("NFKC", name).casefold().split()
