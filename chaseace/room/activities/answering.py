"""What Ask and Share out have in common: a question each, marked on the server, with hints."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from time import monotonic
from zlib import crc32

from chaseace.course.exercises import Checked, Choice, UnreadableError, Verdict, to_html
from chaseace.course.student.question import feedback, how_it_was_read, nudge
from chaseace.course.work.scoring import Attempts, judged
from chaseace.room.activities.activity import STALE, Activity, Status
from chaseace.room.state import Member, Message, RoomState, text_in

MOST_TRIES = 30
STUCK_AFTER_TRIES, STUCK_AFTER_SECONDS = 3, 120


@dataclass
class Position:
    """Where a student is with their question. Judging may be slow, so it is done beforehand."""

    exercise: Checked
    hints: int
    text: str
    verdicts: list[Verdict]
    outcome: str
    right: bool
    since: float

    @classmethod
    def of(cls, attempts: Attempts) -> "Position":
        assert isinstance(attempts.exercise, Checked)
        marks = attempts.hints, attempts.text, attempts.verdicts, attempts.outcome
        return cls(attempts.exercise, *marks, right=attempts.right, since=monotonic())


class Answering(Activity, ABC):
    page: int  # What stands for a lesson's number in the events.
    is_quiz = False

    def __init__(self, state: RoomState, number: int, options: Message) -> None:
        super().__init__(state, number, options)
        self.positions: dict[Member, Position] = {}
        self._welcomed: set[Member] = set()
        self.said: dict[Member, str] = {}  # HTML about their last answer.

    @abstractmethod
    async def move_on(self, student: Member) -> None:
        """Find the student's question, and call `place` with it."""

    async def place(self, student: Member, exercise: Checked) -> None:
        attempts = Attempts(exercise, self.events[student.nickname])
        self.positions[student] = await asyncio.to_thread(Position.of, attempts)
        self.state.show([student])

    def refresh(self) -> None:
        for student in self.state.students:
            is_in = student.takes_part or self.events[student.nickname]
            if is_in and student not in self._welcomed:
                self._welcomed.add(student)
                self.run(self.move_on(student))

    async def act(self, student: Member, message: Message) -> None:
        position = self.positions.get(student)
        if not position or not self.is_open(position):
            raise ValueError(STALE)
        exercise = position.exercise
        if message["do"] == "hint":
            if self.is_quiz or position.hints >= len(exercise.hints):
                raise ValueError("There are no more hints.")
            self.save(student, self.page, exercise.key, "hint", str(position.hints + 1))
        else:
            text = text_in(message, "text").strip()
            counts, self.said[student] = await asyncio.to_thread(self._read, exercise, text)
            if counts and not self.revealed:
                self.save(student, self.page, exercise.key, "answer", text)
        await self.move_on(student)

    def view(self, student: Member) -> Message:
        if not (position := self.positions.get(student)):
            return {"kind": "wait", "text": "Getting your question…"}
        exercise, is_open = position.exercise, self.is_open(position)
        may_hint = is_open and not self.is_quiz and position.hints < len(exercise.hints)
        options = exercise.options if isinstance(exercise, Choice) else ()
        moves, html = len(self.events[student.nickname]), to_html(exercise.question)
        return {
            "kind": "question",
            "turn": f"{self.number}.{moves}",
            "key": f"{self.number}.{crc32(html.encode())}",
            "html": html,
            "options": [option.text for option in options],
            "placeholder": exercise.how_to_answer,
            "send": ("Lock it in" if self.is_quiz else "Check") if is_open else "",
            "hint": f"Hint {position.hints + 1}" if may_hint else "",
            "hints": list(map(to_html, exercise.hints[: position.hints])),
            "said": position.text and f"Your saved answer: {position.text}",
            "feedback": self.said.get(student, ""),
        }

    def status(self, student: Member) -> Status:
        if not (position := self.positions.get(student)):
            return Status()
        is_slow = monotonic() - position.since > STUCK_AFTER_SECONDS
        stuck = not position.right and (is_slow or len(position.verdicts) >= STUCK_AFTER_TRIES)
        hints = f", hints: {position.hints}" if position.hints else ""
        return Status((position.outcome if position.text else "No answer yet") + hints, stuck)

    def mistakes(self) -> Counter[str]:
        """How many students have made each named mistake in the question that they are on."""
        made = (
            {verdict.mistake for verdict in position.verdicts} - {""}
            for student, position in self.positions.items()
            if not student.removed
        )
        return Counter(mistake for mistakes in made for mistake in mistakes)

    def is_open(self, position: Position) -> bool:
        tries_left = (1 if self.is_quiz else MOST_TRIES) - len(position.verdicts)
        return tries_left > 0 and not (self.revealed or position.right)

    def _read(self, exercise: Checked, text: str) -> tuple[bool, str]:
        """Whether it counts as a try, and HTML that says how it went."""
        if self.is_quiz and text:  # How a verdict reads an answer can depend on what is right.
            try:
                return True, to_html(f"Saved. Read as {exercise.echo(text)}")
            except UnreadableError as error:
                return False, how_it_was_read(error.read) + nudge(str(error))
        verdict = judged(exercise, text)
        return verdict.is_attempt, feedback(verdict)
