"""Lesson 1: sample spaces and relative frequency."""

from collections.abc import Callable
from itertools import permutations, product

import sympy as sp

from chaseace.answers.formulas import no_swap_formula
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
)
from chaseace.games.chase_the_ace import ChaseTheAce

TITLE = "Do I lose one hand in five?"

SMALL_DECK = [1, 1, 2, 2, 3, 3]
SIX_CARDS = "A deck has six cards: two Aces, two 2s and two 3s."
ONE_IN_FIVE = sp.Rational(1, 5)


def loses(players: int, ranks: int = 13, suits: int = 4) -> sp.Expr:
    """The chance of losing when nobody swaps."""
    rules = ChaseTheAce(ranks=ranks, suits=suits)
    return sum(no_swap_formula(card, players, rules) for card in rules.deck) / sp.Integer(ranks)


def test_i_lose(i_lose: Callable[[int, list[int]], object]) -> str | None:
    for size in (1, 2, 4):
        for mine, *others in product((2, 7, 13), repeat=size + 1):
            lost, said = mine <= min(others), i_lose(mine, list(others))
            if said not in (True, False):
                return "Your function should return `True` or `False`."
            if said != lost:
                return f"`i_lose({mine}, {others})` should be `{lost}`. Who loses that hand?"
    return None


