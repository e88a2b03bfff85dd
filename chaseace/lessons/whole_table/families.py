"""More questions like lesson 4's: one cell by cases, a formula for many, and a column's sum."""

from itertools import permutations

from sympy import Rational, Symbol

import chaseace as ca
from chaseace.course.practice import Checked, chance, family, formula, require
from chaseace.course.practice.wording import a_card, deck, over, spelt, table, times

c = Symbol("c")
SUITS = [2, 3, 4]
STEPS = [
    ("A parcel is equally likely to pass through {}.", "depots", "it is late"),
    ("A walk is equally likely to last {}.", "hours", "you are rained on"),
    ("A battery is equally likely to have been stored for {}.", "years", "it is flat"),
]


def plan(limit: int) -> str:
    low = "an Ace" if limit == 1 else f"{a_card(limit)} or lower"
    return f"Everyone Changes with {low}, unless a swap has just raised their card."


def two_players(suits: int, limit: int) -> str:
    return f"{deck(13, suits)} There are two players, and in a tie both lose. {plan(limit)}"


def small_cell(ranks: int, players: int, seat: int, card: int, limit: int) -> Checked:
    """One cell for a deck of one suit, by cases on the card of a neighbour."""
    rules, other = ca.ChaseTheAce(ranks=ranks, suits=1), 2 if seat == 1 else seat - 1
    deals = [deal for deal in permutations(rules.deck, players + 1) if deal[seat - 1] == card]

    def loses(strategy: ca.Threshold, held: object = None) -> Rational:
        piles = [deal for deal in deals if held in (None, deal[other - 1])]
        hands = [ca.play_hand(pile, players, strategy, rules) for pile in piles]
        return Rational(sum(seat in hand.losers for hand in hands), len(hands))

    answer, others = loses(ca.Threshold(limit)), [held for held in rules.deck if held != card]
    cases = table(
        [f"Seat {other} was dealt", *map(rules.label, others)],
        ["You lose", *(loses(ca.Threshold(limit), held) for held in others)],
    )
    return chance(
        f"The deck has one each of Ace to {ranks}, and the {ranks} plays as the King. There are "
        f"{spelt(players)} players, and the last seat is the dealer. {plan(limit)} You are in "
        f"seat {seat}, and are dealt {a_card(card)}. What is your chance of losing?",
        answer,
        hints=[
            f"There are {spelt(ranks - 1)} cases for the card in seat {other}, all equally likely.",
            "Play each case to its end, trying each way that the other cards could lie.",
        ],
        solution=f"Each case has weight ${over(1, ranks - 1)}$. Multiply and add.{cases}",
        mistakes=[
            ("Forgot the swaps", loses(ca.Threshold(0)), "That is the chance if nobody Changes."),
            ("Found the opposite", 1 - answer, "That is your chance of being safe."),
        ],
    )


@family(
    1,
    "One cell of a small deck",
    follows=["ace-cases", "first-column", "dealer-column"],
    ranks=[5, 6],
    seat=[1, 2],
    card=range(1, 6),
    limit=[1, 2, 3],
)
def small_deck(ranks: int, seat: int, card: int, limit: int) -> Checked:
    require(card < ranks)
    return small_cell(ranks, 2, seat, card, limit)


@family(
    2,
    "One cell at a table of three",
    follows=["middle-cases", "middle-column"],
    seat=[1, 2, 3],
    card=[1, 2, 3],
    limit=[1, 2, 3],
)
def table_of_three(seat: int, card: int, limit: int) -> Checked:
    return small_cell(4, 3, seat, card, limit)


