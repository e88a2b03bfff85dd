"""The teacher's panel for setting homework, a quiz, or a pre-test and post-test."""

import random
from functools import cache

import ipywidgets

from chaseace.course import catalogue
from chaseace.course.catalogue import place_of, question_families
from chaseace.course.classdata.symbols import spell_fixed
from chaseace.course.homework.assignments import Assignment, compose
from chaseace.course.homework.beliefs import BELIEFS
from chaseace.course.homework.codes import read_code, read_symbols
from chaseace.course.homework.templating import fill
from chaseace.course.paper import pages
from chaseace.course.paper.panel import Printable
from chaseace.course.student.ticks import Ticks
from chaseace.course.teacher.controls import RefillableMenu
from chaseace.course.teacher.records import ClassRecords, unlocks
from chaseace.files import file_stem
from chaseace.widgets.parts import Download, Live, Panel, WholeBox, column, row, show_if

KINDS = {
    "Homework, with feedback": "HW",
    "Quiz, with no feedback": "QZ",
    "Pre-test and post-test": "PRE",
}
SECRET_LENGTH = 8
NOT_YOURS = (
    "That is the students' code, or there is a slip after the /. Type your own code, which has a / "
    "in it, or upload your marks."
)
NO_LOCK = (
    "That code is from release 2 and has no secret, so a student could open it here too. Open it "
    "on your own computer, with `chaseace --teacher`."
)


class SetHomework(Panel):
    def __init__(self, records: ClassRecords) -> None:
        super().__init__(label="Set homework or a quiz")
        self._records, self.chooser = records, random.SystemRandom()
        self.kind = ipywidgets.Dropdown(options=KINDS, description="Set")
        self.length = WholeBox(8, "Questions", "12em")
        outlines = map(catalogue.load, question_families.lessons())
        titles = {one.number: f"{one.place}. {one.title}" for one in outlines}
        self.lessons = Ticks(titles, width="24em")
        self.ideas: dict[int, Ticks] = {}
        self._ideas_in = cache(_ideas_in)  # So that they keep their ticks.
        self._ideas = ipywidgets.VBox()
        self.old_code = ipywidgets.Text(description="Or reopen your code", continuous_update=False)
        self.old_code.layout.width = "34em"
        self.handout = Handout(self, records)
        what = row(self.kind, self.length)
        ticking = row(ipywidgets.Label("Lessons"), self.button("Tick all", self.lessons.tick_all))
        making = row(self.button("Make it", self.make, primary=True), self.old_code)
        self.show(what, ticking, self.lessons, self._ideas, making, self.handout)
        self.watch(self._offer_ideas, self.kind, self.lessons)
        self.watch(self._reopen, self.old_code)

    def make(self) -> None:
        families = [family for ticks in self.ideas.values() for family in ticks.value]
        length = len(families) if self.kind.value == "PRE" else self.length.number
        secret = spell_fixed(self.chooser.randrange(32**SECRET_LENGTH), SECRET_LENGTH)
        self.handout.add(compose(self.kind.value, families, length, self.chooser), secret)

    def _offer_ideas(self) -> None:
        is_test = self.kind.value == "PRE"
        show_if(not is_test, self.length)
        what = "Beliefs (one question each)" if is_test else "Ideas"
        self.ideas = {lesson: self._ideas_in(lesson, is_test) for lesson in self.lessons.value}
        parts = []
        for lesson, ticks in self.ideas.items():
            none = "" if ticks.boxes else ": none"
            parts += [ipywidgets.Label(f"{what} in lesson {place_of(lesson)}{none}"), ticks]
        self._ideas.children = parts

    def _reopen(self) -> None:
        code, _, typed = self.old_code.value.partition("/")
        if not code.strip():
            return
        assignment = Assignment.read(code)
        secret = read_symbols(typed) or self._records.secret_of(assignment) or ""
        if not unlocks(secret, assignment):
            raise ValueError(NOT_YOURS if assignment.code.lock else NO_LOCK)
        self.old_code.value = ""  # This may be on a projector.
        self.handout.add(assignment, secret)


def _ideas_in(lesson: int, is_test: bool) -> Ticks:
    beliefs = [belief.before for belief in BELIEFS.values() if belief.lesson == lesson]
    families = beliefs if is_test else question_families.families_of(lesson)
    return Ticks({family: family.idea for family in families}, ticked=True, width="24em")


class Handout(ipywidgets.VBox):
    """The code, notebook and printed sheets of each thing that has been set."""

    def __init__(self, panel: Panel, records: ClassRecords) -> None:
        self._records = records
        self.which = RefillableMenu(panel, "Showing", self._show, prompt="Choose…")
        self.sheet = ipywidgets.Dropdown(options=["Papers", "Keys"], description="Print")
        self.versions = WholeBox(4, "Versions", "12em")
        self.words, self.printable = Live(), Printable()
        send = Download(panel, "Download a notebook to send", self._notebook)
        printing = row(self.sheet, self.versions, self.printable)
        self._details = column(self.words, row(send), printing)
        super().__init__([row(self.which), self._details])
        panel.watch(self._show, self.sheet, self.versions)
        records.follow(panel.guard(self._show))

    def add(self, assignment: Assignment, secret: str) -> None:
        self._records.set_work(assignment, secret)
        self.which.value = assignment.given_out(secret)[0]

    def _notebook(self) -> tuple[str, bytes]:
        return pages.notebook(self.which.value)

    def _show(self) -> None:
        made = [Assignment(read_code(work.code)) for work in self._records.book.set_work]
        options = [(one.name, one) for one in made if self._records.secret_of(one) is not None]
        self.which.fill(options)
        show_if(options, self)
        show_if(self.which.value, self._details)
        self.words.say("")
        self.printable.page = ""  # So that a refusal leaves no older sheet to be printed.
        if shown := self.which.value:
            secret, keys = self._records.secret_of(shown), self.sheet.value == "Keys"
            self.words.say(fill("teacher/handout.html", assignment=shown, secret=secret))
            self.printable.file_name = f"{file_stem(shown.name.lower())}{'-keys' * keys}.html"
            self.printable.page = pages.printed(shown, self.versions.number, keys=keys)
