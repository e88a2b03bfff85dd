"""The later periods' exercises: both seats' columns on the full deck, as formulas."""

from collections.abc import Mapping, Sequence
from typing import Any

import sympy as sp
from sympy import Rational

from chaseace.course.exercises import AnswerTable, Formula, formula
from chaseace.lessons.whole_table import families
from chaseace.lessons.whole_table.four_cards import CASES

c, d = sp.symbols("c d")
LOW, DRAWS = range(1, 7), Rational(24, 51)
ONE_RANK = Rational(4, 51)

Slip = tuple[str, Any, str]  # A mistake's name, the value that it leads to, and why it is wrong.


def out_of_52(cards: Any) -> Slip:
    why = "Your own card is not one that they could have."
    return "Left your card in the deck", cards * Rational(1, 52), why


def box(answer: Any, *slips: Slip, symbols: Mapping[str, Sequence[int]] | None = None) -> Formula:
    """One cell of a table of cases, for a player who was dealt a low card."""
    # Over one line, so that each is shown much as a student would write it.
    mistakes = [(name, sp.together(value), why) for name, value, why in slips]
    return formula("", sp.together(answer), mistakes=mistakes, symbols=symbols or {"c": LOW})


def at_least(card: Any) -> Any:
    """How many cards are as high as `card`, apart from that card itself."""
    return 55 - 4 * card


LOWER = 4 * (c - 1) / 51
SAME = Rational(3, 51) * (at_least(c) - 1) / 50
HIGHER = ONE_RANK * at_least(d) / 50


def changing(first: Any = c + 1, last: int = 12) -> sp.Expr:
    return LOWER + SAME + sp.Sum(HIGHER, (d, first, last)) + ONE_RANK


STANDING = DRAWS * at_least(c) / 50 + at_least(c) / 51


def draws_at_most(card: Any) -> Any:
    """The chance of a draw no higher than `card`, when it and one more such card are out."""
    return (4 * card - 2) / 50


NO_HIGHER = (4 * c - 1) / 51
DEALER_HIGH = DRAWS * draws_at_most(c) + at_least(c) / 51
KING_TAKEN = DEALER_HIGH.subs(c, 13)  # If the dealer's King were like any other high card.


def dealer_low(first: Any = 7, last: int = 13) -> sp.Expr:
    return NO_HIGHER * draws_at_most(c) + sp.Sum(ONE_RANK * draws_at_most(d), (d, first, last))


def drawing(card: Any) -> list[Slip]:
    return [
        ("Reused the old card", (4 * card - 1) / 50, "The card that you gave up is out too."),
        ("Used a full deck", 4 * card / 50, "Two of those cards have already been dealt."),
        ("Forgot ties", (4 * card - 5) / 50, "Matching seat 1's card is a loss too."),
    ]


