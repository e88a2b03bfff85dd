"""The panel that takes a class's hand-ins and shows what is in them."""

from collections.abc import Callable, Iterable
from pathlib import Path

import ipywidgets

from chaseace.course import classdata
from chaseace.course.homework.templating import fill
from chaseace.course.teacher.class_list import read_class_list
from chaseace.course.teacher.controls import RefillableMenu
from chaseace.course.teacher.files import NamedBytes, receive, receive_folder
from chaseace.course.teacher.gradebook import Gradebook
from chaseace.course.teacher.guesses import GuessesPanel
from chaseace.course.teacher.homework_marks import MarkHomework
from chaseace.course.teacher.keeping import KeepingPanel
from chaseace.course.teacher.marking import MarkingPanel
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.reports import lesson_report, pooled_hands
from chaseace.course.teacher.roster_editor import MatchQuestion, NamesakeQuestion, RosterEditor
from chaseace.course.teacher.set_homework import SetHomework
from chaseace.course.work.events import MOST_BYTES
from chaseace.views import DataFrame
from chaseace.widgets.parts import Download, Live, Panel, Upload, row, show_if


class Classroom(Panel):
    """A class. Shown in a cell, it takes hand-ins and gives reports and a gradebook.

    Its methods make the other panels of the teacher's notebook. Marks are kept in the folder
    my-class/, and so are the hand-ins and the class list if `keep_hand_ins`.

    >>> room = Classroom(keep_hand_ins=True)
    >>> room.marking()
    """

    def __init__(self, *, keep_hand_ins: bool = False) -> None:
        super().__init__(label="Your class")
        self.records = ClassRecords(keep_hand_ins=keep_hand_ins)
        self._clear_chats: list[Callable[[], object]] = []
        self.summary, self.files = Live(), ipywidgets.HTML()
        self.question = NamesakeQuestion(self, self.records)
        self.matching, self.editor = MatchQuestion(self, self.records), RosterEditor(self.records)
        title = "Merge, split, rename or remove a student"
        self._correcting = ipywidgets.Accordion([self.editor], titles=[title])
        self._naming = ipywidgets.VBox([self.question, self.files, self._correcting, self.matching])
        self.lesson = RefillableMenu(self, "Lesson", self._refresh)
        self.hide_names = ipywidgets.Checkbox(description="Hide names", indent=False)
        self.report, self.pooled = ipywidgets.VBox(), ipywidgets.VBox()
        self._returning = Download(self, "Download class list with marks", self.marked_list)
        self._export = row(Download(self, "Download gradebook", self.download), self._returning)
        folder = ipywidgets.Text(description="or a folder", placeholder="hand-ins")
        taking = row(
            Upload(self, "Upload hand-ins", self.add, limit=MOST_BYTES),
            folder,
            self.button("Read folder", lambda: self.read_folder(folder.value)),
            self.button("Start again", self._start_again),
            Upload(self, "Upload class list", self.add_class_list, limit=MOST_BYTES),
        )
        pooling = row(self.button("Pool the hands in these hand-ins", self.pool_hands))
        choosing = row(self.lesson, self.hide_names)
        self._results = ipywidgets.VBox([choosing, self.report, pooling, self.pooled])
        # Errors go above the report, where they can be seen from the buttons that cause them.
        (errors,) = self.children
        self.children = [taking, self.summary, self._naming, self._export, errors, self._results]
        self.records.follow(self._refresh)
        self.watch(self._refresh, self.hide_names)

    def add(self, files: Iterable[NamedBytes]) -> None:
        """Take in hand-ins, or zip files of them. Each of `files` is a name and its bytes.

        >>> room.add([("ann.json", Path("ann.json").read_bytes())])
        """
        self.records.add(receive(files))

    def read_folder(self, folder: str | Path) -> None:
        """Take in every hand-in in `folder`, and in the folders and zip files inside it.

        >>> room.read_folder("hand-ins")
        """
        self.records.add(receive_folder(folder))

    def add_class_list(self, files: list[NamedBytes]) -> None:
        """Take the class list, in place of any other. `files` has its name and its bytes.

        >>> room.add_class_list([("class.csv", Path("class.csv").read_bytes())])
        """
        if len(files) != 1:
            raise ValueError("Choose just one file, with the whole class in it.")
        try:
            self.records.set_class_list(read_class_list(files[0][1]))
        except ValueError as error:
            raise ValueError(f"Can't read {files[0][0]} as a class list: {error}") from None

    def gradebook(self) -> DataFrame:
        """A row for each student, across all lessons, homework and quizzes.

        >>> room.gradebook().set_index("Name")
        """
        grid = Gradebook(self.records, lambda _: True).everything()
        # Whole numbers stay whole in a column with gaps.
        whole = [c for c in grid.columns if all(isinstance(v, int | None) for v in grid[c])]
        return grid.frame().astype(dict.fromkeys(whole, "Int64")).reset_index()

    def download(self) -> NamedBytes:
        """The gradebook as an xlsx file: its name and its bytes."""
        return "chaseace-gradebook.xlsx", self._settled_gradebook().workbook()

    def marked_list(self) -> NamedBytes:
        """The class list with marks added, as a CSV file to import: its name and its bytes."""
        tasks, matches = self._settled_gradebook().tasks, self.matching.matches
        if not self.records.class_list or matches.doubtful:
            raise ValueError(
                "First answer the questions about the class list, which are above unless names "
                "are hidden."
            )
        return "chaseace-marks.csv", self.records.class_list.with_marks(tasks, matches.sure)

    def _settled_gradebook(self) -> Gradebook:
        if self.records.roster.namesakes():
            raise ValueError(
                "Some rows have one name. First answer the question about them, which is above "
                "unless names are hidden."
            )
        return Gradebook(self.records, self.records.may_mark)

    def keeping(self) -> KeepingPanel:
        """A panel that says where this class is kept, and can remove all of it."""
        return KeepingPanel(self.records, self._forget)

    def guesses(self) -> GuessesPanel:
        """A panel that charts the class's predictions, from the class codes in a pasted chat."""
        panel = GuessesPanel()
        self._clear_chats.append(panel.clear)
        return panel

    def pool(self) -> Panel:
        """A panel that pools the hands in a pasted chat, and in files of real hands."""
        panel = classdata.pool_class()
        self._clear_chats.append(panel.clear)
        return panel

    def marking(self) -> MarkingPanel:
        """A panel for marking this class's explanations and code, and returning feedback."""
        return MarkingPanel(self.records)

    def set_homework(self) -> SetHomework:
        """A panel for setting homework, a quiz, or a pre-test and post-test."""
        return SetHomework(self.records)

    def homework(self) -> MarkHomework:
        """A panel with this class's marks for homework, quizzes and tests."""
        return MarkHomework(self.records, self.hide_names)

    def pool_hands(self) -> None:
        """Show the hands in the hand-ins for the chosen lesson, against the exact value."""
        students = self.records.roster.shown(self.hide_names.value)
        self.pooled.children = pooled_hands(students, self.lesson.value)

    def _start_again(self) -> None:
        self.hide_names.value = False
        self.records.forget_hand_ins()

    def _forget(self) -> None:
        for clear in self._clear_chats:
            clear()
        self.hide_names.value = False
        self.records.forget_everything()

    def _refresh(self) -> None:
        records, roster, hidden = self.records, self.records.roster, self.hide_names.value
        self.files.value = "" if hidden else fill("teacher/files.html", files=roster.accounts())
        self.lesson.fill_with_lessons(roster.outlines)
        show_if(not hidden, self._naming)
        show_if(roster.rows, self._correcting)
        show_if(roster.students, self._export)
        show_if(records.class_list, self._returning)
        show_if(roster.outlines or hidden, self._results)
        said = fill("teacher/summary.html", records=records, locked=records.locked(), hidden=hidden)
        if said != self.summary.html:
            self.summary.say(said)
        self.pooled.children = self.report.children = []
        if self.lesson.value:
            self.report.children = lesson_report(roster.shown(hidden), self.lesson.value)
