"""`chaseace new` and `chaseace build`: start a lesson, check it, and put it in a class folder."""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from chaseace.cli import shipped
from chaseace.cli.updating import keep_copies
from chaseace.files import write_whole

if TYPE_CHECKING:
    from chaseace.course.building.sources import Source


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("new", help="start a lesson of your own")
    parser.add_argument("name", type=Path, metavar="NAME", help="the folder to make")
    parser.add_argument(
        "--from",
        dest="original",
        metavar="LESSON",
        help="copy one of our lessons, by name or place, or one of your own, by its folder",
    )
    parser.add_argument("--number", type=int, help="from 101 to 899 (default: any that is free)")
    parser.set_defaults(run=run_new)

    parser = commands.add_parser("build", help="check a lesson and put it in a class folder")
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="your lesson's folder, or the name or place of one of ours",
    )
    parser.add_argument(
        "--into",
        type=Path,
        metavar="DIR",
        help="the class folder. Without it, a checkout's own lessons are rebuilt in place",
    )
    parser.add_argument("--no-run", action="store_true", help="keep the notebook's stored outputs")
    parser.set_defaults(run=run_build)


def run_new(options: argparse.Namespace) -> None:
    from chaseace.course.building.new_lesson import STARTER, free_number, new_lesson
    from chaseace.course.catalogue.own_lessons import NUMBERS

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
    from chaseace.course.building.build import build, build_course
    from chaseace.course.building.sources import Source, sources
    from chaseace.course.catalogue import IN_A_CHECKOUT

    lessons = list(map(find_lesson, options.names))
    ours = [lesson for lesson in lessons if isinstance(lesson, Source)]
    if lessons and options.into:
        for lesson in lessons:
            _build_into(lesson, options.into.expanduser().resolve(), run=not options.no_run)
    elif IN_A_CHECKOUT and ours == lessons and not options.into:
        for source in ours or sources():
            build(source, run=not options.no_run)
            print(f"Built {source.path.name}", flush=True)
        build_course()
    else:
        raise ValueError("Name the lesson and the class folder: chaseace build NAME --into DIR")


def find_lesson(name: str) -> "Source | Path":
    """The solution of one of our lessons, or the folder of a teacher's own."""
    from chaseace.course.building.sources import OWN_NOTEBOOK, sources
    from chaseace.course.catalogue import our_folders
    from chaseace.course.catalogue.order import NAMES, name_of
    from chaseace.course.catalogue.own_lessons import SETTINGS

    path = Path(name).expanduser().resolve()
    folder = path.parent if path.is_file() else path
    is_a_lesson = any((folder / file).is_file() for file in (SETTINGS, OWN_NOTEBOOK))
    for source in sources():
        stem = source.path.stem
        if name.zfill(2) in (stem[:2], stem, name_of(source.number)) and not is_a_lesson:
            return source
        if path in (source.path, our_folders()[source.number]):
            return source
    if is_a_lesson:
        return folder
    raise ValueError(
        f"There is no lesson at {path}. Give the folder that `chaseace new` made, or one of "
        f"ours, by its place on the start page or its name: {', '.join(NAMES)}."
    )


def _build_into(lesson: "Source | Path", into: Path, *, run: bool) -> None:
    from chaseace.course.building.class_folder import built_files, left_over, link_class_folder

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
    if isinstance(lesson, Path) and lesson.is_relative_to(into):
        print(f"Leave out {lesson} too, since it holds the solution.")
    if edited:
        print(f"Replaced files that you may have changed are kept in {backup}. Leave that out too.")
