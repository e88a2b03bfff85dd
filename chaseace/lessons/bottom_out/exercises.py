"""Lesson 13: a model and its assumptions, sensitivity, and reporting with intervals."""

import itertools
from collections.abc import Callable

import sympy as sp
from sympy import Rational

from chaseace import BottomOut, ChaseTheAce, Threshold, exact
from chaseace.course.exercises import Choice, Code, Explanation, Option, Prediction, count, formula
from chaseace.course.practice.routes import careful_margin
from chaseace.games import Rules
from chaseace.lessons.bottom_out import families
from chaseace.lessons.bottom_out.fairness import USUAL, doubles_chance, gap, seat_losses
from chaseace.players.strategies import Strategy
from chaseace.views import percent

TITLE = "Is Bottom Out fairer?"

b = sp.Symbol("b")
ASSUMED, CHASE = BottomOut(), ChaseTheAce()
VERDICTS = ["Bottom Out, by a long way", "Chase the Ace, by a long way", "There is little in it"]
OTHER_PAIRS = sum(n * (n - 1) for card, n in ASSUMED.deck.items() if card != "Block")
STANDARD_ERROR = sp.sqrt(Rational(1, 4) * Rational(3, 4) / 1200)
ANA, BEN, GAMES = Rational(25, 100), Rational(24, 100), 1200
RED, BLUE, VOTERS = Rational(43, 100), Rational(38, 100), 1000
THRESHOLDS = range(4, 9)
CHASE_PERCENTS = [Rational(round(10_000 * loses), 100) for loses in seat_losses(3, CHASE)["loses"]]


def with_blocks(blocks: int) -> BottomOut:
    return BottomOut(deck={**ASSUMED.deck, "Block": blocks})


def lead(rules: BottomOut, threshold: int = USUAL) -> Rational:
    """How much narrower Bottom Out's gap is than Chase the Ace's, with three players."""
    return gap(3, CHASE, threshold) - gap(3, rules, threshold)


def narrower_on() -> list[int]:
    """The thresholds on which the assumed deck has the narrower gap, with three players."""
    return [threshold for threshold in THRESHOLDS if lead(ASSUMED, threshold) > 0]


def lead_error(one: Rational, other: Rational, tries: int) -> sp.Expr:
    """The standard error of the difference between two shares of the same tries."""
    return sp.sqrt((one + other - (one - other) ** 2) / tries)


def tipping_point() -> int:
    blocks = itertools.count(ASSUMED.deck["Block"])
    return next(n for n in blocks if lead(with_blocks(n)) * lead(ASSUMED) < 0)


def _verdict() -> str:
    if abs(lead(ASSUMED)) < Rational(1, 100):
        return VERDICTS[2]
    return VERDICTS[0] if lead(ASSUMED) > 0 else VERDICTS[1]


def _chips(strategy: Strategy) -> Rational:
    """The change in chips in a two-player hand against Threshold(6), averaged over the seats."""
    first = exact(2, [strategy, Threshold(6)], ASSUMED).chips(seat=1)
    return (first + exact(2, [Threshold(6), strategy], ASSUMED).chips(seat=2)) / 2


def _test_strategy(strategy: Callable[..., object]) -> str | None:
    mine, usual = _chips(strategy), _chips(Threshold(6))
    if mine > usual:
        return None
    return (
        f"Yours loses {-float(mine):.4f} chips a hand on average, and `Threshold(6)` loses "
        f"{-float(usual):.4f}. Find a case where it chooses badly."
    )


def points(rules: Rules, threshold: int = USUAL) -> str:
    """The gap with three players, in percentage points."""
    return f"{100 * float(gap(3, rules, threshold)):.2f}"


def _gaps_by_threshold() -> str:
    gaps = (f"{points(ASSUMED, on)} against {points(CHASE, on)} on {on}" for on in THRESHOLDS)
    return f"In points, Bottom Out's gap against Chase the Ace's is {', '.join(gaps)}."


