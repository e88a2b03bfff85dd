"""Random choices that are the same in every release and on every Python.

The `random` module promises that only for `random()` itself. SHA-256 can't change.
"""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def lot(*labels: object) -> int:
    """A 64-bit number that depends on the labels, which are whole numbers or strings, alone."""
    digest = hashlib.sha256(" ".join(map(str, labels)).encode()).digest()
    return int.from_bytes(digest[:8], "big")


def pick(items: Sequence[Item], *labels: object) -> Item:
    return items[lot(*labels) % len(items)]


def shuffled(items: Sequence[Item], *labels: object) -> list[Item]:
    places = sorted(range(len(items)), key=lambda place: lot(*labels, place))
    return [items[place] for place in places]
