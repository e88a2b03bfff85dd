"""Where a class is kept once its page has closed, and the button that removes all of it.

On Binder and the site, only the browser can keep anything, and it does so only on a computer
that the teacher says is their own. Elsewhere the folder my-class/ is enough.
"""

import sys
from collections.abc import Callable
from typing import Any

import traitlets

from chaseace.course.teacher.markbook import Markbook
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.work.link import on_binder
from chaseace.views import render
from chaseace.widgets.parts import Live, Panel, Scripted, asset, row, show_if


class BrowserCopy(Scripted):
    """Keeps any `marks` in the browser, and asks before the page closes if `at_risk`."""

    _esm = asset(__file__, "keeping.js")
    place = traitlets.Unicode().tag(sync=True)
    marks = traitlets.Unicode().tag(sync=True)
    own = traitlets.Bool()
    at_risk = traitlets.Bool().tag(sync=True)


class KeepingPanel(Panel):
    """`forget()` must empty every panel and my-class/."""

    def __init__(self, records: ClassRecords, forget: Callable[[], object]) -> None:
        super().__init__(label="Where your class is kept")
        self._records, self._forget = records, forget
        place = "site" if sys.platform == "emscripten" else "binder" if on_binder() else "folder"
        self.browser, self.said = BrowserCopy(place=place), Live()
        # Release 2's site kept a class without asking.
        self._inherited = place == "site" and bool(records.roster.rows or records.book.latest)
        self._claim = self.button("This is my own computer", self.claim, primary=True)
        self._sure = row(
            self.button("Yes, remove every name and mark", self.remove),
            self.button("Cancel", lambda: show_if(False, self._sure)),
        )
        remove = self.button("Remove my class", lambda: show_if(True, self._sure))
        self.show(self.said, row(self._claim, remove), self._sure, self.browser)
        show_if(False, self._sure)
        self.browser.on_msg(self.guard(lambda _, message, __: self._hear(message)))
        records.on_marks.append(self._refresh)
        self._refresh()

    def claim(self) -> None:
        self.browser.own = True
        self._refresh()

    def remove(self) -> None:
        self._hear({"removed": True})
        self.browser.send({})
        show_if(False, self._sure)

    def _hear(self, message: dict[str, Any]) -> None:
        if "marks" in message:
            self._records.restore(Markbook.decode(message["marks"].encode()))
            self.claim()
            return
        self.browser.own = False
        if "refused" in message:
            self._refresh()
            raise ValueError("This browser won't keep your class. Download your marks instead.")
        self._inherited = False
        self._forget()
        self._refresh(removed=True)

    def _refresh(self, *, removed: bool = False) -> None:
        browser, records = self.browser, self._records
        # Other Binders at this address can read the browser's copy, and the next may be at another.
        book = records.book.nameless() if browser.place == "binder" else records.book
        browser.marks = book.encode().decode() if browser.own else ""
        lasts = {"folder": records.in_folder, "site": browser.own, "binder": False}[browser.place]
        browser.at_risk = not (lasts or records.downloaded)
        show_if(browser.place != "folder" and not browser.own, self._claim)
        said = render("teacher/keeping.html", kept=browser, old=self._inherited, removed=removed)
        if said != self.said.html:
            self.said.say(said)
