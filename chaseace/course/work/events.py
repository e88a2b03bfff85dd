"""The stored format. Work is a set of events, so two copies merge without losing either."""

import json
from collections.abc import Iterable
from typing import NamedTuple

FORMAT = "chaseace-work"
VERSION = 1
MOST_BYTES = 8_000_000
MOST_EVENTS = 30_000
LONGEST_TEXT = 10_000
LONGEST_NAME = 80

KINDS = {
    "name",  # The student's name, under lesson 0.
    "answer",
    "passed",  # A coding extension's source, which is shown and never run.
    "failed",
    "hint",
    "solution",
    "prediction",
    "reveal",
    "writing",
    "hand",  # One hand at a card table, as JSON.
}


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
    if version != VERSION or not isinstance(events, list) or not all(map(_is_event, events)):
        raise ValueError("is damaged")
    return {Event(*event) for event in events}


def _is_event(stored: object) -> bool:
    if not isinstance(stored, list) or list(map(type, stored)) != [int, int, str, str, str]:
        return False
    event = Event(*stored)
    longest = LONGEST_NAME if event.kind == "name" else LONGEST_TEXT
    return (
        0 <= event.time < 2**53
        and event.kind in KINDS
        and len(event.text) <= longest
        and printable(event.key + event.text) == event.key + event.text
    )


def printable(text: str) -> str:
    """`text` without half-characters, which can't be sent to a browser or written to a file."""
    return text.encode(errors="replace").decode()


def name_in(events: Iterable[Event]) -> str:
    names = [event for event in events if event.kind == "name"]
    return max(names).text if names else ""


def same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()
