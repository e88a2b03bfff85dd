"""The second period's exercises on the dealer: that column on the full deck, as formulas."""

from typing import Any

import sympy as sp

from chaseace.course.exercises import AnswerTable, Formula, Probability
from chaseace.lessons.whole_table.first_seat import (
    DRAWS,
    FULL_DECK,
    LOW,
    ONE_RANK,
    at_least,
    box,
    c,
    d,
    named,
)
from chaseace.lessons.whole_table.four_cards import CASES


def draws_at_most(card: Any) -> Any:
    """The chance of a draw no higher than `card`, when it and one more such card are out."""
    return (4 * card - 2) / 50


NO_HIGHER = (4 * c - 1) / 51
DEALER_HIGH = DRAWS * draws_at_most(c) + at_least(c) / 51
DEALER_KING = DRAWS * sp.Rational(3, 50) + sp.Rational(3, 51)


def dealer_low(first: Any = 7, last: int = 13) -> sp.Expr:
    return NO_HIGHER * draws_at_most(c) + sp.Sum(ONE_RANK * draws_at_most(d), (d, first, last))


def drawing(card: Any) -> list[tuple[str, Any, str]]:
    return [
        ("Reused the old card", (4 * card - 1) / 50, "The card that you gave up is out too."),
        ("Used a full deck", 4 * card / 50, "Two of those cards have already been dealt."),
        ("Forgot ties", (4 * card - 5) / 50, "Matching seat 1's card is a loss too."),
    ]


DEALER = [
    Formula(
        "dealer-high",
        "Full deck, two players. The dealer is dealt the card $c$, from 7 to Queen. Give a formula "
        "in $c$ for the dealer's chance of losing.",
        answer=lambda: DEALER_HIGH,
        symbols={"c": range(7, 13)},
        hints=[
            "If seat 1 takes your $c$, you lose by drawing $c$ or lower. A full deck has $4c$ such "
            "cards. How many of them have already been dealt?",
            "Two have gone: the $c$, and the low card that you were handed. The three weights are "
            "the same as when seat 1 Stood.",
        ],
        solution=r"Your card is taken and you draw badly, or seat 1 Stands with a card as high as "
        r"yours: $$\frac{24}{51} \times \frac{4c - 2}{50} + \frac{55 - 4c}{51}$$",
        mistakes=named(
            ("Forgot seat 1's turn", at_least(c) / 51, "Seat 1 may take your card."),
            ("Forgot your own turn", DRAWS + at_least(c) / 51, "Handed a low card, you draw."),
            ("Counted only the draw", DRAWS * draws_at_most(c), "Seat 1 might Stand and beat you."),
            (
                "Used seat 1's formula",
                DRAWS * at_least(c) / 50 + at_least(c) / 51,
                "You are the one who draws now, so it is a low draw that loses.",
            ),
            *((name, DRAWS * loses + at_least(c) / 51, why) for name, loses, why in drawing(c)),
        ),
    ),
    Probability(
        "dealer-king",
        "Full deck, two players. The dealer is dealt a King, which can't be taken. What is the "
        "dealer's chance of losing?",
        answer=lambda: DEALER_KING,
        hints=[
            "A King loses only in a tie. In which two ways can seat 1 end with a King?",
            "Seat 1 may be dealt one of the other three. Or seat 1 may be dealt Ace to 6, skip "
            "you, and draw one.",
        ],
        solution=r"Seat 1 draws a King or is dealt one: $\frac{24}{51} \times \frac{3}{50} + "
        r"\frac{3}{51}$.",
        mistakes=named(
            ("Forgot ties", 0, "If seat 1 ends with a King too, you both lose."),
            ("Forgot the draw", sp.Rational(3, 51), "Seat 1 may skip you and draw from the deck."),
            (
                "Counted only the draw",
                DRAWS * sp.Rational(3, 50),
                "Seat 1 might also be dealt a King.",
            ),
            ("Let the King be taken", DEALER_HIGH.subs(c, 13), "You show the King and keep it."),
        ),
    ),
    AnswerTable(
        "dealer-cases",
        "Full deck, two players. You are the dealer, and are dealt the card $c$, from Ace to 6. "
        "Fill in each case with an exact fraction, or a formula in $c$ or $d$.",
        headings=["Seat 1 was dealt", *CASES],
        rows={
            "$c$ or lower": [
                box(
                    NO_HIGHER,
                    ("Counted your own card", 4 * c / 51, "One of those cards is yours."),
                    ("Left out a case", 4 * (c - 1) / 51, "This row includes another $c$."),
                ),
                box(draws_at_most(c), *drawing(c)),
            ],
            "Above $c$, up to 6": [
                box(4 * (6 - c) / 51, ("Counted one suit", (6 - c) / 51, "A rank has four cards.")),
                box(0, ("Forgot the swap", 1, "Seat 1 Changes, and ends with your lower card.")),
            ],
            "One rank $d$, from 7 to King": [
                box(ONE_RANK, FULL_DECK, ("Counted every rank", 7 * ONE_RANK, "Take just one.")),
                box(
                    draws_at_most(d),
                    ("Used your old card", draws_at_most(c), "It is the $d$ that you must beat."),
                    ("Forgot your own turn", 1, "You have a low card, so you draw."),
                    *drawing(d),
                    symbols={"c": LOW, "d": range(7, 14)},
                ),
            ],
        },
        hints=[
            "In the first two rows seat 1 Changes, and ends with your $c$. Have you gone up? In "
            "the last row seat 1 Stands.",
            "Whenever you draw, count the cards that are no higher than seat 1's. Take off the two "
            "that were dealt, and divide by 50.",
        ],
        solution="In the first row seat 1 takes your $c$, and you draw against it. In the second "
        "you have gone up, so you Stand and are safe. In the third you draw against the $d$. "
        r"Before cancelling, the two draws are $\frac{4c - 2}{50}$ and $\frac{4d - 2}{50}$.",
    ),
    Formula(
        "dealer-low",
        "Put those cases together. The dealer is dealt the card $c$, from Ace to 6. Give a formula "
        "in $c$ for the dealer's chance of losing.",
        answer=dealer_low,
        symbols={"c": LOW},
        hints=[
            "Multiply along each row, and add. Which row stands for several ranks?",
            "Seat 1 Stands on every rank from 7 to King, and a King is 13.",
        ],
        solution=r"$$\frac{4c - 1}{51} \times \frac{4c - 2}{50} + \sum_{d = 7}^{13} \frac{4}{51} "
        r"\times \frac{4d - 2}{50}$$",
        mistakes=named(
            ("Left out a case", dealer_low(last=12), "Seat 1 might have a King."),
            ("Counted a case twice", dealer_low(first=c + 1), "Up to 6 has a row of its own."),
        ),
        shows=["dealer-cases"],
    ),
]
