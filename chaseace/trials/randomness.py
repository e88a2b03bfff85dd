"""Random cards and choices for whole arrays of hands.

NumPy's `integers` and `random` take about 4 ns a number, and a five-player hand needs up to eleven.
`below` and `happens` cut random bits into smaller pieces, and take about a quarter of that.
"""

import numpy as np

from chaseace.counts import Array, look_up

CERTAIN = 2**31  # A probability of 1, in the units that `happens` takes.
_PART = CERTAIN // 256


def below(bound: int, count: int, rng: np.random.Generator) -> Array:
    """Whole numbers under `bound`, exactly equally likely.

    Share the 16-bit numbers out in equal runs, and draw again for the few left over.
    """
    bits = rng.bit_generator.random_raw(count // 4 + 1).view(np.uint16)[:count]
    numbers: Array = np.floor_divide(bits, (2**16 - 1) // bound, out=bits)
    over = np.flatnonzero(numbers >= bound)
    numbers[over] = rng.integers(bound, size=len(over), dtype=np.uint16)
    return numbers


def in_units(chances: Array) -> Array:
    return np.rint(chances * CERTAIN).astype(np.uint32)


def happens(units: Array, places: Array, rng: np.random.Generator) -> Array:
    """Which events happen, when their chances are `units[places]`.

    One random byte settles 255 cases in 256. More is drawn only where it is level with the chance.
    """
    drawn = rng.bit_generator.random_raw(len(places) // 8 + 1).view(np.uint8)[: len(places)]
    tops = np.minimum(units // _PART, 255)  # A certainty keeps its last 256th in the rest.
    top = look_up(tops.astype(np.uint8), places)
    happened: Array = drawn < top
    level = np.flatnonzero(drawn == top)
    rest = rng.integers(_PART, size=len(level), dtype=np.uint32)
    happened[level] = rest < (units - tops * _PART)[places[level]]
    return happened


def shuffled_tops(size: int, cards: int, decks: int, rng: np.random.Generator) -> Array:
    """The top few places, [card, deck], of many shuffled decks, without shuffling the rest."""
    places = np.empty((cards, decks), dtype=np.uint8)
    for card in reversed(range(cards)):
        # Pick among the cards left. Later picks never saw this card, so they step over it.
        places[card] = below(size - card, decks, rng)
        places[card + 1 :] += (places[card + 1 :] >= places[card]).view(np.uint8)
    return places
