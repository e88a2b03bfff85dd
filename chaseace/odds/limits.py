"""The refusals that the exact routes share."""

from bisect import bisect
from collections.abc import Callable
from typing import cast

from chaseace.games import ChaseTheAce, Rules


class TooBig(ValueError):
    """The table is past what the exact methods can do in reasonable time and memory."""

    def __init__(self, players: int, reason: str, most: int, instead: str = "simulate") -> None:
        self.reason, self.most = reason, most
        smaller = f"They work for {most} players. " if most > 1 else ""
        super().__init__(
            f"A table of {players} players is too big for exact odds {reason}. "
            f"{smaller}For {players}, estimate the odds with {instead}()."
        )


def largest_table(players: int, fits: Callable[[int], bool]) -> int:
    """The most players, below `players`, for whom the work `fits`; or 1 if there are none."""
    return 1 + bisect(range(2, players), False, key=lambda fewer: not fits(fewer))


def for_best_play(rules: Rules, what: str) -> ChaseTheAce:
    """`rules`, if the solver can weigh each choice under them."""
    if reason := rules.why_no_best_play:
        raise ValueError(
            f"{what} can't be used with these rules: {reason}. "
            "Compare strategies with simulate() instead."
        )
    return cast(ChaseTheAce, rules)
