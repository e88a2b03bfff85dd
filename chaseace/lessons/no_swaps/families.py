"""More questions like lesson 2's: drawing without putting back, and the complement."""

from math import comb, factorial, perm, prod

from sympy import Rational, Symbol

from chaseace.course.practice import Checked, chance, count, family, formula, require
from chaseace.course.practice.routes import all_from, cards_go_back
from chaseace.course.practice.wording import a_card, deck, falling, few, over, rank, spelt, times

c = Symbol("c")

BATCHES = [
    ("A box", "bulbs", "faulty"),
    ("A tray", "eggs", "cracked"),
    ("A pack", "batteries", "flat"),
]


@family(
    1, "One card has left the deck", ranks=[6, 7, 8, 9, 10, 13], suits=[2, 3, 4], card=range(2, 13)
)
def first_opponent(ranks: int, suits: int, card: int) -> Checked:
    require(card < ranks)
    size, high = ranks * suits, suits * (ranks + 1 - card)
    answer = Rational(high - 1, size - 1)
    return chance(
        f"{deck(ranks, suits)} You hold {a_card(card)}. What is the chance that your first "
        f"opponent’s card is {a_card(card)} or higher?",
        answer,
        hints=[
            f"How many cards in the whole deck are {a_card(card)} or higher?",
            "One card can’t go to your opponent. Take it away from both of your counts.",
        ],
        solution=f"From {rank(card)} to {rank(ranks)} there are ${times(ranks + 1 - card, suits)} "
        f"= {high}$ cards. You hold one, which leaves {high - 1} of them among {size - 1} cards.",
        mistakes=[
            (
                "Forgot your own card",
                Rational(high, size),
                "That is for the whole deck, but one of those cards is in your hand.",
            ),
            (
                "Changed only the bottom",
                Rational(high, size - 1),
                f"Your own card is one of the {high} high cards.",
            ),
            (
                "Changed only the top",
                Rational(high - 1, size),
                "With your card gone, how many are left in the deck?",
            ),
            ("Forgot ties", Rational(high - suits, size - 1), f"Another {rank(card)} counts too."),
            ("Found the opposite", 1 - answer, "That is the chance of a card lower than yours."),
        ],
    )


@family(2, "Two cards have left the deck", ranks=[8, 10, 13], card=range(3, 12), shown=range(1, 14))
def second_opponent(ranks: int, card: int, shown: int) -> Checked:
    require(card < ranks and shown <= ranks and shown != card)
    size, high = 4 * ranks, 4 * (ranks + 1 - card)
    left = high - 2 if shown > card else high - 1
    miscounted = high - 1 if shown > card else high - 2
    side = "higher" if shown > card else "lower"
    return chance(
        f"{deck(ranks, 4)} You hold {a_card(card)}, and your first opponent shows {a_card(shown)}. "
        f"What is the chance that your second opponent’s card is {a_card(card)} or higher?",
        Rational(left, size - 2),
        hints=[
            "Two cards have left the deck. How many are still in it?",
            f"The deck began with {high} cards that are {a_card(card)} or higher. How many have "
            "gone?",
        ],
        solution=f"The deck began with {high} cards that are {a_card(card)} or higher. Yours is "
        f"one, and the {rank(shown)} is {'another' if shown > card else 'not'}. That leaves "
        f"{left} of them among {size - 2} cards.",
        mistakes=[
            (
                "Assumed cards go back",
                Rational(high - 1, size - 1),
                f"That was the chance before you saw the {rank(shown)}.",
            ),
            ("Used a full deck", Rational(high, size), "Two cards are no longer in the deck."),
            (
                "Miscounted the card on show",
                Rational(miscounted, size - 2),
                f"The {rank(shown)} is {side} than your card. Did it leave one high card fewer?",
            ),
        ],
    )


@family(3, "Multiplying along a path", ranks=[8, 10, 13], card=range(3, 11), opponents=range(2, 6))
def all_opponents(ranks: int, card: int, opponents: int) -> Checked:
    require(card <= ranks - 2)
    size, high = 4 * ranks, 4 * (ranks + 1 - card)
    loses = all_from(high - 1, size - 1, opponents)
    return chance(
        f"{deck(ranks, 4)} You hold {a_card(card)} against {few(opponents, 'opponent')}, and "
        "nobody swaps. Everyone with the lowest card loses. What is your chance of losing?",
        loses,
        hints=[
            f"You lose if every opponent holds {a_card(card)} or higher. There are {high - 1} such "
            "cards left.",
            "Each high card dealt leaves one high card fewer, in a deck that is one card smaller.",
        ],
        solution=f"Of the other {size - 1} cards, {high - 1} are {a_card(card)} or higher. "
        "Multiply along the path where every opponent gets one: "
        f"$${falling(high - 1, size - 1, opponents)}$$",
        mistakes=[
            cards_go_back(Rational(high - 1, size - 1) ** opponents),
            (
                "Forgot your own card",
                all_from(high, size, opponents),
                f"Your {rank(card)} left the deck first.",
            ),
            (
                "Forgot ties",
                all_from(high - 4, size - 1, opponents),
                f"Another {rank(card)} doesn’t save you.",
            ),
            ("Found the opposite", 1 - loses, "That is your chance of surviving."),
        ],
    )


