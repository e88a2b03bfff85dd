"""Lesson 4: every cell of the card-by-seat table, with swaps."""

from collections.abc import Callable
from typing import Any

import sympy as sp

import chaseace as ca
from chaseace.course.exercises import Code, Explanation, Prediction, as_chance, chance, is_near
from chaseace.lessons.whole_table import families
from chaseace.lessons.whole_table.decks import full_odds
from chaseace.lessons.whole_table.four_cards import THREE_SEATS, TWO_SEATS
from chaseace.lessons.whole_table.full_deck import COLUMNS, KING_TAKEN
from chaseace.views import percent

TITLE = "Can I work out the whole table?"

BUS = ("Your bus is late by {}.", "minutes", "you miss your train")
SEATS = ["Seat 1", "The dealer"]
FIRST, DEALER = full_odds().loses(1), full_odds().loses(2)
FULL_TABLE = [exercise.key for exercise in COLUMNS]


def weighting(answer: sp.Expr) -> list[tuple[str, Any, str]]:
    return [
        ("Left out the weights", 13 * answer, "That is the column's total. Each card is rare."),
        ("Counted one suit", answer / 4, "Each rank is 4 of the 52 cards."),
    ]


def loses(seat: int, card: int | None = None) -> str:
    return percent(full_odds().loses(seat, card), 1)


def test_dealer_loses(dealer_loses: Callable[[int, int], Any]) -> str | None:
    for limit in (6, 3, 9):
        odds = ca.exact(2, ca.Threshold(limit))
        for card in range(1, 13):
            if not is_near(dealer_loses(card, limit), true := odds.loses(2, card)):
                return f"`dealer_loses({card}, {limit})` should be {as_chance(true)}."
    return None


EXERCISES = [
    *TWO_SEATS,
    Prediction(
        "guess",
        "Two players use the full deck, and both Change with a 6 or lower. Who loses more often?",
        options=[*SEATS, "They lose equally often"],
        truth=SEATS[bool(DEALER > FIRST)],
        explanation=f"The dealer loses {loses(2)} of hands, and seat 1 loses {loses(1)}. With four "
        "cards it was the other way round, so a small deck teaches the method and not the answer.",
        shows=[*FULL_TABLE, "first-seat", "dealer"],
    ),
    *COLUMNS,
    chance(
        "Full deck, two players. Use your column to find seat 1's chance of losing, before the "
        "cards are dealt. Give it exactly, or to three figures.",
        FIRST,
        key="first-seat",
        figures=3,
        hints=[
            "Add up the whole column, using each formula only for the cards that it is meant for.",
            "Seat 1 Changes with 1 to 6, and Stands with 7 to 13. Each rank has the same weight.",
        ],
        solution=f"The 13 cells add up to {13 * FIRST}, and each has weight 1/13.",
        mistakes=[
            *weighting(FIRST),
            (
                "Left out a case",
                FIRST - full_odds().loses(1, 13) / 13,
                "Seat 1 might be dealt a King.",
            ),
        ],
    ),
    chance(
        "Full deck, two players. What is the dealer's chance of losing, before the cards are "
        "dealt? Give it exactly, or to three figures.",
        DEALER,
        key="dealer",
        figures=3,
        hints=[
            "The dealer's column has three parts: two formulas, and the King on its own.",
            "Add the low cards from 1 to 6, the high cards from 7 to 12, and the King. Then weight "
            "them as before.",
        ],
        solution=f"The 13 cells add up to {13 * DEALER}, and each has weight 1/13.",
        mistakes=[
            *weighting(DEALER),
            (
                "Assumed one loser",
                1 - FIRST,
                "In a tie both players lose, so the two chances don't add up to 1.",
            ),
            (
                "Let the King be taken",
                DEALER + (KING_TAKEN - full_odds().loses(2, 13)) / 13,
                "The formula for a high card stops at the Queen.",
            ),
        ],
        after_shows=["dealer-king", "first-seat", "dealer"],
    ),
    Explanation(
        "why",
        "The two players have the same deck and the same plan. Why do their chances differ? Pick "
        "one low card and one high card from your table, and say which case makes the difference.",
        model=f"With a Queen, seat 1 loses {loses(1, 12)} of the time and the dealer "
        f"{loses(2, 12)}. Nobody can take seat 1's Queen, but the dealer's is taken whenever seat "
        f"1 has a low card. With an Ace it is the other way round: {loses(1, 1)} for seat 1 and "
        f"{loses(2, 1)} for the dealer. Seat 1 often takes the dealer's Ace, and is stuck with "
        "it. When seat 1 passes an Ace on, the dealer just draws again. So going first "
        "protects a good card, and going last rescues a bad one. With this deck and plan the "
        "first is worth a little more.",
    ),
    families.two_formulas.at("train", story=BUS, most=8, split=4, early=20, late=10).but(
        question="Your bus is $m$ minutes late, where $m$ is equally likely to be any whole number "
        r"from 1 to 8. Up to 4 minutes, your chance of missing your train is $\frac{m}{20}$. From "
        r"5 minutes, it is $\frac{m}{10}$. What is your chance of missing the train?"
    ),
    *THREE_SEATS,
    Code(
        "any-plan",
        "Write `dealer_loses(card, limit)`: the dealer's chance of losing with any card from Ace "
        "to Queen, when both players Change with `limit` or lower.",
        test=test_dealer_loses,
        hints=[
            "Loop over seat 1's rank, from 1 to 13. Its weight is 4/51, or 3/51 if it matches.",
            "If seat 1 Changes, swap the two cards. Then the dealer draws only with a card that is "
            "`limit` or lower, and no higher than the one that was taken.",
        ],
        solution="""```python
def dealer_loses(card, limit):
    total = 0
    for other in range(1, 14):
        weight = (3 if other == card else 4) / 51
        mine, theirs = (other, card) if other <= limit else (card, other)
        if mine <= theirs:
            total += weight * ((4 * theirs - 2) / 50 if mine <= limit else 1)
    return total
```""",
    ),
]