@family(3, "A formula for a high card", dealer=[0, 1], suits=SUITS, limit=range(3, 9))
def high_card(dealer: int, suits: int, limit: int) -> Checked:
    unseen, low, high = 13 * suits - 1, suits * limit, 14 * suits - 1 - suits * c
    bad, side = (suits * c - 2, "lower") if dealer else (high, "higher")
    draws, kept = Rational(low, unseen) * bad / (unseen - 1), high / unseen
    higher = f"{14 * suits - 1} - {suits}c"
    top = f"{suits}c - 2" if dealer else higher
    return formula(
        f"{two_players(suits, limit)} You are {'the dealer' if dealer else 'in seat 1'}, and are "
        f"dealt the card $c$, from {limit + 1} to Queen. Give a formula for your chance of losing.",
        draws + kept,
        symbols={"c": range(limit + 1, 13)},
        hints=[
            "The other player has a low card, a card that Stands and loses, or $c$ or higher.",
            f"In the first case the dealer draws, and you lose if that card is $c$ or {side}.",
        ],
        solution="Add the case with a draw to the case in which you are beaten at once: "
        f"$${times(over(low, unseen), over(top, unseen - 1))} + {over(higher, unseen)}$$",
        mistakes=[
            ("Forgot the draw", kept, "If the other player has a low card, there is a draw."),
            ("Counted only the draw", draws, "The other player may be dealt a high card."),
            ("Left out a weight", bad / (unseen - 1) + kept, "There isn’t always a draw."),
        ],
    )


@family(4, "Seat 1 Changes", follows=["changing-cases", "changing"], suits=SUITS, card=range(2, 7))
def first_seat_changes(suits: int, card: int) -> Checked:
    unseen, lower = 13 * suits - 1, suits * (card - 1)
    same = Rational((suits - 1) * (suits * (14 - card) - 2), unseen * (unseen - 1))
    tops = sum(suits * (14 - held) - 1 for held in range(card + 1, 13))
    higher = Rational(suits * tops, unseen * (unseen - 1))
    certain = Rational(lower + suits, unseen)
    each = times(over(suits, unseen), over(f"{14 * suits - 1} - {suits}d", unseen - 1))
    return chance(
        f"{two_players(suits, 6)} You are in seat 1, and are dealt {a_card(card)}. What is your "
        "chance of losing?",
        certain + same + higher,
        hints=[
            f"The dealer has a lower card, another {card}, a higher rank $d$, or a King.",
            "A lower card or a King is a certain loss. In the other cases the dealer draws, and "
            "you lose to a card as high as your new one.",
        ],
        solution=f"Take those four cases in order: $${over(lower, unseen)} + "
        f"{times(over(suits - 1, unseen), over(suits * (14 - card) - 2, unseen - 1))} + "
        rf"\sum_{{d = {card + 1}}}^{{12}} {each} + {over(suits, unseen)}$$",
        mistakes=[
            ("Forgot the draw", certain, "A dealer who is handed your low card draws."),
            ("Left out a case", certain + higher, f"The dealer might have another {card}."),
            ("Counted only the draw", same + higher, "Two of the cases are a certain loss."),
        ],
    )


@family(
    5,
    "The dealer has a low card",
    follows=["dealer-cases", "dealer-low"],
    suits=SUITS,
    card=range(2, 7),
    limit=[6, 7, 8],
)
def dealer_has_low(suits: int, card: int, limit: int) -> Checked:
    unseen, low = 13 * suits - 1, suits * card
    taken = Rational((low - 1) * (low - 2), unseen * (unseen - 1))
    tops = sum(suits * held - 2 for held in range(limit + 1, 14))
    left = Rational(suits * tops, unseen * (unseen - 1))
    each = times(over(suits, unseen), over(f"{suits}d - 2", unseen - 1))
    return chance(
        f"{two_players(suits, limit)} You are the dealer, and are dealt {a_card(card)}. What is "
        "your chance of losing?",
        taken + left,
        hints=[
            "Seat 1 swaps you a card that is no higher, swaps you a higher one, or Stands.",
            "In the second case you are safe. Otherwise you draw against the card in seat 1.",
        ],
        solution=f"You draw against your old {card}, or against a rank $d$ that Stood: "
        f"$${times(over(low - 1, unseen), over(low - 2, unseen - 1))} + "
        rf"\sum_{{d = {limit + 1}}}^{{13}} {each}$$",
        mistakes=[
            ("Left out a case", left, "Seat 1 may take your card and hand you one no higher."),
            ("Counted one case", taken, "You also draw when seat 1 Stands."),
            ("Found the opposite", 1 - taken - left, "That is your chance of being safe."),
        ],
    )


