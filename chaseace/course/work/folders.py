"""Keeps apart the students who share my-work/, and says whose work is in use.

The first student has that folder itself. Each later one has a folder inside it, and current.txt
names the one in use. A private folder opens only on a page, to its owner's name and secret word.
The page reads the same layout, in its folder.js.
"""

import os
import re
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from chaseace.course.work.store import Work, saved_files
from chaseace.files import write_whole

_CURRENT = "current.txt"
_STUDENTS = re.compile(r"(student|private)-[0-9a-f]+")

_work_at = cache(Work)


def root() -> Path | None:
    """The folder beside this notebook, or wherever CHASEACE_WORK says ("off" for nowhere)."""
    place = os.environ.get("CHASEACE_WORK") or "my-work"
    return None if place == "off" else Path(place).absolute()


def work_in_use() -> Work:
    if top := root():
        with suppress(OSError, ValueError):
            if _STUDENTS.fullmatch(name := (top / _CURRENT).read_text(encoding="utf-8").strip()):
                return _work_at(top / name)
    return _work_at(top)


def other_students(work: Work) -> list[Work]:
    top = root()
    places = [top, *sorted(top.glob("student-*"))] if top else []
    return [Work(place) for place in places if place != work.folder]


def change_student(work: Work, to: Work | None = None) -> None:
    """Put this student's work away, and take out another's. With no `to`, start clean."""
    if (top := root()) is None:
        raise ValueError("Saving is off, so restart the kernel to start clean.")
    place = (to and to.folder) or top / f"student-{secrets.token_hex(4)}"
    write_whole(top / _CURRENT, b"" if place == top else place.name.encode())
    _work_at.cache_clear()
    work.move_to(place)


def erase(work: Work) -> None:
    for path in saved_files(work.folder):
        path.unlink()
    work.move_to(work.folder)
