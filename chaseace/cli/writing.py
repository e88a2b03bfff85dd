"""`chaseace new` and `chaseace build`: start a lesson, check it, and put it in a class folder."""

import argparse
import shlex
from pathlib import Path

from chaseace.cli import shipped
from chaseace.cli.updating import keep_copies
from chaseace.course.building.build import build, build_course
from chaseace.course.building.class_folder import (
    STARTER,
    built_files,
    free_number,
    left_over,
    new_lesson,
)
from chaseace.course.building.navigation import link_class_folder
from chaseace.course.building.sources import OWN_NOTEBOOK, Source, sources
from chaseace.course.catalogue import IN_A_CHECKOUT, NAMES, name_of
from chaseace.course.catalogue.own_lessons import NUMBERS, SETTINGS
from chaseace.files import write_whole


def run_new(options: argparse.Namespace) -> None:
    folder = options.name.expanduser().resolve()
    number = free_number(folder.parent) if options.number is None else options.number
    if number not in NUMBERS:
        raise ValueError(f"Choose a --number from {NUMBERS[0]} to {NUMBERS[-1]}.")
    new_lesson(folder, number, find_lesson(options.original) if options.original else STARTER)
    print(
        f"Lesson {number} is in {folder}. Edit exercises.py and lesson.ipynb there, then run:\n"
        f"chaseace build {shlex.quote(str(options.name))} --into chaseace-lessons"
    )


def run_build(options: argparse.Namespace) -> None:

    lessons = list(map(find_lesson, options.names))
    if lessons and options.into:
        for lesson in lessons:
            _build_into(lesson, options.into, run=not options.no_run)
    elif IN_A_CHECKOUT and not (options.into or any(lesson.is_own for lesson in lessons)):
        for source in lessons or sources():
            build(source, run=not options.no_run)
            print(f"Built {source.path.name}", flush=True)
        build_course()
    else:
        raise ValueError("Name the lesson and the class folder: chaseace build NAME --into DIR")


def find_lesson(name: str) -> Source:
    """One of our lessons, by its name or place, or any lesson by its path."""

    path = Path(name).expanduser().resolve()
    folder = path.parent if path.is_file() else path
    is_a_lesson = any((folder / file).is_file() for file in (SETTINGS, OWN_NOTEBOOK))
    for source in sources():
        stem = source.path.stem
        if name.zfill(2) in (stem[:2], stem, name_of(source.number)) and not is_a_lesson:
            return source
        if path in (source.path, source.folder):
            return source
    if is_a_lesson:
        return Source(folder / OWN_NOTEBOOK)
    raise ValueError(
        f"There is no lesson at {path}. Give the folder that `chaseace new` made, or one of "
        f"ours, by its place on the start page or its name: {', '.join(NAMES)}."
    )


def _build_into(lesson: Source, into: Path, *, run: bool) -> None:

    if shipped.renamed_in(into):
        raise ValueError(f'{into} has lessons in an earlier order. Run: chaseace update "{into}"')
    files = built_files(lesson, into, run=run)
    if not (into / shipped.START).exists():
        print(shipped.copy_lessons(into, teacher=False))
    stale, given = left_over(into, files), shipped.given_to(into)
    edited = [
        name
        for name in [*files, *stale]
        if (here := shipped.digest_of(into / name))
        if here not in (given.get(name.as_posix()), shipped.digest(files.get(name, b"")))
    ]
    backup = keep_copies(into, edited)
    for name, contents in files.items():
        write_whole(into / name, contents)
    for name in stale:
        (into / name).unlink()
    link_class_folder(into)
    # The ledger must keep our own lessons' editions, which are how an update is noticed.
    own = files.keys() - shipped.lesson_files(teacher=True).keys()
    shipped.note_given(into, {name: (into / name).read_bytes() for name in own})

    print("It passed its checks, and is on the start page. These were written:")
    print("\n".join(f"  {into / name}" for name in files if name.suffix in (".ipynb", ".html")))
    print("The worksheets folder holds the key: leave it out of what you give to students.")
    if lesson.is_own and lesson.folder.is_relative_to(into):
        print(f"Leave out {lesson.folder} too, since it holds the solution.")
    if edited:
        print(f"Replaced files that you may have changed are kept in {backup}. Leave that out too.")
