"""The lesson's title and exercises. List them in the order in which lesson.ipynb shows them."""

from sympy import Rational

from chaseace.course.exercises import Explanation, Prediction, count

from . import families

TITLE = "How often do two cards match?"

EXERCISES = [
    Prediction(
        "guess",
        "Two players each get one card from a deck of 52. What is the chance that the two cards "
        "have the same number?",
        truth=Rational(3, 51),
        explanation="Whatever the first card is, 3 of the other 51 match it.",
    ),
    count(
        "You hold a 7. How many of the other 51 cards are 7s?",
        4 - 1,
        key="left",
        hints=["How many 7s does a full deck have?", "One of them is in your hand."],
        solution="A deck has four 7s, and you hold one of them.",
        mistakes=[("Forgot your own card", 4, "One of the 7s is already yours.")],
    ),
    # The question in families.py, at these numbers. Try another offers it with others.
    families.pair.at("sevens", ranks=13, suits=4, card=7),
    Explanation(
        "why",
        "Why is a match of any kind 13 times as likely as a pair of 7s?",
        model="There are 13 numbers that could match. Each pair is as likely as a pair of 7s, and "
        "no two can happen in the same deal, so their chances add.",
    ),
]
