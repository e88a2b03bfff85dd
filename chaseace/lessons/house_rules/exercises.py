"""Lesson 11: what a house rule does to a hand and to a game, and how to report it."""

from sympy import Rational

from chaseace import Stand, exact
from chaseace.course.exercises import Choice, Explanation, Option, Prediction, as_chance, chance
from chaseace.course.exercises.code_step import CodeStep
from chaseace.lessons.house_rules import families, findings, trial
from chaseace.lessons.house_rules.findings import SAFE, SHUFFLING, WINNING, alone
from chaseace.lessons.house_rules.trial import USUAL, losses, wins
from chaseace.views import percent

TITLE = "What if we change the rules?"


EXERCISES = [
    Prediction(
        "hand-guess",
        "Three players never swap. With “matches are safe”, what is your chance of losing a hand?",
        truth=exact(3, Stand(), SAFE).loses(1),
        explanation=f"With the usual rules it is {percent(exact(3, Stand()).loses(1))}. The new "
        "rule helps a little, because a hand can't have two losers any more.",
        shows=["safe-hand"],
    ),
    Prediction(
        "game-guess",
        "Three players each change on a 6 or lower, and play a whole game. If they bring in "
        "“matches are safe”, what happens to seat 1's chance of winning?",
        options=WINNING,
        truth=findings.effect_on_winning,
        explanation=lambda: (
            f"Seat 1's chance of losing the first hand falls from {percent(losses(USUAL)[0])} to "
            f"{percent(losses(SAFE)[0])}. Yet its chance of winning only goes from "
            f"{percent(wins(USUAL)[0])} to {percent(wins(SAFE)[0])}. The rule helps the others "
            "too, and there is still just one winner."
        ),
    ),
    families.all_match.at("all-match", ranks=13, suits=4).but(
        question="Three cards are dealt from a full deck. What is the chance that all three have "
        "the same number?"
    ),
    families.safe_hand.at("safe-hand", ranks=13, suits=4).but(
        question="Three players never swap, and matches are safe. What is your chance of losing a "
        "hand? Give a fraction, or four significant figures.",
        figures=4,
        hints=[
            "Unless all three cards match, exactly one player loses. What is the chance of that?",
            "With no swaps, that loser is equally likely to be any of the three.",
        ],
        shows=["all-match"],
    ),
    chance(
        lambda: (
            "Two players have one counter each, and the same player always deals. In each hand, "
            f"seat 1 alone loses with chance {as_chance(alone(1))}, and the dealer alone loses "
            f"with chance {as_chance(alone(2))}. Otherwise they tie, and play again. What is the "
            "chance that seat 1 wins the game? Give a fraction, or three significant figures."
        ),
        lambda: alone(2) / (alone(1) + alone(2)),
        key="duel",
        figures=3,
        hints=[
            "Seat 1 wins when the *dealer* is the only loser. A tie just starts the game again.",
            "Leave out the ties. Of the hands that end the game, what share does the dealer lose?",
        ],
        solution="Call the two chances $a$ and $b$, with $b$ for the dealer. Then "
        "$w = b + (1 - a - b)w$, which rearranges to $w = b/(a + b)$.",
        mistakes=[
            (
                "Stopped after one hand",
                lambda: alone(2),
                "Seat 1 can also win after a tie, or after several.",
            ),
            (
                "Gave every tie to seat 1",
                lambda: 1 - alone(1),
                "After a tie, either player can still win.",
            ),
            (
                "Found the dealer's chance",
                lambda: alone(1) / (alone(1) + alone(2)),
                "Seat 1 wins when the other player loses.",
            ),
        ],
    ),
    Choice(
        "widest",
        "Three players play a whole game. Which one change to the usual rules makes the widest gap "
        "between the best seat's chance of winning and the worst's?",
        options=[
            findings.rule_change("Matches are safe", "It helps every seat by about as much."),
            findings.rule_change(
                "Aces are high", "It mostly changes which cards are the bad ones."
            ),
            findings.rule_change(
                "A King can be taken",
                "It matters in one hand, but everyone takes a turn in each seat.",
                "Judged a game by one hand",
            ),
            findings.rule_change(
                "The deal stays with one player",
                "It changes nothing in one hand, but the same player gets the best seat each time.",
            ),
        ],
    ),
    CodeStep(
        "fair",
        "Finish `my_rule(cards)`, which returns the seats that lose. With three players and a "
        "dealer who stays, the best and worst chances of winning must be less than 4 points apart.",
        test=trial.check_fair,
        hints=[
            "Seat 1 wins too often, so take something off its card. Who gains most from that?",
            "Taking 1 off the first card helps the dealer too much. Take a little off theirs too.",
        ],
        solution="""This is one of many rules that work.

```python
def my_rule(cards):
    scores = list(cards)
    scores[0] = scores[0] - 1
    scores[-1] = scores[-1] - 0.5
    return [seat for seat, score in enumerate(scores, 1) if score == min(scores)]
```""",
    ),
    Explanation(
        "report",
        "Write a short report for the club. Give your rule in words, and how you tested it. Quote "
        "each seat's share of wins with its 95% interval. Say what the numbers show, and one "
        "thing that they don't.",
        model=findings.model_report,
    ),
    Prediction(
        "shuffle-guess",
        "Five players each change on a 6 or lower. Compared with shuffling before every hand, what "
        "does leaving the deck unshuffled do to a whole game?",
        options=SHUFFLING,
        truth=findings.effect_of_shuffling,
        explanation=findings.shuffling_found,
    ),
    families.sample_size.at(
        "games-needed", story=("games", "are won"), percent=20, reach=Rational(1, 5)
    ).but(
        question="A seat wins about 20% of games. How many games must you simulate for two "
        "standard errors to be 0.2 of a percentage point, which is 0.002?",
        hints=[
            r"One standard error is $\sqrt{p(1 - p)/n}$, and it must be 0.001.",
            r"Square both sides: $0.2 \times 0.8 / n = 0.001^2$.",
        ],
        mistakes=[
            (
                "Forgot to square",
                Rational(4, 25) / Rational(1, 1000),
                "To undo the square root, square the other side too.",
            )
        ],
    ),
    Choice(
        "no-difference",
        "A bakery tries a cheaper flour on 400 loaves. Its 95% interval for the change in the "
        "share that fail runs from 2 points fewer to 3 points more. What can it claim?",
        options=[
            Option(
                "The flour makes no difference",
                "No change is inside the interval, but so is a rise of 2 points.",
                mistake="Took no evidence for no effect",
            ),
            Option(
                "The flour is worse, since more of the interval is above zero",
                "The interval includes zero and below, so luck could explain the lean.",
                mistake="Read luck as an effect",
            ),
            Option(
                "It found no clear change, and a rise of much over 3 points is unlikely",
                "An interval that includes zero still tells you how big an effect could be hiding.",
                right=True,
            ),
            Option(
                "Nothing at all, until it has tested more loaves",
                "More would help. But could the flour be 20 points worse?",
                mistake="Ignored what the interval rules out",
            ),
        ],
    ),
]
