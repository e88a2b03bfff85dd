"""Lesson 2: multiplying chances when cards are not put back, and the complement."""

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
)

TITLE = "How safe is my 5?"

c, n = sp.symbols("c n")
PRECISELY = "Give a fraction, or three significant figures."


def high(card: sp.Expr) -> sp.Expr:
    """How many of the other 51 cards are `card` or higher."""
    return 4 * (14 - card) - 1


def all_from(cards: sp.Expr, opponents: sp.Expr = 4, unseen: int = 51) -> sp.Expr:
    """The chance that every opponent is dealt one of `cards`."""
    return sp.ff(cards, opponents) / sp.ff(unseen, opponents)


def over_the_cards(chance: sp.Expr, first: int = 1) -> sp.Expr:
    """A formula in c, added up for every card from `first` to King."""
    return sum(chance.subs(c, card) for card in range(first, 14))


def test_chance(chance: Callable[[int, int], object]) -> str | None:
    for players in (2, 3, 5, 8):
        for card in range(1, 14):
            said, true = chance(card, players), float(all_from(high(card), players - 1))
            if not isinstance(said, Real | sp.Number):
                return "Your function should return a number."
            if not abs(float(said) - true) < 1e-9:
                return f"`chance({card}, {players})` should be {true:.6g}, not {float(said):.6g}."
    return None


