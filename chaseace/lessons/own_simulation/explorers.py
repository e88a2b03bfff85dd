"""What the notebook shows: a hand as a list, and the student's own simulation."""

import random
from collections.abc import Callable
from numbers import Real
from typing import Any

from chaseace.lessons.own_simulation import game
from chaseace.lessons.own_simulation.program_checks import seeded
from chaseace.trials.intervals import wilson
from chaseace.views import Grid, percent
from chaseace.views.charts import bars_under_dots
from chaseace.widgets.explorers.explorer import Explorer, State
from chaseace.widgets.parts import StyledTable

PLACES = ["seat 1", "seat 2", "seat 3 (dealer)", "top of the deck"]
STAGES = ["Dealt", "After seat 1", "After seat 2", "After the dealer"]
FIRST_DEAL = (4, 9, 6, 9)
SHOWDOWN = len(STAGES)
CARDS = range(1, 14)


class HandTracer(Explorer):
    """One hand as the computer sees it: a list of four numbers, a turn at a time."""

    def __init__(self) -> None:
        super().__init__("One hand, a turn at a time")
        self._hand = self._stage = 0
        self._table = StyledTable()
        self.add_button("next", "Next turn", self._next, primary=True)
        self.add_button("deal", "Deal again", self._deal)
        self.start(self._table)

    @property
    def dealt(self) -> list[int]:
        deck = list(CARDS) * 4
        return random.Random(self._hand).sample(deck, 4) if self._hand else list(FIRST_DEAL)

    def redraw(self) -> None:
        stages = STAGES[: self._stage + 1]
        rows = [game.after_turns(self.dealt, turns) for turns in range(len(stages))]
        self.numbers = Grid(rows, stages, PLACES)
        self._table.show(self.numbers)
        self.controls["next"].disabled = self._stage == SHOWDOWN
        self.controls["next"].description = "Who loses?" if self._stage >= 3 else "Next turn"
        self.say(self._story(rows))

    def built(self) -> State:
        return {"hand": self._hand, "stage": self._stage}

    def rebuild(self, built: State) -> None:
        self._hand, self._stage = int(built["hand"]), range(SHOWDOWN + 1).index(built["stage"])

    def _story(self, rows: list[list[int]]) -> str:
        if self._stage == SHOWDOWN:
            final = rows[-1][: len(game.SEATS)]
            seats = " and ".join(f"seat {seat}" for seat in game.lowest_seats(final))
            return f"The players end with `{final}`. A counter goes from **{seats}**."
        cards = f"The list is `{rows[-1]}`."
        if not self._stage:
            return f"{cards} What will seat 1 do?"
        held = rows[-2][self._stage - 1]
        move = "changes" if held <= game.CHANGE_ON else "stands"
        return f"Seat {self._stage} holds the number {held}, and so **{move}**. {cards}"

    def _next(self) -> None:
        self._stage = min(self._stage + 1, SHOWDOWN)

    def _deal(self) -> None:
        self._hand, self._stage = self._hand + 1, 0


class OwnRuns(Explorer):
    """The student's own simulation, run for each seat and set beside the exact chances."""

    makes_a_sample = True

    def __init__(self, share_lost: Callable[[int, int], Any]) -> None:
        super().__init__("Your simulation against the exact chances")
        self._share_lost, self._seed = share_lost, 1
        self.add_slider("hands", "Hands", [10, 100, 1_000, 10_000, 50_000], 100)
        self.add_button("again", "Simulate again", self._reseed)
        self.start()

    def redraw(self) -> None:
        hands = self["hands"]
        with seeded(self._seed):
            rows = [self._row(seat, hands) for seat in game.SEATS]
        self.numbers = Grid(rows, game.SEATS, ["exact", "yours", "low", "high"], "seat")
        caught = sum(low <= exact <= high for exact, _, low, high in rows)
        self.say(
            f"Your program played {hands:,} hands for each seat. **{caught} of the 3** "
            "intervals caught the exact chance. An honest one misses about 1 time in 20."
        )
        chart = bars_under_dots(self.numbers, "Chance of losing a hand", height=360)
        chart.update_xaxes(title="Seat (3 is the dealer)")
        self.chart.show(chart, self.numbers.map(percent))

    def _row(self, seat: int, hands: int) -> list[float]:
        share = self._share_lost(seat, hands)
        if not isinstance(share, Real) or not 0 <= float(share) <= 1:
            raise ValueError(
                "share_lost must return a share between 0 and 1. Mend it, and press Run there."
            )
        interval = wilson(round(float(share) * hands), hands)
        return [float(game.plain_odds().loses(seat)), float(share), *interval]

    def _reseed(self) -> None:
        self._seed += 1


def beside_exact(shares: Any, seat: int) -> Grid | str:
    """A student's share for each card dealt, beside the exact chance."""
    if list(getattr(shares, "keys", list)()) != list(CARDS):
        return "This needs a share for each card. Mend `lost_by_card`, then press **Run** there."
    exact = [game.plain_odds().loses(seat, dealt=card) for card in CARDS]
    columns = {"your share": [shares[card] for card in CARDS], "exact chance": exact}
    return Grid.of_columns(columns, CARDS, "card dealt").map(percent)
