"""Lesson 7: conditional probability, asked both ways round."""

from collections.abc import Callable
from functools import cache
from typing import Any

import sympy as sp
from sympy import Rational

import chaseace as ca
from chaseace.course.exercises import Choice, Code, Explanation, Option, Prediction, is_near
from chaseace.course.practice.wording import as_chance
from chaseace.lessons.conditional import families
from chaseace.lessons.conditional.deals import ANYTHING, deals_where
from chaseace.views import percent

TITLE = "Did the loser hold an Ace?"

LOSE, ACE = "you lose", "you hold an Ace"
ONE_RANK = Rational(4, 52)


def share(event: str, given: str = ANYTHING) -> sp.Expr:
    """On the eight-card deck."""
    return Rational(deals_where(event, given), deals_where(given))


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
        truth=held_by_loser(1),
        explanation="Every Ace loses, but most losers hold something else. In most hands, "
        "nobody is dealt an Ace at all.",
        shows=["ace"],
    ),
    families.no_ace_and_lose.at("cell", ranks=4, suits=2).but(
        question="Two players share the eight-card deck. In how many of the 56 deals do you hold "
        "no Ace and still lose?"
    ),
    families.lose_given_no_ace.at("lose-given", ranks=4, suits=2).but(
        question="With the eight-card deck, what is the chance that you lose, given that you hold "
        "no Ace?",
        solution=r"Keep the “no Ace” row of the table. You lose 18 of its 42 deals.",
        shows=["cell"],
    ),
    families.card_given_lose.at("given-lose", ranks=4, suits=2, card=1).but(
        question="With the eight-card deck, what is the chance that you hold an Ace, given that "
        "you lose?",
        hints=[
            "This time, keep only the deals that you lose.",
            "Of those deals, in what share do you hold an Ace?",
        ],
        solution="Keep the “you lose” column of the table. You hold an Ace in 14 of its 32 deals.",
        followup=f"So P(lose | Ace) is {share(LOSE, ACE)}, but P(Ace | lose) is "
        f"{as_chance(share(ACE, LOSE))}. Both count the same {deals_where(ACE, LOSE)}"
        f" deals. One divides by the {deals_where(ACE)} with an Ace, and the other by the "
        f"{deals_where(LOSE)} that you lose.",
    ),
    Choice(
        "independent",
        "With the eight-card deck, which of these events is independent of your losing?",
        options=[
            Option(
                "Your rival holds an Ace",
                "It isn't your card, but it is the one that yours is compared with. Keep just "
                "those deals, and see what share you lose.",
                right=share(LOSE, "your rival holds an Ace") == share(LOSE),
                mistake="Not my card, so no effect",
            ),
            Option(
                "You hold a heart",
                "You lose the same share of the deals with a heart as of all the deals, so the "
                "suit tells you nothing.",
                right=share(LOSE, "you hold a heart") == share(LOSE),
            ),
            Option(
                "You hold a 2",
                "A 2 doesn't settle the hand, but it only has to shift your chance. Does it?",
                right=share(LOSE, "you hold a 2") == share(LOSE),
                mistake="Not certain, so independent",
            ),
        ],
    ),
    families.card_and_lose.at("both", card=1, players=5, rounded=False).but(
        question="Five players, a full deck, no swaps. What is the chance that Sam is dealt an Ace "
        "and loses?",
        solution=r"$P(\text{Ace}) \times P(\text{lose} \mid \text{Ace}) = \frac{4}{52} \times 1$",
    ),
    families.what_did_the_loser_hold.at("ace", card=1, players=5, rounded=False).but(
        question=f"At that table, Sam loses {percent(loses())} of all hands. What is the chance "
        "that Sam held an Ace, given that Sam lost?",
        solution=rf"$\frac{{4}}{{52}} \div {float(loses()):.4f}$",
        mistakes=[
            (
                "Ignored the news",
                ONE_RANK,
                "That is out of all hands. Keep only the hands that Sam loses.",
            ),
            ("Multiplied", ONE_RANK * loses(), "To find a share of the losses, divide."),
            (
                "Divided upside down",
                1 / held_by_loser(1),
                "A chance can't be more than 1. The hands that you keep go underneath.",
            ),
        ],
        shows=["both"],
        also_right=[
            (
                Rational(1, 3),
                "It isn't exactly a third, but that is very near: "
                f"it is {percent(held_by_loser(1), 3)}.",
            )
        ],
    ),
    families.what_did_the_loser_hold.at("two", card=2, players=5, rounded=False).but(
        question=f"At the same table, a 2 loses {percent(ca.no_swap_formula(2, 5))} of the time, "
        f"and Sam still loses {percent(loses())} of all hands. What is the chance that Sam held a "
        "2, given that Sam lost?",
        solution=rf"$\frac{{4}}{{52}} \times {float(ca.no_swap_formula(2, 5)):.4f}"
        rf" \div {float(loses()):.4f}$",
        mistakes=[
            ("Made every 2 lose", ONE_RANK / loses(), "Unlike an Ace, a 2 is sometimes safe."),
            (
                "Took the 2 for granted",
                ca.no_swap_formula(2, 5) / loses(),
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
    families.positive_test.at("screening", ill=2, caught=90, positive=Rational(15, 2)).but(
        question="In a town of 1,000 people, 20 have an illness. A test is positive for 18 of "
        "those 20, and for 57 of the 980 others. Your test is positive. What is the chance that "
        "you are ill?",
        hints=[
            "Keep only the people whose test is positive. How many are there?",
            "Of those people, what share are ill?",
        ],
        solution=r"There are $18 + 57 = 75$ positive tests, and 18 of those people are ill: "
        r"$\frac{18}{75}$.",
        mistakes=[
            (
                "Divided by the others",
                Rational(18, 57),
                "The people whom you keep include the ill ones too.",
            )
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
