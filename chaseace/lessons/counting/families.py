"""More questions like lesson 1's: relative frequency, and counting equally likely cases."""

from math import comb, perm
from typing import Any

from sympy import Rational

from chaseace.course.practice import Checked, Mistake, chance, count, family, require
from chaseace.course.practice.wording import a, deck, few, over, spelt, times

TRIALS = [
    (
        "A bus firm says that one bus in {} is late.",
        "buses were late",
        "were on time",
        "late buses",
    ),
    ("A forecaster says that one day in {} is wet.", "days were wet", "were dry", "wet days"),
    ("A keeper says that she saves one shot in {}.", "shots were saved", "went in", "saves"),
]


def dealt_twice(value: Any) -> Mistake:
    return Mistake("Dealt one card twice", value, "Two players can’t hold the very same card.")


@family(
    1,
    "Relative frequency",
    cards=False,
    story=TRIALS,
    claim=range(3, 7),
    yes=range(4, 20),
    no=range(21, 50),
)
def frequency(story: tuple[str, str, str, str], claim: int, yes: int, no: int) -> Checked:
    says, happened, did_not, events = story
    return chance(
        f"{says.format(spelt(claim))} You keep a record: {yes} {happened} and {no} {did_not}. "
        f"What is the relative frequency of {events} in your record?",
        Rational(yes, yes + no),
        hints=[
            "Relative frequency is how often it happened, out of all the times it could have.",
            f"The record has {yes} + {no} entries in all.",
        ],
        solution=f"The record has ${yes} + {no} = {yes + no}$ entries, and {yes} of them are "
        f"{events}. That is ${over(yes, yes + no)}$.",
        mistakes=[
            (
                "Divided by the others",
                Rational(yes, no),
                f"Divide by everything in the record, not only the {no} that {did_not}.",
            ),
            ("Found the opposite", Rational(no, yes + no), f"That is the share that {did_not}."),
            (
                "Gave what was expected",
                Rational(1, claim),
                "That was expected. A relative frequency comes from what really happened.",
            ),
        ],
    )


@family(2, "Counting deals", ranks=range(3, 9), suits=range(2, 5), players=[2, 3])
def deals(ranks: int, suits: int, players: int) -> Checked:
    require(suits >= players)
    size = ranks * suits
    choices = range(size, size - players, -1)
    return count(
        f"{deck(ranks, suits)} {few(players, 'player').capitalize()} get one card each. How many "
        "different deals are there? A♠ and A♥ are different cards, and it matters who holds which.",
        perm(size, players),
        hints=[
            f"The first player can get any of {size} cards. How many are left for the second?",
            "Every choice for one player goes with every choice for the next, so multiply.",
        ],
        solution=f"Each player has one card fewer to be dealt from: ${times(*choices)}$.",
        mistakes=[
            dealt_twice(size**players),
            (
                "Ignored who holds which",
                comb(size, players),
                "The same cards in different hands are a different deal.",
            ),
            ("Ignored the suits", ranks**players, "A♠ and A♥ are different cards."),
            (
                "Added the choices",
                sum(choices),
                "Each first card goes with every second card, so multiply.",
            ),
        ],
    )


@family(3, "Counting the deals that you lose", ranks=range(3, 10), suits=range(2, 5))
def losing_deals(ranks: int, suits: int) -> Checked:
    size = ranks * suits
    every, ties = size * (size - 1), size * (suits - 1)
    lower = (every - ties) // 2
    return count(
        f"{deck(ranks, suits)} You and a friend get one card each, and nobody swaps. The lower "
        f"card loses, and in a tie you both lose. In how many of the {every} deals do you lose?",
        lower + ties,
        hints=[
            "Count the ties first. Whichever card you hold, it has "
            f"{few(suits - 1, 'match', 'matches')} in the deck.",
            "In half of the deals that are not ties, yours is the lower card.",
        ],
        solution=f"There are ${times(size, suits - 1)} = {ties}$ ties. Yours is the lower card in "
        f"half of the other {every - ties} deals. So you lose ${lower} + {ties}$ of them.",
        mistakes=[
            ("Forgot ties", lower, "Who loses when you both hold the same number?"),
            (
                "Assumed one loser a hand",
                every // 2,
                "That is half of the deals. Does every deal have exactly one loser?",
            ),
            dealt_twice(lower + ties + size),
        ],
    )


