"""Ask: one question family, with each student's own numbers. It is filed as homework is."""

import asyncio
import secrets
from random import SystemRandom

from chaseace.course.catalogue import question_families
from chaseace.course.exercises import to_html
from chaseace.course.homework.assignments import Assignment, compose
from chaseace.course.homework.submissions import OPENED
from chaseace.course.student.marked import worked_solution
from chaseace.course.student.question import note
from chaseace.course.work.events import HOMEWORK
from chaseace.room.activities.answering import Answering
from chaseace.room.state import Member, Message, RoomState, text_in


class Ask(Answering):
    saved_as, page = "work", HOMEWORK
    reveals = ("Stop, and show the solutions",)

    def __init__(self, state: RoomState, number: int, options: Message) -> None:
        super().__init__(state, number, options)
        self._assignment = Assignment.read(options["code"])
        self.is_quiz = options["quiz"]

    @staticmethod
    def options(state: RoomState, form: Message) -> Message:
        family = question_families.find(*map(int, text_in(form, "family").split(".")))
        if not family:
            raise ValueError("Choose one of the questions.")
        code = compose("HW", [family], 1, SystemRandom()).code
        return {"code": str(code), "quiz": form.get("marking") == "quiz"}

    async def move_on(self, student: Member) -> None:
        events = self.events[student.nickname]
        if not events:
            paper = str(secrets.randbits(60))
            self.save(student, self.page, str(self._assignment.code), OPENED, paper)
        (exercise,) = await asyncio.to_thread(self._assignment.paper, int(events[0].text))
        await self.place(student, exercise)

    def view(self, student: Member) -> Message:
        view, position = super().view(student), self.positions.get(student)
        if position and (self.revealed or (position.right and not self.is_quiz)):
            shown = to_html(position.outcome) + to_html(worked_solution(position.exercise))
            view["feedback"] = note(shown, "ca-good" if position.right else "")
        return view

    def board(self) -> Message:
        positions = [p for student, p in self.positions.items() if not student.removed]
        answered = sum(bool(position.text) for position in positions)
        board: Message = {
            "title": self._assignment.families[0].idea,
            "lines": [f"{answered} of {len(positions)} have answered."],
        }
        if self.revealed or not self.is_quiz:
            mistakes = [(name, count, False) for name, count in self.mistakes().most_common()]
            board["bars"] = [("Right", sum(p.right for p in positions), True), *mistakes]
        return board
