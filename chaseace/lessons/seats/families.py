"""More questions like lesson 3's: splitting into cases, weighting them, and judging a gap."""

from sympy import Rational

from chaseace.course.exercises.markup import hundredths
from chaseace.course.practice import Checked, chance, family, quantity, require
from chaseace.course.practice.routes import all_from, forgot_ties, left_in_deck, plain_average
from chaseace.course.practice.wording import a_card, deck, falling, over, rank, spelt, times

SOURCES = [
    (
        "A factory has three machines. They make {} of its bolts.",
        "Of their bolts, {} are faulty.",
        "a bolt from the factory is faulty",
    ),
    (
        "A shop uses three couriers. They carry {} of its parcels.",
        "Of their parcels, {} arrive late.",
        "a parcel from the shop arrives late",
    ),
]
CLAIMS = [
    ("A seed firm’s claim leads a farmer to expect", "seedlings", "She counts"),
    ("Last year’s rate leads a hospital to expect", "missed appointments", "It records"),
    ("A forecast leads a railway to expect", "late trains", "It records"),
]


def percentages(first: int, second: int, third: int) -> str:
    return f"{first}%, {second}% and {third}%"


@family(1, "The chance of a case", suits=[2, 3, 4], card=range(2, 13), limit=range(3, 9))
def dealer_changes(suits: int, card: int, limit: int) -> Checked:
    size, yours = 13 * suits, card <= limit
    low = suits * limit - yours
    changes = Rational(low, size - 1)
    return chance(
        f"{deck(13, suits)} There are two players. You hold {a_card(card)} and Stand. The dealer "
        f"will Change with Ace to {limit}. What is the chance that the dealer Changes?",
        changes,
        hints=[
            f"How many cards in the deck are from Ace to {limit}? Is yours one of them?",
            f"The dealer’s card is one of the other {size - 1}.",
        ],
        solution=f"The deck has {suits * limit} cards from Ace to {limit}, and yours is "
        f"{'one' if yours else 'not one'} of them: ${over(low, size - 1)}$.",
        mistakes=[
            left_in_deck(Rational(limit, 13), "The dealer", rank(card)),
            (
                f"Left out the {limit}s",
                Rational(low - suits + (card == limit), size - 1),
                f"The dealer Changes {a_card(limit)} too.",
            ),
            ("Found the opposite", 1 - changes, "That is the chance that the dealer Stands."),
        ],
    )


@family(2, "The chance within a case", suits=[2, 3, 4], card=range(5, 13))
def new_card(suits: int, card: int) -> Checked:
    left, high = 13 * suits - 2, suits * (14 - card) - 1
    return chance(
        f"{deck(13, suits)} There are two players, and you hold {a_card(card)}. The dealer gives "
        "up a card that is lower than yours, and takes the top card of the deck. What is the "
        "chance that you lose now? If you tie, you both lose.",
        Rational(high, left),
        hints=[
            "Two cards can’t be on top of the deck: yours and the dealer’s old one.",
            f"How many of the other {left} are {a_card(card)} or higher?",
        ],
        solution=f"Apart from yours, {high} cards are {a_card(card)} or higher. The dealer’s old "
        f"card was not one, so all are among the {left} left: ${over(high, left)}$.",
        mistakes=[
            (
                "Reused the old card",
                Rational(high, left + 1),
                "The dealer can’t draw the card just given up.",
            ),
            forgot_ties(Rational(high + 1 - suits, left), rank(card)),
            (
                "Counted your own card",
                Rational(high + 1, left),
                f"Your {rank(card)} is not in the deck.",
            ),
            ("Found the opposite", 1 - Rational(high, left), "That is your chance of being safe."),
        ],
    )


