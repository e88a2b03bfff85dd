"""Who is in the room. A student is known by a nickname, and proves it with a random token."""

import asyncio
import hashlib
import secrets
import time
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import product

from chaseace.course.work.events import Event

MOST_STUDENTS = 120
MOST_MESSAGES_A_SECOND = 10

_COLOURS = ("Red", "Blue", "Gold", "Jade", "Lime", "Teal", "Plum", "Ruby", "Mint", "Sky", "Navy")
_ANIMALS = ("Fox", "Owl", "Elk", "Yak", "Bee", "Cat", "Jay", "Ant", "Eel", "Emu", "Cod", "Bat")


@dataclass(eq=False)
class Member:
    """A student who has joined."""

    nickname: str
    token_hash: str
    in_lesson: bool  # Joined from a notebook, and so sees no activity.
    name: str = ""
    removed: bool = False
    away: bool = False  # Let a turn run out, and has done nothing since.
    speaking: asyncio.Lock = field(default_factory=asyncio.Lock)  # One message at a time.
    screens: set[Callable[[str], None]] = field(default_factory=set)
    work: set[Event] = field(default_factory=set)  # What their hand-in holds.
    _spoke: deque[float] = field(default_factory=deque)

    @property
    def takes_part(self) -> bool:
        return bool(self.screens) and not (self.in_lesson or self.removed)

    def may_speak(self) -> bool:
        now = time.monotonic()
        while self._spoke and self._spoke[0] <= now - 1:
            self._spoke.popleft()
        if allowed := len(self._spoke) < MOST_MESSAGES_A_SECOND:
            self._spoke.append(now)
        return allowed


def hashed(token: str) -> str:
    """The record holds only this, so a copy of it lets nobody pose as a student."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_nickname(taken: Collection[str]) -> str:
    """Nobody types one, so nothing rude can reach the projector."""
    names = [" ".join(pair) for pair in product(_COLOURS, _ANIMALS)]
    free = [name for name in names if name not in taken]
    return secrets.choice(free) if free else f"{secrets.choice(names)} {len(taken)}"
