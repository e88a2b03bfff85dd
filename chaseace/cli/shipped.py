"""The files that come with chaseace, copies of them, and a folder's ledger of what it was given."""

import hashlib
import json
import os
import re
from contextlib import suppress
from pathlib import Path

from chaseace.files import write_whole

PACKAGE = Path(__file__).parents[1]
# A wheel has the notebooks inside the package, and a checkout has them beside it.
TOP = PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
NOTEBOOKS, WORKSHEETS = TOP / "notebooks", TOP / "docs" / "worksheets"
TEMPLATE = PACKAGE / "course" / "classdata" / "template.csv"
START, START_HERE = "start.ipynb", "START-HERE.html"  # For students, and for a teacher.
FOLDER = "chaseace-lessons"
EARLIER = "earlier-lessons"
LEDGER, LEDGER_VERSION = ".chaseace-lessons.json", 1
_PRIVATE = ("my-work", "my-class", "room-records", EARLIER, "__pycache__")


def chosen_folder(given: Path | None) -> Path:
    """Where the lessons go."""
    usual = Path.cwd() if Path.cwd().name == FOLDER else Path(FOLDER)
    return (given or usual).expanduser().resolve()


def lesson_files(teacher: bool) -> dict[Path, Path]:
    """Each file's name in a folder of lessons, and its source. Only a teacher gets the answers."""
    files = {Path("teacher", "real-hands.csv"): TEMPLATE}
    for source in sorted(NOTEBOOKS.rglob("*")):
        name = source.relative_to(NOTEBOOKS)
        private = any(part.startswith(".") or part in _PRIVATE for part in name.parts)
        if source.is_file() and not private and (teacher or not _has_answers(name)):
            files[name] = source
    if teacher:
        for sheet in WORKSHEETS.glob("*.html"):
            files[Path("" if sheet.name == START_HERE else "worksheets", sheet.name)] = sheet
    return files


def _has_answers(name: Path) -> bool:
    """A fork's notebooks/ may be a class folder, with keys and a lesson that is being written."""
    being_written = any((NOTEBOOKS / above / "lesson.ipynb").is_file() for above in name.parents)
    return being_written or not {"solutions", "worksheets"}.isdisjoint(name.parts)


def renamed_in(folder: Path) -> dict[Path, Path]:
    """The files in `folder` that have a lesson's earlier place in their name, and today's names."""
    return {
        path.relative_to(folder): name
        for name in lesson_files(teacher=True)
        if re.match(r"\d\d-", name.name)
        for path in (folder / name.parent).glob(f"[0-9][0-9]{name.name[2:]}")
        if path.name != name.name
    }


def copy_lessons(folder: Path, teacher: bool) -> str:
    """Copy the files that `folder` lacks, and say what was done."""
    copied = copy_missing(folder, teacher)
    kept = len(lesson_files(teacher)) - copied
    report = f"The lessons are in {folder}. Files copied: {copied}."
    if kept:
        report += f" Already there, and left as they are: {kept}."
    return f"{report}\nStart with {folder / START_HERE}" if teacher else report


def copy_missing(folder: Path, teacher: bool) -> int:
    """It never overwrites. The start page comes last, so a folder that has one is complete."""
    files = {name: source.read_bytes() for name, source in lesson_files(teacher).items()}
    renamed = renamed_in(folder).values()
    missing = [n for n in files if not os.path.lexists(folder / n) and n not in renamed]
    same = [name for name in files if digest_of(folder / name) == digest(files[name])]
    note_given(folder, {name: files[name] for name in missing + same})
    for name in sorted(missing, key=lambda name: name == Path(START)):
        write_whole(folder / name, files[name])
    return len(missing)


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents.replace(b"\r\n", b"\n")).hexdigest()[:12]


def digest_of(path: Path) -> str:
    """Empty if there is no such file that can be read."""
    with suppress(OSError):
        return digest(path.read_bytes())
    return ""


def given_to(folder: Path) -> dict[str, str]:
    """The digest that each file had when the folder was given it. Release 1 kept no ledger."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        ledger = json.loads((folder / LEDGER).read_bytes())
        if ledger["version"] == LEDGER_VERSION:
            return dict(ledger["files"])
    return {}


def note_given(folder: Path, files: dict[Path, bytes]) -> None:
    before = given_to(folder)
    after = before | {name.as_posix(): digest(contents) for name, contents in files.items()}
    if after != before:
        ledger = {"format": "chaseace-lessons", "version": LEDGER_VERSION, "files": after}
        with suppress(OSError):  # The lessons work without it.
            write_whole(folder / LEDGER, json.dumps(ledger, indent=1).encode())