@family(3, "Putting the cases together", card=range(6, 13), limit=range(3, 9))
def against_the_dealer(card: int, limit: int) -> Checked:
    require(card > limit + 1)
    high, low = 55 - 4 * card, 4 * limit
    kept, draws, then = Rational(high, 51), Rational(low, 51), Rational(high, 50)
    return chance(
        f"Two players use a full deck. You hold {a_card(card)} and Stand. The dealer Changes with "
        f"Ace to {limit}, taking the top card of the deck, and otherwise Stands. What is your "
        "chance of losing? If you tie, you both lose.",
        kept + draws * then,
        hints=[
            "There are three cases: the dealer draws, keeps a card below yours, or keeps "
            f"{a_card(card)} or higher.",
            "Multiply the chance of each case by your chance of losing in it, and add.",
        ],
        solution=f"The dealer draws on {low} of the 51 cards, and then {high} of the 50 left make "
        f"you lose. The dealer keeps {51 - low - high} cards that lose to yours, and {high} that "
        f"make you lose: $${times(over(low, 51), over(high, 50))} + "
        f"{times(over(51 - low - high, 51), 0)} + {times(over(high, 51), 1)}$$",
        mistakes=[
            ("Forgot the draw", kept, "A dealer with a low card gets a second chance."),
            (
                "Counted only the draw",
                draws * then,
                "You also lose if the dealer is dealt a high card.",
            ),
            ("Left out a weight", kept + then, "The dealer draws in only some of the hands."),
            plain_average(then, 0, 1),
        ],
    )


@family(
    4,
    "A seat’s chance before the deal",
    limit=range(3, 9),
    low=range(56, 72),
    middle=range(36, 52),
    king=range(6, 12),
)
def seat_chance(limit: int, low: int, middle: int, king: int) -> Checked:
    loses = Rational(limit * low + (12 - limit) * middle + king, 1300)
    steps = [
        times(over(ranks, 13), hundredths(percent))
        for ranks, percent in [(limit, low), (12 - limit, middle), (1, king)]
    ]
    return chance(
        f"Suppose that, with a full deck, a seat loses {low}% of the time when dealt Ace to "
        f"{limit}, {middle}% when dealt {limit + 1} to Queen, and {king}% when dealt a King. What "
        "is its chance of losing, before the cards are dealt?",
        loses,
        hints=[
            "How many of the 13 ranks are in each case?",
            "Multiply each percentage by the chance of its case, and add.",
        ],
        solution=f"Weight each case by its share of the 13 ranks: $${' + '.join(steps)}$$",
        mistakes=[
            (
                "Took a plain average",
                Rational(low + middle + king, 300),
                "A King is much rarer than the other two cases.",
            ),
            ("Counted one suit", loses / 4, "Each rank is 4 cards in 52, or 1 in 13."),
        ],
    )


@family(
    5,
    "A weighted average",
    follows=["nine", "seat"],
    cards=False,
    story=SOURCES,
    most=[50, 55, 60, 70],
    least=[5, 10, 15],
    first=range(1, 5),
    second=range(3, 9),
    third=range(8, 16),
)
def three_sources(
    story: tuple[str, str, str], most: int, least: int, first: int, second: int, third: int
) -> Checked:
    sharing, failing, event = story
    shares, rates = (most, 100 - most - least, least), (first, second, third)
    cases = list(zip(shares, rates, strict=True))
    return chance(
        f"{sharing.format(percentages(*shares))} {failing.format(percentages(*rates))[:-1]}, in "
        f"the same order. What is the chance that {event}?",
        Rational(sum(share * rate for share, rate in cases), 10_000),
        hints=[
            "Split it into three cases. The three shares are the chances of the cases.",
            "Multiply each case’s chance by its rate, and add.",
        ],
        solution="Weight each rate by the share that it applies to: "
        f"$${' + '.join(times(hundredths(share), hundredths(rate)) for share, rate in cases)}$$",
        mistakes=[
            plain_average(*(Rational(rate, 100) for rate in rates)),
            (
                "Left out the weights",
                Rational(sum(rates), 100),
                "Each rate applies to only a share of the whole.",
            ),
            ("Counted one case", Rational(most * first, 10_000), "Add the other two cases."),
        ],
    )


