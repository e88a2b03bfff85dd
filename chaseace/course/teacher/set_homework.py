"""The teacher's panel for setting homework, a quiz, or a pre-test and post-test."""

import random
from html import escape

import ipywidgets

from chaseace.course import catalogue
from chaseace.course.catalogue import question_families
from chaseace.course.homework.assignments import Assignment, compose
from chaseace.course.homework.beliefs import BELIEFS
from chaseace.course.homework.feedback import folded_word
from chaseace.course.paper import Printable, handouts
from chaseace.course.practice.family import Family
from chaseace.course.student.question import note
from chaseace.course.student.ticks import Ticks
from chaseace.widgets.parts import Download, Live, Panel, row
from chaseace.widgets.parts.whole_box import WholeBox

KINDS = {
    "Homework, with feedback": "HW",
    "Quiz, with no feedback": "QZ",
    "Pre-test and post-test": "PRE",
}
_BIG = "font-size: 1.3em; user-select: all"
NOT_PROOF = (
    "None of this is proof against cheating. Own numbers stop the copying of answers, but the "
    "answers are worked out on the student's computer, and a student can get help or edit a "
    "hand-in. For marks that matter, print it and supervise."
)


class SetHomework(Panel):
    def __init__(self) -> None:
        super().__init__(label="Set homework or a quiz")
        self.chooser = random.Random()
        self.kind = ipywidgets.Dropdown(options=KINDS, description="Set")
        self.length = WholeBox(8, "Questions", "12em")
        titles = {n: f"{n}. {catalogue.load(n).title}" for n in question_families.lessons()}
        self.lessons = Ticks(titles, width="24em")
        self.ideas: dict[tuple[int, bool], Ticks] = {}
        self._ideas = ipywidgets.VBox()
        self.old_code = ipywidgets.Text(
            description="Or reopen a code", continuous_update=False, layout={"width": "30em"}
        )
        self.handout = Handout(self)
        self.show(
            row(self.kind, self.length),
            row(ipywidgets.HTML("<b>Lessons</b>"), self.button("Tick all", self.lessons.tick_all)),
            self.lessons,
            self._ideas,
            row(self.button("Make it", self.make, primary=True), self.old_code),
            self.handout,
            ipywidgets.HTML(f'<p class="ca-quiet">{NOT_PROOF}</p>'),
        )
        self.watch(self._offer_ideas, self.kind, self.lessons)
        self.watch(self._reopen, self.old_code)

    def make(self) -> None:
        families = [family for lesson in self.lessons.value for family in self._of(lesson).value]
        length = len(families) if self._is_test else self.length.number
        self.handout.add(compose(self.kind.value, families, length, self.chooser))

    @property
    def _is_test(self) -> bool:
        return bool(self.kind.value == "PRE")

    def _of(self, lesson: int) -> Ticks:
        """A lesson's ideas, or its beliefs. They are kept, so that their ticks are."""
        if (lesson, self._is_test) not in self.ideas:
            beliefs = [belief.before for belief in BELIEFS.values() if belief.lesson == lesson]
            families: list[Family] = (
                beliefs if self._is_test else [*question_families.families_of(lesson)]
            )
            labels = {family: family.idea for family in families}
            self.ideas[lesson, self._is_test] = Ticks(labels, ticked=True, width="24em")
        return self.ideas[lesson, self._is_test]

    def _offer_ideas(self) -> None:
        self.length.layout.display = "none" if self._is_test else None
        what = "Beliefs (one question each)" if self._is_test else "Ideas"
        children = []
        for lesson in self.lessons.value:
            none = "" if self._of(lesson).boxes else ": none"
            children += [
                ipywidgets.HTML(f"<b>{what} in lesson {lesson}</b>{none}"),
                self._of(lesson),
            ]
        self._ideas.children = children

    def _reopen(self) -> None:
        if self.old_code.value.strip():
            self.handout.add(Assignment.read(self.old_code.value))


class Handout(ipywidgets.VBox):
    """The code, notebook and printed sheets of each thing that has been made."""

    def __init__(self, panel: Panel) -> None:
        self._made: dict[str, Assignment] = {}
        self.which = ipywidgets.Dropdown(description="Showing")
        self.sheet = ipywidgets.Dropdown(
            options={"Papers": False, "Keys": True}, description="Print"
        )
        self.versions = WholeBox(4, "Versions", "12em")
        self.words, self.printable = Live(), Printable()
        send = Download(panel, "Download a notebook to send", lambda: handouts.notebook(self.shown))
        printing = row(self.sheet, self.versions, self.printable)
        super().__init__(
            [self.words, row(self.which, send), printing],
            layout={"display": "none", "grid_gap": "8px"},
        )
        panel.watch(self._show, self.which, self.sheet, self.versions)

    @property
    def shown(self) -> Assignment:
        return self._made[self.which.value]

    def add(self, assignment: Assignment) -> None:
        for one in assignment.matched() if assignment.is_test else [assignment]:
            self._made[str(one.code)] = one
        self.which.options = [(one.name, code) for code, one in self._made.items()]
        self.which.value = str(assignment.code)
        self.layout.display = None
        self._show()

    def _show(self) -> None:
        if self.which.value is None:
            return
        shown, keys = self.shown, self.sheet.value
        self.words.say(note(_instructions(shown)))
        self.printable.page = ""  # So that a refusal leaves no older sheet to be printed.
        self.printable.file_name = f"{handouts.file_stem(shown)}{'-keys' * keys}.html"
        self.printable.page = handouts.printed(shown, self.versions.number, keys=keys)


def _instructions(assignment: Assignment) -> str:
    """This may be on a projector, so all that students shouldn't see is folded away."""
    codes = "".join(
        f'<p><b>{one.name}</b>: <code style="{_BIG}">{one.code}</code></p>'
        for one in (assignment.matched() if assignment.is_test else [assignment])
    )
    ideas = "; ".join(dict.fromkeys(family.idea for family in assignment.families))
    return (
        f"{codes}<p>It has {assignment.summary}. Students type the code on the <b>Homework and "
        "quizzes</b> page, which is linked from the start page. Keep a note of it, since nothing "
        f"is saved here.</p><details><summary>What it asks about</summary>{escape(ideas)}."
        f"</details>{folded_word(assignment)}"
    )
