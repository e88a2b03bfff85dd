"""Lesson 5: sampling error, the standard error, intervals and hypothesis tests."""

import sympy as sp
from sympy import Rational

from chaseace.course.exercises import Choice, Code, Explanation, Option, Prediction, chance, formula
from chaseace.course.practice.routes import careful_margin
from chaseace.lessons.sampling import families
from chaseace.lessons.sampling.luck import MOST_LOOKS, at_least, exactly, false_alarm
from chaseace.widgets.explorers.no_swaps import chance_of_losing

TITLE = "Is the simulation wrong?"

PLAYERS = ("Three friends play.", "hands", "were lost")
HANDS = ("hands that could be dealt", "are lost", "hands")
p, n = sp.symbols("p n")
DECKS = {"X": (4, 10), "Y": (30, 100), "Z": (1040, 4000)}  # Hands lost, and hands dealt.
CHANCE, ROUGH_CHANCE = Rational(2308, 10_000), Rational(23, 100)
TWENTY_HANDS = "You deal 20 honest hands, and lose each with chance 0.2308."
SEVEN_OR_MORE = at_least(7, 20, CHANCE)


def error(hands: sp.Expr, chance: sp.Expr = ROUGH_CHANCE) -> sp.Expr:
    return sp.sqrt(chance * (1 - chance)) / sp.sqrt(hands)


def errors_away(deck: str) -> float:
    lost, hands = DECKS[deck]
    return float((Rational(lost, hands) - ROUGH_CHANCE) / error(hands))


def p_value(deck: str) -> float:
    return float(at_least(*DECKS[deck], ROUGH_CHANCE))


def deck_option(deck: str, feedback: str, mistake: str = "") -> Option:
    lost, hands = DECKS[deck]
    return Option(
        f"Deck {deck}: you lost {lost:,} of {hands:,} hands ({lost / hands:.0%})",
        feedback,
        right=deck == min(DECKS, key=p_value),
        mistake=mistake,
    )


