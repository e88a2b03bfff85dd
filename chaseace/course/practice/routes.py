"""Routes, right and wrong, that many questions share. A wrong one goes in a list of `mistakes`.

Practice leans towards ideas with room for a mistake that the student has made, and knows it by its
name. A value here helps to decide what a seed draws, so it never changes.
"""

from math import perm
from typing import Any

from sympy import Rational

from chaseace.course.exercises import Mistake
from chaseace.course.practice.wording import spelt
from chaseace.views import percent


def all_from(some: int, size: int, drawn: int) -> Rational:
    """The chance that `drawn` things taken from `size` are all among `some` of them."""
    return Rational(perm(some, drawn), perm(size, drawn))


def careful_margin(error: Any, centre: Any = 0) -> tuple[Any, str]:
    """For `also_right`, where the answer is two standard errors above `centre`."""
    remark = "You used 1.96 standard errors, which is the more careful figure."
    return centre + Rational(196, 100) * error, f"{remark} Two gives {percent(centre + 2 * error)}."


def forgot_ties(value: Any, card: object) -> Mistake:
    return Mistake("Forgot ties", value, f"You also lose to another {card}.")


def left_in_deck(value: Any, player: str, card: object) -> Mistake:
    return Mistake("Left your card in the deck", value, f"{player} can’t hold your {card}.")


def cards_go_back(value: Any) -> Mistake:
    why = "The same fraction each time would need each card to go back, but the deck shrinks."
    return Mistake("Assumed cards go back", value, why)


def plain_average(*chances: Any) -> Mistake:
    """For a chance that is found by weighting the exact `chances` of several cases."""
    why = f"The {spelt(len(chances))} cases are not equally likely."
    return Mistake("Took a plain average", sum(chances) / len(chances), why)


def turned_round(value: Any, fact: str, clue: str) -> Mistake:
    """For the chance of `fact` given `clue`. Each is a clause, such as "you hold an Ace"."""
    return Mistake("Turned it round", value, f"That is the chance that {clue}, given that {fact}.")


def after_a_clue(prior: Any, if_true: Any, fact: str, clue: str) -> list[Mistake]:
    """The same, where the chance of the fact is `prior`, and the clue then has chance `if_true`."""
    why = f"That is the chance that {clue} *and* {fact}. Now divide by the chance that {clue}."
    return [turned_round(if_true, fact, clue), Mistake("Stopped at “and”", prior * if_true, why)]