@family(6, "The dealer has a King", suits=SUITS, limit=range(3, 10))
def dealer_has_king(suits: int, limit: int) -> Checked:
    unseen, kings = 13 * suits - 1, suits - 1
    dealt, drawn = Rational(kings, unseen), Rational(suits * limit * kings, unseen * (unseen - 1))
    return chance(
        f"{two_players(suits, limit)} You are the dealer, and are dealt a King, so seat 1 "
        "can Change only with the deck. What is your chance of losing?",
        dealt + drawn,
        hints=["You lose only in a tie.", "Seat 1 may be dealt a King, or may draw one."],
        solution=f"Seat 1 is dealt a King, or Changes and draws one: $${over(kings, unseen)} + "
        f"{times(over(suits * limit, unseen), over(kings, unseen - 1))}$$",
        mistakes=[
            ("Forgot the draw", dealt, "Seat 1 may skip you and draw a King."),
            ("Counted only the draw", drawn, "Seat 1 may be dealt a King."),
        ],
    )


@family(
    7,
    "A column with two formulas",
    follows=["first-seat", "dealer"],
    cards=False,
    story=STEPS,
    most=range(6, 11),
    split=range(2, 6),
    early=[20, 25, 40],
    late=[12, 15, 16],
)
def two_formulas(story: tuple[str, ...], most: int, split: int, early: int, late: int) -> Checked:
    opening, units, event = story
    small, large = sum(range(1, split + 1)), sum(range(split + 1, most + 1))
    total = Rational(small, early) + Rational(large, late)
    return chance(
        f"{opening.format(f'any whole number of {units} from 1 to {most}')} Call that number $m$. "
        f"Up to {split}, the chance that {event} is ${over('m', early)}$. From {split + 1}, it is "
        f"${over('m', late)}$. What is the overall chance that {event}?",
        total / most,
        hints=["Use each formula only where it applies.", f"Each case has weight 1/{most}."],
        solution=f"The values of $m$ add up to {small} in the first part and {large} in the "
        rf"second: $${over(1, most)} \times "
        rf"\left({over(small, early)} + {over(large, late)}\right)$$",
        mistakes=[
            ("Left out the weights", total, "Each case happens only some of the time."),
            (
                "Used one formula throughout",
                Rational(small + large, early * most),
                f"The formula changes at {split + 1}.",
            ),
        ],
    )


@family(
    8,
    "A rival who can reply",
    follows=["tiny-seats", "train"],
    cards=False,
    sides=[6, 8, 10, 12],
    mine=range(4, 12),
    again=range(1, 5),
)
def second_roll(sides: int, mine: int, again: int) -> Checked:
    require(again < mine < sides)
    beaten = Rational(sides - mine, sides)
    higher = over(sides - mine, sides)
    return chance(
        f"You roll a fair die with {sides} sides, and get {mine}. Your rival rolls it next. With a "
        f"score below {again + 1}, they roll once more and keep the second score. What is the "
        "chance that they end with a higher score than yours?",
        beaten + Rational(again, sides) * beaten,
        hints=[
            "The first roll is thrown again, is kept and doesn’t beat you, or beats you.",
            "Multiply the weight of each case by the chance that you are beaten in it, and add.",
        ],
        solution="They beat you on a second roll, or on the first: "
        f"$${times(over(again, sides), higher)} + {higher}$$",
        mistakes=[
            ("Forgot the second roll", beaten, "A low first roll gets a second chance."),
            ("Left out a weight", 2 * beaten, "Your rival doesn’t always roll again."),
        ],
    )
