"""Any question about one hand: ask it of every hand, and add up the weights of each answer.

In the hand that it sees, comparisons that could never be true are errors.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import compress, repeat
from typing import Any, NamedTuple, NoReturn

import numpy as np

from chaseace.counts import Array, Weighted, merged, seats_in
from chaseace.counts.arrays import Batch, distinct
from chaseace.games import Named, Rules, UserFunction, named

# Each part of a hand, and the array in a `Batch` that it comes from.
PARTS = {"dealt": "dealt", "final": "final", "losers": "lost", "gained": "gained"}
HOW_TO_READ = (
    "hand.dealt and hand.final hold a card for each seat, with seat 1's at [0]. "
    "hand.losers holds the seats that lose, as in `1 in hand.losers`."
)

Question = Callable[[Any], Any]
Hands = Callable[[bool], Iterable[Weighted]]  # Its argument: whether the cards dealt matter.

MOST_VALUES = 100_000
AT_ONCE = 5_000  # Hands. Few enough to stay in the cache.
CHECKED_CLOSELY = 30  # Of those.
NO_DICE = "Its answer must depend on the hand alone."
YES_OR_NO = "True or False. To count something, use distribution()"
A_VALUE = "a number, some words, or a list of those"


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


_Ask = Callable[[list[SeenHand]], list[Any]]
_Understand = Callable[[UserFunction, SeenHand, Any], Any]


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


class Answers(NamedTuple):
    weights: Counter[Any]  # Of each answer, among the hands that meet the condition.
    losses: list[Any]  # Each seat's weight of losing among all hands, and then the total weight.


def weigh(
    question: Question, given: Question | None, hands: Hands, rules: Rules, *, event: bool
) -> Answers:
    """Hands that differ only in parts that are never read are asked about once, together.

    That is usually a few thousand questions in place of millions. We learn which parts matter by
    trying, and start again whenever another is read.
    """
    title, understand = ("The event", _yes_or_no) if event else ("The question", _value)
    ask = _asker(question, title, understand)
    condition = None if given is None else _asker(given, "given", _yes_or_no)
    read, answers = {"losers"}, None
    while answers is None:
        answers = _try(ask, condition, hands, rules, read)
    return answers


def _try(
    ask: _Ask, condition: _Ask | None, hands: Hands, rules: Rules, read: set[str]
) -> Answers | None:
    parts, weights, losses = sorted(read), Counter[Any](), 0
    for batch, ways in _different(hands("dealt" in parts), parts):
        sums = np.array([*(ways[lost].sum() for lost in batch.lost), ways.sum()], dtype=ways.dtype)
        losses += sums.astype(object)  # Python's own numbers, which can't overflow.
        seen, shares = seen_hands(batch, rules, read), ways.tolist()
        if condition:
            meets = condition(seen)
            seen, shares = list(compress(seen, meets)), list(compress(shares, meets))
        for answer, share in zip(ask(seen), shares, strict=True):
            weights[answer] += share
        if len(read) > len(parts):
            return None
        if len(weights) > MOST_VALUES:
            raise ValueError(
                f"The question has over {MOST_VALUES:,} different answers. "
                "Ask about less of the hand at once."
            )
    return Answers(weights, np.asarray(losses).tolist())


def _different(hands: Iterable[Weighted], parts: list[str]) -> Iterator[Weighted]:
    for batch, ways in hands:
        kept, ways = merged([getattr(batch, PARTS[part]) for part in parts], ways)
        for start in range(0, len(kept), AT_ONCE):
            some = slice(start, start + AT_ONCE)
            yield Weighted(Batch(*(part[:, kept[some]] for part in batch)), ways[some])


def _asker(question: object, title: str, understand: _Understand) -> _Ask:
    """A function that puts a user's question to many hands, and checks each answer."""
    if not callable(question):
        raise TypeError(
            f"{title} must be a function of a hand, such as lambda hand: 1 in hand.losers, "
            f"but you gave {question!r}."
        )
    function = UserFunction(question, title, NO_DICE, lambda hand, error: HOW_TO_READ)

    def ask(hands: list[SeenHand]) -> list[Any]:
        """The first few get every check, which would be too slow for all."""
        few, rest = hands[:CHECKED_CLOSELY], hands[CHECKED_CLOSELY:]
        return function.ask_twice(few, partial(understand, function)) + [
            answer if type(answer) is bool else understand(function, hand, answer)
            for hand, answer in zip(rest, function.ask_each(rest, closely=False), strict=True)
        ]

    return ask


def _yes_or_no(function: UserFunction, hand: SeenHand, answer: Any) -> bool:
    if not isinstance(answer, tuple | Named):
        with suppress(TypeError, ValueError):  # An array of several has no one truth.
            if answer in (False, True):
                return bool(answer)
    raise TypeError(function.wrong_answer(hand, answer, YES_OR_NO))


def _value(function: UserFunction, hand: SeenHand, answer: Any) -> Any:
    """`answer` as a plain value that can label a row."""
    if type(answer) in (int, bool, str):
        return answer
    if isinstance(answer, Named):
        return answer.card
    if isinstance(answer, np.ndarray | np.generic):
        return _value(function, hand, answer.tolist())
    if isinstance(answer, tuple | list | set | frozenset) and not isinstance(answer, SeenHand):
        values = [_value(function, hand, part) for part in answer]
        return tuple(values if isinstance(answer, tuple | list) else in_order(values))
    if hasattr(answer, "__float__") and answer == answer:  # NaN alone is unequal to itself.
        return answer
    raise TypeError(function.wrong_answer(hand, answer, A_VALUE))


def in_order(values: Iterable[Any]) -> list[Any]:
    """Numbers, then words, then lists, each from the lowest."""

    def place(value: Any) -> tuple[int, Any]:
        if isinstance(value, tuple):
            return 2, tuple(map(place, value))
        return int(isinstance(value, str)), value

    return sorted(values, key=place)
