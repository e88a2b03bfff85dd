"""Lesson 12: Le Her, a game with no best fixed move, and its mixed strategies."""

import sympy as sp
from sympy import Rational

from chaseace import LE_HER, Stand, best_response, exact
from chaseace.course.exercises import Choice, Code, Explanation, Option, Prediction
from chaseace.course.practice import chance, formula, quantity
from chaseace.lessons.mixed_strategies import families
from chaseace.lessons.mixed_strategies.le_her import COLUMNS, GAMES, ROWS, wins
from chaseace.players.strategies import Strategy

TITLE = "Can I be out-guessed?"

p, q = sp.symbols("p q")
SEVENS = Rational(GAMES, 13)
DRAWS_LOW = Rational(24, 50)


def keep_wins(low_card_wins: int = 27) -> Rational:
    """The chance that a kept 7 wins, against a dealer who keeps an 8."""
    return Rational(24, 51) * Rational(low_card_wins, 50) + Rational(3, 51) * DRAWS_LOW


def mixed(seven: sp.Expr, eight: sp.Expr) -> sp.Expr:
    """Seat 1's wins, given the chances of changing a 7 and an 8."""
    return sum(
        wins(row, column) * (seven if row else 1 - seven) * (eight if column else 1 - eight)
        for row in ROWS
        for column in COLUMNS
    )


def settled(seven: int, eight: int) -> bool:
    """Whether neither player would gain by switching."""
    return bool(wins(1 - seven, eight) <= wins(seven, eight) <= wins(seven, 1 - eight))


def _corner(seven: int, eight: int, feedback: str) -> Option:
    return Option(
        f"{ROWS[seven]}, and the {COLUMNS[eight].lower()}",
        feedback,
        right=settled(seven, eight),
        mistake="Checked only one player",
    )


def _test_plan(plan: Strategy) -> str | None:
    reply = best_response(2, 2, [plan, Stand()], LE_HER)
    held_to = GAMES * exact(2, [plan, reply], LE_HER).loses(seat=2)
    if held_to >= mixed(BEST_P, 1) - Rational(1, 10):
        return None
    return (
        f"A dealer who knows your plan holds you to {float(held_to):.2f} wins in {GAMES}. "
        "You can make sure of more."
    )


SQUARES = [wins(row, column) for row in ROWS for column in COLUMNS]
OTHER_CARDS = wins(0, 1) - SEVENS * (keep_wins() + Rational(4, 51) * DRAWS_LOW)
BEST_P = families.balancing(wins(1, 1), wins(0, 1), wins(1, 0), wins(0, 0))

