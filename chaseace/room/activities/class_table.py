"""The class's table by card and seat, and what the teacher sets beside it."""

import asyncio
from collections import Counter
from fractions import Fraction

from chaseace.games import Card
from chaseace.room.activities.activity import Activity
from chaseace.room.activities.worked_out import work_out
from chaseace.room.class_strategy import FILLED_IN, SWAPS, ClassStrategy
from chaseace.room.setting import Setting
from chaseace.room.state import Member, Message, RoomState
from chaseace.trials.intervals import wilson
from chaseace.views import percent

Cell = tuple[int, Card]  # A seat, and the card dealt to it.

_JOBS = {2: "same", 3: "million", 4: "exact", 5: "best"}
_WORKING = {"note": "Working it out…"}
_REVEALS = (
    "Show intervals",
    "Simulate as many hands",
    "Simulate a million hands",
    "Show the exact table",
    "Show what the class did, and best play",
)


class ClassTable(Activity):
    """By itself, this shows hands that were played earlier."""

    def __init__(self, state: RoomState, number: int, options: Message) -> None:
        super().__init__(state, number, options)
        self.setting = Setting.read(options)
        self.reveals = _REVEALS if self.setting.way == "free" else _REVEALS[:-1]
        self._results: dict[int, Message] = {}

    @staticmethod
    def options(state: RoomState, form: Message) -> Message:
        if not str(form.get("played")).isdecimal():
            raise ValueError("No hands have been played yet. Start with Play.")
        return state.record.settings[int(form["played"])].stored()

    def reveal(self) -> None:
        if not self.state.record.counts[self.setting]:
            raise ValueError("There are no hands yet to compare with.")
        if self._results.get(self.revealed) is _WORKING:
            raise ValueError("The last table is still being worked out.")
        super().reveal()

    def refresh(self) -> None:
        if self.revealed in _JOBS and self.revealed not in self._results:
            self._results[self.revealed] = _WORKING
            self.run(self._work_out(self.revealed))

    def view(self, student: Member) -> Message:
        return {"kind": "wait", "text": "Look at the class’s table on the projector."}

    def board(self) -> Message:
        result = self._results.get(self.revealed, {})
        if _JOBS.get(self.revealed) == "best":
            return self._choices(result)
        beside = {(seat, card): Fraction(text) for seat, card, text in result.get("cells", ())}
        board = comparison(self.state, self.setting, beside, intervals=self.revealed > 0)
        notes = [result.get("note", ""), self.setting.rules.caveat]
        return board | {"lines": [*board["lines"], *notes], "beside": result.get("name", "")}

    async def _work_out(self, step: int) -> None:
        record, setting = self.state.record, self.setting
        self._results[step] = await asyncio.to_thread(
            work_out,
            _JOBS[step],
            setting,
            hands=round(record.counts[setting].total() / setting.players) or 1,
            decisions=list(record.decisions[setting].items()),
        )

    def _choices(self, result: Message) -> Message:
        rules = self.setting.rules
        strategy = ClassStrategy(self.state.record.decisions[self.setting], rules)
        rows = [
            (swap, [_share(strategy.changed[c, swap], strategy.met[c, swap]) for c in rules.deck])
            for swap in SWAPS
        ]
        grids = [{"columns": list(map(rules.label, rules.deck)), "rows": rows}]
        if gains := result.get("gains"):
            cells = [{"big": percent(now, 1), "beside": percent(best, 1)} for now, best in gains]
            seats = [f"Seat {seat}" for seat in range(1, len(gains) + 1)]
            grids.append({"columns": seats, "rows": [("Chance of losing", cells)]})
        return {
            "title": "How often the class said Change, by the card held",
            "lines": [result.get("note", ""), FILLED_IN],
            "beside": result.get("name", ""),
            "grids": grids,
        }


def comparison(
    state: RoomState, setting: Setting, beside: dict[Cell, Fraction], *, intervals: bool
) -> Message:
    """A board of the class's losses out of hands, each with any chance that is `beside` it."""
    counts = state.record.counts[setting]
    cells: dict[Cell, Message] = {}
    inside = Counter[bool]()
    for seat in range(1, setting.players + 1):
        for card in setting.rules.deck:
            lost = counts[seat, card, True]
            hands = lost + counts[seat, card, False]
            cell = cells[seat, card] = _share(lost, hands)
            if intervals and hands:
                cell["interval"] = wilson(lost, hands)
            if (chance := beside.get((seat, card))) is not None:
                cell |= {"beside": short_percent(chance), "mark": float(chance)}
                if "interval" in cell:
                    inside[cell["interval"][0] <= chance <= cell["interval"][1]] += 1
    losses = sum(times for (*_, lost), times in counts.items() if lost)
    share = short_percent(Fraction(losses, counts.total() or 1))
    lines = [f"Hands played: {counts.total():,}, and lost: {losses:,} ({share}). {setting}"]
    if inside:
        lines.append(f"The blue mark is inside {inside[True]} of the {inside.total()} bars.")
    elif intervals:
        lines.append("Each bar is a 95% interval: the chances that fit the hands in that square.")
    title = "How often did we lose, by the card dealt?"
    return {"title": title, "lines": lines, "grids": [by_seat_and_card(setting, cells)]}


def by_seat_and_card(setting: Setting, cells: dict[Cell, Message]) -> Message:
    rules = setting.rules
    rows = [
        (seat_name(setting, seat), [cells[seat, card] for card in rules.deck])
        for seat in range(1, setting.players + 1)
    ]
    return {"columns": list(map(rules.label, rules.deck)), "rows": rows}


def seat_name(setting: Setting, seat: int) -> str:
    return "Dealer" if seat == setting.players else f"Seat {seat}"


def short_percent(chance: Fraction) -> str:
    return percent(chance, 0)


def _share(part: int, whole: int) -> Message:
    if not whole:
        return {}
    share = Fraction(part, whole)
    return {"big": short_percent(share), "small": f"{part}/{whole}", "heat": float(share)}
