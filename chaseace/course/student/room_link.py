"""Sends a lesson's work to the class's room. The browser does the sending, so no cell waits."""

import json
import re
from typing import Any

import traitlets

from chaseace.course.work.events import Event, encode
from chaseace.course.work.store import Work
from chaseace.widgets import parts
from chaseace.widgets.parts import Scripted

LINK, CLASS_HANDS = "room", "class hands"  # What is kept of the room, and never sent to it.
_SOCKET = parts.asset(parts.__file__, "socket.js")


class RoomLink(Scripted):
    _esm = re.sub("import .*", lambda _: _SOCKET, parts.asset(__file__, "room_link.js"), count=1)
    joined = traitlets.Dict().tag(sync=True)  # The room's link, and this student's token.
    status = traitlets.Unicode().tag(sync=True)

    def __init__(self, work: Work) -> None:
        super().__init__(joined=work.kept(0, LINK) or {})
        self._work, self._names = work, False
        self._sent: set[Event] | None = None
        self.on_msg(lambda _, message, __: self._hear(message))
        self.observe(lambda _: self._keep(LINK, self.joined), "joined")
        work.on_change(self._send_what_is_new)

    def _hear(self, message: dict[str, Any]) -> None:
        """The page tells of each view that the room sends, and of whether to begin again."""
        if message["afresh"]:
            self._sent = set()
        self._names = message["names"]
        if self._keep(CLASS_HANDS, message["class_hands"]):
            self._work.tell_listeners()  # A widget may be showing the class's hands.
        self._send_what_is_new()

    def _send_what_is_new(self) -> None:
        self.joined = self._work.kept(0, LINK) or {}  # The work may now be another student's.
        if self._sent is None or not self.joined:
            return
        new = {
            event
            for event in set(self._work.everything()) - self._sent
            if event.lesson or event.kind == "student" or (event.kind == "name" and self._names)
        }
        if new:
            self._sent |= new
            self.send({"work": encode(new).decode(), "token": self.joined.get("token")})

    def _keep(self, key: str, value: object) -> bool:
        if is_new := (value or None) != self._work.kept(0, key):
            self._work.record(0, key, "state", json.dumps(value or None))
        return bool(is_new)


def class_hands(work: Work, way: str, players: int) -> list[dict[str, Any]]:
    """A row for each hand of Chase the Ace that the room has told of."""
    return [
        {"seat": seat, "card": card, "lost": lost, "players": players}
        for table in work.kept(0, CLASS_HANDS) or ()
        if (table["way"], table["players"]) == (way, players)
        for seat, card, lost, times in table["counts"]
        for _ in range(times)
    ]
