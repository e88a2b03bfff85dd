"""The room: who gets in, what each may do, and what each is shown. It knows nothing of the web."""

import asyncio
import json
import secrets
import time
from collections import Counter, deque
from collections.abc import Iterable

from chaseace.course.work.events import LONGEST_NAME, printable
from chaseace.room import lesson_work, state
from chaseace.room.activities.activity import STALE, Activity
from chaseace.room.activities.answering import Answering
from chaseace.room.journal import Journal
from chaseace.room.menu import ACTIVITIES, menu
from chaseace.room.state import Member, Message, RoomState, hashed, new_nickname, text_in

# Each wrong code in the last minute slows every newcomer, but never so much as to keep one out.
SECONDS_FOR_A_WRONG_CODE, LONGEST_WAIT = 0.05, 3
REMOVED = "Your teacher has removed you from this room."


class Room:
    def __init__(self, journal: Journal) -> None:
        self.state = RoomState(journal, self.show)
        self.record = journal.record
        self.activity = Activity(self.state, 0, {})
        self._progress: dict[Member, lesson_work.LessonProgress] = {}
        self._shown: dict[Member, str] = {}
        self._wrong_codes: deque[float] = deque(maxlen=int(LONGEST_WAIT / SECONDS_FOR_A_WRONG_CODE))
        self._starting = asyncio.Lock()

    async def carry_on(self) -> None:
        """From where the record ends."""
        await asyncio.to_thread(menu, self.record)
        for student in self.state.students:
            await self._follow_lesson(student)
        entries = self.record.entries
        if started := [entry for entry in entries if entry["kind"] == "started"]:
            number, what, options = (started[-1][name] for name in ("activity", "what", "options"))
            try:
                self.activity = await self._made(what, number, options)
            except (KeyError, ValueError):  # Such as a question from a lesson that has since gone.
                return
            for entry in entries:
                if entry.get("activity") == number:
                    self.activity.apply(entry)
        self.refresh()

    # Students

    async def admit(self, message: Message) -> tuple[Member, str]:
        """The student who sent this first message, and their token."""
        token = text_in(message, "token")
        token_hash = hashed(token)
        for student in self.state.everyone.values():
            if student.token_hash == token_hash:
                if student.removed:
                    raise ValueError(REMOVED)
                return student, token
        await self._check_code(text_in(message, "code"))
        if self.state.switches["locked"]:
            raise ValueError("This room is locked. Ask your teacher to unlock it.")
        if len(self.state.students) >= state.MOST_STUDENTS:
            raise ValueError(f"This room is full: it takes {state.MOST_STUDENTS} students.")
        nickname, token = new_nickname(self.state.everyone), secrets.token_urlsafe(16)
        in_lesson = message.get("in_lesson") is True
        self.state.note("joined", nickname=nickname, token_hash=hashed(token), in_lesson=in_lesson)
        return self.state.everyone[nickname], token

    def arrived(self, student: Member) -> None:
        student.away = False
        self._shown.pop(student, None)
        self.activity.refresh()
        self.show([student])

    async def hear(self, student: Member, message: Message) -> None:
        """Raises ValueError to refuse."""
        match message.get("do"):
            case "back":
                self.arrived(student)
            case "name" if self.state.switches["names"]:
                name = " ".join(printable(text_in(message, "text")).split())
                if not 1 <= len(name) <= LONGEST_NAME:
                    raise ValueError(f"Type your name, in up to {LONGEST_NAME} characters.")
                if not student.name:
                    self.state.note("named", student=student.nickname, name=name)
            case "work" if student.in_lesson:
                await self._take_work(student, text_in(message, "text"))
            case "choose" | "answer" | "hint" if student.takes_part:
                if self.state.paused:
                    raise ValueError("The room is paused.")
                if message.get("turn") != self.activity.view(student).get("turn"):
                    raise ValueError(STALE)
                await self.activity.act(student, message)
            case _:
                raise ValueError("The room didn’t understand that. Reload the page.")
        self.show([student])

    def show(self, students: Iterable[Member]) -> None:
        for student in students:
            if student.screens:
                text = json.dumps(self._view(student), default=vars, separators=(",", ":"))
                if text != self._shown.get(student):
                    self._shown[student] = text
                    for screen in list(student.screens):
                        screen(text)

    def refresh(self) -> None:
        self.activity.refresh()
        self.show(self.state.everyone.values())

    def _view(self, student: Member) -> Message:
        if student.removed:
            return {"ended": REMOVED}
        switches = self.state.switches
        you = {"nickname": student.nickname, "names": switches["names"]}
        if student.in_lesson:
            return you | {"class_hands": lesson_work.class_hands(self.record)}
        you |= {"paused": switches["paused"], "away": student.away, "named": bool(student.name)}
        return you | {"view": self.activity.view(student)}

    async def _check_code(self, typed: str) -> None:
        # A right code waits too, or a guesser could tell a wrong one by its slowness.
        recent = sum(when > time.monotonic() - 60 for when in self._wrong_codes)
        is_right = "".join(filter(str.isalnum, typed)).upper() == self.record.code
        if not is_right:
            self._wrong_codes.append(time.monotonic())
        await asyncio.sleep(recent * SECONDS_FOR_A_WRONG_CODE)
        if not is_right:
            raise ValueError("That isn’t this room’s code. Check it on the projector.")

    async def _take_work(self, student: Member, text: str) -> None:
        names = self.state.switches["names"]
        if events := await asyncio.to_thread(lesson_work.new_work, student, text, names=names):
            rows = list(map(list, events))
            self.state.note("work", activity=0, student=student.nickname, events=rows)
            await self._follow_lesson(student)

    async def _follow_lesson(self, student: Member) -> None:
        if student.in_lesson:
            events = set(student.work)
            self._progress[student] = await asyncio.to_thread(lesson_work.progress, events)

    # The teacher

    async def obey(self, message: Message) -> None:
        match message.get("do"):
            case "start":
                await self._start(message["what"], message["form"])
            case "reveal" if message.get("reveal") == self._next_reveal():
                self.activity.reveal()
            case "switch" if message.get("switch") in state.SWITCHES:
                self.state.note("switched", switch=message["switch"], on=message["on"])
            case "remove" if message.get("student") in self.state.everyone:
                self.state.note("removed", student=message["student"])
            case _:
                raise ValueError(STALE)
        self.refresh()

    def for_the_projector(self) -> Message:
        return {
            "code": self.record.code,
            "here": sum(bool(student.screens) for student in self.state.students),
            "paused": self.state.paused,
            "board": self.activity.board(),
            "reveal": self._next_reveal(),
        }

    def for_the_teacher(self) -> Message:
        roster, mistakes = [], Counter[str]()
        for student in self.state.students:
            progress = self._progress.get(student)
            status = progress.status if progress else self.activity.status(student)
            mistakes.update(progress.mistakes if progress else ())
            who = {"nickname": student.nickname, "name": student.name}
            roster.append(who | {"here": bool(student.screens), **status._asdict()})
        if isinstance(self.activity, Answering):
            mistakes += self.activity.mistakes()
        damaged = self.record.set_aside and f"Damaged entries, set aside: {self.record.set_aside}."
        return self.for_the_projector() | {
            "switches": dict(self.state.switches),
            "roster": roster,
            "mistakes": mistakes.most_common(),
            "menu": menu(self.record),
            "trouble": self.state.journal.trouble or damaged or "",
        }

    def _next_reveal(self) -> str:
        return next(iter(self.activity.reveals[self.activity.revealed :]), "")

    async def _made(self, what: str, number: int, options: Message) -> Activity:
        return await asyncio.to_thread(ACTIVITIES[what], self.state, number, options)

    async def _start(self, what: str, form: Message) -> None:
        async with self._starting:
            number = 1 + max(entry.get("activity", 0) for entry in [{}, *self.record.entries])
            options = ACTIVITIES[what].options(self.state, form)
            activity = await self._made(what, number, options)
            self.activity.end()
            self.activity = activity
            self.state.note("started", activity=number, what=what, options=options)
            for student in self.state.students:
                student.away = False
