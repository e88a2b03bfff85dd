"""The live connections. Whatever is wrong with a message, only its sender hears of it."""

import asyncio
import json
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.ioloop import PeriodicCallback
from tornado.log import app_log
from tornado.web import authenticated
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from chaseace.room import record
from chaseace.room.record import MOST_WORK
from chaseace.room.serving.pages import ForTheTeacher, RoomHandler

if TYPE_CHECKING:
    from chaseace.room.state import Member

LONGEST_MESSAGE = 4096
SECONDS_TO_JOIN = 10
MOST_UNSENT = 200  # Messages queued for a screen, before it is taken to have gone.
TICK = 300  # Milliseconds between looks at what the teacher should see.


class RoomSocket(RoomHandler, WebSocketHandler):
    ping_interval = 20  # So that a phone which has vanished is noticed.
    longest = LONGEST_MESSAGE
    _unsent = 0

    @property
    def max_message_size(self) -> int:
        """Past this the connection is closed unread. Short of it, there is a refusal in words."""
        return self.longest + 2**20

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.host.hang_ups.add(self.hang_up)

    def on_close(self) -> None:
        self.host.hang_ups.discard(self.hang_up)

    def hang_up(self) -> None:
        self.close()

    async def on_message(self, text: str | bytes) -> None:
        self.host.on_activity()
        try:
            await self.receive(text)
        except ValueError as error:
            self.tell(refused=str(error))
        except Exception:
            app_log.exception("The room could not act on a message")
            self.tell(refused="The room couldn’t do that. Reload the page, and try again.")

    def read(self, text: str | bytes) -> dict[str, Any]:
        if len(text.encode() if isinstance(text, str) else text) > self.longest:
            raise ValueError(f"That is too long. A message holds {self.longest // 1024:,} KB.")
        with suppress(ValueError, RecursionError):
            if isinstance(message := json.loads(text), dict):
                return message
        raise ValueError("The room didn’t understand that. Reload the page.")

    async def receive(self, text: str | bytes) -> None:
        raise NotImplementedError

    def tell(self, **message: object) -> None:
        self.send(json.dumps(message))

    def send(self, text: str) -> None:
        if self._unsent > MOST_UNSENT:
            return self.close()
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(self._sent)
            self._unsent += 1

    def _sent(self, sending: "asyncio.Future[None]") -> None:
        self._unsent -= 1
        if not sending.cancelled():
            sending.exception()  # A closed socket is no news.


class StudentSocket(RoomSocket):
    student: "Member | None" = None
    _work = ""  # A lesson's work comes in pieces, each within the limit on a message.

    @allow_unauthenticated
    async def get(self) -> None:
        await super().get()

    def check_origin(self, origin: str) -> bool:
        """A lesson joins from its own address. No cookie counts here, so that is safe."""
        return True

    def open(self, *_: str, **__: str) -> None:
        super().open()
        asyncio.get_running_loop().call_later(SECONDS_TO_JOIN, self._close_if_a_stranger)

    def _close_if_a_stranger(self) -> None:
        if not self.student:
            self.close()

    def hang_up(self) -> None:
        self.tell(ended="This room has closed.")
        self.close()

    def on_close(self) -> None:
        super().on_close()
        if self.student:
            self.student.screens.discard(self.send)

    async def receive(self, text: str | bytes) -> None:
        if not (student := self.student):
            return await self._join(text)
        while not student.may_speak():
            await asyncio.sleep(0.1)  # Nothing more is read from this socket meanwhile.
            if not student.in_lesson:  # A lesson's pieces must all arrive, so they just wait.
                raise ValueError("That was too fast. Wait a second, and try again.")
        message = self.read(text)
        if student.removed:
            self.close()
        elif message.get("do") == "ping":
            self.tell(pong=True)
        elif message.get("do") != "work" or self._is_whole(message):
            async with student.speaking:
                await self.room.hear(student, message)

    def _is_whole(self, piece: dict[str, Any]) -> bool:
        """The last piece of some work is given the text of them all."""
        work, self._work = self._work + str(piece.get("text")), ""
        if len(work) > MOST_WORK:
            raise ValueError("That is more work than a room takes. Download your hand-in.")
        if piece.get("more"):
            self._work = work
        piece["text"] = work
        return not self._work

    async def _join(self, text: str | bytes) -> None:
        try:
            student, token = await self.room.admit(self.read(text))
        except ValueError as error:
            self.tell(ended=str(error))
            return self.close()
        if self.ws_connection and not self.ws_connection.is_closing():
            self.student = student
            self.tell(token=token)
            student.screens.add(self.send)
            self.room.arrived(student)


class TeacherSocket(ForTheTeacher, RoomSocket):
    """The projector's page gets only what a class may see. The teacher's gets the record too."""

    longest = record.MOST_BYTES

    @authenticated
    async def get(self, page: str) -> None:  # type: ignore[override]
        await super().get(page)

    def open(self, *page: str, **_: str) -> None:
        super().open()
        self._is_projector = page == ("projector",)
        self._shown: dict[str, Any] = {}
        self._entries_sent = 0
        self._ticker = PeriodicCallback(self._show, TICK)
        self._ticker.start()
        self._show()

    def on_close(self) -> None:
        super().on_close()
        if ticker := getattr(self, "_ticker", None):
            ticker.stop()

    async def receive(self, text: str | bytes) -> None:
        message = self.read(text)
        match message.get("do"):
            case "ping":
                self.tell(pong=True)
            case "address" if message["address"] in range(len(self.host.addresses)):
                self.host.address = message["address"]
            case "close" if not self.host.addresses:
                await self.host.close()
            case "close":  # With no notebook to open the next room, it is opened now.
                await self.host.replace(None)
            case "restore":
                await self.host.replace(record.decode(message["record"]))
            case _:
                await self.room.obey(message)
                self._show()

    def _show(self) -> None:
        room, addresses = self.room, self.host.addresses or [self.get_query_argument("address", "")]
        now = room.for_the_projector() if self._is_projector else room.for_the_teacher()
        address = addresses[self.host.address]
        link = f"{address}?code={room.record.code}"
        now |= {"address": address, "addresses": addresses, "link": link, "qr": _qr_code(link)}
        changes = {name: part for name, part in now.items() if self._shown.get(name) != part}
        self._shown = now
        if not self._is_projector and (entries := room.record.entries[self._entries_sent :]):
            changes |= {"entries": entries, "from": self._entries_sent}
            self._entries_sent += len(entries)
        if changes:
            self.tell(**changes)


@lru_cache(maxsize=8)
def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link).svg_data_uri(light="white", omitsize=True)
