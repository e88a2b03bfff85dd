"""What happens when a cell stops with an error: words, a fold, and the lesson goes on."""

import html
import re
import warnings
from dataclasses import dataclass
from traceback import format_exception, walk_tb
from typing import Any

from IPython import get_ipython
from IPython.display import display

from chaseace.course.slips.advice import explain
from chaseace.course.slips.blanks import carry_on_after
from chaseace.widgets.parts import Notice, Panel
from chaseace.widgets.parts.panel import STOPPED, plain_words

# On a slip's output, so that whatever checks a notebook can tell that a cell failed.
SLIP_METADATA = "chaseace_slip"


@dataclass(frozen=True, repr=False)
class FoldedError:
    words: str
    traceback: str

    def __repr__(self) -> str:
        return self.words

    def _repr_html_(self) -> str:
        return (
            f'<div class="ca-slip">{Notice(self.words)._repr_html_()}'
            '<details style="padding: 4px 16px"><summary>What Python said</summary>'
            f"<pre>{html.escape(self.traceback)}</pre></details></div>"
        )


def in_words(error: BaseException) -> str:
    if not isinstance(error, Exception):
        return STOPPED
    return explain(error) or plain_words(error)


def explain_slips() -> None:
    """Start explaining slips in this kernel, if there is one."""
    shell: Any = get_ipython()
    if shell and shell._showtraceback is not _show:
        warnings.filterwarnings("ignore", ".*(missed a comma|invalid \\w+ literal)", SyntaxWarning)
        # Every error that IPython reports comes through here. set_custom_exc misses some.
        shell._showtraceback = _show
        shell.events.register("post_run_cell", _go_on)
        Panel.explain = staticmethod(in_words)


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
