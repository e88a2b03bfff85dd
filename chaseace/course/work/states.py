"""Keeps a widget's latest state: the ticks in a grid, a slider's place, a game under way."""

import json
from typing import Any

from chaseace.course.work.store import Work


class StateKeeper:
    """`state` is whatever was last saved, or None. It may have been edited, so check it."""

    def __init__(self, work: Work, lesson: int, key: str) -> None:
        self._work, self._lesson, self._key = work, lesson, key
        saved = [event.text for event in work.events(lesson, key) if event.kind == "state"]
        self._text = saved[-1] if saved else "null"

    @property
    def state(self) -> Any:
        try:
            return json.loads(self._text)
        except (ValueError, RecursionError):
            return None

    def save(self, state: object) -> None:
        text = json.dumps(state, separators=(",", ":"))
        if text != self._text:
            self._work.record(self._lesson, self._key, "state", text)
            self._text = text
