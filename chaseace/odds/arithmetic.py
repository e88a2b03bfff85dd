"""Exact counting at NumPy's speed, when the counts are too big for 64 bits."""

from collections.abc import Callable, Sequence
from math import gcd
from typing import NamedTuple

import numpy as np

from chaseace.players.lookup import Array

WRAP = 2**64  # int64 arithmetic works modulo this by itself.
PRODUCT_BITS = 52  # Leaves room in an int64 to add up 2,000 products.


class Modulus(NamedTuple):
    """Arithmetic on remainders, in int64."""

    value: int

    def array(self, integers: Array) -> Array:
        return (integers % self.value).astype(np.uint64).view(np.int64)

    def reduce(self, numbers: Array) -> Array:
        if self.value != WRAP:
            numbers -= numbers // self.value * self.value  # Faster than NumPy's %.
        return numbers


def moduli_for(bound: int, factor: int = WRAP) -> list[Modulus]:
    """Enough moduli, with no factor in common, to tell apart all whole numbers up to `bound`.

    `factor` bounds what a remainder is multiplied by before a sum. A small one allows larger
    moduli, and so fewer; two remainders must still multiply within an int64.
    """
    bits = min(31, max(PRODUCT_BITS // 2, PRODUCT_BITS - factor.bit_length()))
    moduli, product, candidate = [WRAP], WRAP, 2**bits
    while product <= bound:
        candidate -= 1
        if gcd(candidate, product) == 1:
            moduli.append(candidate)
            product *= candidate
    return [Modulus(modulus) for modulus in moduli]


def exactly(
    count: Callable[[Modulus], Array], moduli: Sequence[Modulus], total: int | None
) -> Array:
    """Count under each modulus, and rebuild the integers by the Chinese remainder theorem.

    No remainder exceeds its integer, so once they add up to a known `total` they are complete.
    """
    first, *rest = moduli
    known, product = count(first).view(np.uint64).astype(object), first.value
    for modulus in rest:
        if total is not None and known.sum() == total:
            break
        missing = count(modulus).astype(object) - known
        known = known + missing * pow(product, -1, modulus.value) % modulus.value * product
        product *= modulus.value
    return known
