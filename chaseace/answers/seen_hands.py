"""A finished hand as an event sees it. Comparisons that could never be true are errors."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple, NoReturn

import numpy as np

from chaseace.counts import Array, seats_in
from chaseace.counts.arrays import Batch, distinct
from chaseace.games import Rules, named

# Each part of a hand, and the array in a `Batch` that it comes from.
PARTS = {"dealt": "dealt", "final": "final", "losers": "lost", "gained": "gained"}
HOW_TO_READ = (
    "hand.dealt and hand.final hold a card for each seat, with seat 1's at [0]. "
    "hand.losers holds the seats that lose, as in `1 in hand.losers`."
)


class Several(tuple[Any, ...]):
    """A tuple that equals a list or set of the same things, and won't be compared with just one."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple | list):
            return tuple.__eq__(self, tuple(other))
        if isinstance(other, set | frozenset):
            return set(self) == other
        raise TypeError(f"{self} is a list, so it never equals {other!r}")

    def __ne__(self, other: object) -> bool:
        return not self == other


class Seats(Several):
    players: int
    __hash__ = tuple.__hash__

    def __contains__(self, seat: object) -> bool:
        if seat not in range(1, self.players + 1):
            raise ValueError(f"there is no seat {seat!r}: seats run from 1 to {self.players}")
        return super().__contains__(seat)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple | list | set) and not isinstance(other, Seats):
            for seat in other:
                self.__contains__(seat)
        return super().__eq__(other)


class _Parts(NamedTuple):
    cards_dealt: Several
    final_cards: Several
    losing_seats: Seats
    chips_gained: Several
    read: set[str]


class SeenHand(_Parts):
    """Notes in `read` each part that is looked at."""

    __slots__ = ()

    @property
    def dealt(self) -> Several:
        self.read.add("dealt")
        return self.cards_dealt

    @property
    def final(self) -> Several:
        self.read.add("final")
        return self.final_cards

    @property
    def losers(self) -> Seats:
        self.read.add("losers")
        return self.losing_seats

    @property
    def gained(self) -> Several:
        self.read.add("gained")
        return self.chips_gained

    def __repr__(self) -> str:
        return f"the hand dealt={self.dealt}, final={self.final}, losers={self.losers}"

    def __iter__(self) -> Iterator[Any]:
        self.read.update(PARTS)
        return super().__iter__()

    def _not_a_list(self, *_: object) -> NoReturn:
        raise TypeError("a hand is not a list or a card")

    __len__ = __getitem__ = __contains__ = __eq__ = __ne__ = _not_a_list


def seen_hands(hands: Batch, rules: Rules, read: set[str]) -> list[SeenHand]:
    cards = np.array([None, *(named(card, rules) for card in rules.deck)], dtype=object)

    def as_cards(part: Array) -> Iterable[Several]:
        return map(Several, cards[part].T.tolist())

    def as_seats(lost: Array) -> Iterator[Seats]:
        for seats in map(Seats, seats_in(lost)):
            seats.players = len(lost)
            yield seats

    parts = (
        _shared(as_cards, hands.dealt),
        _shared(as_cards, hands.final),
        _shared(as_seats, hands.lost),
        _shared(lambda gained: map(Several, gained.T.tolist()), hands.gained),
    )
    make = partial(tuple.__new__, SeenHand)  # Twice as quick as calling the class.
    return list(map(make, zip(*parts, repeat(read))))


def _shared(convert: Callable[[Array], Iterable[Several]], part: Array) -> Iterator[Several]:
    """One part of each hand. Many hands have it in common, so each is converted only once."""
    different, which = distinct(part)
    return map(list(convert(different)).__getitem__, which.tolist())
