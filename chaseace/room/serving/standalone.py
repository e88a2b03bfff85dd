"""The room as a server of its own, on the teacher's computer."""

import asyncio
import ipaddress
import socket
import webbrowser
from pathlib import Path

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from chaseace.room.serving.host import Host
from chaseace.room.serving.routes import routes

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


async def listen(folder: Path, address: str, port: int) -> tuple[Host, HTTPServer, str]:
    """Open the room, and give the teacher's link."""
    try:
        sockets = bind_sockets(port, address)
    except (OSError, OverflowError) as error:
        raise ValueError(
            f"Can't listen on {address}, port {port}: {error}. If a room is already running, "
            "use that one. Or give another --port or --listen."
        ) from None
    host, port = Host(folder), sockets[0].getsockname()[1]
    room = await host.open()
    names = own_addresses() if address in EVERYWHERE else [address]
    host.addresses = [_url(name, port) for name in names]
    application = Application(routes("", host), compress_response=True, log_function=lambda _: None)
    server = HTTPServer(application, max_body_size=2**16)
    server.add_sockets(sockets)
    local = _url("localhost" if address in EVERYWHERE else address, port)
    return host, server, f"{local}teacher?key={room.state.journal.key}"


async def serve(folder: Path, address: str, port: int, *, open_browser: bool) -> None:
    host, _, link = await listen(folder, address, port)
    assert host.room
    print(f"Students: {host.addresses[0]}?code={host.room.record.code}")
    print(f"Teacher: {link}", flush=True)
    if open_browser:
        await asyncio.to_thread(webbrowser.open, link)
    await asyncio.Event().wait()


def own_addresses() -> list[str]:
    """This computer's, the likeliest for a classroom first. No packet is sent to find them."""
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), ipaddress.IPv4Address(one.address))
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in running and one.family == socket.AF_INET
    ]
    found.sort(key=lambda one: (one[1].is_loopback, one[1].is_link_local, one[0]))
    return [str(address) for _, address in found] or ["127.0.0.1"]


def _url(name: str, port: int) -> str:
    return f"http://{f'[{name}]' if ':' in name else name}:{port}/"
