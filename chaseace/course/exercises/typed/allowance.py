"""One allowance of work for an answer, shared by all its boxes, forms and readings.

Work is counted and never timed, so that an answer gets the same verdict on every computer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

from chaseace.course.exercises.typed.operations import bits

MOST_WORK = 100_000  # A unit is one step on small numbers, which takes a few microseconds.
PER_CHARACTER = 8  # Each time that text is read.
TOO_MUCH = "That is too big a calculation to check. Work some of it out first."

_left: ContextVar[int] = ContextVar("work left for this answer")


@contextmanager
def allowance() -> Iterator[None]:
    """Start an answer's allowance. A box in a table carries on with the table's."""
    if _left.get(None) is not None:
        yield
        return
    token = _left.set(MOST_WORK)
    try:
        yield
    finally:
        _left.reset(token)


def spend(work: int) -> None:
    """Raises ValueError once the allowance is used up."""
    _left.set(_left.get() - work)
    if _left.get() < 0:
        raise ValueError(TOO_MUCH)


def work_for(value: Fraction) -> int:
    """What it costs to make a number, or to use it once."""
    return 1 + bits(value) // 50
