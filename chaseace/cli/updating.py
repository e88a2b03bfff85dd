"""`chaseace copy` and `chaseace update`: put today's lessons in a folder, and keep its work."""

import argparse
import itertools
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from chaseace.cli import shipped
from chaseace.cli.shipped import EARLIER, digest_of
from chaseace.files import write_whole

# Anything else, such as the template for real hands, is the teacher's to fill in.
_EVER_UPDATED = (".ipynb", ".html")


def run_copy(options: argparse.Namespace) -> None:
    folder = shipped.chosen_folder(options.dir)
    print(shipped.copy_lessons(folder, options.teacher), flush=True)
    if not (old := outdated(folder)):
        return
    print(
        f"Files here that are from another version of chaseace: {len(old)}. Updating them keeps "
        f"all saved work and typed code, and puts the old files in {EARLIER}."
    )
    declined = f'Nothing was updated. To update, run: chaseace update "{folder}"'
    print(update(folder) if _agrees() else declined, flush=True)


def run_update(options: argparse.Namespace) -> None:
    folder = shipped.chosen_folder(options.dir)
    names = [*shipped.lesson_files(teacher=False), *shipped.renamed_in(folder)]
    if not any((folder / name).is_file() for name in names):
        raise ValueError(f"There are no lessons in {folder}. Give their folder after `update`.")
    print(update(folder))


def outdated(folder: Path) -> dict[Path, Path]:
    """The files here that came from another chaseace, each with its name today."""
    given = shipped.given_to(folder)
    changed = {
        name: name
        for name, source in shipped.lesson_files(teacher=True).items()
        if name.suffix in _EVER_UPDATED and (here := digest_of(folder / name))
        if digest_of(source) not in (given.get(name.as_posix()), here)
    }
    return changed | shipped.renamed_in(folder)


def update(folder: Path) -> str:
    """Replace each outdated file, once a copy of it is safe, and say what was done."""
    from chaseace.course.building.carrying import with_work_from
    from chaseace.course.building.navigation import follow_renames, link_class_folder

    old, notes, carried = outdated(folder), [], 0
    backup, sources = keep_copies(folder, old), shipped.lesson_files(teacher=True)
    for name, today in old.items():
        # A folder can have a lesson under both names, with work in each.
        has_both = name != today and (folder / today).is_file()
        base = folder / today if has_both else sources[today]
        contents = base.read_bytes()
        if name.suffix == ".ipynb" and "solutions" not in name.parts:
            try:
                contents, cells = with_work_from(folder / name, base, name.as_posix())
                carried += cells
            except ValueError:
                notes.append(f"{name} was damaged, so nothing was carried over from it.")
        write_whole(folder / today, contents)
        shipped.note_given(folder, {today: sources[today].read_bytes()})
        if name != today:
            (folder / name).unlink()
    added = shipped.copy_missing(folder, teacher=(folder / "solutions").is_dir())
    if (folder / "own-lessons").is_dir():  # A new start page knows nothing of them.
        follow_renames(folder)
        link_class_folder(folder)
    if not old:
        return f"The lessons in {folder} are up to date. Files added: {added}."
    report = f"Files updated: {len(old)}. Added: {added}. Your own cells carried over: {carried}."
    return "\n".join([report, *notes, f"The old files are in {backup}."])


def keep_copies(folder: Path, names: Iterable[Path]) -> Path:
    """Copy files that are about to be replaced into a new folder, and give that folder."""
    today = time.strftime("%Y-%m-%d")
    dated = itertools.chain([today], (f"{today}-{number}" for number in itertools.count(2)))
    backup = next(path for name in dated if not (path := folder / EARLIER / name).exists())
    for name in names:
        write_whole(backup / name, (folder / name).read_bytes())
    return backup


def _agrees() -> bool:
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(EOFError):
            return input("Update them now? [y/N] ").strip().lower() in ("y", "yes")
    return False
