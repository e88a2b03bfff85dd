"""Controls that the teacher's panels share."""

from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets
from markupsafe import Markup

from chaseace.course.catalogue import Outline
from chaseace.views.html import render
from chaseace.widgets.parts import Panel


class RefillableMenu(ipywidgets.Dropdown):
    """A menu that keeps its choice when its options change. `chosen()` runs at a user's choice."""

    value: Any

    def __init__(
        self, panel: Panel, label: str, chosen: Callable[[], object] | None = None
    ) -> None:
        super().__init__(description=label, layout={"width": "max-content"})
        self._filling = False
        if chosen:
            guarded = panel.guard(chosen)
            self.observe(lambda _: None if self._filling else guarded(), names="value")

    def fill(self, options: Iterable[tuple[str, object]], *, last: bool = False) -> None:
        """If the old choice has gone, it picks the first option, or the last."""
        options, choice = list(options), self.value
        values = [value for _, value in options]
        self._filling = True
        self.options = options
        if values:
            self.value = choice if choice in values else values[-1 if last else 0]
        self._filling = False

    def fill_with_lessons(self, outlines: Iterable[Outline]) -> None:
        self.fill(((f"{one.place}. {one.title}", one.number) for one in outlines), last=True)


def warnings(texts: Iterable[str]) -> Markup:
    return render("teacher/warnings.html", texts=texts)


def show_if(wanted: object, *widgets: ipywidgets.Widget) -> None:
    for widget in widgets:
        widget.layout.display = None if wanted else "none"
