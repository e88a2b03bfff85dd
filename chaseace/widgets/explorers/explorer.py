"""What every explorer shares: a spoken summary, a chart with its table, and a way to be kept."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

import ipywidgets
import mistune
from markupsafe import Markup
from traitlets import TraitError

from chaseace.views.grid import Grid
from chaseace.widgets.explorers.controls import ControlPanel
from chaseace.widgets.parts import Chart, HeatMaps, Live, row
from chaseace.widgets.parts.keeping import DAMAGED, OnState, State

if TYPE_CHECKING:
    import pandas as pd


class Explorer(ControlPanel):
    """A subclass adds its controls, calls `start`, and draws their values in `redraw`.

    `redraw` runs whenever a control is used, and any error shows in the panel. If a student
    builds up more than the controls' values, `built` gives it and `rebuild` takes it back.
    """

    def __init__(self, label: str) -> None:
        super().__init__(label)
        self.summary = Live()
        self.chart = Chart()
        self.numbers = Grid([], [], [])  # Those behind the drawing, if `redraw` cares to set them.
        self._body: tuple[ipywidgets.Widget, ...] = (self.chart,)
        self._on_state: OnState = None
        self._acting = False

    def redraw(self) -> None:
        raise NotImplementedError

    def say(self, *paragraphs: str) -> None:
        """Show and announce the summary, written in Markdown. Any HTML in it stays text."""
        self.summary.say(str(mistune.markdown("\n\n".join(paragraphs), escape=True)))

    def built(self) -> State:
        return {}

    def rebuild(self, built: State) -> None:
        """Runs once the controls are back as they were."""

    def kept(self, state: Any, on_state: OnState) -> Self:
        """Carry on from `state`, and report every change. Give it `**lesson.keeping(key)`."""
        if state is not None:
            fresh = self._state()
            try:
                self._restore(state)
                self.guard(self.refresh)()
            except (*DAMAGED, TraitError):
                self._restore(fresh)
                self.refresh()
        self._on_state = on_state
        return self

    def frame(self) -> "pd.DataFrame":
        return self.numbers.frame()

    def start(self, *body: ipywidgets.Widget) -> None:
        """Show the title, the controls, the summary and `body` (or the chart), and draw them."""
        self._body = body or self._body
        title = ipywidgets.HTML(Markup("<b>{}</b>").format(self._frame.label))
        self.show(title, row(*self.controls.values()), self.summary, *self._body)
        self.refresh()

    def refresh(self) -> None:
        """Redraw, or else show nothing: the last numbers would seem to fit the new controls."""
        try:
            self.redraw()
        except BaseException:
            self.summary.say("")
            for part in self._body:
                part.layout.display = "none"
                if isinstance(part, Chart | HeatMaps):
                    part.clear()
            raise
        for part in self._body:
            part.layout.display = None

    def follow(self, widget: ipywidgets.Widget) -> None:
        """Redraw when the value of a widget in the body changes."""
        self.watch(self._then_redraw(None), widget)

    def _then_redraw(self, action: Callable[[], object] | None) -> Callable[[], None]:
        def run() -> None:
            within_another, self._acting = self._acting, True
            try:
                if action:
                    action()
            finally:
                self._acting = within_another
                if not within_another:  # An action that moves several controls draws once.
                    self._draw_and_save()

        return run

    def _draw_and_save(self) -> None:
        try:
            self.refresh()
        finally:
            if self._on_state:
                self._on_state(self._state())

    def _state(self) -> State:
        return {"controls": self.settings, "built": self.built()}

    def _restore(self, state: State) -> None:
        self._acting = True
        try:
            self.settings = state["controls"]
            self.rebuild(state["built"])
        finally:
            self._acting = False
