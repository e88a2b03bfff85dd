"""Every two-player deal of an eight-card deck, filtered by one event and marked by another."""

from collections.abc import Callable
from itertools import permutations
from typing import NamedTuple

import ipywidgets

from chaseace.views.venn import Venn
from chaseace.widgets.explorers.explorer import Explorer


class PlayingCard(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return f"{'A' if self.rank == 1 else self.rank}{self.suit}"


DECK = [PlayingCard(rank, suit) for rank in range(1, 5) for suit in "♠♥"]
DEALS = list(permutations(DECK, 2))
ANYTHING = "anything happens"
EVENTS: dict[str, Callable[[PlayingCard, PlayingCard], bool]] = {
    ANYTHING: lambda yours, theirs: True,
    "you lose": lambda yours, theirs: yours.rank <= theirs.rank,
    "you hold an Ace": lambda yours, theirs: yours.rank == 1,
    "you hold no Ace": lambda yours, theirs: yours.rank > 1,
    "you hold a 2": lambda yours, theirs: yours.rank == 2,
    "you hold a 4": lambda yours, theirs: yours.rank == 4,
    "you hold a heart": lambda yours, theirs: yours.suit == "♥",
    "your rival holds an Ace": lambda yours, theirs: theirs.rank == 1,
}

_CELL = "text-align:center;padding:0;width:44px;height:34px;border:1px solid #888"
_MARKED = '<td style="{};background:#0b62a4;color:#fff" aria-label="kept and marked">●</td>'
_KEPT = '<td style="{};background:#dcebf7;color:#1f2933" aria-label="kept, not marked">○</td>'
_DROPPED = '<td style="{}" aria-label="left out"></td>'
_NO_DEAL = '<td style="{}" aria-label="not a deal">×</td>'


def deals_where(*events: str) -> int:
    """The number of deals in which all the events happen."""
    return sum(all(EVENTS[event](*deal) for event in events) for deal in DEALS)


def aces_and_losses() -> Venn:
    ace, losses = deals_where("you hold an Ace"), deals_where("you lose")
    both = deals_where("you hold an Ace", "you lose")
    neither = len(DEALS) - ace - losses + both
    return Venn("You hold an Ace", "You lose", (ace - both, both, losses - both, neither))


class DealGrid(Explorer):
    def __init__(self) -> None:
        super().__init__("The grid of deals")
        self.add_menu("keep", "Keep deals where", EVENTS.keys(), ANYTHING)
        self.add_menu("mark", "Mark deals where", EVENTS.keys(), "you hold an Ace")
        self.add_button("turn", "Turn it round", self._turn_round)
        self.add_checkbox("count", "Count for me")
        self.grid = ipywidgets.HTML()
        self.start(self.grid)

    def redraw(self) -> None:
        keep, mark = self["keep"], self["mark"]
        given = "" if keep == ANYTHING else f", given that {keep},"
        share = "the share of the kept deals that are marked"
        if self["count"]:
            share = f"<b>{deals_where(keep, mark)} out of {deals_where(keep)}</b>"
        self.summary.say(f"The chance that {mark}{given} is {share}.")
        heads = "".join(f'<th scope="col" style="{_CELL}">{card}</th>' for card in DECK)
        rows = "".join(
            f'<tr><th scope="row" style="{_CELL}">{yours}</th>'
            + "".join(self._square(yours, theirs).format(_CELL) for theirs in DECK)
            + "</tr>"
            for yours in DECK
        )
        self.grid.value = (
            "<p>Your card is down the side, and your rival's is along the top.</p>"
            f"<table><tr><td></td>{heads}</tr>{rows}</table>"
            '<p class="ca-quiet">● kept and marked &emsp; ○ kept, not marked &emsp; '
            "blank: left out &emsp; × not a deal</p>"
        )

    def _square(self, yours: PlayingCard, theirs: PlayingCard) -> str:
        if yours == theirs:
            return _NO_DEAL
        if not EVENTS[self["keep"]](yours, theirs):
            return _DROPPED
        return _MARKED if EVENTS[self["mark"]](yours, theirs) else _KEPT

    def _turn_round(self) -> None:
        self.set(keep=self["mark"], mark=self["keep"])
