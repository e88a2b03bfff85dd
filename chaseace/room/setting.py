"""What a class is playing. Hands are pooled only with others of the same setting."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from chaseace.games import BottomOut, Card, ChaseTheAce, Rules, check_table, one_of

# A whole game shuffles for every hand too, so that each is a fair sample of the exact table.
GAMES: dict[str, Rules] = {
    ChaseTheAce.name: ChaseTheAce(shuffle="every hand"),
    BottomOut.name: BottomOut(),
}
WAYS = {"stand": "Everyone stands", "plan": "Follow the plan", "free": "Free play"}

Decision = tuple[int, Card, Card | None, bool]  # The seat, its card, the card it gave, and Change.


class Setting(NamedTuple):
    rules: Rules
    players: int
    way: str

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "Setting":
        options: dict[str, Any] = {
            name: dict(value) if isinstance(value, list) else value
            for name, value in stored["rules"].items()
        }
        rules = type(GAMES[stored["game"]])(**options)
        one_of("way", stored["way"], tuple(WAYS))
        return cls(rules, check_table(stored["players"], rules), stored["way"])

    def stored(self) -> dict[str, Any]:
        """A deck is stored as pairs, since JSON would turn the card 7 into "7"."""
        options = {option.name: getattr(self.rules, option.name) for option in fields(self.rules)}
        rules = {
            name: list(map(list, value.items())) if isinstance(value, Mapping) else value
            for name, value in options.items()
        }
        return {"game": self.rules.name, "rules": rules, "players": self.players, "way": self.way}

    def __str__(self) -> str:
        table = f"{self.rules.name}, {self.players} players"
        return ". ".join([table, WAYS[self.way], *self.rules.unusual_rules]) + "."
