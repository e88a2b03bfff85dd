"""A working whose cases open by a click."""

from chaseace.answers.working import Working
from chaseace.course.exercises.markup import to_html
from chaseace.views import render
from chaseace.widgets.parts import Live


class OpeningWorking(Live):
    """Shows the last of a trail of workings, each opened from the one before."""

    _trail: tuple[Working, ...] = ()

    def show(self, *trail: Working) -> None:
        self._trail, working = trail, trail[-1]
        notes, table = working.page()
        parts = {"notes": notes, "table": table, "opens": working.opens, "back": len(trail) > 1}
        self._write(render("explorers/working.html", **parts))

    def tell(self, words: str) -> None:
        """Show some Markdown in place of a working."""
        self._trail = ()
        self._write(to_html(words))

    def press(self, button: str) -> None:
        """Open a row, or go "back". A second click may arrive after its button has gone."""
        if button == "back" and len(self._trail) > 1:
            self.show(*self._trail[:-1])
        elif self._trail and button in map(str, self._trail[-1].opens):
            self.show(*self._trail, self._trail[-1].open(int(button)))

    def _write(self, html: str) -> None:
        if html != self.html:  # Or every step of a slider would read it out again.
            self.say(html)
