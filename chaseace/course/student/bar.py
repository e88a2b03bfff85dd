"""The top of a notebook: progress and, if there is no page to do it, the name and hand-in."""

import html
from collections.abc import Callable, Sequence
from functools import partial
from itertools import dropwhile

import ipywidgets
from IPython.display import display

from chaseace.course import catalogue
from chaseace.course.catalogue import Outline, place_of
from chaseace.course.exercises import Code, Explanation, Prediction
from chaseace.course.student.question import note, nudge
from chaseace.course.student.room_link import RoomLink
from chaseace.course.work import folders, hand_in, link
from chaseace.course.work.events import LONGEST_NAME, MOST_BYTES, Event, name_in, same_name
from chaseace.course.work.scoring import attempts_in, carries_a_mark
from chaseace.course.work.store import Work
from chaseace.views import render
from chaseace.widgets.parts import Download, Live, Panel, Upload, row

Choices = dict[str, Callable[[], str]]

BEGIN_AGAIN = (
    "Now restart the kernel and run all the cells, in every open lesson. "
    "Code typed into this notebook's cells is still in them."
)


def top_panel(work: Work, outline: Outline | None = None) -> Panel:
    """A page draws a bar of its own, which works with no kernel, and needs only the progress."""
    return Progress(work, outline) if isinstance(work, link.PageWork) else Bar(work, outline)


def show_with_bar(panel: Panel, work: Work) -> None:
    if not isinstance(work, link.PageWork):
        display(Bar(work))
    display(panel)


class Progress(Panel):
    """With no `outline` it is the start page's, and has a line for every lesson begun."""

    def __init__(self, work: Work, outline: Outline | None = None) -> None:
        self.status = ipywidgets.HTML()
        label = f"Your work in lesson {outline.place}" if outline else "Your work so far"
        self.room = RoomLink(work)
        super().__init__(self.status, self.room, label=label)
        self._work, self._outline = work, outline
        self._count()
        work.on_change(self._count)

    def _count(self) -> None:
        events = self._work.events()
        begun = sorted({event.lesson for event in events} & set(catalogue.numbers()), key=place_of)
        outlines = [self._outline] if self._outline else map(catalogue.load, begun)
        lessons = {outline.place: _counts(outline, events) for outline in outlines}
        self.status.value = render("student/progress.html", lessons=lessons)


def _counts(outline: Outline, events: list[Event]) -> tuple[list[str], int]:
    """How it has gone as far as the last one tried, and how many exercises come after that.

    So a student who has done all of a period's work sees nothing left undone.
    """
    everything = [one for one in attempts_in(outline, events).values() if one.counts]
    attempts = list(dropwhile(lambda one: not one.tried, reversed(everything)))
    later = sum(carries_a_mark(one.exercise) for one in everything[len(attempts) :])
    others = [one for one in attempts if not carries_a_mark(one.exercise)]
    done = {
        "Exercises right": [one.right for one in attempts if carries_a_mark(one.exercise)],
        "Predictions": [bool(one.text) for one in others if isinstance(one.exercise, Prediction)],
        "Explanations": [bool(one.text) for one in others if isinstance(one.exercise, Explanation)],
        "Code": [one.right for one in others if isinstance(one.exercise, Code)],
    }
    return [f"{name}: {sum(ticks)} of {len(ticks)}" for name, ticks in done.items() if ticks], later


class Bar(Progress):
    def __init__(self, work: Work, outline: Outline | None = None) -> None:
        super().__init__(work, outline)
        self._found_work = bool(work.events())  # If it has no name, it may be anyone's.
        self.name = ipywidgets.Text(description="Your name", continuous_update=False)
        self.keeping, self.choices = ipywidgets.HTML(), row()
        self.warnings, self.report = Live(), Live()
        download = Download(self, "Download hand-in", self.download)
        upload = Upload(self, "Upload hand-in", self.upload, limit=MOST_BYTES)
        controls = row(self.name, download, upload, self.button("Remove my work", self.remove))
        notes = self.keeping, self.warnings, self.report, self.choices
        self.show(controls, self.status, *notes, self.room)
        self._refresh()
        self.watch(self._rename, self.name)
        work.on_change(self._refresh)

    def download(self) -> tuple[str, bytes]:
        file_name, contents = hand_in.download(self._work)
        self._refresh()
        unnamed = "" if self.name.value else " It has no name on it: type yours and download again."
        self.report.say(nudge(f"Look for {file_name} in your downloads.{unnamed}"))
        return file_name, contents

    def upload(self, files: Sequence[tuple[str, bytes]]) -> None:
        reports = []
        choices: Choices = {}
        for name, contents in files:
            try:
                reports.append(nudge(hand_in.upload(self._work, name, contents)))
            except hand_in.MayBeAnothers as question:
                reports.append(nudge(str(question)))
                join = partial(hand_in.upload, self._work, name, contents, mine=True)
                choices[f"Yes, {name} is mine: join them"] = join
            except ValueError as error:
                reports.append(note(f"⚠ {html.escape(str(error))}", "ca-bad"))
        self._ask("".join(reports), choices)

    def remove(self) -> None:
        def erase() -> str:
            folders.erase(self._work)
            return f"Your saved work has been removed. {BEGIN_AGAIN}"

        question = "Remove your work in every lesson? Only a hand-in can bring it back."
        self._ask(nudge(question), {"Yes, remove it": erase})

    def _rename(self) -> None:
        name, old = self.name.value.strip(), name_in(self._work.events())
        if len(name) > LONGEST_NAME:
            raise ValueError(f"That name is too long. Keep it to {LONGEST_NAME} characters.")
        if name and name != old:
            others = folders.other_students(self._work)
            earlier = [work for work in others if same_name(name_in(work.events()), name)]
            if same_name(name, old) or not (old or earlier or self._found_work):
                self._correct(name)
            else:
                self._ask_who(name, old, earlier)
        self._refresh()

    def _ask_who(self, name: str, old: str, earlier: list[Work]) -> None:
        choices: Choices = {"I'm back": partial(self._become, name, earlier[0])} if earlier else {}
        choices["It's still me: correct my name"] = partial(self._correct, name)
        choices["I'm someone else: start clean"] = partial(self._become, name, None)
        whose = f"is {old}'s" if old else "has no name on it"
        self._ask(nudge(f"Who is {name}? The work here {whose}."), choices)

    def _correct(self, name: str) -> str:
        self._work.record(0, "", "name", name)
        return f"Your name is now {name}."

    def _become(self, name: str, earlier: Work | None) -> str:
        folders.change_student(self._work, earlier)
        self._correct(name)
        return f"The other student's work is put away until they type their name. {BEGIN_AGAIN}"

    def _ask(self, question: str, choices: Choices) -> None:
        """Show `question`, which is HTML, and a button for each choice. A choice gives a reply."""

        def choose(choice: Callable[[], str]) -> None:
            self._ask(nudge(choice()), {})

        choices = choices and choices | {"Cancel": lambda: "Nothing was changed."}
        self.report.say(question)
        self.choices.children = [self.button(k, partial(choose, v)) for k, v in choices.items()]

    def _refresh(self) -> None:
        self.name.value = name_in(self._work.events())
        saving = self._work.saving
        self.keeping.value = render("student/keeping.html", saving=saving, binder=link.on_binder())
        said = str(render("student/warnings.html", saving=saving, faults=self._work.faults))
        if said != self.warnings.html:
            self.warnings.say(said)
