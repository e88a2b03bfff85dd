"""More questions like lesson 10's: overlaps, expectations, repeated trials and a short chain."""

from math import comb
from typing import Any

from sympy import Rational, Symbol, binomial, latex, sqrt

from chaseace.course.practice import Checked, Mistake, chance, family, formula, quantity
from chaseace.course.practice.wording import decimal, few, hundredths, over, spelt, table, times

p = Symbol("p")
CHANCES = [Rational(tenths, 10) for tenths in range(1, 10)]

EITHER = [
    ("studies French or Spanish, or both", "study French", "study Spanish", "studies both"),
    ("plays football or netball, or both", "play football", "play netball", "plays both"),
    ("has a phone or a laptop, or both", "have a phone", "have a laptop", "has both"),
]
TRIALS = [
    ("Each seed comes up with chance $p$", "seeds", "comes up", "come up"),
    ("Each penalty goes in with chance $p$", "penalties", "goes in", "go in"),
    ("Each bus is late with chance $p$", "buses", "is late", "are late"),
]


def binomial_mistakes(hands: Any, lost: Any, loses: Any) -> list[Mistake]:
    """Four ways to go wrong in finding the chance of exactly `lost` losses."""
    orders, safe = binomial(hands, lost), hands - lost
    losses, escapes = loses**lost, (1 - loses) ** safe
    return [
        Mistake("Counted one order", losses * escapes, "The losses can come in other orders."),
        Mistake(
            "Ignored the other hands", orders * losses, "You must also survive all the other hands."
        ),
        Mistake(
            "Survived all the hands",
            orders * losses * (1 - loses) ** hands,
            "You survive only the hands that you don’t lose. How many is that?",
        ),
        Mistake(
            "Swapped losing and surviving",
            orders * loses**safe * (1 - loses) ** lost,
            f"That is the chance of *surviving* exactly ${lost}$ of the hands.",
        ),
    ]


@family(
    1,
    "The overlap of two events",
    follows=["both-lose"],
    cards=False,
    story=EITHER,
    first=range(55, 90),
    second=range(48, 75),
)
def overlap(story: tuple[str, ...], first: int, second: int) -> Checked:
    either, one, other, both = story
    in_both = Rational(first + second - 100, 100)
    return chance(
        f"Every student at a college {either}. Of them, {first}% {one} and {second}% {other}. What "
        f"is the chance that a student picked at random {both}?",
        in_both,
        hints=[
            "The two percentages add up to more than 100%. Who has been counted twice?",
            "Add the two chances and take away the overlap, and you must get 1.",
        ],
        solution="Adding counts the overlap twice, and everyone else once. So the overlap is "
        f"${hundredths(first)} + {hundredths(second)} - 1$.",
        mistakes=[
            (
                "Multiplied dependent chances",
                Rational(first * second, 10_000),
                "These are not independent: a student who isn’t in one group must be in the other.",
            ),
            ("Assumed no overlap", 0, "Then the two percentages would add up to exactly 100%."),
            (
                "Found the opposite",
                1 - in_both,
                "That is the chance of being in just one of the groups.",
            ),
        ],
    )


@family(2, "An expected value", follows=["counters-paid"], one=range(70, 90), three=range(1, 6))
def expected_losers(one: int, three: int) -> Checked:
    two = 100 - one - three
    expected = Rational(one + 2 * two + 3 * three, 100)
    chances = table(["Counters paid", 1, 2, 3], ["Chance", f"{one}%", f"{two}%", f"{three}%"])
    return quantity(
        "With a small deck, ties are common. Suppose that the table gives the chance of each "
        "number of counters being paid in a hand. What is the expected number of counters "
        f"paid?{chances}",
        expected,
        hints=[
            "An expected value is an average in which each value is weighted by its chance.",
            "Multiply each number of counters by its chance, and add.",
        ],
        solution=f"Weight each value by its chance: $${times(1, hundredths(one))} + "
        f"{times(2, hundredths(two))} + {times(3, hundredths(three))}$$",
        mistakes=[
            ("Averaged without weights", 2, "The three values are not equally likely."),
            (
                "Gave the likeliest value",
                1,
                "That is the commonest result. The others pull the average up.",
            ),
            (
                "Divided again",
                expected / 3,
                "The chances add up to 1, so there is no need to divide by 3.",
            ),
        ],
    )


@family(3, "At least one, as a formula", cards=False, story=TRIALS, trials=range(4, 11))
def at_least_one(story: tuple[str, ...], trials: int) -> Checked:
    each, things, happens, _ = story
    return formula(
        f"{each}, independently of the others. Write a formula for the chance that at least one of "
        f"{spelt(trials)} {things} {happens}.",
        1 - (1 - p) ** trials,
        symbols={"p": CHANCES},
        hints=[
            "The opposite of “at least one” is “none”.",
            f"For none, something with chance $1 - p$ must happen {spelt(trials)} times.",
        ],
        solution=f"The chance that none {happens} is $(1 - p)^{{{trials}}}$. Take that from 1.",
        mistakes=[
            (
                "Added overlapping chances",
                trials * p,
                "That counts some results more than once, and can come to more than 1.",
            ),
            ("Found the opposite", (1 - p) ** trials, f"That is the chance that none {happens}."),
            ("Needed all of them", p**trials, f"That is the chance that every one {happens}."),
            (
                "Took the wrong opposite",
                1 - p**trials,
                "The opposite of “at least one” is “none”, and not “all”.",
            ),
        ],
    )