@family(
    6,
    "A gap in standard errors",
    follows=["gap"],
    cards=False,
    story=CLAIMS,
    expected=range(1200, 4000, 50),
    error=range(18, 33),
    gap=range(-190, 191, 7),
)
def gap_in_errors(story: tuple[str, str, str], expected: int, error: int, gap: int) -> Checked:
    require(abs(gap) > 20)
    claim, things, finds = story
    low, high = sorted([expected, expected + gap])
    luck = (
        "more than luck usually gives" if abs(gap) > 2 * error else "within what luck often gives"
    )
    return quantity(
        f"{claim} {expected:,} {things}, with a standard error of {error}. {finds} "
        f"{expected + gap:,}. How many standard errors apart are the two counts?",
        Rational(abs(gap), error),
        hints=["First find the gap between the two counts.", f"How many lots of {error} is that?"],
        solution=f"Divide the gap by the standard error: ${over(f'{high} - {low}', error)}$. "
        f"Against the usual ruler of two standard errors, that is {luck}.",
        mistakes=[
            ("Stopped at the gap", abs(gap), "Now measure that gap in standard errors."),
            ("Divided by the count", Rational(abs(gap), expected), "Divide by the standard error."),
            ("Gave a negative distance", Rational(-abs(gap), error), "A distance is positive."),
        ],
    )


SUITS, LIMITS, OPPONENTS = [3, 4], range(4, 9), [2, 3, 4]


@family(7, "Exactly one low card", suits=SUITS, limit=LIMITS, opponents=OPPONENTS)
def one_low_card(suits: int, limit: int, opponents: int) -> Checked:
    unseen, low = 13 * suits - 1, suits * limit
    high, others = unseen - low, opponents - 1
    one_seat = Rational(low, unseen) * all_from(high, unseen - 1, others)
    return chance(
        f"{deck(13, suits)} You hold {a_card(limit + 1)}. What is the chance that exactly one of "
        f"your {spelt(opponents)} opponents is dealt a low card, from Ace to {limit}?",
        opponents * one_seat,
        hints=[
            f"Of the other {unseen} cards, {low} are low and {high} are not. Find the chance that "
            "the first opponent’s is low and the rest are not.",
            "The low card could be with any opponent, and each of those has the same chance.",
        ],
        solution=f"There are {spelt(opponents)} places for the low card, each as likely: "
        f"$${times(opponents, over(low, unseen), falling(high, unseen - 1, others))}$$",
        mistakes=[
            ("Counted one seat", one_seat, "Any of your opponents could have the low card."),
            (
                "Found at least one",
                1 - all_from(high, unseen, opponents),
                "That includes deals with two or more low cards.",
            ),
        ],
    )


@family(8, "Standing at a table", suits=SUITS, limit=LIMITS, opponents=OPPONENTS)
def full_table(suits: int, limit: int, opponents: int) -> Checked:
    unseen, low = 13 * suits - 1, suits * limit
    high, card = unseen - low, a_card(limit + 1)
    none = all_from(high, unseen, opponents)
    one = opponents * Rational(low, unseen) * all_from(high, unseen - 1, opponents - 1)
    good, left = high - opponents + 1, unseen - opponents
    one_low = times(opponents, over(low, unseen), falling(high, unseen - 1, opponents - 1))
    return chance(
        f"{deck(13, suits)} You are in seat 1 with {card}, and Stand. Your {spelt(opponents)} "
        f"opponents Change with Ace to {limit}. What is your chance of losing?",
        none + one * Rational(good, left),
        hints=[
            f"You lose if no opponent is dealt a low card, or if one is and then {card} or higher "
            "is drawn. Add those two cases.",
            f"Before the draw, {spelt(opponents + 1)} cards are out of the deck. How many of them "
            f"are {card} or higher? Don’t forget yours.",
        ],
        solution=f"With one low card dealt, {good} of the {left} cards in the deck make you lose: "
        f"$${falling(high, unseen, opponents)}$$ $$+ {times(one_low, over(good, left))}$$",
        mistakes=[
            ("Forgot the draw", none, "A low card can leave the table."),
            ("Counted only the draw", one * Rational(good, left), "Add the case with no low card."),
            (
                "Left a card in the deck",
                none + one * Rational(good, left + 1),
                f"Count the deck again, after {spelt(opponents + 1)} cards have been dealt.",
            ),
            ("Lost to every draw", none + one, "If another low card is drawn, you are safe."),
            (
                "Left the high cards in the deck",
                none + one * Rational(high, left),
                "Your opponents’ high cards can’t be drawn.",
            ),
        ],
    )
