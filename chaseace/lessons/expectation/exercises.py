"""Lesson 8: the addition rule, random variables, the binomial, waits and a Markov chain."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import perm
from numbers import Real
from statistics import fmean
from typing import TYPE_CHECKING

import sympy as sp

from chaseace import ChaseTheAce, Stand, exact, simulate_games
from chaseace.course.exercises import (
    Code,
    Explanation,
    Formula,
    Mistake,
    Prediction,
    Probability,
    Quantity,
    as_chance,
    as_number,
    is_near,
)
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent

if TYPE_CHECKING:
    import pandas as pd

TITLE = "How long will I last?"

n, k, p = sp.symbols("n k p")
CHANCES = {"p": [sp.Rational(tenths, 10) for tenths in range(1, 10)]}
ROUGHLY = sp.Rational(23, 100)
LOSE = sp.Rational(24 + 3, 51)  # Of the other 51 cards, 24 are higher on average and 3 are equal.
TIE = 2 * LOSE - 1
ALONE = LOSE - TIE
LAST = 1 / (1 - TIE)
UNEVEN = 1 + ALONE * LAST
START = 1 + (1 - TIE) * UNEVEN + TIE * LAST
DISTANCES = {-TIE: 1 - TIE, 1 - TIE: TIE}  # Of the counters paid from their mean, with each chance.
VARIANCE = sum(distance**2 * chance for distance, chance in DISTANCES.items())
ONE_ORDER = p**k * (1 - p) ** (n - k)
BINOMIAL = sp.binomial(n, k) * ONE_ORDER
SCORES = sp.Rational(2, 5)
AT_FIVE = "chance at a table of five"


@cache
def at_five() -> sp.Rational:
    return exact(5, Stand()).loses(seat=1)


def losses_in_three() -> "pd.DataFrame":
    return Grid([_chances(3)], [AT_FIVE], range(4), columns_name="losses in three hands").frame()


def losses_in_three_grid() -> Grid:
    """The binomial distribution of the counters that you lose in the first three hands."""
    return Grid.of_columns({AT_FIVE: _chances(3)}, range(4), "losses in three hands")


def losses_in_ten_grid() -> Grid:
    return Grid.of_columns({AT_FIVE: _chances(10)}, range(11), "losses in ten hands")


def _chances(hands: int) -> list[str]:
    return [percent(BINOMIAL.subs({n: hands, k: lost, p: at_five()})) for lost in range(hands + 1)]


@cache
def _just_these_lose(losers: int, players: int) -> Fraction:
    """The chance that certain players share the lowest number, and the rest are higher."""
    deals = sum(perm(4, losers) * perm(higher, players - losers) for higher in range(0, 52, 4))
    return Fraction(deals, perm(52, players))


@cache
def hands_left(mine: int, others: tuple[int, ...]) -> Fraction:
    """The hands that you expect to play until you are out or have won, from these counters."""
    if not (mine and others):
        return Fraction(0)
    counters = (mine, *others)
    wait, replay = Fraction(1), Fraction(0)
    for size in range(1, len(counters) + 1):
        chance = _just_these_lose(size, len(counters))
        for losers in combinations(range(len(counters)), size):
            me, *rest = (held - (seat in losers) for seat, held in enumerate(counters))
            if me or any(rest):
                wait += chance * hands_left(me, tuple(sorted(filter(None, rest))))
            else:
                replay += chance
    return wait / (1 - replay)


def table_of_five() -> str:
    return (
        "**So how long will you last?** The same method works for five players with three "
        "counters each and no swaps, though it takes a computer to list the states. You can expect "
        f"to play **{float(hands_left(3, (3, 3, 3, 3))):.1f} hands** before you are out or "
        "have won."
    )


def _whole_games() -> str:
    games = simulate_games(5, Stand(), ChaseTheAce(shuffle="every hand"), games=5_000, seed=8)
    return (
        f"Now a surprise. In {games.games:,} simulated five-player games with no swaps, the "
        f"*whole game* was over in {games.mean_length:.1f} hands on average. So our sum is too "
        "hopeful. As players drop out, $p$ rises for those who are left. "
        "We need a model that keeps track of everyone's counters."
    )


def _test_lifetime(lifetime: Callable[[float], float]) -> str | None:
    for chance in (1, 0.5, 0.25):
        lives = [lifetime(chance) for _ in range(3_000)]
        if not all(isinstance(life, Real) for life in lives):
            return "`lifetime(p)` should `return` the number of hands that were played."
        if not is_near(fmean(lives) * chance / 3, 1, within=0.07):
            return (
                f"With `p = {chance}`, your players last {fmean(lives):.2f} hands on average. "
                "Count every hand, up to and including the one that takes the third counter."
            )
        if chance < 1 and len(set(lives)) == 1:
            return "Every player lasts just as long. Use `random.random()` to decide each hand."
    return None


EXERCISES = [
    Prediction(
        "three-hands",
        "With five players and no swaps, you lose about 23% of hands. What is the chance that "
        "you lose at least one of the first three?",
        truth=lambda: 1 - (1 - at_five()) ** 3,
        explanation=lambda: (
            f"Adding the three chances gives {percent(3 * at_five(), 0)}, which is too much. "
            "A player who loses twice has been counted twice. Add up five hands that way, "
            "and you would pass 100%."
        ),
    ),
    Probability(
        "both-lose",
        r"Each of two players loses a hand with chance $\frac{9}{17}$, and at least one of them "
        "always loses. What is the chance of a tie, where both lose?",
        answer=lambda: TIE,
        hints=[
            "At least one always loses, so what is the chance of “you lose or I lose”?",
            r"$1 = \frac{9}{17} + \frac{9}{17} - P(\text{both})$",
        ],
        solution="The two chances add to more than 1. The amount above 1 is the overlap, which "
        r"was counted twice: $\frac{9 + 9 - 17}{17}$.",
        mistakes=[
            Mistake(
                "Multiplied dependent chances",
                lambda: LOSE**2,
                "Multiplying needs independent events. If I lose, you are much less likely to.",
            ),
            Mistake(
                "Assumed no overlap", lambda: 0, "Then the two chances would add to 1. Do they?"
            ),
            Mistake(
                "Put the card back",
                lambda: sp.Rational(4, 52),
                "Once I hold a card, only three like it are left for you.",
            ),
        ],
        followup=lambda: (
            r"Check it another way: 3 of the other 51 cards match mine, and "
            rf"$\frac{{3}}{{51}} = {sp.latex(TIE)}$."
        ),
    ),
    Quantity(
        "counters-paid",
        "A two-player hand costs the table two counters if it is a tie, and one if not. What is "
        "the expected number of counters paid? Give a fraction or two decimal places.",
        figures=3,
        answer=lambda: 1 * (1 - TIE) + 2 * TIE,
        hints=[
            "You found the chance of a tie in Exercise 8.1. What is the chance of no tie?",
            r"$1 \times P(\text{no tie}) + 2 \times P(\text{tie})$",
        ],
        solution=r"$1 \times \frac{16}{17} + 2 \times \frac{1}{17}$",
        mistakes=[
            Mistake(
                "Averaged without weights",
                lambda: sp.Rational(1 + 2, 2),
                "That treats one counter and two as equally likely. Ties are rare.",
            ),
            Mistake(
                "Gave the likeliest value",
                lambda: 1,
                "That is the usual cost, but ties pull the average up. It needn't be whole.",
            ),
            Mistake("Counted one player", lambda: LOSE, "That is what one player expects to pay."),
        ],
        followup=lambda: (
            r"That is $\frac{9}{17} + \frac{9}{17}$ again. **Expectations always add**, even when "
            "chances don't, because a tie really does cost twice. So five players pay "
            f"5 × {float(at_five()):.4f} = {float(5 * at_five()):.3f} counters a hand. "
            "Does that match the hands you dealt?"
        ),
        shows=["both-lose"],
    ),
    Quantity(
        "spread",
        "$X$ is the number of counters paid in a two-player hand: two for a tie, and one if not. "
        "What is its standard deviation? Give a fraction or three decimal places.",
        figures=3,
        answer=lambda: sp.sqrt(VARIANCE),
        hints=[
            "You found $E(X)$ in Exercise 8.2. How far is 1 from it, and how far is 2?",
            "Square both distances, and weight them by the chances of no tie and a tie. Add, "
            "and take the square root.",
        ],
        solution=r"$E(X) = \frac{18}{17}$, so the variance is $\left(\frac{1}{17}\right)^2 \times "
        r"\frac{16}{17} + \left(\frac{16}{17}\right)^2 \times \frac{1}{17} = \frac{16}{289}$. "
        "Take its square root.",
        mistakes=[
            Mistake("Gave the variance", lambda: VARIANCE, "That is the variance. One step to go."),
            Mistake(
                "Averaged without weights",
                lambda: sp.sqrt(sum(distance**2 for distance in DISTANCES) / 2),
                "Ties are rare, so multiply each squared distance by its own chance.",
            ),
            Mistake(
                "Forgot to square",
                lambda: sum(abs(distance) * chance for distance, chance in DISTANCES.items()),
                "That is the average distance. Square each distance before you weight it.",
            ),
        ],
        shows=["both-lose", "counters-paid"],
    ),
    Formula(
        "at-least-one",
        "You lose each hand with chance $p$, independently. Write a formula for the chance of "
        "losing at least one of three hands.",
        symbols=CHANCES,
        answer=lambda: 1 - (1 - p) ** 3,
        hints=[
            "What is the opposite of “at least one loss”?",
            "You survive one hand with chance $1 - p$. Survive three, then take the opposite.",
        ],
        solution="You survive all three with chance $(1 - p)^3$. Anything else has a loss in it.",
        mistakes=[
            Mistake(
                "Added overlapping chances",
                lambda: 3 * p,
                "Try $p = 0.5$. You can lose more than one hand, so the events overlap.",
            ),
            Mistake("Found the opposite", lambda: (1 - p) ** 3, "That is the chance of no losses."),
            Mistake("Lost all three", lambda: p**3, "That is the chance of losing every hand."),
            Mistake(
                "Took the wrong opposite",
                lambda: 1 - p**3,
                "That is the chance of *surviving* at least one hand.",
            ),
        ],
    ),
    Formula(
        "exactly-one",
        "Write a formula in $p$ for the chance of losing exactly one of the three hands.",
        symbols=CHANCES,
        answer=lambda: 3 * p * (1 - p) ** 2,
        hints=[
            "Start with one order: lose, survive, survive.",
            "In how many places could the loss come? Those orders can't overlap, so add them.",
        ],
        solution="One order has chance $p(1 - p)^2$, and the loss can come first, second or third.",
        mistakes=[
            Mistake(
                "Counted one order",
                lambda: p * (1 - p) ** 2,
                "That is one order, such as lose, survive, survive. Are there others?",
            ),
            Mistake(
                "Ignored the other hands", lambda: 3 * p, "You must also survive the other two."
            ),
            Mistake(
                "Swapped losing and surviving",
                lambda: 3 * p**2 * (1 - p),
                "That has two losses in it.",
            ),
        ],
        followup="The same reasoning gives the whole distribution. Its chances add up to 1.",
    ),
    Formula(
        "binomial",
        "You play $n$ hands just for fun, so nobody goes out, and lose each with chance $p$, "
        "independently. Write a formula for the chance of exactly $k$ losses. You can write "
        "$n$ choose $k$ as C(n, k).",
        symbols={"n": range(5, 10), "k": range(5), **CHANCES},
        answer=lambda: BINOMIAL,
        hints=[
            "Start with one order: $k$ losses, and then survive the rest. How many is the rest?",
            "Multiply a $p$ for each loss and a $1 - p$ for each other hand. Then count orders.",
        ],
        solution=r"One order has chance $p^k (1 - p)^{n - k}$, and there are $\binom{n}{k}$ "
        "orders, which can't overlap.",
        mistakes=[
            Mistake("Counted one order", lambda: ONE_ORDER, "The losses can come in other orders."),
            Mistake(
                "Ignored the other hands",
                lambda: sp.binomial(n, k) * p**k,
                "You must also survive every other hand.",
            ),
            Mistake(
                "Survived all the hands",
                lambda: BINOMIAL * (1 - p) ** k,
                "You survive only the hands that you don't lose. How many is that?",
            ),
            Mistake(
                "Swapped losing and surviving",
                lambda: BINOMIAL.subs(p, 1 - p),
                "That is the chance of *surviving* exactly $k$ hands.",
            ),
        ],
        followup=lambda: (
            "That is the **binomial distribution**. It fits any fixed number of independent tries "
            r"with the same chance. Its expectation is $np$, and its standard deviation is "
            r"$\sqrt{np(1 - p)}$. For ten hands at a table of five, those are "
            f"{float(10 * at_five()):.1f} and {(10 * at_five() * (1 - at_five())) ** 0.5:.1f} "
            "losses. How much of the distribution is within two standard deviations of $np$?"
        ),
        shows=["exactly-one"],
        after_shows=[],
    ),
    Prediction(
        "duel-guess",
        "Two players have two counters each, and never swap. On average, how many hands does "
        "their game last?",
        unit="hands",
        truth=lambda: START,
        explanation="With no ties, half the games would last two hands and half three. "
        "Most ties speed the game up, since they take two counters at once.",
        shows=["duel"],
    ),
    Quantity(
        "third-loss",
        "Suppose you lose every hand with chance 0.23, however long the game goes on. How many "
        "hands do you expect to play, counting the one that takes your third counter?",
        answer=lambda: 3 / ROUGHLY,
        hints=["How long do you expect one counter to last?", "The three waits add up."],
        solution=r"Each counter lasts $\frac{1}{0.23}$ hands on average, and expectations add.",
        mistakes=[
            Mistake("Waited for one loss", lambda: 1 / ROUGHLY, "That is only your first counter."),
            Mistake(
                "Multiplied by the chance",
                lambda: 3 * ROUGHLY,
                "That is how many counters you expect to lose in three hands.",
            ),
            Mistake(
                "Waited for three safe hands",
                lambda: 3 / (1 - ROUGHLY),
                "You are waiting for losses, so use the chance of losing.",
            ),
        ],
        followup=_whole_games,
        after_shows=[],
    ),
    Probability(
        "leader-pays",
        r"The counters stand at 2–1. Each player loses a hand with chance $\frac{9}{17}$, ties "
        "included. What is the chance that the next hand makes it 1–1?",
        answer=lambda: ALONE,
        hints=[
            "Who must lose, and who must not?",
            "Take the ties away from the leader's chance of losing.",
        ],
        solution=r"The leader must lose alone: $\frac{9}{17} - \frac{1}{17}$.",
        mistakes=[
            Mistake("Kept the ties", lambda: LOSE, "A tie makes it 1–0, and the game is over."),
            Mistake("Forgot ties", lambda: sp.Rational(1, 2), "A hand can end in three ways."),
            Mistake(
                "Multiplied dependent chances",
                lambda: LOSE * (1 - LOSE),
                "The two players' results are not independent: one comparison settles both.",
            ),
        ],
        shows=["both-lose"],
    ),
    Quantity(
        "duel",
        "Use the chain to find the expected length of a two-player game that starts at 2–2. "
        "Give a fraction or two decimal places.",
        figures=3,
        answer=lambda: START,
        hints=[
            "From 2–2, a tie leads to 1–1 and anything else to 2–1. From 2–1, use Exercise 8.6.",
            "At 1–1 only a tie keeps the game going. Find that state's wait, then work backwards.",
        ],
        solution=lambda: (
            r"From 1–1 the game ends with chance $\frac{16}{17}$, so the wait is "
            rf"${sp.latex(LAST)}$. From 2–1 it is "
            rf"$1 + {sp.latex(ALONE)} \times {sp.latex(LAST)} = "
            rf"{sp.latex(UNEVEN)}$. From 2–2 it is "
            rf"$1 + {sp.latex(1 - TIE)} \times {sp.latex(UNEVEN)} + "
            rf"{sp.latex(TIE)} \times {sp.latex(LAST)}$."
        ),
        mistakes=[
            Mistake(
                "Forgot ties",
                lambda: 2 + sp.Rational(1, 2),
                "That is right for a game with no ties. Where does a tie lead from each state?",
            ),
            Mistake(
                "Let a last tie end the game",
                lambda: 1 + (1 - TIE) * (1 + ALONE) + TIE,
                "At 1–1 a tie would knock out everyone, so nobody pays and it stays 1–1.",
            ),
            Mistake(
                "Kept the ties at 2–1",
                lambda: 1 + (1 - TIE) * (1 + LOSE * LAST) + TIE * LAST,
                "At 2–1 a tie ends the game. Only the leader losing alone leads to 1–1.",
            ),
            Mistake(
                "Let only one player lose at 2–2",
                lambda: 1 + ALONE * UNEVEN + TIE * LAST,
                "From 2–2, *either* player losing alone makes it 2–1. The game can't end yet.",
            ),
            Mistake(
                "Swapped tie and no tie",
                lambda: 1 + TIE * UNEVEN + (1 - TIE) * LAST,
                "From 2–2, it is the tie that takes a counter from both players.",
            ),
        ],
        followup=lambda: (
            f"The expected hands to go are {as_number(LAST)} from 1–1, {as_number(UNEVEN)} from "
            f"2–1 and {as_number(START)} from 2–2. A tie has chance {as_chance(TIE)} throughout."
        ),
        shows=["both-lose", "leader-pays"],
        after_shows=["both-lose", "duel"],
    ),
    Explanation(
        "why-not-add",
        "A friend says, “I lose 23% of hands, so in five hands my chance of a loss is 115%.” "
        "What has gone wrong? Is there anything that their 115%, or 1.15, does measure?",
        model="Chances add only when the events can't happen together. My friend can lose several "
        "of the five hands, and adding counts those cases more than once. It is safer to find the "
        "chance of no losses and take it from 1. But expectations do add, so 1.15 is the number "
        "of counters they expect to lose in five hands, if the chance stays at 23%.",
    ),
    Quantity(
        "two-in-a-row",
        "A netball player scores each practice shot with chance 0.4, independently. She stops "
        "once she has scored two in a row. How many shots does she expect to take?",
        figures=3,
        answer=lambda: (1 + SCORES) / SCORES**2,
        hints=[
            "Call the waits $w_0$ and $w_1$. From either state, where does a miss take her?",
            r"One equation is $w_0 = 1 + 0.4\,w_1 + 0.6\,w_0$. From $w_1$, a goal ends the wait.",
        ],
        solution=r"$w_0 = 1 + 0.4\,w_1 + 0.6\,w_0$ and $w_1 = 1 + 0.6\,w_0$. Put the second into "
        r"the first, which gives $0.16\,w_0 = 1.4$.",
        mistakes=[
            Mistake(
                "Waited for any two",
                lambda: 2 / SCORES,
                "That is the wait for two goals in all. A miss sends her back to the start.",
            ),
            Mistake(
                "Left out the first success",
                lambda: 1 / SCORES**2,
                "That is the wait once she has just scored. She starts with none in a row.",
            ),
            Mistake(
                "Took the tries in separate pairs",
                lambda: 2 / SCORES**2,
                "Her second and third shots could be the two in a row.",
            ),
        ],
    ),
    Code(
        "lifetime",
        "Write `lifetime(p)`. It plays hands, each lost with chance `p`, until three counters "
        "are gone, and returns the number of hands played.",
        test=_test_lifetime,
        hints=[
            "Start with `counters = 3` and `hands = 0`. Repeat with `while counters > 0:`.",
            "Add 1 to `hands` every time round. Take a counter only `if random.random() < p:`.",
        ],
        solution="""```python
import random


def lifetime(p):
    counters, hands = 3, 0
    while counters > 0:
        hands += 1
        if random.random() < p:
            counters -= 1
    return hands
```""",
    ),
]
