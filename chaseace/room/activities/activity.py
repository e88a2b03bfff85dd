"""What every activity has: a view for each student, a board for the projector, and reveals."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Coroutine, Sequence
from typing import Any, ClassVar, NamedTuple

from chaseace.course.work.events import Event, printable
from chaseace.room.record import Entry
from chaseace.room.state import Member, Message, RoomState, events_in

STALE = "That came too late, or twice, so nothing has changed."


class Status(NamedTuple):
    """A student's line on the teacher's page."""

    text: str = ""
    stuck: bool = False


class Activity:
    """As it stands, this is the wait between activities.

    It is made in a thread, so `__init__` may be slow. Everything else must be quick.
    """

    saved_as: ClassVar[str] = "answer"  # Or "work", which goes into the student's hand-in.
    reveals: Sequence[str] = ()  # A label for each of the teacher's buttons, in turn.

    def __init__(self, state: RoomState, number: int, options: Message) -> None:
        self.state, self.number = state, number
        self.revealed = 0
        self.events: dict[str, list[Event]] = defaultdict(list)
        self._tasks: set[asyncio.Task[None]] = set()

    @staticmethod
    def options(state: RoomState, form: Message) -> Message:
        """What the record keeps of the teacher's form. Raises ValueError if it won't do."""
        return {}

    def apply(self, entry: Entry) -> None:
        """Take in one of this activity's entries, now or after a restart."""
        if entry["kind"] == "revealed":
            self.revealed = min(self.revealed + 1, len(self.reveals))
        elif entry["kind"] == self.saved_as:
            self.events[entry["student"]] += sorted(events_in(entry))

    def refresh(self) -> None:
        """Someone has come or gone, or the teacher has done something."""

    async def act(self, student: Member, message: Message) -> None:
        """A student's move. Raises ValueError to refuse it."""
        raise ValueError(STALE)

    def view(self, student: Member) -> Message:
        """All that this student may see. A move must quote its "turn"."""
        return {"kind": "wait", "text": "You’re in. Wait for your teacher to start."}

    def board(self) -> Message:
        """What the projector shows."""
        return {}

    def status(self, student: Member) -> Status:
        return Status()

    def reveal(self) -> None:
        self.note("revealed")

    def end(self) -> None:
        for task in self._tasks:
            task.cancel()

    def note(self, kind: str, **fields: Any) -> None:
        self.apply(self.state.note(kind, activity=self.number, **fields))

    def save(self, student: Member, page: int, key: str, kind: str, text: str = "") -> None:
        """Keep something that a student did, as an event like those of a lesson."""
        times = [event.time + 1 for event in self.events[student.nickname]]
        event = Event(max([time.time_ns() // 10**6, *times]), page, key, kind, printable(text))
        self.note(self.saved_as, student=student.nickname, events=[list(event)])

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        """In the background, until the activity ends."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
