"""The box around every chaseace widget: its look, its name and its errors."""

from collections.abc import Callable
from functools import partial
from traceback import format_exception
from typing import Any, ClassVar

import ipywidgets
import traitlets

from chaseace.views.progress_bar import progress_shown_by
from chaseace.widgets.parts.assets import asset
from chaseace.widgets.parts.scripted import Scripted

STOPPED = "You pressed ■, so this stopped before it had finished. You can try again."


def plain_words(error: Exception) -> str:
    """The package words its own refusals. Anything else is a surprise, and is called one."""
    if is_refusal(error) or (isinstance(error, ValueError) and str(error)):
        return str(error)
    return f"Something went wrong here: {str(error).rstrip('.') or type(error).__name__}."


def is_refusal(error: Exception) -> bool:
    return isinstance(error, TypeError | ValueError) and str(error).endswith((".", "?"))


class _Frame(Scripted):
    """Carries the stylesheet, mends the panel for keyboards and screen readers, shows trouble."""

    _esm = asset(__file__, "panel.js")
    _css = asset(__file__, "panel.css")
    label = traitlets.Unicode().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)
    details = traitlets.Unicode().tag(sync=True)
    progress = traitlets.Unicode().tag(sync=True)


class Panel(ipywidgets.VBox):
    """A root widget. `label` names it for screen readers and is all that its repr shows."""

    explain: ClassVar[Callable[[Exception], str]] = staticmethod(plain_words)

    def __init__(self, *children: ipywidgets.Widget, label: str) -> None:
        self._frame = _Frame(label=label)
        super().__init__([*children, self._frame], _dom_classes=["chaseace"])

    def __repr__(self) -> str:
        return f"<{self._frame.label}>"

    @property
    def error(self) -> str:
        """What the last guarded callback raised, or "" if it went well."""
        return str(self._frame.error)

    def show(self, *children: ipywidgets.Widget) -> None:
        """Replace what the panel holds."""
        self.children = [*children, self._frame]

    def guard(self, action: Callable[..., object]) -> Callable[..., None]:
        """Wrap a callback so that its error and progress show in the panel. Jupyter hides them."""

        def guarded(*args: Any, **kwargs: Any) -> None:
            self._frame.error = self._frame.details = ""
            try:
                with progress_shown_by(partial(setattr, self._frame, "progress")):
                    action(*args, **kwargs)
            except KeyboardInterrupt:
                self._frame.error = STOPPED
            except Exception as error:
                folded = error.__cause__ or not is_refusal(error)
                self._frame.details = "".join(format_exception(error)) if folded else ""
                self._frame.error = Panel.explain(error)

        return guarded

    def button(
        self, label: str, action: Callable[[], object], *, primary: bool = False
    ) -> ipywidgets.Button:
        """A button that runs `action()` under guard."""
        button = ipywidgets.Button(description=label, _dom_classes=["ca-primary"] * primary)
        button.on_click(self.guard(lambda _: action()))
        return button

    def watch(self, action: Callable[[], object], *controls: ipywidgets.Widget) -> None:
        """Run `action()` under guard whenever the value of any control changes."""
        for control in controls:
            control.observe(self.guard(lambda _: action()), names="value")


def row(*children: ipywidgets.Widget) -> ipywidgets.HBox:
    """Widgets side by side, wrapping when the window is narrow."""
    return ipywidgets.HBox(children, _dom_classes=["ca-row"])


def column(*children: ipywidgets.Widget) -> ipywidgets.VBox:
    """Widgets one above another, a little apart."""
    return ipywidgets.VBox(children, layout={"grid_gap": "6px"})


def show_if(wanted: object, *widgets: ipywidgets.Widget) -> None:
    for widget in widgets:
        widget.layout.display = None if wanted else "none"
