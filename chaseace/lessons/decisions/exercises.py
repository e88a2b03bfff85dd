"""Lesson 5: comparing two choices, and telling a good decision from a good result."""

from functools import cache
from typing import Any

import sympy as sp

import chaseace as ca
from chaseace.course.exercises import (
    Choice,
    Code,
    Count,
    Explanation,
    Formula,
    Mistake,
    Option,
    Prediction,
    Probability,
    Quantity,
    as_chance,
)
from chaseace.views.numbers import percent

TITLE = "Stand or change?"

c = sp.Symbol("c")
TIES, KINGS = sp.Rational(3, 51), sp.Rational(4, 51)
HANDS = 510


def lower(card: Any) -> sp.Expr:
    """The chance that the one rival holds less than `card`."""
    return 4 * (card - sp.Integer(1)) / 51


def stand(card: Any) -> sp.Expr:
    return 1 - lower(card)


def change(card: Any) -> sp.Expr:
    """Up to a Queen. Against a King you draw from the deck, and at best you tie."""
    return lower(card) + TIES + KINGS


@cache
def threshold(players: int) -> int:
    advice = {
        card: ca.coach(1, card, players=players, strategy=ca.Stand()) for card in range(1, 14)
    }
    return max(card for card in advice if advice[card].best == "Change")


def test_plan(plan: Any) -> str | None:
    rival = ca.Threshold(7)
    yours, best = (
        ca.exact(2, [rival, dealer]).loses(2) for dealer in (plan, ca.best_response(2, 2, rival))
    )
    if yours > best:
        return f"Your plan loses {percent(yours)} of its hands. The best loses {percent(best)}."
    return None


