"""Lesson 1: sample spaces and relative frequency."""

from collections.abc import Callable
from itertools import product

from sympy import Rational

from chaseace.course.exercises import Choice, Code, Explanation, Option, Prediction, chance
from chaseace.games import ChaseTheAce
from chaseace.lessons.counting import families
from chaseace.widgets.explorers.no_swaps import chance_of_losing

TITLE = "Do I lose one hand in five?"

MINA = ("Mina expects to lose one hand in {}.", "hands were lost", "she survived", "losses")
LANGUAGES = ("learn French", "learn Spanish")
SIX_CARDS = "A deck has six cards: two Aces, two 2s and two 3s."
ONE_IN_FIVE = Rational(1, 5)
LOSES = chance_of_losing()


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
        truth=LOSES,
        roughly=True,  # Lesson 2 asks for three figures.
        explanation="It is more than one in five, because of ties. When players share the lowest "
        f"card they all lose, so 100 hands have about {round(500 * LOSES)} losers between them, "
        "and not 100. A fifth of those losses are yours.",
    ),
    families.frequency.at("frequency", story=MINA, claim=5, yes=7, no=18).but(
        question="Mina lost 7 hands and survived 18. What is her relative frequency of losing?",
        mistakes=[
            (
                "Divided by the others",
                Rational(7, 18),
                "Divide by all the hands that she played, not only the 18 that she survived.",
            )
        ],
    ),
    families.deals.at("deals", ranks=3, suits=2, players=2).but(
        question=f"{SIX_CARDS} You get one card, then your friend gets one. "
        "How many different deals are there? A♠ and A♥ are different cards.",
        hints=[
            "Suppose that you get A♠. How many cards could your friend get?",
            "Each card that you might get starts a list of that same length.",
        ],
    ),
    families.losing_deals.at("losing", ranks=3, suits=2).but(
        question="You and your friend each get one card from the six-card deck, and nobody swaps. "
        "In how many of the deals do you lose?",
        hints=[
            "Go along one row of the grid at a time. With A♠, which deals do you survive?",
            "Read the last rule again. What happens when you hold 2♠ and your friend holds 2♥?",
        ],
        solution="Each Ace loses 5 deals. Each 2 loses 3: against both 3s and the other 2. "
        r"Each 3 loses 1, against the other 3. That makes $2 \times (5 + 3 + 1)$.",
    ),
    families.two_players.at("small", ranks=3, suits=2).but(
        question="What is your chance of losing the two-player game with the six-card deck?",
        hints=[
            "Every deal in the grid is equally likely.",
            "Divide the number of deals that you lose by the number of deals.",
        ],
        solution="You lose 18 of the 30 equally likely deals.",
        mistakes=[
            (
                "Ignored the suits",
                Rational(3 + 2 + 1, 3 * 3),
                "Without suits the outcomes aren’t equally likely: there are more ways to deal "
                "you an Ace and your friend a 2 than to deal two Aces.",
            )
        ],
        followup="You lose more than half the time, and so does your friend! That is possible "
        "because some deals have two losers.",
        shows=["deals", "losing"],
    ),
    Explanation(
        "why",
        "A friend says: “There are five of us and nobody has an advantage, so I lose one hand in "
        "five.” What would you tell them? Use a deal of cards as an example.",
        model="You are right that we all have the same chance. But it would be one in five only if "
        "every hand had exactly one loser. If the cards are 3, 3, 7, 9 and King, two of us "
        "lose. So there are more losses than hands, and each of us has a chance of "
        f"about {float(LOSES):.0%}.",
    ),
    families.both_lose.at("both", ranks=3, suits=2).but(
        question="You and your friend each get one card from the six-card deck. How many of the "
        "deals belong in the overlap, where you *both* lose?",
        solution="You both lose when the numbers match, and each of your 6 cards has one match. "
        "To check, add the two circles: $18 + 18$ is 6 more than the 30 deals, because the "
        "overlap has been counted twice.",
        followup="Each circle holds 18 deals, and 6 of them are shared, which leaves 12 on each "
        "side. No deal is outside the circles, because somebody always loses.",
        shows=["deals", "losing", "small"],
        after_shows=["deals", "losing", "small", "both"],
    ),
    chance(
        f"{SIX_CARDS} Now *five* players get one card each, and nobody swaps. "
        "What is your chance of losing?",
        chance_of_losing(ChaseTheAce(ranks=3, suits=2)),
        key="five-small",
        hints=[
            "Only one card is left over. Could a 2 ever be the lowest card on the table?",
            "Which cards make you lose? You are equally likely to get each of the six.",
        ],
        solution="There are two Aces and only one card is left over, so somebody always has an "
        "Ace. You lose exactly when you are dealt one: 2 cards out of 6.",
        mistakes=[
            (
                "Assumed one loser a hand",
                ONE_IN_FIVE,
                "That needs every hand to have exactly one loser. Imagine a few deals.",
            ),
            (
                "Assumed two losers a hand",
                2 * ONE_IN_FIVE,
                "Sometimes an Ace is the card left over. Think about which card *you* get.",
            ),
            (
                "Counted one card",
                Rational(1, 6),
                "More than one card in the deck would make you lose.",
            ),
        ],
    ),
    Choice(
        "which-deck",
        "Five players, and nobody swaps. With which deck is your chance of losing exactly 1/5?",
        options=[
            Option(
                "The usual 52 cards",
                "Can a hand from this deck have more than one loser?",
                right=LOSES == ONE_IN_FIVE,
                mistake="Forgot ties",
            ),
            Option(
                "Just the 13 hearts",
                "No two cards match, so the five players’ losses are mutually exclusive. One of "
                "them must happen, so the five equal chances add up to 1.",
                right=chance_of_losing(ChaseTheAce(suits=1)) == ONE_IN_FIVE,
            ),
            Option(
                "Two full decks shuffled together",
                "A second deck brings more cards that match yours. What does that do?",
                right=chance_of_losing(ChaseTheAce(suits=8)) == ONE_IN_FIVE,
                mistake="Thought more cards would even it out",
            ),
            Option(
                "Any of these",
                "The five players have equal chances with any deck. Must those add up to 1?",
                mistake="Assumed one loser a hand",
            ),
        ],
    ),
    families.either.at("languages", story=LANGUAGES, size=30, first=14, second=11, both=4).but(
        question="In a class of 30, there are 14 students who learn French and 11 who learn "
        "Spanish. Those counts include 4 who learn both. A student is picked at random. What is "
        "the chance that they learn at least one of the two languages?",
        mistakes=[
            (
                "Found the opposite",
                1 - Rational(14 + 11 - 4, 30),
                "That is the chance that they learn neither.",
            )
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
    families.two_players.at("full-deck", ranks=13, suits=4).but(retired=True),
]