EXERCISES = [
    Prediction(
        "fairer",
        "Three players all change on a 6 or lower. Which game treats their seats more equally?",
        options=VERDICTS,
        truth=_verdict,
        explanation="With our assumed deck, and three players who change on a 6 or lower, Bottom "
        "Out's gap is narrower by a fraction of a point. Its dealer does much better there, but "
        "seat 2 is still the worst. Don't trust that verdict any further until you have tested it.",
        shows=["gap"],
    ),
    families.gap_between(
        CHASE_PERCENTS,
        "Three players change on a 6 or lower in Chase the Ace. Seat 1 loses {:.2f}% of hands, "
        "seat 2 loses {:.2f}% and the dealer {:.2f}%. How many percentage points is the gap? "
        "Give just the number.",
    ).but(key="gap"),
    count(
        "With three players and a threshold of 6, start from the assumed deck and add Blocks one "
        "at a time. How many Blocks are in the deck when the two games first swap places for "
        "fairness?",
        tipping_point,
        key="tipping-point",
        hints=[
            "With the assumed deck, three players and a threshold of 6, note the narrower gap.",
            "Raise the number of Blocks, changing nothing else, until the other "
            "game's is narrower.",
        ],
        solution=lambda: (
            "With three players on a threshold of 6, one more Block takes Bottom Out's gap from "
            f"{points(ASSUMED)} points to {points(with_blocks(5))}, which is wider than Chase "
            "the Ace's."
        ),
        mistakes=[
            (
                "Counted the Blocks added",
                lambda: tipping_point() - ASSUMED.deck["Block"],
                "Count all the Blocks in the deck, including those that it began with.",
            ),
            (
                "Stopped too soon",
                lambda: tipping_point() - 1,
                "With that many, the same game is still the fairer.",
            ),
        ],
        followup="A single card overturns the verdict, and we never knew how many Blocks there "
        "were. The arithmetic was exact, but exact arithmetic can't rescue a guess.",
    ),
    Choice(
        "thresholds",
        "Go back to the assumed deck and three players, and try each threshold from 4 to 8. On "
        "which of them does Bottom Out have the narrower gap?",
        options=[
            Option(
                "On all five",
                "One threshold can't speak for the others. Compare the two gaps on each.",
                mistake="Took one setting for all",
            ),
            Option(
                "On 4, 5 and 6",
                "Look at 4 and 5 again. The narrower gap is the smaller number.",
                mistake="Tested one side only",
            ),
            Option(
                "On 6, 7 and 8",
                "Look at 7 and 8 again. The narrower gap is the smaller number.",
                mistake="Tested one side only",
            ),
            Option(
                "On 6 alone",
                "With this deck and three players, Chase the Ace's is narrower on the other four.",
                right=lambda: narrower_on() == [6],
            ),
            Option(
                "On none of them",
                "Check that the deck is back to four Blocks, and that there are three players.",
                mistake="Changed two things at once",
            ),
        ],
        hints=[
            "Put the Blocks back to four first, so that only one thing changes.",
            "On each threshold, note which game's gap is the smaller number.",
        ],
        solution=_gaps_by_threshold,
        followup="So the first verdict rested on how people play, as well as on the deck. The "
        "table size is an assumption too. Try two players, and then five.",
        shows=["gap"],
    ),
    families.margin.at("margin", percent=25, asked=GAMES, view="win").but(
        question="In a tournament, Ana wins 25% of her 1,200 games. Her 95% interval reaches two "
        "standard errors each way. How far is that? Give a decimal, or a percentage with its % "
        "sign.",
        margin=True,
        also_right=[careful_margin(STANDARD_ERROR)],
    ),
    families.lead_margin.at("lead", first=25, second=24, asked=GAMES).but(
        question="Ana and Ben play in the same 1,200 games, each with one winner. She wins 25% and "
        "he wins 24%. The 95% interval for her lead reaches two of its standard errors each way. "
        "How far is that? Give three significant figures, as a decimal or a percentage with its % "
        "sign.",
        hints=[
            "Use the formula for a lead, with $a = 0.25$, $b = 0.24$ and $n = 1200$.",
            "Work out the top, divide by $n$, take the square root, and then double it.",
        ],
        mistakes=[
            (
                "Added the two margins",
                2 * STANDARD_ERROR + 2 * sp.sqrt(BEN * (1 - BEN) / GAMES),
                "That is too wide: they seldom both have their most extreme luck at once.",
            )
        ],
        margin=True,
        also_right=[careful_margin(lead_error(ANA, BEN, GAMES))],
    ),
    Choice(
        "report",
        "In the same 1,200 games, Ana wins 25% and Ben wins 24%. What can you honestly report?",
        options=[
            Option(
                "Ana's strategy is better",
                "A lead has its own interval, wider than either player's. Does it include 0?",
                mistake="Took a ranking as proof",
            ),
            Option(
                "The two strategies are equally good",
                "Failing to see a difference doesn't show that there is none. It may be small.",
                mistake="Took no evidence as no difference",
            ),
            Option(
                "These games can't tell us which is better",
                "The lead's own interval includes 0, so luck could explain it. That interval is "
                "wider than Ana's: even a lead of 3 points would not have settled it.",
                right=2 * lead_error(ANA, BEN, GAMES) > ANA - BEN,
            ),
        ],
    ),
    Explanation(
        "write-up",
        "Is Bottom Out fairer than Chase the Ace? Write a short report: what you measured, what "
        "you found, what you assumed, and what would change your mind.",
        model=lambda: (
            "I measured the gap between the worst and best seats' chances of losing a hand, with "
            f"three players who change on 6 or lower. It is {points(ASSUMED)} points in Bottom "
            f"Out and {points(CHASE)} in Chase the Ace. Both are exact, but the first "
            "rests on a guessed deck. One more Block reverses the order, and so does a threshold "
            "of 4, 5, 7 or 8. So I can't say that either is fairer for three. I would count the "
            "cards in a real box, watch how people really play, and try other table sizes."
        ),
        shows=["gap", "tipping-point", "thresholds"],
    ),
    families.match_the_top.at("match-a-four", size=60, copies=4, name="4").but(
        question="The top card of the shuffled 60-card deck is a 4. What is the chance that the "
        "next card is a 4 too? Give a fraction or four decimal places.",
        figures=3,
    ),
    families.doubles.at("doubles", sets=13, each=4, pairs=4, precisely=True).but(
        mistakes=[
            (
                "Gave a pair two partners",
                Rational(52, 60) * Rational(3, 59) + Rational(8, 60) * Rational(2, 59),
                "Once one card of a pair is turned up, how many like it are left?",
            )
        ],
        shows=["match-a-four"],
    ),
    formula(
        "A box holds $b$ Blocks, and our other 56 cards. Those 56 can match one another in 152 "
        "ways, counting both orders. Write a formula for the chance that the top two cards match.",
        (OTHER_PAIRS + b * (b - 1)) / ((56 + b) * (55 + b)),
        key="any-blocks",
        symbols={"b": range(2, 13)},
        hints=[
            "In how many ways can you pick a first Block and then a second?",
            "Underneath go all the ways to pick a first card and then a second, from $56 + b$.",
        ],
        solution="The Blocks add $b(b - 1)$ matches, out of $(56 + b)(55 + b)$ "
        "ways to draw two cards.",
        mistakes=[
            (
                "Kept the deck at 60",
                (OTHER_PAIRS + b * (b - 1)) / (60 * 59),
                "More Blocks make the whole deck bigger.",
            ),
            (
                "Put the Block back",
                (OTHER_PAIRS + b**2) / ((56 + b) * (55 + b)),
                "After one Block is drawn, one fewer is left.",
            ),
            (
                "Put every card back",
                (OTHER_PAIRS + b**2) / (56 + b) ** 2,
                "The second card is drawn from a smaller deck.",
            ),
            (
                "Counted Blocks in one order",
                (OTHER_PAIRS + b * (b - 1) / 2) / ((56 + b) * (55 + b)),
                "The other counts include both orders, so the Blocks' count must too.",
            ),
        ],
        followup=" ".join(
            f"With {blocks} Blocks, the chance is "
            f"{percent(doubles_chance(with_blocks(blocks).deck))}."
            for blocks in (2, 8)
        ),
        after_shows=[],
    ),
    Choice(
        "poll",
        "In one poll of 1,000 voters picked at random, 43% choose Red and 38% choose Blue. A "
        "newspaper says, “Each share is good to about 3 points, so Red is clearly ahead.” Work "
        "out how far the lead's 95% interval reaches each way. Is the newspaper right?",
        options=[
            Option(
                "Yes: it reaches about 3.1 points",
                "That is the margin for one party's share. A lead has its own.",
                mistake="Used one player's interval",
            ),
            Option(
                "Yes: it reaches about 4.4 points",
                "That would fit two separate polls. Here, a voter for Red can't be one for Blue.",
                mistake="Took the shares as independent",
            ),
            Option(
                "No: it reaches about 5.7 points",
                "A lead of 5 points is within that. Red may well be ahead, but not clearly. And "
                "the interval covers only luck: it assumes that people vote as they say.",
                right=2 * lead_error(RED, BLUE, VOTERS) > RED - BLUE,
            ),
            Option(
                "No: it reaches about 6.2 points",
                "That adds the two shares' margins, which is too wide. Use the formula for a lead.",
                mistake="Added the two margins",
            ),
        ],
        hints=["Each voter is like a game with one winner.", "Use $a = 0.43$ and $b = 0.38$."],
        solution=r"$2 \times \sqrt{(0.43 + 0.38 - 0.05^2) / 1000}$",
    ),
    Code(
        "strategy",
        "Write a Bottom Out strategy that loses fewer chips than `Threshold(6)` does, in a "
        "two-player hand against `Threshold(6)`.",
        test=_test_strategy,
        hints=[
            "`view.value <= 6` is a start. But after a trade, you know the other player's card.",
            "If `view.gave_value is not None`, compare your value with it.",
        ],
        solution="""```python
def mine(view):
    if view.gave_value is not None:
        return view.value < view.gave_value
    return view.value <= 6
```""",
    ),
]
