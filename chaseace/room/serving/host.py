"""Holds the room while it is open. Until then, nothing of it is even imported."""

import asyncio
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from chaseace.room.journal import Journal
from chaseace.room.record import Record

if TYPE_CHECKING:
    from chaseace.room.room import Room


class Host:
    """`addresses` are where students can reach it. In Jupyter, only the teacher's page knows."""

    def __init__(self, folder: Path, on_activity: Callable[[], object] = lambda: None) -> None:
        self.folder, self.on_activity = folder, on_activity
        self.room: Room | None = None
        self.addresses: Sequence[str] = ()
        self.address = 0  # The one on the projector.
        self.hang_ups: set[Callable[[], object]] = set()  # One for each open socket.
        self._changing = asyncio.Lock()

    async def open(self) -> "Room":
        async with self._changing:
            return self.room or await self._begin(Journal.open(self.folder))

    async def settled(self) -> "Room | None":
        """The room, once any change from one to the next is over."""
        async with self._changing:
            return self.room

    async def close(self) -> None:
        async with self._changing:
            self._end()

    async def replace(self, record: Record | None) -> None:
        """Close this room, and carry on from `record`, or else open a new one."""
        async with self._changing:
            key = self._end()
            folder = self.folder
            await self._begin(Journal(folder, record, key) if record else Journal.open(folder, key))

    async def _begin(self, journal: Journal) -> "Room":
        module = await asyncio.to_thread(import_module, "chaseace.room.room")
        room: Room = module.Room(journal)
        await room.carry_on()
        self.room = room
        return room

    def _end(self) -> str:
        """Gives the teacher's key."""
        if not (room := self.room):
            return ""
        room.state.journal.close()
        room.activity.end()
        self.room = None
        for hang_up in list(self.hang_ups):
            hang_up()
        return room.state.journal.key
