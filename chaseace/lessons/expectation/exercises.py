"""Lesson 10: the addition rule, random variables, waits and a Markov chain."""

import sympy as sp
from sympy import Rational

from chaseace import ChaseTheAce, Stand, simulate_games
from chaseace.course.exercises import Code, Explanation, Prediction, chance, formula, quantity
from chaseace.course.practice.wording import as_chance, as_number
from chaseace.lessons.expectation import families
from chaseace.lessons.expectation.five_players import AT_FIVE
from chaseace.views import percent

TITLE = "How long will I last?"

HANDS = ("Each hand is lost with chance $p$", "hands", "is lost", "are lost")
COUNTERS = ("You lose each hand", "hands", "losses")
n, k, p = sp.symbols("n k p")
LOSE = Rational(24 + 3, 51)  # Of the other 51 cards, 24 are higher on average and 3 are equal.
TIE = 2 * LOSE - 1
ALONE = LOSE - TIE
LAST = 1 / (1 - TIE)
UNEVEN = 1 + ALONE * LAST
START = 1 + (1 - TIE) * UNEVEN + TIE * LAST


def _whole_games() -> str:
    games = simulate_games(5, Stand(), ChaseTheAce(shuffle="every hand"), games=5_000, seed=8)
    return (
        f"Now a surprise. In {games.games:,} simulated five-player games with no swaps, the "
        f"*whole game* was over in {games.mean_length:.1f} hands on average. So our sum is too "
        "hopeful. As players drop out, $p$ rises for those who are left. "
        "We need a model that keeps track of everyone's counters."
    )


