"""More questions like lesson 8's: comparing two choices, and where the better one changes."""

from math import perm
from typing import Any

from sympy import Rational, Symbol, together

from chaseace.course.exercises import Mistake
from chaseace.course.exercises.markup import decimal, hundredths, table
from chaseace.course.practice import Checked, chance, count, family, formula, quantity, require
from chaseace.course.practice.routes import all_from, forgot_ties
from chaseace.course.practice.wording import a, a_card, deck, over, rank, spelt, times

c = Symbol("c")

RIVAL = "Your one rival always Stands. The lower card loses, and in a tie you both lose."


def with_kings(ranks: int, suits: int) -> str:
    """The deck, and what a Change does when it meets the top rank."""
    plays = "" if ranks == 13 else f" The {rank(ranks)}s play as Kings."
    king = "If you Change and meet a King, you take the top card of the deck."
    return f"{deck(ranks, suits)}{plays} {RIVAL} {king}"


def loses_by_changing(card: int, players: int, suits: int) -> Rational:
    """For seat 1, when the others Stand: you skip Kings, and lose if your new card is lowest."""
    others, unseen = players - 1, 13 * suits - 1
    ways = perm(suits, others)
    for kings in range(min(others, suits + 1)):
        for new in range(1, card + 1):
            copies = suits - (new == card)
            as_high = suits * (14 - new) - 2 - kings
            ways += perm(suits, kings) * copies * perm(as_high, others - 1 - kings)
    return Rational(ways, perm(unseen, others))


def changing_mistakes(lower: Any, suits: int, unseen: int, tie: str) -> list[Mistake]:
    """For the chance of losing by a Change, when `lower` of the `unseen` cards are below yours."""
    routes = [
        (
            "Forgot the King",
            lower + suits - 1,
            "A rival with a King keeps it, and you can’t beat it.",
        ),
        ("Forgot ties", lower + suits, f"If you swap for {tie}, you both lose."),
        ("Took the opposite of Stand", lower, "Some cards beat you whichever choice you make."),
    ]
    return [Mistake(name, cards * Rational(1, unseen), why) for name, cards, why in routes]


def too_soon(best: int) -> Mistake:
    why = "Changing is right with that card. Try the next one up."
    return Mistake("Stopped too soon", best - 1, why)


@family(1, "Losing if you Stand", suits=range(2, 6), card=range(2, 13))
def stand(suits: int, card: int) -> Checked:
    size, high = 13 * suits, suits * (14 - card) - 1
    loses = Rational(high, size - 1)
    return chance(
        f"{deck(13, suits)} {RIVAL} You hold {a_card(card)}. What is your chance of losing if you "
        "Stand?",
        loses,
        hints=[
            f"You lose if the rival holds {a_card(card)} or higher.",
            f"Count those cards, leaving out your own, among the other {size - 1}.",
        ],
        solution=f"There are ${times(14 - card, suits)} - 1 = {high}$ other cards that are "
        f"{a_card(card)} or higher: ${over(high, size - 1)}$.",
        mistakes=[
            forgot_ties(Rational(high + 1 - suits, size - 1), rank(card)),
            ("Found the opposite", 1 - loses, "That is your chance of being safe."),
            (
                "Left your card in the deck",
                Rational(high, size),
                f"The rival’s card is one of only {size - 1}.",
            ),
        ],
    )


@family(2, "Losing if you Change", suits=range(2, 6), card=range(2, 12))
def change(suits: int, card: int) -> Checked:
    others, lower = 13 * suits - 1, suits * (card - 1)
    return chance(
        f"{with_kings(13, suits)} You hold {a_card(card)}. What is your chance of losing if you "
        "Change?",
        Rational(lower + suits - 1 + suits, others),
        hints=[
            f"After a swap you hold the rival’s card, and the rival holds your {rank(card)}.",
            "Count three kinds of rival’s card: lower than yours, the same, and a King. Can any "
            "card beat a King?",
        ],
        solution=f"You lose if the rival has one of the {lower} lower cards, another {rank(card)}, "
        f"or one of the {spelt(suits)} Kings, which nothing that you draw can beat: "
        f"${over(f'{lower} + {suits - 1} + {suits}', others)}$.",
        mistakes=changing_mistakes(lower, suits, others, f"another {rank(card)}"),
    )


