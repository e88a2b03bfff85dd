"""A class's hands in one place: files of real hands, class codes, and the pooled estimate."""

from .codes import class_code
from .pooling import pool
from .real_hands import read_hands
from .widgets import pool_class, show_code

__all__ = ["class_code", "pool", "pool_class", "read_hands", "show_code"]
