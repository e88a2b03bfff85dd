"""`coach` and `beliefs`, and the advice that the coach gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import sympy

from chaseace.counts import Array, KnownCards, Setup, pick
from chaseace.games import DEFAULT_RULES, Card, Rules, Table, Turn, as_list, whole_number
from chaseace.odds.coaching import play_every_deal, solve
from chaseace.players.accounts import calls_made, fit_account, table_of
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies
from chaseace.trials.coaching import HANDS, differs_clearly, try_both
from chaseace.trials.intervals import wilson
from chaseace.views import DataFrame, Grid, Page, fraction_and_percent, percent, progress


@dataclass(frozen=True, repr=False, eq=False)
class Advice(Page):
    """The chance of losing after `stand` and after `change`, and which is `best`.

    `best` is "Stand", "Change" or "Either". Simulated chances are floats, with a 95% interval
    for each call in `intervals`, and `best` is then "Unclear" unless one is well ahead.
    """

    stand: sympy.Rational | float
    change: sympy.Rational | float
    best: str
    _beliefs: Grid
    counting: bool
    intervals: dict[str, tuple[float, float]] = field(default_factory=dict)

    @property
    def beliefs(self) -> DataFrame:
        """The chance that each other seat now holds each card."""
        return self._beliefs.frame()

    def grid(self) -> Grid:
        """`beliefs` without pandas."""
        return self._beliefs

    def in_words(self, call: str) -> str:
        """The chance of losing after `call`, as in `advice.in_words("Stand")`."""
        chance = self.stand if call == "Stand" else self.change
        if not self.intervals:
            return fraction_and_percent(chance)
        low, high = self.intervals[call]
        return f"about {chance:.0%} (95% interval: {low:.1%} to {high:.1%})"

    def _page(self) -> tuple[list[str], Grid]:
        level = {"Either": "Neither choice is better.", "Unclear": "It is too close to call."}
        counts = "This counts the cards seen since the last shuffle."
        notes = [
            level.get(self.best, f"{self.best} is better."),
            f"Chance of losing if you Stand: {self.in_words('Stand')}.",
            f"Chance of losing if you Change: {self.in_words('Change')}.",
            *[f"These are estimates, from {HANDS:,} simulated hands."] * bool(self.intervals),
            counts if self.counting else "This assumes a freshly shuffled deck.",
            "The chance that each other seat now holds each card:",
        ]
        return notes, self._beliefs.map(lambda chance: percent(chance, 1))


def coach(
    seat: int,
    card: object,
    gave: object = None,
    calls: Iterable[str] = (),
    *,
    players: int = 5,
    strategy: Strategies = DEFAULT_STRATEGY,
    rules: Rules = DEFAULT_RULES,
    seen: Iterable[object] = (),
    kings: Iterable[int] = (),
    earlier: Iterable[object] = (),
) -> Advice:
    """The chance of losing after each choice: exact where that is quick, or else simulated.

    seat: whose turn it is, from 1 to the dealer.
    card: the card that it holds now.
    gave: the card that it last gave up in a swap, if any.
    calls: all that has been said or turned up, in order: "Stand", "Change" or "King".
        Bottom Out has "I'm Good", "Trade", "Block", "Boss" and "Reverse".
    players: how many are at the table.
    strategy: what the others play: one for all, or a list with one for each seat.
    rules: ChaseTheAce(...) or BottomOut(...).
    seen: to count cards, every card put under the deck since the last shuffle, in order.
    kings: the seats whose Kings were dealt face up. They make no call.
    earlier: the cards that the seat held before `gave`, once a Reverse has brought play back.

    >>> ca.coach(seat=3, card=5, gave=9, calls=["Stand", "Change"]).best
    'Change'
    """
    account = seat, card, gave, calls, seen, kings, earlier
    setup, seat, moment, under = _read(*account, players, strategy, rules)
    if not isinstance(moment, Turn):
        raise ValueError(
            f"It is not yet seat {seat}'s turn, as calls lists {len(calls_made(moment))}. "
            "Add what each earlier seat said or turned up."
        )
    return advise(setup, seat, moment, under)


def beliefs(
    seat: int,
    card: object,
    gave: object = None,
    calls: Iterable[str] = (),
    *,
    players: int = 5,
    strategy: Strategies = DEFAULT_STRATEGY,
    rules: Rules = DEFAULT_RULES,
    seen: Iterable[object] = (),
    kings: Iterable[int] = (),
    earlier: Iterable[object] = (),
) -> DataFrame:
    """The chance that each other seat now holds each card: Rationals, or floats if simulated.

    seat, card, gave, players, strategy, rules, seen, kings, earlier: as in `coach`.
    calls: as in `coach`, but they may stop before the turn reaches the seat.

    >>> ca.beliefs(seat=5, card=9, calls=["Stand"]).loc["K", 1]
    4/27
    """
    account = seat, card, gave, calls, seen, kings, earlier
    return beliefs_grid(*account, players, strategy, rules).frame()


def beliefs_grid(*account: Any, **table: Any) -> Grid:
    """`beliefs` without pandas."""
    return advise(*_read(*account, **table)).grid()


def advise(setup: Setup, seat: int, moment: Turn | Table, seen: Sequence[Card]) -> Advice:
    """Take the best route that is quick. Before the seat's turn, only the beliefs mean anything."""
    turn, table = moment if isinstance(moment, Turn) else None, table_of(moment)
    rng = np.random.default_rng(0)  # The same question always gets the same answer.
    with progress("Weighing each choice") as report:
        clues = KnownCards(setup, seat, table, seen)
        if not (weighed := solve(clues, turn, report)):
            deals, weights = clues.deals(rng)
            weighed = play_every_deal(clues, deals, turn)
        if weighed:
            one_way = sympy.Rational(1, weighed.cards[0].sum())
            stand, change = (one_way * ways for ways in weighed.losses or (0, 0))
            best = "Either" if stand == change else "Stand" if stand < change else "Change"
            return Advice(stand, change, best, _held(clues, weighed.cards * one_way), bool(seen))
        extras = [len(cards) for cards in table.extras]
        lost = np.zeros((HANDS, 2), dtype=bool)
        if turn:
            lost = try_both(clues, deals[:, pick(weights, HANDS, rng)], extras, report)
    chances = np.array([np.bincount(row, weights, len(clues.counts)) for row in deals])
    stand, change = lost.sum(axis=0).tolist()
    best = "Unclear" if not differs_clearly(lost) else "Stand" if stand < change else "Change"
    intervals = {"Stand": wilson(stand, HANDS), "Change": wilson(change, HANDS)}
    held = _held(clues, chances / weights.sum())
    return Advice(stand / HANDS, change / HANDS, best, held, bool(seen), intervals)


