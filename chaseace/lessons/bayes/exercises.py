"""Lesson 7: Bayes' rule, and when earlier hands say something about the next."""

from collections.abc import Callable
from typing import Any

import sympy as sp

from chaseace.answers.advice import beliefs_grid
from chaseace.course.exercises import (
    Choice,
    Code,
    Explanation,
    Mistake,
    Option,
    Prediction,
    Probability,
    as_chance,
    is_near,
)

TITLE = "What did that swap tell me?"

LOW, HIGH = 6 * 4, 7 * 4  # In a deck: Ace to 6, and 7 to King.
PRIOR = sp.Rational(LOW, 51)  # That Jo's card is low, when you hold a 9.
IF_LOW, IF_HIGH = sp.Rational(9, 10), sp.Rational(3, 10)  # That Jo then calls Change.
LOW_PATH, HIGH_PATH = PRIOR * IF_LOW, (1 - PRIOR) * IF_HIGH
POSTERIOR = LOW_PATH / (LOW_PATH + HIGH_PATH)
SEEN, SEEN_HIGH = 15, 10
FRESH = sp.Rational(HIGH, 52)


def highest_after_swap(seat: int) -> int:
    """The highest card that `seat` could hold, once seat 1 has Changed and seat 2 has Stood."""
    chances = beliefs_grid(5, 9, calls=["Change", "Stand"])[seat]
    return max(card for card, chance in enumerate(chances, 1) if chance)


