"""What every explorer shares: named controls, a spoken summary, a chart, and a way to be kept."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

import ipywidgets
import mistune
from traitlets import TraitError

from chaseace.games import ChaseTheAce
from chaseace.views import Grid, Markup
from chaseace.widgets.explorers.csv_download import csv_button
from chaseace.widgets.parts import Chart, HeatMaps, Live, Panel, row, show_if
from chaseace.widgets.parts.keeping import DAMAGED, OnState, State

# The values to choose from, or a mapping from each one's label to its value.
Options = Mapping[str, Any] | Iterable[Any]

Hook = Callable[[], object] | None  # What to run when a control is used, before the redraw.

KING_RULES = {"A King is skipped": "skip", "A King blocks": "block", "A King can be taken": "none"}


class Explorer(Panel):
    """A subclass adds its controls, calls `start`, and draws their values in `redraw`.

    `redraw` runs whenever a control is used, and any error shows in the panel. If a student
    builds up more than the controls' values, `built` gives it and `rebuild` takes it back.
    """

    follows_drag = False  # Sliders redraw on release, unless `redraw` is quick enough for this.
    makes_a_sample = False  # If it does, a button downloads what `sample` gives.

    def __init__(self, label: str) -> None:
        super().__init__(label=label)
        self.controls: dict[str, Any] = {}
        self.summary = Live()
        self.chart = Chart()
        self.numbers = Grid([], [], [])  # Those behind the drawing, if `redraw` cares to set them.
        self._body: tuple[ipywidgets.Widget, ...] = (self.chart,)
        self._on_state: OnState = None
        self._acting = False

    def redraw(self) -> None:
        raise NotImplementedError

    def sample(self) -> Any:
        return self.numbers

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

    def start(self, *body: ipywidgets.Widget) -> None:
        """Show the title, the controls, the summary and `body` (or the chart), and draw them."""
        self._body = body or self._body
        title = ipywidgets.HTML(Markup("<b>{}</b>").format(self._frame.label))
        download = [csv_button(self, self.sample)] if self.makes_a_sample else []
        self.show(title, row(*self.controls.values()), self.summary, *self._body, *download)
        self.refresh()

    def refresh(self) -> None:
        """Redraw, or else show nothing: the last numbers would seem to fit the new controls."""
        try:
            self.redraw()
        except BaseException:
            self.summary.say("")
            show_if(False, *self._body)
            for part in self._body:
                if isinstance(part, Chart | HeatMaps):
                    part.clear()
            raise
        show_if(True, *self._body)

    def follow(self, widget: ipywidgets.Widget) -> None:
        """Redraw when the value of a widget in the body changes."""
        self.watch(self._then_redraw(None), widget)

    def __getitem__(self, name: str) -> Any:
        """The value of a control."""
        return self.controls[name].value

    @property
    def settings(self) -> dict[str, Any]:
        """Where the controls stand, as data that JSON can store."""
        return {
            name: getattr(control, _setting(control))
            for name, control in self.controls.items()
            if hasattr(control, "value")
        }

    @settings.setter
    def settings(self, settings: dict[str, Any]) -> None:
        for name, setting in settings.items():
            setattr(self.controls[name], _setting(self.controls[name]), setting)

    def add(self, name: str, control: Any, changed: Hook = None) -> Any:
        """Add any widget that has a value. `changed()` runs before each redraw that it causes."""
        self.controls[name] = control
        self.watch(self._then_redraw(changed), control)
        return control

    def add_button(
        self, name: str, label: str, action: Callable[[], object], *, primary: bool = False
    ) -> Any:
        """A button that runs `action()` and then redraws."""
        self.controls[name] = self.button(label, self._then_redraw(action), primary=primary)
        return self.controls[name]

    def add_slider(
        self, name: str, label: str, options: Options, value: Any, changed: Hook = None
    ) -> Any:
        """A slider that stops at each option. On a phone, a long label goes above it."""
        width = f"calc(250px + {len(label)}ch)"
        slider = ipywidgets.SelectionSlider(
            description=label,
            options=_pairs(options),
            value=value,
            continuous_update=self.follows_drag,
            layout={"width": width, "height": "auto", "flex_flow": "row wrap"},
        )
        return self.add(name, slider, changed)

    def add_menu(
        self, name: str, label: str, options: Options, value: Any, changed: Hook = None
    ) -> Any:
        menu = ipywidgets.Dropdown(
            description=label, options=_pairs(options), value=value, layout={"width": "auto"}
        )
        return self.add(name, menu, changed)

    def add_checkbox(self, name: str, label: str, value: bool = False, changed: Hook = None) -> Any:
        box = ipywidgets.Checkbox(value, description=label, indent=False, layout={"width": "auto"})
        return self.add(name, box, changed)

    def add_players(self, value: int = 5, most: int = 8, changed: Hook = None) -> Any:
        return self.add_slider("players", "Players", range(2, most + 1), value, changed)

    def add_card(self, value: int = 5, changed: Hook = None) -> Any:
        rules = ChaseTheAce()
        cards = {rules.card_name(card): card for card in rules.deck}
        return self.add_slider("card", "Your card", cards, value, changed)

    def add_king(self, value: str = "skip", changed: Hook = None) -> Any:
        return self.add_menu("king", "King rule", KING_RULES, value, changed)

    def set(self, **values: Any) -> None:
        """Move controls as a student would."""
        for name, value in values.items():
            self.controls[name].value = value

    def press(self, name: str) -> None:
        self.controls[name].click()

    def _then_redraw(self, action: Hook) -> Callable[[], None]:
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


def _setting(control: Any) -> str:
    """A menu's value may be any object, but its place in the menu can be stored."""
    return "index" if hasattr(control, "options") else "value"


def _pairs(options: Options) -> list[tuple[str, Any]]:
    if isinstance(options, Mapping):
        return list(options.items())
    return [(f"{value:,}" if isinstance(value, int) else str(value), value) for value in options]
