"""Lesson 9: Bayes' rule, and when earlier hands say something about the next."""

from collections.abc import Callable
from typing import Any

from sympy import Rational

from chaseace.answers.advice import beliefs_grid
from chaseace.course.exercises import Choice, Code, Explanation, Option, Prediction, is_near
from chaseace.course.practice.routes import left_in_deck
from chaseace.course.practice.wording import as_chance
from chaseace.lessons.bayes import families

TITLE = "What did that swap tell me?"

SPAM = (
    "Of the emails that you get, {}% are spam.",
    "The word “winner” is in {}% of the spam, and in {}% of the rest.",
    "an email has that word in it",
    "it is spam",
)
LOW, HIGH = 6 * 4, 7 * 4  # In a deck: Ace to 6, and 7 to King.
PRIOR = Rational(LOW, 51)  # That Jo's card is low, when you hold a 9.
IF_LOW, IF_HIGH = Rational(9, 10), Rational(3, 10)  # That Jo then calls Change.
LOW_PATH, HIGH_PATH = PRIOR * IF_LOW, (1 - PRIOR) * IF_HIGH
POSTERIOR = LOW_PATH / (LOW_PATH + HIGH_PATH)

SEEN, SEEN_HIGH = 15, 10
FRESH = Rational(HIGH, 52)


def highest_after_swap(seat: int) -> int:
    """The highest card that `seat` could hold, once seat 1 has Changed and seat 2 has Stood."""
    chances = beliefs_grid(5, 9, calls=["Change", "Stand"])[seat]
    return max(card for card, chance in enumerate(chances, 1) if chance)


def test_update(update: Callable[..., Any]) -> str | None:
    for percents in ((50, 80, 20), (1, 90, 5), (30, 40, 40), (25, 100, 0)):
        prior, if_true, if_false = percents
        true = Rational(prior * if_true, prior * if_true + (100 - prior) * if_false)
        chances = tuple(percent / 100 for percent in percents)
        given = update(*chances)
        if not is_near(given, true):
            return f"`update{chances}` should be {as_chance(true)}."
    return None


