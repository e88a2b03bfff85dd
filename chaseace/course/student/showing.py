"""Shows the practice page or the homework page in a notebook."""

from IPython.display import display

from chaseace.course.student.bar import Bar
from chaseace.course.work import link
from chaseace.course.work.store import Work
from chaseace.widgets.parts import Panel


def show_with_bar(panel: Panel, work: Work) -> None:
    """The extension draws a bar of its own. Without it, the name and hand-in need one here."""
    if work is not link.attached():
        display(Bar(work))
    display(panel)