EXERCISES = [
    Prediction(
        "regret",
        "You hold a 5 against one rival, and you make the better choice. What is the chance that "
        "you lose, and then see that the other choice would have saved you?",
        truth=lambda: lower(5),
        explanation="Change is the better choice with a 5. But whenever your rival holds an Ace, "
        "2, 3 or 4, it hands you the losing card, and Stand would have saved you. A perfect "
        "player looks foolish that often.",
    ),
    Probability(
        "stand",
        "You hold a 5 against one rival, who always Stands. What is your chance of losing if you "
        "Stand?",
        answer=lambda: stand(5),
        hints=[
            "Your rival holds one of the 51 cards that you can't see.",
            "You lose to the other 5s, and to every card from 6 to King.",
        ],
        solution=r"Three 5s and 32 higher cards make you lose: $\frac{3 + 32}{51}$.",
        mistakes=[
            Mistake("Forgot ties", lambda: stand(5) - TIES, "Another 5 makes you both lose."),
            Mistake("Found the opposite", lambda: lower(5), "That is your chance of being safe."),
            Mistake(
                "Divided by 52",
                lambda: stand(5) * 51 / 52,
                "Your rival can't have the card that you are holding.",
            ),
            Mistake(
                "Left your card in the deck",
                lambda: sp.Rational(36, 52),
                "That is for a full deck. One of those cards is in your hand.",
                subtle=True,
            ),
            Mistake(
                "Counted your own card",
                lambda: sp.Rational(36, 51),
                "One of the four 5s is in your hand.",
            ),
        ],
    ),
    Probability(
        "change",
        "You hold the same 5 against the same rival. What is your chance of losing if you Change?",
        answer=lambda: change(5),
        hints=[
            "After a swap your rival has the 5. Which cards would you be sorry to receive?",
            "If your rival shows a King, you draw from the deck. Can any card beat that King?",
        ],
        solution="You lose if you receive one of the 16 lower cards or the 3 other 5s. You also "
        r"lose to the 4 Kings, whatever you draw: $\frac{16 + 3 + 4}{51}$.",
        mistakes=[
            Mistake(
                "Forgot the King",
                lambda: change(5) - KINGS,
                "You can't take a King. What happens to you when your rival keeps one?",
            ),
            Mistake(
                "Forgot ties", lambda: change(5) - TIES, "Swap a 5 for a 5, and you both lose."
            ),
            Mistake(
                "Took the opposite of Stand",
                lambda: 1 - stand(5),
                "Some deals lose whichever you choose, so the two chances needn't add up to 1.",
            ),
            Mistake(
                "Left your card in the deck",
                lambda: sp.Rational(24, 52),
                "That is for a full deck. One of those cards is in your hand.",
                subtle=True,
            ),
        ],
    ),
    Quantity(
        "saved",
        f"Kit and Lee each play {HANDS} hands with a 5, against one rival who always Stands. Kit "
        "always makes the better choice, and Lee the worse. On average, how many more counters "
        "does Lee lose than Kit?",
        answer=lambda: HANDS * (stand(5) - change(5)),
        figures=3,
        hints=[
            f"A choice's expected losses are {HANDS} times its chance of losing.",
            "Find the expected losses for each choice, then subtract.",
        ],
        solution=rf"${HANDS} \times \frac{{35}}{{51}} - {HANDS} \times \frac{{23}}{{51}}$",
        mistakes=[
            Mistake(
                "Counted one choice",
                lambda: HANDS * change(5),
                "That is what one of the choices loses. Compare it with the other.",
            ),
            Mistake(
                "Assumed the better choice never loses",
                lambda: HANDS * stand(5),
                "That is all that the worse choice loses. The better one loses counters too.",
            ),
            Mistake(
                "Stopped at one hand",
                lambda: stand(5) - change(5),
                f"That is the saving in one hand, and there are {HANDS}.",
            ),
        ],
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
                right=lambda: change(2) < stand(2) and change(10) > stand(10),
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
    Formula(
        "any-stand",
        "You hold the card $c$, against one rival who always Stands. Write your chance of losing "
        "if you Stand, as a formula in $c$.",
        symbols={"c": range(1, 14)},
        answer=lambda: sp.together(stand(c)),
        hints=[
            "There are $c - 1$ lower ranks, with four cards in each.",
            "Only those cards save you. Take them away from the 51.",
        ],
        solution=r"Every card but the lower ones makes you lose: $\frac{51 - 4(c - 1)}{51}$.",
        mistakes=[
            Mistake(
                "Forgot ties",
                lambda: stand(c) - TIES,
                "You have counted the cards that match yours as safe. Try your formula on an Ace.",
            ),
            Mistake("Found the opposite", lambda: lower(c), "That is your chance of being safe."),
            Mistake(
                "Counted one suit",
                lambda: 1 - lower(c) / 4,
                "Each lower rank has a card in every suit.",
            ),
            Mistake(
                "Counted your own rank as lower",
                lambda: stand(c + 1),
                "Try it on an Ace. How many cards should be lower than that?",
            ),
        ],
    ),
    Formula(
        "any-change",
        "You hold the card $c$, from 1 (Ace) to 12 (Queen), against the same rival. "
        "Write your chance of losing if you Change, as a formula in $c$.",
        symbols={"c": range(1, 13)},
        answer=lambda: sp.together(change(c)),
        hints=[
            "Count the same groups of cards as you did for the 5.",
            "The lower cards depend on $c$. The ties and the Kings don't.",
        ],
        solution=r"The lower cards, the ties and the Kings: $\frac{4(c - 1) + 3 + 4}{51}$.",
        mistakes=[
            Mistake(
                "Forgot the King", lambda: change(c) - KINGS, "A rival's King always beats you."
            ),
            Mistake("Forgot ties", lambda: change(c) - TIES, "Three other cards match yours."),
            Mistake(
                "Took the opposite of Stand",
                lambda: 1 - stand(c),
                "The lower cards are not the only ones that make a Change lose.",
            ),
        ],
    ),
    Count(
        "threshold",
        "Against one rival who always Stands, what is the highest card that you should Change?",
        answer=lambda: sp.floor(sp.solve(stand(c) - change(c), c)[0]),
        hints=[
            "Find the value of $c$ that makes the two chances equal.",
            "No card has exactly that value. Try the card on each side of it in both formulas.",
        ],
        solution=r"$55 - 4c = 4c + 3$ when $c = 6\frac{1}{2}$. Below that, Change is safer.",
        mistakes=[
            Mistake(
                "Went one too high",
                lambda: threshold(2) + 1,
                "Put that card into both formulas. Which gives the smaller chance?",
            ),
            Mistake(
                "Stopped too soon",
                lambda: threshold(2) - 1,
                "You should Change that card. What about the next one up?",
            ),
        ],
        shows=["any-stand", "any-change"],
    ),
    Count(
        "five-players",
        "Now you are in seat 1 of five, and the other four always Stand. What is the highest "
        "card that you should Change?",
        answer=lambda: threshold(5),
        hints=[
            "Compare the two chances for a low card, then work upwards.",
            "You want the last card for which Change has the smaller chance of losing.",
        ],
        solution="Change loses less often up to the 4, and Stand from the 5. You only need one "
        "player to be lower than you, and with four rivals that is much more likely.",
        mistakes=[
            Mistake(
                "Kept the two-player answer",
                lambda: threshold(2),
                "More rivals means more people who could be lower than you. Check that card.",
            ),
            Mistake(
                "Went one too high",
                lambda: threshold(5) + 1,
                "Look again at which choice has the smaller chance of losing with that card.",
            ),
        ],
        followup=lambda: (
            "So the same 5 that you should Change against one rival, you should keep against "
            "four. You need only one rival to be lower than you, so a 5 that Stands now loses "
            f"with chance {as_chance(ca.no_swap_formula(5, 5))}."
        ),
    ),
    Explanation(
        "why",
        "A friend Changes a 3, gets a 2 and loses. “I'll never do that again,” they say. "
        "What would you tell them?",
        model="Judge the choice by what you knew when you made it. Far more cards are above a 3 "
        "than below it, so Change loses much less often than Stand. Even the better choice loses "
        "sometimes, so one hand says very little. Over many hands it will save you counters.",
    ),
    Quantity(
        "switch",
        "Your train is late on 12% of days, and the bus on 30%. Yesterday the train was late and "
        "the bus wasn't, so a friend says that you should switch. Over 150 school days, how many "
        "more late days should you expect if you do?",
        answer=lambda: 150 * sp.Rational(30 - 12, 100),
        hints=[
            "Yesterday changes neither chance. How many late days would you expect by bus?",
            "Find the expected late days by train too, then subtract.",
        ],
        solution=r"$150 \times 0.30 - 150 \times 0.12$",
        mistakes=[
            Mistake(
                "Assumed the better choice never loses",
                lambda: 150 * sp.Rational(30, 100),
                "That is every late day by bus. The train is sometimes late too.",
            ),
            Mistake(
                "Stopped at one day",
                lambda: sp.Rational(30 - 12, 100),
                "That is the difference for one day, and there are 150.",
            ),
        ],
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
