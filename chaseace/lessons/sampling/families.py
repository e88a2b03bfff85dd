"""More questions like lesson 5's: pooling, variance, the standard error and p-values."""

from math import comb
from typing import Any

from sympy import Rational, Symbol, sqrt

from chaseace.course.exercises import Mistake
from chaseace.course.practice import Checked, chance, count, family, formula, quantity, require
from chaseace.course.practice.wording import decimal, few, hundredths, many, over, spelt, times
from chaseace.lessons.sampling.luck import at_least, exactly

n, p = Symbol("n", positive=True), Symbol("p")
CHANCES = [Rational(tenths, 10) for tenths in (2, 1, 3, 5, 9)]

POOLS = [
    ("Three gardeners sow the same kind of seed.", "seeds", "came up"),
    ("Three shops count what they sent out last week.", "parcels", "arrived late"),
    ("Three friends practise basketball.", "shots", "went in"),
]
SURVEYS = [
    ("people in a city", "are left-handed", "people"),
    ("cars in a county", "are electric", "cars"),
    ("apples in an orchard", "are bruised", "apples"),
]


def error_mistakes(hands: Any) -> list[Mistake]:
    """For the standard error of the share of `hands` hands that are lost."""
    spread = p * (1 - p)
    return [
        Mistake(
            "Forgot the square root",
            spread / hands,
            "That is still a variance, made of squared gaps. Undo the squaring.",
        ),
        Mistake(
            "Gave the count and not the share",
            sqrt(hands * spread),
            "That is how far the *number* of losses strays. Turn it into a share.",
        ),
    ]


@family(
    1,
    "Pooling results",
    cards=False,
    story=POOLS,
    first=range(3, 9),
    second=range(3, 16),
    third=range(8, 40),
    most=[60, 70, 80, 90],
)
def pooled(
    story: tuple[str, str, str], first: int, second: int, third: int, most: int, middle: int = 25
) -> Checked:
    opening, things, happened = story
    shares = [Rational(first, 10), Rational(second, middle), Rational(third, most)]
    return chance(
        f"{opening} For one, {first} of 10 {things} {happened}. For another it was {second} of "
        f"{middle}, and for the third {third} of {most}. What is the pooled share of {things} that "
        f"{happened}?",
        Rational(first + second + third, 10 + middle + most),
        hints=[
            f"Pooling treats all the {things} as one big sample.",
            f"Add up the {things} that {happened}, and divide by all of the {things}.",
        ],
        solution=f"Add the counts first, so that each of the {things} has the same weight: "
        f"$${over(f'{first} + {second} + {third}', f'10 + {middle} + {most}')}$$",
        mistakes=[
            (
                "Averaged the shares",
                sum(shares) / 3,
                f"That gives the sample of 10 as much weight as the sample of {most}.",
            ),
            ("Added the shares", sum(shares), "Add the counts, and then divide once."),
            (
                "Took the middle share",
                sorted(shares)[1],
                "That leaves out two of the three samples.",
            ),
        ],
    )


@family(2, "The variance of a score", follows=["variance"], low=range(0, 4), high=range(2, 11))
def variance(low: int, high: int) -> Checked:
    gap = high - low
    require(gap >= 3)
    mean = f"{low} + {gap}p" if low else f"{gap}p"
    above, below = gap * (1 - p), gap * p
    return formula(
        f"A hand scores {high} with chance $p$, and {low} otherwise. Write the variance of its "
        "score as a formula in $p$.",
        gap**2 * p * (1 - p),
        symbols={"p": CHANCES},
        hints=[
            f"The mean score is ${mean}$. How far from that is each of the two scores?",
            "Square each distance, multiply it by its chance, and add.",
        ],
        solution=f"The mean is ${mean}$. A score of {high} is ${gap}(1 - p)$ above it, and a score "
        f"of {low} is ${gap}p$ below it. Weight each squared distance by its chance: "
        rf"$$p \times {gap**2}(1 - p)^2 + (1 - p) \times {gap**2}p^2 = {gap**2}p(1 - p)$$",
        mistakes=[
            (
                "Swapped the chances",
                (1 - p) * above**2 + p * below**2,
                f"The score of {high} is the one with chance $p$.",
            ),
            (
                "Treated the scores as equally likely",
                (above**2 + below**2) / 2,
                "Weight each squared distance by its own chance.",
            ),
            (
                "Forgot to square",
                p * above + (1 - p) * below,
                "Square each distance before you weight it.",
            ),
            (
                "Used scores of 0 and 1",
                p * (1 - p),
                f"These two scores are {gap} apart, so the distances are bigger.",
            ),
        ],
    )


