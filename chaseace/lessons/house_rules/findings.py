"""What lesson 11's experiments find, worked out and put into words."""

from dataclasses import replace
from functools import cache
from typing import Any

from chaseace.course.exercises import Option
from chaseace.lessons.house_rules import trial
from chaseace.lessons.house_rules.trial import USUAL, gap, losses, points, wins
from chaseace.views import percent

SAFE = replace(USUAL, ties="safe")
WINNING = ["It rises by more than 1 point", "It falls by more than 1 point", "It hardly moves"]
SHUFFLING = [
    "It makes no difference that can be found",
    "It makes a difference, but too small to notice in play",
    "It moves some seat's chance of winning by more than 1 point",
]
CHANGES = {
    "Matches are safe": SAFE,
    "Aces are high": replace(USUAL, aces="high"),
    "A King can be taken": replace(USUAL, king="none"),
    "The deal stays with one player": replace(USUAL, dealer="stays"),
}


@cache
def alone(seat: int) -> Any:
    """The chance that `seat` is the only loser of two, which is that the other one is safe."""
    return 1 - losses(USUAL, players=2)[2 - seat]


def effect_on_winning() -> str:
    change = wins(SAFE)[0] - wins(USUAL)[0]
    return WINNING[2] if abs(change) <= 0.01 else WINNING[0 if change > 0 else 1]


def effect_of_shuffling() -> str:
    results = trial.big_experiment()
    length = results.row(trial.LENGTH)
    if trial.largest_shift(results) > 0.01:
        return SHUFFLING[2]
    return SHUFFLING[0 if length["low"] <= length["exact"] <= length["high"] else 1]


def shuffling_found() -> str:
    results = trial.big_experiment()
    exact_length, _, low, high = results.row(trial.LENGTH).values()
    return (
        f"In {trial.MANY_GAMES:,} unshuffled five-player games, a game lasted between "
        f"{low - exact_length:.3f} and {high - exact_length:.3f} of a hand longer than the exact "
        f"{exact_length:.3f} (a 95% interval). No seat's interval reaches more than "
        f"{points(trial.largest_shift(results))} from its exact chance of winning. "
        "Among six intervals, luck can easily make one miss, so test a narrow miss again. "
        "These players never remember a card from an earlier hand, so the experiment says "
        "nothing about people who do."
    )


def rule_change(name: str, remark: str, mistake: str = "") -> Option:
    def width(other: str) -> float:
        return gap(wins(CHANGES[other]))

    return Option(
        name,
        lambda: f"That makes the gap {points(width(name))}. {remark}",
        right=lambda: name == max(CHANGES, key=width),
        mistake=mistake,
    )


def model_report() -> str:
    rules = trial.fixed_dealer(trial.handicap(-1, -0.5))
    sample = trial.tried(rules)
    seats = "; ".join(
        f"seat {seat} won {percent(share, 1)} ({percent(low, 1)} to {percent(high, 1)})"
        for seat, (*_, share, low, high) in sample.grid().rows()
    )
    return (
        "At the showdown, take 1 off the first player's card and a half off the dealer's. I "
        f"simulated {sample.games:,} games with three players who change on 6 or lower, shuffling "
        f"every hand. With 95% intervals, {seats}. The exact gap falls from "
        f"{points(gap(wins(trial.fixed_dealer())))} to {points(gap(wins(rules)))}, so the game is "
        "fairer, though the dealer has a small edge. I haven't tested other numbers of players, "
        "or players who change their tactics to suit the rule."
    )
