"""Keeps what a teacher has pasted, uploaded or marked, so that it outlives the kernel."""

import json
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from chaseace.files import write_whole

FOLDER = "my-class"
VERSIONS = {"marks": 2, "hand-ins": 1, "class-list": 1, "chat": 1}
NOT_KEPT = (
    "This can't be saved in the folder my-class, so it will go when the notebook stops. "
    "Download what you need."
)

Contents = TypeVar("Contents")


def pack(kind: str, **fields: object) -> bytes:
    stored = {"format": f"chaseace-{kind}", "version": VERSIONS[kind], **fields}
    return json.dumps(stored, indent=1).encode() + b"\n"


def unpack(kind: str, data: bytes) -> dict[str, Any]:
    """The fields that were packed. Raises ValueError with words that can follow a file's name."""
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.pop("format", None) != f"chaseace-{kind}":
        raise ValueError(f"is damaged, or is not a chaseace {kind} file")
    if stored.pop("version", None) not in range(1, VERSIONS[kind] + 1):
        raise ValueError("comes from a newer version of chaseace: upgrade chaseace to read it")
    return stored


class ClassFolder:
    """my-class/, or nowhere if it is not `wanted`. `warnings` has what went wrong, by file."""

    def __init__(self, *, wanted: bool = True) -> None:
        place = os.environ.get("CHASEACE_WORK", "")  # It moves this folder as it moves a student's.
        self._path = Path(place, FOLDER).absolute() if wanted and place != "off" else None
        self._unread: set[str] = set()  # These couldn't be set aside, and mustn't be overwritten.
        self.warnings: dict[str, str] = {}

    def load(self, pattern: str, read: Callable[[bytes], Contents]) -> Iterator[Contents]:
        """What is in each file whose name fits, such as "marks" or "hand-ins*"."""
        for path in self._files(pattern):
            try:
                yield read(path.read_bytes())
            except (KeyError, TypeError, ValueError, OSError) as error:
                self._set_aside(path, error if isinstance(error, ValueError) else "can't be read")

    def save(self, name: str, data: bytes) -> bool:
        """Says whether it was saved."""
        if self._path is None or name in self._unread:
            return False
        self.warnings.pop(name, None)
        try:
            write_whole(self._path / f"{name}.json", data)
        except OSError:
            self.warnings[name] = NOT_KEPT
        return name not in self.warnings

    def remove(self, *patterns: str) -> None:
        for path in self._files(*patterns):
            path.unlink(missing_ok=True)

    def _files(self, *patterns: str) -> list[Path]:
        folder = self._path
        return [path for one in patterns for path in folder.glob(f"{one}.json")] if folder else []

    def _set_aside(self, path: Path, fault: object) -> None:
        """So that the next save can't overwrite it."""
        aside = path.with_stem(f"unread-{time.time_ns() // 10**6}-{path.stem}")
        try:
            fate = f"It has been kept as {path.rename(aside).name}."
        except OSError:
            fate = NOT_KEPT
            self._unread.add(path.stem)
        self.warnings[path.name] = f"{FOLDER}/{path.name} {fault}. {fate}"
