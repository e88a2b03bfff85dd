"""The lessons, a folder each: exercises, explorers, question families and a plan."""

from chaseace.course.catalogue import own_lessons

own_lessons.allow_imports()
