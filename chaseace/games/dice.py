"""Noticing that a user's function drew a random number.

Python's generators and the system's are seen as they are called. NumPy's are compiled code, which
can't be seen, so their states are compared before and after.
"""

import gc
import os
import pickle
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

MOST_OBJECTS, MOST_FROM_ONE = 1_000, 60
LIBRARIES = {*sys.stdlib_module_names, "chaseace", "numpy", "pandas", "scipy", "sympy"}
# These draw numbers for purposes of their own, which change no answer.
INNOCENT = {"importlib", "sympy", "IPython", "ipykernel", "ipywidgets"}
ASKER = "chaseace.games.user_functions"
SEEDING = random.Random.seed.__code__

_allowed = ContextVar("dice_allowed", default=False)


@contextmanager
def dice_allowed() -> Iterator[None]:
    """Inside this block, nothing is noticed."""
    token = _allowed.set(True)
    try:
        yield
    finally:
        _allowed.reset(token)


class DiceWatch:
    """Inside a `with` block, sets `rolled` if a generator is used. `nearby` is from `reachable`.

    Watching `closely` follows every call, which is five times slower. Otherwise it only sees
    whether the generators that it knows of have moved.
    """

    def __init__(self, nearby: list[Any], closely: bool) -> None:
        self.rolled, self._closely = False, closely and not _allowed.get()
        self.seeded: list[Any] = []  # A generator seeded within one call gives the same each time.
        self._nearby = nearby

    def __enter__(self) -> "DiceWatch":
        self._before, self._profiler = self._states(), sys.getprofile()
        # cProfile can't be put back.
        if self._closely and (self._profiler is None or callable(self._profiler)):
            sys.setprofile(self._notice)
        return self

    def __exit__(self, *_: object) -> None:
        if sys.getprofile() == self._notice:
            sys.setprofile(self._profiler)
        if not (self.rolled or _allowed.get()):
            self.rolled = self._states()[: len(self._before)] != self._before

    def _notice(self, frame: FrameType, event: str, called: Any) -> None:
        if event == "c_call":
            if called is os.urandom or (
                called.__name__ in ("random", "getrandbits") and called.__self__ not in self.seeded
            ):
                self.rolled = self.rolled or not _innocent(frame)
        elif event == "call" and frame.f_code is SEEDING and frame.f_locals["a"] is not None:
            self.seeded.append(frame.f_locals["self"])

    def _states(self) -> list[object]:
        states: list[object] = [random.getstate()]
        states += [thing.getstate() for thing in self._nearby if type(thing) is random.Random]
        if numpy := sys.modules.get("numpy.random"):
            kinds = (numpy.Generator, numpy.RandomState, numpy.BitGenerator)
            states += [pickle.dumps(thing) for thing in self._nearby if isinstance(thing, kinds)]
            _, key, *rest = numpy.get_state()
            states.append((key.tobytes(), rest))
        return states


def _innocent(frame: FrameType | None) -> bool:
    """Whether a library drew the number for itself, somewhere below the function being asked."""
    while frame and (module := frame.f_globals.get("__name__", "")) != ASKER:
        if _package(module) in INNOCENT and not module.startswith("sympy.stats"):
            return True
        frame = frame.f_back
    return False


def _package(module: object) -> str:
    return str(module).partition(".")[0]


def reachable(function: object) -> list[Any]:
    """The objects that `function` can lay hands on, nearest first, without entering libraries."""
    found, known = [function], {id(function)}
    for thing in found:
        for part in _parts(thing):
            if id(part) not in known:
                known.add(id(part))
                found.append(part)
        if len(found) > MOST_OBJECTS:
            break
    return found


def _parts(thing: Any) -> list[Any]:
    if isinstance(thing, int | float | str | ModuleType):
        return []
    if isinstance(thing, dict):
        return [part for item in islice(thing.items(), MOST_FROM_ONE) for part in item]
    if isinstance(thing, FunctionType | type) and _package(thing.__module__) in LIBRARIES:
        return []
    if not isinstance(thing, FunctionType):
        return gc.get_referents(thing)[:MOST_FROM_ONE]
    codes = [thing.__code__]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    names = [name for code in codes for name in code.co_names]
    used = [thing.__globals__.get(name) for name in names]
    modules = [module for module in used if isinstance(module, ModuleType)]
    used += [vars(module).get(name) for module in modules for name in names]
    constants = [constant for code in codes for constant in code.co_consts]
    held = [thing.__closure__, thing.__defaults__, thing.__kwdefaults__, vars(thing)]
    return used + constants + held
