"""Keeps a student's events in a folder.

Each kernel writes one file of its own and reads everyone's. So no lock is needed, lessons open
side by side can't overwrite each other, and a damaged file is never written to.
"""

import os
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from chaseace.course.work.events import (
    MOST_BYTES,
    Event,
    compact,
    decode,
    encode,
    ids_in,
    longest,
    printable,
)

# These change with every keystroke or step of a slider, and no other widget depends on them.
_QUIET = ("state", "code", "draft", "unfinished")
# Seconds to wait for a file that something else has open, as Windows antivirus does.
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)


class Work:
    """One student's work in every lesson. With no folder it lives in memory alone."""

    def __init__(self, folder: Path | None) -> None:
        self._listeners: list[Callable[[], object]] = []
        self.move_to(folder)

    def move_to(self, folder: Path | None) -> None:
        """Forget what is in memory, and become the work that is in `folder`."""
        self.folder = folder
        self.saving = folder is not None and _can_write_in(folder)
        self.unreadable: dict[str, str] = {}
        self._file_name = f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(6)}.json"
        self._mine: set[Event] = set()
        self._others: set[Event] = set()
        self._read_at: dict[Path, tuple[int, int]] = {}
        self._tell_listeners()

    def events(self, lesson: int | None = None, key: str | None = None) -> list[Event]:
        """What has happened so far, oldest first, here and in any other open lesson."""
        return compact(
            event
            for event in self._known()
            if lesson in (None, event.lesson) and key in (None, event.key)
            if event.kind != "student"
        )

    def everything(self) -> list[Event]:
        """What a hand-in holds: the events, and the ids that say whose they are."""
        return compact(self._known())

    def record(self, lesson: int, key: str, kind: str, text: str = "") -> None:
        if len(text) > longest(kind):
            raise ValueError(f"That is too long to save. Keep it to {longest(kind):,} characters.")
        known = self._known()
        # Later than everything known, even if that came from a computer whose clock is ahead.
        now = max([time.time_ns() // 10**6, *(event.time + 1 for event in known)])
        identity = [] if ids_in(known) else [Event(now, 0, "", "student", secrets.token_hex(16))]
        self.add([*identity, Event(now, lesson, key, kind, printable(text))])

    def add(self, events: Iterable[Event]) -> None:
        events = set(events)
        self._mine = set(compact(self._mine | events))
        self._save()
        if any(event.kind not in _QUIET for event in events):
            self._tell_listeners()

    def on_change(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def forget(self, listener: Callable[[], object]) -> None:
        self._listeners = [other for other in self._listeners if other != listener]

    def _tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()

    def _known(self) -> set[Event]:
        self._read_others()
        return self._mine | self._others

    def _save(self) -> None:
        if self.folder is None:
            return
        # If the folder has been deleted, this kernel holds the only copy of what was in it.
        if not all(path.exists() for path in self._read_at):
            self._mine |= self._others
        draft = self.folder / f".{self._file_name}.part"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(encode(self._mine))
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, self.folder / self._file_name)
            self.saving = True
        except OSError:
            self.saving = False
            with suppress(OSError):
                draft.unlink()

    def _read_others(self) -> None:
        for path in saved_files(self.folder):
            if path.name != self._file_name:
                try:
                    self._read(path)
                except ValueError as error:
                    self.unreadable[path.name] = str(error)
                except OSError:
                    self.unreadable[path.name] = "can't be opened"

    def _read(self, path: Path) -> None:
        status = path.stat()
        stamp = (status.st_mtime_ns, status.st_size)
        if self._read_at.get(path) != stamp:
            self._read_at[path] = stamp
            self._others |= decode(read_bounded(path))
            self.unreadable.pop(path.name, None)


def _replace(draft: Path, path: Path) -> None:
    for pause in _PAUSES:
        with suppress(OSError):
            return os.replace(draft, path)
        time.sleep(pause)
    return os.replace(draft, path)


def saved_files(folder: Path | None) -> list[Path]:
    try:
        return [path for path in folder.glob("[!.]*.json") if path.is_file()] if folder else []
    except OSError:
        return []


def read_bounded(path: Path) -> bytes:
    """Enough of a file for `decode` to read it or to see that it is too big."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _can_write_in(folder: Path) -> bool:
    nearest = next(place for place in (folder, *folder.parents) if os.path.exists(place))
    return nearest.is_dir() and os.access(nearest, os.W_OK)
