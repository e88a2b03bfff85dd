"""Writes a site into its folder, removing nothing but what an earlier build put there."""

import json
import os
from contextlib import suppress
from pathlib import Path

from chaseace.files import write_whole
from chaseace.site.packs import Files

RECORD = "chaseace-site.json"
FORMAT, VERSION = "chaseace-site", 1


def earlier_files(folder: Path) -> list[str]:
    """What the last build wrote here. Refuses a folder that holds something other than a site."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Give a new folder for the site.")
    if not (folder / RECORD).is_file():
        # A fresh clone of a repository for GitHub Pages has only hidden files.
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise ValueError(
                f"{folder} has files in it, and is not a site that chaseace built. "
                "Nothing was changed. Give a new or empty folder."
            )
        return []
    with suppress(ValueError, KeyError, TypeError):
        record = json.loads((folder / RECORD).read_bytes())
        if (record["format"], record["version"]) == (FORMAT, VERSION):
            top = folder.resolve()
            return [name for name in record["files"] if (top / name).resolve().is_relative_to(top)]
    raise ValueError(
        f"{folder / RECORD} is damaged, or comes from a newer chaseace. "
        "Nothing was changed. Give a new or empty folder."
    )


def publish(folder: Path, files: Files) -> None:
    earlier = set(earlier_files(folder))
    for name in sorted(files.keys() - earlier):
        if os.path.lexists(folder / name) and not _holds(folder / name, files[name]):
            raise ValueError(f"The site would overwrite your {folder / name}. Move it first.")
    # Recorded first, so that a build that is cut short leaves a folder that the next can mend.
    _record(folder, earlier | files.keys())
    for name, contents in files.items():
        if not _holds(folder / name, contents):
            write_whole(folder / name, contents)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # Not yet empty.
            os.removedirs((folder / name).parent)
    _record(folder, set(files))


def _holds(path: Path, contents: bytes) -> bool:
    """An unchanged file is left with its date, so that browsers needn't download it again."""
    return path.is_file() and path.read_bytes() == contents


def _record(folder: Path, names: set[str]) -> None:
    record = {"format": FORMAT, "version": VERSION, "files": sorted(names)}
    write_whole(folder / RECORD, json.dumps(record, indent=1).encode())
