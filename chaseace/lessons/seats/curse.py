"""The published "curse of the dealer" table, beside the exact odds of the plan it describes.

The counts are from http://www.jsmackin.co.uk/games/chase-the-ace-the-curse-of-the-dealer/,
which numbers the seats from 0.
"""

from functools import cache
from math import sqrt

from chaseace import ChaseTheAce, Threshold, exact
from chaseace.answers.odds import Odds

HANDS = 10_000_000
PUBLISHED = (
    791547, 1037209, 1146774, 1206951, 1252666, 1280194, 1305464, 1322220, 1328504, 1325231,
)  # fmt: skip
SEATS = range(1, len(PUBLISHED) + 1)


@cache
def _odds() -> Odds:
    return exact(len(PUBLISHED), Threshold(7), ChaseTheAce(king="none"))


def expected_losses(seat: int) -> int:
    return round(HANDS * float(_odds().loses(seat)))


def standard_error(seat: int) -> int:
    """Of the number of losses, to the nearest hand."""
    chance = float(_odds().loses(seat))
    return round(sqrt(HANDS * chance * (1 - chance)))