EXERCISES = [
    Prediction(
        "guess",
        "You deal 20 honest hands. What is the chance that your share of losses comes out within "
        "5 percentage points of the truth, so between 18% and 28%?",
        truth=exactly(4, 20, chance_of_losing()) + exactly(5, 20, chance_of_losing()),
        explanation="Only 4 or 5 losses will do, and most samples of 20 miss. Nothing is wrong "
        "with those samples. They are just small.",
    ),
    formula(
        "A hand scores 1 with chance $p$, and 0 otherwise. What is the variance of its score?",
        p * (1 - p),
        key="variance",
        symbols={"p": families.CHANCES},
        hints=[
            "A score of 1 is $1 - p$ away from the average. How far away is a score of 0?",
            "Square each gap. Multiply the first by $p$ and the second by $1 - p$, then add.",
        ],
        solution="The gaps are $1 - p$ and $-p$. Square each, multiply by its chance, and add: "
        "$p(1 - p)^2 + (1 - p)p^2$. Taking out $p(1 - p)$ leaves $(1 - p) + p$, which is 1.",
        mistakes=[
            (
                "Swapped the chances",
                (1 - p) ** 3 + p**3,
                "Each gap has been given the other one’s chance. Which score has chance $p$?",
            ),
            (
                "Treated the scores as equally likely",
                ((1 - p) ** 2 + p**2) / 2,
                "One score comes up more often than the other. Multiply each by its own chance.",
            ),
            (
                "Forgot to square",
                2 * p * (1 - p),
                "Square each gap before you multiply by its chance.",
            ),
            (
                "Left out the hands survived",
                p * (1 - p) ** 2,
                "A score of 0 is also some way from the average, $p$.",
            ),
        ],
        followup="Your sum tidies up to $p(1 - p)$. It is 0 when $p$ is 0 or 1: a sure thing never "
        "strays.",
    ),
    families.deviation.at("deviation", story=HANDS, percent=23, size=100).but(
        question="You deal 100 hands, and lose each with chance 0.23. What is the standard "
        "deviation of your number of losses?",
        hints=[
            "Find the variance of one hand, with $p = 0.23$. Then add it up for 100 hands.",
            "Take the square root of that total. You can type `sqrt(…)` for a root.",
        ],
        solution=r"One hand has variance $0.23 \times 0.77$, so 100 hands have 17.71. The standard "
        r"deviation is $\sqrt{17.71}$. You expect 23 losses, give or take about 4.",
        mistakes=[
            (
                "Used one hand’s variance",
                error(1),
                "That is for a single hand. All 100 add to the variance.",
            )
        ],
        shows=["variance"],
    ),
    formula(
        "You deal $n$ hands, and lose each with chance $p$. "
        "What is the standard error of your share of hands lost?",
        error(n, p),
        key="error",
        symbols={"p": families.CHANCES, "n": [100, 4, 20, 1000]},
        hints=[
            "The number of losses has $n$ times the variance of one hand.",
            "Take the square root of that. Then divide by $n$, outside the root, to get a share.",
        ],
        solution=r"The number of losses has variance $np(1 - p)$, so it typically strays by "
        r"$\sqrt{np(1 - p)}$. Dividing that by $n$ gives the typical gap in the share.",
        mistakes=[
            *families.error_mistakes(n),
            (
                "Used one hand’s variance",
                sp.sqrt(p * (1 - p)) / n,
                "All $n$ hands add to the variance, before you take the root.",
            ),
            (
                "Divided inside the root",
                sp.sqrt(p * (1 - p)),
                "That doesn’t shrink as $n$ grows. Take the root first, and then divide.",
            ),
        ],
        shows=["variance"],
        after_shows=[],
    ),
    families.band.at("band", story=HANDS, percent=23, size=400, edge="top").but(
        question="An honest simulation deals 400 hands, with $p = 0.23$. "
        "What share of hands lost is at the top edge of its band?",
        hints=[
            "Put $p = 0.23$ and $n = 400$ into your formula. You can type `sqrt(…)` for a root.",
            "The top edge is two standard errors above $p$.",
        ],
        mistakes=[
            (
                "Forgot the square root",
                ROUGH_CHANCE + 2 * error(400) ** 2,
                "That band would be far too thin. Did you take the square root?",
            )
        ],
        shows=["error"],
        also_right=[careful_margin(error(400), ROUGH_CHANCE)],
    ),
    Choice(
        "misses",
        "Forty students each run the same simulation with different shuffles, and each finds a "
        "95% interval. Two of the intervals miss the exact chance. What does that suggest?",
        options=[
            Option(
                "The simulation has a fault",
                "How many of 40 honest intervals would you expect to miss?",
                mistake="Expected every interval to catch it",
            ),
            Option(
                "There is no sign of a fault",
                "About 1 honest interval in 20 misses, so 2 in 40 is just what to expect.",
                right=True,
            ),
            Option(
                "Those two students should have dealt more hands",
                "More hands bring the share nearer, but they make the interval narrower too. "
                "What does the 95% promise?",
                mistake="Thought big samples never miss",
            ),
        ],
    ),
    families.exact_losses.at("seven", percent=100 * CHANCE, hands=20, lost=7).but(
        question=f"{TWENTY_HANDS} What is the chance that you lose exactly 7 of them?",
        hints=[
            "Start with one path: 7 losses and then 13 escapes. Multiply along it.",
            "Every path with 7 losses has that chance. In how many ways can you choose which 7 of "
            "the 20 hands are lost? You can type `20 choose 7`.",
        ],
        solution=r"$$\binom{20}{7} \times 0.2308^7 \times 0.7692^{13}$$",
        also_right=[
            (exactly(7, 20, ROUGH_CHANCE), "You used 0.23, which is near enough."),
            (exactly(7, 20, chance_of_losing()), "You used the unrounded chance."),
        ],
    ),
    chance(
        f"{TWENTY_HANDS} What is the chance that you lose 7 or more of them?",
        SEVEN_OR_MORE,
        key="tail",
        hints=[
            "Losing exactly 7, exactly 8 and so on are mutually exclusive. Where does that stop?",
            "Add the binomial formula from $k = 7$ to $k = 20$. Or add it from 0 to 6, and take "
            "that from 1.",
        ],
        solution="Add up every result from 7 losses to 20: "
        "`Sum(binomial(20, k) * 0.2308**k * 0.7692**(20 - k), (k, 7, 20))`.",
        mistakes=[
            (
                "Counted only the result seen",
                exactly(7, 20, CHANCE),
                "That is exactly 7. Sam would have been just as suspicious of 8, or 9.",
            ),
            ("Left out the result seen", at_least(8, 20, CHANCE), "“7 or more” includes 7."),
            ("Found the opposite", 1 - SEVEN_OR_MORE, "That is the chance of 6 or fewer."),
        ],
        also_right=[
            (at_least(7, 20, ROUGH_CHANCE), "You used 0.23, which is near enough."),
            (at_least(7, 20, chance_of_losing()), "You used the unrounded chance."),
        ],
    ),
    Choice(
        "conclusion",
        "Sam tests the null hypothesis that the simulation is honest, at a significance level of "
        "5%. Use your chance of 7 or more losses as the p-value. What should Sam conclude?",
        options=[
            Option(
                "Reject it: the simulation loses too often",
                "That needs a p-value *below* the significance level. Is yours?",
                mistake="Turned the test round",
            ),
            Option(
                "The simulation has been proved honest",
                "Could a slightly faulty simulation have given 7 losses too?",
                mistake="Took no evidence for proof",
            ),
            Option(
                "There isn’t enough evidence to reject it",
                "The p-value is above 5%, so luck can explain this result.",
                right=100 * SEVEN_OR_MORE > 5,
            ),
            Option(
                "The p-value is the chance that the simulation is honest",
                "You *assumed* that it was honest to work that out. What is it the chance of?",
                mistake="Turned the condition round",
            ),
        ],
    ),
    Choice(
        "rigged",
        "With an honest deck you lose about 23% of hands. "
        "Which result is the strongest evidence of a rigged deck?",
        options=[
            deck_option(
                "X",
                f"It has the biggest gap, but its p-value is {p_value('X'):.2f}. Honest decks "
                "often do as badly in 10 hands.",
                "Judged by the gap alone",
            ),
            deck_option(
                "Y",
                f"That is {errors_away('Y'):.1f} standard errors above 23%, which is inside "
                f"the band. Its p-value is {p_value('Y'):.3f}. Work out the others.",
                "Thought 100 hands was plenty",
            ),
            deck_option(
                "Z",
                f"It has the smallest gap, but that is {errors_away('Z'):.1f} standard "
                f"errors, far outside the band. Its p-value is {p_value('Z'):.6f}.",
            ),
        ],
        hints=[
            "Each deck has its own standard error, because each has its own number of hands.",
            "Divide each deck’s gap from 23% by its standard error. That is only a rough guide "
            "for 10 hands, where the binomial formula is better.",
        ],
    ),
    Prediction(
        "peeking",
        "A detective tests an *honest* deck. After every 20 hands she looks at all her hands so "
        "far, and accuses the deck if its share is above the band. She gives up after 25 looks. "
        "What is the chance that she accuses it?",
        truth=lambda: false_alarm(MOST_LOOKS),
        explanation="Every look is another chance of a false alarm. An honest deck’s share "
        "wanders, and she stops at just the moment when it looks worst.",
    ),
    Choice(
        "fair-test",
        "You want a fair test of one deck, at a significance level of 5%. Which plan keeps the "
        "chance of accusing an honest deck to 5% or less?",
        options=[
            Option(
                "Keep dealing until the p-value is below 5%",
                "How many chances of a false alarm does that give you?",
                mistake="Looked until sure",
            ),
            Option(
                "Deal 500 hands, and 500 more if it was nearly guilty",
                "The first test alone uses up almost all of your 5%. What does a second add?",
                mistake="Gave it a second try",
            ),
            Option(
                "Decide on 1,000 hands, deal them all, and test once",
                "One look is one chance of a false alarm, and the 5% is a promise about that.",
                right=True,
            ),
        ],
    ),
    Explanation(
        "why",
        "Sam lost 7 of 20 simulated hands, which is 35%, and says: “The exact chance is 23%, so "
        "the simulation is wrong.” What would you tell Sam? What should Sam do next?",
        model="An honest simulation loses 7 or more of 20 hands with chance "
        f"{float(at_least(7, 20, chance_of_losing())):.3f}, which is well above 5%, so luck "
        "can explain your result. The band agrees: the standard error is about "
        f"{float(100 * error(20)):.0f} percentage points, so it runs from about "
        f"{float(ROUGH_CHANCE - 2 * error(20)):.0%} to "
        f"{float(ROUGH_CHANCE + 2 * error(20)):.0%}. But the band is only rough here, with "
        f"just {float(20 * chance_of_losing()):.1f} losses expected. None of this proves that "
        "the simulation is right, because 20 hands would hide a small fault too. Choose a big "
        "number of fresh hands first, say 10,000, deal them all, and test once. Don’t keep "
        "looking until it seems wrong.",
        shows=["tail", "conclusion", "fair-test"],
    ),
    families.pooled.at(
        "pooled", story=PLAYERS, first=4, second=5, third=12, middle=20, most=70
    ).but(
        question="Ana lost 4 of 10 hands, Ben lost 5 of 20, and Cai lost 12 of 70. "
        "What is their pooled share of hands lost?"
    ),
    families.more_hands.at("more-hands", dealt=100, smaller=5),
    families.guessing.at("tasting", options=2, questions=10, wrong=2, who="Jo").but(
        question="Jo says that she can tell tap water from bottled. You agree on 10 cups, toss a "
        "coin to fill each, and she gets 8 right. The null hypothesis is that she is guessing. "
        "What is the p-value?",
        solution=r"Each path has chance $(1/2)^{10}$, so count the paths with 8, 9 or 10 right: "
        r"$$\frac{45 + 10 + 1}{1024}$$ That is just above 5%, so at that level there isn’t enough "
        "evidence. Adding cups until there is would be looking until sure.",
        mistakes=[
            (
                "Counted one path",
                Rational(1, 2) ** 10,
                "That is one order of right and wrong answers. How many would do as well as hers?",
            )
        ],
    ),
    Code.gone("simulation", "Write `share_lost(hands)`, a simulation of five players."),
]
