"""A group of tick boxes."""

from collections.abc import Mapping
from typing import Any

import ipywidgets
import traitlets


class Ticks(ipywidgets.HBox):
    """`value` lists the keys of `labels` that are ticked."""

    value: "traitlets.List[Any]" = traitlets.List()

    def __init__(
        self, labels: Mapping[Any, str], *, ticked: bool = False, width: str = "7em"
    ) -> None:
        layout = ipywidgets.Layout(width=width, margin="0")
        self.boxes = {
            key: ipywidgets.Checkbox(ticked, description=label, indent=False, layout=layout)
            for key, label in labels.items()
        }
        super().__init__(list(self.boxes.values()), _dom_classes=["ca-row"])
        self._count()
        for box in self.boxes.values():
            box.observe(lambda _: self._count(), names="value")

    def tick_all(self) -> None:
        for box in self.boxes.values():
            box.value = True

    def _count(self) -> None:
        self.value = [key for key, box in self.boxes.items() if box.value]
