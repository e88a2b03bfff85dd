"""Finds the work that this kernel should use."""

from chaseace.course.work import desks, link
from chaseace.course.work.store import Work


def current_work() -> Work:
    """The page's work if a page has started this kernel, and otherwise the folder's."""
    return link.attached() or desks.work_in_use()
