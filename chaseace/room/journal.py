"""Saves an open room as it happens, an entry to a line, so that a killed server can carry on."""

import json
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from chaseace.files import write_whole
from chaseace.room.record import FORMAT, VERSION, Entry, Record, rebuild

FOLDER = "room-records"
OPEN_ROOM = "open-room.jsonl"
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, a code spells no word.
CODE_LENGTH = 6


class Journal:
    """`key` lets the teacher in where there is no Jupyter. It is in no download."""

    def __init__(self, folder: Path, record: Record, key: str) -> None:
        self.path, self.record, self.key = folder / OPEN_ROOM, record, key
        self.trouble = ""
        self._write_all()

    @classmethod
    def open(cls, folder: Path, key: str = "") -> "Journal":
        """The room that was left open in `folder`, or else a new one."""
        path = folder / OPEN_ROOM
        if not path.exists():
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            return cls(folder, Record(code), key or secrets.token_urlsafe(24))
        heading, *entries = map(_parsed, path.read_bytes().splitlines() or [b""])
        try:
            record = rebuild(heading, entries)
        except ValueError as error:
            raise ValueError(f"{path} can't be read. {error} Or move that file away.") from None
        if _is_another_running(heading.get("program")):
            raise ValueError(
                f"Another program already has room {record.code} open in {folder}. "
                "Use that room, stop that program, or open this room from another folder."
            )
        if record.set_aside:  # The next write would lose them.
            write_whole(path.with_name(f"damaged-{time.time_ns()}.jsonl"), path.read_bytes())
        return cls(folder, record, heading.get("key") or secrets.token_urlsafe(24))

    def add(self, entry: Entry) -> None:
        self.record.add(entry)
        try:
            if self.trouble or not self.path.exists():
                self._write_all()
            else:
                with self.path.open("ab") as file:
                    file.write(_line(entry))
            self.trouble = ""
        except OSError as error:
            self.trouble = f"The room can’t save ({error.strerror}). Download the record."

    def close(self) -> None:
        """Leave the record in the folder, if anyone came."""
        if any(entry["kind"] == "joined" for entry in self.record.entries):
            name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{self.record.code}.json"
            write_whole(self.path.with_name(name), self.record.encode())
        self.path.unlink(missing_ok=True)

    def _write_all(self) -> None:
        # On a hub, other users may be able to look in a home folder.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        heading = {"format": FORMAT, "version": VERSION, "code": self.record.code}
        heading |= {"key": self.key, "program": _mark_of(psutil.Process())}
        write_whole(self.path, b"".join(map(_line, [heading, *self.record.entries])))


def _line(entry: Entry) -> bytes:
    return json.dumps(entry).encode() + b"\n"


def _parsed(line: bytes) -> Entry:
    """A damaged line is an empty entry, which no record takes."""
    with suppress(ValueError):
        if isinstance(entry := json.loads(line), dict):
            return entry
    return {}


def _mark_of(program: psutil.Process) -> list[float]:
    """With its starting time, since a process's number is used again."""
    return [program.pid, program.create_time()]


def _is_another_running(mark: Any) -> bool:
    """Two programs with one journal would each write over the other's hands."""
    with suppress(psutil.Error, TypeError, IndexError, ValueError):
        program = psutil.Process(mark[0])
        is_alive = _mark_of(program) == mark and program.status() != psutil.STATUS_ZOMBIE
        return is_alive and program != psutil.Process()
    return False
