"""Who is in the room, and its switches. Every change is noted first, so a restart loses none."""

import asyncio
import hashlib
import secrets
import time
from collections import deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from chaseace.course.work.events import Event, name_in, salvage_rows
from chaseace.room.journal import Journal
from chaseace.room.record import Entry

MOST_STUDENTS = 120
MOST_MESSAGES_A_SECOND = 10

_COLOURS = ("Red", "Blue", "Gold", "Jade", "Lime", "Teal", "Plum", "Ruby", "Mint", "Sky", "Navy")
_ANIMALS = ("Fox", "Owl", "Elk", "Yak", "Bee", "Cat", "Jay", "Ant", "Eel", "Emu", "Cod", "Bat")

SWITCHES = ("locked", "names", "paused")

Message = dict[str, Any]


@dataclass(eq=False)
class Member:
    """A student who has joined. They are known by a nickname, and prove it with a random token."""

    nickname: str
    token_hash: str
    in_lesson: bool  # Joined from a notebook, and so sees no activity.
    name: str = ""
    removed: bool = False
    away: bool = False  # Let a turn run out, and has done nothing since.
    speaking: asyncio.Lock = field(default_factory=asyncio.Lock)  # One message at a time.
    screens: set[Callable[[str], None]] = field(default_factory=set)
    work: set[Event] = field(default_factory=set)  # What their hand-in holds.
    _spoke: deque[float] = field(default_factory=deque)

    @property
    def takes_part(self) -> bool:
        return bool(self.screens) and not (self.in_lesson or self.removed)

    def may_speak(self) -> bool:
        now = time.monotonic()
        while self._spoke and self._spoke[0] <= now - 1:
            self._spoke.popleft()
        if allowed := len(self._spoke) < MOST_MESSAGES_A_SECOND:
            self._spoke.append(now)
        return allowed


def hashed(token: str) -> str:
    """The record holds only this, so a copy of it lets nobody pose as a student."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_nickname(taken: Collection[str]) -> str:
    """Nobody types one, so nothing rude can reach the projector."""
    names = [" ".join(pair) for pair in product(_COLOURS, _ANIMALS)]
    free = [name for name in names if name not in taken]
    return secrets.choice(free) if free else f"{secrets.choice(names)} {len(taken)}"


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
        return salvage_rows(entry["events"])[0]
    except ValueError:
        return set()


def text_in(message: Message, name: str) -> str:
    """A field of a message that must be text."""
    if not isinstance(text := message.get(name), str):
        raise ValueError(f"That message has no {name}. Reload the page.")
    return text
