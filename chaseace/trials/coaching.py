"""Both of a player's choices, tried on the same random deals."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import cast

import numpy as np

from chaseace.counts import Array, KnownCards, Report
from chaseace.games import Card, Draw, Outcome, Step, Turn
from chaseace.players.accounts import replay
from chaseace.players.asking import decide

HANDS = 5_000
CLEAR = 4  # Standard errors. Luck alone gives such a lead about once in 16,000 times.


def try_both(clues: KnownCards, deals: Array, extras: Sequence[int], report: Report) -> Array:
    """Whether the seat lost, by [deal, changed]. `extras` counts each seat's hidden cards."""
    random, lost = Random(0), []
    number = {card: index for index, card in enumerate(clues.setup.rules.deck, 1)}
    tables = {seat: table.astype(float) for seat, table in clues.tables.items()}

    def finish(step: Step, deck: list[Card]) -> bool:
        reused = 0
        while not isinstance(step, Outcome):
            if isinstance(step, Draw):
                if not deck:
                    deck, reused = list(step.table.discards[reused:]), len(step.table.discards)
                step = step.then(deck.pop(random.randrange(len(deck))) if deck else None)
            elif step.kind == "change":
                gave = 0 if step.gave is None else number[step.gave]
                view = int(step.table.direction == -1), gave, number[step.table.card(step.seat)]
                step = step.then(random.random() < tables[step.seat][view])
            else:
                strategy = clues.setup.strategies[step.seat - 1]
                step = step.then(decide(strategy, step, clues.setup.rules, random))
        return clues.seat in step.losers

    for done, deal in enumerate(deals.T.tolist()):
        report(done / deals.shape[1])
        dealt = clues.dealt(deal)
        deck = list((clues.deck - Counter(dealt)).elements())
        hidden = [[deck.pop(random.randrange(len(deck))) for _ in range(n)] for n in extras]
        turn = cast(Turn, replay(clues.setup.rules, dealt, clues.said, hidden))
        lost.append([finish(turn.then(change), deck.copy()) for change in (False, True)])
    return np.array(lost)


def differs_clearly(lost: Array) -> bool:
    """The sign test, on the deals in which the choice decided who lost."""
    stand, change = lost.sum(axis=0)
    return bool((stand - change) ** 2 > CLEAR**2 * (lost[:, 0] != lost[:, 1]).sum())
