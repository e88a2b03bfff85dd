"""More questions like lesson 13's: matching pairs, a measure of fairness, and margins."""

from sympy import Rational, Symbol, sqrt

from chaseace.course.practice import Checked, chance, count, family, formula, quantity, require
from chaseace.course.practice.wording import decimal, hundredths, over, spelt, times

b = Symbol("b")


@family(
    1,
    "Matching the top card",
    size=range(40, 73, 4),
    copies=range(3, 8),
    name=["Block", "Boss", "Reverse"],
)
def match_the_top(size: int, copies: int, name: str) -> Checked:
    return chance(
        f"A shuffled deck of {size} cards has {spelt(copies)} {name} cards. The top card is one of "
        "them. What is the chance that the next card is one too?",
        Rational(copies - 1, size - 1),
        hints=["How many cards are left under the top one?", "How many of those match it?"],
        solution=f"One {name} has gone, which leaves {spelt(copies - 1)} among {size - 1} cards: "
        f"${over(copies - 1, size - 1)}$.",
        mistakes=[
            (
                "Put the card back",
                Rational(copies, size),
                "The top card can’t be the next card too.",
            ),
            ("Changed only the top", Rational(copies - 1, size), "The deck is a card smaller too."),
            ("Changed only the bottom", Rational(copies, size - 1), f"One {name} has gone."),
        ],
    )


@family(2, "Any matching pair", sets=range(3, 12), each=[3, 4, 5], pairs=range(2, 8))
def doubles(sets: int, each: int, pairs: int) -> Checked:
    in_sets, in_pairs = sets * each, 2 * pairs
    size = in_sets + in_pairs
    deals, from_sets = size * (size - 1), in_sets * (each - 1)
    return chance(
        f"Of the {size} cards in a shuffled deck, {in_sets} come in matching sets of "
        f"{spelt(each)}, and {in_pairs} come in matching pairs. What is the chance that the top "
        "two cards match?",
        Rational(from_sets + in_pairs, deals),
        hints=[
            "There are two cases: the top card is from a set, or from a pair.",
            f"In each case, how many of the other {size - 1} cards match it?",
        ],
        solution=f"A card from a set has {spelt(each - 1)} partners, and a card from a pair has "
        f"one: $${times(over(in_sets, size), over(each - 1, size - 1))} + "
        f"{times(over(in_pairs, size), over(1, size - 1))}$$",
        mistakes=[
            (
                "Treated every card as one of a set",
                Rational(each - 1, size - 1),
                "A card from a pair has only one partner.",
            ),
            ("Left out the pairs", Rational(from_sets, deals), "The pairs can match too."),
            (
                "Put the card back",
                Rational(in_sets * each + 2 * in_pairs, size**2),
                "A card can’t match itself.",
            ),
            (
                "Added without weights",
                Rational(each, size - 1),
                "Multiply each case by its chance before you add.",
            ),
        ],
    )


@family(
    3,
    "A formula for what you don’t know",
    follows=["any-blocks"],
    cards=False,
    white=range(3, 10),
    grey=range(2, 9),
)
def socks(white: int, grey: int) -> Checked:
    others, ways = white + grey, white * (white - 1) + grey * (grey - 1)
    size = b + others
    return formula(
        f"A drawer holds {spelt(white)} white socks, {spelt(grey)} grey socks and $b$ black socks. "
        "You take two in the dark. Write a formula in $b$ for the chance that they are the same "
        "colour.",
        (b * (b - 1) + ways) / (size * (size - 1)),
        symbols={"b": range(2, 13)},
        hints=[
            f"Counting both orders, two white socks can be taken in ${times(white, white - 1)}$ "
            "ways. Do the same for grey and black.",
            f"Divide by all the ways to take two of the $b + {others}$ socks.",
        ],
        solution=f"White and grey match in ${times(white, white - 1)} + {times(grey, grey - 1)} = "
        f"{ways}$ ways, and black in $b(b - 1)$: "
        f"$${over(f'b(b - 1) + {ways}', f'(b + {others})(b + {others - 1})')}$$",
        mistakes=[
            (
                "Put the sock back",
                (b**2 + white**2 + grey**2) / size**2,
                "You can’t take the same sock twice.",
            ),
            (
                "Counted only the black socks",
                b * (b - 1) / (size * (size - 1)),
                "Two white socks match too, and so do two grey.",
            ),
            (
                "Counted pairs in one order",
                (b * (b - 1) + ways) / (2 * size * (size - 1)),
                "Count both orders on the top, as you do on the bottom.",
            ),
        ],
    )


def gap_between(seats: list[Rational], question: str) -> Checked:
    """`seats` has each seat's percentage of hands lost, and `question` has a place for each."""
    best, worst = min(seats), max(seats)
    gap = worst - best
    return quantity(
        question.format(*map(float, seats)),
        gap,
        hints=[
            "Which seat loses most, and which least?",
            "Subtract, and give the number of points without a % sign.",
        ],
        solution=f"Take the smallest from the largest: ${decimal(worst)} - {decimal(best)}$.",
        mistakes=[
            (
                "Assumed the dealer is worst",
                seats[-1] - best,
                "Look again at which seat loses most.",
            ),
            (
                f"Measured from one in {spelt(len(seats))}",
                worst - Rational(100, len(seats)),
                "Compare the worst seat with the best seat, and not with an equal share.",
            ),
            (
                "Gave a decimal, not points",
                gap / 100,
                "The right seats. Now give it in points, with no % sign: 50% minus 40% is 10.",
            ),
        ],
    )