@family(4, "Exactly so many, as a formula", hands=range(4, 9), lost=[1, 2, 3])
def exactly(hands: int, lost: int) -> Checked:
    orders, safe = comb(hands, lost), hands - lost
    one_order = p**lost * (1 - p) ** safe
    unordered, ignored, _, swapped = binomial_mistakes(hands, lost, p)
    return formula(
        "You lose each hand with chance $p$, independently. Write a formula for the chance of "
        f"losing exactly {spelt(lost)} of {spelt(hands)} hands.",
        orders * one_order,
        symbols={"p": CHANCES},
        hints=[
            f"First find the chance of one order: {few(lost, 'loss', 'losses')}, and then "
            f"{few(safe, 'safe hand')}.",
            f"In how many ways can you choose {spelt(lost)} of the {spelt(hands)} hands to be "
            "lost?",
        ],
        solution=f"Any one order has chance ${latex(one_order)}$. There are {orders} ways to "
        f"choose {spelt(lost)} of the {spelt(hands)} hands, so multiply by {orders}.",
        mistakes=[unordered, ignored, swapped],
    )


@family(
    5,
    "A waiting time",
    cards=False,
    percent=range(12, 46),
    needed=range(2, 7),
    story=[
        ("A fundraiser gets a gift at each door", "doors", "gifts"),
        ("An angler catches a fish on each cast", "casts", "fish"),
    ],
)
def waiting(percent: int, needed: int, story: tuple[str, str, str]) -> Checked:
    each, tries, prizes = story
    shown, one_wait = hundredths(percent), Rational(100, percent)
    return quantity(
        f"{each} with chance {shown}, independently. On average, how many {tries} does it take to "
        f"get {spelt(needed)} {prizes}, counting the last?",
        needed * one_wait,
        hints=[
            "Something with chance $p$ takes $1/p$ tries on average.",
            f"The wait starts afresh after each success, and there are {spelt(needed)} waits.",
        ],
        solution=f"Each success takes ${over(1, shown)}$ {tries} on average, and the waits add up: "
        f"${times(needed, over(1, shown))}$.",
        mistakes=[
            ("Waited for one", one_wait, f"That is the wait for the first of the {spelt(needed)}."),
            (
                "Multiplied by the chance",
                Rational(needed * percent, 100),
                "A smaller chance should mean a longer wait.",
            ),
            (
                "Waited for the opposite",
                Rational(100 * needed, 100 - percent),
                f"You are waiting for {prizes}, so use the chance of those.",
            ),
        ],
    )


@family(6, "One step of the chain", ranks=range(3, 13), suits=range(2, 5))
def leader_pays(ranks: int, suits: int, leader: int = 3) -> Checked:
    tie = Rational(suits - 1, ranks * suits - 1)
    loses, other = (1 + tie) / 2, leader - 1
    return chance(
        f"Two players have counters standing at {leader}–{other}. With their deck, each loses a "
        f"hand with chance ${latex(loses)}$, ties included, and at least one always loses. What is "
        f"the chance that the next hand makes it {other}–{other}?",
        loses - tie,
        hints=[
            f"For {other}–{other}, the leader must lose and the other player must not.",
            "If the other player doesn’t lose, the leader must. So what is the chance of that?",
        ],
        solution="They draw level just when the other player is safe, since the leader then loses "
        f"alone: $1 - {latex(loses)}$.",
        mistakes=[
            ("Kept the ties", loses, f"In a tie both pay, which makes it {other}–{other - 1}."),
            (
                "Forgot ties",
                Rational(1, 2),
                "Some hands are ties, so each player loses alone less than half the time.",
            ),
            (
                "Multiplied dependent chances",
                loses * (1 - loses),
                "The two results are not independent: if one is safe, the other loses.",
            ),
        ],
    )


