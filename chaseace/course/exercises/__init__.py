"""Everything that a lesson's exercises.py needs to define its exercises."""

from chaseace.course.exercises.answer_table import AnswerTable
from chaseace.course.exercises.base import Checked, Exercise, Mistake, UnreadableError, Verdict
from chaseace.course.exercises.calculated import Calculated
from chaseace.course.exercises.choice import Choice, Option
from chaseace.course.exercises.code import Code, is_near
from chaseace.course.exercises.formula import Formula
from chaseace.course.exercises.kinds import chance, count, formula, quantity
from chaseace.course.exercises.markup import as_chance, as_number, table, to_html, words
from chaseace.course.exercises.numeric import Count, Probability, Quantity
from chaseace.course.exercises.unmarked import Explanation, Prediction
