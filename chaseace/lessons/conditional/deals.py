"""Every two-player deal of an eight-card deck, and the events that the lesson asks about."""

from collections.abc import Callable
from itertools import permutations
from typing import NamedTuple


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


def deals_where(*events: str) -> int:
    """The number of deals in which all the events happen."""
    return sum(all(EVENTS[event](*deal) for event in events) for deal in DEALS)
