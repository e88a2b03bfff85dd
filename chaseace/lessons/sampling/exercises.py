"""Lesson 3: sampling error, the standard error, intervals and hypothesis tests."""

from collections.abc import Callable
from numbers import Real

import sympy as sp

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
)
from chaseace.lessons.sampling.luck import at_least, exactly
from chaseace.lessons.sampling.significance import (
    LOOKING_UNTIL_SURE,
    ROUGH_CHANCE,
    SAMS_TEST,
    TASTE_TEST,
)
from chaseace.widgets.explorers.no_swaps import chance_of_losing

TITLE = "Is the simulation wrong?"

p, n = sp.symbols("p n")
CHANCES = [sp.Rational(tenths, 10) for tenths in (2, 1, 3, 5, 9)]
DECKS = {"X": (4, 10), "Y": (30, 100), "Z": (1040, 4000)}  # Hands lost, and hands dealt.
TEST_HANDS = 100_000


def error(hands: sp.Expr, chance: sp.Expr = ROUGH_CHANCE) -> sp.Expr:
    return sp.sqrt(chance * (1 - chance)) / sp.sqrt(hands)


def loses_between(low: int, high: int, hands: int = 20) -> sp.Expr:
    """The chance that the share of hands lost is from `low` to `high` per cent."""
    chance = chance_of_losing()
    return sum(
        exactly(lost, hands, chance)
        for lost in range(hands + 1)
        if low * hands <= 100 * lost <= high * hands
    )


def errors_away(deck: str) -> float:
    lost, hands = DECKS[deck]
    return float((sp.Rational(lost, hands) - ROUGH_CHANCE) / error(hands))


def p_value(deck: str) -> float:
    return float(at_least(*DECKS[deck], ROUGH_CHANCE))


def deck_option(deck: str, feedback: Callable[[], str], mistake: str = "") -> Option:
    lost, hands = DECKS[deck]
    return Option(
        f"Deck {deck}: you lost {lost:,} of {hands:,} hands ({lost / hands:.0%})",
        feedback,
        right=lambda: deck == min(DECKS, key=p_value),
        mistake=mistake,
    )


def test_share_lost(share_lost: Callable[[int], object]) -> str | None:
    if any(share_lost(1) not in (0, 1) for _ in range(20)):
        return "With one hand, the share lost must be 0 or 1. Return losses divided by hands."
    share, chance = share_lost(TEST_HANDS), chance_of_losing()
    if not isinstance(share, Real):
        return "Your function should return a number."
    # An honest simulation strays this far less than once in a million tries.
    away = float(abs(float(share) - chance) / error(TEST_HANDS, chance))
    if not away < 5:
        return (
            f"In {TEST_HANDS:,} hands you lost {float(share):.2%}, which is {away:.0f} standard "
            "errors from the exact chance. This simulation really is wrong! "
            "Check the ties, and that no card can be dealt twice."
        )
    return None


