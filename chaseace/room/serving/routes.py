"""The room's addresses."""

import re
from typing import Any

from chaseace.room.serving.host import Host
from chaseace.room.serving.pages import StaticFile, StudentPage, TeacherDownload, TeacherPage
from chaseace.room.serving.sockets import StudentSocket, TeacherSocket


def routes(base: str, host: Host, login: type | None = None) -> list[Any]:
    """`base` has no slash at its end. `login` is a handler that knows who the teacher is."""
    students = {"(/?)": StudentPage, "/static/(.+)": StaticFile, "/socket": StudentSocket}
    teachers: dict[str, type] = {
        "/(teacher|projector)": TeacherPage,
        "/(teacher|projector)-socket": TeacherSocket,
        r"/(hands\.csv|hand-ins\.zip)": TeacherDownload,
    }
    if login:
        teachers = {path: type(kind.__name__, (kind, login), {}) for path, kind in teachers.items()}
    return [
        (re.escape(base) + path, handler, {"host": host})
        for path, handler in (students | teachers).items()
    ]
