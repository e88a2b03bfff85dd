"""Play: seats the class at tables, while the class's table fills on the projector."""

from collections import Counter
from math import ceil

from chaseace.room.activities.activity import STALE, Status
from chaseace.room.activities.card_table import THE_PLAN, RoomTable
from chaseace.room.activities.class_table import ClassTable
from chaseace.room.record import Entry
from chaseace.room.setting import GAMES, WAYS, Setting
from chaseace.room.state import Member, Message, RoomState, text_in
from chaseace.widgets.table.form import read_rules


class Play(ClassTable):
    def __init__(self, state: RoomState, number: int, options: Message) -> None:
        super().__init__(state, number, options)
        self._whole_game = bool(options.get("whole_game"))
        self._tables: list[RoomTable] = []
        self._hands, self._losses = Counter[str](), Counter[str]()

    @staticmethod
    def options(state: RoomState, form: Message) -> Message:
        rules, typed = read_rules(GAMES[form["game"]], form), text_in(form, "players")
        if not (typed.isdecimal() and 2 <= int(typed) <= rules.most_players):
            raise ValueError(f"Choose from 2 to {rules.most_players} players at a table.")
        setting = Setting.read(Setting(rules, int(typed), form["way"]).stored())
        return setting.stored() | {"whole_game": form.get("length") == "game"}

    def apply(self, entry: Entry) -> None:
        super().apply(entry)
        for row in entry.get("rows", ()):
            self._hands[row["student"]] += 1
            self._losses[row["student"]] += row["lost"]

    def reveal(self) -> None:
        super().reveal()
        if self.revealed == 1:  # So that eyes go to the projector, and the numbers hold still.
            self.state.note("switched", switch="paused", on=True)

    def refresh(self) -> None:
        super().refresh()
        self._seat([s for s in self.state.students if s.takes_part and not s.away])
        for table in self._tables:
            table.changed.set()

    async def act(self, student: Member, message: Message) -> None:
        if not (table := self._table_of(student)):
            raise ValueError(STALE)
        table.take(student, text_in(message, "option"))

    def view(self, student: Member) -> Message:
        if not (table := self._table_of(student)):
            away, next_hand = "The computer is playing for you.", "You join at the next hand."
            return {"kind": "wait", "text": away if student.away else next_hand}
        way = THE_PLAN if self.setting.way == "plan" else f"{WAYS[self.setting.way]}."
        notes = [way, *self.setting.rules.unusual_rules, self.setting.rules.caveat]
        return table.view(student) | {"notes": notes, "tally": self._tally(student)}

    def status(self, student: Member) -> Status:
        away = "Away, so the computer plays. " if student.away else ""
        return Status(away + self._tally(student), student.away)

    def _tally(self, student: Member) -> str:
        hands = self._hands[student.nickname]
        return f"Lost {self._losses[student.nickname]} of {hands}" if hands else ""

    def _table_of(self, student: Member) -> RoomTable | None:
        return next((table for table in self._tables if student in table.dealt_in), None)

    def _seat(self, students: list[Member]) -> None:
        """Spread newcomers evenly. Someone who is away keeps their place until it is needed."""
        seated = {s for table in self._tables for s in (*table.places, *table.dealt_in)}
        waiting, size = [s for s in students if s not in seated], self.setting.players
        vacancies = sum(size - len(table.students) for table in self._tables)
        for _ in range(ceil((len(waiting) - vacancies) / size)):
            self._tables.append(RoomTable(self, self.setting, self._whole_game))
            self.run(self._tables[-1].run())
        for student in waiting:
            table = min(self._tables, key=lambda table: len(table.students))
            free = [one for one in table.places if one not in table.students]
            table.places[table.places.index(None if None in free else free[0])] = student
