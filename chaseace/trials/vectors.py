"""Random numbers and selection for whole arrays, quicker than NumPy's general tools."""

import numpy as np

from ..lookup import Array

CERTAIN = 2**31  # A probability of 1, in the units that `happens` takes.


def below(bound: int, count: int, rng: np.random.Generator) -> Array:
    """Whole numbers under `bound`, exactly equally likely."""
    bits = rng.bit_generator.random_raw(count // 4 + 1).view(np.uint16)[:count]
    numbers: Array = np.floor_divide(bits, (2**16 - 1) // bound, out=bits)
    over = np.flatnonzero(numbers >= bound)
    numbers[over] = rng.integers(bound, size=len(over), dtype=np.uint16)
    return numbers


def in_units(chances: Array) -> Array:
    units: Array = np.rint(chances * CERTAIN).astype(np.uint32)
    return units


def happens(units: Array, rng: np.random.Generator) -> Array:
    bits = rng.bit_generator.random_raw(len(units) // 2 + 1).view(np.uint32)[: len(units)]
    bits >>= 1
    happened: Array = bits < units
    return happened


def shuffled_tops(size: int, cards: int, decks: int, rng: np.random.Generator) -> Array:
    """The top few places, [card, deck], of many shuffled decks, without shuffling the rest."""
    places = np.empty((cards, decks), dtype=np.uint8)
    for card in reversed(range(cards)):
        # Pick among the cards left. Later picks never saw this card, so they step over it.
        places[card] = below(size - card, decks, rng)
        places[card + 1 :] += (places[card + 1 :] >= places[card]).view(np.uint8)
    return places


def choose(condition: Array, yes: Array, no: Array | np.int8) -> Array:
    """np.where for int8. It has no branches, which cost dearly when the condition is random."""
    chosen: Array = yes ^ no
    chosen &= -condition.view(np.int8)
    chosen ^= no
    return chosen
