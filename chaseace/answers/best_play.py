"""`best_response` and `equilibrium`, and the strategies that they return."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

import sympy

from chaseace.counts import MoveTable, Setup, change_tables
from chaseace.games import DEFAULT_RULES, ChaseTheAce, Rules, check_table, whole_number
from chaseace.odds.best_play import better_choices, gains, solve_equilibrium, sound_choices
from chaseace.odds.limits import for_best_play
from chaseace.players.lookup import Array, change_chances
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies, View
from chaseace.views import DataFrame, Figure, Grid, Page, fraction_and_percent, percent, progress


def strategy_grid(
    strategy: Strategies, players: int = 5, rules: Rules = DEFAULT_RULES, *, gave: object = None
) -> Grid:
    """The chance of changing, a row per card held and a column per seat.

    It is for a player who has just given up the card `gave`, or who has not been asked to swap.
    """
    setup, row = Setup.read(players, strategy, rules), 0
    if gave is not None:
        if not rules.can_be_taken(rules.card(gave)):
            raise ValueError(f"Nobody ever has to give up the card {gave!r}. Choose another.")
        row = list(rules.deck).index(rules.card(gave)) + 1
    with progress("Asking the strategy"):
        columns = {
            seat: list(map(sympy.Rational, change_chances(one, seat, players, rules)[0, row, 1:]))
            for seat, one in enumerate(setup.strategies, 1)
            if seat > 1 or not row
        }
    table = Grid.of_columns(columns, map(rules.label, rules.deck), "card held")
    return replace(table, columns_name="seat")


def strategy_table(
    strategy: Strategies, players: int = 5, rules: Rules = DEFAULT_RULES, *, gave: object = None
) -> DataFrame:
    """A DataFrame of the chance of changing, by card held and seat.

    strategy: one for all seats, or a list with one for each. See Threshold and View.
    players: how many are at the table.
    rules: ChaseTheAce(...) or BottomOut(...).
    gave: the card that the player has just given up in a swap, if any.

    >>> ca.strategy_table(ca.Threshold(6)).loc["6", 1]
    1
    """
    return strategy_grid(strategy, players, rules, gave=gave).frame()


def strategy_chart(
    strategy: Strategies, players: int = 5, rules: Rules = DEFAULT_RULES, *, gave: object = None
) -> Figure:
    """`strategy_table` as a seat-by-card chart.

    strategy: one for all seats, or a list with one for each. See Threshold and View.
    players: how many are at the table.
    rules: ChaseTheAce(...) or BottomOut(...).
    gave: the card that the player has just given up in a swap, if any.

    >>> chart = ca.strategy_chart(ca.Threshold(6), gave=4)
    """
    from chaseace.views import charts

    table = strategy_grid(strategy, players, rules, gave=gave)
    return charts.card_by_seat(table, "When to change", _situation(gave, rules), label=_advice)


def _situation(gave: object, rules: Rules) -> str:
    if gave is None:
        return "For a player who has not been asked to swap."
    return f"For a player who has just given up the card {rules.card_name(rules.card(gave))}."


def _advice(chance: float) -> str:
    if chance in (0, 1):
        return "Change" if chance else "Stand"
    return f"Change {percent(chance, 1)}"


class SolvedStrategy(Page):
    """A solved strategy. It knows what to do in any seat, so it also serves in a whole game."""

    def __init__(
        self, name: str, players: int, rules: ChaseTheAce, solve: Callable[[int], Array]
    ) -> None:
        self.__name__ = name
        self._players, self._rules, self._solve = players, rules, cache(solve)
        self._places = {card: place for place, card in enumerate([None, *rules.deck])}
        self._solve(players)

    def __call__(self, view: View) -> Fraction | int:
        if view.rules.deck.keys() - self._places.keys():
            raise ValueError(f"it was solved for {self._rules}, which has other cards")
        by_card = self._solve(view.players)[view.seat - 1, self._places[view.gave]]
        chance: Fraction | int = by_card[self._places[view.card]]
        return chance

    def grid(self, gave: object = None) -> Grid:
        """`table` without pandas, with the same `gave`."""
        return strategy_grid(self, self._players, self._rules, gave=gave)

    def table(self, gave: object = None) -> DataFrame:
        """The chance of changing, by card held and seat.

        gave: the card that the player has just given up in a swap, if any.

        >>> table = ca.best_response(2, players=2).table(gave=4)
        """
        return self.grid(gave).frame()

    def plot(self, gave: object = None) -> Figure:
        """`table` as a chart, with the same `gave`."""
        return strategy_chart(self, self._players, self._rules, gave=gave)

    def _page(self) -> tuple[list[str], Grid]:
        def written(chance: sympy.Rational) -> str:
            is_mixed = chance.q > 1
            return f"Change {fraction_and_percent(chance)}" if is_mixed else _advice(int(chance))

        title = f"When to change: {self.__name__}, {self._players} players"
        return [title, _situation(None, self._rules)], self.grid().map(written)


class Equilibrium(SolvedStrategy):
    """A `strategy` for each seat, and `exploitability`: the most that one could gain alone."""

    def __init__(self, players: int, rules: ChaseTheAce) -> None:
        # Two objects of a subclass may be equal and yet play differently, so aren't remembered.
        solved = cache(_solved) if rules.overridden else _remembered
        super().__init__("equilibrium", players, rules, lambda size: solved(size, rules)[0])
        self.strategy = [self] * players
        self.exploitability = sympy.Rational(solved(players, rules)[1])

    def _page(self) -> tuple[list[str], Grid]:
        notes, table = super()._page()
        gain = f"more than {float(self.exploitability):.1e}" if self.exploitability else "at all"
        return [*notes, f"No seat can cut its chance of losing {gain} by changing alone."], table


def best_response(
    seat: int,
    players: int = 5,
    strategy: Strategies = DEFAULT_STRATEGY,
    rules: Rules = DEFAULT_RULES,
) -> SolvedStrategy:
    """The strategy that gives `seat` the least chance of losing while the others keep theirs.

    seat: from 1, on the dealer's left, to the dealer.
    players: how many are at the table.
    strategy: what the others play: one for all, or a list with one for each seat.
    rules: ChaseTheAce(...), in which the lowest card loses and no King is dealt face up.

    >>> ca.best_response(seat=1, players=2).table().loc["7", 1]
    1
    """
    setup, chase = Setup.read(players, strategy, rules), for_best_play(rules, "best_response")
    whole_number("seat", seat, 1, players)

    def solve(size: int) -> Array:
        if size != players and isinstance(strategy, list | tuple):
            raise ValueError(
                f"it answers a list of {players} strategies, and so only a table of {players}. "
                "For whole games, find the best response to one strategy for all seats"
            )
        others = setup.strategies if size == players else setup.strategies[:1] * size
        with progress("Weighing each choice") as report:
            tables, moves = change_tables(Setup(chase, others)), MoveTable(chase)
            sound = tables
            if size <= chase.most_for_best_play:
                sound = sound_choices(size, moves, lambda done: report(done / 2))
            return better_choices(gains(tables, moves, lambda done: report((1 + done) / 2)), sound)

    return SolvedStrategy("best response", players, chase, solve)


def equilibrium(players: int = 5, rules: Rules = DEFAULT_RULES) -> Equilibrium:
    """Strategies from which no seat can gain by changing alone, among those that see a view.

    players: how many are at the table, up to 10.
    rules: ChaseTheAce(...), in which the lowest card loses and no King is dealt face up.

    >>> ca.equilibrium(2, ca.LE_HER).table().loc["7", 1]
    3/8
    """
    return Equilibrium(check_table(players, rules), for_best_play(rules, "equilibrium"))


def _solved(players: int, rules: ChaseTheAce) -> tuple[Array, Fraction]:
    if players > rules.most_for_best_play:
        raise ValueError(
            f"equilibrium solves tables of up to {rules.most_for_best_play} players. "
            "For a larger one, compare strategies with simulate()."
        )
    with progress("Solving for best play") as report:
        return solve_equilibrium(players, MoveTable(rules), report)


_remembered = lru_cache(maxsize=64)(_solved)
