"""A strategy as a look-up table, with an answer for every view that it could be given."""

from collections.abc import Iterable, Iterator
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaseace.games import REVERSE, Rules, named
from chaseace.players.asking import change_answers
from chaseace.players.strategies import Strategy, View

Array = NDArray[Any]


def change_chances(
    strategy: Strategy, seat: int, players: int, rules: Rules, kings: tuple[int, ...] = ()
) -> Array:
    """Exact chances of changing, indexed by [reversed, gave, card].

    A card's index is its place in `rules.deck`, counting from 1, and index 0 is no card.
    """
    size = len(rules.deck) + 1
    table = np.zeros((2, size, size), dtype=object)
    views = dict(every_view(seat, players, rules, kings))
    for index, chance in zip(views, change_answers(strategy, list(views.values())), strict=True):
        table[index] = chance
    return table


def try_every_view(strategies: Iterable[Strategy], players: int, rules: Rules) -> None:
    """Show up any slip at once, before a route that asks about one view at a time."""
    for seat, strategy in enumerate(strategies, 1):
        change_chances(strategy, seat, players, rules)


def as_integers(chances: Array) -> tuple[Array, int]:
    """Numerators over one common denominator, so that the solvers divide only once."""
    flat = [chance.as_integer_ratio() for chance in chances.flat]
    scale = lcm(*{bottom for _, bottom in flat})
    numerators = [top * (scale // bottom) for top, bottom in flat]
    return np.array(numerators, dtype=object).reshape(chances.shape), scale


def every_view(
    seat: int, players: int, rules: Rules, kings: tuple[int, ...]
) -> Iterator[tuple[tuple[int, int, int], View]]:
    """Each card is given its name once, here, and not again in each view that holds it."""
    deck = enumerate(rules.deck, 1)
    cards = [(index, named(card, rules)) for index, card in deck if not rules.is_shown(card)]
    taken = [(index, card) for index, card in cards if rules.can_be_taken(card)]
    for turned, direction in enumerate((1, -1) if REVERSE in rules.deck else (1,)):
        can_be_asked = (seat > 1 and seat - 1 not in kings) or turned
        for gave_index, gave in [(0, None), *(taken if can_be_asked else [])]:
            for card_index, card in cards:
                view = View._make((seat, players, card, gave, direction, rules, kings))
                yield (turned, gave_index, card_index), view
