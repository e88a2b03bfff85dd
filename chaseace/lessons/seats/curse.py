"""The published "curse of the dealer" table, beside the exact odds of the plan it describes.

The counts are from http://www.jsmackin.co.uk/games/chase-the-ace-the-curse-of-the-dealer/,
which numbers the seats from 0.
"""

from functools import cache
from math import sqrt

from chaseace import ChaseTheAce, Threshold, exact
from chaseace.answers.odds import Odds
from chaseace.views.grid import Grid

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


def published_grid() -> Grid:
    return Grid([[f"{losses:,}"] for losses in PUBLISHED], SEATS, ["published losses"], "seat")


def gaps_grid() -> Grid:
    """The published losses, those expected, and how many standard errors lie between."""
    rows = []
    for seat, losses in enumerate(PUBLISHED, 1):
        expected = expected_losses(seat)
        gap = (losses - expected) / standard_error(seat)
        rows.append([f"{losses:,}", f"{expected:,}", f"{gap:+.1f}"])
    columns = ["published losses", "expected losses", "gap in standard errors"]
    return Grid(rows, SEATS, columns, "seat")
