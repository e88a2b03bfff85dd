"""One cell of the exact table, as a question for each of its cases and one to add them up."""

from fractions import Fraction
from typing import Any

from chaseace.course.exercises import Checked, Probability
from chaseace.games.cards import Card
from chaseace.room.setting import Setting


class CellSteps:
    def __init__(self, setting: Setting, seat: int, card: Card, cases: list[Any]) -> None:
        self.seat, self.card, self.key = seat, card, f"{seat} {card}"
        self.name = self.heading = self.key
        self.total = sum((Fraction(c[1]) for c in cases), Fraction())
        self.steps: list[Checked] = [Probability(f"{self.key} 0", "?", answer=self.total)]

    def working(self, step: Checked | None) -> str:
        return ""

    def ending(self, right: bool) -> str:
        return ""