@family(3, "The standard error as a formula", follows=["error"], friends=range(2, 21))
def pooled_error(friends: int) -> Checked:
    spread = p * (1 - p)
    return formula(
        f"{few(friends, 'student').capitalize()} deal $n$ hands each, and lose each hand with "
        "chance $p$. They pool their results. Write the standard error of their share of hands "
        "lost, as a formula in $p$ and $n$.",
        sqrt(spread / (friends * n), evaluate=False),
        symbols={"p": CHANCES, "n": [100, 4, 20, 1000]},
        hints=[
            "How many hands are there in all?",
            "The variance of a share is one hand’s variance, $p(1 - p)$, divided by the number of "
            "hands.",
        ],
        solution=f"There are ${friends}n$ hands, so the share has variance "
        f"${over('p(1 - p)', f'{friends}n')}$. The standard error is the square root of that.",
        mistakes=[
            *error_mistakes(friends * n),
            ("Counted one student", sqrt(spread / n), f"There are ${friends}n$ hands in the pool."),
            (
                "Divided outside the root",
                sqrt(spread / n) / friends,
                "All of the hands go inside the square root.",
            ),
        ],
    )


@family(
    4,
    "The edge of the band",
    cards=False,
    story=SURVEYS,
    percent=range(8, 31),
    size=[100, 150, 200, 250, 400, 500],
    edge=["top", "bottom"],
)
def band(story: tuple[str, str, str], percent: int, size: int, edge: str) -> Checked:
    everyone, are, things = story
    share, shown = Rational(percent, 100), hundredths(percent)
    error = sqrt(share * (1 - share) / size)
    way, move = (1, "add it to") if edge == "top" else (-1, "take it from")
    return chance(
        f"Of all the {everyone}, {percent}% {are}. You check {size} {things} at random. About 95% "
        f"of such samples give a share within two standard errors of {shown}. What share is at the "
        f"{edge} edge of that band?",
        share + 2 * way * error,
        hints=[
            rf"The standard error is $\sqrt{{p(1 - p)/n}}$, with $p = {shown}$ and $n = {size}$.",
            f"Double the standard error, and {move} {shown}.",
        ],
        solution=r"The standard error is "
        rf"$\sqrt{{{times(shown, hundredths(100 - percent))} / {size}}}$, "
        f"which is {decimal(error, 4)}, so double that and {move} {shown}.",
        mistakes=[
            (
                "Used one standard error",
                share + way * error,
                "The band reaches two standard errors each way.",
            ),
            (
                "Gave the other edge",
                share - 2 * way * error,
                f"The question asks for the {edge} edge.",
            ),
            ("Gave the standard error", error, f"Now double that, and {move} {shown}."),
            ("Gave the distance to the edge", 2 * error, f"Now {move} {shown}."),
        ],
    )


