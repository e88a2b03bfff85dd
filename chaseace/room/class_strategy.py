"""What people really did, as a strategy."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from chaseace.games import Card, Rules
from chaseace.players.strategies import DEFAULT_STRATEGY, Stand, Strategy, View
from chaseace.room.setting import Decision

FILLED_IN = (
    "A choice that nobody met is filled in from the same card after a like swap, "
    "in that seat and then in any. Failing that, it follows the plan."
)
SWAPS = ("Nobody swapped", "Given a better card", "Given a worse or equal card")

Situation = tuple[Card | None, ...]


def strategy_for(way: str) -> Strategy:
    """What the computer plays. Outside free play, students must play it too."""
    return Stand() if way == "stand" else DEFAULT_STRATEGY


class ClassStrategy:
    """Changes with the share of the class who changed in the same situation."""

    def __init__(self, decisions: Mapping[Decision, int], rules: Rules) -> None:
        self._rules = rules
        self.choices = sum(decisions.values())
        self.met, self.changed = Counter[Situation](), Counter[Situation]()
        for (seat, card, gave, changed), times in decisions.items():
            for situation in self._situations(seat, card, gave):
                self.met[situation] += times
                self.changed[situation] += times * changed

    def __call__(self, view: View) -> Fraction | bool:
        card = self._rules.card(view.card)
        gave = None if view.gave is None else self._rules.card(view.gave)
        for situation in self._situations(view.seat, card, gave):
            if self.met[situation]:
                return Fraction(self.changed[situation], self.met[situation])
        return DEFAULT_STRATEGY(view)

    def __repr__(self) -> str:
        return f"the class’s way of playing ({self.choices:,} choices)"

    def _situations(self, seat: int, card: Card, gave: Card | None) -> list[Situation]:
        """From the most like this choice to the least."""
        unasked, better, no_better = SWAPS
        if gave is None:
            return [(seat, card, unasked), (card, unasked)]
        swap = better if self._rules.value(card) > self._rules.value(gave) else no_better
        return [(seat, card, swap, gave), (seat, card, swap), (card, swap)]
