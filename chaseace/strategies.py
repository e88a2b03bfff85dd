"""What a player may see, and what a player does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import isfinite
from numbers import Integral, Rational, Real
from random import Random
from typing import Any, NamedTuple

import numpy as np
import sympy

from .games.bottom_out import BottomOut
from .games.cards import FACE_SPELLINGS, Card, read_card
from .games.checks import whole_number
from .games.rules import DEFAULT_RULES, Rules
from .games.steps import Choice, Table


class View(NamedTuple):
    """All that a player knows when choosing whether to change."""

    seat: int
    players: int
    card: Card
    gave: Card | None = None
    direction: int = 1  # -1 after a Reverse in Bottom Out.
    rules: Rules = DEFAULT_RULES

    @property
    def value(self) -> int:
        return self.rules.value(self.card)

    @property
    def gave_value(self) -> int | None:
        return None if self.gave is None else self.rules.value(self.gave)

    def __repr__(self) -> str:
        turned = ", direction=-1" if self.direction == -1 else ""
        return (
            f"View(seat={self.seat}, players={self.players}, "
            f"card={self.card!r}, gave={self.gave!r}{turned})"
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
    """Never change."""

    def __call__(self, view: View) -> bool:
        return False


@dataclass(frozen=True, init=False)
class Threshold:
    """Change on `limit` or lower; if `remember`, not after a swap that raised the card."""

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

    `boss(view)` returns the seat that must draw. `extra(view)` says whether to turn up an
    extra card, as True, False or a probability. Both are given a ShowdownView.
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


def chance_of_yes(strategy: Callable[[Any], Any], view: View | ShowdownView) -> Fraction | int:
    """A strategy's answer, as an exact probability."""
    answer = _ask(strategy, view)
    if isinstance(answer, _BOOLEANS):
        return 1 if answer else 0
    is_number = isinstance(answer, _NUMBERS)
    if is_number and (chance := _as_probability(answer)) is not None:
        return chance
    hint = " Does every path through it end in a return?" if answer is None else ""
    raise (ValueError if is_number else TypeError)(
        f"The strategy ({name_of(strategy)}) returned {answer!r} when given {view}. "
        f"It must return True, False or a probability from 0 to 1.{hint}"
    )


def boss_target(strategy: Strategy, view: ShowdownView) -> int:
    boss = tactics_of(strategy).boss
    seat = _ask(boss, view)
    is_seat = isinstance(seat, Integral) and not isinstance(seat, bool)
    if is_seat and 1 <= seat <= view.players and seat != view.seat:
        return int(seat)
    raise (ValueError if is_seat else TypeError)(
        f"The Boss's strategy ({name_of(boss)}) returned {seat!r} when given {view}. "
        f"It must return another player's seat, from 1 to {view.players}."
    )


def tactics_of(strategy: Strategy) -> Tactics:
    return strategy if isinstance(strategy, Tactics) else _USUAL_TACTICS


def showdown_view(rules: BottomOut, table: Table, seat: int) -> ShowdownView:
    return ShowdownView(
        seat=seat,
        players=len(table.cards),
        card=table.card(seat),
        cards=table.cards,
        values=tuple(map(rules.value, table.cards)),
        safe=tuple(sorted(table.safe)),
        losing=seat in rules.losers(table),
        extras=len(table.extras[seat - 1]),
    )


def chances(strategy: Strategy, choice: Choice, rules: Rules) -> dict[int, Fraction | int]:
    """The options that `strategy` might pick, each with its probability."""
    table, seat = choice.table, choice.seat
    if choice.kind == "change" or not isinstance(rules, BottomOut):
        view = View(seat, len(table.cards), table.card(seat), choice.gave, table.direction, rules)
        yes = chance_of_yes(strategy, view)
    elif choice.kind == "extra":
        yes = chance_of_yes(tactics_of(strategy).extra, showdown_view(rules, table, seat))
    else:
        return {boss_target(strategy, showdown_view(rules, table, seat)): 1}
    return {option: p for option, p in ((False, 1 - yes), (True, yes)) if p}


def decide(strategy: Strategy, choice: Choice, rules: Rules, random: Random) -> int:
    """Make a computer player's choice."""
    options = chances(strategy, choice, rules)
    return random.choices(list(options), list(map(float, options.values())))[0]


_USUAL_TACTICS = Tactics()
_BOOLEANS = (bool, np.bool_, type(sympy.true), type(sympy.false))
_NUMBERS = (float, int, Fraction, Real, Decimal, sympy.Float)


def _ask(strategy: Callable[[Any], Any], view: View | ShowdownView) -> Any:
    try:
        return strategy(view)
    except Exception as error:
        named = isinstance(view.card, str) or isinstance(getattr(view, "gave", None), str)
        hint = " Special cards are names: compare view.value or view.gave_value." if named else ""
        raise (TypeError if isinstance(error, TypeError) else ValueError)(
            f"The strategy ({name_of(strategy)}) failed when given {view}: "
            f"{type(error).__name__}: {error}.{hint}"
        ) from error


@lru_cache(maxsize=4096, typed=True)
def _as_probability(number: Any) -> Fraction | None:
    """Read a float as the fraction that its author meant: 0.1 as 1/10, and 1/3 as a third."""
    if not isfinite(number) or not 0 <= number <= 1:
        return None
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    written = Fraction(str(number))
    simple = written.limit_denominator(10_000)
    return simple if abs(simple - written) <= 1e-15 * written else written
