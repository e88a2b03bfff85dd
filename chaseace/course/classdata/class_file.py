"""Keeps what a teacher has pasted, uploaded or marked, so that it outlives the kernel."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from chaseace.files import write_whole

FOLDER = "my-class"
NOT_KEPT = (
    "This can't be saved in the folder my-class, so it will go when the notebook stops. "
    "Download what you need."
)

Contents = TypeVar("Contents")


def pack(kind: str, version: int, fields: dict[str, Any]) -> bytes:
    stored = {"format": f"chaseace-{kind}", "version": version, **fields}
    return json.dumps(stored, indent=1).encode() + b"\n"


def unpack(kind: str, newest: int, data: bytes) -> dict[str, Any]:
    """The fields that were packed. Raises ValueError with words that can follow a file's name."""
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.pop("format", None) != f"chaseace-{kind}":
        raise ValueError(f"is damaged, or is not a chaseace {kind} file")
    if stored.pop("version", None) not in range(1, newest + 1):
        raise ValueError("comes from a newer version of chaseace: upgrade chaseace to read it")
    return stored


def kept_files(*starts: str) -> list[Path]:
    """The files in my-class/ whose names start in one of these ways."""
    folder = _folder()
    return [path for start in starts for path in folder.glob(f"{start}*.json")] if folder else []


def _folder() -> Path | None:
    """CHASEACE_WORK moves this folder as it moves a student's."""
    place = os.environ.get("CHASEACE_WORK", "")
    return None if place == "off" else Path(place, FOLDER).absolute()


class ClassFile(Generic[Contents]):
    """One file in my-class/. `warning` says what has gone wrong with it, if anything."""

    def __init__(self, name: str, read: Callable[[bytes], Contents]) -> None:
        folder = _folder()
        self._path = folder and folder / f"{name}.json"
        self._read = read
        self.warning = ""

    def load(self) -> Contents | None:
        try:
            return self._read(self._path.read_bytes()) if self._path else None
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (KeyError, TypeError, ValueError, OSError) as error:
            self._set_aside(str(error) if isinstance(error, ValueError) else "can't be read")
            return None

    def save(self, data: bytes) -> bool:
        """Says whether it was saved."""
        if self._path is None:
            return False
        try:
            write_whole(self._path, data)
        except OSError:
            self.warning = NOT_KEPT
            return False
        self.warning = "" if self.warning == NOT_KEPT else self.warning
        return True

    def _set_aside(self, fault: str) -> None:
        """So that the next save can't overwrite it."""
        assert self._path
        aside = self._path.with_stem(f"unread-{time.time_ns() // 10**6}-{self._path.stem}")
        self.warning = f"{FOLDER}/{self._path.name} {fault}. "
        try:
            self._path.rename(aside)
            self.warning += f"It has been kept as {aside.name}."
        except OSError:
            self._path, self.warning = None, self.warning + NOT_KEPT
