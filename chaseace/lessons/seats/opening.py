"""A working whose cases open by a click."""

import anywidget
import traitlets

from chaseace.answers.working import Working
from chaseace.views.html import render


class OpeningWorking(anywidget.AnyWidget):
    """Shows the last of a trail of workings, each opened from the one before."""

    _esm = """export default { render({ model, el }) {
el.role = "status";
el.classList.add("ca-live", "ca-working");
el.onclick = ({ target }) => target.dataset.row && model.send(target.dataset.row);
const show = () => {
const hadFocus = el.contains(document.activeElement);
el.innerHTML = model.get("html");
if (hadFocus) el.querySelector("button")?.focus({ preventScroll: true });
};
model.on("change:html", show);
show();
} };"""
    html = traitlets.Unicode().tag(sync=True)
    _trail: tuple[Working, ...] = ()

    def show(self, *trail: Working) -> None:
        self._trail, working = trail, trail[-1]
        notes, table = working.page()
        parts = {"notes": notes, "table": table, "opens": working.opens, "back": len(trail) > 1}
        self.html = str(render("explorers/working.html", **parts))

    def say(self, html: str) -> None:
        self._trail, self.html = (), html

    def press(self, button: str) -> None:
        """Open a row, or go "back". A second click may arrive after its button has gone."""
        if button == "back" and len(self._trail) > 1:
            self.show(*self._trail[:-1])
        elif self._trail and button in map(str, self._trail[-1].opens):
            self.show(*self._trail, self._trail[-1].open(int(button)))
