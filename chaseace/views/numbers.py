"""Probabilities and lists, written for a reader."""

import math
from collections.abc import Iterable
from typing import Any

LONGEST_FRACTION = 40


def percent(chance: Any, digits: int = 2) -> str:
    """A percentage that never rounds something possible to 0% or something unsure to 100%."""
    step = 10.0**-digits
    shown = round(100 * float(chance), digits)
    if shown == 0 and chance > 0:
        return f"<{step:.{digits}f}%"
    if shown == 100 and chance < 1:
        return f">{100 - step:.{digits}f}%"
    return f"{shown:.{digits}f}%"


def fraction_and_percent(chance: Any) -> str:
    """For example "22/105 (20.95%)". A float, or a fraction too long to read, is left out."""
    if is_formula(chance):
        return str(chance)
    share = 100 * float(chance)
    if chance in (0, 1):
        return f"{share / 100:.0f} ({share:.0f}%)"
    digits = 6 if 99.99 < share < 100 else 2
    shown = f"{share:.3g}%" if share < 1 else percent(chance, digits)
    readable = getattr(chance, "denominator", math.inf) < 10 ** (LONGEST_FRACTION // 2)
    return f"{chance} ({shown})" if readable else shown


def estimate(share: float, low: float, high: float, digits: int = 2) -> tuple[str, str]:
    """A simulated share and its interval, as two cells of a table."""
    return percent(share, digits), f"{percent(low, digits)} to {percent(high, digits)}"


def signed(change: Any) -> str:
    return str(change) if is_formula(change) else f"{float(change):+.4f}"


def is_formula(number: Any) -> bool:
    return bool(getattr(number, "free_symbols", None))


def listed(items: Iterable[object], joiner: str = " and ") -> str:
    """For example "3, 4 and 5"."""
    *others, last = map(str, items)
    return f"{', '.join(others)}{joiner}{last}" if others else last