EXERCISES = [
    Prediction(
        "three-hands",
        "With five players and no swaps, you lose about 23% of hands. What is the chance that "
        "you lose at least one of the first three?",
        truth=1 - (1 - AT_FIVE) ** 3,
        explanation=f"Adding the three chances gives {percent(3 * AT_FIVE, 0)}, which is too much. "
        "A player who loses twice has been counted twice. Add up five hands that way, "
        "and you would pass 100%.",
    ),
    chance(
        r"Each of two players loses a hand with chance $\frac{9}{17}$, and at least one of them "
        "always loses. What is the chance of a tie, where both lose?",
        TIE,
        key="both-lose",
        hints=[
            "At least one always loses, so what is the chance of “you lose or I lose”?",
            r"$1 = \frac{9}{17} + \frac{9}{17} - P(\text{both})$",
        ],
        solution="The two chances add to more than 1. The amount above 1 is the overlap, which "
        r"was counted twice: $\frac{9 + 9 - 17}{17}$.",
        mistakes=[
            (
                "Multiplied dependent chances",
                LOSE**2,
                "Multiplying needs independent events. If I lose, you are much less likely to.",
            ),
            ("Assumed no overlap", 0, "Then the two chances would add to 1. Do they?"),
            (
                "Put the card back",
                Rational(4, 52),
                "Once I hold a card, only three like it are left for you.",
            ),
        ],
        followup=r"Check it another way: 3 of the other 51 cards match mine, and "
        rf"$\frac{{3}}{{51}} = {sp.latex(TIE)}$.",
    ),
    quantity(
        "A two-player hand costs the table two counters if it is a tie, and one if not. What is "
        "the expected number of counters paid? Give a fraction or two decimal places.",
        1 * (1 - TIE) + 2 * TIE,
        key="counters-paid",
        figures=3,
        hints=[
            "You found the chance of a tie in Exercise 10.1. What is the chance of no tie?",
            r"$1 \times P(\text{no tie}) + 2 \times P(\text{tie})$",
        ],
        solution=r"$1 \times \frac{16}{17} + 2 \times \frac{1}{17}$",
        mistakes=[
            (
                "Averaged without weights",
                Rational(1 + 2, 2),
                "That treats one counter and two as equally likely. Ties are rare.",
            ),
            (
                "Gave the likeliest value",
                1,
                "That is the usual cost, but ties pull the average up. It needn't be whole.",
            ),
            ("Counted one player", LOSE, "That is what one player expects to pay."),
        ],
        followup=r"That is $\frac{9}{17} + \frac{9}{17}$ again. **Expectations always add**, even "
        "when chances don't, because a tie really does cost twice. So five players pay 5 × "
        f"{float(AT_FIVE):.4f} = {float(5 * AT_FIVE):.3f} counters a hand. Does that match the "
        "hands you dealt?",
        shows=["both-lose"],
    ),
    families.prize_spread.at("spread", small=1, large=2, percent=100 * TIE).but(
        question="$X$ is the number of counters paid in a two-player hand: two for a tie, and one "
        "if not. What is its standard deviation? Give a fraction or three decimal places.",
        figures=3,
        hints=[
            "You found $E(X)$ in Exercise 10.2. How far is 1 from it, and how far is 2?",
            "Square both distances, and weight them by the chances of no tie and a tie. Add, "
            "and take the square root.",
        ],
        solution=r"$E(X) = \frac{18}{17}$, so the variance is $\left(\frac{1}{17}\right)^2 \times "
        r"\frac{16}{17} + \left(\frac{16}{17}\right)^2 \times \frac{1}{17} = \frac{16}{289}$. "
        "Take its square root.",
        shows=["both-lose", "counters-paid"],
    ),
    families.at_least_one.at("at-least-one", story=HANDS, trials=3),
    families.exactly.at("exactly-one", hands=3, lost=1).but(
        followup="The same reasoning gives the whole distribution. Its chances add up to 1."
    ),
    formula(
        "You play $n$ hands just for fun, so nobody goes out, and lose each with chance $p$, "
        "independently. Write a formula for the chance of exactly $k$ losses. You can write "
        "$n$ choose $k$ as C(n, k).",
        sp.binomial(n, k) * p**k * (1 - p) ** (n - k),
        key="binomial",
        symbols={"n": range(5, 10), "k": range(5), "p": families.CHANCES},
        retired=True,
        solution=r"One order has chance $p^k (1 - p)^{n - k}$, and there are $\binom{n}{k}$ "
        "orders, which can't overlap.",
        mistakes=families.binomial_mistakes(n, k, p),
    ),
    Prediction(
        "duel-guess",
        "Two players have two counters each, and never swap. On average, how many hands does "
        "their game last?",
        unit="hands",
        truth=START,
        explanation="With no ties, half the games would last two hands and half three. "
        "Most ties speed the game up, since they take two counters at once.",
        shows=["duel"],
    ),
    families.waiting.at("third-loss", percent=23, needed=3, story=COUNTERS).but(
        question="Suppose you lose every hand with chance 0.23, however long the game goes on. How "
        "many hands do you expect to play, counting the one that takes your third counter?",
        hints=["How long do you expect one counter to last?", "The three waits add up."],
        solution=r"Each counter lasts $\frac{1}{0.23}$ hands on average, and expectations add.",
        followup=_whole_games,
        after_shows=[],
    ),
    families.leader_pays.at("leader-pays", ranks=13, suits=4, leader=2).but(
        question=r"The counters stand at 2–1. Each player loses a hand with chance $\frac{9}{17}$, "
        "ties included. What is the chance that the next hand makes it 1–1?",
        shows=["both-lose"],
    ),
    families.game_length.at("duel", one_in=17, start="2–2").but(
        question="Use the chain to find the expected length of a two-player game that starts at "
        "2–2. Give a fraction or two decimal places.",
        figures=3,
        hints=[
            "From 2–2, a tie leads to 1–1 and anything else to 2–1. From 2–1, use Exercise 10.7.",
            "At 1–1 only a tie keeps the game going. Find that state's wait, then work backwards.",
        ],
        mistakes=[
            (
                "Let a last tie end the game",
                1 + (1 - TIE) * (1 + ALONE) + TIE,
                "At 1–1 a tie would knock out everyone, so nobody pays and it stays 1–1.",
            ),
            (
                "Kept the ties at 2–1",
                1 + (1 - TIE) * (1 + LOSE * LAST) + TIE * LAST,
                "At 2–1 a tie ends the game. Only the leader losing alone leads to 1–1.",
            ),
            (
                "Let only one player lose at 2–2",
                1 + ALONE * UNEVEN + TIE * LAST,
                "From 2–2, *either* player losing alone makes it 2–1. The game can't end yet.",
            ),
            (
                "Swapped tie and no tie",
                1 + TIE * UNEVEN + (1 - TIE) * LAST,
                "From 2–2, it is the tie that takes a counter from both players.",
            ),
        ],
        followup=f"The expected hands to go are {as_number(LAST)} from 1–1, {as_number(UNEVEN)} "
        f"from 2–1 and {as_number(START)} from 2–2. A tie has chance {as_chance(TIE)} throughout.",
        shows=["both-lose", "leader-pays"],
        after_shows=["both-lose", "duel"],
    ),
    Explanation(
        "why-not-add",
        "A friend says, “I lose 23% of hands, so in five hands my chance of a loss is 115%.” "
        "What has gone wrong? Is there anything that their 115%, or 1.15, does measure?",
        model="Chances add only when the events can't happen together. My friend can lose several "
        "of the five hands, and adding counts those cases more than once. It is safer to find the "
        "chance of no losses and take it from 1. But expectations do add, so 1.15 is the number "
        "of counters they expect to lose in five hands, if the chance stays at 23%.",
    ),
    families.two_in_a_row.at("two-in-a-row", percent=40, story=("She scores", "shots")).but(
        question="A netball player scores each practice shot with chance 0.4, independently. She "
        "stops once she has scored two in a row. How many shots does she expect to take?",
        figures=3,
    ),
    Code.gone("lifetime", "Write `lifetime(p)`: the hands played until three counters are gone."),
]
