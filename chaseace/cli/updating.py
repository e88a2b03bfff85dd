"""`chaseace update`: bring an old folder's lessons up to date, and keep the work in it."""

import argparse
import itertools
import shutil
import sys
import time
from pathlib import Path

from chaseace.cli import ledger, shipped
from chaseace.cli.carrying import with_work_from
from chaseace.cli.copies import copy_missing
from chaseace.files import write_whole

EARLIER = "earlier-lessons"


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("update", help="update a folder's lessons, and keep the work")
    parser.add_argument("dir", type=Path, nargs="?", default=argparse.SUPPRESS, metavar="DIR")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    folder = shipped.chosen_folder(options.dir)
    if not any((folder / name).is_file() for name in shipped.lesson_files(teacher=False)):
        raise ValueError(f"There are no lessons in {folder}. Give their folder after `update`.")
    print(update(folder))


def offer_update(folder: Path) -> None:
    try:
        old = ledger.outdated(folder)
    except OSError:  # A file that can't be read is no reason not to open the others.
        return
    if not old:
        return
    print(
        f"Files here that are from another version of chaseace: {len(old)}. Updating them keeps "
        f"all saved work and typed code, and puts the old files in {EARLIER}."
    )
    if _agrees():
        print(update(folder), flush=True)
    else:
        print(f'Nothing was updated. To update, run: chaseace update "{folder}"', flush=True)


def _agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    try:
        return input("Update them now? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def update(folder: Path) -> str:
    """Replace each outdated file, once a copy of it is safe, and say what was done."""
    backup, notes, carried = _new_backup_folder(folder), [], 0
    try:
        old = ledger.outdated(folder)
        for name, source in old.items():
            (backup / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(folder / name, backup / name)
            contents = source.read_bytes()
            if name.suffix == ".ipynb" and "solutions" not in name.parts:
                try:
                    before = (folder / name).read_bytes()
                    contents, cells = with_work_from(before, contents, name.as_posix())
                    carried += cells
                except ValueError:
                    notes.append(f"{name} was damaged, so nothing was carried over from it.")
            write_whole(folder / name, contents)
            ledger.note_given(folder, {name: source})
        added = copy_missing(folder, teacher=(folder / "solutions").is_dir())
        if old:
            _list_own_lessons(folder)
    except OSError as error:
        raise ValueError(
            f"Can't update {error.filename or folder}: {error.strerror}. Nothing is lost. "
            "Close any program that has it open, and run this again."
        ) from None
    if not old:
        return f"The lessons in {folder} are up to date. Files added: {added}."
    report = f"Files updated: {len(old)}. Added: {added}. Your own cells carried over: {carried}."
    return "\n".join([report, *notes, f"The old files are in {backup}."])


def _new_backup_folder(folder: Path) -> Path:
    today = time.strftime("%Y-%m-%d")
    names = itertools.chain([today], (f"{today}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not (path := folder / EARLIER / name).exists())


def _list_own_lessons(folder: Path) -> None:
    """A new start page knows nothing of the teacher's own lessons."""
    if (folder / "own-lessons").is_dir():
        from chaseace.course.building.class_folder import link_class_folder

        link_class_folder(folder)
