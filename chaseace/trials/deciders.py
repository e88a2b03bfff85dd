"""Strategies as look-up tables, so that a choice in many hands is a single NumPy call."""

import numpy as np

from chaseace.counts import Choose, Setup, distinct, look_up
from chaseace.players.asking import change_answers
from chaseace.players.lookup import Array, change_chances
from chaseace.players.strategies import View
from chaseace.trials.randomness import happens, in_units


class Deciders:
    """With `any_seat`, each of the strategies may sit anywhere. Otherwise the kth is in seat k."""

    def __init__(
        self, setup: Setup, players: int, rng: np.random.Generator, *, any_seat: bool = False
    ) -> None:
        self.rng, self._setup, self._players, self._any_seat = rng, setup, players, any_seat
        tables = [
            change_chances(strategy, seat + 1, players, setup.rules).astype(np.float64).ravel()
            for number, strategy in enumerate(setup.strategies)
            for seat in (range(players) if any_seat else [number])
        ]
        chances = np.array(tables)
        self._mixed = bool((chances % 1).any())
        self._table = in_units(chances) if self._mixed else chances.astype(bool)
        self._cards = [None, *setup.rules.deck]
        self._shown = np.array([False, *map(setup.rules.is_shown, setup.rules.deck)])
        self._watches_kings = setup.watches_kings

    def chooser(self, dealt: Array, who: Array) -> Choose:
        """Makes the choices in these hands, where `who` numbers the strategy in each seat."""
        shown = self._shown[dealt] if self._watches_kings else None

        def choose(seat: int, views: Array, has_turn: Array) -> tuple[slice, Array]:
            changes = self._changes(who[seat], seat, views) & has_turn
            if shown is not None:
                hands = np.flatnonzero(shown.any(axis=0) & has_turn)
                changes[hands] = self._seeing_kings(
                    who[seat, hands], seat, views[hands], shown[:, hands]
                )
            return slice(None), changes

        return choose

    def _changes(self, who: Array, seat: int, views: Array) -> Array:
        table = self._table[seat]
        if self._any_seat:
            views = views + (who.astype(np.intp) * self._players + seat) * len(table)
            table = self._table.ravel()
        return happens(table, views, self.rng) if self._mixed else look_up(table, views)

    def _seeing_kings(self, who: Array, seat: int, views: Array, shown: Array) -> Array:
        """A large table has too many sets of shown Kings to list, so ask as they come up."""
        places, which_set = distinct(shown)
        sets = [tuple((np.flatnonzero(place) + 1).tolist()) for place in places.T]
        cases, which = distinct(np.array([who, views, which_set]))
        chances = np.empty(cases.shape[1])
        for number in np.unique(cases[0]).tolist():
            own = cases[0] == number
            asked = [
                self._view(seat, place, sets[kings]) for _, place, kings in cases.T[own].tolist()
            ]
            chances[own] = change_answers(self._setup.strategies[number], asked)
        return happens(in_units(chances), which, self.rng)

    def _view(self, seat: int, place: int, kings: tuple[int, ...]) -> View:
        gave, card = (self._cards[index] for index in divmod(place, len(self._cards)))
        assert card is not None
        return View(seat + 1, self._players, card, gave, 1, self._setup.rules, kings)
