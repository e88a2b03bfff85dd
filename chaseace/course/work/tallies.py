"""Saves the hands played at a card table, one event to a hand."""

import json
from collections.abc import Iterable
from itertools import groupby

from chaseace.course.work.events import Event
from chaseace.course.work.store import Work
from chaseace.widgets.table.tally import Row

MOST_HANDS = 1_000


class TallyKeeper:
    """Gives a table the rows saved so far, and saves those that it adds."""

    def __init__(self, work: Work, lesson: int, key: str) -> None:
        self._work, self._lesson, self._key = work, lesson, key
        self.rows = saved_rows(work.events(lesson, key))
        self._known = len(self.rows)

    def save(self, rows: list[Row]) -> None:
        new, self._known = rows[self._known :], len(rows)
        for _, hand in groupby(new, key=lambda row: row.get("hand")):
            if sum(e.kind == "hand" for e in self._work.events(self._lesson)) >= MOST_HANDS:
                raise ValueError(
                    f"A lesson saves up to {MOST_HANDS:,} hands. Play on if you like, "
                    "but later hands won't be saved."
                )
            self._work.record(self._lesson, self._key, "hand", _pack(list(hand)))


def saved_rows(events: Iterable[Event]) -> list[Row]:
    """Hands are numbered afresh, since two tables both start from 1."""
    hands = filter(None, (_unpack(event.text) for event in events if event.kind == "hand"))
    return [row | {"hand": number} for number, hand in enumerate(hands, 1) for row in hand]


def _pack(rows: list[Row]) -> str:
    """What is the same for every player is stored once."""
    shared = {name: v for name, v in rows[0].items() if all(row[name] == v for row in rows)}
    columns = [name for name in rows[0] if name not in shared]
    own = [[row[name] for name in columns] for row in rows]
    return json.dumps([shared, columns, own], separators=(",", ":"))


def _unpack(text: str) -> list[Row]:
    """The rows of one hand, or none if someone has edited it into nonsense."""
    try:
        shared, columns, own = json.loads(text)
        rows = [shared | dict(zip(columns, values, strict=True)) for values in own]
        sound = all(
            type(row["seat"]) is int
            and type(row["card"]) in (int, str)
            and type(row["lost"]) is bool
            and 0 < row["seat"] < 100
            and all(isinstance(value, str | int | float | None) for value in row.values())
            for row in rows
        )
    except (ValueError, TypeError, KeyError, RecursionError):
        return []
    return rows if sound else []
