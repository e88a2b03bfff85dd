"""Words for what is wrong with a lesson: the place, and the fix."""

import re
from pathlib import Path
from typing import Any

# Python's own words for a fault, and what a lesson's writer should do about it.
_FIXES = {
    r"SyntaxError|IndentationError|TabError": (
        "Check the brackets, quotes, commas and spaces there, and on the line above."
    ),
    r"NameError": "Check the name's spelling, and import or define it further up.",
    r"ModuleNotFoundError|ImportError": (
        "Check its spelling. A file of your lesson's is imported as "
        "chaseace.lessons.lesson{number}.NAME."
    ),
    r"FileNotFoundError": (
        "Students run the lesson from the class folder. Keep the file in the lesson's folder, and "
        "open it from a .py file there with Path(__file__).with_name(...)."
    ),
    r"keyword argument|required (keyword-only|positional)|positional arguments? but": (
        "Compare it with what that kind of exercise takes, in “Writing a lesson”."
    ),
    r"ZeroDivisionError": "Check the bottom of each fraction.",
    r"does not accept": "Correct the cell, or the answer in exercises.py, so that the two agree.",
}


def explained(kind: str, said: str, number: int) -> str:
    """An error, followed by its fix."""
    error = f"{kind}: {said.strip().rstrip('.')}."
    fixes = (fix for sign, fix in _FIXES.items() if re.search(sign, error))
    return f"{error} {next(fixes, 'Correct that, and build again.').format(number=number)}"


def cell_of(path: Path | str, index: int, cell: Any) -> str:
    opening = cell.source.strip().partition("\n")[0][:50]
    return f"{path}, cell {index + 1} (it begins “{opening}”)"
