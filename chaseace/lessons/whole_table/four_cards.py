"""The first period's exercises: every cell of a four-card deck, case by case."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations
from typing import Any

import sympy as sp
from sympy import Rational

import chaseace as ca
from chaseace.course.exercises import AnswerTable, Prediction, Probability, chance
from chaseace.lessons.whole_table.decks import TINY, TINY_PLAN, tiny_odds

ACE, KING = 1, 4
CARDS = {TINY.card_name(card): card for card in range(ACE, KING + 1)}
CASES = ["Weight", "Chance that you lose"]

# Each is a misreading of the game: its name, the plans and King rule that it plays, and why not.
Misreading = tuple[str, Callable[[int], list[Any]], str, str]
NO_SWAPS: Misreading = (
    "Forgot the swaps",
    lambda players: [ca.Stand()] * players,
    "skip",
    "That is the chance if nobody Changes. Play each case to its end.",
)
NO_DRAW: Misreading = (
    "Forgot the dealer's turn",
    lambda players: [TINY_PLAN] * (players - 1) + [ca.Stand()],
    "skip",
    "That is the chance if the dealer never draws. The dealer has a turn too, even after a swap.",
)
FIRST_STANDS: Misreading = (
    "Forgot seat 1's turn",
    lambda players: [ca.Stand()] + [TINY_PLAN] * (players - 1),
    "skip",
    "That is the chance if seat 1 never Changes. Your card can be taken before your turn.",
)
KING_TAKEN: Misreading = (
    "Let the King be taken",
    lambda players: [TINY_PLAN] * players,
    "none",
    "That is the chance if a King can be taken. A player with the King shows it and keeps it.",
)


def cell(players: int, seat: int, card: int | None, *misreadings: Misreading) -> Probability:
    def loses(plans: Callable[[int], list[Any]], king: str) -> sp.Expr:
        rules = ca.ChaseTheAce(ranks=KING, suits=1, king=king)
        return ca.exact(players, plans(players), rules).loses(seat, card)

    mistakes = [(name, partial(loses, plans, king), why) for name, plans, king, why in misreadings]
    return chance("", lambda: tiny_odds(players).loses(seat, card), mistakes=mistakes)


def column(
    players: int, seat: int, *misreadings: Sequence[Misreading]
) -> dict[str, list[Probability]]:
    """`misreadings` has, for each card, those that lead to a value of their own."""
    cards = zip(CARDS.items(), misreadings, strict=True)
    return {name: [cell(players, seat, card, *wrong)] for (name, card), wrong in cards}


def loses_given(players: int, seat: int, first: int, second: int) -> sp.Expr:
    """The chance that `seat` loses when seats 1 and 2 are dealt `first` and `second`."""
    orders = [[first, second, *rest] for rest in permutations({*CARDS.values()} - {first, second})]
    hands = [ca.play_hand(order, players, TINY_PLAN, TINY) for order in orders]
    return Rational(sum(seat in hand.losers for hand in hands), len(hands))


def case(loses: sp.Expr, *slips: tuple[str, int, str]) -> list[Probability]:
    """A row of a table of cases: its weight, and the chance of losing in it."""
    weight = chance("", Rational(1, len(CARDS) - 1), mistakes=[OWN_CARD])
    return [weight, chance("", loses, mistakes=slips)]


def worst_card() -> str:
    return max(CARDS, key=lambda name: tiny_odds(3).loses(2, CARDS[name]))


OWN_CARD = (
    "Left your card in the deck",
    Rational(1, len(CARDS)),
    "One of the four cards is yours, so nobody else can have it.",
)
DEALER_DRAWS = (NO_DRAW[0], 0, "The dealer now holds your Ace, and still has a turn.")
ONE_DRAW = ("Tried only one draw", 1, "Two cards could be on top of the deck. Try each.")

TWO_SEATS = [
    AnswerTable(
        "ace-cases",
        "Four cards, two players. You are in seat 1 with the Ace, so you Change. For each card "
        "that the dealer might have, give its weight, and your chance of losing in that case.",
        headings=["The dealer was dealt", *CASES],
        rows={
            "The 2": case(loses_given(2, 1, ACE, 2), DEALER_DRAWS),
            "The 3": case(loses_given(2, 1, ACE, 3), DEALER_DRAWS, ONE_DRAW),
            "The King": case(
                loses_given(2, 1, ACE, KING),
                (KING_TAKEN[0], 0, "The dealer keeps the King, and you take a card from the deck."),
            ),
        },
        hints=[
            "The dealer has one of three cards, all equally likely. A certain loss has chance 1, "
            "and an impossible one has chance 0.",
            "After a swap the dealer holds your Ace, and draws. Which two cards are in the deck? "
            "How many of them beat your new card?",
        ],
        solution="If you get the 2, the dealer draws the 3 or the King, and both beat you. If you "
        "get the 3, the dealer draws the 2 or the King, and only the King beats you. A dealer with "
        "the King keeps it, and beats whatever you draw.",
    ),
    AnswerTable(
        "first-column",
        "Four cards, two players. For each card that seat 1 might be dealt, what is seat 1's "
        "chance of losing? For the Ace, put your three cases together.",
        headings=["Seat 1 was dealt", "Chance that seat 1 loses"],
        rows=column(2, 1, [NO_SWAPS, NO_DRAW, KING_TAKEN], [NO_DRAW, KING_TAKEN], [NO_DRAW], []),
        hints=[
            "Each card has three cases, one for each card that the dealer might have. Multiply "
            "each weight by the chance of losing in that case, and add.",
            "If you swap your 2 for the Ace, the dealer has gone up, and Stands. With the 3 you "
            "Stand, but a dealer with the Ace or the 2 still draws.",
        ],
        solution=r"Take the dealer's three cards from lowest to highest. The Ace gives "
        r"$\frac{1}{3}(1 + \frac{1}{2} + 1)$, and so does the 2. The 3 gives "
        r"$\frac{1}{3}(\frac{1}{2} + \frac{1}{2} + 1)$. Nothing beats the King.",
        shows=["ace-cases"],
    ),
    AnswerTable(
        "dealer-column",
        "Four cards, two players. For each card that the dealer might be dealt, what is the "
        "dealer's chance of losing?",
        headings=["The dealer was dealt", "Chance that the dealer loses"],
        rows=column(2, 2, [NO_SWAPS, NO_DRAW], [NO_SWAPS, NO_DRAW], [FIRST_STANDS], [KING_TAKEN]),
        hints=[
            "The three cases are now seat 1's three possible cards. Play seat 1's turn first.",
            "Say that you were dealt the 3. If seat 1 has the Ace or the 2, your 3 is taken and "
            "you draw. Which draws lose to that 3?",
        ],
        solution=r"Take seat 1's three cards from lowest to highest. The Ace gives "
        r"$\frac{1}{3}(0 + \frac{1}{2} + 1)$, and so does the 2. The 3 gives "
        r"$\frac{1}{3}(\frac{1}{2} + \frac{1}{2} + 1)$. The King can't be taken or beaten.",
    ),
    AnswerTable(
        "tiny-seats",
        "Four cards, two players. What is each seat's chance of losing, before the deal?",
        headings=["Seat", "Chance of losing"],
        rows={
            "Seat 1": [cell(2, 1, None, NO_SWAPS, NO_DRAW)],
            "The dealer": [cell(2, 2, None, NO_SWAPS, FIRST_STANDS)],
        },
        hints=[
            "This time the cases are the four cards that the seat might be dealt.",
            "The four weights are equal, so add up the column and divide by 4.",
        ],
        solution=r"Seat 1 has $\frac{1}{4}(\frac{5}{6} + \frac{5}{6} + \frac{2}{3} + 0)$, and the "
        r"dealer has $\frac{1}{4}(\frac{1}{2} + \frac{1}{2} + \frac{2}{3} + 0)$.",
        followup="With no ties, exactly one player loses each hand. So the two seats' chances must "
        "add up to 1. Do yours?",
        shows=["first-column", "dealer-column"],
        after_shows=["ace-cases", "first-column", "dealer-column", "tiny-seats"],
    ),
]
THREE_SEATS = [
    Prediction(
        "worst-card",
        "Three people play with these four cards, and you are in the middle seat. Which card is "
        "the worst to be dealt?",
        options=list(CARDS),
        truth=worst_card,
        explanation="When you are dealt the 3, seat 1 has a low card two times in three, and takes "
        "your 3. When you are dealt a low card, seat 1 may take that instead.",
        shows=["middle-cases", "middle-column"],
    ),
    AnswerTable(
        "middle-cases",
        "Four cards, three players. You are in the middle seat, and are dealt the 2. For each card "
        "that seat 1 might have, give its weight, and your chance of losing in that case.",
        headings=["Seat 1 was dealt", *CASES],
        rows={
            "The Ace": case(
                loses_given(3, 2, ACE, 2),
                ("Forgot your own turn", 1, "You are handed the Ace, but then you Change too."),
            ),
            "The 3": case(loses_given(3, 2, 3, 2)),
            "The King": case(loses_given(3, 2, KING, 2)),
        },
        hints=[
            "In each case two cards are left. The dealer has one, and the other is the deck. Play "
            "it both ways round.",
            "If the dealer has the King, you skip them and take the card in the deck.",
        ],
        solution="If seat 1 has the Ace, they take your 2, and you end with the 3 either way. If "
        "seat 1 has the 3, you end with the Ace either way. If seat 1 has the King, you get the "
        "dealer's Ace and lose, or you get the dealer's 3 and the dealer draws the Ace.",
    ),
    AnswerTable(
        "middle-column",
        "Four cards, three players. For each card that the middle seat might be dealt, what is its "
        "chance of losing?",
        headings=["Seat 2 was dealt", "Chance that seat 2 loses"],
        rows=column(3, 2, [NO_SWAPS, NO_DRAW], [NO_SWAPS], [FIRST_STANDS, NO_DRAW], [KING_TAKEN]),
        hints=[
            "Use the same three cases, one for each card that seat 1 might have.",
            "If seat 1 swaps the 2 for your Ace, you have gone up, so you Stand. If seat 1 takes "
            "your 3, which cards could you end with?",
        ],
        solution=r"Take seat 1's three cards from lowest to highest. The Ace gives "
        r"$\frac{1}{3}(0 + 1 + \frac{1}{2})$, and so does the 2. The 3 gives "
        r"$\frac{1}{3}(1 + 1 + 0)$. The King can't be taken or beaten.",
        shows=["middle-cases"],
    ),
]
