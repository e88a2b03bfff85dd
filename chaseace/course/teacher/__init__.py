"""The teacher's notebook: a class's hand-ins, marks, homework and worksheets."""

from chaseace.course.paper.panel import Worksheets
from chaseace.course.teacher.classroom import Classroom