@family(4, "Holding the top card", ranks=range(3, 9), suits=range(3, 7), opponents=range(2, 6))
def top_card(ranks: int, suits: int, opponents: int) -> Checked:
    require(opponents <= suits)
    size, top = ranks * suits, rank(ranks)
    return chance(
        f"{deck(ranks, suits)} You hold {a_card(ranks)} against {few(opponents, 'opponent')}, and "
        "nobody swaps. Everyone with the lowest card loses. What is your chance of losing?",
        all_from(suits - 1, size - 1, opponents),
        hints=[
            f"No card is higher than {a_card(ranks)}. What must every opponent hold for you to "
            "lose?",
            f"There are {spelt(suits - 1)} other {top}s, and each one dealt leaves one fewer.",
        ],
        solution=f"You lose only if every opponent holds one of the other {spelt(suits - 1)} "
        f"{top}s: $${falling(suits - 1, size - 1, opponents)}$$",
        mistakes=[
            (
                "Assumed cards go back",
                Rational(suits - 1, size - 1) ** opponents,
                f"Each {top} can be dealt only once.",
            ),
            (
                "Forgot your own card",
                all_from(suits, size, opponents),
                f"One of the {top}s is in your hand.",
            ),
            (
                "Stopped one opponent short",
                all_from(suits - 1, size - 1, opponents - 1),
                f"You need a fraction for each of the {spelt(opponents)} opponents.",
            ),
        ],
    )


@family(
    5,
    "At least one",
    cards=False,
    story=BATCHES,
    size=[12, 15, 18, 20, 24, 30],
    bad=range(3, 7),
    taken=[2, 3],
)
def at_least_one(story: tuple[str, str, str], size: int, bad: int, taken: int) -> Checked:
    holder, things, fault = story
    none = all_from(size - bad, size, taken)
    return chance(
        f"{holder} holds {size} {things}, and {bad} of them are {fault}. You take out "
        f"{spelt(taken)} at random. What is the chance that at least one of yours is {fault}?",
        1 - none,
        hints=[
            "The opposite of “at least one” is “none”. Find that chance first.",
            f"The first is good with chance ${over(size - bad, size)}$. What is left for the "
            "second?",
        ],
        solution=f"Find the chance that all of yours are good, and take it from 1: "
        f"$$1 - {falling(size - bad, size, taken)}$$",
        mistakes=[
            (
                "Added the chances",
                Rational(bad * taken, size),
                f"That counts more than once the times when several are {fault}.",
            ),
            (
                "Assumed they go back",
                1 - Rational(size - bad, size) ** taken,
                "Each one that is taken out leaves one fewer.",
            ),
            ("Found the opposite", none, "That is the chance of none. There is one step to go."),
            (
                "Needed all of them",
                all_from(bad, size, taken),
                f"That is the chance that *all* are {fault}. One is enough.",
            ),
        ],
    )


@family(6, "A count as a formula", ranks=range(5, 11), suits=range(2, 7))
def high_cards(ranks: int, suits: int) -> Checked:
    high = suits * (ranks + 1 - c)
    return formula(
        f"{deck(ranks, suits)} You hold the card $c$, counting an Ace as 1. How many of the other "
        "cards in the deck are $c$ or higher?",
        high - 1,
        symbols={"c": range(1, ranks + 1)},
        hints=[
            f"From 3 to {ranks} there are {ranks - 2} ranks. How many are there from $c$ to "
            f"{ranks}?",
            f"Each rank has {spelt(suits)} cards, and one of those cards is yours.",
        ],
        solution=f"From $c$ to {ranks} there are ${ranks + 1} - c$ ranks, of {spelt(suits)} cards "
        f"each. Take away your own card: ${suits}({ranks + 1} - c) - 1$.",
        mistakes=[
            ("Forgot your own card", high, "One of those cards is in your hand."),
            ("Forgot ties", high - suits, "The other cards of your own rank count too."),
            ("Found the opposite", suits * (c - 1), "That many cards are lower than yours."),
        ],
    )


