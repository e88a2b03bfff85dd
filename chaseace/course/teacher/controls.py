"""Controls that the teacher's panels share."""

from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets

from chaseace.course.catalogue import Outline
from chaseace.views import Markup, render
from chaseace.widgets.parts import Panel


class RefillableMenu(ipywidgets.Dropdown):
    """A menu that keeps its choice when its options change. `chosen()` runs at a user's choice.

    A `prompt` is its first option, whose value is "".
    """

    value: Any

    def __init__(
        self, panel: Panel, label: str, chosen: Callable[[], object] | None = None, prompt: str = ""
    ) -> None:
        super().__init__(description=label, layout={"width": "max-content"})
        self._first, self._filling = [(prompt, "")] if prompt else [], False
        if chosen:
            guarded = panel.guard(chosen)
            self.observe(lambda _: None if self._filling else guarded(), names="value")

    def fill(self, options: Iterable[tuple[str, object]], *, last: bool = False) -> None:
        """If no option has the old choice's value or words, it picks the first, or the last."""
        options = [*self._first, *options]
        kept = [place for place, (_, value) in enumerate(options) if value == self.value]
        kept += [place for place, (words, _) in enumerate(options) if words == self.label]
        self._filling = True
        self.options = options
        if options:
            self.index = next(iter(kept), len(options) - 1 if last else 0)
        self._filling = False

    def fill_with_lessons(self, outlines: Iterable[Outline]) -> None:
        self.fill(((f"{one.place}. {one.title}", one) for one in outlines), last=True)


def warnings(texts: Iterable[str]) -> Markup:
    return render("teacher/warnings.html", texts=texts)