EXERCISES = [
    Prediction(
        "jo",
        "Jo calls Change 90% of the time with a low card, and 30% of the time with a high one. "
        "You hold a 9. Jo, who goes first, calls Change. What is the chance that Jo's card is low?",
        truth=POSTERIOR,
        explanation="The 90% is the chance of the call, given a low card. You wanted it the other "
        "way round, and that also depends on how often a high card leads to the same call.",
        shows=["bayes"],
    ),
    Prediction(
        "due",
        "The deck is shuffled before every hand. You have been dealt a low card three times "
        "running. What is your chance of a high card next?",
        options=["Higher than usual", "The same as usual", "Lower than usual"],
        truth="The same as usual",
        explanation="A shuffle puts every card back, so nothing is left of the earlier hands. "
        "Feeling that you are “due” a good card is so common that it has a name: the "
        "**gambler's fallacy**.",
    ),
    families.after_a_stand.at("stand", card=9, limit=6, asked=13),
    families.chance_of_a_call.at("call", card=9, limit=6, if_low=90, if_high=30).but(
        question="You hold a 9. Jo Changes 90% of low cards and 30% of high ones. Before Jo "
        "speaks, what is the chance that the call will be Change? Give a fraction, or three "
        "significant figures.",
        figures=3,
        mistakes=[
            left_in_deck((1 - FRESH) * IF_LOW + FRESH * IF_HIGH, "Jo", 9),
            (
                "Counted your 9 as hidden",
                LOW_PATH + Rational(HIGH, 51) * IF_HIGH,
                "Your two priors should add up to 1. One high card is in your hand.",
            ),
        ],
    ),
    families.low_given_a_change.at("bayes", card=9, limit=6, if_low=90, if_high=30).but(
        question="Jo does call Change. Now what is the chance that Jo's card is low?",
        mistakes=[
            (
                "Divided by the other path",
                LOW_PATH / HIGH_PATH,
                "A chance can't be more than 1. Divide by both paths together.",
            ),
            (
                "Left out the brackets",
                1 + HIGH_PATH,
                "Dividing is done before adding. Put brackets round the bottom of the fraction.",
            ),
        ],
        shows=["call"],
    ),
    families.another_king.at("king", suits=4, card=9, kings=1).but(
        question="You deal, and hold a 9. Seat 1, who Changes only low cards, calls Change. Seat 2 "
        "shows a King. What is the chance that seat 4 holds a King too? Give a fraction.",
        mistakes=[
            (
                "Kept 51 underneath",
                Rational(3, 51),
                "Your 9 is no longer the only card that seat 4 can't have.",
            )
        ],
        after_shows=["stand", "king"],
    ),
    families.shuffled.at("shuffled", players=5, limit=6, yours=0, theirs=SEEN_HIGH).but(
        question="Five players have played three hands. Your three cards were all low, and "
        f"{SEEN_HIGH} of the other 12 were high. The whole deck is now shuffled. What is the "
        "chance that your next card is high?",
        mistakes=[
            (
                "Felt due a good card",
                1 - (1 - FRESH) ** 4,
                "Four low cards in a row are rare, but three of them have already happened.",
            )
        ],
    ),
    families.counted.at("counted", players=5, limit=6, yours=0, theirs=SEEN_HIGH).but(
        question=f"The same three hands, from a new deck, but with no shuffle: those {SEEN} cards "
        "are now at the bottom, and nobody drew any others. What is the chance that your next card "
        "is high?",
        followup="You had three low cards, yet your chance of a high one has *fallen*, because the "
        "other players used up so many. What matters is which cards have gone, whoever held them.",
        after_shows=["shuffled", "counted"],
    ),
    Choice(
        "swap",
        "Everyone Changes low cards, unless a swap has just raised their card. Seat 1 Changes, "
        "swaps with seat 2, and then seat 2 Stands. What do you know about their cards now?",
        options=[
            Option(
                "Seat 1 is low and seat 2 is high",
                "A Stand often means a high card. But whose card is seat 2 holding now?",
                mistake="Forgot that the card moved",
            ),
            Option(
                "Seat 2 is low, and seat 1 could have anything",
                "Seat 2 kept a low card. What must seat 2 have given away, to be happy with that?",
                mistake="Missed the second clue",
            ),
            Option(
                "Seat 2 is low, and seat 1 is lower still",
                "Seat 2 has seat 1's low card, and keeps it only after giving away a worse one.",
                right=lambda: highest_after_swap(1) < highest_after_swap(2) <= 6,
            ),
        ],
    ),
    Explanation(
        "why",
        "A friend says, “I've had three bad cards, so I'm due a good one.” What would you need to "
        "know before you could agree or disagree, and why?",
        model="I'd need to know whether the deck has been shuffled. If it has, the hands are "
        "independent and the bad run says nothing. If it hasn't, the cards that have gone can't "
        "come next, so the chance does move. But then I'd need to know everyone's cards: if the "
        "others used up the high ones, a good card is less likely than before.",
    ),
    families.truth_given_a_clue.at("spam", story=SPAM, prior=10, hit=40, false=2),
    Code(
        "update",
        "Write `update(prior, if_true, if_false)`: the chance of a belief after a clue, from its "
        "prior and the clue's likelihood if the belief is true and if it is false.",
        test=test_update,
        hints=[
            "The belief is false with chance `1 - prior`.",
            "Work out both ways of getting the clue. Divide the first by their sum.",
        ],
        solution="""```python
def update(prior, if_true, if_false):
    true_and_clue = prior * if_true
    false_and_clue = (1 - prior) * if_false
    return true_and_clue / (true_and_clue + false_and_clue)
```""",
    ),
]