@family(
    3,
    "What the better choice saves",
    follows=["saved"],
    cards=False,
    bus=range(12, 40),
    train=range(4, 30),
    days=[100, 150, 200, 250, 300],
)
def late_days(bus: int, train: int, days: int) -> Checked:
    require(bus > train + 2)
    gap = Rational(bus - train, 100)
    return quantity(
        f"The bus is late on {bus}% of days, and the train on {train}%. For {days} days, Kit takes "
        "the train and Lee takes the bus. On average, on how many more days is Lee late than Kit?",
        days * gap,
        hints=[
            "The number of late days to expect is the chance times the number of days.",
            "Find that for each of them, and subtract.",
        ],
        solution=f"Lee expects ${times(days, hundredths(bus))} = "
        f"{decimal(Rational(days * bus, 100))}$ late days, and Kit "
        f"${times(days, hundredths(train))} = {decimal(Rational(days * train, 100))}$. Subtract "
        "one from the other.",
        mistakes=[
            (
                "Counted one choice",
                Rational(days * train, 100),
                "That is every late day by train. Compare it with the bus.",
            ),
            (
                "Assumed the better choice never loses",
                Rational(days * bus, 100),
                "That is every late day by bus. The train is sometimes late too.",
            ),
            (
                "Stopped at one day",
                gap,
                f"That is the difference for one day, and there are {days}.",
            ),
        ],
    )


@family(4, "Standing, as a formula", ranks=range(6, 11), suits=range(2, 6))
def any_stand(ranks: int, suits: int) -> Checked:
    others, high = ranks * suits - 1, suits * (ranks + 1 - c) - 1
    return formula(
        f"{deck(ranks, suits)} {RIVAL} You hold the card $c$, counting an Ace as 1. Write your "
        "chance of losing if you Stand, as a formula in $c$.",
        together(high / others),
        symbols={"c": range(1, ranks + 1)},
        hints=[
            f"There are ${ranks + 1} - c$ ranks from $c$ to the top.",
            f"Count their cards, take away your own, and divide by {others}.",
        ],
        solution="You lose to any other card that is $c$ or higher: "
        f"$${over(f'{suits}({ranks + 1} - c) - 1', others)}$$",
        mistakes=[
            (
                "Forgot ties",
                suits * (ranks - c) / others,
                "You also lose to the other cards of your own rank.",
            ),
            ("Found the opposite", 1 - high / others, "That is your chance of being safe."),
            ("Forgot your own card", (high + 1) / others, "The rival can’t hold your card."),
        ],
    )


@family(5, "Changing, as a formula", ranks=range(6, 11), suits=range(2, 6))
def any_change(ranks: int, suits: int) -> Checked:
    others, lower = ranks * suits - 1, suits * (c - 1)
    return formula(
        f"{with_kings(ranks, suits)} You hold the card $c$, from 1 (Ace) to {ranks - 1}. Write "
        "your chance of losing if you Change, as a formula in $c$.",
        together((lower + 2 * suits - 1) / others),
        symbols={"c": range(1, ranks)},
        hints=[
            "You lose if the rival’s card is lower than yours, the same, or a King.",
            f"There are ${suits}(c - 1)$ lower cards. Add the other two kinds.",
        ],
        solution="Add the lower cards, the others of your rank and the Kings: "
        f"$${over(f'{suits}(c - 1) + {suits - 1} + {suits}', others)}$$",
        mistakes=changing_mistakes(lower, suits, others, "the same rank"),
    )


@family(6, "Where the lines cross", ranks=[5, 7, 9, 11], suits=range(2, 6))
def threshold(ranks: int, suits: int) -> Checked:
    others, most, best = ranks * suits - 1, suits * (ranks + 1) - 1, ranks // 2
    stands, changes = f"{most} - {suits}c", f"{suits}c + {suits - 1}"
    return count(
        f"With a deck of {ranks * suits} cards and one rival, the card $c$ loses with chance "
        f"${over(stands, others)}$ if you Stand, and ${over(changes, others)}$ if you Change. What "
        "is the highest card that you should Change? Give its number.",
        best,
        hints=[
            "You should Change while that gives the smaller chance of losing.",
            f"Solve ${changes} < {stands}$, and remember that $c$ is a whole number.",
        ],
        solution=f"Changing is better when ${changes} < {stands}$. That is ${2 * suits}c < "
        f"{suits * ranks}$, or $c < {decimal(Rational(ranks, 2))}$. Take the highest whole number "
        "below that.",
        mistakes=[
            (
                "Went one too high",
                best + 1,
                f"Put $c = {best + 1}$ into both formulas. Which is smaller?",
            ),
            too_soon(best),
        ],
    )


@family(7, "The threshold at a bigger table", players=range(3, 11), suits=[2, 3, 4])
def bigger_table(players: int, suits: int) -> Checked:
    cards, others = range(1, 8), players - 1
    stands = [all_from(suits * (14 - card) - 1, 13 * suits - 1, others) for card in cards]
    changes = [loses_by_changing(card, players, suits) for card in cards]
    best = max(card for card in cards if changes[card - 1] < stands[card - 1])
    closest = min(abs(one - other) for one, other in zip(stands, changes, strict=True))
    require(1 < best < 6 and closest > Rational(1, 200))
    chances = table(
        ["Your card", *map(rank, cards)],
        ["Stand", *(f"{float(loses):.1%}" for loses in stands)],
        ["Change", *(f"{float(loses):.1%}" for loses in changes)],
    )
    return count(
        f"{deck(13, suits)} You are in seat 1 of {spelt(players)}, and the others always Stand. "
        "The table gives your chance of losing. What is the highest card that you should Change?"
        + chances,
        best,
        hints=[
            "These are chances of *losing*, so the smaller one is better.",
            "Go along the table until Stand first has the smaller chance.",
        ],
        solution=f"With {a_card(best)}, Change loses less often than Stand. With "
        f"{a_card(best + 1)} or higher, it loses more often.",
        mistakes=[
            (
                "Went one too high",
                best + 1,
                "With that card, Stand has the smaller chance of losing.",
            ),
            too_soon(best),
        ],
    )