@family(
    7,
    "A chance as a formula",
    follows=["formula"],
    ranks=range(5, 11),
    suits=[3, 4],
    players=[3, 4],
)
def any_card(ranks: int, suits: int, players: int) -> Checked:
    unseen, most = ranks * suits - 1, suits * (ranks + 1) - 1
    high, dealt = most - suits * c, range(players - 1)
    loses = prod(high - gone for gone in dealt) / perm(unseen, players - 1)
    steps = times(*(over(f"{most - gone} - {suits}c", unseen - gone) for gone in dealt))
    return formula(
        f"{deck(ranks, suits)} You hold the card $c$, counting an Ace as 1, at a table of "
        f"{spelt(players)} players, including you. Nobody swaps, and everyone with the lowest "
        "card loses. Write your chance of losing as a formula in $c$.",
        loses,
        symbols={"c": range(1, ranks + 1)},
        hints=[
            f"Of the other {unseen} cards, ${most} - {suits}c$ are $c$ or higher.",
            f"Multiply {spelt(players - 1)} fractions. The top and the bottom each go down by 1.",
        ],
        solution=f"There are ${suits}({ranks + 1} - c) - 1 = {most} - {suits}c$ other cards that "
        f"are $c$ or higher. Every opponent must get one: $${steps}$$",
        mistakes=[
            (
                "Counted yourself as an opponent",
                loses * (high - players + 1) / (unseen - players + 1),
                f"You have only {few(players - 1, 'opponent')}.",
            ),
            cards_go_back((high / unseen) ** (players - 1)),
            (
                "Changed only the top",
                prod((high - gone) / unseen for gone in dealt),
                "The whole deck gets smaller too.",
            ),
        ],
    )


@family(
    8,
    "Choosing without putting back",
    follows=["second", "five"],
    cards=False,
    walkers=range(6, 16),
    others=range(5, 15),
    chosen=[2, 3, 4],
)
def names_from_a_hat(walkers: int, others: int, chosen: int) -> Checked:
    size = walkers + others
    return chance(
        f"In a class, {walkers} students walk to school and {others} don’t. The teacher draws "
        f"{spelt(chosen)} different names from a hat. What is the chance that every student drawn "
        "walks to school?",
        all_from(walkers, size, chosen),
        hints=[
            f"The first name is a walker’s with chance ${over(walkers, size)}$.",
            "Each walker drawn leaves one walker fewer, and one name fewer, in the hat.",
        ],
        solution=f"There are {size} names. Multiply along the path where each is a walker’s: "
        f"$${falling(walkers, size, chosen)}$$",
        mistakes=[
            (
                "Assumed they go back",
                Rational(walkers, size) ** chosen,
                "A name can’t be drawn twice.",
            ),
            (
                "Changed only the top",
                Rational(perm(walkers, chosen), size**chosen),
                "The hat has one name fewer each time too.",
            ),
            (
                "Changed only the bottom",
                Rational(walkers**chosen, perm(size, chosen)),
                "There is one walker fewer each time too.",
            ),
        ],
    )


@family(9, "Adding up over every card", ranks=[3, 4, 5], suits=range(3, 7), opponents=[2, 3])
def before_looking(ranks: int, suits: int, opponents: int) -> Checked:
    size = ranks * suits
    highs = range(size - 1, 0, -suits)
    losing = sum(all_from(high, size - 1, opponents) for high in highs)
    tops = " + ".join(str(perm(high, opponents)) for high in highs)
    return chance(
        f"{deck(ranks, suits)} You have {few(opponents, 'opponent')}, and nobody swaps. Everyone "
        "with the lowest card loses. What is your chance of losing, before you look at your card?",
        losing / ranks,
        hints=[
            f"Find your chance of losing with each card, from Ace to {rank(ranks)}.",
            f"You get each of those with chance ${over(1, ranks)}$. Multiply, and add the paths.",
        ],
        solution=f"With a 2 you lose with chance ${falling(highs[1], size - 1, opponents)}$. Do "
        "the same for each card, and add the paths: "
        f"$${times(over(1, ranks), over(tops, perm(size - 1, opponents)))}$$",
        mistakes=[
            ("Assumed one loser a hand", Rational(1, opponents + 1), "Ties have several losers."),
            ("Counted one suit", losing / size, f"Each number is on {spelt(suits)} cards."),
            ("Left out the Ace", (losing - 1) / ranks, "An Ace always loses. Add its path too."),
        ],
    )


@family(
    10,
    "Counting combinations",
    cards=False,
    things=["books", "songs", "pizza toppings"],
    size=range(7, 21),
    chosen=[3, 4, 5],
)
def sets(things: str, size: int, chosen: int) -> Checked:
    in_order = times(*range(size, size - chosen, -1))
    return count(
        f"You choose {spelt(chosen)} different {things} from a list of {size}. The order doesn’t "
        "matter. How many different choices are there?",
        comb(size, chosen),
        hints=[
            f"First count the choices in order. The numbers count down from {size}.",
            f"Divide by the number of orders that {spelt(chosen)} {things} can be put in.",
        ],
        solution=f"Each set comes in ${chosen}! = {factorial(chosen)}$ orders: "
        f"$${over(in_order, factorial(chosen))}$$",
        mistakes=[
            ("Counted every order", perm(size, chosen), "Another order is the same choice."),
            (
                "Divided by too few orders",
                perm(size, chosen) // chosen,
                f"There are more than {spelt(chosen)} orders for each set.",
            ),
            ("Assumed they go back", size**chosen, "Nothing can be chosen twice."),
        ],
    )
