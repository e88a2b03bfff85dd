"""Tries a student's questions to `sample.rows()`. Only running these needs pandas."""

from collections.abc import Callable
from typing import Any

from chaseace import simulate
from chaseace.course.exercises import is_near
from chaseace.lessons.own_simulation.game import CHANGE_ON, RULES, SEATS, STRATEGY
from chaseace.views import DataFrame


def _rows() -> DataFrame:
    """Other hands than the notebook's, so that a number copied from there can't pass."""
    return simulate(3, STRATEGY, RULES, hands=1_500, seed=120).rows()


def check_filter(lost_when_low: Callable[[Any, int], Any]) -> str | None:
    rows = _rows()
    for seat in SEATS:
        given, mine = lost_when_low(rows.copy(), seat), rows[rows["seat"] == seat]
        is_low = mine["card"] <= CHANGE_ON
        if is_near(given, mine[is_low]["lost"].mean()):
            continue
        wrong_routes = {
            "**Left out the card filter.** ": mine,
            "**Left out the seat filter.** ": rows[rows["card"] <= CHANGE_ON],
            "**Used the final card.** ": mine[mine["final"] <= CHANGE_ON],
            "**Left out the 6s.** ": mine[mine["card"] < CHANGE_ON],
            "**Kept only the 6s.** ": mine[mine["card"] == CHANGE_ON],
            "**Kept the high cards.** ": mine[~is_low],
        }
        values = {name: kept["lost"].mean() for name, kept in wrong_routes.items()}
        values["**Gave a count.** "] = mine[is_low]["lost"].sum()
        values["**Divided by all the hands.** "] = (is_low & mine["lost"]).mean()
        name = next((name for name, value in values.items() if is_near(given, value)), "")
        return (
            f"{name}From `mine`, keep the rows whose `card` is 6 or lower. Then return one "
            "number: the mean of their `lost` column."
        )
    return None


def check_groups(lost_by_card: Callable[[Any, int], Any]) -> str | None:
    rows = _rows()
    for seat in SEATS:
        given, mine = lost_by_card(rows.copy(), seat), rows[rows["seat"] == seat]
        if _same(given, mine.groupby("card")["lost"].mean()):
            continue
        wrong_routes = {
            "**Used the final card.** ": mine.groupby("final")["lost"].mean(),
            "**Left out the seat filter.** ": rows.groupby("card")["lost"].mean(),
            "**Gave a count.** ": mine.groupby("card")["lost"].sum(),
            "**Grouped by the result.** ": mine.groupby("lost")["card"].mean(),
        }
        name = next((name for name, shares in wrong_routes.items() if _same(given, shares)), "")
        return (
            f"{name}Return 13 shares. Group `mine` by the card that was *dealt*, and take the "
            "mean of `lost` in each group."
        )
    return None


def _same(given: Any, shares: Any) -> bool:
    if not isinstance(given, type(shares)) or list(given.index) != list(shares.index):
        return False
    return all(map(is_near, given, shares))
