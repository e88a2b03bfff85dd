"""What the notebook shows: clues from the calls."""

from functools import partial

import numpy as np

from chaseace.answers.advice import beliefs_grid
from chaseace.views import Grid, percent
from chaseace.views.charts import card_by_seat
from chaseace.widgets.explorers.csv_download import SampleDownload
from chaseace.widgets.explorers.explorer import Explorer, State

DEALER = 5
MOST_CALLS = DEALER - 2  # A Change from the seat after that would take the dealer's own card.
CALLS = {"Stand": "Stands", "Change": "Changes", "King": "shows a King"}


class Clues(Explorer):
    """What the dealer should believe about each hidden card, as the calls go round the table.

    The other four players are on Threshold(6).
    """

    def __init__(self) -> None:
        super().__init__("Follow the clues")
        self.calls: list[str] = []
        self.add_card(9)
        for call, verb in CALLS.items():
            self.add_button(call, f"Next seat {verb}", partial(self._hear, call))
        self.add_button("clear", "Start again", self.calls.clear)
        self.start()

    def redraw(self) -> None:
        self.numbers = beliefs_grid(DEALER, self["card"], calls=self.calls, players=DEALER)
        heard = [f"Seat {seat} {CALLS[call]}." for seat, call in enumerate(self.calls, 1)]
        waiting = " The swap has not happened yet." * self._is_asking()
        low = ", ".join(
            f"seat {seat} **{percent(sum(self.numbers[seat][:6]), 0)}**"
            for seat in self.numbers.columns
        )
        self.say(
            f"{' '.join(heard) or 'Nobody has spoken yet.'}{waiting}",
            f"Chance of holding Ace to 6: {low}.",
        )
        chart = card_by_seat(
            self.numbers, "The chance that each seat now holds each card", label=_label
        )
        chart.update_traces(zmax=0.4, showscale=False).update_layout(height=440)
        self.chart.show(chart.update_xaxes(title_text="Seat"), self.numbers.map(_label))

    def built(self) -> State:
        return {"calls": self.calls.copy()}

    def rebuild(self, built: State) -> None:
        self.calls.clear()
        for call in built["calls"]:
            self._hear(call)

    def _is_asking(self) -> bool:
        return [call for call in self.calls if call != "King"][-1:] == ["Change"]

    def _hear(self, call: str) -> None:
        if len(self.calls) == MOST_CALLS:
            raise ValueError(
                "The next swap could take your own card, so we stop here. Start again."
            )
        if call == "King" and not self._is_asking():
            raise ValueError("A King is shown only when someone tries to swap with it.")
        self.calls.append(call)


def _label(chance: float) -> str:
    return percent(chance, 1) if chance else "0"


def simulated_calls(hands: int = 100_000, seed: int = 7) -> tuple[str, SampleDownload]:
    """Deal Jo a card many times while you hold a 9, and keep the hands in which Jo Changes."""
    rng = np.random.default_rng(seed)
    is_low = rng.integers(51, size=hands) < 24
    changes = rng.random(hands) < np.where(is_low, 0.9, 0.3)
    found = (
        f"Jo Changed {changes.sum():,} cards, and {is_low[changes].sum():,} of those were low: "
        f"**{percent(is_low[changes].mean(), 1)}**."
    )
    columns = {"low card": is_low, "changed": changes}
    return found, SampleDownload(lambda: Grid.of_columns(columns, range(1, hands + 1), "hand"))
