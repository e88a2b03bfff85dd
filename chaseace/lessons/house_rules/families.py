"""More questions like lesson 11's: safe matches, replayed ties and the size of a sample."""

from sympy import Rational

from chaseace.course.practice import Checked, chance, count, family, require
from chaseace.course.practice.routes import all_from
from chaseace.course.practice.wording import deck, falling, hundredths, over

CONTESTS = [("chess", "game"), ("table football", "match"), ("arm wrestling", "bout")]
TRIALS = [("seeds", "fail to come up"), ("parcels", "arrive late"), ("bulbs", "are faulty")]


@family(1, "Three of a kind", ranks=range(3, 13), suits=range(3, 7))
def all_match(ranks: int, suits: int) -> Checked:
    size, answer = ranks * suits, all_from(suits - 1, ranks * suits - 1, 2)
    return chance(
        f"{deck(ranks, suits)} What is the chance that the top three all have the same rank?",
        answer,
        hints=[
            f"The first card can be anything. How many of the other {size - 1} match it?",
            f"If the second matches, how many of the last {size - 2} do? Multiply the two chances.",
        ],
        solution=f"The second and third must match the first: ${falling(suits - 1, size - 1, 2)}$.",
        mistakes=[
            ("Put the cards back", Rational(1, ranks**2), "A card that is dealt has gone."),
            ("Fixed the first card", answer / ranks, "Any rank will do."),
            ("Stopped at a pair", Rational(suits - 1, size - 1), "The third must match too."),
        ],
    )


@family(2, "When matches are safe", ranks=range(2, 7), suits=range(3, 9))
def safe_hand(ranks: int, suits: int) -> Checked:
    alike = all_from(suits - 1, ranks * suits - 1, 2)
    return chance(
        f"{deck(ranks, suits)} Three players get one card each, and never swap. A card that "
        "matches another is safe, and the lowest unmatched card loses. What is your chance of "
        "losing?",
        (1 - alike) / 3,
        hints=["When does nobody lose?", "Every other hand has one loser, who could be anyone."],
        solution=f"All three match with chance ${over(alike.p, alike.q)}$. Take that from 1, and "
        "share what is left between the three players.",
        mistakes=[
            (
                "Assumed that someone always loses",
                Rational(1, 3),
                "If all three match, nobody loses.",
            ),
            ("Gave the chance that anyone loses", 1 - alike, "Three players share that chance."),
            (
                "Took all of the matches from one player",
                Rational(1, 3) - alike,
                "Take the hands with no loser away first, and then share out what is left.",
            ),
        ],
    )


@family(
    3,
    "Play until somebody wins",
    follows=["duel"],
    cards=False,
    contest=CONTESTS,
    mine=range(15, 60, 5),
    theirs=range(10, 55, 5),
)
def replayed(contest: tuple[str, str], mine: int, theirs: int) -> Checked:
    require(mine + theirs < 100)
    sport, round_ = contest
    return chance(
        f"At {sport}, you win a {round_} against Jo with chance {mine}%, and Jo wins with chance "
        f"{theirs}%. Otherwise it is a draw, and you start again with the same chances. What is "
        "the chance that you are the first to win?",
        Rational(mine, mine + theirs),
        hints=["A draw changes nothing.", "Of the results that end the contest, which are yours?"],
        solution=f"Leave out the draws: ${over(mine, f'{mine} + {theirs}')}$.",
        mistakes=[
            ("Stopped after one try", Rational(mine, 100), "You can also win after a draw."),
            ("Counted a draw as a win", 1 - Rational(theirs, 100), "Jo can win after a draw."),
            ("Found the other chance", Rational(theirs, mine + theirs), "That is Jo's chance."),
        ],
    )


@family(
    4, "How big a sample?", cards=False, story=TRIALS, percent=range(10, 50, 5), reach=[1, 2, 4, 5]
)
def sample_size(story: tuple[str, str], percent: int, reach: int) -> Checked:
    things, happen = story
    spread = percent * (100 - percent)
    require(spread % reach**2 == 0)
    needed = 4 * spread // reach**2
    return count(
        f"About {percent}% of {things} {happen}. How many must you test for two standard errors "
        f"of that share to be {hundredths(reach)}?",
        needed,
        hints=[r"One standard error is $\sqrt{p(1 - p)/n}$.", "Square both sides, and find $n$."],
        solution=rf"It is $n = 4 \times {hundredths(percent)} \times {hundredths(100 - percent)} "
        f"/ {hundredths(reach)}^2$.",
        mistakes=[
            ("Used one standard error", needed // 4, "The margin is two standard errors."),
            ("Left the 2 unsquared", needed // 2, "Squaring two standard errors gives a 4."),
        ],
    )
