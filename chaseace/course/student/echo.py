"""Shows a student how their text was read."""

from collections.abc import Sequence

from chaseace.course.exercises.markup import maths


def how_it_was_read(ways: Sequence[str]) -> str:
    """HTML for the LaTeX of one reading, or of several to choose from."""
    if not ways:
        return ""
    opening = "Read as" if len(ways) == 1 else "Do you mean"
    shown = " &ensp;or&ensp; ".join(map(maths, ways))
    style = "overflow: auto hidden; padding: 10px 0 6px"
    scrolls = ' tabindex="0"' if sum(map(len, ways)) > 80 else ""
    return f'<div class="ca-read" style="{style}"{scrolls}>{opening}&ensp;{shown}</div>'
