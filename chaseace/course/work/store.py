"""Keeps a student's events in a folder.

Each kernel writes one file of its own and reads everyone's. So no lock is needed, lessons open
side by side can't overwrite each other, and a damaged file is never written to.
"""

import json
import os
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from chaseace.course.work.events import Event, compact, encode, fit_text, ids_in, read_saved
from chaseace.files import write_whole

# These change with every keystroke or step of a slider, and no other widget depends on them.
_QUIET = ("state", "code", "draft", "unfinished")


class Work:
    """One student's work in every lesson. With no folder it lives in memory alone."""

    def __init__(self, folder: Path | None) -> None:
        self._listeners: list[Callable[[], object]] = []
        self.move_to(folder)

    def move_to(self, folder: Path | None) -> None:
        """Forget what is in memory, and become the work that is in `folder`."""
        self.folder = folder
        self.saving = folder is not None and _can_write_in(folder)
        self.faults: dict[str, str] = {}  # What is wrong with each saved file, if anything.
        self._file_name = f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(6)}.json"
        self._mine: set[Event] = set()
        self._others: set[Event] = set()
        self._read_at: dict[Path, tuple[int, int]] = {}
        self.tell_listeners()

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

    def kept(self, lesson: int, key: str) -> Any:
        """The state that a widget last saved, or None if there is none that can be read."""
        states = [event.text for event in self.events(lesson, key) if event.kind == "state"]
        with suppress(IndexError, ValueError, RecursionError):
            return json.loads(states[-1])

    def record(self, lesson: int, key: str, kind: str, text: str = "") -> None:
        known = self._known()
        # Later than everything known, even if that came from a computer whose clock is ahead.
        now = max([time.time_ns() // 10**6, *(event.time + 1 for event in known)])
        identity = [] if ids_in(known) else [Event(now, 0, "", "student", secrets.token_hex(16))]
        self.add([*identity, Event(now, lesson, key, kind, fit_text(kind, text))])

    def add(self, events: Iterable[Event]) -> None:
        events = set(events)
        self._mine = set(compact(self._mine | events))
        self._save()
        if any(event.kind not in _QUIET for event in events):
            self.tell_listeners()

    def on_change(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def forget(self, listener: Callable[[], object]) -> None:
        self._listeners = [other for other in self._listeners if other != listener]

    def tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()

    def _known(self) -> set[Event]:
        for path in saved_files(self.folder):
            if path.name != self._file_name:
                self._read(path)
        return self._mine | self._others

    def _save(self) -> None:
        if self.folder is None:
            return
        # If the folder has been deleted, this kernel holds the only copy of what was in it.
        if not all(path.exists() for path in self._read_at):
            self._mine |= self._others
        try:
            write_whole(self.folder / self._file_name, encode(self._mine))
            self.saving = True
        except OSError:
            self.saving = False

    def _read(self, path: Path) -> None:
        try:
            status = path.stat()
            if self._read_at.get(path) != (stamp := (status.st_mtime_ns, status.st_size)):
                self._read_at[path] = stamp
                events, self.faults[path.name] = read_saved(path)
                self._others |= events
        except (ValueError, OSError) as error:
            fault = error if isinstance(error, ValueError) else "can't be opened"
            self.faults[path.name] = f"{fault}. It has been left as it is, and skipped"


def saved_files(folder: Path | None) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder.glob("[!.]*.json") if path.is_file()] if folder else []
    return []


def _can_write_in(folder: Path) -> bool:
    nearest = next(place for place in (folder, *folder.parents) if os.path.exists(place))
    return nearest.is_dir() and os.access(nearest, os.W_OK)
