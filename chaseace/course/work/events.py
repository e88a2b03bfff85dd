"""The stored format. Work is a set of events, so two copies merge without losing either.

The page must do the same with no kernel, in events.js. tests/course/work_cases.json holds both.
"""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

FORMAT = "chaseace-work"
VERSION = 2
MOST_BYTES = 8_000_000
MOST_EVENTS = 30_000
MOST_TRIES = 100
LONGEST_TEXT = 10_000
LONGEST_NAME = 80
LONGEST_KEPT = 50_000
LATEST_TIME = 10**14  # In the year 5138.
LATEST_SAVED = 2 * LATEST_TIME  # In a saved file, leaving room for work after any upload.

# These pages keep their work under a number, as lessons do. Every lesson's number is lower.
PRACTICE, HOMEWORK, QUIZZES = 900, 901, 902
NOT_LESSONS = {PRACTICE: "practice", HOMEWORK: "homework", QUIZZES: "quizzes"}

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
    """The events in a file. Raises ValueError with words that can follow the file's name."""
    return salvage(contents)[0]


def salvage(contents: bytes) -> tuple[set[Event], str]:
    """`decode`, with words for any part of the file that was bad, or "" if none was."""
    return salvage_rows(_rows_in(contents))


def read_saved(path: Path) -> tuple[set[Event], str]:
    """`salvage`, for a file in the student's own folder."""
    with path.open("rb") as file:  # One byte over the limit shows that it is too big.
        return salvage_rows(_rows_in(file.read(MOST_BYTES + 1)), LATEST_SAVED)


def salvage_rows(rows: list[Any], latest: int = LATEST_TIME) -> tuple[set[Event], str]:
    """`salvage`, for what a file has under "events"."""
    sound = [Event(*row) for row in rows if _is_event(row)]
    if rows and not sound:
        raise ValueError("is damaged")
    events = {event for event in sound if event.time < latest}
    # New work is dated after all that is known, so an impossible date would leave it no room.
    misdated = sorted(set(sound) - events)
    first = max((event.time + 1 for event in events), default=0)
    events |= {event._replace(time=time) for time, event in enumerate(misdated, first)}
    faults = {
        "damaged entries, which were set aside": len(rows) - len(sound),
        "impossible dates, which were corrected": len(misdated),
    }
    return events, " and ".join(f"has {fault} ({n})" for fault, n in faults.items() if n)


def _rows_in(contents: bytes) -> list[Any]:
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
    if version not in (1, 2) or not isinstance(events, list):
        raise ValueError("is damaged")
    return events


def _is_event(stored: object) -> bool:
    if not isinstance(stored, list) or list(map(type, stored)) != [int, int, str, str, str]:
        return False
    event = Event(*stored)
    return (
        event.time >= 0
        and abs(event.lesson) < 2**53
        and _KIND.fullmatch(event.kind) is not None
        and len(event.text) <= _LONGEST.get(event.kind, LONGEST_TEXT)
        and printable(event.key + event.text) == event.key + event.text
    )


def fit_text(kind: str, text: str) -> str:
    """`text` as an event of that kind may hold it."""
    if len(text) > (longest := _LONGEST.get(kind, LONGEST_TEXT)):
        raise ValueError(f"That is too long to save. Keep it to {longest:,} characters.")
    return printable(text)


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
    return spelling(one) == spelling(other)


def spelling(name: str) -> str:
    """A name without its case or spacing. JavaScript has no casefold, but can do just this."""
    return " ".join(unicodedata.normalize("NFKC", name).lower().upper().split())


def may_join(here: set[Event], theirs: set[Event]) -> bool:
    """Whether `theirs` can be added with no question. A name alone is not enough: two share one."""
    if not theirs or theirs & here:  # An id is an event too.
        return True
    blank = all(event.kind in ("student", "name") or event.key == "page:begun" for event in here)
    return blank and (not name_in(here) or same_name(name_in(here), name_in(theirs)))
