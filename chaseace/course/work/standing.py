"""The old name, until every caller has moved to scoring.py."""

from chaseace.course.work.scoring import Attempts as Standing

__all__ = ["Standing"]
