"""Lesson 99, an example that lets the machinery be tested apart from the real lessons."""

import importlib.util
import shutil
from pathlib import Path

from chaseace.course.building.sources import sources
from chaseace.course.catalogue import Outline

FOLDER = Path(__file__).with_name("example")

_spec = importlib.util.spec_from_file_location("lesson99", FOLDER / "lesson99" / "exercises.py")
_module = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(_module)

PLAN = Outline(99, _module.TITLE, {exercise.key: exercise for exercise in _module.EXERCISES})
(SOURCE,) = sources(FOLDER)


def copy_to(folder):
    """The example's solution notebook, in a copy of its folders that a test may change."""
    shutil.copytree(FOLDER, folder, dirs_exist_ok=True)
    return sources(folder)[0]