def test_update(update: Callable[..., Any]) -> str | None:
    for percents in ((50, 80, 20), (1, 90, 5), (30, 40, 40), (25, 100, 0)):
        prior, if_true, if_false = percents
        true = sp.Rational(prior * if_true, prior * if_true + (100 - prior) * if_false)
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
        truth=lambda: POSTERIOR,
        explanation="The 90% is the chance of the call, given a low card. You wanted it the other "
        "way round, and that also depends on how often a high card leads to the same call.",
        shows=["bayes"],
    ),
    Prediction(
        "due",
        "The deck is shuffled before every hand. You have been dealt a low card three times "
        "running. What is your chance of a high card next?",
        options=["Higher than usual", "The same as usual", "Lower than usual"],
        truth=lambda: "The same as usual",
        explanation="A shuffle puts every card back, so nothing is left of the earlier hands. "
        "Feeling that you are “due” a good card is so common that it has a name: the "
        "**gambler's fallacy**.",
    ),
    Probability(
        "stand",
        "You hold a 9. Seat 1, who Changes every low card and no others, Stands. What is the "
        "chance that seat 1 holds a King?",
        answer=lambda: sp.Rational(4, HIGH - 1),
        hints=[
            "Which cards could seat 1 still be holding?",
            "Count the cards from 7 to King, leaving out the one in your hand.",
        ],
        solution=r"The call leaves 27 possible cards, and 4 are Kings: $\frac{4}{27}$.",
        mistakes=[
            Mistake(
                "Ignored the call",
                lambda: sp.Rational(4, 51),
                "That was the chance before seat 1 spoke. Some cards are now ruled out.",
            ),
            Mistake(
                "Left your card in the deck",
                lambda: sp.Rational(4, HIGH),
                "One of the high cards is in your own hand.",
            ),
            Mistake(
                "Turned it round",
                lambda: 1,
                "A King always Stands, but a player who Stands needn't have a King.",
            ),
        ],
    ),
    Probability(
        "call",
        "You hold a 9. Jo Changes 90% of low cards and 30% of high ones. Before Jo speaks, what "
        "is the chance that the call will be Change?",
        answer=lambda: LOW_PATH + HIGH_PATH,
        figures=3,
        hints=[
            "Of the 51 cards that you can't see, how many are low and how many are high?",
            "For each kind, multiply its chance by the chance that Jo Changes it. Then add.",
        ],
        solution=r"$$\frac{24}{51} \times \frac{9}{10} + \frac{27}{51} \times \frac{3}{10}$$",
        mistakes=[
            Mistake(
                "Forgot the high cards", lambda: LOW_PATH, "Jo sometimes Changes a high card too."
            ),
            Mistake(
                "Took a plain average",
                lambda: (IF_LOW + IF_HIGH) / 2,
                "Low and high cards are not equally likely. Count them.",
            ),
            Mistake(
                "Left your card in the deck",
                lambda: (1 - FRESH) * IF_LOW + FRESH * IF_HIGH,
                "Jo can't be holding your 9.",
            ),
            Mistake(
                "Counted your 9 as hidden",
                lambda: LOW_PATH + sp.Rational(HIGH, 51) * IF_HIGH,
                "Your two priors should add up to 1. One high card is in your hand.",
            ),
            Mistake(
                "Left out a prior",
                lambda: LOW_PATH + IF_HIGH,
                "To Change a high card, Jo must first be dealt one.",
            ),
        ],
    ),
    Probability(
        "bayes",
        "Jo does call Change. Now what is the chance that Jo's card is low?",
        answer=lambda: POSTERIOR,
        hints=[
            "There were two ways to hear that call. Which one are you asking about?",
            "Divide the chance of “low and Change” by the whole chance of Change.",
        ],
        solution=r"$$\frac{\frac{24}{51} \times \frac{9}{10}}"
        r"{\frac{24}{51} \times \frac{9}{10} + \frac{27}{51} \times \frac{3}{10}}$$",
        mistakes=[
            Mistake(
                "Turned it round", lambda: IF_LOW, "That is the chance of Change, given a low card."
            ),
            Mistake("Ignored the call", lambda: PRIOR, "That was the chance before Jo spoke."),
            Mistake(
                "Stopped at “and”",
                lambda: LOW_PATH,
                "That is out of all hands. Keep only those in which Jo calls Change.",
            ),
            Mistake(
                "Ignored the prior",
                lambda: IF_LOW / (IF_LOW + IF_HIGH),
                "That would be right if low and high cards were equally likely.",
            ),
            Mistake(
                "Divided by the other path",
                lambda: LOW_PATH / HIGH_PATH,
                "A chance can't be more than 1. Divide by both paths together.",
            ),
            Mistake(
                "Left out the brackets",
                lambda: 1 + HIGH_PATH,
                "Dividing is done before adding. Put brackets round the bottom of the fraction.",
            ),
        ],
        shows=["call"],
    ),
    Probability(
        "king",
        "You deal, and hold a 9. Seat 1, who Changes only low cards, calls Change. Seat 2 shows "
        "a King. What is the chance that seat 4 holds a King too? Give a fraction.",
        answer=lambda: sp.Rational(3, 49),
        hints=[
            "How many Kings are still hidden?",
            "You know something about three of the cards on the table. How many does that leave?",
        ],
        solution="Your 9, seat 2's King and seat 1's low card are accounted for: whichever low "
        "card it is, it isn't a King. That leaves 49 cards, "
        r"of which 3 are Kings: $\frac{3}{49}$.",
        mistakes=[
            Mistake(
                "Ignored the clues",
                lambda: sp.Rational(4, 51),
                "A clue about one seat tells you about the others, because they share a deck.",
            ),
            Mistake(
                "Ignored the call",
                lambda: sp.Rational(3, 50),
                "Nearly. You can't see seat 1's card, but could it be a King?",
            ),
            Mistake(
                "Kept 51 underneath",
                lambda: sp.Rational(3, 51),
                "Your 9 is no longer the only card that seat 4 can't have.",
            ),
            Mistake(
                "Counted the King on show",
                lambda: sp.Rational(4, 49),
                "One of the Kings is in seat 2.",
            ),
        ],
        after_shows=["stand", "king"],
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
    Probability(
        "shuffled",
        f"Five players have played three hands. Your three cards were all low, and {SEEN_HIGH} of "
        "the other 12 were high. The whole deck is now shuffled. What is the chance that your "
        "next card is high?",
        answer=lambda: FRESH,
        hints=["Which cards are in the deck after the shuffle?", "High means 7 to King."],
        solution=r"All 52 cards are back, and 28 of them are high: $\frac{28}{52}$.",
        mistakes=[
            Mistake(
                "Felt due a good card",
                lambda: 1 - (1 - FRESH) ** 4,
                "Four low cards in a row are rare, but three of them have already happened.",
            ),
            Mistake(
                "Counted through a shuffle",
                lambda: sp.Rational(HIGH - SEEN_HIGH, 52 - SEEN),
                "The cards that you saw have been shuffled back in.",
            ),
            Mistake(
                "Counted only your own cards",
                lambda: sp.Rational(HIGH, 52 - 3),
                "Your three low cards have been shuffled back in.",
            ),
        ],
    ),
    Probability(
        "counted",
        f"The same three hands, from a new deck, but with no shuffle: those {SEEN} cards are now "
        "at the bottom, and nobody drew any others. What is the chance that your next card "
        "is high?",
        answer=lambda: sp.Rational(HIGH - SEEN_HIGH, 52 - SEEN),
        hints=[
            "Your next card is one that nobody has seen. How many of those are there?",
            f"The deck began with {HIGH} high cards. How many are still unseen?",
        ],
        solution=r"$\frac{28 - 10}{52 - 15}$",
        mistakes=[
            Mistake(
                "Ignored the past",
                lambda: FRESH,
                "With no shuffle, the cards at the bottom can't be dealt yet.",
            ),
            Mistake(
                "Counted only your own cards",
                lambda: sp.Rational(HIGH, 52 - 3),
                "The other players' cards came out of the same deck.",
            ),
            Mistake(
                "Kept 52 underneath",
                lambda: sp.Rational(HIGH - SEEN_HIGH, 52),
                "There are fewer high cards to come, and fewer cards altogether.",
            ),
        ],
        followup="You had three low cards, yet your chance of a high one has *fallen*, because the "
        "other players used up so many. What matters is which cards have gone, whoever held them.",
        after_shows=["shuffled", "counted"],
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
    Probability(
        "spam",
        "One email in ten that you get is spam. The word “winner” is in 40% of the spam, and in "
        "2% of the rest. An email arrives with that word in it. What is the chance that it is "
        "spam?",
        answer=lambda: sp.Rational(1 * 40, 1 * 40 + 9 * 2),
        hints=[
            "Picture 1,000 emails. How many are spam with the word, and how many others have it?",
            "Divide the first of those counts by the two together.",
        ],
        solution=r"$$\frac{0.1 \times 0.4}{0.1 \times 0.4 + 0.9 \times 0.02}$$",
        mistakes=[
            Mistake(
                "Turned it round",
                lambda: sp.Rational(40, 100),
                "That is the chance of the word, given spam.",
            ),
            Mistake(
                "Ignored the prior",
                lambda: sp.Rational(40, 40 + 2),
                "That would be right if half of your emails were spam.",
            ),
            Mistake(
                "Stopped at “and”",
                lambda: sp.Rational(40, 1000),
                "That is out of all emails. Keep only those with the word.",
            ),
        ],
    ),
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
