"""Keeps apart the students who share a folder, and says whose work is in use.

The first student's desk is the folder itself. Each later one has a folder inside it, and
current.txt names the one in use. The page reads the same layout, in its folder.js.
"""

import os
import re
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from chaseace.course.work.store import Work, saved_files

FOLDER = "my-work"
_CURRENT = "current.txt"
_DESK = re.compile(r"student-[0-9a-f]+")


def root() -> Path | None:
    """The folder beside this notebook, or wherever CHASEACE_WORK says ("off" for nowhere)."""
    place = os.environ.get("CHASEACE_WORK") or FOLDER
    return None if place == "off" else Path(place).absolute()


def work_in_use() -> Work:
    top = root()
    return _work_at(top and top / _current_desk(top))


def other_desks(work: Work) -> list[Work]:
    if work.folder is None:
        return []
    top = _top_of(work.folder)
    desks = [top, *sorted(path for path in top.glob("student-*") if _DESK.fullmatch(path.name))]
    return [Work(desk) for desk in desks if desk != work.folder]


def change_student(work: Work, to: Work | None = None) -> None:
    """Put this student's work away, and take out another's. With no `to`, start clean."""
    if work.folder is None:
        raise ValueError("Saving is off, so restart the kernel to start clean.")
    top = _top_of(work.folder)
    desk = (to and to.folder) or top / f"student-{secrets.token_hex(4)}"
    top.mkdir(parents=True, exist_ok=True)
    (top / _CURRENT).write_text("" if desk == top else desk.name, encoding="utf-8")
    _work_at.cache_clear()
    work.move_to(desk)


def erase(work: Work) -> None:
    for path in saved_files(work.folder):
        path.unlink()
    work.move_to(work.folder)


def _current_desk(top: Path) -> str:
    with suppress(OSError, ValueError):
        if _DESK.fullmatch(desk := (top / _CURRENT).read_text(encoding="utf-8").strip()):
            return desk
    return ""


def _top_of(desk: Path) -> Path:
    return desk.parent if _DESK.fullmatch(desk.name) else desk


_work_at = cache(Work)