@family(4, "Two players, with ties", ranks=range(4, 14), suits=range(2, 5))
def two_players(ranks: int, suits: int) -> Checked:
    others = ranks * suits - 1
    tie, shown = Rational(suits - 1, others), over(suits - 1, others)
    return chance(
        f"{deck(ranks, suits)} You and a friend get one card each, and nobody swaps. The lower "
        "card loses, and in a tie you both lose. What is your chance of losing?",
        tie + (1 - tie) / 2,
        hints=[
            f"Whichever card you hold, how many of the other {others} match it?",
            "You lose every tie, and half of the deals that are not ties.",
        ],
        solution=f"The chance of a tie is ${shown}$. You lose all of the ties and half of the "
        f"rest: $${shown} + {times(over(1, 2), over(others - suits + 1, others))}$$",
        mistakes=[
            ("Assumed one loser a hand", Rational(1, 2), "Does every deal have just one loser?"),
            (
                "Forgot ties",
                (1 - tie) / 2,
                "That is the chance that your card is lower. Ties lose too.",
            ),
            dealt_twice(Rational(ranks + 1, 2 * ranks)),
        ],
    )


@family(
    5,
    "When nearly every card is dealt",
    follows=["five-small"],
    ranks=range(2, 8),
    suits=range(2, 6),
)
def nearly_all_dealt(ranks: int, suits: int) -> Checked:
    size = ranks * suits
    players = size - 1
    require(6 < size <= 20)
    return chance(
        f"{deck(ranks, suits)} {few(players, 'player').capitalize()} get one card each, and nobody "
        "swaps. Everyone with the lowest card loses. What is your chance of losing?",
        Rational(suits, size),
        hints=[
            "Only one card is not dealt. Can there be a deal in which nobody holds an Ace?",
            f"So which of the {size} cards would make you lose?",
        ],
        solution=f"There are {spelt(suits)} Aces and only one card is left over, so somebody "
        f"always holds an Ace. You lose just when you hold one too: ${over(suits, size)}$.",
        mistakes=[
            (
                "Assumed one loser a hand",
                Rational(1, players),
                "Several players can hold an Ace, and they all lose.",
            ),
            (
                "Assumed every Ace is dealt",
                Rational(suits, players),
                "Sometimes an Ace is the card left over.",
            ),
            (
                "Counted one card",
                Rational(1, size),
                f"There are {spelt(suits)} Aces that you could be dealt.",
            ),
        ],
    )


@family(
    6,
    "Two spinners, with ties",
    follows=["losing", "small", "full-deck"],
    cards=False,
    yours=range(3, 10),
    theirs=range(4, 13),
)
def spinners(yours: int, theirs: int) -> Checked:
    require(yours < theirs)
    rows = range(theirs, theirs - yours, -1)
    pairs = yours * theirs
    answer = Rational(sum(rows), pairs)
    return chance(
        f"You spin a fair spinner numbered 1 to {yours}. Dev spins a fair one numbered 1 to "
        f"{theirs}. You wash up unless your number is higher than Dev’s. What is the chance that "
        "you wash up?",
        answer,
        hints=[
            f"Draw {a(yours)} by {theirs} grid, with a square for each pair of numbers.",
            f"If you spin a 1, all {theirs} of Dev’s numbers make you wash up. What if you spin a "
            "2?",
        ],
        solution=f"There are ${times(yours, theirs)} = {pairs}$ equally likely pairs. Taking your "
        f"numbers in turn, you wash up in ${' + '.join(map(str, rows))} = {sum(rows)}$ of them.",
        mistakes=[
            (
                "Forgot ties",
                Rational(sum(rows) - yours, pairs),
                "If the numbers are equal, yours is not higher.",
            ),
            (
                "Assumed an even chance",
                Rational(1, 2),
                "There are two results, but they are not equally likely.",
            ),
            ("Found the opposite", 1 - answer, "That is the chance that you escape."),
        ],
    )


