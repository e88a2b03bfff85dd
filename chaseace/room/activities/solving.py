"""The slow tables, as a program that reads one job and prints its result. Both are JSON."""

import json
import os
import sys
from fractions import Fraction
from itertools import product
from typing import Any

from chaseace.answers.best_play import best_response
from chaseace.answers.odds import exact
from chaseace.answers.results import Results
from chaseace.answers.samples import simulate
from chaseace.players.strategies import Strategy
from chaseace.room.activities.case_hints import cases_with_hints
from chaseace.room.class_strategy import ClassStrategy, strategy_for
from chaseace.room.setting import Setting


def solve(job: str, setting: Setting, strategy: Strategy, hands: int) -> dict[str, Any]:
    rules, players, way = setting
    note = "For blue, every seat plays as the class has played." if way == "free" else ""
    if job == "best":
        as_played = exact(players, strategy, rules)
        gains = [
            (float(as_played.loses(seat)), _with_best_play(seat, setting, strategy))
            for seat in range(1, players + 1)
        ]
        return {"name": "With best play, in that seat alone", "gains": gains}
    if job == "cases":
        odds = exact(players, strategy, rules)
        places = product(range(1, players + 1), rules.deck)
        return {"cells": [(*place, cases_with_hints(odds.cases(*place))) for place in places]}
    if job == "exact":
        return {"name": "Exact", "note": note, "cells": _cells(exact(players, strategy, rules))}
    hands = hands if job == "same" else 1_000_000
    cells = _cells(simulate(players, strategy, rules, hands))
    return {"name": f"Simulated, {hands:,} hands in each seat", "note": note, "cells": cells}


def _cells(results: Results[Any]) -> list[tuple[int, object, str]]:
    return [
        (seat, card, str(Fraction(chance)))
        for card, (_, chances) in zip(results.rules.deck, results.grid().rows(), strict=True)
        for seat, chance in enumerate(chances, 1)
        if chance is not None
    ]


def _with_best_play(seat: int, setting: Setting, strategy: Strategy) -> float:
    """The seat's chance of losing if it alone plays as well as it can."""
    rules, players, _ = setting
    best = [strategy] * players
    best[seat - 1] = best_response(seat, players, strategy, rules)
    return float(exact(players, best, rules).loses(seat))


def main() -> None:
    request = json.load(sys.stdin)
    setting = Setting.read(request["setting"])
    decisions = {tuple(decision): times for decision, times in request.get("decisions", ())}
    is_free = setting.way == "free"
    strategy = ClassStrategy(decisions, setting.rules) if is_free else strategy_for(setting.way)
    try:
        result = solve(request["job"], setting, strategy, request.get("hands", 0))
    except ValueError:
        what = "Best play" if request["job"] == "best" else "The exact table"
        result = {"note": f"{what} is out of reach at this table. Five at Chase the Ace is not."}
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # On one core, the room goes first.
    main()
