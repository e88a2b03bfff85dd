"""Ways to show words: announced, folded away, or standing out in a cell's output."""

from dataclasses import dataclass

import traitlets

from chaseace.views import render
from chaseace.widgets.parts.scripted import Scripted


class Live(Scripted):
    """A live region. An ipywidgets HTML can't be one: it replaces its elements on every change.

    With `visible=False` it is heard and not seen. A button in it sends its `data-send`.
    """

    _esm = """export default { render({ model, el }) {
el.role = "status";
el.ariaLive = "polite";
el.classList.add(model.get("visible") ? "ca-live" : "ca-unseen");
el.onclick = ({ target }) => target.dataset.send && model.send(target.dataset.send);
const show = () => {
const hadFocus = el.contains(document.activeElement);
el.innerHTML = model.get("html");
if (hadFocus) el.querySelector("button")?.focus({ preventScroll: true });
};
model.on("change:_said", show);
show();
} };"""
    html = traitlets.Unicode().tag(sync=True)
    visible = traitlets.Bool(True).tag(sync=True)
    _said = traitlets.Int().tag(sync=True)  # So that the same words twice are announced twice.

    def say(self, html: str) -> None:
        """Show and announce `html`. Escape any text of the user's first."""
        with self.hold_sync():
            self.html = html
            self._said += 1


class Fold(Scripted):
    """A <details> that stays open while its `html` changes, and is hidden when there is none."""

    _esm = """export default { render({ model, el }) {
el.innerHTML = `<details><summary></summary>
<div class="ca-scroll ca-folded" tabindex="0"></div></details>`;
el.querySelector("summary").textContent = model.get("label");
const show = () => {
el.hidden = !model.get("html");
el.querySelector("div").innerHTML = model.get("html");
};
model.on("change:html", show);
show();
} };"""
    label = traitlets.Unicode().tag(sync=True)
    html = traitlets.Unicode().tag(sync=True)


@dataclass(frozen=True, repr=False)
class Notice:
    """A line of plain text that stands out in a cell's output."""

    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return str(render("parts/notice.html", text=self.text))
