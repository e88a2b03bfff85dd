"""Lesson 2: multiplying chances, a formula in the card, and testing it by simulation."""

from math import perm

import sympy as sp
from sympy import Rational

from chaseace.course.exercises import Choice, Code, Explanation, Mistake, Option, Prediction
from chaseace.course.practice import formula
from chaseace.course.practice.wording import falling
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
    return sp.binomial(cards, opponents) / sp.binomial(unseen, opponents)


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
    families.any_card.at("column", ranks=13, suits=4, players=5).but(
        question="You hold the card $c$ against four opponents, and nobody swaps. Write your "
        "chance of losing as a formula in $c$.",
        hints=[
            "For a 5, the tops were 35, 34, 33 and 32. Where do they start for the card $c$?",
            "Each top is one less than the last. The bottoms are the same for every card.",
        ],
        shows=["high"],
        after_shows=["five", "column"],
    ),
    Prediction(
        "gap",
        "You simulate 1,000 hands, and find how often seat 1 lost with a 5. How big a gap do you "
        "expect between that share and the exact chance, in percentage points?",
        options=["None at all", "About 0.4", "About 4", "About 20"],
        truth="About 4",
        explanation="Seat 1 gets a 5 in only about 77 of those hands, so luck has plenty of room. "
        "Your own gap may be smaller or larger. To make it ten times smaller, you need a hundred "
        "times the hands.",
    ),
    Choice(
        "planted",
        "Asha and Ben each have a formula for this game. Going by simulations, whose is wrong?",
        options=[
            Option(
                "Asha’s",
                "Every formula misses a small simulation. Does her gap last in a big one?",
                mistake="Took luck for a mistake",
            ),
            Option("Ben’s", "More hands shrink Asha’s gap, but his stays.", right=True),
            Option(
                "Both",
                "Even a right formula leaves a gap. Does more simulating shrink one of them?",
                mistake="Expected no gap",
            ),
            Option(
                "Neither: both gaps are luck",
                "Try a million hands, more than once. Does a gap stay on the same side?",
                mistake="Took a mistake for luck",
            ),
        ],
        followup="Asha’s formula is yours, written another way. Ben multiplied the first fraction "
        "by itself four times, as if each card went back in the deck.",
    ),
    Choice(
        "any-seat",
        "Nobody swaps. Does your formula work for the dealer, who gets the last card?",
        options=[
            Option(
                "No: fewer cards are left by then",
                "The dealer has seen only one card, as you had. Which could the other four be?",
                mistake="Thought the order of the deal matters",
            ),
            Option(
                "No: the simulated seats differ",
                "Simulate more hands. What happens to those differences?",
                mistake="Took luck for a difference",
            ),
            Option(
                "Yes: it works for every seat",
                "Wherever you sit, your opponents hold four of the 51 cards that you can’t see. "
                "Your working never used the seat, so every column of the table is the same.",
                right=True,
            ),
        ],
    ),
    families.before_looking.at("overall", ranks=13, suits=4, opponents=4).but(
        question="Five players, and nobody swaps. Add up your formula’s paths, one for each card. "
        f"What is your chance of losing, before you look at your card? {PRECISELY}",
        figures=3,
        hints=[
            "Four of the 52 cards are 5s. What is the chance that you are dealt one? Is it the "
            "same for every number?",
            "Multiply your formula by that chance. Add the results from $c = 1$ "
            "for an Ace to $c = 13$ for a King.",
        ],
        solution=r"Each number comes with chance $\frac{4}{52} = \frac{1}{13}$, so add 13 paths: "
        "`Sum((55-4*c)*(54-4*c)*(53-4*c)*(52-4*c) / (51*50*49*48) / 13, (c, 1, 13))`.",
        mistakes=[
            (
                "Counted yourself as an opponent",
                sum(all_from(high(card), 5) for card in CARDS) / 13,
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
        shows=["high", "column"],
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
    families.sets.at("sets", things="cards", size=high(5), chosen=4).but(
        question="You hold a 5, so 35 of the other cards are 5 or higher. How many different sets "
        "of four cards can be chosen from those 35?",
        solution=r"$$\binom{35}{4} = \frac{35 \times 34 \times 33 \times 32}{4!}$$",
        mistakes=[("Assumed cards go back", high(5) ** 4, "A card can’t be chosen twice.")],
        followup=r"Your opponents can hold $\binom{51}{4}$ sets, which is 249,900, and all are "
        "equally likely. You lose to 52,360 of them, or 20.95%. That is what multiplying gave: the "
        "$4!$ cancels from the top and the bottom.",
        shows=["first"],
        after_shows=["five", "sets"],
    ),
    formula(
        "You hold the card $c$ at a table of $n$ players, counting you, and nobody swaps. "
        "What is your chance of losing?",
        all_from(high(c), n - 1),
        key="formula",
        symbols={"c": range(1, 14), "n": range(2, 9)},
        hints=[
            "How many sets of cards can your opponents hold? How many of those are all high?",
            "Each set has a card for each opponent. How many opponents do you have?",
        ],
        solution="Your $n - 1$ opponents get a set from the 51 other cards, and you lose if it all "
        "comes from the $55 - 4c$ high ones: `binomial(55 - 4*c, n - 1) / binomial(51, n - 1)`.",
        mistakes=[
            (
                "Counted yourself as an opponent",
                all_from(high(c), n),
                "You are one of the $n$ players. How many are your opponents?",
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
        shows=["high", "column"],
    ),
    families.names_from_a_hat.at("bulbs", walkers=9, others=3, chosen=4).but(
        question="A box holds 12 light bulbs, and 3 of them are faulty. You take out 4 at random. "
        f"What is the chance that all 4 work? {PRECISELY}",
        figures=3,
        hints=[
            "How many of the bulbs work? What is left in the box once you have taken one of those?",
            "Multiply four fractions. Or divide the sets of 4 good bulbs by all the sets of 4.",
        ],
        solution=rf"$${falling(9, 12, 4)} = \binom{{9}}{{4}} \div \binom{{12}}{{4}}$$",
        mistakes=[
            ("Assumed they go back", Rational(9, 12) ** 4, "Each bulb taken leaves one fewer."),
            ("Changed only the top", Rational(perm(9, 4), 12**4), "The box empties too."),
            ("Changed only the bottom", Rational(9**4, perm(12, 4)), "Good bulbs run out too."),
            ("Mixed sets with orders", Rational(126, perm(12, 4)), "Count both in the same way."),
            ("Found the opposite", 1 - all_from(9, unseen=12), "That is for a faulty one."),
        ],
    ),
    Code.gone("loop", "Write `chance(card, players)` with a loop."),
    families.top_card.at("king", ranks=13, suits=4, opponents=4).but(retired=True),
]
