"""Question families, and the practice built on them. A lesson's families.py imports from here."""

from chaseace.course.exercises import Checked, Mistake, chance, count, formula, quantity
from chaseace.course.practice.family import Family, family, require
