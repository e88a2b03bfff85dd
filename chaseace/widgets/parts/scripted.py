"""The base of every widget that has a script of its own."""

from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from chaseace.widgets.parts.assets import asset

_PATIENCE = asset(__file__, "scripted.js")


class Scripted(anywidget.AnyWidget):
    """An anywidget that still hears the kernel if a slow laptop takes over 2 s to load it."""

    _esm: str
    own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        own_id = uuid4().hex
        script = str(self._esm).replace("export default", "const widget =")
        self._esm = f"{script}\n{_PATIENCE}"
        super().__init__(model_id=own_id, own_id=own_id, **traits)
