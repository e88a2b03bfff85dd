"""More questions like lesson 6's: faulty programs, margins, and filtering a table."""

from sympy import Rational, sqrt

from chaseace.course.practice import Checked, chance, family, require
from chaseace.course.practice.routes import all_from
from chaseace.course.practice.wording import a_card, deck, hundredths, over, spelt, table

TABLES = [
    ("parcels", "sent abroad", "sent at home", "damaged"),
    ("seedlings", "grown indoors", "grown outdoors", "flowering"),
    ("trains", "run at night", "run by day", "late"),
]
MODELS = ["a queue overflows", "a river floods", "a team wins its league"]


@family(1, "A program that puts cards back", ranks=range(4, 14), suits=range(3, 5), dealt=[2, 3])
def put_back(ranks: int, suits: int, dealt: int) -> Checked:
    size, others = ranks * suits, dealt - 1
    really = all_from(suits - 1, size - 1, others)
    return chance(
        f"{deck(ranks, suits)} A faulty program puts each card back before it deals the next. "
        f"What is the chance that its first {spelt(dealt)} cards have the same rank?",
        Rational(suits, size) ** others,
        hints=["The first card can be anything.", "Every later card comes from the whole deck."],
        solution=f"Each card after the first matches it with chance ${over(suits, size)}$, "
        "whatever has been dealt. Multiply those chances.",
        mistakes=[
            ("Dealt as a real dealer would", really, "This program puts every card back."),
            ("Matched the very same card", Rational(1, size) ** others, "Any suit will do."),
            ("Fixed the first card", Rational(1, ranks) ** dealt, "Any rank will do."),
        ],
    )


@family(
    2,
    "The margin of a simulation",
    cards=False,
    event=MODELS,
    percent=range(10, 50, 5),
    runs=[400, 900, 1_600, 2_500, 10_000],
)
def reach(event: str, percent: int, runs: int) -> Checked:
    variance = Rational(percent * (100 - percent), 100**2 * runs)
    return chance(
        f"A simulation is run {runs:,} times, and {event} in {percent}% of them. A 95% interval "
        "reaches two standard errors each way from that share. How far is that, each way?",
        2 * sqrt(variance),
        hints=[r"The standard error is $\sqrt{p(1 - p)/n}$.", "Use the share for $p$."],
        solution=rf"It is $2\sqrt{{{hundredths(percent)} \times {hundredths(100 - percent)} "
        f"/ {runs}}}$.",
        mistakes=[
            ("Used one standard error", sqrt(variance), "It reaches two standard errors each way."),
            ("Left out the square root", 2 * variance, "Take the root before you double."),
            ("Gave the whole width", 4 * sqrt(variance), "Give the distance from the middle."),
        ],
    )


@family(
    3,
    "Filter, then take the mean",
    cards=False,
    story=TABLES,
    kept=range(20, 90, 5),
    hits=range(3, 19),
    others=range(100, 200, 10),
    other_hits=range(4, 40),
)
def filtered_mean(
    story: tuple[str, str, str, str], kept: int, hits: int, others: int, other_hits: int
) -> Checked:
    things, wanted, unwanted, column = story
    counts = table(
        ["Rows", column, f"not {column}"],
        [wanted, hits, kept - hits],
        [unwanted, other_hits, others - other_hits],
    )
    return chance(
        f"A table has a row for each of {kept + others} {things}. You filter to those {wanted}, "
        f"and take the mean of the true-or-false column “{column}”. What do you get?{counts}",
        Rational(hits, kept),
        hints=[
            "How many rows does the filter leave?",
            "In a mean, true counts as 1 and false as 0.",
        ],
        solution=f"The filter leaves {kept} rows, of which {hits} count as 1.",
        mistakes=[
            (
                "Divided by all the rows",
                Rational(hits, kept + others),
                "The filter has thrown some of the rows away.",
            ),
            (
                "Left out the filter",
                Rational(hits + other_hits, kept + others),
                f"That is for all the {things}.",
            ),
            (
                "Turned the condition round",
                Rational(hits, hits + other_hits),
                f"That filters to the {column} ones.",
            ),
        ],
    )


@family(
    4,
    "A chance, given the card dealt",
    follows=["exact-low", "exact-king"],
    ranks=range(6, 14),
    suits=range(2, 5),
    card=range(2, 10),
)
def given_card(ranks: int, suits: int, card: int) -> Checked:
    require(card < ranks)
    left, higher = ranks * suits - 1, (ranks - card) * suits
    answer = Rational(higher + suits - 1, left)
    return chance(
        f"{deck(ranks, suits)} A program deals a great many hands to two players, who never swap. "
        f"You filter to the hands in which seat 1 was dealt {a_card(card)}. In the long run, what "
        "share of those does seat 1 lose? The lowest card loses, and in a tie both lose.",
        answer,
        hints=[
            "Seat 1's card is fixed. How many cards could seat 2 hold?",
            "Seat 1 loses if seat 2's card is higher or equal.",
        ],
        solution=f"Count the higher cards and the equal ones, out of the {left} that are left: "
        f"${over(f'{higher} + {suits - 1}', left)}$.",
        mistakes=[
            ("Forgot ties", Rational(higher, left), "An equal card makes seat 1 lose too."),
            (
                "Dealt with replacement",
                Rational(higher + suits, left + 1),
                "Seat 1's card is out of the deck.",
            ),
            ("Divided by all the rows", answer / ranks, "The filter keeps only some hands."),
        ],
    )
