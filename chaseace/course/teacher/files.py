"""Opens files, folders and zip files of hand-ins. A file is known by its content, not its name."""

import io
import os
import re
import unicodedata
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from chaseace.course.classdata import sheets
from chaseace.course.work.events import MOST_BYTES, Event, printable, salvage

MOST_FILES = 1_000  # Hand-ins. Other files are only named, so there can be more of those.
MOST_NAMES = 10_000
MOST_BYTES_IN_ALL = 100_000_000
DEEPEST_ZIP = 5

# These two need no warning.
DEBRIS = "was left behind by macOS or Windows"
BLACKBOARD_NOTE = "is Blackboard's note of who submitted a file"

_ASK = "Ask for the file that “Download hand-in” gives"
_DOCUMENT = f"is a document, not a hand-in. {_ASK}"
_OPENING = 512  # Enough bytes to tell what a file is.
_ZIP = b"PK"
_OTHER_ARCHIVES = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b", b"BZh", b"\xfd7zXZ")
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
_DEBRIS = re.compile(r"(?i)(^|[/\\])(__macosx[/\\]|\._|~\$|(\.ds_store|thumbs\.db|desktop\.ini)$)")
_WORK = re.compile(r'\{\s*"format":\s*"chaseace-work"')
_JSON = re.compile(r'^[\ufeff\s]*\{|"chaseace-work"')
_NAME_LINE = re.compile(r"\ufeff?Name: *([^(\r\n]+)")

NamedBytes = tuple[str, bytes]


class ReceivedFile(NamedTuple):
    """What one file held: some work, a `problem` in words that can follow its name, or both.

    A note from Blackboard holds one event, which is the name that it gives.
    """

    name: str
    events: frozenset[Event]
    problem: str

    @property
    def is_work(self) -> bool:
        return bool(self.events) and self.problem != BLACKBOARD_NOTE


def receive(files: Iterable[NamedBytes]) -> set[ReceivedFile]:
    """One for every file, and for every file inside a zip file."""
    opener = _Opener()
    for name, contents in files:
        if contents.startswith(_ZIP) and len(contents) == MOST_BYTES + 1:  # Upload cut it short.
            advice = "Unpack it and upload what is inside, or put it in a folder and read that"
            opener.note(name, f"is over the {MOST_BYTES // 10**6} MB that uploads. {advice}")
        else:
            opener.read(name, io.BytesIO(contents))
    return opener.received


def receive_folder(folder: str | Path) -> set[ReceivedFile]:
    """The same for a folder and the folders inside it."""
    top = Path(os.path.expanduser(str(folder).strip().strip('"')))
    if not str(folder).strip() or not top.is_dir():
        raise ValueError(f"There is no folder “{folder}”. Folders start from {Path.cwd()}.")
    barred: list[OSError] = []
    levels = list(islice(os.walk(top, onerror=barred.append), MOST_FILES + 1))
    if len(levels) > MOST_FILES:
        raise ValueError(f"{top} has over {MOST_FILES:,} folders. Name the one with the hand-ins.")
    paths = [Path(error.filename) for error in barred]
    for place, folders, names in levels:
        paths += (Path(place, name) for name in names)
        paths += filter(Path.is_symlink, (Path(place, name) for name in folders))
    opener = _Opener()
    for path in paths:
        name = path.relative_to(top).as_posix()
        try:
            if not path.is_file():
                raise OSError
            with path.open("rb") as file:
                opener.read(name, file)
        except OSError:
            opener.note(name, "can't be opened")
    return opener.received


def _read_work(contents: bytes) -> tuple[str, set[Event]]:
    """Any problem, and the work that can be read."""
    if len(contents) <= MOST_BYTES:
        # It may have been saved again as UTF-16, or pasted into a message.
        text = sheets.decode(contents)
        start = _WORK.search(text[:_OPENING])
        contents = text[start.start() if start else 0 : text.rfind("}") + 1].encode()
    try:
        events, fault = salvage(contents)
    except ValueError as error:
        if b'"cells"' in contents[:_OPENING] or b'"nbformat"' in contents:
            return f"is a notebook, which holds no answers. {_ASK}", set()
        if b'"chaseace-marks"' in contents[:_OPENING]:
            return "holds a teacher's marks. Use “Upload marks” for it", set()
        return _DOCUMENT if contents.startswith(b"{\\rtf") else str(error), set()
    if all(event.kind == "student" for event in events):
        return "has no name and no work in it", set()
    return fault, events


