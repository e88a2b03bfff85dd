"""One hand as the computer sees it: a list of four numbers, a turn at a time."""

import random

import ipywidgets

from chaseace.lessons.own_simulation.game import CHANGE_ON, SEATS, after_turns, lowest_seats
from chaseace.views.grid import Grid
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts.keeping import State

PLACES = ["seat 1", "seat 2", "seat 3 (dealer)", "top of the deck"]
STAGES = ["Dealt", "After seat 1", "After seat 2", "After the dealer"]
FIRST_DEAL = (4, 9, 6, 9)
SHOWDOWN = len(STAGES)


class HandTracer(Explorer):
    def __init__(self) -> None:
        super().__init__("One hand, a turn at a time")
        self._hand = self._stage = 0
        self._table = ipywidgets.HTML()
        self._table.add_class("jp-RenderedHTMLCommon")
        self.add_button("next", "Next turn", self._next, primary=True)
        self.add_button("deal", "Deal again", self._deal)
        self.start(self._table)

    @property
    def dealt(self) -> list[int]:
        deck = list(range(1, 14)) * 4
        return random.Random(self._hand).sample(deck, 4) if self._hand else list(FIRST_DEAL)

    def redraw(self) -> None:
        stages = STAGES[: self._stage + 1]
        rows = [after_turns(self.dealt, turns) for turns in range(len(stages))]
        self.numbers = Grid(rows, stages, PLACES)
        self._table.value = self.numbers.to_html()
        self.controls["next"].disabled = self._stage == SHOWDOWN
        self.controls["next"].description = "Who loses?" if self._stage >= 3 else "Next turn"
        self.summary.say(self._story(rows))

    def built(self) -> State:
        return {"hand": self._hand, "stage": self._stage}

    def rebuild(self, built: State) -> None:
        self._hand, self._stage = int(built["hand"]), range(SHOWDOWN + 1).index(built["stage"])

    def _story(self, rows: list[list[int]]) -> str:
        if self._stage == SHOWDOWN:
            final = rows[-1][: len(SEATS)]
            seats = " and ".join(f"seat {seat}" for seat in lowest_seats(final))
            return f"The players end with <code>{final}</code>. A counter goes from <b>{seats}</b>."
        cards = f"The list is <code>{rows[-1]}</code>."
        if not self._stage:
            return f"{cards} What will seat 1 do?"
        held = rows[-2][self._stage - 1]
        move = "changes" if held <= CHANGE_ON else "stands"
        return f"Seat {self._stage} holds the number {held}, and so <b>{move}</b>. {cards}"

    def _next(self) -> None:
        self._stage = min(self._stage + 1, SHOWDOWN)

    def _deal(self) -> None:
        self._hand, self._stage = self._hand + 1, 0