EXERCISES = [
    Prediction(
        "guess",
        "Five players each get one card from a shuffled deck of 52, and nobody swaps. "
        "What is your chance of losing the hand?",
        truth=lambda: loses(5),
        explanation=lambda: (
            "It is more than one in five, because of ties. When players share the lowest card "
            f"they all lose, so 100 hands have about {round(500 * loses(5))} losers between them, "
            "and not 100. A fifth of those losses are yours."
        ),
    ),
    Probability(
        "frequency",
        "Mina lost 7 hands and survived 18. What is her relative frequency of losing?",
        answer=lambda: sp.Rational(7, 7 + 18),
        hints=[
            "How many hands did Mina play altogether?",
            "Divide the hands that she lost by all the hands that she played.",
        ],
        solution="She played $7 + 18 = 25$ hands, and lost 7 of them.",
        mistakes=[
            Mistake(
                "Divided by the hands survived",
                lambda: sp.Rational(7, 18),
                "That compares her losses with her escapes. Compare them with *all* her hands.",
            ),
            Mistake(
                "Found the opposite",
                lambda: sp.Rational(18, 7 + 18),
                "That is how often she survived.",
            ),
            Mistake(
                "Gave what was expected",
                lambda: ONE_IN_FIVE,
                "A relative frequency comes from what happened. Use Mina’s own numbers.",
            ),
        ],
    ),
    Count(
        "deals",
        f"{SIX_CARDS} You get one card, then your friend gets one. "
        "How many different deals are there? A♠ and A♥ are different cards.",
        answer=lambda: len(list(permutations(SMALL_DECK, 2))),
        hints=[
            "Suppose that you get A♠. How many cards could your friend get?",
            "Each card that you might get starts a list of that same length.",
        ],
        solution=r"Each of your 6 cards leaves 5 for your friend: $6 \times 5$.",
        mistakes=[
            Mistake(
                "Dealt one card twice",
                lambda: 6 * 6,
                "Can your friend get the very card that you are holding?",
            ),
            Mistake(
                "Ignored who holds which",
                lambda: sp.binomial(6, 2),
                "You with A♠ and your friend with 3♥ is one deal. The other way round is another.",
            ),
            Mistake(
                "Ignored the suits",
                lambda: 3 * 3,
                "You could get any of six cards, and not just three.",
            ),
            Mistake(
                "Added the choices",
                lambda: 6 + 5,
                "*Each* of your cards can go with each card that is left.",
            ),
        ],
    ),
    Count(
        "losing",
        "You and your friend each get one card from the six-card deck, and nobody swaps. "
        "In how many of the deals do you lose?",
        answer=lambda: sum(mine <= theirs for mine, theirs in permutations(SMALL_DECK, 2)),
        hints=[
            "Go along one row of the grid at a time. With A♠, which deals do you survive?",
            "Read the last rule again. What happens when you hold 2♠ and your friend holds 2♥?",
        ],
        solution="Each Ace loses 5 deals. Each 2 loses 3: against both 3s and the other 2. "
        r"Each 3 loses 1, against the other 3. That makes $2 \times (5 + 3 + 1)$.",
        mistakes=[
            Mistake(
                "Forgot ties",
                lambda: sum(mine < theirs for mine, theirs in permutations(SMALL_DECK, 2)),
                "What happens when you both hold the same number? Read the last rule again.",
            ),
            Mistake(
                "Assumed one loser a hand",
                lambda: 6 * 5 // 2,
                "That is half of the deals. Does every deal have exactly one loser?",
            ),
            Mistake(
                "Dealt one card twice",
                lambda: sum(mine <= theirs for mine, theirs in product(SMALL_DECK, repeat=2)),
                "You can’t both hold A♠, so leave out deals like that one.",
            ),
        ],
    ),
    Probability(
        "small",
        "What is your chance of losing the two-player game with the six-card deck?",
        answer=lambda: loses(2, ranks=3, suits=2),
        hints=[
            "Every deal in the grid is equally likely.",
            "Divide the number of deals that you lose by the number of deals.",
        ],
        solution="You lose 18 of the 30 equally likely deals.",
        mistakes=[
            Mistake(
                "Assumed one loser a hand",
                lambda: sp.Rational(1, 2),
                "Two players suggests a half, but trust your counts. Check both of them.",
            ),
            Mistake(
                "Forgot ties",
                lambda: 1 - loses(2, ranks=3, suits=2),
                "You also lose when your friend holds the same number as you.",
            ),
            Mistake(
                "Ignored the suits",
                lambda: sp.Rational(3 + 2 + 1, 3 * 3),
                "Without suits the outcomes aren’t equally likely: there are more ways to deal "
                "you an Ace and your friend a 2 than to deal two Aces.",
            ),
        ],
        followup="You lose more than half the time, and so does your friend! That is possible "
        "because some deals have two losers.",
        shows=["deals", "losing"],
    ),
    Count(
        "both",
        "You and your friend each get one card from the six-card deck. How many of the deals "
        "belong in the overlap, where you *both* lose?",
        answer=lambda: sum(mine == theirs for mine, theirs in permutations(SMALL_DECK, 2)),
        hints=[
            "You both lose only if you both hold the lowest card. What must the two cards be?",
            "Whichever of the six cards you hold, how many of your friend’s would match it?",
        ],
        solution="You both lose when the numbers match, and each of your 6 cards has one match. "
        "To check, add the two circles: $18 + 18$ is 6 more than the 30 deals, because the "
        "overlap has been counted twice.",
        mistakes=[
            Mistake(
                "Assumed one loser a hand",
                lambda: 0,
                "Who loses when you hold 2♠ and your friend holds 2♥?",
            ),
            Mistake(
                "Ignored who holds which",
                lambda: len(set(SMALL_DECK)),
                "You with 2♠ and your friend with 2♥ is one deal. The other way round is another.",
            ),
            Mistake(
                "Dealt one card twice",
                lambda: sum(mine == theirs for mine, theirs in product(SMALL_DECK, repeat=2)),
                "You can’t both hold A♠. Count only real deals in which you both lose.",
            ),
        ],
        followup="Each circle holds 18 deals, and 6 of them are shared, which leaves 12 on each "
        "side. No deal is outside the circles, because somebody always loses.",
        shows=["deals", "losing", "small"],
        after_shows=["deals", "losing", "small", "both"],
    ),
    Probability(
        "five-small",
        f"{SIX_CARDS} Now *five* players get one card each, and nobody swaps. "
        "What is your chance of losing?",
        answer=lambda: loses(5, ranks=3, suits=2),
        hints=[
            "Only one card is left over. Could a 2 ever be the lowest card on the table?",
            "Which cards make you lose? You are equally likely to get each of the six.",
        ],
        solution="There are two Aces and only one card is left over, so somebody always has an "
        "Ace. You lose exactly when you are dealt one: 2 cards out of 6.",
        mistakes=[
            Mistake(
                "Assumed one loser a hand",
                lambda: ONE_IN_FIVE,
                "That needs every hand to have exactly one loser. Imagine a few deals.",
            ),
            Mistake(
                "Assumed two losers a hand",
                lambda: 2 * ONE_IN_FIVE,
                "Sometimes an Ace is the card left over. Think about which card *you* get.",
            ),
            Mistake(
                "Counted one card",
                lambda: sp.Rational(1, 6),
                "More than one card in the deck would make you lose.",
            ),
        ],
    ),
    Probability(
        "full-deck",
        "You and your friend each get one card from a full deck of 52, and nobody swaps. "
        "What is your chance of losing?",
        answer=lambda: loses(2),
        hints=[
            "Whichever of the 52 cards you get, how many are left for your friend? "
            "How many of those have the same number as yours?",
            "Take away the deals that match. Your card is the lower one in half of the rest. "
            "Which of the three groups do you lose?",
        ],
        solution=r"There are $52 \times 51 = 2652$ deals, and $52 \times 3 = 156$ match. "
        "You are lower in half of the rest, which is 1248. You lose $1248 + 156$ of the 2652.",
        mistakes=[
            Mistake(
                "Assumed one loser a hand",
                lambda: sp.Rational(1, 2),
                "It wasn’t a half with six cards. Can the same thing happen with 52?",
            ),
            Mistake(
                "Forgot ties", lambda: 1 - loses(2), "You also lose the deals where cards match."
            ),
            Mistake(
                "Dealt one card twice",
                lambda: sp.Rational((52 * 52 + 52 * 4) // 2, 52 * 52),
                "Your friend can’t get the card that you are holding.",
            ),
            Mistake(
                "Ignored who holds which",
                lambda: sp.Rational(1, 2) + 13 * sp.binomial(4, 2) / (2 * 52 * 51),
                "Count the matching deals again. You with 7♠ and your friend with 7♥ is one "
                "deal. The other way round is another.",
            ),
            Mistake(
                "Halved too soon",
                lambda: sp.Rational(1, 2) + sp.Rational(3, 51),
                "Take away the matching deals first, and halve what is left.",
            ),
        ],
        followup="Ties are rarer in the full deck, so this is nearer a half, but still above it.",
    ),
    Choice(
        "which-deck",
        "Five players, and nobody swaps. With which deck is your chance of losing exactly 1/5?",
        options=[
            Option(
                "The usual 52 cards",
                "Can a hand from this deck have more than one loser?",
                right=lambda: loses(5) == ONE_IN_FIVE,
                mistake="Forgot ties",
            ),
            Option(
                "Just the 13 hearts",
                "No two cards match, so the five players’ losses are mutually exclusive. One of "
                "them must happen, so the five equal chances add up to 1.",
                right=lambda: loses(5, suits=1) == ONE_IN_FIVE,
            ),
            Option(
                "Two full decks shuffled together",
                "A second deck brings more cards that match yours. What does that do?",
                right=lambda: loses(5, suits=8) == ONE_IN_FIVE,
                mistake="Thought more cards would even it out",
            ),
            Option(
                "Any of these",
                "The five players have equal chances with any deck. Must those add up to 1?",
                mistake="Assumed one loser a hand",
            ),
        ],
    ),
    Explanation(
        "why",
        "A friend says: “There are five of us and nobody has an advantage, so I lose one hand in "
        "five.” What would you tell them? Use a deal of cards as an example.",
        model=lambda: (
            "You are right that we all have the same chance. But it would be one in five only if "
            "every hand had exactly one loser. If the cards are 3, 3, 7, 9 and King, two of us "
            "lose. So there are more losses than hands, and each of us has a chance of "
            f"{as_chance(loses(5))}."
        ),
    ),
    Probability(
        "languages",
        "In a class of 30, there are 14 students who learn French and 11 who learn Spanish. Those "
        "counts include 4 who learn both. A student is picked at random. What is the chance that "
        "they learn at least one of the two languages?",
        answer=lambda: sp.Rational(14 + 11 - 4, 30),
        hints=[
            "Put 4 in the overlap. How many does that leave in the rest of each circle?",
            "Add the three regions inside the circles, and divide by the size of the class.",
        ],
        solution="There are 10 with only French, 4 with both and 7 with only Spanish. Those "
        "groups are mutually exclusive, so add them: $10 + 4 + 7$ of the 30.",
        mistakes=[
            Mistake(
                "Counted the overlap twice",
                lambda: sp.Rational(14 + 11, 30),
                "The two events aren’t mutually exclusive. Who is in both of your counts?",
            ),
            Mistake(
                "Left out the overlap",
                lambda: sp.Rational(14 + 11 - 2 * 4, 30),
                "Someone who learns both does learn at least one.",
            ),
            Mistake(
                "Added the overlap again",
                lambda: sp.Rational(14 + 11 + 4, 30),
                "The 4 are already among the 14, and among the 11.",
            ),
            Mistake(
                "Found the opposite",
                lambda: 1 - sp.Rational(14 + 11 - 4, 30),
                "That is the chance that they learn neither.",
            ),
        ],
    ),
    Code(
        "i-lose",
        "Write `i_lose(mine, others)`. It is given your card and a list of everyone else’s, such "
        "as `i_lose(4, [9, 2, 13])`, and returns `True` if you lose and `False` if you survive.",
        test=test_i_lose,
        hints=[
            "`min(others)` is the lowest of the other cards.",
            "`a < b` means “a is less than b”, and `a <= b` means “a is less than or equal to b”.",
        ],
        solution="""```python
def i_lose(mine, others):
    return mine <= min(others)
```""",
    ),
]
