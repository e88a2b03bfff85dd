"""The teacher's panel of plans, worksheets and keys."""

import html
import re
from pathlib import Path

import ipywidgets
import traitlets

from chaseace.course import catalogue
from chaseace.course.catalogue import own_lessons, place_of
from chaseace.views import render
from chaseace.widgets.parts import Live, Panel, Scripted, asset, row

_ENDINGS = {"Plan": "-plan", "Worksheet": "", "Answer key": "-key"}


class Printable(Scripted):
    """Open, Print and Download buttons for `page`, which is a whole HTML file and is trusted."""

    _esm = asset(__file__, "printable.js")
    page = traitlets.Unicode().tag(sync=True)
    file_name = traitlets.Unicode().tag(sync=True)


class Worksheets(Panel):
    """A panel that opens, prints or downloads any lesson's plan, worksheet or answer key.

    Plans and keys are offered only in a teacher's own folder, which `chaseace --teacher` makes.

    >>> Worksheets()
    """

    def __init__(self) -> None:
        super().__init__(label="Plans, worksheets and keys")
        names = [(_name(number), number) for number in catalogue.in_order()]
        self.lesson = ipywidgets.Dropdown(options=names, description="Lesson")
        self.sheet = ipywidgets.Dropdown(options=_ENDINGS, description="Sheet")
        self.buttons, self.note = Printable(), Live()
        self.show(row(self.lesson, self.sheet), self.buttons, self.note)
        self.watch(self._fetch, self.lesson, self.sheet)
        self.guard(self._fetch)()

    def _fetch(self) -> None:
        path = find_sheet(self.lesson.value, self.sheet.value)
        self.buttons.file_name = path.name if path else ""
        self.buttons.page = path.read_text(encoding="utf-8") if path else ""
        own, place = self.lesson.value in own_lessons.NUMBERS, place_of(self.lesson.value)
        ready = f"{self.sheet.label} for lesson {place}. It opens in a new tab."
        self.note.say(ready if path else render("teacher/no_sheet.html", own=own))


def find_sheet(number: int, ending: str) -> Path | None:
    """A plan or key is never taken from the installed package, which every student has too."""
    here = own_lessons.class_folder()
    places = [here / "worksheets", here.parent / "docs" / "worksheets"]
    if not ending:
        places.append(catalogue.ROOT / "docs" / "worksheets")
    for place in places:
        # The worksheet has the shortest name, and the others are made from it.
        names = [path.stem for path in place.glob(f"{place_of(number):02}-*.html")]
        if names and (path := place / f"{min(names, key=len)}{ending}.html").is_file():
            return path
    return None


def _name(number: int) -> str:
    """From the worksheet, so that no lesson's code need be loaded."""
    path = find_sheet(number, "")
    title = path and re.search("<title>Worksheet: (.*)</title>", path.read_text(encoding="utf-8"))
    return f"{place_of(number)}: {html.unescape(title[1])}" if title else str(place_of(number))
