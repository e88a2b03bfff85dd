"""The room as its record leaves it. Every change is noted first, so a restart loses none."""

import json
import time
from collections.abc import Callable, Iterable
from typing import Any

from chaseace.course.work.events import FORMAT, VERSION, Event, decode, name_in
from chaseace.room.journal import Journal
from chaseace.room.record import Entry
from chaseace.room.students import Member

SWITCHES = ("locked", "names", "paused")

Message = dict[str, Any]


class RoomState:
    """`show` brings some students' screens up to date."""

    def __init__(self, journal: Journal, show: Callable[[Iterable[Member]], None]) -> None:
        self.journal, self.record, self.show = journal, journal.record, show
        self.everyone: dict[str, Member] = {}
        self.switches = dict.fromkeys(SWITCHES, False)
        for entry in self.record.entries:
            self._apply(entry)

    @property
    def students(self) -> list[Member]:
        return [student for student in self.everyone.values() if not student.removed]

    @property
    def paused(self) -> bool:
        return self.switches["paused"]

    def note(self, kind: str, **fields: Any) -> Entry:
        entry = {"kind": kind, "time": time.time_ns() // 10**6, **fields}
        self.journal.add(entry)
        self._apply(entry)
        return entry

    def _apply(self, entry: Entry) -> None:
        student = self.everyone.get(entry.get("student", ""))
        match entry["kind"]:
            case "joined":
                nickname = entry["nickname"]
                self.everyone[nickname] = Member(nickname, entry["token_hash"], entry["in_lesson"])
            case "switched":
                self.switches[entry["switch"]] = entry["on"]
            case "started":
                self.switches["paused"] = False
            case "named" if student:
                student.name = entry["name"]
            case "removed" if student:
                student.removed = True
            case "work" if student:
                events = events_in(entry)
                student.work |= events
                student.name = name_in(events) or student.name


def events_in(entry: Entry) -> set[Event]:
    """Checked as a hand-in's are, since a record may have been edited."""
    try:
        return decode(json.dumps({"format": FORMAT, "version": VERSION, **entry}).encode())
    except ValueError:
        return set()


def text_in(message: Message, name: str) -> str:
    """A field of a message that must be text."""
    if not isinstance(text := message.get(name), str):
        raise ValueError(f"That message has no {name}. Reload the page.")
    return text
