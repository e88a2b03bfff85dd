"""Reading what a student types as arithmetic. The text is never run as code.

Text goes through `characters`, `words` and `spelling`, in that order, on its way to the `parser`.
`readings` drives them, and gives every reasonable way to read it.
"""

from chaseace.course.exercises.typed.readings import Expected, Reading, readings
