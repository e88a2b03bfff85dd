"""Lesson 3: total probability, and what a seat does to the odds."""

from functools import cache

from sympy import Rational

import chaseace as ca
from chaseace.answers.odds import Odds
from chaseace.course.exercises import (
    Choice,
    Code,
    Explanation,
    Mistake,
    Option,
    Prediction,
    quantity,
)
from chaseace.course.practice.wording import as_chance
from chaseace.lessons.seats import families
from chaseace.lessons.seats.curse import PUBLISHED, expected_losses, standard_error
from chaseace.views import percent

TITLE = "Is my seat fair?"

BAKERIES = (
    "A shop uses three bakeries. They supply {} of its loaves.",
    "Of their loaves, {} arrive stale.",
    "a loaf picked at random is stale",
)


SEATS = ["Seat 1", "Seat 2", "Seat 3", "Seat 4", "Seat 5, the dealer"]
PERCENT_LOST = {"low": Rational("62.4"), "middle": Rational("49.3"), "king": Rational("8.7")}


@cache
def odds(players: int, king: str = "skip") -> Odds:
    return ca.exact(players, ca.Threshold(6), ca.ChaseTheAce(king=king))


def worst_seat() -> str:
    return SEATS[max(range(5), key=lambda place: odds(5).loses(place + 1))]


def gains_most_from_blocking() -> int:
    return max(range(1, 6), key=lambda seat: odds(5).loses(seat) - odds(5, "block").loses(seat))


def shortfall() -> int:
    return expected_losses(1) - PUBLISHED[0]


