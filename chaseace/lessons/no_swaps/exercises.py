"""Lesson 2: multiplying chances when cards are not put back, and the complement."""

from collections.abc import Callable
from itertools import product
from numbers import Real

import sympy as sp
from sympy import Rational

from chaseace.course.exercises import (
    Choice,
    Code,
    Explanation,
    Mistake,
    Option,
    Prediction,
    chance,
    formula,
    is_near,
)
from chaseace.lessons.no_swaps import families

TITLE = "How safe is my 5?"

c, n = sp.symbols("c n")
ACES = ("The deck", "cards", "Aces")
CARDS = range(1, 14)
PRECISELY = "Give a fraction, or three significant figures."


def high(card: sp.Expr) -> sp.Expr:
    """How many of the other 51 cards are `card` or higher."""
    return 4 * (14 - card) - 1


def all_from(cards: sp.Expr, opponents: sp.Expr = 4, unseen: int = 51) -> sp.Expr:
    """The chance that every opponent is dealt one of `cards`."""
    return sp.ff(cards, opponents) / sp.ff(unseen, opponents)


def test_chance(function: Callable[[int, int], object]) -> str | None:
    for players, card in product((2, 3, 5, 8), CARDS):
        said, true = function(card, players), float(all_from(high(card), players - 1))
        if not isinstance(said, Real | sp.Number):
            return "Your function should return a number."
        if not is_near(said, true):
            return f"`chance({card}, {players})` should be {true:.6g}, not {float(said):.6g}."
    return None