@family(7, "The length of a game", one_in=range(3, 14), start=["2–2", "3–1"])
def game_length(one_in: int, start: str) -> Checked:
    tie = Rational(1, one_in)
    alone = (1 - tie) / 2
    last, lead = 1 / (1 - tie), Rational(3, 2)
    if start == "2–2":
        length, no_ties = 1 + 2 * alone * lead + tie * last, Rational(5, 2)
        step = f"$$1 + {times(latex(2 * alone), latex(lead))} + {times(latex(tie), latex(last))}$$"
        moves = "From 2–2, a tie leads to 1–1 and any other hand to 2–1."
    else:
        length, no_ties = 1 + alone * lead, Rational(7, 4)
        step = f"$$1 + {times(latex(alone), latex(lead))}$$"
        moves = "From 3–1, the game goes on, to 2–1, only if the leader loses alone."
    return quantity(
        f"Two players have counters standing at {start}. Each hand is a tie with chance "
        f"${latex(tie)}$, and otherwise each is equally likely to lose it. A tie costs both a "
        "counter, unless it would knock out both: then it costs nothing. What is the expected "
        "number of hands until someone is out?",
        length,
        hints=[
            "Work back from the end. At 1–1 you are waiting for a hand that is not a tie.",
            "At any score, the expected length is 1 for this hand, plus each next score’s length "
            "times its chance.",
        ],
        solution=f"From 1–1 the game ends with chance ${latex(1 - tie)}$ a hand, so it lasts "
        f"${latex(last)}$ hands. From 2–1 it goes on only if the leader loses alone, so it lasts "
        f"$1 + {times(latex(alone), latex(last))} = {latex(lead)}$. {moves} {step}",
        mistakes=[
            ("Forgot ties", no_ties, "That is the length if no hand is ever a tie."),
            ("Forgot the first hand", length - 1, f"Add 1 for the hand played at {start}."),
            (
                "Stopped at 2–1",
                lead,
                f"That is the length from 2–1. Go back one more step, to {start}.",
            ),
        ],
    )


@family(
    8,
    "A standard deviation",
    cards=False,
    small=range(1, 5),
    large=range(8, 21),
    percent=[10, 15, 20, 25, 30, 35, 40],
)
def prize_spread(small: int, large: int, percent: int) -> Checked:
    lucky = Rational(percent, 100)
    mean = large * lucky + small * (1 - lucky)
    above, below = large - mean, mean - small
    variance = above**2 * lucky + below**2 * (1 - lucky)
    return quantity(
        f"A lucky dip pays £{large} with chance {hundredths(percent)}, and £{small} otherwise. "
        "What is the standard deviation of the prize, in pounds?",
        sqrt(variance),
        hints=[
            "Find the expected prize, and how far each prize is from it.",
            "Square each distance, multiply by its chance and add. Then take the square root.",
        ],
        solution=f"The expectation is {decimal(mean)}, so the standard deviation is "
        rf"$$\sqrt{{{times(f'{decimal(above)}^2', hundredths(percent))} + "
        f"{times(f'{decimal(below)}^2', hundredths(100 - percent))}}}$$",
        mistakes=[
            ("Gave the variance", variance, "That is the variance. Take its square root."),
            (
                "Averaged without weights",
                sqrt((above**2 + below**2) / 2),
                "Multiply each squared distance by its own chance.",
            ),
            (
                "Forgot to square",
                above * lucky + below * (1 - lucky),
                "That is the average distance. Square each distance before you weight it.",
            ),
        ],
    )


@family(
    9,
    "The binomial formula",
    follows=["exactly-one", "binomial"],
    hands=range(6, 13),
    lost=range(2, 5),
    percent=range(15, 46, 5),
)
def binomial_chance(hands: int, lost: int, percent: int) -> Checked:
    loses, orders, safe = Rational(percent, 100), comb(hands, lost), hands - lost
    unordered, _, survived, swapped = binomial_mistakes(hands, lost, loses)
    powers = f"{hundredths(percent)}^{{{lost}}}", f"{hundredths(100 - percent)}^{{{safe}}}"
    return chance(
        f"You play {spelt(hands)} hands, and lose each with chance {hundredths(percent)}, "
        f"independently. What is the chance that you lose exactly {spelt(lost)}?",
        orders * loses**lost * (1 - loses) ** safe,
        hints=[
            f"Start with one order: lose {spelt(lost)} hands, and then survive {spelt(safe)}.",
            f"Multiply by the number of orders, which is {hands} choose {lost}.",
        ],
        solution=f"There are {orders} orders, each with the same chance: "
        f"$${times(orders, *powers)}$$",
        mistakes=[unordered, survived, swapped],
    )


@family(
    10,
    "Waiting for two in a row",
    cards=False,
    percent=range(15, 86, 5),
    story=[("An archer hits the gold", "arrows"), ("A bowler gets a strike", "turns")],
)
def two_in_a_row(percent: int, story: tuple[str, ...]) -> Checked:
    success, tries = story
    hits, hit, miss = Rational(percent, 100), hundredths(percent), hundredths(100 - percent)
    return quantity(
        f"{success} with chance {hit} each time, independently. How many {tries} do they expect "
        "to need until it has happened twice in a row?",
        (1 + hits) / hits**2,
        hints=[
            "Call the wait $w_0$ with none in a row so far, and $w_1$ with one.",
            "Each wait is one try, plus the wait from wherever it lands. A miss leads to $w_0$.",
        ],
        solution=rf"$w_0 = 1 + {hit}\,w_1 + {miss}\,w_0$ and $w_1 = 1 + {miss}\,w_0$. Put the "
        rf"second into the first, which gives ${decimal(hits**2)}\,w_0 = {decimal(1 + hits)}$.",
        mistakes=[
            ("Waited for any two", 2 / hits, "A miss means starting again."),
            ("Left out the first success", 1 / hits**2, "That is the wait with one already done."),
            ("Took the tries in separate pairs", 2 / hits**2, "The second and third could do it."),
        ],
    )