def _read(
    seat: int,
    card: object,
    gave: object = None,
    calls: object = (),
    seen: object = (),
    kings: object = (),
    earlier: object = (),
    players: int = 5,
    strategy: Strategies = DEFAULT_STRATEGY,
    rules: Rules = DEFAULT_RULES,
) -> tuple[Setup, int, Turn | Table, list[Card]]:
    setup = Setup.read(players, strategy, rules)
    if not rules.has_coach:
        raise ValueError(
            f"The coach can't be used with these rules: {rules.engine_only}. "
            "Compare strategies with simulate() instead."
        )
    under = [rules.card(typed) for typed in as_list("seen", seen, '[3, "K", 9]')]
    if under and rules.shuffles_used:
        raise ValueError(f"The coach doesn't count cards in {rules.name}, so leave out seen.")
    held = [*as_list("earlier", earlier, "[3, 9]"), *([] if gave is None else [gave]), card]
    seat = whole_number("seat", seat, 1, setup.players)
    moment = fit_account(rules, setup.players, seat, list(map(rules.card, held)), calls, kings)
    return setup, seat, moment, under


def _held(clues: KnownCards, chances: Array) -> Grid:
    """From chances by [place in the deal, card], those of the cards that the others hold now."""
    rules, places = clues.setup.rules, enumerate(clues.places, 1)
    columns = {seat: chances[place, 1:].tolist() for seat, place in places if seat != clues.seat}
    table = Grid.of_columns(columns, map(rules.label, rules.deck), "card")
    return replace(table, columns_name="seat")
