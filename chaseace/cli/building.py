"""`chaseace build`: check a lesson, and make its students' copy, worksheet and key."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from chaseace.cli import shipped
from chaseace.cli.copies import copy_lessons

if TYPE_CHECKING:
    from chaseace.course.building.sources import Source


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("build", help="check a lesson and put it in a class folder")
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="your lesson's folder, or the number of one of ours",
    )
    parser.add_argument(
        "--into",
        type=Path,
        metavar="DIR",
        help="the class folder. Without it, a checkout's own lessons are rebuilt in place",
    )
    parser.add_argument("--no-run", action="store_true", help="keep the notebook's stored outputs")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    lessons = list(map(find_lesson, options.names))
    try:
        if lessons and options.into:
            for lesson in lessons:
                _build_into(lesson, options.into.expanduser().resolve(), run=not options.no_run)
        else:
            _build_in_place(lessons, options)
    except OSError as error:
        raise ValueError(
            f"Can't use {error.filename}: {error.strerror}. Choose a folder that you can write to."
        ) from None


def find_lesson(name: str) -> "Source | Path":
    """The solution of one of our lessons, or the folder of a teacher's own."""
    from chaseace.course.building.sources import OWN_NOTEBOOK, sources
    from chaseace.course.catalogue import our_folders
    from chaseace.course.catalogue.own_lessons import SETTINGS

    path = Path(name).expanduser().resolve()
    folder = path.parent if path.is_file() else path
    is_a_lesson = any((folder / file).is_file() for file in (SETTINGS, OWN_NOTEBOOK))
    for source in sources():
        number = f"{source.number:02}"
        if name.zfill(2) in (number, source.path.stem) and not is_a_lesson:
            return source
        if path in (source.path, our_folders()[source.number]):
            return source
    if is_a_lesson:
        return folder
    raise ValueError(
        f"There is no lesson at {path}. Give the folder that `chaseace new` made, or the number "
        f"of one of ours: {', '.join(str(source.number) for source in sources())}."
    )


def _build_into(lesson: "Source | Path", into: Path, *, run: bool) -> None:
    from chaseace.course.building.class_folder import deliver, our_lesson_staged, own_lesson_staged

    if isinstance(lesson, Path):
        staged = own_lesson_staged(lesson, into, run=run)
    else:
        staged = our_lesson_staged(lesson, into, run=run)
    with staged as stage:
        if not (into / shipped.START).exists():
            print(copy_lessons(into, teacher=False))
        made = sorted([*stage.glob("*.ipynb"), *stage.glob("worksheets/*")])
        deliver(stage, into)
    print("It passed its checks, and is on the start page. These were written:")
    print("\n".join(f"  {into / path.relative_to(stage)}" for path in made))
    print("The worksheets folder holds the key: leave it out of what you give to students.")
    if isinstance(lesson, Path) and lesson.is_relative_to(into):
        print(f"Leave out {lesson} too, since it holds the solution.")


def _build_in_place(lessons: "list[Source | Path]", options: argparse.Namespace) -> None:
    from chaseace.course.building.build import build, build_course
    from chaseace.course.building.sources import Source, sources
    from chaseace.course.catalogue import IN_A_CHECKOUT

    ours = [lesson for lesson in lessons if isinstance(lesson, Source)]
    if options.into or ours != lessons or not IN_A_CHECKOUT:
        raise ValueError("Name the lesson and the class folder: chaseace build NAME --into DIR")
    for source in ours or sources():
        build(source, run=not options.no_run)
        print(f"Built {source.path.name}", flush=True)
    build_course()
