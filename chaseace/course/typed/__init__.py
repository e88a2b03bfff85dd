"""Reading what a student types as arithmetic. The text is never run as code."""

from chaseace.course.typed.operations import UndefinedError
from chaseace.course.typed.parser import Arithmetic
from chaseace.course.typed.spelling import LONGEST, last_place

__all__ = ["LONGEST", "Arithmetic", "UndefinedError", "last_place"]
