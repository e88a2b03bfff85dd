"""Lesson 4: conditional probability, asked both ways round."""

from collections.abc import Callable
from functools import cache
from typing import Any

import sympy as sp

import chaseace as ca
from chaseace.course.exercises import (
    Choice,
    Code,
    Count,
    Explanation,
    Mistake,
    Option,
    Prediction,
    Probability,
    as_chance,
    is_near,
)
from chaseace.lessons.conditional.deal_grid import DEALS, deals_where
from chaseace.views.numbers import percent

TITLE = "Did the loser hold an Ace?"

LOSE, ACE, NO_ACE = "you lose", "you hold an Ace", "you hold no Ace"
ONE_RANK = sp.Rational(4, 52)


def chance(*events: str, given: tuple[str, ...] = ()) -> sp.Expr:
    """On the eight-card deck."""
    return sp.Rational(deals_where(*events, *given), deals_where(*given))


def outright_losses_with_no_ace() -> int:
    return sum(1 < yours.rank < theirs.rank for yours, theirs in DEALS)


def independent_of_losing(event: str) -> bool:
    return bool(chance(LOSE, given=(event,)) == chance(LOSE))


@cache
def loses(players: int = 5) -> sp.Expr:
    return sum(ONE_RANK * ca.no_swap_formula(card, players) for card in range(1, 14))


def held_by_loser(card: int, players: int = 5) -> sp.Expr:
    return ONE_RANK * ca.no_swap_formula(card, players) / loses(players)


def test_ace_given_loss(function: Callable[[int], Any]) -> str | None:
    for players in (2, 5, 10):
        true, given = held_by_loser(1, players), function(players)
        if not is_near(given, true):
            return f"`ace_given_loss({players})` should be {as_chance(true)}."
    return None


