"""What happens when a cell stops with an error, or prints without end. The lesson goes on."""

import re
import sys
import warnings
from dataclasses import dataclass
from traceback import format_exception, walk_tb
from typing import Any

from IPython import get_ipython
from IPython.display import display

from chaseace.course.slips.advice import explain
from chaseace.course.slips.blanks import Blanks, carry_on_after
from chaseace.views import render
from chaseace.widgets.parts import STOPPED, Notice, Panel, plain_words

# On a slip's output, so that whatever checks a notebook can tell that a cell failed.
SLIP_METADATA = "chaseace_slip"
# Much more output would leave the page too busy for Stop. A print is two writes.
MOST_CHARACTERS, MOST_WRITES = 20_000, 1_000


@dataclass(frozen=True, repr=False)
class FoldedError:
    words: str
    traceback: str

    def __repr__(self) -> str:
        return self.words

    def _repr_html_(self) -> str:
        notice = Notice(self.words)._repr_html_()
        return str(render("student/slip.html", notice=notice, traceback=self.traceback))


class LimitedOutput:
    """Stands in for sys.stdout or sys.stderr, and drops what one cell prints past the limit."""

    def __init__(self, stream: Any) -> None:
        self.stream, self._room, self._writes = stream, MOST_CHARACTERS, 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        if self._room >= 0:
            self.stream.write(text[: self._room])
            self._writes += 1
            self._room = self._room - len(text) if self._writes < MOST_WRITES else -1
            if self._room < 0:
                self.stream.write("\n… That is too much to show. The rest is left out.\n")
        return len(text)


def in_words(error: BaseException) -> str:
    if not isinstance(error, Exception):
        return STOPPED
    return explain(error) or plain_words(error)


def help_beginners() -> None:
    """From now on in this kernel, if there is one, allow blanks and explain slips."""
    shell: Any = get_ipython()
    if shell and shell._showtraceback is not _show:
        warnings.filterwarnings("ignore", ".*(missed a comma|invalid \\w+ literal)", SyntaxWarning)
        # Every error that IPython reports comes through here. set_custom_exc misses some.
        shell._showtraceback = _show
        shell.ast_transformers.append(Blanks())
        shell.events.register("pre_run_cell", _limit_printing)
        shell.events.register("post_run_cell", _stop_limiting)
        shell.events.register("post_run_cell", _go_on)
        Panel.explain = staticmethod(in_words)


def _limit_printing(_: object) -> None:
    sys.stdout, sys.stderr = LimitedOutput(sys.stdout), LimitedOutput(sys.stderr)


def _stop_limiting(_: object) -> None:
    if isinstance(sys.stdout, LimitedOutput) and isinstance(sys.stderr, LimitedOutput):
        sys.stdout, sys.stderr = sys.stdout.stream, sys.stderr.stream


def _show(kind: type, error: BaseException, _: list[str]) -> None:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals.get("__name__", "").startswith("IPython."):
        trace = trace.tb_next
    lines = format_exception(kind, error, None if isinstance(error, SyntaxError) else trace)
    said = re.sub(r'File "[^"]*(?:ipykernel_|ipython-input)[^"]*"', "Your cell", "".join(lines))
    display(FoldedError(in_words(error), said), metadata={SLIP_METADATA: kind.__name__})


def _go_on(result: Any) -> None:
    """Show the cell's exercises, and report success, since a failure would cancel Run All."""
    error = result and (result.error_before_exec or result.error_in_exec)
    if not error:
        return
    lines = [
        line
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_code.co_name == "<module>" and frame.f_globals.get("__name__") == "__main__"
    ]
    carry_on_after(result.info.raw_cell, failed_at=lines[0] if lines else 1)
    if isinstance(error, Exception):  # Pressing Stop does cancel it.
        result.error_before_exec = result.error_in_exec = None