@family(
    7,
    "Counting in order",
    follows=["deals"],
    cards=False,
    who=["runners", "swimmers", "cyclists"],
    entrants=range(5, 16),
)
def medals(who: str, entrants: int) -> Checked:
    choices = range(entrants, entrants - 3, -1)
    return count(
        f"A race has {entrants} {who}, and no dead heats. In how many ways can the gold, silver "
        "and bronze medals be given out?",
        perm(entrants, 3),
        hints=[
            f"Any of the {entrants} could win gold. How many could then win silver?",
            "Multiply the numbers of choices for the three medals.",
        ],
        solution=f"Each medal has one person fewer to go to: ${times(*choices)}$.",
        mistakes=[
            ("Used one person twice", entrants**3, "Nobody wins two of the medals."),
            (
                "Ignored who holds which",
                comb(entrants, 3),
                "It matters which of the three wins gold.",
            ),
            (
                "Added the choices",
                sum(choices),
                "Each winner goes with every runner-up, so multiply.",
            ),
        ],
    )


@family(8, "Counting the overlap", ranks=range(4, 14), suits=range(2, 5))
def both_lose(ranks: int, suits: int) -> Checked:
    size = ranks * suits
    ties = size * (suits - 1)
    return count(
        f"{deck(ranks, suits)} You and a friend get one card each, and everyone with the lowest "
        f"card loses. A Venn diagram of the {size * (size - 1):,} deals has circles for “you lose” "
        "and “your friend loses”. How many deals are in the overlap?",
        ties,
        hints=[
            "You both lose only when your cards have the same number.",
            f"Whichever of the {size} cards you hold, how many of the others match it?",
        ],
        solution=f"Each of your {size} cards has {few(suits - 1, 'match', 'matches')}: "
        f"${times(size, suits - 1)}$.",
        mistakes=[
            ("Assumed one loser a hand", 0, "Who loses when you both hold the same number?"),
            ("Ignored who holds which", ties // 2, "Trading the two cards makes another deal."),
            dealt_twice(ties + size),
        ],
    )


@family(
    9,
    "One or the other, with an overlap",
    follows=["both"],
    cards=False,
    story=[("own a cat", "own a dog"), ("sing", "play the piano"), ("swim", "cycle")],
    size=[40, 50, 60],
    first=range(12, 21),
    second=range(9, 18),
    both=range(2, 8),
)
def either(story: tuple[str, str], size: int, first: int, second: int, both: int) -> Checked:
    require(first + second + both < size)
    one, other = story
    return chance(
        f"Of {size} people, {first} {one} and {second} {other}. Those counts include {both} who do "
        "both. One person is picked at random. What is the chance that they do at least one of "
        "the two?",
        Rational(first + second - both, size),
        hints=[
            f"Draw a Venn diagram, with {both} in the overlap. What is left in each circle?",
            f"Add the three regions inside the circles, and divide by {size}.",
        ],
        solution=f"The three regions are mutually exclusive, so add them: "
        f"${first - both} + {both} + {second - both}$ of the {size}.",
        mistakes=[
            (
                "Counted the overlap twice",
                Rational(first + second, size),
                f"The {both} who do both are in each of your counts.",
            ),
            (
                "Left out the overlap",
                Rational(first + second - 2 * both, size),
                "Someone who does both does at least one.",
            ),
            (
                "Added the overlap again",
                Rational(first + second + both, size),
                f"The {both} are already in both counts.",
            ),
        ],
    )
