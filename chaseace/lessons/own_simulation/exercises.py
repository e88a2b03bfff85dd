"""Lesson 6: writing a simulation, and checking it and its data against exact chances."""

from collections.abc import Callable
from typing import Any

from sympy import Rational

from chaseace.course.exercises import Choice, Explanation, Option, Prediction, as_chance, chance
from chaseace.lessons.own_simulation import families, steps
from chaseace.lessons.own_simulation.game import plain_odds
from chaseace.views import percent

TITLE = "Can I write the simulation?"

BUSES = ("bus journeys", "rainy", "dry", "late")


def _loses(seat: int, given: Callable[[Any], bool]) -> Any:
    return plain_odds().chance(lambda hand: seat in hand.losers, given=given)


def _seats() -> str:
    first, second, dealer = (percent(plain_odds().loses(seat), 1) for seat in (1, 2, 3))
    return (
        f"Seat 1 loses {first} of hands, seat 2 loses {second} and the dealer loses {dealer}. "
        "Nobody can take seat 1's card, and low cards get passed towards the dealer. The three "
        "add up to more than 100% because a tie has more than one loser."
    )


EXERCISES = [
    Prediction(
        "guess",
        "Three players each change on a 6 or lower. What is the chance that the dealer, who goes "
        "last, loses the hand?",
        truth=lambda: plain_odds().loses(3),
        explanation=_seats,
    ),
    steps.DEAL,
    families.put_back.at("put-back", ranks=13, suits=4, dealt=2).but(
        question="A faulty program puts each card back in the deck of 52 before it deals the next. "
        "What is the chance that its first two cards have the same number?",
        solution="Whatever came first, all four cards of that number are among the 52 again.",
        followup=f"In a real deal it is {as_chance(Rational(3, 51))}. So the faulty program makes "
        "too many ties, and it never shows an error message.",
    ),
    Choice(
        "copy",
        "`cards` is `[5, 9, 2, 7]`. To swap the first two, Sam runs `cards[0] = cards[1]` and "
        "then `cards[1] = cards[0]`. What is `cards` afterwards?",
        options=[
            Option(
                "[9, 5, 2, 7]",
                "That is what Sam wanted. Write the list down after the first line alone.",
                mistake="Ran both lines at once",
            ),
            Option(
                "[5, 5, 2, 7]",
                "`=` works out its right side, and stores that in the place on its left.",
                mistake="Copied from left to right",
            ),
            Option(
                "[9, 9, 2, 7]",
                "The first line writes over the 5, so the second just copies the 9 back.",
                right=True,
            ),
            Option(
                "[5, 9, 2, 7]",
                "The second line can't undo the first. Is the 5 still anywhere in the list?",
                mistake="Took each line for a swap",
            ),
        ],
    ),
    steps.SWAP,
    steps.TURNS,
    steps.LOSERS,
    steps.REPEAT,
    families.reach.at("reach", event="a player loses", percent=40, runs=2400).but(
        hints=[
            r"The standard error of a share is $\sqrt{p(1 - p)/n}$, from lesson 5.",
            "Use 0.4 for $p$ and 2,400 for $n$. Then double it.",
        ],
        followup="A fault that moves the answer by much less than that would hide in this sample. "
        "That is why you tested each step as well.",
    ),
    steps.FILTER,
    chance(
        "Given that seat 2 is dealt a 6 or lower, what is the exact chance that seat 2 loses?",
        lambda: _loses(2, lambda hand: hand.dealt[1] <= 6),
        key="exact-low",
        figures=3,
        hints=[
            "`hand.dealt` is a list of the cards dealt. Seat 1's card is at place 0.",
            "The condition is that `hand.dealt[1]` is 6 or lower.",
        ],
        solution="`dealt_low` returns `hand.dealt[1] <= 6`.",
        mistakes=[
            (
                "Counted places from 1",
                lambda: _loses(2, lambda hand: hand.dealt[2] <= 6),
                "Places count from 0, so place 2 holds the dealer's card.",
            ),
            (
                "Used the final card",
                lambda: _loses(2, lambda hand: hand.final[1] <= 6),
                "The question is about the card that was dealt, before any swap.",
            ),
            (
                "Left out the condition",
                lambda: plain_odds().loses(2),
                "That is over all hands. Keep only those that start with a low card.",
            ),
            (
                "Left out the 6s",
                lambda: _loses(2, lambda hand: hand.dealt[1] < 6),
                "“6 or lower” includes the 6, so it needs `<=`.",
            ),
        ],
    ),
    steps.GROUP,
    chance(
        "Given that the dealer is dealt a King, what is the exact chance that the dealer loses?",
        lambda: _loses(3, lambda hand: hand.dealt[2] == 13),
        key="exact-king",
        figures=3,
        hints=[
            "The dealer is seat 3, and a King is 13. Start from the cell for seat 2.",
            "`hand.losers` holds seats, which count from 1. Places in `hand.dealt` count from 0.",
        ],
        solution="`dealer_loses` returns `3 in hand.losers`, and `dealt_king` returns "
        "`hand.dealt[2] == 13`.",
        mistakes=[
            (
                "Used the final card",
                lambda: _loses(3, lambda hand: hand.final[2] == 13),
                "That dealer still has a King at the end. Ours was only dealt one.",
            ),
            (
                "Asked about seat 2",
                lambda: _loses(2, lambda hand: hand.dealt[2] == 13),
                "Seats in `hand.losers` count from 1, so the dealer is 3 there.",
            ),
            (
                "Turned the condition round",
                lambda: plain_odds().chance(
                    lambda hand: hand.dealt[2] == 13, given=lambda hand: 3 in hand.losers
                ),
                "What you already know goes after `given`. Here that is the King.",
            ),
        ],
        followup="A King is far from safe here, because seat 2 can take it and leave a low card.",
    ),
    Explanation(
        "trust",
        "A friend says, “My simulation runs with no errors, and I gave it a million hands, so its "
        "answer must be right.” What would you say? Describe two checks that they could make.",
        model="More hands shrink sampling error, but they do nothing about a fault. A program that "
        "deals with replacement runs happily, and closes in on the wrong answer. My friend should "
        "test each step on cards where they know what ought to happen, including a tie. They "
        "should also simulate something whose exact chance is known, and see whether the gap is "
        "within about two standard errors.",
    ),
    families.filtered_mean.at(
        "buses", story=BUSES, kept=50, hits=20, others=150, other_hits=15
    ).but(
        question="A table has a row for each of 200 bus journeys. It rained on 50 of them, and 20 "
        "of those were late. Of the dry journeys, 15 were late. You filter to the rainy rows, and "
        "take the mean of the column `late`. What do you get?"
    ),
]
