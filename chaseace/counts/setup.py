"""A table as a user described it, once it has been checked."""

from dataclasses import dataclass

from chaseace.games import Rules, check_table
from chaseace.players.strategies import Strategy, describe, is_built_in, per_seat


@dataclass(frozen=True)
class Setup:
    """A checked table: the rules, and a strategy for each seat."""

    rules: Rules
    strategies: tuple[Strategy, ...]

    @classmethod
    def read(cls, players: object, strategy: object, rules: Rules) -> "Setup":
        return cls(rules, per_seat(strategy, check_table(players, rules)))

    def first(self, players: int) -> "Setup":
        """A smaller table, of the first few seats."""
        return Setup(self.rules, self.strategies[:players])

    @property
    def players(self) -> int:
        return len(self.strategies)

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def watches_kings(self) -> bool:
        """Whether a choice may depend on where the face-up Kings are."""
        shown = any(map(self.rules.is_shown, self.rules.deck))
        return shown and not all(map(is_built_in, self.strategies))

    def __str__(self) -> str:
        strategies = describe(self.strategies)
        return f"{self.rules.title}, {self.players} players, {strategies}. {self.rules.caveat}"