class _Opener:
    """Counts as it goes, so that a small zip file can't unpack without end.

    Once a count is past its limit, every `note` raises, even one about a file that failed.
    """

    def __init__(self) -> None:
        self.received: set[ReceivedFile] = set()
        self._names = self._hand_ins = self._bytes = 0

    def note(self, name: str, problem: str, events: Iterable[Event] = ()) -> None:
        name = unicodedata.normalize("NFC", printable(name))
        self.received.add(file := ReceivedFile(name, frozenset(events), problem))
        self._names += 1
        self._hand_ins += file.is_work
        too_many = self._names > MOST_NAMES or self._hand_ins > MOST_FILES
        if too_many or self._bytes > MOST_BYTES_IN_ALL:
            raise ValueError(
                f"That is over {MOST_FILES:,} files of work, {MOST_NAMES:,} files of any kind or "
                f"{MOST_BYTES_IN_ALL // 10**6} MB, so none was read. Take one class at a time."
            )

    def read(self, name: str, file: IO[bytes], depth: int = 0) -> None:
        opening = file.read(_OPENING)
        if opening.startswith(_ZIP):
            self._unzip(name, opening + self._rest(file, MOST_BYTES_IN_ALL), depth)
        elif opening.startswith(_OTHER_ARCHIVES) or opening[257:262] == b"ustar":
            self.note(name, "is an archive, but not a zip file. Unpack it yourself")
        elif "_attempt_" in name and (line := _NAME_LINE.match(sheets.decode(opening))):
            self.note(name, BLACKBOARD_NOTE, [Event(0, 0, "", "name", line[1][:80])])
        elif _JSON.search(sheets.decode(opening)):
            self.note(name, *_read_work(opening + self._rest(file, MOST_BYTES)))
        elif _DEBRIS.search(name):
            self.note(name, DEBRIS)
        else:
            what = "not a chaseace hand-in" if opening.strip() else "empty"
            self.note(name, f"is {what}. {_ASK}")

    def _rest(self, file: IO[bytes], most: int) -> bytes:
        rest = file.read(min(most, MOST_BYTES_IN_ALL - self._bytes) + 1)
        self._bytes += len(rest)
        return rest

    def _unzip(self, name: str, contents: bytes, depth: int) -> None:
        try:
            archive = zipfile.ZipFile(io.BytesIO(contents))
        except Exception:  # Damage can surface as almost any kind of error.
            self.note(name, "is damaged, so nothing in it could be read. Download it again")
            return
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if len(archive.infolist()) < _members_promised(contents):
            self.note(name, "is damaged, and some of its files are missing. Download it again")
        if _OFFICE_PARTS.intersection(archive.namelist()):
            self.note(name, _DOCUMENT)
        elif depth == DEEPEST_ZIP:
            self.note(name, f"is a zip file inside {DEEPEST_ZIP} others. Unpack it yourself")
        elif not members:
            self.note(name, "is an empty zip file")
        else:
            for member in members:
                inside = f"{name}/{_name_of(member)}"
                try:
                    with archive.open(member) as file:
                        self.read(inside, file, depth + 1)
                except Exception as error:
                    self.note(inside, _why_unread(member, error))


def _why_unread(member: zipfile.ZipInfo, error: Exception) -> str:
    if member.flag_bits & 1:
        return "has a password. Unpack the zip file yourself"
    if isinstance(error, NotImplementedError):
        return "is packed in a way that Python can't undo. Unpack it yourself"
    return "is damaged inside its zip file. Download it again"


def _members_promised(contents: bytes) -> int:
    """The count in a zip file's last record. zipfile stops at a damaged entry without a word."""
    place = contents.rfind(b"PK\x05\x06") + 10
    count = int.from_bytes(contents[place : place + 2], "little")
    return 0 if count == 0xFFFF else count  # That value means that the count is kept elsewhere.


def _name_of(member: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename
