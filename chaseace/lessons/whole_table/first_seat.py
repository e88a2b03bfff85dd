"""The second period's exercises on seat 1: its column on the full deck, as formulas."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sympy as sp

from chaseace.course.exercises import AnswerTable, Formula, Mistake
from chaseace.lessons.whole_table.four_cards import CASES

c, d = sp.symbols("c d")
LOW, DRAWS = range(1, 7), sp.Rational(24, 51)
ONE_RANK = sp.Rational(4, 51)

Slip = tuple[str, Any, str]  # A mistake's name, the value that it leads to, and why it is wrong.
FULL_DECK: Slip = (
    "Left your card in the deck",
    sp.Rational(4, 52),
    "Your own card is not one that they could have.",
)


def named(*slips: Slip) -> list[Mistake]:
    return [Mistake(name, _given(value), why) for name, value, why in slips]


def box(answer: Any, *slips: Slip, symbols: Mapping[str, Sequence[int]] | None = None) -> Formula:
    """One cell of a table of cases, for a player who was dealt a low card."""
    letters = symbols or {"c": LOW}
    return Formula("", "", answer=_given(answer), mistakes=named(*slips), symbols=letters)


def _given(value: Any) -> Callable[[], Any]:
    """Over one line, so that it is shown much as a student would write it."""
    return lambda: sp.together(value)


def at_least(card: Any) -> Any:
    """How many cards are as high as `card`, apart from that card itself."""
    return 55 - 4 * card


LOWER = 4 * (c - 1) / 51
SAME = sp.Rational(3, 51) * (at_least(c) - 1) / 50
HIGHER = ONE_RANK * at_least(d) / 50


def changing(first: Any = c + 1, last: int = 12) -> sp.Expr:
    return LOWER + SAME + sp.Sum(HIGHER, (d, first, last)) + ONE_RANK


STANDING = DRAWS * at_least(c) / 50 + at_least(c) / 51

FIRST_SEAT = [
    Formula(
        "standing",
        "Full deck, two players. Seat 1 is dealt the card $c$, from 7 to King, and Stands. Give a "
        "formula in $c$ for seat 1's chance of losing.",
        answer=lambda: STANDING,
        symbols={"c": range(7, 14)},
        hints=[
            "The dealer draws with 24 of the 51 cards that you can't see. How many of the 50 then "
            "left in the deck are $c$ or higher?",
            "The dealer's old card was low, so all $55 - 4c$ are still there. For the last case, "
            "the dealer is dealt one of those same cards, out of 51.",
        ],
        solution=r"The dealer draws and beats you, or is dealt a card that does: $$\frac{24}{51} "
        r"\times \frac{55 - 4c}{50} + \frac{55 - 4c}{51}$$",
        mistakes=named(
            ("Forgot the draw", at_least(c) / 51, "A dealer with a low card gets a second chance."),
            (
                "Counted only the draw",
                DRAWS * at_least(c) / 50,
                "The dealer might be dealt a high card and keep it.",
            ),
            (
                "Reused the old card",
                (DRAWS + 1) * at_least(c) / 51,
                "Two cards are out of the deck when the dealer draws.",
            ),
            (
                "Left out a weight",
                at_least(c) / 50 + at_least(c) / 51,
                "The dealer doesn't always draw. Multiply that case by its own chance.",
            ),
            ("Forgot ties", STANDING.subs(c, c + sp.Rational(3, 4)), "Another $c$ is a loss too."),
        ),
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
                    (FULL_DECK[0], 4 * (c - 1) / 52, FULL_DECK[2]),
                ),
                box(1, ("Forgot the swap", 0, "You end with the dealer's card, and they Stand.")),
            ],
            "Another $c$": [
                box(
                    sp.Rational(3, 51),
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
                box(ONE_RANK, FULL_DECK),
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
                box(ONE_RANK, FULL_DECK),
                box(
                    1,
                    ("Let the King be taken", sp.Rational(3, 50), "The dealer keeps the King."),
                    ("Forgot ties", sp.Rational(47, 50), "If you draw a King, you both lose."),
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
    Formula(
        "changing",
        "Put those cases together. Seat 1 is dealt the card $c$, from Ace to 6, and Changes. Give "
        "a formula in $c$ for seat 1's chance of losing.",
        answer=changing,
        symbols={"c": LOW},
        hints=[
            "Multiply along each row, and add. The row for $d$ is needed once for every rank that "
            "$d$ could be.",
            "If $c$ is 5, then $d$ runs from 6 to Queen. Write the first of those using $c$, and "
            "the last as a number.",
        ],
        solution=r"$$\frac{4(c - 1)}{51} + \frac{3}{51} \times \frac{54 - 4c}{50} + "
        r"\sum_{d = c + 1}^{12} \frac{4}{51} \times \frac{55 - 4d}{50} + \frac{4}{51}$$",
        mistakes=named(
            ("Counted a case twice", changing(first=c), "Another $c$ has a row of its own."),
            ("Let the King be taken", changing(last=13), "The King has a row of its own."),
            ("Left out a case", changing(first=7), "A card above $c$ may still be 6 or lower."),
        ),
        shows=["changing-cases"],
    ),
]