EXERCISES = [
    Prediction(
        "guess",
        "Five players, and nobody swaps. You are dealt a 5. What is your chance of losing?",
        truth=lambda: all_from(high(5)),
        explanation="A 5 feels low, and most cards do beat it. But you lose only if *all four* "
        "opponents hold a 5 or higher, and it takes just one low card to save you.",
        shows=["five"],
    ),
    Probability(
        "first",
        "You hold a 5 from a deck of 52. What is the chance that your first opponent’s card is "
        f"a 5 or higher? {PRECISELY}",
        answer=lambda: sp.Rational(high(5), 51),
        figures=3,
        hints=[
            "How many cards in a full deck are 5 or higher? Remember the Jacks, Queens and Kings.",
            "One card can’t go to your opponent. Take it away from both of your counts.",
        ],
        solution=r"From 5 to King there are $9 \times 4 = 36$ cards. You hold one, which leaves "
        "35 of them among 51 cards.",
        mistakes=[
            Mistake(
                "Forgot your own card",
                lambda: sp.Rational(high(5) + 1, 52),
                "That is for a full deck. One of those cards is in your hand.",
            ),
            Mistake(
                "Changed only the bottom",
                lambda: sp.Rational(high(5) + 1, 51),
                "Your own card is also one of those that are 5 or higher.",
            ),
            Mistake(
                "Changed only the top",
                lambda: sp.Rational(high(5), 52),
                "With your card gone, how many are left in the deck?",
            ),
            Mistake(
                "Forgot ties",
                lambda: sp.Rational(high(5) - 3, 51),
                "“5 or higher” includes the other 5s.",
            ),
            Mistake(
                "Found the opposite",
                lambda: 1 - sp.Rational(high(5), 51),
                "That is the chance of a card *lower* than yours.",
            ),
        ],
    ),
    Probability(
        "second",
        "You hold a 5, and your first opponent shows a 9. What is the chance that your second "
        f"opponent’s card is a 5 or higher? {PRECISELY}",
        answer=lambda: sp.Rational(high(5) - 1, 50),
        figures=3,
        hints=[
            "Two cards have now left the deck. How many are still in it?",
            "How many of the two that left were 5 or higher?",
        ],
        solution="Two of the 36 cards that are 5 or higher have gone. That leaves 34 among 50.",
        mistakes=[
            Mistake(
                "Assumed cards go back",
                lambda: sp.Rational(high(5), 51),
                "That was the chance before you saw the 9. Can the second opponent get that card?",
            ),
            Mistake(
                "Used a full deck",
                lambda: sp.Rational(high(5) + 1, 52),
                "Your 5 and the 9 are no longer in the deck.",
            ),
            Mistake(
                "Changed only the bottom",
                lambda: sp.Rational(high(5), 50),
                "The 9 was one of the cards that are 5 or higher.",
            ),
            Mistake(
                "Changed only the top",
                lambda: sp.Rational(high(5) - 1, 51),
                "The whole deck is a card smaller too.",
            ),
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
                right=lambda: sp.Rational(high(5), 50) > sp.Rational(high(5), 51),
            ),
        ],
        after_shows=["first", "second", "after-low"],
    ),
    Probability(
        "five",
        "You hold a 5 against four opponents, and nobody swaps. What is your chance of losing? "
        + PRECISELY,
        answer=lambda: all_from(high(5)),
        figures=3,
        hints=[
            "You lose if all four hold a 5 or higher. You have found the first two fractions.",
            "Each high card dealt leaves one high card fewer, in a deck that is one card smaller.",
        ],
        solution="Multiply along the path where every card is 5 or higher: "
        r"$$\frac{35}{51} \times \frac{34}{50} \times \frac{33}{49} \times \frac{32}{48}$$",
        mistakes=[
            Mistake(
                "Assumed cards go back",
                lambda: sp.Rational(high(5), 51) ** 4,
                "The same fraction four times would need each card to go back before the next.",
            ),
            Mistake(
                "Used a full deck",
                lambda: sp.Rational(high(5) + 1, 52) ** 4,
                "That puts every card back, even yours. A dealt card can’t be dealt again.",
            ),
            Mistake(
                "Forgot your own card",
                lambda: all_from(high(5) + 1, unseen=52),
                "Your 5 left the deck before the first opponent’s card did.",
            ),
            Mistake("Forgot ties", lambda: all_from(high(5) - 3), "Another 5 doesn’t save you."),
            Mistake(
                "Found the opposite",
                lambda: 1 - all_from(high(5)),
                "That is your chance of surviving.",
            ),
        ],
        shows=["first", "second"],
    ),
    Probability(
        "king",
        "You hold a King against four opponents, and nobody swaps. What is your chance of losing?",
        answer=lambda: all_from(high(13)),
        hints=[
            "What would each of the four opponents have to hold?",
            "Write down all four fractions, and look at the last.",
        ],
        solution=r"$\frac{3}{51} \times \frac{2}{50} \times \frac{1}{49} \times \frac{0}{48}$. "
        "All four would need a King, and there are only three more.",
        mistakes=[
            Mistake(
                "Assumed cards go back",
                lambda: sp.Rational(high(13), 51) ** 4,
                "Try to lay out that hand with real cards.",
            ),
            Mistake(
                "Used a full deck",
                lambda: sp.Rational(4, 52) ** 4,
                "Kings don’t go back in the deck once they are dealt. How many would you need?",
            ),
            Mistake(
                "Stopped at three opponents",
                lambda: all_from(high(13), 3),
                "There is a fourth opponent. What can they hold?",
            ),
        ],
    ),
    Probability(
        "an-ace",
        "You hold a 2, so only an Ace can save you. What is the chance that at least one of your "
        "four opponents holds an Ace?",
        answer=lambda: 1 - all_from(high(2)),
        hints=[
            "The opposite of “at least one Ace” is “no Aces at all”. Find that chance first.",
            "How many of the cards that you can’t see are not Aces? Multiply four fractions, "
            "then take the result from 1.",
        ],
        solution="Take the chance of no Aces from 1: "
        r"$$1 - \frac{47}{51} \times \frac{46}{50} \times \frac{45}{49} \times \frac{44}{48}$$",
        mistakes=[
            Mistake(
                "Added the chances",
                lambda: 4 * sp.Rational(4, 51),
                "Adding counts a hand with two Aces twice. Try the complement.",
            ),
            Mistake(
                "Assumed cards go back",
                lambda: 1 - sp.Rational(high(2), 51) ** 4,
                "The complement is the right idea, but the deck shrinks with each card.",
            ),
            Mistake(
                "Found the opposite",
                lambda: all_from(high(2)),
                "That is the chance of no Aces. There is one step to go.",
            ),
            Mistake(
                "Needed four Aces",
                lambda: all_from(4),
                "That is the chance that *all four* hold Aces. One is enough.",
            ),
            Mistake(
                "Forgot your own card",
                lambda: 1 - all_from(48, unseen=52),
                "Your 2 left the deck before the first opponent’s card did.",
                subtle=True,
            ),
        ],
    ),
    Formula(
        "high",
        "You hold the card $c$, from 1 for an Ace to 13 for a King. "
        "How many of the other cards in the deck are $c$ or higher?",
        symbols={"c": range(1, 14)},
        answer=lambda: high(c),
        hints=[
            "There are $c - 1$ numbers below yours. How many cards is that?",
            "Take those lower cards away from all the cards that you can’t see.",
        ],
        solution="Of the 51 other cards, $4(c - 1)$ are lower, which leaves $51 - 4(c - 1)$.",
        mistakes=[
            Mistake(
                "Forgot your own card",
                lambda: high(c) + 1,
                "That includes the card in your hand.",
            ),
            Mistake(
                "Forgot ties",
                lambda: high(c) - 3,
                "Some other cards have the same number as yours.",
            ),
            Mistake("Found the opposite", lambda: 51 - high(c), "Those are the *lower* cards."),
            Mistake(
                "Kept to the 5",
                lambda: high(sp.Integer(5)),
                "That is right for a 5. Do the same working with $c$, so that it fits any card.",
            ),
            Mistake(
                "Took away c numbers",
                lambda: 51 - 4 * c,
                "Try $c = 1$. How many numbers are lower than an Ace?",
            ),
        ],
    ),
    Formula(
        "formula",
        "You hold the card $c$ at a table of $n$ players, counting you, and nobody swaps. "
        "What is your chance of losing?",
        symbols={"c": range(1, 14), "n": range(2, 9)},
        answer=lambda: all_from(high(c), n - 1),
        hints=[
            "Look at your fractions for the 5. Where do the tops start? Where do the bottoms?",
            "There is one fraction for each opponent. How many opponents do you have?",
        ],
        solution="The tops count down from $55 - 4c$ and the bottoms from 51, with one of each "
        "for your $n - 1$ opponents: `ff(55 - 4*c, n - 1) / ff(51, n - 1)`. "
        "Sympy prints `ff(a, k)` with the $k$ small and low.",
        mistakes=[
            Mistake(
                "Counted yourself as an opponent",
                lambda: all_from(high(c), n),
                "You are one of the $n$ players. How many fractions did five players need?",
            ),
            Mistake(
                "Assumed cards go back",
                lambda: (high(c) / 51) ** (n - 1),
                "A power repeats one fraction, but the deck shrinks with each card.",
            ),
            Mistake(
                "Changed only the top",
                lambda: all_from(high(c), n - 1, unseen=52),
                "With your card gone, how many are left for the first opponent?",
            ),
            Mistake(
                "Kept to five players",
                lambda: all_from(high(c)),
                "That is right for five players. Now use $n$, so that it works for any table.",
            ),
        ],
        shows=["high"],
        after_shows=["five", "king"],
    ),
    Probability(
        "overall",
        "Five players, and nobody swaps. Add up your formula’s paths, one for each card. What is "
        f"your chance of losing, before you look at your card? {PRECISELY}",
        answer=lambda: over_the_cards(all_from(high(c))) / 13,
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
            Mistake(
                "Assumed one loser a hand",
                lambda: sp.Rational(1, 5),
                "Ties give some hands several losers. Add up the paths.",
            ),
            Mistake(
                "Counted one suit",
                lambda: over_the_cards(all_from(high(c))) / 52,
                "Each number can come to you in four suits.",
            ),
            Mistake(
                "Left out the Ace",
                lambda: over_the_cards(all_from(high(c)), first=2) / 13,
                "An Ace is $c = 1$, and it loses more often than any other card.",
            ),
            Mistake(
                "Counted yourself as an opponent",
                lambda: over_the_cards(all_from(high(c), 5)) / 13,
                "That uses five opponents. Mend your formula, and add up again.",
            ),
            Mistake(
                "Assumed cards go back",
                lambda: over_the_cards((high(c) / 51) ** 4) / 13,
                "The deck shrinks with each card. Mend your formula, and add up again.",
            ),
        ],
        followup="That is the 23.08% that lesson 1 asked you to take on trust, and now it is your "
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
    Count(
        "sets",
        "You hold a 5, so 35 of the other cards are 5 or higher. How many different sets of four "
        "cards can be chosen from those 35?",
        answer=lambda: sp.binomial(high(5), 4),
        hints=[
            "First count the ways to deal four of them in order. The numbers count down from 35.",
            "That counts each set once for every order. In how many orders can four cards come?",
        ],
        solution=r"$$\binom{35}{4} = \frac{35 \times 34 \times 33 \times 32}{4!}$$",
        mistakes=[
            Mistake(
                "Counted every order",
                lambda: sp.ff(high(5), 4),
                "The same four cards in another order are the same set.",
            ),
            Mistake(
                "Divided by 4 and not by 4!",
                lambda: sp.ff(high(5), 4) / 4,
                "Four cards can be put in more than four orders.",
            ),
            Mistake(
                "Assumed cards go back",
                lambda: high(5) ** 4,
                "A card can’t be chosen twice, and the order doesn’t matter.",
            ),
        ],
        followup=r"Your opponents can hold $\binom{51}{4}$ sets, which is 249,900, and all are "
        "equally likely. You lose to 52,360 of them, or 20.95%. That is what the tree gave: the "
        "$4!$ cancels from the top and the bottom.",
        shows=["first"],
        after_shows=["five", "sets"],
    ),
    Probability(
        "bulbs",
        "A box holds 12 light bulbs, and 3 of them are faulty. You take out 4 at random. What is "
        f"the chance that all 4 work? {PRECISELY}",
        answer=lambda: all_from(9, unseen=12),
        figures=3,
        hints=[
            "How many of the bulbs work? What is left in the box once you have taken one of those?",
            "Multiply four fractions. Or divide the sets of 4 good bulbs by all the sets of 4.",
        ],
        solution=r"$$\frac{9}{12} \times \frac{8}{11} \times \frac{7}{10} \times \frac{6}{9} = "
        r"\binom{9}{4} \div \binom{12}{4} = \frac{126}{495}$$",
        mistakes=[
            Mistake(
                "Assumed they go back",
                lambda: sp.Rational(9, 12) ** 4,
                "Each bulb that you take leaves one fewer in the box.",
            ),
            Mistake(
                "Mixed sets with orders",
                lambda: sp.binomial(9, 4) / sp.ff(12, 4),
                "Count the top and the bottom in the same way: both in order, or both as sets.",
            ),
            Mistake(
                "Found the opposite",
                lambda: 1 - all_from(9, unseen=12),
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
