"""The room's pages and files, and who may have them."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError, RequestHandler, authenticated

from chaseace.room.serving.host import Host
from chaseace.views import render

if TYPE_CHECKING:
    from chaseace.room.room import Room

_PACKAGE = Path(__file__).parents[2]
_BORROWED = ("table/elements.js", "table/felt.js", "table/felt.css", "parts/socket.js")
_FILES = {f"widgets/{name}" for name in _BORROWED}
_FILES |= {f"room/static/{path.name}" for path in (_PACKAGE / "room" / "static").iterdir()}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
    "connect-src 'self' ws://{host} wss://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
NOT_THE_TEACHER = (
    "This page is the teacher’s. Open it from the link that begins “Teacher:”, "
    "or with “Open a room” in the teacher’s notebook."
)


class RoomHandler(RequestHandler):
    """Answers 404 until a room is open."""

    room: "Room"

    def initialize(self, host: Host) -> None:
        self.host = host

    async def prepare(self) -> None:
        if not (room := await self.host.settled()):
            raise HTTPError(404)
        self.room = room
        if logging_in := super().prepare():  # Jupyter's, where a subclass adds it.
            await logging_in
        self.set_header("Content-Security-Policy", _POLICY.format(host=self.request.host))
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")

    def write_error(self, status_code: int, **_: Any) -> None:
        reasons = {403: NOT_THE_TEACHER, 404: "No room is open here. Check the address."}
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(reasons.get(status_code, f"Something went wrong ({status_code})."))


class StudentPage(RoomHandler):
    @allow_unauthenticated
    def get(self, slash: str) -> None:
        if slash:
            self.finish(render("room/page.html", page="student"))
        else:  # The page finds its files from its own address.
            self.redirect(f"{self.request.path}/?{self.request.query}".rstrip("?"))


class StaticFile(RoomHandler):
    @allow_unauthenticated
    def get(self, name: str) -> None:
        if name not in _FILES:
            raise HTTPError(404)
        kind = "css" if name.endswith(".css") else "javascript"
        self.set_header("Content-Type", f"text/{kind}; charset=utf-8")
        self.finish((_PACKAGE / name).read_bytes())


class ForTheTeacher(RoomHandler):
    """With no Jupyter, the teacher's link has a key, which is swapped at once for a cookie."""

    def get_current_user(self) -> str | None:
        given = self.get_query_argument("key", "") or self.get_cookie(self._cookie) or ""
        key = self.room.state.journal.key
        return "teacher" if secrets.compare_digest(given.encode(), key.encode()) else None

    def get_login_url(self) -> str:
        raise HTTPError(403)

    @property
    def _cookie(self) -> str:
        # Ports share their cookies, and two rooms may run on one computer.
        return f"chaseace-room-{self.request.host.rpartition(':')[2].strip(']')}"


class TeacherPage(ForTheTeacher):
    @authenticated
    def get(self, page: str) -> None:
        if key := self.get_query_argument("key", ""):
            self.set_cookie(self._cookie, key, httponly=True, samesite="Lax")
        if self.request.query:  # So that no key or token is ever in the projector's address bar.
            self.redirect(page)
        else:
            self.finish(render("room/page.html", page=page))


class TeacherDownload(ForTheTeacher):
    @authenticated
    def get(self, name: str) -> None:
        from chaseace.room.lesson_work import hand_ins

        record, is_hands = self.room.record, name == "hands.csv"
        self.set_header("Content-Type", "text/csv" if is_hands else "application/zip")
        self.set_header("Content-Disposition", f"attachment; filename={record.code}-{name}")
        self.finish(record.csv() if is_hands else hand_ins(self.room.state.students))
