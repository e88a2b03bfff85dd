"""A quiz's question."""

from chaseace.course.student.homework_page import SAVE

__all__ = ["SAVE"]
