"""What exact odds and a simulated sample share: counts by seat and card, and ways to read them."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, SupportsFloat, TypeVar

import numpy as np

from chaseace.answers.events import Answers, Question, in_order, weigh
from chaseace.counts import Array, Counts, Report, Setup, Weighted
from chaseace.games import one_of, whole_number
from chaseace.views import DataFrame, Figure, Grid, Page, progress
from chaseace.views.numbers import signed

if TYPE_CHECKING:
    from chaseace.views.chance_series import ChanceSeries

Number = TypeVar("Number", bound=SupportsFloat)

CHANGED = (
    "A strategy or rule has changed since these results were made, perhaps because it reads a "
    "name that now has another value. Run the cell with exact() or simulate() again."
)


class Results(Page, Generic[Number]):
    """Chances for one hand, by seat and by card."""

    _title: str
    _so_no_chance: str  # Ends the error for a condition that no counted hand meets.

    def __init__(self, setup: Setup, counts: Counts) -> None:
        self._setup, self._counts = setup, counts
        self.players, self.rules = setup.players, setup.rules

    def loses(self, seat: int, dealt: object = None, final: object = None) -> Number:
        """The chance that a seat pays.

        seat: from 1, on the dealer's left, to the dealer.
        dealt: count only the hands in which the seat is dealt this card, such as 7 or "K".
        final: or only those in which it ends with this card.

        >>> ca.exact().loses(seat=1, dealt=7)
        16731/78302
        """
        return self._ratio(*self._losses(seat, dealt, final))

    def holds(self, seat: int, final: object) -> Number:
        """The chance that a seat ends the hand with a card.

        seat: from 1, on the dealer's left, to the dealer.
        final: the card, such as 7 or "K".

        >>> ca.exact(2, ca.Stand()).holds(seat=1, final="K")
        1/13
        """
        cards = self._counts.by_final[self._seat(seat)].astype(object)
        return self._ratio(cards[self._card(final)].sum(), cards.sum())

    def chips(self, seat: int, dealt: object = None) -> Number:
        """The expected change in a seat's chips or counters.

        seat: from 1, on the dealer's left, to the dealer.
        dealt: count only the hands in which the seat is dealt this card, such as 7 or "K".

        >>> ca.exact().chips(seat=1, dealt=7)
        -16731/78302
        """
        changes, counts = self._changes(seat, dealt)
        counts = counts.astype(object)  # So that the sums are Python's numbers, not NumPy's.
        return self._ratio((changes * counts).sum(), counts.sum())

    def chance(self, event: Question, given: Question | None = None) -> Number:
        """The chance of any event.

        event: a function of a hand that returns True or False. A hand has dealt, final, losers and
            gained, as from `play_hand`.
        given: a function of a hand. Only the hands for which it is True count.

        >>> ca.exact(2).chance(lambda hand: len(hand.losers) == 2)
        379/5525
        """
        weights = self._weigh(event, given, event=True)
        return self._ratio(weights[True], weights.total())

    def distribution_grid(self, question: Question, given: Question | None = None) -> Grid:
        """`distribution` without pandas, with the same `question` and `given`."""
        weights = self._weigh(question, given, event=False)
        values, total = in_order(weights), weights.total()
        chances = [self._ratio(weights[value], total) for value in values]
        return Grid.of_columns({"chance": chances}, values, "value")

    def distribution(self, question: Question, given: Question | None = None) -> "ChanceSeries":
        """A pandas Series of each answer to a question, and its chance.

        question: a function of a hand, as in `chance`, that may return any value.
        given: a function of a hand. Only the hands for which it is True count.

        >>> ca.exact(2).distribution(lambda hand: len(hand.losers)).to_dict()
        {1: 5146/5525, 2: 379/5525}
        """
        from chaseace.views.chance_series import as_series

        return as_series(self.distribution_grid(question, given))

    def grid(self, by: str = "dealt") -> Grid:
        """`table` without pandas, with the same `by`."""
        one_of("by", by, ("dealt", "final"))
        return self._grid(lambda seat, card: self.loses(seat, **{by: card}), by)

    def table(self, by: str = "dealt") -> DataFrame:
        """A DataFrame of the chances of losing, with a column for each seat.

        by: "dealt" for a row for each card dealt, or "final" for each final card.

        >>> ca.exact().table().loc["7", 1]
        16731/78302
        """
        return self.grid(by).frame()

    def chips_table(self) -> DataFrame:
        """Expected changes in chips: a column per seat, and a row per card dealt."""
        return self._grid(self.chips).frame()

    def plot(self, by: str = "dealt") -> Figure:
        """`table` as a chart, with the same `by`."""
        from chaseace.views import charts

        return charts.card_by_seat(self.grid(by), self._title, str(self._setup))

    @abstractmethod
    def _ratio(self, part: int, whole: int) -> Number: ...

    @abstractmethod
    def _written(self, seat: int, dealt: object) -> str: ...

    @abstractmethod
    def _hands(self, report: Report, with_deals: bool) -> Iterable[Weighted]:
        """The hands behind the counts."""

    def _weigh(self, question: Question, given: Question | None, *, event: bool) -> Counter[Any]:
        with progress("Asking about every hand") as report:
            weights, (*losses, total) = self._answers(question, given, event, report)
        counted = [self._losses(seat, None, None) for seat in self._setup.seats]
        if any(a * total != b * whole for (a, whole), b in zip(counted, losses, strict=True)):
            raise ValueError(CHANGED)
        if not weights:
            raise ValueError(f"The condition in `given` is never true {self._so_no_chance}")
        return weights

    def _answers(
        self, question: Question, given: Question | None, event: bool, report: Report
    ) -> Answers:
        return weigh(question, given, partial(self._hands, report), self.rules, event=event)

    def _seat(self, seat: object) -> int:
        return whole_number("seat", seat, 1, self.players) - 1

    def _card(self, card: object) -> int:
        return list(self.rules.deck).index(self.rules.card(card))

    def _given(self, counts: Array, seat: int, card: object, verb: str) -> Array:
        cards = counts[self._seat(seat)]
        given: Array = cards.sum(axis=0) if card is None else cards[self._card(card)]
        if not given.any():
            name = self.rules.card_name(self.rules.card(card))
            raise ValueError(f"Seat {seat} never {verb} the card {name} {self._so_no_chance}")
        return given

    def _losses(self, seat: int, dealt: object, final: object) -> tuple[int, int]:
        if dealt is not None and final is not None:
            raise ValueError("Give either dealt or final, not both.")
        if final is None:
            kept, lost = self._changes(seat, dealt)[1].sum(axis=0).tolist()
        else:
            kept, lost = self._given(self._counts.by_final, seat, final, "ends with").tolist()
        return lost, kept + lost

    def _changes(self, seat: int, dealt: object) -> tuple[Array, Array]:
        """Each change in chips and its count, both indexed by [gained, lost]."""
        counts = self._given(self._counts.by_dealt, seat, dealt, "gets dealt")
        return np.subtract.outer(range(len(counts)), (0, 1)), counts

    def _grid(self, cell: Callable[[int, Any], Any], by: str = "dealt") -> Grid:
        """`cell` for every card and seat, and a gap where that seat never has that card."""
        counts = self._counts.by_dealt if by == "dealt" else self._counts.by_final
        seats, cards = self._setup.seats, self.rules.deck
        cells = [
            [cell(seat, card) if counts[seat - 1, row].any() else None for seat in seats]
            for row, card in enumerate(cards)
        ]
        name = "card dealt" if by == "dealt" else "final card"
        return Grid(cells, list(map(self.rules.label, cards)), list(seats), name, "seat")

    def _page(self) -> tuple[list[str], Grid]:
        table, seats = self._grid(self._written), self._setup.seats
        table = table.with_row("any card", [self._written(seat, None) for seat in seats])
        assumes = "Each hand is dealt from a freshly shuffled deck"
        if self.rules.has_gains:
            changes = [signed(self.chips(seat)) for seat in seats]
            table = table.with_row("average change in chips", changes)
            assumes += ", and nobody holds extra cards"
        return [self._title, str(self._setup).strip(), f"{assumes}. The last seat deals."], table
