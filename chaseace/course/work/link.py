"""The kernel's end of its link to a lesson's page, which keeps the work.

The page calls `attach` before it runs any cell, and `receive` with whatever is new. Each event
made here is sent straight back, so nothing is lost with the kernel. The other end is link.js.
"""

import json
import os
from collections.abc import Iterable
from pathlib import Path

import comm
from IPython import get_ipython

from chaseace.course.work import folders
from chaseace.course.work.events import Event, ids_in
from chaseace.course.work.store import Work

TARGET = "chaseace-work"


class NoPageError(RuntimeError):
    """runner.js knows this by its name."""


class PageWork(Work):
    """Work that a page keeps. It has a folder only if CHASEACE_WORK names one."""

    def __init__(self, folder: Path | None) -> None:
        super().__init__(folder)
        self._comm = comm.create_comm(target_name=TARGET)

    def add(self, events: Iterable[Event]) -> None:
        events = list(events)
        self.send(events)
        super().add(events)

    def receive(self, events: Iterable[Event]) -> None:
        super().add(set(events) - set(self.everything()))

    def send(self, events: list[Event], **extras: object) -> None:
        ids = sorted(ids_in(self.everything()))
        self._comm.send({"target": TARGET, "ids": ids, "events": events, **extras})


_attached: PageWork | None = None


def current_work() -> Work:
    """The page's work if a page has started this kernel, and otherwise the folder's."""
    return _attached or folders.work_in_use()


def attach(greeting: str) -> None:
    """Start afresh for a page. `greeting` is JSON with its student's folder and ids."""
    global _attached
    page = json.loads(greeting)
    shell = get_ipython()
    shell.history_manager.enabled = False  # Or a student's code would outlast "Remove my work".
    if _attached and ids_in(_attached.everything()).isdisjoint(page["ids"]):
        shell.reset(new_session=False)  # The last student's functions are not this one's.
    top = folders.root()
    setting = "off" if top is None else "elsewhere" if os.environ.get("CHASEACE_WORK") else ""
    _attached = PageWork(top / page["folder"] if top and setting else None)
    _attached.saving |= not setting
    _attached.send(_attached.everything(), setting=setting, binder=on_binder())


def receive(rows: str) -> None:
    if _attached is None:
        raise NoPageError("This kernel has restarted since the page attached to it.")
    _attached.receive(Event(*row) for row in json.loads(rows))


def on_binder() -> bool:
    return any(name.startswith("BINDER_") for name in os.environ)
