"""**Open a room**, for the teacher's notebook. The room itself runs in Jupyter's server."""

from chaseace.course.teacher import Classroom
from chaseace.widgets.parts import Panel, Scripted, asset


class _RoomButtons(Scripted):
    _esm = asset(__file__, "panel.js")


def room_panel(classroom: Classroom) -> Panel:
    """Buttons to open a room, and to fetch its hand-ins.

    Args:
        classroom: The teacher's view, which takes the hand-ins.

    Example:
        room_panel(course.classroom())
    """
    buttons = _RoomButtons()
    panel = Panel(buttons, label="The live room")
    take = panel.guard(lambda _, name, contents: classroom.add([(name, bytes(contents[0]))]))
    buttons.on_msg(take)
    return panel
