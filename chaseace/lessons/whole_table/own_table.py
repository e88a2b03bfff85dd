"""A student's own tables, made from their saved answers, whether those are right or wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from chaseace.answers.odds import Odds
from chaseace.course import catalogue
from chaseace.course.exercises import AnswerTable, Calculated
from chaseace.course.notebook import Lesson
from chaseace.games import ChaseTheAce
from chaseace.lessons.whole_table.decks import TINY, full_odds, seat_name, tiny_odds

NUMBER = 11
ANY_CARD = None
Place = tuple[int, int | None]  # A seat, and the card dealt to it.


class Origin(NamedTuple):
    """The exercise that fills a cell, and which of its boxes if it has several."""

    key: str
    box: int = 0


class Claim(NamedTuple):
    """What a student says that a cell is."""

    value: Any
    right: bool


@dataclass(frozen=True)
class Layout:
    title: str
    players: int
    rules: ChaseTheAce
    odds: Callable[[], Odds]
    origins: dict[Place, Origin]

    def name(self, place: Place) -> str:
        seat, card = place
        return f"{seat_name(seat, self.players)}, dealt {self.card_name(card)}"

    def card_name(self, card: int | None) -> str:
        return "Any" if card is None else self.rules.card_name(card)


def _boxes(seat: int, key: str) -> dict[Place, Origin]:
    return {(seat, card): Origin(key, card - 1) for card in range(1, 5)}


def _cards(seat: int, key: str, first: int, last: int) -> dict[Place, Origin]:
    return {(seat, card): Origin(key) for card in range(first, last + 1)}


TWO_PLAYERS = Layout(
    "Four cards, two players",
    2,
    TINY,
    lambda: tiny_odds(2),
    _boxes(1, "first-column")
    | _boxes(2, "dealer-column")
    | {(seat, ANY_CARD): Origin("tiny-seats", seat - 1) for seat in (1, 2)},
)
MIDDLE_SEAT = Layout(
    "Four cards, three players", 3, TINY, lambda: tiny_odds(3), _boxes(2, "middle-column")
)
FULL_DECK = Layout(
    "Full deck, two players",
    2,
    ChaseTheAce(),
    full_odds,
    _cards(1, "changing", 1, 6)
    | _cards(1, "standing", 7, 13)
    | _cards(2, "dealer-low", 1, 6)
    | _cards(2, "dealer-high", 7, 12)
    | _cards(2, "dealer-king", 13, 13)
    | {(1, ANY_CARD): Origin("first-seat"), (2, ANY_CARD): Origin("dealer")},
)


class MyAnswers:
    """Reads from saved work, so an answer counts alike from a box or from a code cell."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.plan = lesson, catalogue.load(NUMBER)

    def table(self, layout: Layout) -> dict[Place, Claim]:
        """The cells that have been filled so far."""
        claims = {}
        for (seat, card), origin in layout.origins.items():
            exercise, text = self._entry(origin)
            if (verdict := exercise.judge(text)).is_attempt:
                value = exercise.expression(text).subs("c", card or 0).doit()
                # A right answer may be rounded, and a wrong formula may be right for some cards.
                right = verdict.right or value == layout.odds().loses(seat, card)
                claims[seat, card] = Claim(value, right)
        return claims

    def _entry(self, origin: Origin) -> tuple[Calculated, str]:
        exercise, text = self.plan[origin.key], self.lesson.answer(origin.key)
        if isinstance(exercise, AnswerTable):
            return list(exercise.cells.values())[origin.box], exercise.entries(text)[origin.box]
        if not isinstance(exercise, Calculated):
            raise ValueError(f"{self.plan.label(origin.key)} has no number or formula.")
        return exercise, text