EXERCISES = [
    Prediction(
        "guess",
        "Five players, a full deck, and nobody swaps. All you hear is that Sam lost. "
        "What is the chance that Sam held an Ace?",
        truth=lambda: held_by_loser(1),
        explanation="Every Ace loses, but most losers hold something else. In most hands, "
        "nobody is dealt an Ace at all.",
        shows=["ace"],
    ),
    Count(
        "cell",
        "Two players share the eight-card deck. In how many of the 56 deals do you hold no Ace "
        "and still lose?",
        answer=lambda: deals_where(NO_ACE, LOSE),
        hints=[
            "Go through the rows for your 2s, 3s and 4s.",
            "In each row, count the rival's cards that are equal to yours or higher.",
        ],
        solution="Each 2 loses to five cards, each 3 to three, and each 4 to the other 4: "
        r"$2 \times (5 + 3 + 1)$.",
        mistakes=[
            Mistake("Forgot ties", outright_losses_with_no_ace, "If you tie, you both lose."),
            Mistake(
                "Counted every loss",
                lambda: deals_where(LOSE),
                "That includes the deals in which you hold an Ace.",
            ),
            Mistake(
                "Counted the whole row",
                lambda: deals_where(NO_ACE),
                "That is every deal in which you hold no Ace. You don't lose them all.",
            ),
        ],
        after_shows=["cell"],
    ),
    Probability(
        "lose-given",
        "With the eight-card deck, what is the chance that you lose, given that you hold no Ace?",
        answer=lambda: chance(LOSE, given=(NO_ACE,)),
        hints=[
            "Keep only the deals in which you hold no Ace. How many are there?",
            "Of those deals, what share do you lose?",
        ],
        solution=r"Keep the “no Ace” row of the table. You lose 18 of its 42 deals.",
        mistakes=[
            Mistake(
                "Divided by every deal",
                lambda: chance(LOSE, NO_ACE),
                "You know that you hold no Ace, so some of the 56 deals are ruled out.",
            ),
            Mistake(
                "Turned it round",
                lambda: chance(NO_ACE, given=(LOSE,)),
                "You kept the losing deals. Keep the ones described after the word “given”.",
            ),
        ],
        shows=["cell"],
    ),
    Probability(
        "given-lose",
        "With the eight-card deck, what is the chance that you hold an Ace, given that you lose?",
        answer=lambda: chance(ACE, given=(LOSE,)),
        hints=[
            "This time, keep only the deals that you lose.",
            "Of those deals, in what share do you hold an Ace?",
        ],
        solution="Keep the “you lose” column of the table. You hold an Ace in 14 of its 32 deals.",
        mistakes=[
            Mistake(
                "Turned it round",
                lambda: chance(LOSE, given=(ACE,)),
                "That is the chance of losing, given an Ace. Can you lose without one?",
            ),
            Mistake(
                "Divided by every deal",
                lambda: chance(ACE, LOSE),
                "You know that you lost, so leave out the deals in which you are safe.",
            ),
        ],
        followup=lambda: (
            f"So P(lose | Ace) is {chance(LOSE, given=(ACE,))}, but P(Ace | lose) is "
            f"{as_chance(chance(ACE, given=(LOSE,)))}. Both count the same {deals_where(ACE, LOSE)}"
            f" deals. One divides by the {deals_where(ACE)} with an Ace, and the other by the "
            f"{deals_where(LOSE)} that you lose."
        ),
    ),
    Choice(
        "independent",
        "With the eight-card deck, which of these events is independent of your losing?",
        options=[
            Option(
                "Your rival holds an Ace",
                "It isn't your card, but it is the one that yours is compared with. Keep just "
                "those deals, and see what share you lose.",
                right=lambda: independent_of_losing("your rival holds an Ace"),
                mistake="Not my card, so no effect",
            ),
            Option(
                "You hold a heart",
                "You lose the same share of the deals with a heart as of all the deals, so the "
                "suit tells you nothing.",
                right=lambda: independent_of_losing("you hold a heart"),
            ),
            Option(
                "You hold a 2",
                "A 2 doesn't settle the hand, but it only has to shift your chance. Does it?",
                right=lambda: independent_of_losing("you hold a 2"),
                mistake="Not certain, so independent",
            ),
        ],
    ),
    Probability(
        "both",
        "Five players, a full deck, no swaps. What is the chance that Sam is dealt an Ace and "
        "loses?",
        answer=lambda: ONE_RANK * ca.no_swap_formula(1, 5),
        hints=[
            "What is the chance that Sam's card is an Ace?",
            "Multiply that by the chance that Sam loses, given that it is an Ace.",
        ],
        solution=r"$P(\text{Ace}) \times P(\text{lose} \mid \text{Ace}) = \frac{4}{52} \times 1$",
        mistakes=[
            Mistake(
                "Treated them as independent",
                lambda: ONE_RANK * loses(),
                "You used the chance of losing with any card. Sam has an Ace.",
            ),
            Mistake("Counted one Ace", lambda: sp.Rational(1, 52), "There is an Ace in each suit."),
            Mistake(
                "Took the Ace for granted",
                lambda: ca.no_swap_formula(1, 5),
                "That is the chance once Sam has an Ace. First Sam has to be dealt one.",
            ),
        ],
    ),
    Probability(
        "ace",
        lambda: (
            f"At that table, Sam loses {percent(loses())} of all hands. What is the chance that "
            "Sam held an Ace, given that Sam lost?"
        ),
        answer=lambda: held_by_loser(1),
        hints=[
            "Which hands do you keep, and which of those do you mark?",
            "Divide the chance of “Ace and lose” by the chance of losing.",
        ],
        solution=lambda: rf"$\frac{{4}}{{52}} \div {float(loses()):.4f}$",
        mistakes=[
            Mistake(
                "Turned it round",
                lambda: ca.no_swap_formula(1, 5),
                "That is the chance of losing, given an Ace. Divide by what you were told.",
            ),
            Mistake(
                "Ignored the news",
                lambda: ONE_RANK,
                "That is out of all hands. Keep only the hands that Sam loses.",
            ),
            Mistake(
                "Multiplied", lambda: ONE_RANK * loses(), "To find a share of the losses, divide."
            ),
            Mistake(
                "Divided upside down",
                lambda: 1 / held_by_loser(1),
                "A chance can't be more than 1. The hands that you keep go underneath.",
            ),
        ],
        shows=["both"],
        also_right=[
            (
                lambda: sp.Rational(1, 3),
                lambda: (
                    "It isn't exactly a third, but that is very near: "
                    f"it is {percent(held_by_loser(1), 3)}."
                ),
            )
        ],
    ),
    Probability(
        "two",
        lambda: (
            f"At the same table, a 2 loses {percent(ca.no_swap_formula(2, 5))} of the time, and "
            f"Sam still loses {percent(loses())} of all hands. What is the chance that Sam held "
            "a 2, given that Sam lost?"
        ),
        answer=lambda: held_by_loser(2),
        hints=[
            "First find the chance that Sam is dealt a 2 and loses.",
            "Then divide by the chance that Sam loses.",
        ],
        solution=lambda: (
            rf"$\frac{{4}}{{52}} \times {float(ca.no_swap_formula(2, 5)):.4f}"
            rf" \div {float(loses()):.4f}$"
        ),
        mistakes=[
            Mistake(
                "Turned it round",
                lambda: ca.no_swap_formula(2, 5),
                "That is the chance of losing, given a 2.",
            ),
            Mistake(
                "Stopped at “and”",
                lambda: ONE_RANK * ca.no_swap_formula(2, 5),
                "That is the chance of “a 2 and lose”, out of all hands. One step to go.",
            ),
            Mistake(
                "Made every 2 lose",
                lambda: ONE_RANK / loses(),
                "Unlike an Ace, a 2 is sometimes safe.",
            ),
            Mistake(
                "Took the 2 for granted",
                lambda: ca.no_swap_formula(2, 5) / loses(),
                "A chance can't be more than 1. To lose with a 2, Sam must first be dealt one.",
            ),
        ],
        after_shows=["ace", "two"],
    ),
    Explanation(
        "why",
        "A friend says, “An Ace always loses, and Sam lost, so Sam almost certainly had an Ace.” "
        "What would you tell them? Give an example of your own from outside cards.",
        model="They have turned the condition round. All the hands with an Ace are losses, but "
        "Aces are rare, and there are many more losses without one. In the same way, nearly every "
        "professional basketball player is tall, but hardly any tall people play professionally.",
    ),
    Probability(
        "screening",
        "In a town of 1,000 people, 20 have an illness. A test is positive for 18 of those 20, and "
        "for 57 of the 980 others. Your test is positive. What is the chance that you are ill?",
        answer=lambda: sp.Rational(18, 18 + 57),
        hints=[
            "Keep only the people whose test is positive. How many are there?",
            "Of those people, what share are ill?",
        ],
        solution=r"There are $18 + 57 = 75$ positive tests, and 18 of those people are ill: "
        r"$\frac{18}{75}$.",
        mistakes=[
            Mistake(
                "Turned it round",
                lambda: sp.Rational(18, 20),
                "That is the chance of a positive test, given the illness.",
            ),
            Mistake(
                "Stopped at “and”",
                lambda: sp.Rational(18, 1000),
                "That is out of the whole town. You know that your test is positive.",
            ),
            Mistake(
                "Divided by the others",
                lambda: sp.Rational(18, 57),
                "The people whom you keep include the ill ones too.",
            ),
        ],
    ),
    Code(
        "function",
        "Write `ace_given_loss(players)`: the chance that a loser held an Ace, at a table of "
        "that size where nobody swaps.",
        test=test_ace_given_loss,
        hints=[
            "`ca.exact(players, ca.Stand()).loses(seat=1)` is the chance of losing.",
            "The chance of “Ace and lose” is the same at every table.",
        ],
        solution="""```python
def ace_given_loss(players):
    return sp.Rational(4, 52) / ca.exact(players, ca.Stand()).loses(seat=1)
```""",
        shows=["both"],
    ),
]