EXERCISES = [
    Prediction(
        "sevens",
        "You will sit in seat 1 for thousands of games, against a dealer who learns your habits. "
        "What share of your 7s should you change? Say 100% for always, or 0% for never.",
        truth=BEST_P,
        explanation="Neither always nor never: the dealer has a good answer to each. "
        "The best you can do is to leave it to chance, in just the right proportion.",
        shows=["your-mix"],
    ),
    families.dealer_draws.at("eight-draws", card=7, held=8).but(
        question="You keep a 7. The dealer holds an 8, and draws from the deck. What is the chance "
        "that you win?",
        mistakes=[("Put the cards back", Rational(24, 52), "The 7 and the 8 are not in the deck.")],
    ),
    families.keeping.at("keep-seven", card=7, more=0).but(
        question="You keep a 7, against a dealer who draws on a 7 or lower and keeps an 8. What is "
        "the chance that you win? Give a fraction or three decimal places.",
        figures=3,
        mistakes=[
            (
                "Used the same chance for every card",
                keep_wins(24),
                "A dealer with a low card is not placed like one with an 8. Think about Kings.",
            ),
            (
                "Counted a kept 7 as a win",
                keep_wins() + Rational(3, 51) * Rational(4, 50),
                "A dealer with a 7 who draws a King keeps the 7, ties, and wins.",
            ),
        ],
        shows=["eight-draws"],
    ),
    quantity(
        "You keep your 7s, and the dealer changes 8s. In 5525 games you expect 2698 wins with "
        "other cards, and 425 games with a 7. How many wins do you expect in all?",
        wins(0, 1),
        key="table",
        figures=4,
        hints=[
            "Your 7 wins in all the ways of Exercise 12.2, and in one new way.",
            "The new way: the dealer has one of four 8s among 51 cards, and "
            "then Exercise 12.1 happens.",
        ],
        solution=r"A kept 7 now wins with chance $\frac{720}{2550} + \frac{4}{51} \times "
        r"\frac{24}{50} = \frac{816}{2550}$, so the total is $2698 + 425 \times \frac{816}{2550}$.",
        mistakes=[
            (
                "Left out the dealer's 8",
                OTHER_CARDS + SEVENS * keep_wins(),
                "This dealer draws on an 8 too, which gives your 7 one more way to win.",
            ),
            (
                "Counted a King as a win",
                wins(0, 1) + SEVENS * Rational(4, 51) * Rational(4, 50),
                "A dealer who draws a King keeps the 8. Look back at Exercise 12.1.",
            ),
            (
                "Counted only three 8s",
                wins(0, 1) - SEVENS * Rational(1, 51) * DRAWS_LOW,
                "Your card is a 7, so the dealer could hold any of the 8s.",
            ),
            (
                "Counted only the 7s",
                wins(0, 1) - OTHER_CARDS,
                "Those are your wins with a 7. Add the other cards.",
            ),
            (
                "Forgot the chance of an 8",
                OTHER_CARDS + SEVENS * (keep_wins() + DRAWS_LOW),
                "The dealer holds an 8 only some of the time. Multiply by that chance.",
            ),
        ],
        shows=["eight-draws", "keep-seven"],
    ),
    Choice(
        "settle",
        "Is there a square of the table where neither player would gain by switching alone?",
        options=[
            _corner(1, 1, "The dealer is content. But look down the column, as seat 1 would."),
            _corner(1, 0, "That is seat 1's best square. Why would the dealer put up with it?"),
            _corner(0, 1, "Seat 1 is content. But look along the row, as the dealer would."),
            _corner(0, 0, "The dealer is content. But look up the column, as seat 1 would."),
            Option(
                "There is no such square",
                "In every square somebody wants to switch, and four switches bring you back.",
                right=not any(settled(row, column) for row in ROWS for column in COLUMNS),
            ),
        ],
    ),
    formula(
        "You change a 7 with chance $p$, and the dealer always keeps an 8. Write a formula for "
        "your expected wins in 5525 games.",
        mixed(p, 0),
        key="against-keeper",
        symbols={"p": families.CHANCES},
        hints=[
            "Use the column in which the dealer keeps an 8.",
            "Weight its top entry by $p$, and its bottom entry by the chance that you keep the 7.",
        ],
        solution=f"${wins(1, 0)}p + {wins(0, 0)}(1 - p)$",
        mistakes=[
            (
                "Swapped change and keep",
                mixed(1 - p, 0),
                "$p$ is the chance that you *change*, so it goes with the top row.",
            ),
            ("Used the other column", mixed(p, 1), "This dealer keeps an 8."),
            ("Left out the kept 7s", wins(1, 0) * p, "You win games when you keep the 7, too."),
        ],
        after_shows=["table"],
    ),
    chance(
        "Which $p$ gives you the same wins whether the dealer changes an 8 or keeps it?",
        BEST_P,
        key="your-mix",
        hints=[
            "Write your wins against each kind of dealer as a formula in $p$.",
            "Set the two formulas equal, and gather the terms in $p$ on one side.",
        ],
        solution=f"Solve ${sp.latex(mixed(p, 1))} = {sp.latex(mixed(p, 0))}$.",
        mistakes=[
            (
                "Tossed a fair coin",
                Rational(1, 2),
                "Put that into both formulas. The dealer would still have a better choice.",
            ),
            ("Swapped change and keep", 1 - BEST_P, "That is how often to *keep* a 7."),
        ],
        shows=["table", "against-keeper"],
    ),
    chance(
        "The dealer changes an 8 with chance $q$. Which $q$ gives you the same wins whether you "
        "change a 7 or keep it?",
        families.balancing(*SQUARES),
        key="dealer-mix",
        hints=[
            "This time, work along each row of the table.",
            "In each row, weight the left entry by $q$ and the right by $1 - "
            "q$. Set the rows equal.",
        ],
        solution=f"Solve ${sp.latex(mixed(1, q))} = {sp.latex(mixed(0, q))}$.",
        mistakes=[
            (
                "Tossed a fair coin",
                Rational(1, 2),
                "Against that dealer, one of your rows would still be better than the other.",
            ),
            (
                "Copied seat 1's mix",
                BEST_P,
                "The dealer's mix needn't be yours. Use rows, with $q$ for *changing* an 8.",
            ),
        ],
        after_shows=["your-mix", "dealer-mix"],
    ),
    families.value.at("value", *SQUARES, rival="dealer").but(
        question="With your best mix, how many wins do you expect in 5525 games? Give two decimal "
        "places.",
        figures=6,
        hints=[
            "With your best mix, does the dealer's choice matter?",
            "Put your $p$ from Exercise 12.6 into your formula from Exercise 12.5.",
        ],
        solution=rf"${wins(0, 0)} + {wins(1, 0) - wins(0, 0)} \times {sp.latex(BEST_P)} = "
        f"{float(mixed(BEST_P, 0)):.2f}$",
        shows=["against-keeper", "your-mix"],
    ),
    Explanation(
        "why-mix",
        "A friend says, “One move must be the better one, so leaving it to chance just means "
        "making the worse move some of the time.” What would you tell them?",
        model="Which move is better depends on what the dealer does, and the dealer can adapt. "
        "If I always do the same with a 7, the dealer picks the reply that hurts it most. With the "
        "right mix, both replies give the same result, so knowing my plan is no help, and I win "
        "more than either fixed rule can promise. My friend is right only against a dealer "
        "whose habits never change.",
    ),
    families.your_mix.at("penalty", left_left=50, left_right=90, right_left=80, right_right=70).but(
        question="When you shoot left, you score 50% of penalties if the keeper dives left and 90% "
        "if not. When you shoot right, you score 70% if the keeper dives right and 80% if not. The "
        "keeper always dives one way, and knows your habits. With what chance should you shoot "
        "left?",
        hints=[
            "Make a table, with your two shots as rows and the keeper's two dives as columns.",
            "Shoot left with chance $p$. Write your goals for each column, and set them equal.",
        ],
        mistakes=[
            (
                "Kept to one side",
                0,
                "Then the keeper always dives right. A few shots to the left would score more.",
            )
        ],
    ),
    Code(
        "plan",
        "Write a whole plan for seat 1 that wins as often as possible against a dealer who "
        "knows it.",
        test=_test_plan,
        hints=[
            "There are three cases: below 7, exactly 7, and above 7.",
            "Start with `if view.card == 7:` and return your $p$ from Exercise 12.6.",
        ],
        solution="""```python
def my_plan(view):
    if view.card == 7:
        return 3 / 8
    return view.card < 7
```""",
        shows=["your-mix"],
    ),
]