EXERCISES = [
    Prediction(
        "guess",
        "Five players, and nobody swaps. You are dealt a 5. What is your chance of losing?",
        truth=all_from(high(5)),
        explanation="A 5 feels low, and most cards do beat it. But you lose only if *all four* "
        "opponents hold a 5 or higher, and it takes just one low card to save you.",
        shows=["five"],
    ),
    families.first_opponent.at("first", ranks=13, suits=4, card=5).but(
        question="You hold a 5 from a deck of 52. What is the chance that your first opponent’s "
        f"card is a 5 or higher? {PRECISELY}",
        figures=3,
    ),
    families.second_opponent.at("second", ranks=13, card=5, shown=9).but(
        question="You hold a 5, and your first opponent shows a 9. What is the chance that your "
        f"second opponent’s card is a 5 or higher? {PRECISELY}",
        figures=3,
        mistakes=[
            (
                "Changed only the top",
                Rational(high(5) - 1, 51),
                "The whole deck is a card smaller too.",
            )
        ],
    ),
    Choice(
        "after-low",
        "A new hand. You hold a 5, and this time your first opponent shows a 2. What does seeing "
        "it do to the chance that your second opponent’s card is a 5 or higher?",
        options=[
            Option(
                "It goes down",
                "The deck is smaller, but did it lose a high card or a low one?",
                mistake="Thought any card dealt lowers it",
            ),
            Option(
                "It stays the same",
                "It would if the 2 went back in the deck. What is left without it?",
                mistake="Assumed cards go back",
            ),
            Option(
                "It goes up",
                "The same high cards are now in a smaller deck, so they are a bigger share of it.",
                right=Rational(high(5), 50) > Rational(high(5), 51),
            ),
        ],
        after_shows=["first", "second", "after-low"],
    ),
    families.all_opponents.at("five", ranks=13, card=5, opponents=4).but(
        question="You hold a 5 against four opponents, and nobody swaps. What is your chance of "
        "losing? " + PRECISELY,
        figures=3,
        hints=[
            "You lose if all four hold a 5 or higher. You have found the first two fractions.",
            "Each high card dealt leaves one high card fewer, in a deck that is one card smaller.",
        ],
        mistakes=[
            (
                "Used a full deck",
                Rational(high(5) + 1, 52) ** 4,
                "That puts every card back, even yours. A dealt card can’t be dealt again.",
            )
        ],
        shows=["first", "second"],
    ),
    families.top_card.at("king", ranks=13, suits=4, opponents=4).but(
        question="You hold a King against four opponents, and nobody swaps. What is your chance of "
        "losing?",
        mistakes=[
            (
                "Used a full deck",
                Rational(4, 52) ** 4,
                "Kings don’t go back in the deck once they are dealt. How many would you need?",
            )
        ],
    ),
    families.at_least_one.at("an-ace", story=ACES, size=51, bad=4, taken=4).but(
        question="You hold a 2, so only an Ace can save you. What is the chance that at least one "
        "of your four opponents holds an Ace?",
        hints=[
            "The opposite of “at least one Ace” is “no Aces at all”. Find that chance first.",
            "How many of the cards that you can’t see are not Aces? Multiply four fractions, "
            "then take the result from 1.",
        ],
        solution="Take the chance of no Aces from 1: "
        r"$$1 - \frac{47}{51} \times \frac{46}{50} \times \frac{45}{49} \times \frac{44}{48}$$",
        mistakes=[
            (
                "Assumed cards go back",
                1 - Rational(high(2), 51) ** 4,
                "The complement is the right idea, but the deck shrinks with each card.",
            ),
            Mistake(
                "Forgot your own card",
                1 - all_from(48, unseen=52),
                "Your 2 left the deck before the first opponent’s card did.",
                subtle=True,
            ),
        ],
    ),
    families.high_cards.at("high", ranks=13, suits=4).but(
        mistakes=[
            (
                "Kept to the 5",
                high(5),
                "That is right for a 5. Do the same working with $c$, so that it fits any card.",
            ),
            (
                "Took away c numbers",
                51 - 4 * c,
                "Try $c = 1$. How many numbers are lower than an Ace?",
            ),
        ]
    ),
    formula(
        "You hold the card $c$ at a table of $n$ players, counting you, and nobody swaps. "
        "What is your chance of losing?",
        all_from(high(c), n - 1),
        key="formula",
        symbols={"c": range(1, 14), "n": range(2, 9)},
        hints=[
            "Look at your fractions for the 5. Where do the tops start? Where do the bottoms?",
            "There is one fraction for each opponent. How many opponents do you have?",
        ],
        solution="The tops count down from $55 - 4c$ and the bottoms from 51, with one of each "
        "for your $n - 1$ opponents: `ff(55 - 4*c, n - 1) / ff(51, n - 1)`. "
        "Sympy prints `ff(a, k)` with the $k$ small and low.",
        mistakes=[
            (
                "Counted yourself as an opponent",
                all_from(high(c), n),
                "You are one of the $n$ players. How many fractions did five players need?",
            ),
            (
                "Assumed cards go back",
                (high(c) / 51) ** (n - 1),
                "A power repeats one fraction, but the deck shrinks with each card.",
            ),
            (
                "Changed only the top",
                all_from(high(c), n - 1, unseen=52),
                "With your card gone, how many are left for the first opponent?",
            ),
            (
                "Kept to five players",
                all_from(high(c)),
                "That is right for five players. Now use $n$, so that it works for any table.",
            ),
        ],
        shows=["high"],
        after_shows=["five", "king"],
    ),
    families.before_looking.at("overall", ranks=13, suits=4, opponents=4).but(
        question="Five players, and nobody swaps. Add up your formula’s paths, one for each card. "
        f"What is your chance of losing, before you look at your card? {PRECISELY}",
        figures=3,
        hints=[
            "Four of the 52 cards are 5s. What is the chance that you are dealt one? Is it the "
            "same for every number?",
            "Multiply your formula, with $n = 5$, by that chance. Add the results from $c = 1$ "
            "for an Ace to $c = 13$ for a King.",
        ],
        solution=r"Each number comes with chance $\frac{4}{52} = \frac{1}{13}$, so add 13 paths: "
        "`Sum(ff(55 - 4*c, 4) / ff(51, 4) / 13, (c, 1, 13))`.",
        mistakes=[
            (
                "Counted yourself as an opponent",
                sum(families.all_from(high(card), 51, 5) for card in CARDS) / 13,
                "That uses five opponents. Mend your formula, and add up again.",
            ),
            (
                "Assumed cards go back",
                sum(Rational(high(card), 51) ** 4 for card in CARDS) / 13,
                "The deck shrinks with each card. Mend your formula, and add up again.",
            ),
        ],
        followup="That is the 23% that lesson 1 asked you to take on trust, and now it is your "
        "own work.",
        shows=["high"],
    ),
    Explanation(
        "why",
        "A friend says: “Each opponent has the same chance of holding a 5 or higher, so just "
        "multiply that chance by itself four times.” Does that work? Explain, and say whether "
        "their answer would be too big, too small or just right.",
        model="Before any card is shown, each opponent does have the same chance. But the cards "
        "are not independent. Once one opponent has a high card, a smaller share of the deck is "
        "high, so each fraction along the path is smaller than the one before. My friend’s answer "
        "is too big. It would be right only if each card went back before the next was dealt.",
    ),
    families.sets.at("sets", things="cards", size=high(5), chosen=4).but(
        question="You hold a 5, so 35 of the other cards are 5 or higher. How many different sets "
        "of four cards can be chosen from those 35?",
        solution=r"$$\binom{35}{4} = \frac{35 \times 34 \times 33 \times 32}{4!}$$",
        mistakes=[("Assumed cards go back", high(5) ** 4, "A card can’t be chosen twice.")],
        followup=r"Your opponents can hold $\binom{51}{4}$ sets, which is 249,900, and all are "
        "equally likely. You lose to 52,360 of them, or 20.95%. That is what the tree gave: the "
        "$4!$ cancels from the top and the bottom.",
        shows=["first"],
        after_shows=["five", "sets"],
    ),
    chance(
        "A box holds 12 light bulbs, and 3 of them are faulty. You take out 4 at random. What is "
        f"the chance that all 4 work? {PRECISELY}",
        all_from(9, unseen=12),
        key="bulbs",
        figures=3,
        hints=[
            "How many of the bulbs work? What is left in the box once you have taken one of those?",
            "Multiply four fractions. Or divide the sets of 4 good bulbs by all the sets of 4.",
        ],
        solution=r"$$\frac{9}{12} \times \frac{8}{11} \times \frac{7}{10} \times \frac{6}{9} = "
        r"\binom{9}{4} \div \binom{12}{4} = \frac{126}{495}$$",
        mistakes=[
            (
                "Assumed they go back",
                Rational(9, 12) ** 4,
                "Each bulb that you take leaves one fewer in the box.",
            ),
            (
                "Mixed sets with orders",
                sp.binomial(9, 4) / sp.ff(12, 4),
                "Count the top and the bottom in the same way: both in order, or both as sets.",
            ),
            (
                "Found the opposite",
                1 - all_from(9, unseen=12),
                "That is the chance that at least one is faulty.",
            ),
        ],
    ),
    Code(
        "loop",
        "Write `chance(card, players)`, which returns the chance that `card` loses when nobody "
        "swaps. Use a loop that multiplies by one fraction for each opponent.",
        test=test_chance,
        hints=[
            "Start with `product = 1`. `for dealt in range(players - 1):` repeats once for each "
            "opponent, with `dealt` as 0, 1, 2 and so on.",
            "Inside the loop, take `dealt` from the top and the bottom of the first fraction.",
        ],
        solution="""```python
def chance(card, players):
    product = 1
    for dealt in range(players - 1):
        product = product * (55 - 4 * card - dealt) / (51 - dealt)
    return product
```""",
        shows=["high", "formula"],
    ),
]