EXERCISES = [
    Prediction(
        "guess",
        "You deal 20 honest hands. What is the chance that your share of losses comes out within "
        "5 percentage points of the truth, so between 18% and 28%?",
        truth=lambda: loses_between(18, 28),
        explanation="Only 4 or 5 losses will do, and most samples of 20 miss. Nothing is wrong "
        "with those samples. They are just small.",
    ),
    Probability(
        "pooled",
        "Ana lost 4 of 10 hands, Ben lost 5 of 20, and Cai lost 12 of 70. "
        "What is their pooled share of hands lost?",
        answer=lambda: sp.Rational(4 + 5 + 12, 10 + 20 + 70),
        hints=[
            "Imagine that one person had played all of those hands.",
            "Add up the losses, and add up the hands.",
        ],
        solution="They lost $4 + 5 + 12$ of $10 + 20 + 70$ hands.",
        mistakes=[
            Mistake(
                "Averaged the shares",
                lambda: (sp.Rational(4, 10) + sp.Rational(5, 20) + sp.Rational(12, 70)) / 3,
                "That lets Ana’s 10 hands count for as much as Cai’s 70. Count each hand once.",
            ),
            Mistake(
                "Added the shares",
                lambda: sp.Rational(4, 10) + sp.Rational(5, 20) + sp.Rational(12, 70),
                "That is more than any of them lost. Add hands, and not shares.",
            ),
            Mistake(
                "Took the middle share",
                lambda: sp.Rational(5, 20),
                "That is Ben’s share alone. Use everybody’s hands.",
            ),
        ],
    ),
    Formula(
        "variance",
        "A hand scores 1 with chance $p$, and 0 otherwise. What is the variance of its score?",
        symbols={"p": CHANCES},
        answer=lambda: p * (1 - p),
        hints=[
            "A score of 1 is $1 - p$ away from the average. How far away is a score of 0?",
            "Square each gap. Multiply the first by $p$ and the second by $1 - p$, then add.",
        ],
        solution="The gaps are $1 - p$ and $-p$. Square each, multiply by its chance, and add: "
        "$p(1 - p)^2 + (1 - p)p^2$. Taking out $p(1 - p)$ leaves $(1 - p) + p$, which is 1.",
        mistakes=[
            Mistake(
                "Swapped the chances",
                lambda: (1 - p) ** 3 + p**3,
                "Each gap has been given the other one’s chance. Which score has chance $p$?",
            ),
            Mistake(
                "Treated the scores as equally likely",
                lambda: ((1 - p) ** 2 + p**2) / 2,
                "One score comes up more often than the other. Multiply each by its own chance.",
            ),
            Mistake(
                "Forgot to square",
                lambda: 2 * p * (1 - p),
                "Square each gap before you multiply by its chance.",
            ),
            Mistake(
                "Left out the hands survived",
                lambda: p * (1 - p) ** 2,
                "A score of 0 is also some way from the average, $p$.",
            ),
        ],
        followup="Your sum tidies up to $p(1 - p)$. It is 0 when $p$ is 0 or 1: a sure thing never "
        "strays.",
    ),
    Quantity(
        "deviation",
        "You deal 100 hands, and lose each with chance 0.23. What is the standard deviation of "
        "your number of losses?",
        answer=lambda: 100 * error(100),
        hints=[
            "Find the variance of one hand, with $p = 0.23$. Then add it up for 100 hands.",
            "Take the square root of that total. You can type `sqrt(…)` for a root.",
        ],
        solution=r"One hand has variance $0.23 \times 0.77$, so 100 hands have 17.71. The standard "
        r"deviation is $\sqrt{17.71}$. You expect 23 losses, give or take about 4.",
        mistakes=[
            Mistake(
                "Forgot the square root",
                lambda: (100 * error(100)) ** 2,
                "That is the variance. Undo the squaring.",
            ),
            Mistake(
                "Added the standard deviations",
                lambda: 100 * error(1),
                "It is the variances that add. Take the root last.",
            ),
            Mistake(
                "Used one hand’s variance",
                lambda: error(1),
                "That is for a single hand. All 100 add to the variance.",
            ),
            Mistake(
                "Gave the average",
                lambda: 100 * ROUGH_CHANCE,
                "That is how many losses you expect. How far from it do you typically stray?",
            ),
        ],
        shows=["variance"],
    ),
    Formula(
        "error",
        "You deal $n$ hands, and lose each with chance $p$. "
        "What is the standard error of your share of hands lost?",
        symbols={"p": CHANCES, "n": [100, 4, 20, 1000]},
        answer=lambda: error(n, p),
        hints=[
            "The number of losses has $n$ times the variance of one hand.",
            "Take the square root of that. Then divide by $n$, outside the root, to get a share.",
        ],
        solution=r"The number of losses has variance $np(1 - p)$, so it typically strays by "
        r"$\sqrt{np(1 - p)}$. Dividing that by $n$ gives the typical gap in the share.",
        mistakes=[
            Mistake(
                "Forgot the square root",
                lambda: p * (1 - p) / n,
                "That is still a variance, made of squared gaps. Undo the squaring.",
            ),
            Mistake(
                "Gave the count and not the share",
                lambda: sp.sqrt(n * p * (1 - p)),
                "That is how far the *number* of losses strays. Turn it into a share.",
            ),
            Mistake(
                "Used one hand’s variance",
                lambda: sp.sqrt(p * (1 - p)) / n,
                "All $n$ hands add to the variance, before you take the root.",
            ),
            Mistake(
                "Divided inside the root",
                lambda: sp.sqrt(p * (1 - p)),
                "That doesn’t shrink as $n$ grows. Take the root first, and then divide.",
            ),
        ],
        shows=["variance"],
        after_shows=[],
    ),
    Probability(
        "band",
        "An honest simulation deals 400 hands, with $p = 0.23$. "
        "What share of hands lost is at the top edge of its band?",
        answer=lambda: ROUGH_CHANCE + 2 * error(400),
        hints=[
            "Put $p = 0.23$ and $n = 400$ into your formula. You can type `sqrt(…)` for a root.",
            "The top edge is two standard errors above $p$.",
        ],
        solution=r"The standard error is $\sqrt{0.23 \times 0.77 / 400} \approx 0.021$, and the "
        r"top edge is $0.23 + 2 \times 0.021$.",
        mistakes=[
            Mistake(
                "Added one standard error",
                lambda: ROUGH_CHANCE + error(400),
                "The band reaches *two* standard errors each way.",
            ),
            Mistake(
                "Forgot the square root",
                lambda: ROUGH_CHANCE + 2 * error(400) ** 2,
                "That band would be far too thin. Did you take the square root?",
            ),
            Mistake(
                "Gave the bottom edge",
                lambda: ROUGH_CHANCE - 2 * error(400),
                "That is the bottom edge. The top edge is as far the other way.",
            ),
            Mistake(
                "Gave the standard error",
                lambda: error(400),
                "That is one standard error. Now use it to find the edge.",
            ),
            Mistake(
                "Gave the distance to the edge",
                lambda: 2 * error(400),
                "That is how far the edge is from $p$. Where does that put it?",
            ),
        ],
        shows=["error"],
        also_right=[
            (
                lambda: ROUGH_CHANCE + sp.Rational(196, 100) * error(400),
                "You used 1.96 standard errors, which is the more careful figure. Two gives 27.2%.",
            )
        ],
    ),
    Count(
        "more-hands",
        "You have dealt 100 hands, and want a standard error that is one fifth of the size. "
        "How many hands do you need in all?",
        answer=lambda: sp.solve(error(n) - error(100) / 5, n)[0],
        hints=[
            "Try 400 hands in your formula. What does four times as many do to the error?",
            "$n$ is under a square root. What must you multiply it by to make its root 5 times "
            "as big?",
        ],
        solution=r"To divide the error by 5 you need $5^2$ times the hands: $25 \times 100$.",
        mistakes=[
            Mistake(
                "Forgot the square root",
                lambda: 100 * 5,
                "Five times the hands isn’t enough. Try it in your formula.",
            ),
            Mistake("Dealt fewer hands", lambda: 100 // 5, "Fewer hands make the error bigger."),
            Mistake(
                "Gave only the extra hands",
                lambda: 100 * 5**2 - 100,
                "That is how many *more* you need. Count the first 100 too.",
            ),
            Mistake(
                "Gave the multiplier",
                lambda: 5**2,
                "That is how many *times* as many you need. How many hands is it?",
            ),
        ],
    ),
    Choice(
        "misses",
        "Forty students each run the same simulation with different shuffles, and each finds a "
        "95% interval. Two of the intervals miss the exact chance. What does that suggest?",
        options=[
            Option(
                "The simulation has a fault",
                "How many of 40 honest intervals would you expect to miss?",
                mistake="Expected every interval to catch it",
            ),
            Option(
                "There is no sign of a fault",
                "About 1 honest interval in 20 misses, so 2 in 40 is just what to expect.",
                right=True,
            ),
            Option(
                "Those two students should have dealt more hands",
                "More hands bring the share nearer, but they make the interval narrower too. "
                "What does the 95% promise?",
                mistake="Thought big samples never miss",
            ),
        ],
    ),
    *SAMS_TEST,
    Choice(
        "rigged",
        "With an honest deck you lose about 23% of hands. "
        "Which result is the strongest evidence of a rigged deck?",
        options=[
            deck_option(
                "X",
                lambda: (
                    f"It has the biggest gap, but its p-value is {p_value('X'):.2f}. Honest decks "
                    "often do as badly in 10 hands."
                ),
                "Judged by the gap alone",
            ),
            deck_option(
                "Y",
                lambda: (
                    f"That is {errors_away('Y'):.1f} standard errors above 23%, which is inside "
                    f"the band. Its p-value is {p_value('Y'):.3f}. Work out the others."
                ),
                "Thought 100 hands was plenty",
            ),
            deck_option(
                "Z",
                lambda: (
                    f"It has the smallest gap, but that is {errors_away('Z'):.1f} standard "
                    f"errors, far outside the band. Its p-value is {p_value('Z'):.6f}."
                ),
            ),
        ],
        hints=[
            "Each deck has its own standard error, because each has its own number of hands.",
            "Divide each deck’s gap from 23% by its standard error. That is only a rough guide "
            "for 10 hands, where the binomial formula is better.",
        ],
    ),
    *LOOKING_UNTIL_SURE,
    Explanation(
        "why",
        "Sam lost 7 of 20 simulated hands, which is 35%, and says: “The exact chance is 23%, so "
        "the simulation is wrong.” What would you tell Sam? What should Sam do next?",
        model=lambda: (
            "An honest simulation loses 7 or more of 20 hands with chance "
            f"{float(at_least(7, 20, chance_of_losing())):.3f}, which is well above 5%, so luck "
            "can explain your result. The band agrees: the standard error is about "
            f"{float(100 * error(20)):.0f} percentage points, so it runs from about "
            f"{float(ROUGH_CHANCE - 2 * error(20)):.0%} to "
            f"{float(ROUGH_CHANCE + 2 * error(20)):.0%}. But the band is only rough here, with "
            f"just {float(20 * chance_of_losing()):.1f} losses expected. None of this proves that "
            "the simulation is right, because 20 hands would hide a small fault too. Choose a big "
            "number of fresh hands first, say 10,000, deal them all, and test once. Don’t keep "
            "looking until it seems wrong."
        ),
        shows=["tail", "conclusion", "fair-test"],
    ),
    TASTE_TEST,
    Code(
        "simulation",
        "Write `share_lost(hands)`. It deals that many five-player hands with no swaps, and "
        "returns the share of them that the first player loses.",
        test=test_share_lost,
        hints=[
            "Start with `lost = 0`, and deal inside `for hand in range(hands):`.",
            "After `cards = random.sample(deck, 5)`, you lose if `cards[0] == min(cards)`.",
        ],
        solution="""```python
import random

deck = list(range(1, 14)) * 4

def share_lost(hands):
    lost = 0
    for hand in range(hands):
        cards = random.sample(deck, 5)
        if cards[0] == min(cards):
            lost += 1
    return lost / hands
```""",
    ),
]
