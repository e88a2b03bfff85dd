"""Lesson 8: comparing two choices, and telling a good decision from a good result."""

from typing import Any

import sympy as sp
from sympy import Rational

import chaseace as ca
from chaseace.course.exercises import Choice, Code, Explanation, Mistake, Option, Prediction
from chaseace.course.practice.wording import as_chance
from chaseace.lessons.decisions import families
from chaseace.views import percent

TITLE = "Stand or change?"

c = sp.Symbol("c")
TIES, KINGS = Rational(3, 51), Rational(4, 51)
HANDS = 510


def lower(card: Any) -> sp.Expr:
    """The chance that the one rival holds less than `card`."""
    return 4 * (card - sp.Integer(1)) / 51


def stand(card: Any) -> sp.Expr:
    return 1 - lower(card)


def change(card: Any) -> sp.Expr:
    """Up to a Queen. Against a King you draw from the deck, and at best you tie."""
    return lower(card) + TIES + KINGS


def test_plan(plan: Any) -> str | None:
    rival = ca.Threshold(7)
    yours, best = (
        ca.exact(2, [rival, dealer]).loses(2) for dealer in (plan, ca.best_response(2, 2, rival))
    )
    if yours > best:
        return f"Your plan loses {percent(yours)} of its hands. The best loses {percent(best)}."
    return None


def full_deck(cards: int) -> Mistake:
    why = "That is for a full deck. One of those cards is in your hand."
    return Mistake("Left your card in the deck", Rational(cards, 52), why, subtle=True)


EXERCISES = [
    Prediction(
        "regret",
        "You hold a 5 against one rival, and you make the better choice. What is the chance that "
        "you lose, and then see that the other choice would have saved you?",
        truth=lower(5),
        explanation="Change is the better choice with a 5. But whenever your rival holds an Ace, "
        "2, 3 or 4, it hands you the losing card, and Stand would have saved you. A perfect "
        "player looks foolish that often.",
    ),
    families.stand.at("stand", suits=4, card=5).but(
        question="You hold a 5 against one rival, who always Stands. What is your chance of losing "
        "if you Stand?",
        mistakes=[
            (
                "Divided by 52",
                stand(5) * 51 / 52,
                "Your rival can't have the card that you are holding.",
            ),
            full_deck(36),
            ("Counted your own card", Rational(36, 51), "One of the four 5s is in your hand."),
        ],
    ),
    families.change.at("change", suits=4, card=5).but(
        question="You hold the same 5 against the same rival. What is your chance of losing if you "
        "Change?",
        mistakes=[full_deck(24)],
    ),
    families.counters_saved.at("saved", card=5, hands=HANDS).but(
        question=f"Kit and Lee each play {HANDS} hands with a 5, against one rival who always "
        "Stands. Kit always makes the better choice, and Lee the worse. On average, how many more "
        "counters does Lee lose than Kit?",
        figures=3,
        shows=["stand", "change"],
    ),
    Choice(
        "judge",
        "Ana and Ben each play one rival who always Stands. Ana Changes a 2, gets an Ace and "
        "loses. Ben Changes a 10, gets a Queen and is safe. Who chose well?",
        options=[
            Option(
                "Only Ben",
                "Ben got the good result. But what did he know at the moment when he chose?",
                mistake="Judged by the result",
            ),
            Option(
                "Only Ana",
                "Ana took the smaller risk and was unlucky. Ben took the bigger one and got away "
                "with it.",
                right=change(2) < stand(2) and change(10) > stand(10),
            ),
            Option(
                "Both of them",
                "Think of all the cards that Ben might have received for his 10.",
                mistake="A win proves the choice",
            ),
            Option(
                "Neither of them",
                "Think of all the cards that Ana might have received for her 2.",
                mistake="A loss condemns the choice",
            ),
        ],
    ),
    families.any_stand.at("any-stand", ranks=13, suits=4).but(
        question="You hold the card $c$, against one rival who always Stands. Write your chance of "
        "losing if you Stand, as a formula in $c$.",
        mistakes=[
            ("Counted one suit", 1 - lower(c) / 4, "Each lower rank has a card in every suit."),
            (
                "Counted your own rank as lower",
                stand(c + 1),
                "Try it on an Ace. How many cards should be lower than that?",
            ),
        ],
    ),
    families.any_change.at("any-change", ranks=13, suits=4).but(
        question="You hold the card $c$, from 1 (Ace) to 12 (Queen), against the same rival. "
        "Write your chance of losing if you Change, as a formula in $c$."
    ),
    families.threshold.at("threshold", ranks=13, suits=4).but(
        question="Against one rival who always Stands, what is the highest card that you should "
        "Change?",
        hints=[
            "Find the value of $c$ that makes the two chances equal.",
            "No card has exactly that value. Try the card on each side of it in both formulas.",
        ],
        shows=["any-stand", "any-change"],
    ),
    families.bigger_table.at("five-players", players=5, suits=4).but(
        question="Now you are in seat 1 of five, and the other four always Stand. What is the "
        "highest card that you should Change?",
        hints=[
            "Compare the two chances for a low card, then work upwards.",
            "You want the last card for which Change has the smaller chance of losing.",
        ],
        solution="Change loses less often up to the 4, and Stand from the 5. You only need one "
        "player to be lower than you, and with four rivals that is much more likely.",
        mistakes=[
            (
                "Kept the two-player answer",
                max(card for card in range(1, 13) if change(card) < stand(card)),
                "More rivals means more people who could be lower than you. Check that card.",
            )
        ],
        followup="So the same 5 that you should Change against one rival, you should keep against "
        "four. You need only one rival to be lower than you, so a 5 that Stands now loses "
        f"with chance {as_chance(ca.no_swap_formula(5, 5))}.",
    ),
    Explanation(
        "why",
        "A friend Changes a 3, gets a 2 and loses. “I'll never do that again,” they say. "
        "What would you tell them?",
        model="Judge the choice by what you knew when you made it. Far more cards are above a 3 "
        "than below it, so Change loses much less often than Stand. Even the better choice loses "
        "sometimes, so one hand says very little. Over many hands it will save you counters.",
    ),
    families.late_days.at("switch", bus=30, train=12, days=150).but(
        question="Your train is late on 12% of days, and the bus on 30%. Yesterday the train was "
        "late and the bus wasn't, so a friend says that you should switch. Over 150 school days, "
        "how many more late days should you expect if you do?",
        hints=[
            "Yesterday changes neither chance. How many late days would you expect by bus?",
            "Find the expected late days by train too, then subtract.",
        ],
        solution=r"$150 \times 0.30 - 150 \times 0.12$",
    ),
    Code(
        "plan",
        "You are the dealer, and your one rival plays `Threshold(7)`. Write `my_plan(view)` so "
        "that it loses as rarely as any plan can.",
        test=test_plan,
        hints=[
            "If you have just been made to swap, you know your rival's card: it is `view.gave`.",
            "If your rival Stood, they hold an 8 or more, so your threshold should be high.",
        ],
        solution="""```python
def my_plan(view):
    if view.gave is not None:
        return view.card <= view.gave
    return view.card <= 9
```""",
    ),
]