EXERCISES = [
    Prediction(
        "worst",
        "Five players all follow the plan `Threshold(6)`. Which seat loses most often?",
        options=["They all lose equally often", *SEATS],
        truth=worst_seat,
        explanation=lambda: (
            f"Seat 4 loses {percent(odds(5).loses(4), 1)} of its hands, and seat 1 only "
            f"{percent(odds(5).loses(1), 1)}. The dealer, at {percent(odds(5).loses(5), 1)}, is "
            "not the worst off."
        ),
        shows=["draws", "new-card", "nine", "one-low", "seven"],
    ),
    families.dealer_changes.at("draws", suits=4, card=9, limit=6),
    families.new_card.at("new-card", suits=4, card=9).but(
        question="You hold a 9. The dealer gives up a low card and takes the top card of the deck. "
        "What is the chance that you lose now? (If you tie, you both lose.)",
        mistakes=[
            Mistake(
                "Used a full deck",
                Rational(20, 52),
                "Your 9 and the card that the dealer gave up are both out of the deck.",
                subtle=True,
            )
        ],
    ),
    families.against_the_dealer.at("nine", card=9, limit=6).but(
        question="Put the three cases together. You hold a 9 and Stand against the dealer. "
        "What is your chance of losing?",
        hints=[
            "In each case, multiply the chance of the case by your chance of losing in it.",
            "A dealer who keeps a 7 or 8 never beats you. A dealer who keeps a 9 or higher always "
            "makes you lose, so for that case you only need to count the cards.",
        ],
        mistakes=[
            (
                "Counted your own card",
                Rational(24, 51) * Rational(19, 50) + Rational(20, 51),
                "The three cases’ chances should add up to 1. One of the 9s is in your hand.",
            ),
            (
                "Let a high card draw",
                Rational(24 + 19, 51) * Rational(19, 50),
                "A dealer with 9 to King Stands. How likely are you to lose then?",
            ),
        ],
        followup=lambda: (
            "The package, which counts every possible deal, gets "
            f"{as_chance(odds(2).loses(1, dealt=9))}."
        ),
        shows=["draws", "new-card"],
    ),
    Choice(
        "leave",
        "Five players follow the plan. At most, how many of the five cards that were dealt can "
        "leave the table in one hand?",
        options=[
            Option("None", "What does a dealer do with a 2?", mistake="Forgot the draw"),
            Option("One", "Swaps move cards about. Only the draw takes one away.", right=True),
            Option(
                "One for each player who Changes",
                "When seat 2 Changes with seat 3, where does its old card go?",
                mistake="Thought a swap removes a card",
            ),
        ],
        followup="**Only one card can leave the table.** So if two low cards are dealt, one stays, "
        "and your 7 is safe. You can lose in just two cases.\n\n"
        "1. **No opponent is dealt a low card.** Nobody swaps, and you lose.\n"
        "2. **Exactly one is.** Each player passes it on, until it is changed for the top card "
        "of the deck. You lose if that is a 7 or higher.",
    ),
    families.one_low_card.at("one-low", suits=4, limit=6, opponents=4, precisely=True).but(
        mistakes=[
            (
                "Counted your own seat",
                Rational(5 * 24 * 27 * 26 * 25, 51 * 50 * 49 * 48),
                "Your seat can’t get the low card: you hold a 7.",
            )
        ],
        shows=["draws"],
    ),
    families.full_table.at("seven", suits=4, limit=6, opponents=4, precisely=True).but(
        followup="With no swaps, your 7 lost about 7% of the time. The swaps make it "
        "**three times** as likely to lose, though you never swap! Here is the package’s working.",
        shows=["draws", "one-low"],
        after_shows=["one-low", "seven"],
    ),
    Explanation(
        "why",
        "A friend says, “We all have the same rules and the same plan, so we all have the same "
        "chance.” Are they right? Follow an Ace round the table to explain your answer.",
        model="No. Every seat is equally likely to be dealt an Ace, but swaps go only one way. "
        "Seat 1 can pass an Ace on, and nobody can pass one to seat 1 unasked. A later seat can "
        "lose a good card to any low card that has travelled that far. So the seats start "
        "level, but the order of play makes their chances differ. A late seat even does better "
        "with an Ace than with a Queen: whoever takes your Ace is stuck with the lowest card, but "
        "whoever takes your Queen leaves you with a low one.",
    ),
    families.three_sources.at(
        "bakeries", story=BAKERIES, most=60, least=10, first=2, second=5, third=20
    ),
    Choice(
        "block",
        "Five players Change up to 6. The table switches from “a King is skipped” to "
        "“a King blocks”. Whose chance of losing falls the most?",
        options=[
            Option(
                "Seat 1",
                "Seat 1 hardly moves. Look for a bigger fall.",
                mistake="Picked a small fall",
            ),
            Option(
                "Seat 4",
                "Check the direction: a bigger chance of losing is bad news.",
                mistake="Read a rise as a gain",
            ),
            Option(
                "The dealer",
                "A blocked low card is stuck with an earlier seat. It can't travel on to the "
                "dealer or go under the deck, so someone is more often lower than the dealer.",
                right=lambda: gains_most_from_blocking() == 5,
            ),
            Option(
                "Nobody's: the rule is the same for all",
                "Compare the seats' chances under the two rules before you decide.",
                mistake="Same rules, same odds",
            ),
        ],
    ),
    quantity(
        lambda: (
            f"The post reports {PUBLISHED[0]:,} losses for seat 1. The exact odds of its plan "
            f"lead us to expect {expected_losses(1):,}, with a standard error of "
            f"{standard_error(1)}. How many standard errors apart are the two counts?"
        ),
        lambda: Rational(shortfall(), standard_error(1)),
        key="gap",
        hints=["Find the gap between the counts.", "How many standard errors fit into that gap?"],
        solution=lambda: f"The gap is {shortfall():,} losses. Divide it by {standard_error(1)}.",
        mistakes=[
            ("Stopped at the gap", shortfall, "That is in losses. Turn it into standard errors."),
            (
                "Divided by the count",
                lambda: Rational(shortfall(), expected_losses(1)),
                "That is the gap as a share of the count. It doesn't say what luck can do.",
            ),
            (
                "Gave a negative distance",
                lambda: -Rational(shortfall(), standard_error(1)),
                "The published count is indeed lower, but a distance has no minus sign.",
            ),
        ],
    ),
    Choice(
        "verdict",
        "What best explains that distance between the published count and the exact odds?",
        options=[
            Option(
                "Luck, since every simulation is a little off",
                "Luck is measured in standard errors. How many does it usually manage?",
                mistake="Blamed luck",
            ),
            Option(
                "Ten million hands are too few to be sure",
                "The standard error already allows for the number of hands.",
                mistake="Blamed the sample size",
            ),
            Option(
                "The two are not playing quite the same game",
                "More hands shrink the luck, but they can't mend a difference in what is played.",
                right=lambda: shortfall() > 5 * standard_error(1),
            ),
        ],
        followup="The author shared [the program](https://github.com/JimMackin/ChaseTheAce), so "
        "we can look. Its players remember their previous card, to tell whether a swap has helped "
        "them. But that memory carries over into the next deal. A player who ended the last hand "
        "with a 2 and is now dealt a 3 takes it for a good swap, and Stands.\n\n"
        "Our own simulation with that carry-over matches the published counts. It is an easy slip "
        "to make, and the post's main finding holds: late seats do lose more. In its table and in "
        "ours, though, the worst seat is the ninth, just before the dealer.",
    ),
    Code.gone("standing", "Write `standing(card)`, for seat 1 against the dealer."),
    families.seat_chance.at("seat", limit=6, **PERCENT_LOST).but(
        question="With two players, seat 1 loses 62.4% of the time when dealt Ace to 6, 49.3% with "
        "7 to Queen, and 8.7% with a King. What is its chance of losing, before the deal?",
        retired=True,
    ),
]
