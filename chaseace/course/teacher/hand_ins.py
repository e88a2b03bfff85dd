"""The hand-ins among some files, and who submitted each, from the name that it was given."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import PurePosixPath
from typing import NamedTuple

from chaseace.course.teacher.files import BLACKBOARD_NOTE, ReceivedFile
from chaseace.course.teacher.names import could_be_one, letters, tidied
from chaseace.course.work.events import Event, ids_in, name_in

_MOODLE = r"(?P<account>(?P<name>[^/]+)_\d+)_assignsubmission_"
# A date and time, as in work_20261201_101500_ann.json, is not a student's number.
_CANVAS = r"(?P<name>[^/_\d]+)(_LATE|_late)?_(?!20\d{6}_\d{6}_)(?P<account>\d{3,})_\d{3,}_"
_BLACKBOARD = r"[^/]+?_(?P<account>(?P<name>[^/_]+))_attempt_\d{4}(-\d\d){5}"
_LAYOUTS = [re.compile(f"(^|/){layout}") for layout in (_MOODLE, _BLACKBOARD, _CANVAS)]


class Submitter(NamedTuple):
    """`account` tells them from everyone else in one `download`, which is a folder or zip file."""

    name: str
    account: str
    download: str


class HandIn:
    """One hand-in's work, and the name of each file from one submitter that held just that."""

    def __init__(self, events: frozenset[Event], who: Submitter | None, files: list[str]) -> None:
        self.events, self.submitter, self.files = events, who, files
        self.digest = hashlib.sha256(json.dumps(sorted(events)).encode()).hexdigest()[:16]
        self.ids = ids_in(events)
        self.accounts = {who.account} if who else set()
        self.typed_name = tidied(name_in(events))
        # Canvas writes Ann Lee as "leeann", so the name that she typed is better if it fits.
        given = who.name if who else ""
        run_together = " " not in given and letters(given) == letters(self.typed_name)
        self.name = self.typed_name if run_together or not given else given
        self.named_at = max((e.time for e in events if e.kind == "name" and self.name), default=-1)


def hand_ins_among(files: Collection[ReceivedFile]) -> list[HandIn]:
    submitter_of, names = _submitters(files), defaultdict(list)
    for file in files:
        if file.is_work:
            names[file.events, submitter_of.get(file.name)].append(file.name)
    return [HandIn(events, who, copies) for (events, who), copies in names.items()]


def _submitters(files: Collection[ReceivedFile]) -> dict[str, Submitter]:
    """By file name, for each file whose name says."""
    found = _by_folder(files)
    notes = {f.name.removesuffix(".txt"): f.events for f in files if f.problem == BLACKBOARD_NOTE}
    for file in files:
        if named := next(filter(None, (layout.search(file.name) for layout in _LAYOUTS)), None):
            name = name_in(notes.get(file.name[: named.end()], ())) or named["name"]
            found[file.name] = Submitter(tidied(name), named["account"], file.name[: named.start()])
    return found


def _by_folder(files: Collection[ReceivedFile]) -> dict[str, Submitter]:
    """Folders side by side are students', and not weeks, if half have a like name typed inside."""
    beside: dict[PurePosixPath, dict[PurePosixPath, list[ReceivedFile]]] = defaultdict(dict)
    for file in files:
        folder = PurePosixPath(file.name).parent
        if file.events and folder.name and folder.suffix != ".zip":
            beside[folder.parent].setdefault(folder, []).append(file)
    found: dict[str, Submitter] = {}
    for download, folders in beside.items():
        named = sum(_is_named_for(folder.name, inside) for folder, inside in folders.items())
        if 2 * named >= len(folders) > 1:
            for folder, inside in folders.items():
                submitter = Submitter(tidied(folder.name), str(folder), str(download))
                found |= {file.name: submitter for file in inside}
    return found


def _is_named_for(folder: str, inside: list[ReceivedFile]) -> bool:
    typed = {name_in(file.events) for file in inside} - {""}
    return bool(typed) and all(could_be_one(folder, name) for name in typed)
