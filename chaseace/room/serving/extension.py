"""The room as a Jupyter server extension, for Binder and JupyterHub."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.ioloop import IOLoop
from tornado.web import authenticated

from chaseace.room.journal import FOLDER, OPEN_ROOM
from chaseace.room.serving.host import Host
from chaseace.room.serving.routes import routes


class OpenRoom(JupyterHandler):
    def initialize(self, host: Host) -> None:
        self.host = host

    @authenticated
    async def post(self) -> None:
        try:
            await self.host.open()
        except (ValueError, OSError) as error:
            self.set_status(409)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.write(f"The room can’t be opened. {error}")


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    def keep_awake() -> None:
        server.web_app.settings["last_activity_times"]["room"] = datetime.now(UTC)

    host = Host(Path(server.root_dir) / FOLDER, keep_awake)
    opener = (f"{server.base_url}chaseace/open-room", OpenRoom, {"host": host})
    room = routes(f"{server.base_url}room", host, login=JupyterHandler)
    server.web_app.add_handlers(".*$", [opener, *room])  # type: ignore[no-untyped-call]
    if (host.folder / OPEN_ROOM).exists():
        IOLoop.current().add_callback(host.open)