@family(
    5, "How many more hands", dealt=[60, 120, 180, 240, 300, 360, 600], smaller=[2, 3, 4, 6, 10]
)
def more_hands(dealt: int, smaller: int) -> Checked:
    return count(
        f"You have dealt {many(dealt, 'hand')}, and want a standard error that is "
        f"${over(1, smaller)}$ of the size. How many hands do you need in all?",
        dealt * smaller**2,
        hints=[
            "The standard error has the square root of the number of hands underneath.",
            f"What must you multiply a number by to make its square root {spelt(smaller)} times as "
            "big?",
        ],
        solution=rf"To divide the standard error by {smaller}, $\sqrt{{n}}$ must be {smaller} "
        r"times "
        f"as big. So $n$ must be ${smaller}^2 = {smaller**2}$ times as big: "
        f"${times(smaller**2, dealt)}$.",
        mistakes=[
            (
                "Forgot the square root",
                dealt * smaller,
                rf"That divides the standard error by only $\sqrt{{{smaller}}}$.",
            ),
            ("Dealt fewer hands", dealt // smaller, "Fewer hands make the standard error bigger."),
            (
                "Gave only the extra hands",
                dealt * (smaller**2 - 1),
                f"Count the {dealt} that you have dealt too.",
            ),
            ("Gave the multiplier", smaller**2, "You need that many times as many hands."),
        ],
    )


@family(
    6,
    "The standard deviation of a count",
    cards=False,
    story=SURVEYS,
    percent=range(8, 31),
    size=[50, 80, 150, 200, 400],
)
def deviation(story: tuple[str, str, str], percent: int, size: int) -> Checked:
    everyone, are, things = story
    share = Rational(percent, 100)
    each = share * (1 - share)
    return quantity(
        f"Of all the {everyone}, {percent}% {are}. You check {size} {things} at random, and count "
        f"those that {are}. What is the standard deviation of your count?",
        sqrt(size * each),
        hints=[
            f"Each check scores 1 or 0, with variance $p(1 - p)$ for $p = {hundredths(percent)}$.",
            f"Add up the variances of all {size} checks, and take the square root.",
        ],
        solution="The variances add, and the standard deviation is the root of their total: "
        rf"$$\sqrt{{{times(size, hundredths(percent), hundredths(100 - percent))}}}$$",
        mistakes=[
            ("Forgot the square root", size * each, "That is the variance. Undo the squaring."),
            ("Added the standard deviations", size * sqrt(each), "It is the variances that add."),
            ("Gave the average", size * share, "That is the count that you expect."),
        ],
    )


@family(7, "The binomial formula", percent=range(15, 41), hands=range(6, 13), lost=range(2, 5))
def exact_losses(percent: int, hands: int, lost: int) -> Checked:
    each = Rational(percent, 100)
    path = times(f"{hundredths(percent)}^{lost}", f"{hundredths(100 - percent)}^{{{hands - lost}}}")
    return chance(
        f"You play {hands} hands, each with a fresh shuffle, and lose each with chance "
        f"{hundredths(percent)}. What is the chance that you lose exactly {lost} of them?",
        exactly(lost, hands, each),
        hints=[
            f"Multiply along one path, with {lost} losses and {hands - lost} escapes.",
            f"There is a path for each way to choose {lost} of the {hands} hands.",
        ],
        solution=f"There are {comb(hands, lost)} paths, all with the same chance: "
        f"$${times(comb(hands, lost), path)}$$",
        mistakes=[
            (
                "Counted one path",
                exactly(lost, hands, each) / comb(hands, lost),
                f"Any {lost} of the hands could be the ones that you lose.",
            ),
            (
                "Swapped the chances",
                exactly(hands - lost, hands, each),
                f"That is the chance of exactly {lost} escapes.",
            ),
            ("Gave the share", Rational(lost, hands), "That is the share of hands lost."),
        ],
    )


@family(
    8,
    "An exact p-value",
    follows=["tail"],
    cards=False,
    options=[2, 3],
    questions=range(5, 13),
    wrong=[1, 2, 3],
)
def guessing(options: int, questions: int, wrong: int, who: str = "Kim") -> Checked:
    right, each = questions - wrong, Rational(1, options)
    require(right > questions * each + 1)
    ways = [
        exactly(score, questions, each) * options**questions
        for score in range(right, questions + 1)
    ]
    return chance(
        f"A quiz has {questions} questions, each with {spelt(options)} options. {who} gets "
        f"{right} right. The null hypothesis is that {who} is guessing, and the alternative is "
        f"that {who} does better than that. What is the p-value?",
        at_least(right, questions, each),
        hints=[
            f"A guess is right with chance ${over(1, options)}$. Which scores are as good as "
            f"{who}’s, or better?",
            f"Use the binomial formula for each score from {right} to {questions}, and add.",
        ],
        solution=f"Add the chances of every score from {right} to {questions}: "
        f"$${over(' + '.join(map(str, ways)), f'{options}^{{{questions}}}')}$$",
        mistakes=[
            (
                "Counted only the result seen",
                exactly(right, questions, each),
                "A p-value counts the better scores too.",
            ),
            (
                "Left out the result seen",
                at_least(right + 1, questions, each),
                f"Count {who}’s own score too.",
            ),
            ("Gave the share", Rational(right, questions), f"That is the share {who} got right."),
        ],
    )
