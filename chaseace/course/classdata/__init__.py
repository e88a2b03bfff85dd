"""A class's hands in one place: files of real hands, class codes, and the pooled estimate."""

from chaseace.course.classdata.my_code import class_code, show_code
from chaseace.course.classdata.pool_panel import pool_class
from chaseace.course.classdata.pooling import pool
from chaseace.course.classdata.real_hands import read_hands
