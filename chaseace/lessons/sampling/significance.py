"""The exercises on the binomial formula and hypothesis tests, in lesson 3's second period."""

import sympy as sp

from chaseace.course.exercises import Choice, Mistake, Option, Prediction, Probability
from chaseace.lessons.sampling.luck import MOST_LOOKS, at_least, exactly, false_alarm
from chaseace.widgets.explorers.no_swaps import chance_of_losing

CHANCE, ROUGH_CHANCE = sp.Rational(2308, 10_000), sp.Rational(23, 100)
GUESSING = sp.Rational(1, 2)
TWENTY_HANDS = "You deal 20 honest hands, and lose each with chance 0.2308."

SAMS_TEST = [
    Probability(
        "seven",
        f"{TWENTY_HANDS} What is the chance that you lose exactly 7 of them?",
        answer=lambda: exactly(7, 20, CHANCE),
        hints=[
            "Start with one path: 7 losses and then 13 escapes. Multiply along it.",
            "Every path with 7 losses has that chance. In how many ways can you choose which 7 of "
            "the 20 hands are lost? You can type `20 choose 7`.",
        ],
        solution=r"$$\binom{20}{7} \times 0.2308^7 \times 0.7692^{13}$$",
        mistakes=[
            Mistake(
                "Counted one path",
                lambda: exactly(7, 20, CHANCE) / sp.binomial(20, 7),
                "That is for losing 7 particular hands. Any 7 will do.",
            ),
            Mistake(
                "Swapped the chances",
                lambda: exactly(13, 20, CHANCE),
                "That is for 7 escapes. Which chance goes with the 7 losses?",
            ),
            Mistake(
                "Gave the share",
                lambda: sp.Rational(7, 20),
                "That is the share of hands lost. How likely is that result?",
            ),
        ],
        also_right=[
            (lambda: exactly(7, 20, ROUGH_CHANCE), "You used 0.23, which is near enough."),
            (lambda: exactly(7, 20, chance_of_losing()), "You used the unrounded chance."),
        ],
    ),
    Probability(
        "tail",
        f"{TWENTY_HANDS} What is the chance that you lose 7 or more of them?",
        answer=lambda: at_least(7, 20, CHANCE),
        hints=[
            "Losing exactly 7, exactly 8 and so on are mutually exclusive. Where does that stop?",
            "Add the binomial formula from $k = 7$ to $k = 20$. Or add it from 0 to 6, and take "
            "that from 1.",
        ],
        solution="Add up every result from 7 losses to 20: "
        "`Sum(binomial(20, k) * 0.2308**k * 0.7692**(20 - k), (k, 7, 20))`.",
        mistakes=[
            Mistake(
                "Counted only the result seen",
                lambda: exactly(7, 20, CHANCE),
                "That is exactly 7. Sam would have been just as suspicious of 8, or 9.",
            ),
            Mistake(
                "Left out the result seen",
                lambda: at_least(8, 20, CHANCE),
                "“7 or more” includes 7.",
            ),
            Mistake(
                "Found the opposite",
                lambda: 1 - at_least(7, 20, CHANCE),
                "That is the chance of 6 or fewer.",
            ),
        ],
        also_right=[
            (lambda: at_least(7, 20, ROUGH_CHANCE), "You used 0.23, which is near enough."),
            (lambda: at_least(7, 20, chance_of_losing()), "You used the unrounded chance."),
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
                right=lambda: at_least(7, 20, CHANCE) > sp.Rational(5, 100),
            ),
            Option(
                "The p-value is the chance that the simulation is honest",
                "You *assumed* that it was honest to work that out. What is it the chance of?",
                mistake="Turned the condition round",
            ),
        ],
    ),
]

LOOKING_UNTIL_SURE = [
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
]

TASTE_TEST = Probability(
    "tasting",
    "Jo says that she can tell tap water from bottled. You agree on 10 cups, toss a coin to fill "
    "each, and she gets 8 right. The null hypothesis is that she is guessing. What is the p-value?",
    answer=lambda: at_least(8, 10, GUESSING),
    hints=[
        "If she is guessing, what is her chance with each cup? Which results are as good as hers, "
        "or better?",
        "Use the binomial formula for 8, 9 and 10 right, and add.",
    ],
    solution=r"Each path has chance $(1/2)^{10}$, so count the paths with 8, 9 or 10 right: "
    r"$$\frac{45 + 10 + 1}{1024}$$ That is just above 5%, so at that level there isn’t enough "
    "evidence. Adding cups until there is would be looking until sure.",
    mistakes=[
        Mistake(
            "Counted only the result seen",
            lambda: exactly(8, 10, GUESSING),
            "A p-value counts her result and every better one.",
        ),
        Mistake(
            "Left out the result seen",
            lambda: at_least(9, 10, GUESSING),
            "Count her own result too.",
        ),
        Mistake(
            "Counted one path",
            lambda: GUESSING**10,
            "That is one order of right and wrong answers. How many would do as well as hers?",
        ),
        Mistake(
            "Gave the share",
            lambda: sp.Rational(8, 10),
            "That is the share that she got right. How often would a guesser do as well?",
        ),
    ],
)
