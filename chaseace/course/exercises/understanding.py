"""Choosing among the readings of an answer, or asking the student which was meant."""

from collections.abc import Iterable

from chaseace.course.exercises.base import UnreadableError
from chaseace.course.exercises.typed import Expected, Reading, readings

WHICH = (
    "That can be read in more than one way. Which do you mean? Add brackets or a *, and write "
    "numbers with a point for decimals and nothing between thousands."
)


def read(text: str, expected: Expected) -> list[Reading]:
    """Blames any ValueError on the student's text."""
    try:
        return readings(text, expected)
    except ValueError as error:
        raise UnreadableError(str(error)) from None


def only_reading(objections: Iterable[tuple[Reading, str]]) -> Reading:
    """The one reading that is likely and meets no objection. Otherwise it raises a question."""
    judged = list(objections)
    sensible: list[Reading] = []
    for reading, objection in judged:
        if not (objection or reading.doubt or any(reading.equals(s.values) for s in sensible)):
            sensible.append(reading)
    if len(sensible) == 1:
        return sensible[0]
    if sensible:
        raise UnreadableError(WHICH, [reading.arithmetic.latex for reading in sensible[:3]])
    reading, objection = min(judged, key=lambda pair: bool(pair[0].doubt))
    if reading.doubt:
        raise UnreadableError(reading.doubt)
    raise UnreadableError(objection, [reading.arithmetic.latex])
