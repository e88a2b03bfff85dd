"""Share out the table: each student works out one cell, case by case, and the table fills."""

import asyncio
from collections import Counter
from fractions import Fraction
from random import SystemRandom

from chaseace.course.exercises import Checked
from chaseace.course.student.question import note
from chaseace.course.work.scoring import Attempts
from chaseace.games import ChaseTheAce
from chaseace.room.activities.activity import Status
from chaseace.room.activities.answering import Answering
from chaseace.room.activities.cell_steps import CellSteps
from chaseace.room.activities.class_table import Cell, by_seat_and_card, comparison, short_percent
from chaseace.room.activities.worked_out import work_out
from chaseace.room.setting import GAMES, Setting
from chaseace.room.state import Member, Message, RoomState

MOST_PLAYERS = 5
LATEST_SHOWN = 4
NEXT_STEP = note("✓ Right, and it’s in your table. Here is the next step.", "ca-good")
GIVEN = "given"  # The kind of event that hands a student a cell.


class ShareOut(Answering):
    page = 0
    reveals = ("Set it beside our hands",)

    def __init__(self, state: RoomState, number: int, options: Message) -> None:
        super().__init__(state, number, options)
        self.setting = Setting(GAMES[ChaseTheAce.name], options["players"], "plan")
        result = work_out("cases", self.setting)
        if "cells" not in result:
            raise ValueError(result["note"])
        cells = (CellSteps(self.setting, *cell) for cell in result["cells"])
        self._cells = {cell.key: cell for cell in cells}
        self._solved: dict[str, list[Member]] = {key: [] for key in self._cells}
        self._found: dict[str, Member] = {}  # Who was first to each cell, in the order found.

    @staticmethod
    def options(state: RoomState, form: Message) -> Message:
        if form.get("players") not in [str(size) for size in range(2, MOST_PLAYERS + 1)]:
            raise ValueError(f"Choose from 2 to {MOST_PLAYERS} players.")
        return {"players": int(form["players"])}

    async def move_on(self, student: Member) -> None:
        if not self._given(student):
            self._give_a_cell(student)
        for key in self._given(student):
            step = await asyncio.to_thread(self._step_reached, student, self._cells[key])
            if step is self._cells[key].steps[-1] and self._is_right(student, step):
                self._solved[key] = list(dict.fromkeys([*self._solved[key], student]))
                self._found[key] = self._solved[key][0]
        before = self.positions.get(student)
        if before and before.exercise in self._cells[key].steps and before.exercise is not step:
            self.said[student] = NEXT_STEP  # "The answer is …" would seem to be about the new step.
        await self.place(student, step)

    async def act(self, student: Member, message: Message) -> None:
        if message["do"] == "choose" and self._may_take_another(student):
            self._give_a_cell(student)
            self.said.pop(student, None)
            await self.move_on(student)
        else:
            await super().act(student, message)

    def view(self, student: Member) -> Message:
        view = super().view(student)
        if not (position := self.positions.get(student)):
            return view
        cell = self._cell_of(position.exercise)
        is_done = position.right or bool(self.revealed)
        view |= {
            "context": cell.heading,
            "working": cell.working(None if is_done else position.exercise),
            "said": "" if is_done else view["said"],
            "another": "Take another square" if self._may_take_another(student) else "",
            "tally": f"Squares: {sum(student in solvers for solvers in self._solved.values())}",
        }
        return view | {"html": cell.ending(position.right), "hints": []} if is_done else view

    def status(self, student: Member) -> Status:
        text, stuck = super().status(student)
        if position := self.positions.get(student):
            cell = self._cell_of(position.exercise)
            step = cell.steps.index(position.exercise) + 1
            text = f"{cell.name}, step {step} of {len(cell.steps)}. {text}"
        return Status(text, stuck)

    def board(self) -> Message:
        if self.revealed:
            exact = {(cell.seat, cell.card): cell.total for cell in self._cells.values()}
            board = comparison(self.state, self.setting, exact, intervals=True)
            if not self.state.record.counts[self.setting]:
                board["lines"] = [f"To fill in the rest, run Play: {self.setting}"]
            return board | {"beside": "The exact chance, worked out by cases"}
        workers, cells = self._workers(), dict[Cell, Message]()
        for key, cell in self._cells.items():
            cells[cell.seat, cell.card] = _square(cell.total, self._solved[key], workers[key])
        latest = [f"\n{self._cells[key]} ({by.nickname})" for key, by in self._found.items()][::-1]
        space = LATEST_SHOWN if self.setting.players <= 3 else 0  # More seats fill the screen.
        return {
            "title": "The exact chance of losing, worked out by us",
            "lines": [
                f"{len(self._found)} of {len(cells)} squares. {self.setting}",
                *latest[:space],
            ],
            "grids": [by_seat_and_card(self.setting, cells)],
        }

    def _given(self, student: Member) -> list[str]:
        return [event.key for event in self.events[student.nickname] if event.kind == GIVEN]

    def _cell_of(self, step: Checked) -> CellSteps:
        return self._cells[step.key.rpartition(" ")[0]]

    def _workers(self) -> Counter[str]:
        here = (student for student in self.state.students if student.screens)
        return Counter(key for student in here for key in self._given(student)[-1:])

    def _may_take_another(self, student: Member) -> bool:
        position, left = self.positions.get(student), self._cells.keys() - self._given(student)
        is_done = position and (position.right or not self.is_open(position))
        return bool(is_done and left and not self.revealed)

    def _give_a_cell(self, student: Member) -> None:
        """One that nobody has, if there is one. After that, students help with the unfinished."""
        workers, given = self._workers(), self._given(student)
        keys = [key for key in self._cells if key not in given]
        SystemRandom().shuffle(keys)
        key = min(keys, key=lambda key: (bool(self._solved[key]), workers[key]))
        self.save(student, self.page, key, GIVEN)

    def _step_reached(self, student: Member, cell: CellSteps) -> Checked:
        return next((s for s in cell.steps if not self._is_right(student, s)), cell.steps[-1])

    def _is_right(self, student: Member, step: Checked) -> bool:
        return Attempts(step, self.events[student.nickname]).right


def _square(chance: Fraction, solvers: list[Member], workers: int) -> Message:
    if solvers:
        return {"big": short_percent(chance), "small": solvers[0].nickname, "heat": float(chance)}
    return {"big": "?", "state": "working" if workers else ""}