@family(
    4,
    "The gap between seats",
    follows=["gap"],
    first=range(220, 270),
    second=range(290, 340),
    third=range(275, 315),
    dealer=range(240, 290),
)
def fairness_gap(first: int, second: int, third: int, dealer: int) -> Checked:
    seats = [Rational(tenths, 10) for tenths in (first, second, third, dealer)]
    question = (
        "Suppose that in a four-player game, seat 1 loses {:.1f}% of hands, seat 2 loses {:.1f}%, "
        "seat 3 loses {:.1f}% and the dealer {:.1f}%. How many percentage points is the gap "
        "between the best seat and the worst?"
    )
    return gap_between(seats, question)


@family(
    5,
    "Where a conclusion tips over",
    follows=["tipping-point"],
    others=range(30, 61, 2),
    start=range(2, 5),
    percent=[12, 15, 18, 20, 25],
)
def tipping_point(others: int, start: int, percent: int) -> Checked:
    level = Rational(percent * others, 100 - percent)
    blocks = int(level) + 1
    require(blocks > start + 1 and not level.is_Integer)
    return count(
        f"A report assumes that a deck has {spelt(start)} Blocks and {others} other cards, and "
        f"concludes that the top card is a Block less than {percent}% of the time. You add Blocks "
        "one at a time. How many Blocks are in the deck when that conclusion first fails?",
        blocks,
        hints=[
            f"With $b$ Blocks the chance is ${over('b', f'b + {others}')}$.",
            f"Try values of $b$ until that reaches {hundredths(percent)}.",
        ],
        solution=f"With {blocks - 1} Blocks the chance is "
        f"${over(blocks - 1, blocks - 1 + others)}$, which is under {percent}%. With {blocks} it "
        f"is ${over(blocks, blocks + others)}$, which is over.",
        mistakes=[
            (
                "Counted the Blocks added",
                blocks - start,
                f"Count the {spelt(start)} that were there already.",
            ),
            (
                "Stopped too soon",
                blocks - 1,
                f"With that many, the chance is still just under {percent}%.",
            ),
        ],
    )


@family(
    6,
    "A margin of error",
    cards=False,
    percent=range(15, 66, 5),
    asked=[300, 400, 500, 600, 800, 1000, 1500, 2000],
    view=["want a new swimming pool", "walk to work", "own a bicycle"],
)
def margin(percent: int, asked: int, view: str) -> Checked:
    variance = Rational(percent * (100 - percent), 10_000 * asked)
    return chance(
        f"In a poll of {asked:,} people picked at random, {percent}% say that they {view}. The 95% "
        "interval reaches two standard errors each way. How far is that, as a decimal or a "
        "percentage?",
        2 * sqrt(variance),
        hints=[
            rf"The standard error is $\sqrt{{p(1 - p)/n}}$, with $p = {hundredths(percent)}$.",
            "Take the square root, and then double it.",
        ],
        solution=r"Two standard errors come to "
        rf"$$2\sqrt{{{over(times(hundredths(percent), hundredths(100 - percent)), asked)}}}$$",
        mistakes=[
            ("Gave one standard error", sqrt(variance), "The interval reaches twice that far."),
            ("Forgot the square root", 2 * variance, "Take the square root before you double."),
            (
                "Gave the whole width",
                4 * sqrt(variance),
                "That is from one end to the other. How far is it each way?",
            ),
        ],
    )


@family(
    7,
    "The margin of a lead",
    follows=["report", "poll"],
    cards=False,
    first=range(36, 52),
    second=range(25, 36),
    asked=[400, 500, 600, 800, 1000, 1500, 2000],
)
def lead_margin(first: int, second: int, asked: int) -> Checked:
    one, other = Rational(first, 100), Rational(second, 100)
    error = sqrt((one + other - (one - other) ** 2) / asked)
    own, others = (share * (1 - share) / asked for share in (one, other))
    top = f"{hundredths(first)} + {hundredths(second)} - {hundredths(first - second)}^2"
    return chance(
        f"In one poll of {asked:,} people picked at random, {first}% like tea best and {second}% "
        "like coffee best. The 95% interval for tea’s lead reaches two of its standard errors "
        "each way. How far is that, as a decimal or a percentage?",
        2 * error,
        hints=[
            "Both shares come from the same people, so they are not independent.",
            r"For shares $a$ and $b$, the lead’s standard error is $\sqrt{(a + b - (a - b)^2)/n}$.",
        ],
        solution=rf"Two standard errors of the lead come to $$2\sqrt{{{over(top, asked)}}}$$",
        mistakes=[
            ("Used one player's interval", 2 * sqrt(own), "The other share can be out too."),
            (
                "Took the shares as independent",
                2 * sqrt(own + others),
                "That would fit two separate samples. Here, what one gains the other can’t have.",
            ),
            ("Gave one standard error", error, "The interval reaches twice that far."),
        ],
    )