@family(
    8,
    "Keep it or spin again",
    follows=["threshold", "five-players"],
    cards=False,
    sides=range(8, 31, 2),
    fee=range(1, 4),
)
def spin_again(sides: int, fee: int) -> Checked:
    mean = Rational(sides + 1, 2)
    best = sides // 2 - fee
    require(best > 1)
    too_high = ("Went one too high", best + 1, "That number is worth more than a new spin.")
    return count(
        f"A fair spinner is numbered 1 to {sides}, and you win that many pounds. After one spin "
        f"you may pay £{fee} to spin again, and then you must take the new number instead. To win "
        "the most on average, what is the highest first number on which you should spin again?",
        best,
        hints=[
            f"A new spin wins £{float(mean):.2f} on average. What is it worth once you have paid?",
            "Spin again whenever your first number is less than that.",
        ],
        solution=f"A new spin is worth ${decimal(mean)} - {fee} = {decimal(mean - fee)}$ pounds on "
        "average. Spin again on any number below that.",
        mistakes=[
            (
                "Forgot the cost",
                sides // 2,
                f"That would be right if the second spin didn’t cost £{fee}.",
            ),
            (
                "Stopped too soon",
                best - 1,
                "Spinning again is right with that number. Try the next one up.",
            ),
            *([too_high] if fee > 1 else []),  # With a fee of 1, it is the first mistake again.
        ],
    )


@family(
    9, "The cost of the worse choice", card=[2, 3, 4, 8, 9, 10, 11], hands=range(102, 1021, 102)
)
def counters_saved(card: int, hands: int) -> Checked:
    stands, changes = 55 - 4 * card, 4 * card + 3
    better, worse = sorted([stands, changes])
    return quantity(
        f"Against one rival, {a_card(card)} loses with chance ${over(stands, 51)}$ if you Stand, "
        f"and ${over(changes, 51)}$ if you Change. Kit and Lee each play {hands:,} hands with "
        f"{a_card(card)}. Kit always makes the better choice, and Lee the worse. On average, how "
        "many more counters does Lee lose than Kit?",
        Rational(hands * (worse - better), 51),
        hints=[
            "By how much do their chances of losing one hand differ?",
            f"Multiply that by the {hands:,} hands.",
        ],
        solution=rf"Kit should {'Stand' if stands < changes else 'Change'}. The difference is "
        rf"$$\left({over(worse, 51)} - {over(better, 51)}\right) \times {hands}$$",
        mistakes=[
            (
                "Counted one choice",
                Rational(hands * better, 51),
                "That is how many Kit loses. Compare it with Lee.",
            ),
            (
                "Assumed the better choice never loses",
                Rational(hands * worse, 51),
                "That is how many Lee loses, but Kit loses some too.",
            ),
            (
                "Stopped at one hand",
                Rational(worse - better, 51),
                "That is the difference for a single hand.",
            ),
        ],
    )


@family(
    10,
    "Two chances, one decision",
    follows=["stand", "change"],
    cards=False,
    sides=[8, 10, 12, 20],
    rolled=range(2, 12),
)
def roll_again(sides: int, rolled: int) -> Checked:
    require(rolled < sides)
    return chance(
        f"You and Dev each roll a fair die numbered 1 to {sides}, and you lose unless your number "
        f"is higher. You rolled {rolled}, and can’t see Dev’s. You choose to swap dice with him, "
        "without rolling again. What is your chance of losing?",
        Rational(rolled, sides),
        hints=[
            f"After the swap, Dev has your {rolled} and you have his number.",
            f"Which of his {sides} numbers are not higher than {rolled}?",
        ],
        solution=f"You now lose if Dev rolled anything from 1 to {rolled}: "
        f"${over(rolled, sides)}$.",
        mistakes=[
            (
                "Forgot ties",
                Rational(rolled - 1, sides),
                f"If Dev rolled {rolled} too, your number is not higher.",
            ),
            (
                "Forgot the swap",
                Rational(sides + 1 - rolled, sides),
                "That is your chance of losing if you keep your own die.",
            ),
            (
                "Assumed an even chance",
                Rational(1, 2),
                f"Knowing that you gave away {a(rolled)} changes the odds.",
            ),
        ],
    )
