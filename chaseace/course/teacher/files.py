"""Finds hand-ins in a folder or a zip file, as a school's website gives them."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from chaseace.course.work.events import MOST_BYTES, printable
from chaseace.course.work.folder import read_bounded

MOST_FILES = 1_000
MOST_BYTES_IN_ALL = 100_000_000

File = tuple[str, bytes]


def in_folder(folder: str | Path) -> Iterator[File]:
    """Every .json and .zip file in a folder and the folders inside it."""
    top = Path(os.path.expanduser(str(folder).strip().strip('"')))
    if not str(folder).strip() or not top.is_dir():
        raise ValueError(f"There is no folder “{folder}”. Folders start from {Path.cwd()}.")
    levels = list(islice(os.walk(top), MOST_FILES + 1))
    if len(levels) > MOST_FILES:
        raise ValueError(f"{top} has over {MOST_FILES:,} folders. Name the one with the hand-ins.")
    for path in sorted(Path(place, name) for place, _, names in levels for name in names):
        name = printable(path.relative_to(top).as_posix())
        if path.is_file() and _wanted(name, ".json", ".zip"):
            try:
                yield name, read_bounded(path)
            except OSError:
                yield name, b""  # Reported as damaged, so that the rest are still read.


def unzipped(files: Iterable[File]) -> list[File]:
    """The same files, with each zip file replaced by the hand-ins in it."""
    found: list[File] = []
    size = 0
    for file in files:
        for name, contents in _members(*file):
            found.append((name, contents))
            size += len(contents)
            if len(found) > MOST_FILES or size > MOST_BYTES_IN_ALL:
                raise ValueError(
                    f"That is over {MOST_FILES:,} files or {MOST_BYTES_IN_ALL // 10**6} MB, so "
                    "none was read. Take one class at a time."
                )
    return found


def _members(name: str, contents: bytes) -> Iterator[File]:
    if not name.lower().endswith(".zip") or len(contents) > MOST_BYTES:
        yield name, contents
        return
    try:
        with zipfile.ZipFile(io.BytesIO(contents)) as archive:
            members = [member for member in archive.namelist() if _wanted(member, ".json")]
            for member in members:
                with archive.open(member) as file:
                    yield f"{name}/{member}", file.read(MOST_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError):
        members = []
    if not members:
        yield name, b""


def _wanted(name: str, *endings: str) -> bool:
    hidden = any(part.startswith(".") for part in PurePosixPath(name).parts)
    return name.lower().endswith(endings) and not hidden
