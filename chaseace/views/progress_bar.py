"""A progress bar that appears only when the work turns out to be slow."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from contextvars import ContextVar
from io import TextIOBase
from time import monotonic
from typing import Any, TextIO

from chaseace.views.html import render

PATIENCE = 1.0  # Seconds before the bar appears.
REFRESH = 0.25
HOW_TO_STOP = "Press ■ to stop."
MOST_LINES, MOST_CHARACTERS = 5, 1_000
NOTE = "… Your function is called many times over, so the rest of what it printed is left out."

_outer: ContextVar[Callable[[], None] | None] = ContextVar("outer progress bar", default=None)
_widget: ContextVar[Callable[[str], None] | None] = ContextVar("where bars show", default=None)


class _Bar:
    def __init__(self, label: str) -> None:
        self.label = label
        self.done = 0.0
        self.due = monotonic() + PATIENCE
        self.drawn = False
        self.handle: Any = None
        self.terminal = sys.stderr

    def report(self, done: float) -> None:
        self.done = min(done, 1.0)
        self.refresh()

    def refresh(self) -> None:
        if monotonic() >= self.due:
            self.due = monotonic() + REFRESH
            self.draw(
                f"{self.label} [{'#' * round(20 * self.done):<20}] {self.done:.0%}",
                render("views/progress.html", label=self.label, done=self.done, stop=HOW_TO_STOP),
            )

    def draw(self, text: str, html: str) -> None:
        self.drawn = True
        ipython = sys.modules.get("IPython")
        if show := _widget.get():
            show(text and f"{text} {HOW_TO_STOP}")
        elif not (ipython and hasattr(ipython.get_ipython(), "kernel")):
            if self.terminal and self.terminal.isatty():  # A pipe or a log would keep every frame.
                print(f"\r{text:<79}\r", end="", file=self.terminal, flush=True)
        elif self.handle:
            self.handle.update({"text/html": html}, raw=True)
        else:
            self.handle = ipython.display.display({"text/html": html}, raw=True, display_id=True)


class _FewLines(TextIOBase):
    def __init__(self, stream: TextIO) -> None:
        self.stream, self.shown, self.cut = stream, "", False

    def write(self, text: str) -> int:
        if self.shown.count("\n") < MOST_LINES and len(self.shown) < MOST_CHARACTERS:
            self.shown += text
            self.stream.write(text)
        elif text.strip() and not self.cut:
            self.cut = True
            self.stream.write(f"{NOTE}\n" if self.shown.endswith("\n") else f"\n{NOTE}\n")
        return len(text)


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Give a function to call with the share of the work done. Inner work adds no second bar.

    All slow work calls users' functions, so their printing is cut short here too.
    """
    if refresh := _outer.get():
        yield lambda done: refresh()
        return
    bar = _Bar(label)
    token = _outer.set(bar.refresh)
    try:
        with redirect_stdout(_FewLines(sys.stdout)), redirect_stderr(_FewLines(sys.stderr)):
            yield bar.report
    finally:
        _outer.reset(token)
        if bar.drawn:
            bar.draw("", "")


@contextmanager
def progress_shown_by(show: Callable[[str], None]) -> Iterator[None]:
    """Send bars to `show` as text. A widget's callback has no cell to draw them in."""
    token = _widget.set(show)
    try:
        yield
    finally:
        _widget.reset(token)
