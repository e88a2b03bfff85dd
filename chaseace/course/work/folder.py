"""The old name, until every caller has moved to store.py."""

from chaseace.course.work.store import Work

__all__ = ["Work"]
