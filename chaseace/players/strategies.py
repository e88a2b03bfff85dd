"""What a player may see, and what a player does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from chaseace.games import DEFAULT_RULES, Named, Rules, named, whole_number
from chaseace.games.cards import FACE_SPELLINGS, Card, read_card


class _ViewFields(NamedTuple):
    seat: int
    players: int
    card: Card
    gave: Card | None
    direction: int  # -1 after a Reverse in Bottom Out.
    rules: Rules
    kings: tuple[int, ...]  # The seats whose Kings are face up, under king="shown".


class View(_ViewFields):
    """All that a player knows when choosing whether to change.

    A strategy is any function of a view. It returns True, False or a chance of changing.

    seat, players: the player's seat in this hand, and how many are playing it.
    card: the card held now. It equals its name, as in view.card == "K".
    gave: the card just taken from this player, or None.
    direction: 1, or -1 after a Reverse.
    rules: the game. It sets view.value and view.gave_value, which are what the cards are worth.
    kings: the seats whose Kings were dealt face up.

    >>> def mine(view):
    ...     return 0.5 if view.card == 7 else view.card < 7
    >>> mine(ca.View(seat=1, players=5, card=7))
    0.5
    """

    __slots__ = ()

    def __new__(
        cls,
        seat: int,
        players: int,
        card: Card,
        gave: Card | None = None,
        direction: int = 1,
        rules: Rules = DEFAULT_RULES,
        kings: tuple[int, ...] = (),
    ) -> "View":
        card, gave = named(card, rules), named(gave, rules)
        return super().__new__(cls, seat, players, card, gave, direction, rules, kings)

    @property
    def value(self) -> int:
        return self._worth(self.card)

    @property
    def gave_value(self) -> int | None:
        return None if self.gave is None else self._worth(self.gave)

    def _worth(self, card: Card) -> int:
        value: int = card.worth() if isinstance(card, Named) else self.rules.value(card)
        return value

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Number | str):
            raise TypeError(f"a 'View' is not a card, so it can't be compared with {other!r}")
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __repr__(self) -> str:
        turned = ", direction=-1" if self.direction == -1 else ""
        kings = f", kings={self.kings}" if self.kings else ""
        return (
            f"View(seat={self.seat}, players={self.players}, "
            f"card={self.card!r}, gave={self.gave!r}{turned}{kings})"
        )


class ShowdownView(NamedTuple):
    """All that a Bottom Out player knows once the cards are face up. Tuples start at seat 1."""

    seat: int
    players: int
    card: Card
    cards: tuple[Card, ...]
    values: tuple[int, ...]
    safe: tuple[int, ...]  # The seats that Doubles has made safe.
    losing: bool  # Whether this player would lose a chip if the hand ended now.
    extras: int  # How many hidden extra cards this player has.


Strategy = Callable[[View], Any]
Strategies = Strategy | Sequence[Strategy]


@dataclass(frozen=True)
class Stand:
    """The strategy that never changes.

    >>> ca.exact(5, ca.Stand()).loses(seat=1, dealt=5)
    22/105
    """

    def __call__(self, view: View) -> bool:
        return False


@dataclass(frozen=True, init=False)
class Threshold:
    """The strategy that changes a low card.

    limit: the highest value on which it changes.
    remember: stand after a swap that raised the card, as a neighbour now holds a lower one.

    >>> ca.Threshold(6)(ca.View(seat=2, players=5, card=5, gave=3))
    False
    """

    limit: int
    remember: bool

    def __init__(self, limit: Card, remember: bool = True) -> None:
        typed = read_card(limit, FACE_SPELLINGS) if isinstance(limit, str) else None
        number = whole_number("A threshold", limit if typed is None else typed, 0, 14)
        if not isinstance(remember, bool | np.bool_):
            raise TypeError(f"remember must be True or False, but you gave {remember!r}.")
        object.__setattr__(self, "limit", number)
        object.__setattr__(self, "remember", bool(remember))

    def __call__(self, view: View) -> bool:
        value, gave = view.value, view.gave_value
        raised = self.remember and gave is not None and value > gave
        return value <= self.limit and not raised

    def __repr__(self) -> str:
        return f"Threshold({self.limit}{'' if self.remember else ', remember=False'})"


DEFAULT_STRATEGY = Threshold(6)


def highest_other(view: ShowdownView) -> int:
    """The usual Boss: pick the other player with the highest card, the lowest seat on a tie."""
    others = (seat for seat in range(1, view.players + 1) if seat != view.seat)
    return max(others, key=lambda seat: view.values[seat - 1])


def while_losing(view: ShowdownView) -> bool:
    """The usual use of extra cards."""
    return view.losing


@dataclass(frozen=True)
class Tactics:
    """A Bottom Out strategy that also makes the showdown's choices.

    change: the strategy for the trading.
    boss: a function of a ShowdownView that returns the seat that must draw.
    extra: one that says whether to turn up an extra card: True, False or a probability.

    >>> neighbour = ca.Tactics(ca.Threshold(6), boss=lambda view: view.seat % view.players + 1)
    >>> ca.play_hand(["Boss", 8, 10, 1], 3, neighbour, ca.BottomOut()).final
    ('Boss', 1, 10)
    """

    change: Strategy = DEFAULT_STRATEGY
    boss: Callable[[ShowdownView], Any] = field(default=highest_other, kw_only=True)
    extra: Callable[[ShowdownView], Any] = field(default=while_losing, kw_only=True)

    def __post_init__(self) -> None:
        for name, part in vars(self).items():
            if not callable(part):
                raise TypeError(f"{name} must be a function of a view, but you gave {part!r}.")

    def __call__(self, view: View) -> Any:
        return self.change(view)

    def __repr__(self) -> str:
        return f"Tactics({', '.join(f'{k}={name_of(v)}' for k, v in vars(self).items())})"


def is_built_in(strategy: object) -> bool:
    """Ours can't slip, and don't look at `view.kings`, so they need fewer questions."""
    if type(strategy) is Tactics:
        return is_built_in(strategy.change)
    return type(strategy) in (Stand, Threshold)


def name_of(strategy: object) -> str:
    name = getattr(strategy, "__name__", None) or repr(strategy)
    return "your own strategy" if name == "<lambda>" else name


def describe(strategies: Sequence[Strategy]) -> str:
    names = list(map(name_of, strategies))
    return f"all on {names[0]}" if len(set(names)) == 1 else f"on {', '.join(names)}"


def per_seat(strategy: object, players: int) -> tuple[Strategy, ...]:
    """One strategy for each seat, from one for all or a list."""
    seats: list[Any] = [*strategy] if isinstance(strategy, list | tuple) else [strategy] * players
    if len(seats) != players:
        raise ValueError(
            f"There are {players} players but {len(seats)} strategies. "
            "Give one strategy for all, or a list with one for each seat."
        )
    for one in seats:
        if isinstance(one, type):
            raise TypeError(f"{one.__name__} needs its brackets, as in Stand() or Threshold(6).")
        if not callable(one):
            raise TypeError(
                f"A strategy is Stand(), Threshold(6) or a function of a view, not {one!r}."
            )
    return tuple(seats)
