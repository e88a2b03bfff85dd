"""The bar for a notebook that is not shown as a page: name, progress, and keeping work safe."""

import html
from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets

from chaseace.course.catalogue import Plan
from chaseace.course.student.how_far import HowFar
from chaseace.course.student.question import note, nudge
from chaseace.course.work import desks, hand_in, link
from chaseace.course.work.events import LONGEST_NAME, MOST_BYTES, name_in, same_name
from chaseace.course.work.store import Work
from chaseace.widgets.parts import Download, Live, Upload, row

Choices = dict[str, Callable[[], str]]

SAVED = "Your work is saved as you go."
BINDER_FORGETS = (
    "Binder forgets everything when you leave, and can stop after ten idle minutes. "
    "<b>Download your hand-in</b> before any break, and upload it here to carry on."
)
NOT_SAVING = (
    "⚠ <b>Nothing is being saved</b>, because there is no folder here that can be written to. "
    "The lesson still works. Download your hand-in before you close it."
)
BEGIN_AGAIN = (
    "Now restart the kernel and run all the cells, in every open lesson. "
    "Code typed into this notebook's cells is still in them."
)


def top_panel(work: Work, plan: Plan | None = None) -> HowFar:
    """A page draws a bar of its own, which works with no kernel, and needs only the progress."""
    return HowFar(work, plan) if work is link.attached() else Bar(work, plan)


class Bar(HowFar):
    def __init__(self, work: Work, plan: Plan | None = None) -> None:
        super().__init__(work, plan)
        self.name = ipywidgets.Text(description="Your name", continuous_update=False)
        self.keeping, self.choices = ipywidgets.HTML(), row()
        self.warnings, self.report = Live(), Live()
        download = Download(self, "Download hand-in", self.download)
        upload = Upload(self, "Upload hand-in", self.upload, limit=MOST_BYTES)
        controls = row(self.name, download, upload, self.button("Remove my work", self.remove))
        self.show(controls, self.status, self.keeping, self.warnings, self.report, self.choices)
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
            desks.erase(self._work)
            return f"Your saved work has been removed. {BEGIN_AGAIN}"

        question = "Remove your work in every lesson? Only a hand-in can bring it back."
        self._ask(nudge(question), {"Yes, remove it": erase})

    def _rename(self) -> None:
        name, old = self.name.value.strip(), name_in(self._work.events())
        if len(name) > LONGEST_NAME:
            raise ValueError(f"That name is too long. Keep it to {LONGEST_NAME} characters.")
        if name and name != old:
            others = desks.other_desks(self._work)
            earlier = [work for work in others if same_name(name_in(work.events()), name)]
            if same_name(name, old) or not (old or earlier):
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
        desks.change_student(self._work, earlier)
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
        lines = [SAVED if self._work.saving else "", BINDER_FORGETS if link.on_binder() else ""]
        self.keeping.value = f'<p class="ca-quiet">{" ".join(lines)}</p>'
        warnings = [] if self._work.saving else [NOT_SAVING]
        for file_name, fault in self._work.unreadable.items():
            said = f"⚠ The saved file {file_name} {fault}. It has been left as it is, and skipped."
            warnings.append(html.escape(said))
        if (said := "".join(note(warning, "ca-bad") for warning in warnings)) != self.warnings.html:
            self.warnings.say(said)
