"""Hands and games played one at a time through the engine: slow, but it obeys any rules."""

from collections.abc import Sequence
from random import Random

from chaseace.games import Game, Outcome, Rules
from chaseace.players.asking import decide
from chaseace.players.strategies import Strategy


def check_engine_limit(rules: Rules, noun: str, number: int, most: int) -> None:
    if number > most and (reason := rules.engine_only):
        raise ValueError(
            f"As {reason}, every hand has to be played on its own, which is slow. "
            f"Ask for at most {most:,} {noun}, not {number:,}."
        )


def finish_hand(game: Game, strategies: Sequence[Strategy], random: Random) -> Outcome:
    """Deal and play a hand. There is a strategy for each player, wherever they sit."""
    step, seating = game.deal(), game.seating
    while not isinstance(step, Outcome):
        strategy = strategies[seating[step.seat - 1] - 1]
        step = game.choose(decide(strategy, step, game.rules, random))
    return step
