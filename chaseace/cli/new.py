"""`chaseace new`: start a lesson of your own."""

import argparse
import shlex
from pathlib import Path

from chaseace.cli.building import find_lesson


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("new", help="start a lesson of your own")
    parser.add_argument("name", type=Path, metavar="NAME", help="the folder to make")
    parser.add_argument(
        "--from",
        dest="original",
        metavar="LESSON",
        help="copy one of our lessons, by its number, or one of your own, by its folder",
    )
    parser.add_argument("--number", type=int, help="from 101 to 899 (default: any that is free)")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from chaseace.course.building.new_lesson import STARTER, free_number, new_lesson
    from chaseace.course.catalogue.own_lessons import NUMBERS

    folder = options.name.expanduser().resolve()
    number = free_number(folder.parent) if options.number is None else options.number
    if number not in NUMBERS:
        raise ValueError(f"Choose a --number from {NUMBERS[0]} to {NUMBERS[-1]}.")
    try:
        new_lesson(folder, number, find_lesson(options.original) if options.original else STARTER)
    except OSError as error:
        raise ValueError(f"Can't make {folder}: {error.strerror}. Choose another name.") from None
    print(
        f"Lesson {number} is in {folder}. Edit exercises.py and lesson.ipynb there, then run:\n"
        f"chaseace build {shlex.quote(str(options.name))} --into chaseace-lessons"
    )
