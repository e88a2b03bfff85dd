"""Reading what a student types as arithmetic. The text is never run as code.

Text goes through `characters`, `words` and `spelling`, in that order, on its way to the `parser`.
`readings` drives them, and gives every reasonable way to read it.
"""

from chaseace.course.exercises.typed.arithmetic import Arithmetic
from chaseace.course.exercises.typed.characters import LONGEST
from chaseace.course.exercises.typed.operations import UndefinedError
from chaseace.course.exercises.typed.readings import Expected, Reading, readings
from chaseace.course.exercises.typed.spelling import last_place

__all__ = [
    "LONGEST",
    "Arithmetic",
    "Expected",
    "Reading",
    "UndefinedError",
    "last_place",
    "readings",
]
