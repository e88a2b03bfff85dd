"""All that has happened in a room, as a list of entries. docs/formats.md describes each kind."""

import csv
import io
import json
from collections import Counter, defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chaseace.games import Card
from chaseace.room.setting import Decision, Setting
from chaseace.views import DataFrame

if TYPE_CHECKING:
    from chaseace.room.class_strategy import ClassStrategy

FORMAT, VERSION = "chaseace-room", 1
MOST_BYTES = 50_000_000
MOST_WORK = 2_000_000  # Characters from one student's lessons.
_PLAYED = ("hand", "seat", "card", "final", "changed", "lost", "student")
COLUMNS = (*_PLAYED, "players", "game", "house_rules", "way", "fresh_deal")

Entry = dict[str, Any]

_FIELDS: dict[str, dict[str, type]] = {
    "joined": {"nickname": str, "token_hash": str, "in_lesson": bool},
    "named": {"student": str, "name": str},
    "removed": {"student": str},
    "switched": {"switch": str, "on": bool},
    "started": {"activity": int, "what": str, "options": dict},
    "revealed": {"activity": int},
    "hand": {"activity": int, "players": int, "fresh_deal": bool, "rows": list},
    "work": {"activity": int, "student": str, "events": list},
    "answer": {"activity": int, "student": str, "events": list},
}
_ROW = {"student": str, "seat": int, "changed": bool, "lost": bool, "choices": list}


class Record:
    """What a class did in a room. Only hands that a student really played are in it."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.entries: list[Entry] = []
        self.set_aside: list[int] = []  # The places of any damaged entries in the file.
        self.settings: dict[int, Setting] = {}  # For each activity that was play.
        self.counts: dict[Setting, Counter[tuple[int, Card, bool]]] = defaultdict(Counter)
        self.decisions: dict[Setting, Counter[Decision]] = defaultdict(Counter)
        self._rows: list[tuple[Any, ...]] = []
        self._hands = 0

    def __repr__(self) -> str:
        damage = f" Damaged entries, set aside: {self.set_aside}." if self.set_aside else ""
        return f"<The record of room {self.code}: {len(self._rows):,} students' hands.{damage}>"

    def add(self, entry: Entry) -> None:
        _check(entry, _FIELDS[entry["kind"]])
        if entry["kind"] == "started" and entry["what"] == "play":
            self.settings[entry["activity"]] = Setting.read(entry["options"])
        if entry["kind"] == "hand":
            self._count(entry)
        self.entries.append(entry)

    def rows(self) -> DataFrame:
        """A row for each student in each hand, with the columns of `sample.rows()` and more."""
        import pandas as pd

        return pd.DataFrame(self._rows, columns=list(COLUMNS))

    def csv(self) -> bytes:
        text = io.StringIO()
        csv.writer(text).writerows([COLUMNS, *self._rows])
        return text.getvalue().encode()

    def strategy(self) -> "ClassStrategy":
        """How the class played, for `exact` or `simulate`: from its latest free play, if any."""
        from chaseace.room.class_strategy import ClassStrategy

        played = [setting for setting in self.settings.values() if self.decisions[setting]]
        if not played:
            raise ValueError("Nobody made a choice in this room. Run Play, and download again.")
        setting = ([setting for setting in played if setting.way == "free"] or played)[-1]
        return ClassStrategy(self.decisions[setting], setting.rules)

    def encode(self) -> bytes:
        heading = json.dumps({"format": FORMAT, "version": VERSION, "code": self.code})
        lines = ",\n".join(map(json.dumps, self.entries))
        return f'{heading[:-1]}, "entries": [\n{lines}\n]}}\n'.encode()

    def _count(self, hand: Entry) -> None:
        setting = self.settings[hand["activity"]]
        rules, rows, counts, decisions = setting.rules, [], [], []
        table = (hand["players"], rules.name, "; ".join(rules.unusual_rules), setting.way)
        for row in hand["rows"]:
            _check(row, _ROW)
            seat, card, final = row["seat"], rules.card(row["card"]), rules.card(row["final"])
            if not (1 <= seat <= setting.players and row["student"][:1].isalpha()):
                raise ValueError("No such seat or student.")
            played = (seat, card, final, row["changed"], row["lost"], row["student"])
            rows.append((self._hands + 1, *played, *table, hand["fresh_deal"]))
            counts.append((seat, card, row["lost"]))
            for held, gave, changed in row["choices"]:
                given = None if gave is None else rules.card(gave)
                decisions.append((seat, rules.card(held), given, bool(changed)))
        self._hands += 1
        self._rows += rows
        # Later in a whole game there are fewer seats, or extra cards, so the odds are others.
        if hand["fresh_deal"]:
            self.counts[setting].update(counts)
            self.decisions[setting].update(decisions)


def _check(stored: Entry, fields: dict[str, type]) -> None:
    if not all(type(stored[name]) is kind for name, kind in fields.items()):
        raise TypeError("A field is of the wrong type.")


def rebuild(heading: object, entries: list[Any]) -> Record:
    """A damaged entry is set aside, and the rest are kept."""
    if not isinstance(heading, dict) or heading.get("format") != FORMAT:
        raise ValueError("That is not a room’s record. Those come from “Download the record”.")
    if heading.get("version") != VERSION or not isinstance(heading.get("code"), str):
        raise ValueError("That record is from a newer chaseace, or damaged. Upgrade chaseace.")
    record = Record(heading["code"])
    for place, entry in enumerate(entries, 1):
        try:
            record.add(entry)
        except (KeyError, TypeError, ValueError, AttributeError):
            record.set_aside.append(place)
    return record


def decode(contents: bytes | str) -> Record:
    if len(contents) > MOST_BYTES:
        raise ValueError(f"That is over {MOST_BYTES // 10**6} MB, too big to be a room's record.")
    try:
        stored = json.loads(contents)
        entries = list(stored["entries"])
    except (ValueError, RecursionError, KeyError, TypeError):
        stored, entries = None, []
    return rebuild(stored, entries)


def read_record(path: str | Path) -> Record:
    """Read the file that **Download the record** gave.

    Args:
        path: Where the file is.

    Example:
        record = read_record("class-4b.json")
        record.rows()                   # Every hand that a student played
        ca.exact(5, record.strategy())  # The exact odds of the way this class plays
    """
    with Path(path).open("rb") as file:
        return decode(file.read(MOST_BYTES + 1))