COLUMNS = [
    families.high_card.at("standing", dealer=0, suits=4, limit=6).but(
        question="Full deck, two players. Seat 1 is dealt the card $c$, from 7 to King, and "
        "Stands. Give a formula in $c$ for seat 1's chance of losing.",
        symbols={"c": range(7, 14)},
        hints=[
            "The dealer draws with 24 of the 51 cards that you can't see. How many of the 50 then "
            "left in the deck are $c$ or higher?",
            "The dealer's old card was low, so all $55 - 4c$ are still there. For the last case, "
            "the dealer is dealt one of those same cards, out of 51.",
        ],
        mistakes=[
            (
                "Reused the old card",
                (DRAWS + 1) * at_least(c) / 51,
                "Two cards are out of the deck when the dealer draws.",
            ),
            ("Forgot ties", STANDING.subs(c, c + Rational(3, 4)), "Another $c$ is a loss too."),
        ],
    ),
    AnswerTable(
        "changing-cases",
        "Full deck, two players. You are in seat 1 with the card $c$, from Ace to 6, so you "
        "Change. Fill in each case with an exact fraction, or a formula in $c$ or $d$.",
        headings=["The dealer was dealt", *CASES],
        rows={
            "Lower than $c$": [
                box(
                    LOWER,
                    ("Counted one suit", (c - 1) / 51, "Each rank has four cards."),
                    ("Counted your own rank", 4 * c / 51, "Only $c - 1$ ranks are below yours."),
                    out_of_52(4 * (c - 1)),
                ),
                box(1, ("Forgot the swap", 0, "You end with the dealer's card, and they Stand.")),
            ],
            "Another $c$": [
                box(
                    Rational(3, 51),
                    ("Counted your own card", ONE_RANK, "One of the four is yours."),
                ),
                box(
                    (at_least(c) - 1) / 50,
                    (
                        "Reused the old card",
                        at_least(c) / 50,
                        "Two cards of rank $c$ are out: yours and the dealer's.",
                    ),
                    ("Forgot ties", (52 - 4 * c) / 50, "A third $c$ is a loss too."),
                    ("Forgot the dealer's turn", 1, "The dealer has not gone up, and so draws."),
                ),
            ],
            "One rank $d$, above $c$ but not a King": [
                box(ONE_RANK, out_of_52(4)),
                box(
                    at_least(d) / 50,
                    ("Used your old card", at_least(c) / 50, "After the swap you hold the $d$."),
                    ("Forgot ties", (52 - 4 * d) / 50, "Another $d$ is a loss too."),
                    ("Reused the old card", at_least(d) / 51, "Two cards are out of the deck."),
                    ("Forgot the dealer's turn", 0, "The dealer holds your low card, and draws."),
                    symbols={"c": LOW, "d": range(7, 13)},
                ),
            ],
            "A King": [
                box(ONE_RANK, out_of_52(4)),
                box(
                    1,
                    ("Let the King be taken", Rational(3, 50), "The dealer keeps the King."),
                    ("Forgot ties", Rational(47, 50), "If you draw a King, you both lose."),
                ),
            ],
        },
        hints=[
            "Each weight is a number of cards out of 51. For the last column, ask what you hold "
            "after your turn, and whether the dealer then draws.",
            "A dealer who draws has 50 cards to draw from. If you hold a $d$, then $55 - 4d$ of "
            "them make you lose. If you both held a $c$, one more of those cards has gone.",
        ],
        solution="A lower card is a certain loss, since the dealer has gone up and Stands. After "
        "any other swap the dealer draws, and you lose to a card as high as your new one. A "
        "dealer with a King keeps it, and you can't draw anything higher. Before cancelling, the "
        r"second row is $\frac{3}{51}$ and $\frac{54 - 4c}{50}$.",
    ),
    formula(
        "Put those cases together. Seat 1 is dealt the card $c$, from Ace to 6, and Changes. Give "
        "a formula in $c$ for seat 1's chance of losing.",
        changing(),
        key="changing",
        symbols={"c": LOW},
        hints=[
            "Multiply along each row, and add. The row for $d$ is needed once for every rank that "
            "$d$ could be.",
            "If $c$ is 5, then $d$ runs from 6 to Queen. Write the first of those using $c$, and "
            "the last as a number.",
        ],
        solution=r"$$\frac{4(c - 1)}{51} + \frac{3}{51} \times \frac{54 - 4c}{50} + "
        r"\sum_{d = c + 1}^{12} \frac{4}{51} \times \frac{55 - 4d}{50} + \frac{4}{51}$$",
        mistakes=[
            ("Counted a case twice", changing(first=c), "Another $c$ has a row of its own."),
            ("Let the King be taken", changing(last=13), "The King has a row of its own."),
            ("Left out a case", changing(first=7), "A card above $c$ may still be 6 or lower."),
        ],
        shows=["changing-cases"],
    ),
    families.high_card.at("dealer-high", dealer=1, suits=4, limit=6).but(
        question="Full deck, two players. The dealer is dealt the card $c$, from 7 to Queen. Give "
        "a formula in $c$ for the dealer's chance of losing.",
        hints=[
            "If seat 1 takes your $c$, you lose by drawing $c$ or lower. A full deck has $4c$ such "
            "cards. How many of them have already been dealt?",
            "Two have gone: the $c$, and the low card that you were handed. The three weights are "
            "the same as when seat 1 Stood.",
        ],
        solution=r"Your card is taken and you draw badly, or seat 1 Stands with a card as high as "
        r"yours: $$\frac{24}{51} \times \frac{4c - 2}{50} + \frac{55 - 4c}{51}$$",
        mistakes=[
            ("Forgot seat 1's turn", at_least(c) / 51, "Seat 1 may take your card."),
            ("Forgot your own turn", DRAWS + at_least(c) / 51, "Handed a low card, you draw."),
            (
                "Used seat 1's formula",
                STANDING,
                "You are the one who draws now, so it is a low draw that loses.",
            ),
            *((name, DRAWS * loses + at_least(c) / 51, why) for name, loses, why in drawing(c)),
        ],
    ),
    families.dealer_has_king.at("dealer-king", suits=4, limit=6).but(
        question="Full deck, two players. The dealer is dealt a King, which can't be taken. What "
        "is the dealer's chance of losing?",
        mistakes=[
            ("Forgot ties", 0, "If seat 1 ends with a King too, you both lose."),
            ("Let the King be taken", KING_TAKEN, "You show the King and keep it."),
        ],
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
                box(ONE_RANK, out_of_52(4), ("Counted every rank", 7 * ONE_RANK, "Take just one.")),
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
    formula(
        "Put those cases together. The dealer is dealt the card $c$, from Ace to 6. Give a formula "
        "in $c$ for the dealer's chance of losing.",
        dealer_low(),
        key="dealer-low",
        symbols={"c": LOW},
        hints=[
            "Multiply along each row, and add. Which row stands for several ranks?",
            "Seat 1 Stands on every rank from 7 to King, and a King is 13.",
        ],
        solution=r"$$\frac{4c - 1}{51} \times \frac{4c - 2}{50} + \sum_{d = 7}^{13} \frac{4}{51} "
        r"\times \frac{4d - 2}{50}$$",
        mistakes=[
            ("Left out a case", dealer_low(last=12), "Seat 1 might have a King."),
            ("Counted a case twice", dealer_low(first=c + 1), "Up to 6 has a row of its own."),
        ],
        shows=["dealer-cases"],
    ),
]
